/* What the library's tests share: games from diagrams, and points by name. Every object that these
 * functions give is owned by the test. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "runner.h"
#include "test_heap.h"

#define assert_ok(call) assert_int_equal(call, TG_OK)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* For a call with ERR as its last argument: its status, and a part of its message. */
#define assert_fails(call, wanted, words)                        \
    (test_error = (tg_error){0}, assert_int_equal(call, wanted), \
     assert_int_equal(test_error.status, wanted), assert_contains(test_error.message, words))
#define assert_refused(call, words) assert_fails(call, TG_ERROR_ARGUMENT, words)
#define ERR (&test_error)
extern tg_error test_error;

tg_graph *board(const char *description);

/* Rules as tg_rules_apply() reads them: "chinese ko=positional". */
tg_rules rules_of(const char *text);

tg_game *new_game(const char *description, const char *rules, int32_t handicap);

/* A game set up from rows that '/' separates, top first: X is black, O white and '.' empty. */
tg_game *game_from(const char *rows, const char *rules, tg_colour to_move);

tg_point at(const tg_game *game, const char *name);

/* Plays moves in turn, "D4 pass E5", each of which must be legal. */
void play(tg_game *game, const char *moves);

/* Plays a point for the player whose turn it is, if the ruling allows that. */
tg_ruling play_at(tg_game *game, tg_point point);

/* The ruling on a move of the player whose turn it is. */
tg_ruling ruling_on(tg_game *game, const char *name);

/* These return text that lasts until the next call of the same function. */

/* The position of a grid, as game_from() reads it. */
const char *rows_of(const tg_game *game);

/* The names of some points, in reading order, with spaces between. */
const char *names_of(const tg_graph *graph, const tg_point *points, int32_t count);

const char *stones_of(const tg_game *game, tg_colour colour);

const char *result_text(tg_result result);

const char *file_text(const char *path);

/* Counts a game, with the chains of the named stones dead. */
tg_count *count_with(const tg_game *game, const char *dead);

tg_record *record_of(const char *text);

/* Of the main line. */
tg_replay *replay_of(const tg_record *record);

char *written_sgf(const tg_record *record);

/* The SGF from the first `start` on, without line breaks. */
const char *sgf_from(const tg_record *record, const char *start);

tg_stop *new_stop(void);
tg_network *builtin_network(void);

tg_answer answer_of(tg_engine *engine, const tg_game *game, tg_request request);

/* A graph of up to this many points, of any density, often disconnected. */
tg_graph *random_graph(tg_random *random, int32_t most_points);

#endif
