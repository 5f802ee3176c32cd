/* A record's own solution: its marks, the group that it is about, and whether it is right. */

#include "life_questions.h"

#define SETUP "(;SZ[3]AB[aa]AW[ba]"

/* Two straight threes of Black's, inside a wall that has two eyes. */
#define TWO_THREES "O.OOOOOOO.O/OOOOOOOOOOO/XXXXOOXXXXX/...XOOX...X"

/* Each side has one eye, and they share a liberty. */
#define SEKI ".X.O./XXXOO"

static bool take_move(void *move, const tg_problem *problem)
{
    *(tg_point *)move = problem->first_move;
    return true;
}

/* Their names. The first is also the move of an uploaded problem. */
static const char *solutions_of(const char *text)
{
    tg_record *record = record_of(text);
    tg_replay *replay = NEW(tg_replay, tg_record_replay_question, record);
    tg_point moves[3], uploaded;
    tg_colour player;
    int32_t count = tg_record_solutions(record, replay->node, moves, 3, &player);
    assert_ok(tg_record_find_problems(record, take_move, &uploaded, NULL));
    assert_int_equal(uploaded, count ? moves[0] : TG_NO_POINT);
    return names_of(tg_record_graph(record), moves, count);
}

static void check_marks(const char *before, const char *const *marks, const char *after,
                        const char *solutions)
{
    for (char text[200]; *marks; marks++) {
        snprintf(text, sizeof text, SETUP "%s%s%s)", before, *marks, after);
        if (strcmp(solutions_of(text), solutions) != 0)
            fail_msg("%s does not give %s", text, solutions);
    }
}

TEST(the_usual_marks_call_a_line_right)
{
    static const char *const marks[] = {"C[+]",
                                        "C[+ Well done]",
                                        "C[RIGHT]",
                                        "C[CHOICERIGHT]",
                                        "C[right]",
                                        "C[Right!]",
                                        "C[correct]",
                                        "C[CORRECT]",
                                        "C[Also correct.]",
                                        "C[It lives. Correct.]",
                                        "N[Solution 2]",
                                        "N[正解]",
                                        "N[正解图]",
                                        "C[正解。白失败]",
                                        "C[正确]",
                                        "C[정답]",
                                        "TE[1]",
                                        NULL};
    check_marks("(;B[bb])(;B[cc]", marks, ")", "C1");
    check_marks("(;B[bb])(;B[cc];W[ab];B[ac]", marks, ")", "C1");
}

TEST(prose_is_no_mark)
{
    static const char *const remarks[] = {"C[Right side first]",
                                          "C[Right-hand corner]",
                                          "C[White is on the right.]",
                                          "C[+3 points]",
                                          "C[Correction]",
                                          "C[Correct?]",
                                          "C[ALL RIGHTS RESERVED]",
                                          "C[The correct move is A]",
                                          "C[Wrong. A is RIGHT]",
                                          "C[Incorrect]",
                                          "N[不正解]",
                                          "C[不正确]",
                                          ";W[ab]TE[1]",
                                          NULL};
    check_marks("(;B[bb])(;B[cc]", remarks, ")", "B2");
}

TEST(a_line_that_is_marked_wrong_is_no_solution)
{
    static const char *const marks[] = {"WV[]",         "BM[1]",   "C[-]",      "C[wrong]",
                                        "N[Failure 1]", "N[失败]", "N[失敗図]", "C[오답]",
                                        "C[not RIGHT]", NULL};
    check_marks("(;B[bb]", marks, ")(;B[cc])", "C1");
    check_marks("(;B[bb];W[ab];B[ac]", marks, ")(;B[cc])", "C1");
    check_marks("(;B[bb]", marks, ";W[ab];B[ac]C[Correct])(;B[cc])", "C1");
    check_marks(";B[bb]", marks, "", "");
    assert_string_equal(solutions_of(SETUP "(;B[bb];W[ab]BM[1])(;B[cc]))"), "B2");
    assert_string_equal(solutions_of(SETUP "(;B[bb];W[ab](;B[ac]WV[])(;B[bc]))(;B[cc]))"), "B2");
}

