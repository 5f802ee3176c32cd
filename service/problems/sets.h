/* A teacher's set of problems: how it is made, shown and deleted. */
#ifndef SERVICE_PROBLEMS_SETS_H
#define SERVICE_PROBLEMS_SETS_H

#include "service/state.h"

/* Whether the client may change the set that the path names. If not, the request is refused. */
bool may_change_set(request *r);

#endif
