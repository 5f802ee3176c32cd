/* The edits of a study, from a request's fields to the library's calls. */
#ifndef SERVICE_STUDIES_EDITS_H
#define SERVICE_STUDIES_EDITS_H

#include "service/studies/study.h"

typedef enum edit_kind {
    EDIT_PLAY,
    EDIT_COMMENT,
    EDIT_MARK,
    EDIT_STONE,
    EDIT_TURN,
    EDIT_DROP,
    EDIT_PROMOTE,
    EDIT_ERASE_REVIEW,
    EDIT_UNDO, /* these two are no edits of the record, but steps between its versions */
    EDIT_REDO
} edit_kind;

edit_kind field_edit(exchange *io);

/* Edits the request's node. Returns the node to show next, or NULL after a refusal. */
const tg_node *make_edit(open_study *study, edit_kind kind);

#endif
