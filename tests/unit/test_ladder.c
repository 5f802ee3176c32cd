/* Ladders. */
#include "support.h"

#include "rules/game.h"
#include "tactics/tactics.h"

/* The ataris that catch a chain of two liberties; for one in atari, "caught" or nothing. */
static const char *outcome_of(const char *rows, const char *stone)
{
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    tg_ladder *ladder = tg_ladder_new(tg_game_graph(game));
    tg_point starts[2], target = at(game, stone);
    int32_t count = tg_ladder_starts(ladder, game->position, target, TG_NO_POINT, starts);
    const char *outcome = tg_ladder_catches(ladder, game->position, target)
                              ? "caught"
                              : names_of(tg_game_graph(game), starts, count);
    assert_string_equal(rows_of(game), rows);
    tg_ladder_free(ladder);
    return outcome;
}

TEST(a_ladder_runs_to_the_edge_or_to_a_breaker)
{
    assert_string_equal(outcome_of("......./..X..../.XO..../.X...../......./......./.......", "C5"),
                        "D5");
    assert_string_equal(outcome_of("......./..X..../.XOX.../.X...../......./......./.......", "C5"),
                        "caught");
    assert_string_equal(outcome_of("......./..X..../.XOX.../.X...../......./.....O./.......", "C5"),
                        "");
}

TEST(a_capture_is_a_way_out)
{
    assert_string_equal(outcome_of("......./.OXO.../.XOX.../.X...../......./......./.......", "C5"),
                        "");
}

TEST(a_snapback_is_read)
{
    assert_string_equal(outcome_of("XXX.OX/OOOOOX/XXXXXX/......", "A3"), "");
    assert_string_equal(outcome_of("X.OX./OOOX./XXXX./.....", "A3"), "caught");
}

TEST(a_ladder_that_needs_a_ko_does_not_work)
{
    assert_string_equal(outcome_of(".XO.X/XO.OX/.XOOX/..XXX", "C2"), "");
}

TEST(reading_leaves_any_position_as_it_was)
{
    tg_random random = {5};
    int caught = 0;
    for (int round = 0; round < 600; round++) {
        tg_graph *graph = round % 2 ? random_graph(&random, 20) : board("7");
        tg_position *position = NEW(tg_position, tg_position_new, graph);
        for (int32_t i = 0; i < graph->size; i++)
            tg_position_play(position, tg_random_below(&random, graph->size), TG_BLACK + i % 2);
        tg_ladder *ladder = tg_ladder_new(graph);
        uint64_t hash = position->hash;
        for (tg_point p = 0; p < graph->size; p++) {
            tg_point points[20];
            if (position->colour[p] == TG_EMPTY)
                continue;
            caught += tg_ladder_catches(ladder, position, p);
            caught += tg_ladder_starts(ladder, position, p, TG_NO_POINT, points);
            assert_true(position->hash == hash);
            int32_t liberties = tg_position_liberties(position, p, NULL);
            assert_int_equal(tg_few_liberties(position, p, points, 4),
                             liberties < 4 ? liberties : 4);
        }
        tg_ladder_free(ladder);
    }
    assert_true(caught > 100);
}
