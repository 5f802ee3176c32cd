/* What the engine promises of its moves: legal, sensible, and an end to every game. */
#include "support.h"

static bool only_playouts = true;

static tg_engine *engine_at(int32_t level, uint64_t seed)
{
    tg_engine_options options = {1, level, seed, tg_engine_defaults().memory,
                                 .only_playouts = only_playouts};
    return NEW(tg_engine, tg_engine_new, &options);
}

/* A new engine's move, by name, or "resign". */
static const char *answer_to(const tg_game *game, tg_request request)
{
    static char name[TG_NAME_SIZE];
    tg_engine *engine = engine_at(TG_LEVEL_MAX, 1);
    request.visits = request.visits ? request.visits : only_playouts ? 600 : 100;
    tg_answer answer = answer_of(engine, game, request);
    tg_graph_point_name(tg_game_graph(game), answer.point, TG_LABELS_STANDARD, name);
    return answer.resigns ? "resign" : name;
}

static const char *move_in(const char *rows, const char *rules, tg_colour colour,
                           tg_request request)
{
    return answer_to(game_from(rows, rules, colour), request);
}

/* Plays until play stops, checking every move. */
static void play_out(tg_game *game, int32_t black_level, int32_t white_level, uint64_t seed)
{
    tg_engine *engines[] = {engine_at(black_level, seed), engine_at(white_level, seed + 1)};
    while (tg_game_phase(game) <= TG_PHASE_PLAY) {
        tg_colour colour = tg_game_to_move(game);
        tg_answer answer = answer_of(engines[colour - 1], game, (tg_request){0});
        assert_false(answer.resigns);
        tg_ruling ruling = play_at(game, answer.point);
        assert_int_equal(ruling.reason, TG_LEGAL);
        assert_true(ruling.number < 2000);
    }
}

static tg_colour winner_by_count(const tg_game *game)
{
    assert_int_equal(tg_game_phase(game), TG_PHASE_STOPPED);
    tg_verdict *verdict = NEW(tg_verdict, tg_game_find_dead, game, NULL);
    tg_count *count = NEW(tg_count, tg_game_count, game, verdict->dead, verdict->dead_count);
    return count->result.winner;
}

TEST(it_plays_whole_games_under_every_preset)
{
    tg_graph *graph = board("4x5");
    for (int32_t i = 0; tg_preset_at(i); i++) {
        tg_rules rules = tg_preset_at(i)->rules;
        rules.start = TG_START_EMPTY;
        tg_game *game = NEW(tg_game, tg_game_new, graph, &rules, 0);
        play_out(game, 4, 3, (uint64_t)i);
    }
}

TEST(it_obeys_superko_on_small_random_graphs_where_cycles_abound)
{
    static const char *const rule_sets[] = {"tromp-taylor", "new-zealand", "bga", "ing"};
    tg_random random = {4};
    for (int i = 0; i < 60; i++) {
        tg_graph *graph = random_graph(&random, 9);
        tg_rules rules = rules_of(rule_sets[i % TG_COUNT_OF(rule_sets)]);
        tg_game *game = NEW(tg_game, tg_game_new, graph, &rules, 0);
        play_out(game, 5, i % 5, (uint64_t)i);
    }
}

TEST(it_beats_random_play_on_other_boards)
{
    static const char *const names[] = {"torus:6", "hexagonal:3", "3x3x4", "triangular:4"};
    for (int i = 0; i < TG_COUNT_OF(names); i++) {
        tg_game *game = new_game(names[i], "chinese-kgs", 0);
        play_out(game, 5, TG_LEVEL_RANDOM, 1);
        assert_int_equal(winner_by_count(game), TG_BLACK);
    }
}

TEST(a_higher_level_beats_the_lowest)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        tg_game *game = new_game("7", "chinese", 0);
        play_out(game, only_playouts ? 5 : 7, 1, seed);
        assert_int_equal(winner_by_count(game), TG_BLACK);
    }
}

