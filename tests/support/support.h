/* What the library's tests share: games from diagrams, and points by name. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include <tengen/tengen.h>

#include "base/memory.h"
#include "base/random.h"
#include "test_heap.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Every test also fails if it leaves a block of the library's memory behind. */
#define CASE(name) cmocka_unit_test_setup_teardown(name, note_live_blocks, check_for_leaks)
int note_live_blocks(void **state);
int check_for_leaks(void **state);

#define RUN_TESTS(...)                                    \
    int main(void)                                        \
    {                                                     \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_ok(call) assert_int_equal(call, TG_OK)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

tg_graph *board(const char *description);

/* Rules as tg_rules_apply() reads them: "chinese ko=positional". */
tg_rules rules_of(const char *text);

tg_game *new_game(const char *description, const char *rules, int32_t handicap);

/* A game set up from rows that '/' separates, top first: X is black, O white and '.' empty. */
tg_game *game_from(const char *rows, const char *rules, tg_colour to_move);

tg_point at(const tg_game *game, const char *name);

/* Plays moves in turn, "D4 pass E5", each of which must be legal. */
void play(tg_game *game, const char *moves);

/* The ruling on a move of the player whose turn it is. */
tg_ruling judge(tg_game *game, const char *name);

/* These return text that lasts until the next call of the same function. */

/* The position of a grid, as game_from() reads it. */
const char *rows_of(const tg_game *game);

/* The names of some points, in reading order, with spaces between. */
const char *names_of(const tg_graph *graph, const tg_point *points, int32_t count);

const char *result_text(tg_result result);

/* Counts a game, with the chains of the named stones dead. */
tg_count *count_with(const tg_game *game, const char *dead);

tg_record *record_of(const char *text);

/* A graph of up to this many points, of any density, often disconnected. */
tg_graph *random_graph(tg_random *random, int32_t most_points);

#endif
