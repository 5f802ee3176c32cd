/* What the solver promises besides fates: tactics, races, budgets, extras and errors. */
#include "life_questions.h"
#include "model.h"

#include "life/search/table.h"

static const char *const THREE = "...XO../XXXXO../OOOOO../......./......./......./.......";
static const char *const L_GROUP =
    "......../..XO.O../..XO..../.XXO..../.OOO..../......../.O....../........";

static tg_game *open_board(const char *black, const char *white)
{
    tg_game *game = new_game("19", "chinese", 0);
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        char name[8];
        const char *names = colour == TG_BLACK ? black : white;
        for (int length; sscanf(names, "%7s%n", name, &length) == 1; names += length)
            assert_ok(tg_game_set_up(game, &(tg_stone){at(game, name), colour}, 1, TG_BLACK, NULL));
    }
    return game;
}

TEST(a_ladder_is_read_across_the_board)
{
    tg_game *game = open_board("C4 D3 E3 D5", "D4");
    tg_question question = question_of(game, TG_TOPIC_CAPTURE, "D4", TG_WHITE);
    tg_solution *solution = solved(game, question);
    assert_int_equal(solution->status, TG_FATE_CAPTURED);
    assert_int_equal(solution->findings[0].basis, TG_BASIS_PROOF);
    assert_true(solution->findings[0].line_length > 50);

    assert_ok(tg_game_set_up(game, &(tg_stone){at(game, "Q16"), TG_WHITE}, 1, TG_WHITE, NULL));
    question.nodes = 20000;
    solution = solved(game, question);
    assert_int_equal(solution->status, TG_FATE_ESCAPES);
    assert_int_equal(solution->findings[0].move, at(game, "E4"));
}

static const tg_trial *trial_at(const tg_game *game, const tg_finding *finding, const char *name)
{
    for (int32_t i = 0; i < finding->trial_count; i++)
        if (finding->trials[i].move == at(game, name))
            return &finding->trials[i];
    fail_msg("%s was not tried", name);
    return NULL;
}

TEST(a_long_ladder_counts_among_the_moves_that_work)
{
    tg_game *game = open_board("C4 D3 E3", "D4");
    tg_question question = question_of(game, TG_TOPIC_CAPTURE, "D4", TG_BLACK);
    question.wants_trials = true;
    question.nodes = 20000;
    tg_solution *solution = solved(game, question);
    assert_int_equal(trial_at(game, solution->findings, "D5")->fate, TG_FATE_CAPTURED);
    assert_int_not_equal(trial_at(game, solution->findings, "pass")->fate, TG_FATE_CAPTURED);
}

TEST(a_net_catches_what_no_ladder_does)
{
    const char *rows =
        "........./........./......O../........./..X....../.XXO...../..XXX..../........./.........";
    assert_string_equal(fate_for(rows, TG_TOPIC_CAPTURE, "D4", TG_BLACK), "captured E5");
}

TEST(a_throw_in_starts_a_snapback)
{
    const char *snapback = ".XO..OO/.XOOXO./.XXXOO./...X.../......./......./.......";
    assert_string_equal(fate_for(snapback, TG_TOPIC_CAPTURE, "C6", TG_BLACK), "captured D7");
}

TEST(a_group_lives_by_joining_one_that_is_alive)
{
    const char *rows = ".X.X.XO../XXXXOXO../OOOOOOO../........./.........";
    assert_string_equal(fates(rows, TG_TOPIC_GROUP, "F5"), "unstable: alive E5, dead E5");
}

static void check_proved(const char *rows, const char *stone, tg_colour first, tg_fate fate)
{
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    const tg_finding *found =
        solved(game, question_of(game, TG_TOPIC_GROUP, stone, first))->findings;
    assert_int_equal(found->fate, fate);
    assert_int_equal(found->basis, TG_BASIS_PROOF);
}

