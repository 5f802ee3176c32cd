/* The judge's verdict on a room whose play has stopped. A position always gets the same one, so the
 * database does not keep it, and it is worked out again when it is asked for. */
#ifndef APP_SERVER_VERDICT_H
#define APP_SERVER_VERDICT_H

#include "server/routes.h"

/* Whether the room has it. If not, the call is refused, or deferred until the room has. */
bool has_verdict(visit *v);

/* Why the computer would not accept the marks, as a sentence to be freed; or NULL. */
char *objection_to_marks(const room *r);

#endif