TEST(random_play_is_even_and_fills_no_eye)
{
    tg_game *game = game_from(".X../XXO.", "chinese", TG_BLACK);
    int32_t times[8] = {0};
    for (uint64_t seed = 0; seed < 600; seed++) {
        tg_engine *engine = engine_at(TG_LEVEL_RANDOM, seed);
        tg_answer answer = answer_of(engine, game, (tg_request){0});
        assert_true(answer.point >= 0);
        times[answer.point]++;
        free_early(engine);
    }
    assert_int_equal(times[at(game, "A2")], 0);
    assert_in_range(times[at(game, "C2")], 160, 240);
    assert_in_range(times[at(game, "D2")], 160, 240);
    assert_in_range(times[at(game, "D1")], 160, 240);
}

TEST(it_takes_the_vital_point_to_kill_and_to_live)
{
    const char *rows = "...OX../OOOOX../XXXXX../XXXXXXX/OOOOOOO/.O.O.O./OOOOOOO";
    assert_string_equal(move_in(rows, "chinese komi=0.5", TG_BLACK, (tg_request){0}), "B7");
    assert_string_equal(move_in(rows, "chinese komi=0.5", TG_WHITE, (tg_request){0}), "B7");
}

TEST(in_capture_go_it_captures_and_else_escapes)
{
    assert_string_equal(
        move_in("OX.../...../..O../.OXO./.....", "capture", TG_BLACK, (tg_request){0}), "A4");
    assert_string_equal(
        move_in("...../..O../.OXO./...../.X.X.", "capture", TG_BLACK, (tg_request){0}), "C2");
}

TEST(winner_and_loser_pass_when_the_borders_are_closed)
{
    static const char *const rule_sets[] = {"japanese", "chinese", "aga"};
    const char *rows = ".X.XO.O./XXXXOOOO/..XO..../..XO..../.XXOO.O./..XO....";
    for (int i = 0; i < TG_COUNT_OF(rule_sets); i++) {
        assert_string_equal(move_in(rows, rule_sets[i], TG_BLACK, (tg_request){0}), "pass");
        assert_string_equal(move_in(rows, rule_sets[i], TG_WHITE, (tg_request){0}), "pass");
    }
}

TEST(it_closes_a_border_before_it_passes_however_far_ahead)
{
    tg_game *game = game_from(".X.XO.O./XXXXOOOO/..XO..../..XO..../.XXOO.O./..X.....",
                              "japanese komi=50", TG_BLACK);
    play(game, "pass");
    assert_string_equal(answer_to(game, (tg_request){0}), "D1");
}

TEST(it_does_not_pass_in_the_opening_because_the_opponent_did)
{
    tg_game *game = new_game("7", "chinese", 0);
    play(game, "pass");
    assert_string_not_equal(answer_to(game, (tg_request){.visits = 100}), "pass");
}

TEST(dead_stones_are_captured_in_a_cleanup_or_where_they_would_count)
{
    const char *rows = ".X.XO.O./XXXXOOOO/..XOO.O./O.XOOOOO";
    assert_string_equal(move_in(rows, "chinese", TG_BLACK, (tg_request){0}), "pass");
    assert_contains("A2 B1", move_in(rows, "chinese", TG_BLACK, (tg_request){.cleanup = true}));
    assert_contains("A2 B1", move_in(rows, "tromp-taylor", TG_BLACK, (tg_request){0}));
}

TEST(it_answers_after_two_passes_and_out_of_turn_but_not_after_the_end)
{
    tg_game *game = new_game("5", "chinese", 0);
    play(game, "pass pass");
    assert_string_equal(answer_to(game, (tg_request){.visits = only_playouts ? 2000 : 0}), "C3");
    assert_string_not_equal(answer_to(game, (tg_request){.colour = TG_WHITE}), "pass");
    assert_int_equal(tg_game_phase(game), TG_PHASE_STOPPED);
    assert_ok(tg_game_resign(game, TG_BLACK, NULL));
    tg_engine *engine = engine_at(1, 0);
    tg_answer answer;
    assert_int_equal(tg_engine_search(&answer, engine, game, NULL, NULL), TG_ERROR_STATE);
}

