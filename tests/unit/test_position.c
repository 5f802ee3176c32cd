/* The definitions of the game: chains, regions, liberties and removal. */
#include "support.h"

static const char *liberties_of(const tg_game *game, const char *stone)
{
    tg_point points[64];
    int32_t count = tg_position_liberties(tg_game_position(game), at(game, stone), points);
    return names_of(tg_game_graph(game), points, count);
}

static const tg_block *block_at(const tg_survey *survey, const tg_game *game, const char *name)
{
    return &survey->blocks[survey->block_of[at(game, name)]];
}

TEST(a_chain_is_connected_along_lines_and_not_diagonals)
{
    tg_game *game = game_from("XX./.X./..X", "", TG_BLACK);
    tg_point stones[9];
    int32_t size = tg_position_chain(tg_game_position(game), at(game, "A3"), stones);
    assert_string_equal(names_of(tg_game_graph(game), stones, size), "A3 B3 B2");
    assert_int_equal(tg_position_chain(tg_game_position(game), at(game, "C1"), NULL), 1);
    assert_int_equal(tg_position_chain(tg_game_position(game), at(game, "A1"), NULL), 0);
}

TEST(a_liberty_counts_once_and_one_liberty_is_atari)
{
    tg_game *game = game_from("XX./.XO/..X", "", TG_BLACK);
    assert_string_equal(liberties_of(game, "B2"), "C3 A2 B1");
    assert_string_equal(liberties_of(game, "C2"), "C3");
}

TEST(a_region_is_surrounded_if_it_borders_on_one_colour)
{
    tg_game *game = game_from(".X.O./XX.OO", "", TG_BLACK);
    tg_survey *survey;
    assert_ok(tg_position_survey(&survey, tg_game_position(game), NULL));
    assert_int_equal(survey->block_count, 5);
    assert_int_equal(block_at(survey, game, "A2")->surrounded_by, TG_BLACK);
    assert_int_equal(block_at(survey, game, "E2")->surrounded_by, TG_WHITE);
    const tg_block *between = block_at(survey, game, "C1"), *black = block_at(survey, game, "A1");
    assert_int_equal(between->surrounded_by, TG_EMPTY);
    assert_string_equal(names_of(tg_game_graph(game), between->points, between->size), "C2 C1");
    assert_string_equal(names_of(tg_game_graph(game), black->liberties, black->liberty_count),
                        "A2 C2 C1");
    tg_survey_free(survey);
}

TEST(a_bare_colouring_may_hold_chains_without_liberties)
{
    tg_game *game = game_from("OX.XO", "", TG_BLACK);
    tg_position *position = NEW(tg_position, tg_position_new, tg_game_graph(game));
    tg_position_copy(position, tg_game_position(game));
    assert_false(tg_position_is_legal(position));
    assert_int_equal(tg_position_remove_surrounded(position, TG_BLACK).count, 0);
    assert_int_equal(tg_position_remove_surrounded(position, TG_WHITE).count, 2);
    assert_true(tg_position_is_legal(position));
    assert_int_equal(tg_position_colour_count(position, TG_EMPTY), 3);
}

TEST(the_board_allocates_nothing_for_a_move)
{
    tg_graph *graph = board("torus:9");
    tg_position *position = NEW(tg_position, tg_position_new, graph);
    tg_random random = {1};
    long before = heap_allocations(), removed = 0;
    for (int i = 0; i < 20000; i++) {
        removed += tg_position_play(position, tg_random_below(&random, 81), 1 + i % 2).count;
        tg_position_set(position, tg_random_below(&random, 81),
                        (tg_colour)tg_random_below(&random, 3));
    }
    assert_true(removed > 500);
    assert_int_equal(heap_allocations(), before);
}
