/* KataGo's button: who takes it, when play stops, and what it is worth. */
#include "support.h"

#include "network/inputs.h"

/* Black has 9 points by area, and White 6. */
#define WALLS "..XO./..XO./..XO."

TEST(the_first_pass_takes_half_a_point_and_two_more_stop_play)
{
    for (tg_colour first = TG_BLACK; first <= TG_WHITE; first++) {
        const char *result = first == TG_BLACK ? "B+0.5" : "W+0.5";
        tg_game *game = game_from(WALLS, "aga-button komi=3", first);
        assert_string_equal(result_text(count_with(game, "")->result), result);
        assert_int_equal(tg_game_button_move(game), 0);
        play(game, "pass pass");
        assert_int_equal(tg_game_phase(game), TG_PHASE_PLAY);
        play(game, "pass");
        assert_int_equal(tg_game_phase(game), TG_PHASE_STOPPED);
        assert_int_equal(tg_game_button_move(game), 1);
        assert_string_equal(result_text(count_with(game, "")->result), result);
    }
}

TEST(the_button_is_taken_once_and_an_undo_gives_it_back)
{
    tg_game *game = game_from(WALLS, "chinese button=yes komi=3", TG_BLACK);
    play(game, "pass");
    assert_true(tg_game_undo(game));
    play(game, "A1 pass A3 pass pass");
    assert_int_equal(tg_game_button_move(game), 2);
    assert_int_equal(tg_game_phase(game), TG_PHASE_STOPPED);
    assert_string_equal(result_text(count_with(game, "")->result), "W+0.5");
}

TEST(a_position_from_before_the_button_may_return_once)
{
    tg_game *game = game_from(".XO./XO.O/.XO.", "chinese-kgs button=yes", TG_BLACK);
    play(game, "C2");
    assert_int_equal(ruling_on(game, "B2").reason, TG_KO);
    play(game, "pass pass B2");
    assert_int_equal(ruling_on(game, "C2").reason, TG_KO);
}

static void check_globals(tg_game *game, float komi, bool is_free, bool pass_ends)
{
    tg_encoder *encoder = tg_encoder_new(tg_game_graph(game));
    const float *globals = tg_encoder_begin(encoder, game, (tg_view){0})->globals;
    assert_float_equal((globals[TG_GLOBAL_KOMI] * 20), komi, 1e-3);
    assert_true(globals[TG_GLOBAL_BUTTON] == is_free && globals[TG_GLOBAL_PASS_ENDS] == pass_ends);
    tg_encoder_free(encoder);
}

TEST(a_network_is_told_of_a_free_button_and_then_of_its_half_point)
{
    tg_game *game = new_game("5", "tromp-taylor button=yes ties=white komi=7", 0);
    check_globals(game, -7, true, false);
    play(game, "pass");
    check_globals(game, 6.5F, false, false);
    play(game, "pass");
    check_globals(game, -6.5F, false, true);
}

TEST(the_engine_takes_the_button_when_nothing_else_is_left)
{
    for (int only_playouts = 0; only_playouts < 2; only_playouts++) {
        tg_game *game =
            game_from(".X.XO.O/XXXXOOO/.X.XO.O/XXXXOOO/.X.XO.O", "aga-button komi=5", TG_BLACK);
        tg_engine_options options = tg_engine_defaults();
        options.only_playouts = only_playouts;
        tg_engine *engine = NEW(tg_engine, tg_engine_new, &options);
        tg_answer answer = answer_of(engine, game, (tg_request){.visits = 200});
        assert_int_equal(answer.point, TG_PASS);
    }
}
