/* Running a match: handing out the games that its logs lack, and logging what comes back. */
#ifndef APP_MATCH_RUNNER_H
#define APP_MATCH_RUNNER_H

#include "match/plan.h"

/* Plays until the games are done, the test is decided or stop_signal() is not 0; games in progress
 * are then dropped. Returns the exit status, once every engine is gone. */
int run_match(const plan *match, bool as_json, int (*stop_signal)(void));

#endif
