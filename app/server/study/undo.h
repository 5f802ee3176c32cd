/* A study's edits, as steps that can be undone and redone. A step holds the part of the record's
 * text that differs on its other side. Crossing it leaves the step holding what was replaced, so
 * undo and redo are the same operation. */
#ifndef APP_SERVER_STUDY_UNDO_H
#define APP_SERVER_STUDY_UNDO_H

#include "server/database.h"

typedef struct undo_step {
    int32_t number;                /* from 1 */
    int32_t key_before, key_after; /* of the node that was edited, and the one shown next */
    bool is_comment;
    size_t start, length; /* of the part of the present text that crossing replaces */
    char *text;           /* what replaces it; NULL for no step */
    char *keys;           /* of the nodes on the other side */
} undo_step;

void step_release(undo_step *step);

/* Makes the step lead from the present text to another, which has these keys. */
void step_aim(undo_step *step, const char *present, const char *other, const char *keys);

/* The text on the other side, to be freed; or NULL if the step does not fit the present one. */
char *step_cross(const undo_step *step, const char *present);

/* Leaves the step without a text if the study has none of that number. */
void step_read(undo_step *out, database *db, const char *study, int32_t number);

/* A new step ends all that could have been redone, and may push the oldest out. */
void step_write(const undo_step *step, database *db, const char *study, bool is_new);

/* The bytes that a study's steps take. */
size_t steps_size(database *db, const char *study);

#endif
