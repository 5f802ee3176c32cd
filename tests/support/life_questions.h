/* Questions of life and death about diagrams, with a budget of nodes. */
#ifndef TEST_LIFE_QUESTIONS_H
#define TEST_LIFE_QUESTIONS_H

#include "support.h"

/* `stones` names one, or for a race two with a space between. */
tg_question question_of(const tg_game *game, tg_topic topic, const char *stones, tg_colour to_play);

tg_solution *solved(const tg_game *game, tg_question question);

/* These take rows as game_from() does, and return text that lasts until the next call. */

/* The fate and the move, "dead B2", with " unchecked" after them for an estimate or a guess. Life
 * and escape need no wall, so they get " conditional" unless they are proved. Any other fate may be
 * either, since that depends on the room behind its walls. */
const char *fate_for(const char *rows, tg_topic topic, const char *stones, tg_colour to_play);

/* The status, then the same for Black first and White first: "unstable: alive B2, dead B2". */
const char *fates(const char *rows, tg_topic topic, const char *stones);

#endif
