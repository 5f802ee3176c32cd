/* The work of a worker process: it referees one game at a time, and keeps its two engines between
 * games. An order is a game's number, and the answer is that game's line for the log. */
#ifndef APP_MATCH_WORKER_H
#define APP_MATCH_WORKER_H

/* In place of a game: try every engine. The answer has "notes", and a "problem" if one is unfit. */
#define ORDER_CHECK_ENGINES 0

/* For worker_start(), with the plan of the match. */
void referee_games(const void *match);

#endif
