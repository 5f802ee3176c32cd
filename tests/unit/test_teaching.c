/* When a teaching game stops the player, and the estimate of the score. */
#include <math.h>

#include "support.h"

/* Whoever plays E1 decides the fate of Black's lower side, and with it the game. */
static const char LIFE_AT_STAKE[] =
    ".X.X.XO../XXXXXXO.O/.X.X.XO../XXXXXXOOO/OOOOOOO../.O.O.OOO./OOOOOOOOO/XXXXXXXXO/XXX...XXO";

static tg_engine *new_engine(void)
{
    tg_engine *engine;
    assert_ok(tg_engine_new(&engine, NULL, ERR));
    return OWNED(tg_engine, engine);
}

static tg_correction correction_of(tg_game *game, const char *move, tg_teaching teaching)
{
    tg_correction found;
    play(game, move);
    assert_ok(tg_game_correct_move(&found, game, new_engine(), &teaching, ERR));
    tg_game_undo(game);
    return found;
}

TEST(a_move_that_lets_a_group_die_is_corrected_and_the_one_that_saves_it_is_not)
{
    tg_game *game = game_from(LIFE_AT_STAKE, "chinese komi=0.5", TG_BLACK);
    tg_correction found = correction_of(game, "pass", (tg_teaching){.rank = -20});
    assert_int_equal(found.kind, TG_CORRECTION_LOSS);
    assert_int_equal(found.reason.better, at(game, "E1"));
    assert_int_equal(found.line[0], at(game, "E1"));
    assert_in_range(lround(found.loss), 20, 45); /* 16 points change hands */
    assert_int_equal(correction_of(game, "E1", (tg_teaching){.rank = 1}).kind, TG_CORRECTION_NONE);
}

TEST(a_mistake_that_was_kept_is_not_corrected_again)
{
    tg_game *game = game_from(LIFE_AT_STAKE, "chinese komi=0.5", TG_BLACK);
    const tg_teaching kept = {.rank = -20, .kept = {1, at(game, "E1")}};
    assert_false(correction_of(game, "pass", kept).kind);
    play(game, "pass H9 pass H7 pass H5 pass J4");
    assert_false(correction_of(game, "pass", kept).kind);
    assert_true(correction_of(game, "pass", (tg_teaching){.rank = -20, .kept = {1, 0}}).kind);
}

TEST(nobody_is_corrected_in_a_game_that_is_decided)
{
    const char *const rules[] = {"chinese komi=40", "chinese komi=-75"};
    for (int i = 0; i < TG_COUNT_OF(rules); i++) {
        tg_game *game = game_from(LIFE_AT_STAKE, rules[i], TG_BLACK);
        assert_false(correction_of(game, "pass", (tg_teaching){.rank = -20}).kind);
    }
}

TEST(a_large_loss_is_larger_for_a_beginner_and_on_a_larger_board)
{
    assert_int_equal(lround(tg_large_loss(board("19"), &(tg_teaching){.rank = -25})), 20);
    assert_int_equal(lround(tg_large_loss(board("19"), &(tg_teaching){.rank = 3})), 5);
    assert_int_equal(lround(tg_large_loss(board("9"), &(tg_teaching){.level = 0})), 14);
    assert_int_equal(lround(tg_large_loss(board("9"), &(tg_teaching){.level = 10})), 3);
}

TEST(capture_go_corrects_a_capture_that_is_allowed_or_missed)
{
    const tg_teaching teaching = {0};
    tg_game *game = game_from("...../..O../.OXO./...../.....", "capture", TG_BLACK);
    tg_correction found = correction_of(game, "A1", teaching);
    assert_int_equal(found.kind, TG_CORRECTION_ALLOWS_CAPTURE);
    assert_int_equal(found.reason.better, at(game, "C2"));
    assert_string_equal(
        names_of(tg_game_graph(game), found.reason.points, found.reason.point_count), "C3");
    assert_false(correction_of(game, "C2", teaching).kind);
    assert_false(correction_of(game, "A1", (tg_teaching){.kept = {1}}).kind);

    found = correction_of(game_from("...../..O../.OXO./...../.....", "capture", TG_WHITE), "A1",
                          teaching);
    assert_int_equal(found.kind, TG_CORRECTION_MISSES_CAPTURE);
    assert_int_equal(found.reason.better, at(game, "C2"));

    /* No move saves this stone. */
    assert_false(
        correction_of(game_from("XO.../.O.../.....", "capture", TG_BLACK), "E1", teaching).kind);
}

TEST(a_large_lead_on_an_open_board_is_not_given_as_exact)
{
    tg_score_estimate estimate;
    float ownership[81];
    tg_game *game = new_game("9", "chinese komi=40", 0);
    assert_ok(tg_game_estimate_score(&estimate, ownership, game, new_engine(), NULL, ERR));
    assert_true(estimate.lead < -20 && estimate.uncertainty >= -estimate.lead / 10);
}

/* The first move is worth about as much as the komi, on any large board. */
TEST(an_estimate_allows_for_a_board_larger_than_any_that_was_trained_on)
{
    tg_score_estimate estimate;
    float ownership[25 * 25];
    tg_game *game = new_game("25", "japanese komi=6.5", 0);
    assert_ok(tg_game_estimate_score(&estimate, ownership, game, new_engine(), NULL, ERR));
    assert_true(fabs(estimate.lead) < estimate.uncertainty && estimate.uncertainty < 10);
}

TEST(an_estimate_is_from_blacks_side_whoever_is_to_move)
{
    tg_game *game = game_from(LIFE_AT_STAKE, "chinese komi=0.5", TG_BLACK);
    tg_score_estimate estimate;
    float ownership[81];
    play(game, "E1");
    assert_ok(tg_game_estimate_score(&estimate, ownership, game, new_engine(), NULL, ERR));
    assert_true(fabs(estimate.lead - (40 - 41 - 0.5)) < 6);
    assert_true(ownership[at(game, "A9")] > TG_CLEAR_OWNERSHIP);
    assert_true(ownership[at(game, "J9")] < -TG_CLEAR_OWNERSHIP);
    assert_true(estimate.open_share < 0.2);
    assert_fails(tg_game_estimate_score(&estimate, ownership, new_game("5", "capture", 0),
                                        new_engine(), NULL, ERR),
                 TG_ERROR_STATE, "no score");
}
