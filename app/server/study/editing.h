/* The edits that can be made to a study. */
#ifndef APP_SERVER_STUDY_EDITING_H
#define APP_SERVER_STUDY_EDITING_H

#include "server/study/desk.h"

/* Edits the desk's record at its node. Returns the node to show next, or NULL after a refusal. */
const tg_node *make_edit(desk *d);

#endif
