/* The edits that can be made to a study. */
#ifndef APP_SERVER_STUDY_EDITING_H
#define APP_SERVER_STUDY_EDITING_H

#include "server/study/desk.h"

#define EDIT_WORDS "play comment mark stone turn drop promote undo redo"

typedef enum edit_kind {
    EDIT_PLAY,
    EDIT_COMMENT,
    EDIT_MARK,
    EDIT_STONE,
    EDIT_TURN,
    EDIT_DROP,
    EDIT_PROMOTE,
    EDIT_UNDO, /* these two are no edits of the record, but steps between its versions */
    EDIT_REDO
} edit_kind;

/* Edits the desk's record at its node. Returns the node to show next, or NULL after a refusal. */
const tg_node *make_edit(desk *d, edit_kind kind);

#endif
