/* The count at the terminal: marking dead stones by the judge, and explaining the result. */
#ifndef APP_TERMINAL_SCORING_H
#define APP_TERMINAL_SCORING_H

#include "terminal/game_session.h"

/* The judge's verdict on the position, to free. */
tg_verdict *verdict_of(game_session *s);

/* When play has stopped: marks the dead stones, and says what is still open. */
void propose_dead(game_session *s);

/* The same if play has stopped and no stone is marked. A table keeps the marks of one count only,
 * so undo and redo may come to another that has lost them. */
void propose_dead_unless_marked(game_session *s);

/* After a table is opened from a record: if it shows a count but
 * has no marks from the record, marks the dead stones, which would otherwise count as alive. */
void judge_if_unmarked(game_session *s);

/* Whether the computer agrees to the marks. It does unless one costs it and goes against a
 * status that the judge is sure of; then the refusal names that group. */
bool computer_accepts(game_session *s);

/* If a count is on show, says where a record's result differs from it, or assumed rules decide it.
 */
void say_count_warnings(game_session *s);

/* Prints the sum, the dead stones and the rules. */
void say_count(tg_buffer *out, const game_session *s);

#endif