TEST(a_group_with_one_eye_lives_if_it_captures_its_wall_first)
{
    check_proved("..XOX.X/XXXOXXX/OOOOX.X/.XXXXXX", "C4", TG_WHITE, TG_FATE_ALIVE);
    check_proved("..XOX.X/XXXOXXX/OOOOX.X/..XXXXX", "C4", TG_BLACK, TG_FATE_ALIVE);
    check_proved("..XOX.X/XXXOXXX/OOOOX.X/..XXXXX", "C4", TG_WHITE, TG_FATE_DEAD);
    check_proved("..XOX.X/XXXOXXX/OOOOX.X/...XXXX", "C4", TG_BLACK, TG_FATE_DEAD);
}

TEST(a_wall_that_looks_safe_is_read_before_a_group_is_called_dead)
{
    /* The wall at A4 has ways to get more liberties, but Black's stones above net it. */
    tg_game *game = game_from(".........../.........../......X..../X........../X.X......../"
                              "OOOOOXX..../XXXXXOOOOO./X..XXO.O.O./X.O.XOOOOO.",
                              "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "A1", TG_BLACK);
    question.without_network = true;
    assert_int_equal(solved(game, question)->findings[0].fate, TG_FATE_ALIVE);
}

static const tg_finding *after_moves(const tg_game *game, tg_question question, const char *first,
                                     const char *second)
{
    tg_point moves[] = {at(game, first), second ? at(game, second) : TG_NO_POINT};
    question.moves = moves;
    question.move_count = second ? 2 : 1;
    return solved(game, question)->findings;
}

TEST(the_move_of_an_escape_still_escapes_when_it_is_tried)
{
    tg_game *game = game_from(".....X./OOO..X./XXXXXX./......./.......", "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_CAPTURE, "A4", TG_WHITE);
    assert_int_equal(after_moves(game, question, "D4", NULL)->fate, TG_FATE_ESCAPES);
}

TEST(a_captured_chain_is_not_brought_back_by_a_stone_in_its_place)
{
    tg_game *game = game_from("...../XXOO./OO.O.", "chinese", TG_BLACK);
    for (int i = 0; i < 2; i++) {
        tg_question question = question_of(game, TG_TOPIC_CAPTURE, i ? "A1" : "B1", TG_BLACK);
        const tg_finding *found = after_moves(game, question, "C1", "B1");
        assert_int_equal(found->fate, TG_FATE_CAPTURED);
        assert_int_equal(found->basis, TG_BASIS_PROOF);
    }
}

TEST(both_sides_keep_the_ko_in_its_line)
{
    tg_game *game =
        game_from("...XO../.XXXO../XXOOO../OOO..../......./......./.......", "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "D7", TG_WHITE);
    const tg_finding *found = solved(game, question)->findings;
    assert_true(found->line_length >= 3);
    question.moves = found->line;
    for (question.move_count = 1; question.move_count <= 3; question.move_count++)
        assert_int_equal(solved(game, question)->findings[0].fate, TG_FATE_KO);
}

TEST(a_seki_behind_an_open_wall_names_the_wall)
{
    tg_game *game =
        game_from("OX.OOO.XO./OXXXXXXXO./OOOOOOOOO./........../........../........../..........",
                  "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "B7", TG_BLACK);
    question.nodes = 5000;
    const tg_finding *found = solved(game, question)->findings;
    assert_int_equal(found->basis, TG_BASIS_CONDITIONAL);
    assert_string_equal(names_of(tg_game_graph(game), found->assumed, found->assumed_count),
                        "A7 J7 A6 J6 A5 B5 C5 D5 E5 F5 G5 H5 J5");
}

TEST(more_outside_liberties_win_a_race)
{
    const char *even = ".O.XO.X./.O.XO.X./.OOOXXX./......../........";
    const char *ahead = ".O.XOXX./.O.XO.X./.OOOXXX./......../........";
    assert_contains(fates(even, TG_TOPIC_RACE, "D5 E5"), "unstable: black F");
    assert_string_equal(fates(ahead, TG_TOPIC_RACE, "D5 E5"), "black: black pass, black none");
}

/* The solver answers for the life of the eye's owner, which is another question. */
TEST(stones_that_are_given_up_in_an_eye_win_their_race_but_never_by_proof)
{
    const char *rows = "OO.XO../XXXXO../OOOOO../......./......./......./.......";
    assert_string_equal(fates(rows, TG_TOPIC_RACE, "D7 A7"),
                        "white: white none unchecked, white pass unchecked");
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_RACE, "D7 A7", TG_EMPTY);
    question.wants_certificate = true;
    assert_null(solved(game, question)->certificate);
    const char *unclosed = "OO......./XXXXXO.../OOOOOO.../........./.........";
    assert_contains(fate_for(unclosed, TG_TOPIC_RACE, "A4 A5", TG_WHITE), "white");
}

/* Each side has a bulky five with a stone in it, worth seven liberties, and three outside. */
TEST(a_race_of_big_eyes_gets_an_estimate_long_before_a_proof)
{
    tg_game *game = game_from(".OX.O.XO.X.OX./.OXX..XO..OOX./.OOXXXXOOOOXX./..O...OX...X../"
                              "..OOOOOXXXXX../............../..............",
                              "chinese", TG_BLACK);
    for (tg_colour first = TG_BLACK; first <= TG_WHITE; first++) {
        tg_question question = question_of(game, TG_TOPIC_RACE, "G7 H7", first);
        question.nodes = 12000;
        tg_solution *solution = solved(game, question);
        assert_int_equal(solution->findings[0].basis, TG_BASIS_ESTIMATE);
        assert_int_equal(solution->status,
                         first == TG_BLACK ? TG_FATE_BLACK_WINS : TG_FATE_WHITE_WINS);
    }
}

TEST(a_budget_of_nodes_is_kept_and_repeats)
{
    tg_game *game = open_board("D4 D6 F3", "C8 H3 F6");
    for (int64_t nodes = 1; nodes < 40000; nodes *= 8) {
        tg_question question = question_of(game, TG_TOPIC_GROUP, "D4", TG_EMPTY);
        question.nodes = nodes;
        question.wants_tree = question.wants_trials = true;
        question.memory = TG_MIN_SOLVER_MEMORY;
        tg_solution *a = solved(game, question), *b = solved(game, question);
        assert_in_range(a->nodes, 0, nodes);
        assert_int_equal(a->nodes, b->nodes);
        for (int i = 0; i < 2; i++) {
            assert_int_not_equal(a->findings[i].basis, TG_BASIS_PROOF);
            assert_int_equal(a->findings[i].move, b->findings[i].move);
            assert_int_equal(a->findings[i].branch_count, b->findings[i].branch_count);
        }
    }
}

TEST(a_full_table_stays_within_its_memory_and_keeps_the_costly_results)
{
    tg_transpositions table = {.limit = 1 << 20};
    tg_random random = {1};
    uint64_t costly = tg_random_next(&random);
    assert_true(tg_transpositions_clear(&table));
    assert_true(tg_transpositions_store(&table, costly, &(tg_knowledge){.work = 9}));
    for (int i = 0; i < 200000; i++)
        assert_true(
            tg_transpositions_store(&table, tg_random_next(&random), &(tg_knowledge){.work = 1}));
    assert_in_range(table.size * sizeof(tg_transposition), table.limit / 4, table.limit);
    assert_non_null(tg_transpositions_find(&table, costly, &(tg_state){0}, &(tg_objective){0}));
    tg_transpositions_release(&table);
}

TEST(a_raised_flag_ends_a_search_without_limits)
{
    tg_game *game = game_from(L_GROUP, "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "C7", TG_BLACK);
    tg_stop *stop = new_stop();
    tg_stop_raise(stop);
    question.stop = stop;
    question.nodes = 0;
    tg_solution *solution = solved(game, question);
    assert_int_equal(solution->findings[0].basis, TG_BASIS_GUESS);
}

TEST(moves_are_made_before_the_question_and_judged_one_by_one)
{
    tg_game *game = game_from(THREE, "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "D7", TG_WHITE);
    question.wants_trials = question.wants_tree = true;
    tg_solution *solution = solved(game, question);
    const tg_finding *found = solution->findings;
    assert_int_equal(trial_at(game, found, "B7")->fate, TG_FATE_DEAD);
    assert_int_equal(trial_at(game, found, "A7")->fate, TG_FATE_ALIVE);
    assert_int_equal(trial_at(game, found, "A7")->reply, at(game, "B7"));
    assert_int_equal(found->branches[0].move, at(game, "B7"));

    question.moves = &(tg_point){at(game, "C7")};
    question.move_count = 1;
    solution = solved(game, question);
    assert_int_equal(solution->findings[0].to_play, TG_BLACK);
    assert_int_equal(solution->findings[0].move, at(game, "B7"));
}

TEST(the_tree_answers_each_try_of_the_loser)
{
    tg_game *game = game_from("....XO./XXXXXO./OOOOOO./......./.......", "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "E5", TG_WHITE);
    question.wants_tree = true;
    tg_solution *solution = solved(game, question);
    const tg_branch *branches = solution->findings[0].branches;
    int answered = 0;
    for (int32_t i = 0; i < solution->findings[0].branch_count; i++) {
        const tg_branch *first = branches[i].parent < 0 ? NULL : &branches[branches[i].parent];
        if (first && first->parent < 0 &&
            (first->move == at(game, "B5") || first->move == at(game, "C5")))
            answered += first->move + branches[i].move == at(game, "B5") + at(game, "C5");
    }
    assert_int_equal(answered, 2);
}

TEST(a_network_of_random_weights_does_not_change_a_fate_that_is_read)
{
    tg_game *game = game_from(L_GROUP, "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "C7", TG_BLACK);
    question.network = small_network();
    for (int with = 0; with < 2; with++) {
        question.without_network = !with;
        const tg_finding *found = solved(game, question)->findings;
        assert_int_equal(found->fate, TG_FATE_DEAD);
    }
}

/* In each the network would throw in first, which also captures. */
TEST(a_capture_gives_up_no_stone_where_it_need_not)
{
    static const char *const cases[][3] = {
        {"O...OX/.OOX.X/.XX..X/XXXXXX/X.X.XX/XXXXXX", "B5", "A5"},
        {".OO..O/.X..O./X.XX../XXXXXX/X.X.XX/XXXXXX", "B6", "A6"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_game *game = game_from(cases[i][0], "chinese", TG_BLACK);
        tg_question question = question_of(game, TG_TOPIC_CAPTURE, cases[i][1], TG_BLACK);
        question.nodes = 100000;
        const tg_finding *found = solved(game, question)->findings;
        assert_int_equal(found->fate, TG_FATE_CAPTURED);
        assert_true(found->move >= 0 && found->move != at(game, cases[i][2]));
    }
}

TEST(the_group_at_stake_is_the_unstable_one)
{
    tg_game *game =
        game_from("...XO..../XXXXO..../OOOOO..../........./...XXXXXX/...XOOOOO/...XO.O.O",
                  "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "D7", TG_EMPTY);
    tg_point stone;
    assert_ok(tg_position_find_stake(&stone, tg_game_position(game), &question, TG_NO_POINT, NULL));
    assert_int_equal(stone, at(game, "D7"));
}

static void check_refused(const tg_game *game, tg_question question, const char *words)
{
    tg_solution *solution;
    assert_refused(tg_solve(&solution, tg_game_position(game), &question, ERR), words);
    assert_null(solution);
}

TEST(a_bad_question_is_told_why)
{
    tg_game *game = game_from(THREE, "chinese", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "D7", TG_WHITE);
    check_refused(game, question_of(game, TG_TOPIC_GROUP, "A1", TG_EMPTY), "no stone at A1");
    check_refused(game, tg_question_about(TG_TOPIC_CAPTURE, 49), "a stone on the board");
    check_refused(game, question_of(game, TG_TOPIC_RACE, "A6 D7", TG_EMPTY), "both Black's");
    question.moves = &question.stone;
    question.move_count = 1;
    check_refused(game, question, "White cannot play D7: the point is occupied");
    question.memory = 1000;
    check_refused(game, question, "at least 8 MB");
    game = game_from("XO./O../...", "chinese", TG_BLACK);
    check_refused(game, question_of(game, TG_TOPIC_GROUP, "B3", TG_EMPTY),
                  "the chain at A3 has no liberty");
}
