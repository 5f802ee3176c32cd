/* When the engine passes in a one-sided game, with the built-in network. */
#include "support.h"

static tg_point move_in(const tg_game *game)
{
    tg_engine_options options = {1, TG_LEVEL_MAX, 0, 1 << 20};
    tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
    return answer_of(engine, game, (tg_request){.visits = 8, .may_resign = true}).point;
}

/* If White passes, Black captures at C9 and lives. */
TEST(far_ahead_it_answers_a_threat_from_stones_that_look_dead)
{
    tg_game *game = new_game("9", "japanese komi=0.5", 0);
    play(game, "E8 E4 G3 G5 E3 D3 B6 E2 G6 F6 G7 H5 J6 D7 D8 C7 E6 C5 F4 F5 "
               "A7 F7 F8 C8 H6 E7 B5 C4 B4 B3 A3 B2 A2 J5 J8 D9 H9 E9 F9");
    assert_int_equal(move_in(game), at(game, "C9"));
}

TEST(far_ahead_it_passes_rather_than_fill_its_territory)
{
    static const char *const rules[] = {"japanese", "chinese"};
    for (int i = 0; i < TG_COUNT_OF(rules); i++) {
        tg_game *game = game_from(".XO....../XXO....../.XO....../XXO....../.XO....../"
                                  "XXO....../OOOOOOOOO/...O...O./...O...O.",
                                  rules[i], TG_WHITE);
        assert_int_equal(move_in(game), TG_PASS);
    }
}

TEST(giving_nine_stones_on_a_small_board_it_plays_on_while_there_is_room)
{
    tg_game *game = new_game("9", "japanese", 9);
    play(game, "C2 D2 B3 B2 A2 C1 B1 C2 H7 pass");
    assert_true(move_in(game) >= 0);

    game = game_from("X.X.X/.X.X./X.X.X/.X.X./X.X.X", "japanese", TG_WHITE);
    assert_int_equal(move_in(game), TG_PASS);
}
