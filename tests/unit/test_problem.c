/* Problems: what a record sets and calls right, and the grade of a first move. */

#include "life_questions.h"

#define STONES "AB[aa]AW[ba]"

static bool describe(void *text, const tg_problem *p)
{
    char *end = strchr(text, '\0');
    if (p->unfit)
        return sprintf(end, "%s; ", p->unfit);
    return sprintf(end, "%s %d %s; ", tg_colour_name(p->to_play), p->first_move, p->comment);
}

TEST(each_branch_before_the_first_stone_is_a_problem)
{
    tg_record *record =
        record_of("(;SZ[3]C[White to play](;" STONES ")(;" STONES "C[Own];B[bb])"
                  "(;" STONES "PL[B])(;" STONES "PL[B]C[x];W[cc])(;AB[aa])(;" STONES "AW[ab]))");
    char text[300] = "";
    assert_ok(tg_record_find_problems(record, describe, text, NULL));
    assert_string_equal(
        text, "White -2 White to play; Black 4 Own; Black -2 White to play; White 8 x; it does "
              "not set up stones of both colours; it has a chain with no liberty; ");
}

TEST(a_record_gives_its_question_and_its_solutions)
{
    static const char *const cases[][3] = {
        /* the record, its solutions, and the comment where the right line ends */
        {"(;SZ[3]" STONES "(;B[bb]C[not RIGHT])(;B[cc];W[ab]C[正解])(;B[ac]TE[1]))", "A1 C1",
         "正解"},
        {"(;SZ[3]" STONES "(;B[bb]WV[])(;B[cc]C[Next])(;B[ac]))", "C1", "Next"},
        {"(;SZ[3]" STONES "(;B[bb]C[First])(;B[cc]C[COPYRIGHT])(;B[ac]C[Correction]))", "B2",
         "First"},
        {"(;SZ[3](;" STONES ";B[bb]C[Own])(;" STONES ";B[cc]C[RIGHT]))", "B2", "Own"},
        {"(;SZ[3]AB[aa]AW[cc];B[bb]C[A game, with no contact])", "", "A game, with no contact"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        tg_point moves[3];
        tg_colour player;
        tg_replay *replay = NEW(tg_replay, tg_record_replay_question, record);
        int32_t count = tg_record_solutions(record, replay->node, moves, 3, &player);
        assert_string_equal(names_of(tg_record_graph(record), moves, count), cases[i][1]);
        assert_int_equal(player, count ? TG_BLACK : TG_EMPTY);
        assert_string_equal(tg_record_position_comment(record, tg_node_solution_end(replay->node)),
                            cases[i][2]);
    }
}

TEST(a_problem_keeps_its_ko_ban_and_markup_but_no_other_move)
{
    tg_record *record = record_of("(;SZ[4]AB[ac]AW[ad][bc];W[cd];B[bd]TR[ac]TE[1])"), *imported;
    tg_question question = tg_question_about(TG_TOPIC_GROUP, 0);
    tg_replay *replay = replay_of(record);
    imported = NEW(tg_record, tg_record_of_problem, replay, "Ko.");
    char *text = written_sgf(imported);
    assert_contains(text, "AB[ac]AW[bc][ad][cd]\n;B[bd]TR[ac]C[Ko.])");
    for (tg_colour first = TG_EMPTY; first <= TG_WHITE; first++) {
        tg_question_set_turn(&question, replay->game, first);
        assert_int_equal(question.ko, first == TG_BLACK ? TG_NO_POINT : at(replay->game, "A1"));
    }
}

TEST(a_problem_keeps_its_turn_and_is_played_out_past_passes)
{
    tg_replay *replay = replay_of(record_of("(;SZ[3]" STONES ";B[];W[];B[])"));
    assert_contains(written_sgf(NEW(tg_record, tg_record_of_problem, replay, NULL)), "PL[W]");
    tg_ruling ruling;
    assert_ok(tg_game_play_on(replay->game, 0, &ruling, NULL));
    assert_true(ruling.reason == TG_OCCUPIED && tg_game_phase(replay->game) == TG_PHASE_STOPPED);
    assert_ok(tg_game_play_out(replay->game, "C1 pass pass B2", NULL));
}

TEST(a_move_is_right_if_it_keeps_the_best_result)
{
    tg_game *game = game_from("......./OOOOOO./XXXXXO./X...XO.", "", TG_BLACK);
    const tg_position *position = tg_game_position(game);
    tg_question question = question_of(game, TG_TOPIC_GROUP, "B2", TG_BLACK);
    question.wants_trials = true;
    tg_solution *solution = solved(game, question);
    tg_finding best = solution->findings[0];
    tg_point moves[] = {at(game, "C1"), at(game, "G4")};
    assert_int_equal(tg_finding_resistance(&best), moves[0]);
    assert_int_equal(tg_grade_moves(position, &question, &best, moves, 1), TG_GRADE_RIGHT);
    assert_int_equal(tg_grade_moves(position, &question, &best, moves, 2), TG_GRADE_WRONG);
    assert_int_equal(tg_grade_fate(position, &question, &best, TG_FATE_SEKI), TG_GRADE_WRONG);
    best.fate = TG_FATE_KO;
    assert_int_equal(tg_grade_fate(position, &question, &best, TG_FATE_KO), TG_GRADE_RIGHT);
    best.basis = TG_BASIS_GUESS;
    assert_int_equal(tg_grade_fate(position, &question, &best, TG_FATE_KO), TG_GRADE_UNKNOWN);
    assert_int_equal(tg_grade_fate(position, &question, &best, TG_FATE_ALIVE), TG_GRADE_RIGHT);
}
