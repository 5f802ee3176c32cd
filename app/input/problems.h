/* Problem files: a position set up at the root, and below it lines that are marked right or wrong.
 */
#ifndef APP_INPUT_PROBLEMS_H
#define APP_INPUT_PROBLEMS_H

#include "service/wording/text.h"

/* Problem collections mark the right line by a word in a comment, or as a good move. */
bool is_called_right(const tg_node *node);

/* Writes the moves after a node that the record gives as solutions, and returns how many: those
 * that lead to a node called right, or if none does the first that is not marked wrong.
 * *player gets who makes them. */
int recorded_solutions(const tg_record *record, const tg_node *question, tg_point *out, int most,
                       tg_colour *player);

#endif
