/* A study's edits, as steps that can be undone and redone. A step is a row of the store. It holds
 * the part of the record's text that differs on its other side. Crossing it leaves the step holding
 * what was replaced, so undo and redo are the same operation.
 *
 *   step                    its number, from 1
 *   key_before, key_after   of the node that was edited, and of the one shown next
 *   is_comment              the edit was of a comment
 *   start, length           of the part of the present text that crossing replaces
 *   text, keys              what replaces it, and the keys of the nodes on the other side */
#ifndef SERVICE_STUDIES_UNDO_H
#define SERVICE_STUDIES_UNDO_H

#include "service/json/values.h"

/* Makes the step lead from the present text to another, which has these keys. */
void step_set_difference(json_t *step, const char *present, const char *other, const char *keys);

/* The text on the other side, as a JSON string; or NULL if the step is NULL or does not fit. */
json_t *step_cross(const json_t *step, const char *present);

#endif
