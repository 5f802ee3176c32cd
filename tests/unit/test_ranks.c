/* Playing at a rank, and playing on for beginners. No test rests on which play a network prefers.
 */
#include "engine/ranks.h"
#include "support.h"

/* The black stone at C5 is dead. White has 19 points before komi, and Black 4. */
static const char DEAD_STONE[] = ".O.O.O./OOOOOOO/..X..../......./OOOOOOO/XXXXXXX/.X.X.X.";

/* It keeps the judge's reading short. */
static const tg_request QUICK = {.visits = 8};

static tg_engine *engine_of(int32_t level, int32_t rank)
{
    tg_engine_options options = {1, level, 0, 1 << 20, .rank = rank};
    return NEW(tg_engine, tg_engine_new, &options);
}

static tg_point move_of(tg_engine *engine, const tg_game *game, uint64_t seed)
{
    tg_request request = QUICK;
    request.seed = seed;
    return answer_of(engine, game, request).point;
}

TEST(a_rank_out_of_range_is_refused)
{
    tg_engine *engine = engine_of(TG_LEVEL_MAX, 0), *none;
    assert_refused(tg_engine_set_rank(engine, TG_RANK_WEAKEST - 1, ERR), "from 25k to 3d");
    tg_engine_options options = tg_engine_defaults();
    options.rank = TG_RANK_STRONGEST + 1;
    assert_refused(tg_engine_new(&none, &options, ERR), "from 25k to 3d");
}

TEST(a_rank_moves_without_a_search_until_a_level_is_set)
{
    tg_game *game = new_game("9", "japanese", 0);
    tg_engine *engine = engine_of(TG_LEVEL_RANDOM, TG_RANK_STRONGEST);
    assert_int_equal(answer_of(engine, game, QUICK).analysis->visits, 0);
    tg_request analysis = {.visits = 8, .analyse = true};
    assert_int_equal(answer_of(engine, game, analysis).analysis->visits, 8);
    assert_ok(tg_engine_set_level(engine, TG_LEVEL_MAX, NULL));
    assert_int_equal(answer_of(engine, game, QUICK).analysis->visits, 8);
}

TEST(every_habit_improves_with_the_rank)
{
    for (int32_t rank = TG_RANK_WEAKEST; rank < TG_RANK_STRONGEST; rank += rank == -1 ? 2 : 1) {
        int32_t next = rank == -1 ? 1 : rank + 1;
        tg_habits weaker = tg_rank_habits(rank), stronger = tg_rank_habits(next);
        assert_true(stronger.attention > weaker.attention);
        assert_true(stronger.insight > weaker.insight && stronger.insight <= 1);
        assert_true(stronger.carelessness <= weaker.carelessness);
        assert_in_range(tg_rank_level(next), tg_rank_level(rank), TG_LEVEL_MAX);
    }
}

/* The first rank's points less the second's, in games that both must bring to an end. */
static tg_score margin_in_games(int32_t first, int32_t second, int32_t games)
{
    tg_engine *engines[] = {engine_of(0, first), engine_of(0, second)};
    tg_score margin = 0;
    for (int32_t i = 0; i < games; i++) {
        tg_game *game = new_game("9", "chinese", 0);
        for (int32_t turn = i; tg_game_phase(game) == TG_PHASE_PLAY; turn++) {
            assert_true(turn < 250);
            play_at(game, move_of(engines[turn % 2], game, (uint64_t)i));
        }
        tg_verdict *verdict =
            NEW(tg_verdict, tg_game_find_dead, game, &(tg_judge_options){.nodes = 100});
        tg_count *count = NEW(tg_count, tg_game_count, game, verdict->dead, verdict->dead_count);
        margin += (count->black.total - count->white.total) * (i % 2 ? -1 : 1);
    }
    return margin;
}

TEST(a_much_higher_rank_wins)
{
    assert_true(margin_in_games(-15, TG_RANK_WEAKEST, 2) > 0);
    assert_true(margin_in_games(TG_RANK_STRONGEST, -18, 2) > 0);
}

