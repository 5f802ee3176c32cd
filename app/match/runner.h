/* Running a match: runner.c hands out the games that its logs lack and logs what comes back, and
 * worker.c is a process that referees them. */
#ifndef APP_MATCH_RUNNER_H
#define APP_MATCH_RUNNER_H

#include "match/plan.h"

/* Plays until the games are done, the test is decided or stop_signal() is not 0; games in progress
 * are then dropped. Returns the exit status, once every engine is gone. */
int run_match(const plan *match, bool as_json);

/* For worker_start(), with the plan. It keeps its two engines between games. An order is a game's
 * number, and the answer is that game's line for the log. */
void referee_games(const void *match);

/* In place of a game: try every engine. The answer has "notes", and a "problem" if one is unfit. */
#define ORDER_CHECK_ENGINES 0

#endif