TEST(it_resigns_a_lost_game_only_if_it_may)
{
    const char *rows = ".XO..../XXO.O../.XO..../XXO..O./.XO..../XXO.O../.X.O...";
    const char *finished = ".XO..../XXO.O.O/.XO.O../XXOO.OO/.XO.O../XXO.O.O/.XO....";
    tg_request request = {.may_resign = true};
    assert_string_equal(move_in(finished, "chinese", TG_BLACK, request), "pass");
    assert_string_equal(move_in(rows, "chinese", TG_BLACK, request), "resign");
    assert_string_not_equal(move_in(rows, "chinese", TG_WHITE, request), "resign");
    assert_string_not_equal(move_in(rows, "chinese", TG_BLACK, (tg_request){0}), "resign");
}

static bool resigns_at(int32_t level, const char *rows)
{
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    return answer_of(engine_at(level, 0), game, (tg_request){.may_resign = true}).resigns;
}

TEST(a_weak_level_plays_on_through_the_middle_game)
{
    const char *rows = ".XO..../XXO.O../.XO..../XXO..O./.XO..../XXO.O../.X.O...";
    assert_false(resigns_at(4, rows));
    assert_true(resigns_at(7, rows));
}

TEST(the_first_levels_never_resign)
{
    const char *rows = ".XOO.O./XXO.OOO/.XOOO.O/XXOO.OO/.XO.OO./XXOOO.O/.X.OOO.";
    assert_false(resigns_at(3, rows));
    assert_true(resigns_at(4, rows));
}

TEST(white_neither_resigns_nor_passes_at_the_start_of_a_handicap_game)
{
    tg_game *game = new_game("7", "chinese", 14);
    play(game, "B2 D2 F2 B4 D4 F4 B6 D6 F6 C3 E3 C5 E5 D3");
    const char *name = answer_to(game, (tg_request){.may_resign = true});
    assert_string_not_equal(name, "resign");
    assert_string_not_equal(name, "pass");
}

static tg_game *with_free_handicap(const char *description, int32_t stones)
{
    tg_game *game = new_game(description, "chinese", stones);
    while (tg_game_phase(game) == TG_PHASE_HANDICAP)
        play(game, answer_to(game, (tg_request){0}));
    assert_int_equal(tg_position_colour_count(tg_game_position(game), TG_BLACK), stones);
    return game;
}

TEST(a_free_handicap_goes_on_the_star_points_and_then_off_the_edge)
{
    tg_game *game = with_free_handicap("19", 17);
    const tg_graph *graph = tg_game_graph(game);
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        tg_cell cell = tg_graph_cell(graph, p);
        if (tg_position_colour(tg_game_position(game), p) == TG_EMPTY) {
            assert_false(tg_graph_is_star(graph, p));
            continue;
        }
        assert_in_range(cell.row, 2, 16);
        assert_in_range(cell.column, 2, 16);
    }
    with_free_handicap("hexagonal:2", 5);
    with_free_handicap("3", 8);
}

TEST(the_built_in_network_plays_and_ends_games_as_properly)
{
    only_playouts = false;
    a_higher_level_beats_the_lowest(state);
    it_takes_the_vital_point_to_kill_and_to_live(state);
    winner_and_loser_pass_when_the_borders_are_closed(state);
    it_closes_a_border_before_it_passes_however_far_ahead(state);
    it_does_not_pass_in_the_opening_because_the_opponent_did(state);
    it_answers_after_two_passes_and_out_of_turn_but_not_after_the_end(state);
    it_resigns_a_lost_game_only_if_it_may(state);
    a_weak_level_plays_on_through_the_middle_game(state);
    white_neither_resigns_nor_passes_at_the_start_of_a_handicap_game(state);
    const char *rows = ".X.XO.O./XXXXOOOO/..XOO.O./O.XOOOOO/XXXOOOOO";
    /* By area the capture would cost nothing, and a network may make it. */
    assert_string_equal(move_in(rows, "japanese", TG_BLACK, (tg_request){0}), "pass");
    assert_contains("A3 B2", move_in(rows, "tromp-taylor", TG_BLACK, (tg_request){0}));
}