TEST(a_variation_may_open_with_its_title)
{
    const char *text = SETUP "(;N[审题])(;N[失败图];B[bb])(;N[正解图];B[cc];W[ab]C[End])"
                             "(;N[正解图2];B[cc];W[ac]))";
    assert_string_equal(solutions_of(text), "C1");
    const tg_node *question = tg_record_node_after(record_of(text), 0);
    assert_string_equal(tg_node_value(tg_node_solution_end(question), "C"), "End");
    assert_string_equal(solutions_of(SETUP ";C[正解は?](;B[bb])(;B[cc]C[+]))"), "C1");
}

static const char *stake_of(const char *rows, tg_colour player, const char *answer)
{
    tg_game *game = game_from(rows, "", player);
    tg_question budget = tg_question_about(TG_TOPIC_GROUP, TG_NO_POINT);
    tg_point stone;
    budget.to_play = player;
    budget.time = 0;
    budget.nodes = 100000;
    assert_ok(
        tg_position_find_stake(&stone, tg_game_position(game), &budget, at(game, answer), NULL));
    return names_of(tg_game_graph(game), &stone, 1);
}

TEST(the_answer_chooses_the_group)
{
    for (tg_colour player = TG_BLACK; player <= TG_WHITE; player++) {
        assert_string_equal(stake_of(TWO_THREES, player, "B1"), "A2");
        assert_string_equal(stake_of(TWO_THREES, player, "J1"), "G2");
    }
}

TEST(a_lone_stone_is_not_the_group_at_stake)
{
    /* E1 captures the stone at F1, but the group needs B1. */
    assert_string_equal(stake_of("O.O.OOOO/OOOOOOOO/XXXXOOOO/...X.XOO", TG_WHITE, "E1"), "A2");
}

/* Where the solver is said to have found `best` for Black, by another move. */
static tg_recorded_check check_of(const char *rows, const char *stone, const char *move,
                                  tg_fate best)
{
    tg_game *game = game_from(rows, "", TG_BLACK);
    tg_question question = question_of(game, TG_TOPIC_GROUP, stone, TG_BLACK);
    tg_finding found = {TG_BLACK, best, TG_BASIS_ESTIMATE, .move = TG_NO_POINT};
    tg_recorded_check check;
    question.nodes = 50000;
    assert_ok(tg_check_recorded_move(&check, tg_game_position(game), &question, &found,
                                     at(game, move), NULL));
    assert_int_equal(check.grade == TG_GRADE_UNKNOWN, check.doubt != TG_DOUBT_NONE);
    tg_solution_free(check.after);
    return check;
}

TEST(a_recorded_move_is_wrong_if_it_is_illegal_or_surely_refuted)
{
    assert_int_equal(check_of(TWO_THREES, "A2", "B1", TG_FATE_ALIVE).grade, TG_GRADE_RIGHT);
    assert_int_equal(check_of(TWO_THREES, "A2", "B1", TG_FATE_DEAD).grade, TG_GRADE_RIGHT);
    static const char *const wrong[] = {"A1", "pass", "D1", "B4"};
    for (int i = 0; i < TG_COUNT_OF(wrong); i++)
        assert_int_equal(check_of(TWO_THREES, "A2", wrong[i], TG_FATE_ALIVE).grade, TG_GRADE_WRONG);
}

TEST(a_book_may_be_about_something_else)
{
    assert_int_equal(check_of(TWO_THREES, "A2", "A1", TG_FATE_DEAD).doubt, TG_DOUBT_NO_BETTER_MOVE);
    tg_recorded_check other = check_of(TWO_THREES, "A2", "J1", TG_FATE_ALIVE);
    assert_int_equal(other.doubt, TG_DOUBT_OTHER_GROUP);
    assert_int_equal(other.stone, at(game_from(TWO_THREES, "", TG_BLACK), "G2"));
    assert_int_equal(check_of(SEKI, "A1", "pass", TG_FATE_ALIVE).doubt, TG_DOUBT_LESSER_RESULT);
    assert_int_equal(check_of(SEKI, "A1", "pass", TG_FATE_SEKI).grade, TG_GRADE_RIGHT);
}

TEST(a_wall_that_falls_first_refutes_nothing)
{
    /* Black's one eye gives eight liberties, and White's wall has five. */
    const char *rows = "XXXXXXX.X/.....XXXX/OOOOOOX.X/XXXXXOXXX/X..XXOXXX/X...XOXXX";
    assert_int_not_equal(check_of(rows, "A1", "pass", TG_FATE_ALIVE).grade, TG_GRADE_WRONG);
}
