/* The engine against an opponent who mirrors its moves. */
#include "support.h"

#include "engine/mirror.h"

enum {
    LONGEST_PLAN = 16
};

static const tg_request FEW_VISITS = {.visits = 2, .may_resign = true};

static tg_engine *engine_at(int32_t level)
{
    return NEW(tg_engine, tg_engine_new, &(tg_engine_options){1, level, 0, 1 << 20});
}

/* Plays a move and its image, or a pass where that is illegal. */
static void play_mirrored(tg_game *game, tg_point point)
{
    assert_true(point >= 0);
    assert_int_equal(play_at(game, point).reason, TG_LEGAL);
    if (play_at(game, tg_mirror_image(tg_game_graph(game), point)).reason != TG_LEGAL)
        play(game, "pass");
}

/* Returns the moves that the engine takes to get ahead of the mirror. */
static int32_t moves_to_outscore(tg_engine *engine, tg_game *game, tg_request request)
{
    int32_t moves = 0;
    for (; moves < LONGEST_PLAN && !tg_outscores_mirror(game, tg_game_to_move(game)); moves++) {
        tg_answer answer = answer_of(engine, game, request);
        assert_false(answer.resigns);
        play_mirrored(game, answer.point);
    }
    return moves;
}

static tg_game *mirrored_by_black(const char *rules)
{
    tg_game *game = new_game("13", rules, 0);
    play(game, "G7 D4 K10 K4 D10 C11 L3");
    return game;
}

static bool takes_for_mirror(const tg_game *game, int32_t level, tg_request request)
{
    tg_engine *engine = engine_at(level);
    answer_of(engine, game, request);
    return engine->estimate.faces_mirror;
}

TEST(white_captures_the_chain_of_the_centre_stone)
{
    static const char *const rules[] = {"chinese komi=0.5", "japanese komi=0.5"};
    for (int i = 0; i < TG_COUNT_OF(rules); i++) {
        tg_game *game = mirrored_by_black(rules[i]);
        assert_int_equal(moves_to_outscore(engine_at(i ? 4 : TG_LEVEL_MAX), game, FEW_VISITS), 10);
        assert_true(tg_game_prisoners(game, TG_WHITE) >= 4);
        assert_int_equal(tg_position_colour(game->position, at(game, "G7")), TG_EMPTY);
        assert_int_equal(tg_game_prisoners(game, TG_BLACK), 0);
    }
}

TEST(black_captures_more_than_the_komi_with_or_without_a_centre_point)
{
    static const char *const sizes[] = {"9", "8"};
    for (int i = 0; i < TG_COUNT_OF(sizes); i++) {
        tg_game *game = new_game(sizes[i], "chinese komi=7.5", 0);
        play(game, i ? "C3 F6 C6 F3 B4 G5 B7 G2" : "C3 G7 C7 G3 B5 H5 E2 E8 B2 H8");
        assert_in_range(moves_to_outscore(engine_at(TG_LEVEL_MAX), game, FEW_VISITS), 5,
                        LONGEST_PLAN - 1);
        assert_true(tg_game_prisoners(game, TG_BLACK) >= 4);
    }
}

TEST(an_opponent_who_stops_mirroring_gains_little_at_any_move)
{
    tg_game *game = mirrored_by_black("chinese komi=0.5");
    tg_engine *engine = engine_at(TG_LEVEL_MAX), *analyst = engine_at(TG_LEVEL_MAX);
    tg_request analysis = {.visits = 16, .analyse = true};
    double before = answer_of(analyst, game, analysis).analysis->lead;
    for (int32_t move = 0; move < 10; move++) {
        tg_point point = answer_of(engine, game, FEW_VISITS).point;
        play_at(game, point);
        assert_true(-answer_of(analyst, game, analysis).analysis->lead > before - 6);
        tg_game_undo(game);
        play_mirrored(game, point);
    }
}

TEST(it_notices_only_a_run_of_images_and_never_in_an_analysis)
{
    tg_game *game = mirrored_by_black("chinese komi=0.5");
    assert_true(takes_for_mirror(game, 4, FEW_VISITS));
    assert_false(takes_for_mirror(game, 3, FEW_VISITS));
    assert_false(takes_for_mirror(game, TG_LEVEL_MAX, (tg_request){.visits = 2, .analyse = true}));
    play(game, "pass A1 N13 B1"); /* the image of N13 is taken */
    assert_true(takes_for_mirror(game, 4, FEW_VISITS));
    play(game, "C3 C4 F3 H11 J3 E11");
    assert_false(takes_for_mirror(game, 4, FEW_VISITS));

    game = new_game("13", "chinese", 0);
    play(game, "D4 K10 K4 D10 C11 L3 C3 L11 F3 H11 J3 E11");
    assert_false(takes_for_mirror(game, 4, FEW_VISITS));
    play(game, "C7 L7");
    assert_true(takes_for_mirror(game, 4, FEW_VISITS));
}

TEST(a_mirror_that_loses_by_the_komi_is_left_to_go_on)
{
    tg_game *game = mirrored_by_black("chinese komi=7.5");
    tg_request request = {.visits = 40};
    assert_true(answer_of(engine_at(TG_LEVEL_MAX), game, request).analysis->candidate_count > 1);
    game = mirrored_by_black("chinese komi=0.5");
    assert_int_equal(answer_of(engine_at(TG_LEVEL_MAX), game, request).analysis->candidate_count,
                     1);
}

TEST(a_move_to_avoid_is_avoided)
{
    tg_game *game = mirrored_by_black("chinese komi=0.5");
    tg_point first = answer_of(engine_at(TG_LEVEL_MAX), game, FEW_VISITS).point;
    tg_request request = {.visits = 2, .avoid = &first, .avoid_count = 1};
    tg_point other = answer_of(engine_at(TG_LEVEL_MAX), game, request).point;
    assert_true(other >= 0 && other != first);
}