static int32_t captures_in_twenty(int32_t rank)
{
    tg_game *game = game_from("...../..O../.OXO./...../X...X", "capture", TG_WHITE);
    tg_engine *engine = engine_of(0, rank);
    int32_t count = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        tg_engine_forget(engine);
        count += answer_of(engine, game, (tg_request){.visits = 100, .seed = seed}).point ==
                 at(game, "C2");
    }
    return count;
}

TEST(in_capture_go_the_weakest_rank_often_misses_an_atari)
{
    assert_in_range(captures_in_twenty(TG_RANK_WEAKEST), 1, 10);
    assert_int_equal(captures_in_twenty(-1), 20);
}

/* Black only passes. Returns the plays that White makes before it does. */
static int32_t plays_before_pass(tg_engine *engine, tg_game *game)
{
    int32_t plays = -1;
    for (; tg_game_phase(game) == TG_PHASE_PLAY; plays++) {
        assert_true(plays < 80);
        play(game, "pass");
        play_at(game, move_of(engine, game, 0));
    }
    return plays;
}

TEST(for_a_beginner_it_takes_the_dead_stones_before_it_passes)
{
    tg_engine *engines[] = {engine_of(0, TG_RANK_WEAKEST), engine_of(1, 0), engine_of(3, 0)};
    for (int i = 0; i < TG_COUNT_OF(engines); i++) {
        tg_game *game = game_from(DEAD_STONE, "japanese komi=0.5", TG_BLACK);
        assert_int_equal(plays_before_pass(engines[i], game), 3);
        assert_int_equal(tg_game_prisoners(game, TG_WHITE), 1);
    }
}

TEST(fifteen_kyu_leaves_them_two_liberties_and_the_stronger_just_pass)
{
    const int32_t cases[][3] = {{0, -15, 1}, {0, -14, 0}, {4, 0, 0}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = game_from(DEAD_STONE, "japanese komi=0.5", TG_BLACK);
        assert_int_equal(plays_before_pass(engine_of(cases[i][0], cases[i][1]), game), cases[i][2]);
    }
}

TEST(playing_on_never_spends_a_winning_margin)
{
    tg_engine *engine = engine_of(0, TG_RANK_WEAKEST);
    tg_game *game = game_from(DEAD_STONE, "japanese komi=-14.5", TG_BLACK);
    assert_int_equal(plays_before_pass(engine, game), 0);
    assert_string_equal(result_text(count_with(game, "C5")->result), "W+0.5");
    game = game_from(DEAD_STONE, "chinese komi=-20.5", TG_BLACK); /* by area it costs nothing */
    assert_int_equal(plays_before_pass(engine, game), 3);
    assert_string_equal(result_text(count_with(game, "")->result), "W+0.5");
}

TEST(it_plays_into_a_large_open_area_and_then_stops)
{
    tg_game *game = game_from("......O.O/......OOO/......O.O/......OOO/......O.O/"
                              "......OOO/......O.O/......OOO/......O.O",
                              "chinese", TG_BLACK);
    assert_in_range(plays_before_pass(engine_of(0, TG_RANK_WEAKEST), game), 1, 40);
    assert_true(tg_position_colour_count(tg_game_position(game), TG_EMPTY) < 81 - 22);
}

static bool resigns(int32_t rank, const char *rows, const char *rules)
{
    tg_request request = {.visits = 8, .may_resign = true};
    return answer_of(engine_of(0, rank), game_from(rows, rules, TG_BLACK), request).resigns;
}

TEST(a_rank_resigns_only_when_far_behind_late_and_a_beginners_never)
{
    /* Both live, and the middle row is still to be shared. */
    const char *late = ".O.O.O./OOOOOOO/OOOOOOO/......./XXXXXXX/XXXXXXX/.X.X.X.";
    assert_true(resigns(-5, late, "chinese komi=24.5"));
    assert_false(resigns(-5, late, "chinese komi=7.5"));
    assert_false(resigns(-15, late, "chinese komi=24.5"));
    assert_false(resigns(-5, "......./......./..O.O../......./..X.X../......./.......",
                         "chinese komi=24.5"));
}
