/* Walks every lesson and built-in problem, as list.js prints them on standard input. Each answer
 * gets the grade that expected.c works out: in a problem two moves deep, and in a lesson to its
 * end. In a problem the grader may instead say that it is unsure. Each such answer is printed, and
 * they must be few. */
#include <stdlib.h>

#include "expected.h"

enum {
    PROBLEM_DEPTH = 2,
    LESSON_DEPTH = 12, /* which no lesson may reach */
    MOST_UNSURE = 40,  /* answers in all problems, of about 9,000 */
    MOST_EXERCISES = 200,
    LINE_SIZE = 256,
    LARGEST_NUMBER = 60
};

enum {
    NAME,
    BOARD,
    RULES,
    HANDICAP,
    STONES,
    MOVES,
    GOAL,
    FIELD_COUNT
};

static const char *listed[MOST_EXERCISES][FIELD_COUNT];
static int listed_count, answer_count, demonstration_count, unsure_count, fault_count;

static bool is_lesson(const char *name)
{
    return strncmp(name, "learn/", strlen("learn/")) == 0;
}

static void print_answer(const char *name, const tg_game *game, const char *answer,
                         const char *note)
{
    print_error("%s, after", name);
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        if (step.kind == TG_STEP_MOVE)
            print_error(" %s", names_of(tg_game_graph(game), &step.point, 1));
    }
    print_error(" [%s]: %s\n", answer, note);
}

/* Goes on, so that one run lists every fault. */
static void report(const char *name, const tg_game *game, const char *answer, const char *fault)
{
    print_answer(name, game, answer, fault);
    fault_count++;
}

static void assert_no_faults(void)
{
    int count = fault_count;
    fault_count = 0;
    assert_true(listed_count > 0);
    assert_int_equal(count, 0);
}

static tg_game *game_of(const char *const *fields)
{
    tg_game *game = new_game(fields[BOARD], fields[RULES], (int)strtol(fields[HANDICAP], NULL, 10));
    tg_stone stones[MOST_POINTS];
    int32_t count = 0;
    assert_true(tg_graph_point_count(tg_game_graph(game)) <= MOST_POINTS);
    for (tg_point p = 0; fields[STONES][p]; p++)
        if (fields[STONES][p] != '.')
            stones[count++] = (tg_stone){p, fields[STONES][p] == 'X' ? TG_BLACK : TG_WHITE};
    if (count)
        assert_ok(tg_game_set_up(game, stones, count, TG_BLACK, NULL));
    assert_ok(tg_game_play_out(game, fields[MOVES], NULL));
    return game;
}

static tg_feedback *graded(const tg_exercise *exercise, tg_exercise_answer answer)
{
    tg_feedback *feedback;
    tg_error err;
    if (tg_exercise_grade(&feedback, exercise, &answer, &err))
        fail_msg("%s", err.message);
    answer_count++;
    return feedback;
}

/* NULL if the feedback is as it should be. */
static const char *fault_of(const tg_feedback *feedback, tg_grade due)
{
    tg_grade given = feedback->grade == TG_GRADE_SO_FAR ? TG_GRADE_RIGHT : feedback->grade;
    bool names_condition = strstr(feedback->reason, " safe");
    if (!due)
        return "the checker has accepted no result";
    if (given != due || feedback->basis < TG_BASIS_CONDITIONAL)
        return *feedback->reason ? feedback->reason : tg_grade_name(feedback->grade);
    if (feedback->grade != TG_GRADE_SO_FAR &&
        names_condition != (feedback->basis == TG_BASIS_CONDITIONAL))
        return "the reason does not say what the grade rests on";
    return given == TG_GRADE_WRONG && !*feedback->reason ? "it is wrong, with no reason" : NULL;
}

static void check(const char *name, const task *t, const tg_exercise *exercise,
                  tg_exercise_answer answer, const char *text, bool is_right)
{
    tg_feedback *feedback = graded(exercise, answer);
    const char *fault = fault_of(feedback, is_right ? TG_GRADE_RIGHT : TG_GRADE_WRONG);
    if (fault)
        report(name, t->game, text, fault);
    tg_feedback_free(feedback);
}

/* The referee replays it, and must see the result on the board. */
static const char *fault_of_demonstration(const task *t, const tg_exercise *exercise,
                                          const tg_feedback *feedback)
{
    tg_demonstration shown;
    tg_point stone = t->prompt->stones[0];
    assert_ok(tg_exercise_demonstrate(&shown, exercise, feedback, NULL));
    demonstration_count++;
    for (int32_t i = 0; i < shown.move_count; i++) {
        tg_ruling ruling;
        assert_ok(tg_game_play_on(feedback->game, shown.moves[i], &ruling, NULL));
        assert_int_equal(ruling.reason, TG_LEGAL);
    }
    const tg_position *end = tg_game_position(feedback->game);
    bool ends_in_ko = feedback->fate == TG_FATE_KO || strstr(shown.ending, "this ko can wait");
    bool is_plain = ends_in_ko                       ? tg_game_ko_point(feedback->game) >= 0
                    : feedback->fate == TG_FATE_SEKI ? shown.point_count > 1
                                                     : !tg_position_colour(end, stone);
    if (feedback->fate == TG_FATE_ALIVE) {
        tg_group *group;
        assert_ok(tg_group_at(&group, end, stone, NULL));
        is_plain = group->is_unconditional && shown.point_count > 1;
        tg_group_free(group);
    }
    return is_plain && shown.is_complete ? NULL : "its refutation stops short of the result";
}

/* A pass, or a liberty of a stone of the goal. Other wrong moves are mostly refuted as a pass is.
 */
static bool is_worth_demonstrating(const task *t, tg_point move)
{
    tg_point liberties[MOST_POINTS];
    int32_t count =
        tg_position_liberties(tg_game_position(t->game), t->prompt->stones[0], liberties);
    while (count > 0 && liberties[count - 1] != move)
        count--;
    return move == TG_PASS || count > 0;
}

static void walk(const char *name, tg_game *game, const char *goal, int32_t depth);

/* NOLINTNEXTLINE(misc-no-recursion): the depth is at most LESSON_DEPTH */
static void walk_moves(const char *name, task *t, const tg_exercise *exercise, int32_t depth)
{
    int32_t right_count = 0;
    if (is_fight(t) && !read_fight(t))
        report(name, t->game, "", "it is not checked that a move is needed and works");
    for (tg_point p = 0; p <= tg_graph_point_count(tg_game_graph(t->game)); p++) {
        tg_point move = p ? p - 1 : TG_PASS;
        tg_feedback *feedback = graded(exercise, (tg_exercise_answer){move});
        char text[TG_NAME_SIZE];
        tg_graph_point_name(tg_game_graph(t->game), move, TG_LABELS_STANDARD, text);
        if (!feedback->grade && !is_lesson(name)) {
            print_answer(name, t->game, text, "no grade, since the solver is unsure");
            unsure_count++;
            tg_feedback_free(feedback);
            continue;
        }
        tg_fate fate = feedback->fate;
        tg_grade due = grade_due_to_move(t, move, &fate);
        const char *fault = fault_of(feedback, due);
        right_count += due == TG_GRADE_RIGHT;
        if (!fault && feedback->fate != fate)
            fault = "its result is not the checked one";
        if (!fault && fate && due == TG_GRADE_WRONG && depth == 0 &&
            is_worth_demonstrating(t, move))
            fault = fault_of_demonstration(t, exercise, feedback);
        if (fault)
            report(name, t->game, text, fault);
        if (feedback->grade == TG_GRADE_SO_FAR) {
            tg_ruling ruling;
            assert_ok(tg_game_play_on(feedback->game, feedback->reply, &ruling, NULL));
            assert_int_equal(ruling.reason, TG_LEGAL);
            walk(name, feedback->game, t->goal, depth + 1);
        }
        tg_feedback_free(feedback);
    }
    if (!right_count)
        report(name, t->game, "", "no move is right");
}

/* The right list, and each that differs from it in one point or two. */
static void walk_points(const char *name, const task *t, const tg_exercise *exercise)
{
    const tg_position *position = tg_game_position(t->game);
    int32_t size = tg_graph_point_count(tg_game_graph(t->game));
    tg_point points[MOST_POINTS];
    bool is_due[MOST_POINTS] = {0};
    if (has_goal(t, "liberties"))
        for (int32_t i = tg_position_liberties(position, t->prompt->stones[0], points); i > 0; i--)
            is_due[points[i - 1]] = true;
    for (tg_point p = 0; has_goal(t, "dead") && p < size; p++) {
        tg_fate status =
            tg_position_colour(position, p) ? checked_status(t->game, p) : TG_FATE_ALIVE;
        if (status != TG_FATE_ALIVE && !(is_due[p] = status == TG_FATE_DEAD))
            report(name, t->game, names_of(tg_game_graph(t->game), &p, 1), "its status is open");
    }
    for (tg_point first = -1; first < size; first++) {
        for (tg_point second = first; second < size; second++) {
            int32_t count = 0;
            for (tg_point p = 0; p < size; p++)
                if (is_due[p] != (p == first || p == second))
                    points[count++] = p;
            check(name, t, exercise, (tg_exercise_answer){.point_count = count, .points = points},
                  "a list", second < 0);
        }
    }
}

/* The referee counts, with the dead stones that the pupil is shown. */
static void walk_counts(const char *name, const task *t, const tg_exercise *exercise)
{
    tg_count *count = NEW(tg_count, tg_game_count, t->game, t->prompt->dead, t->prompt->dead_count);
    const tg_tally *tally = strchr(t->goal, 'W') ? &count->white : &count->black;
    tg_score due = has_goal(t, "score") ? tally->total : tally->items[TG_ITEM_TERRITORY];
    for (int32_t i = 0; i < t->prompt->dead_count; i++)
        if (checked_status(t->game, t->prompt->dead[i]) != TG_FATE_DEAD)
            report(name, t->game, "", "it is not checked that a faded stone is dead");
    for (int32_t i = 0; i < t->prompt->choice_count; i++) {
        const char *word = t->prompt->choices[i];
        check(name, t, exercise, (tg_exercise_answer){.word = word}, word,
              *word == *tg_colour_name(count->result.winner));
    }
    for (int halves = 0; !t->prompt->choice_count && halves <= 2 * LARGEST_NUMBER; halves++)
        check(name, t, exercise, (tg_exercise_answer){.number = halves / 2.0}, "a number",
              (tg_score)halves * TG_SCORE_UNIT == 2 * due);
}

static void walk_statuses(const char *name, const task *t, const tg_exercise *exercise)
{
    tg_fate status = checked_status(t->game, t->prompt->stones[0]);
    if (!status)
        report(name, t->game, "", "the checker has accepted no status");
    for (int32_t i = 0; i < t->prompt->choice_count; i++) {
        const char *word = t->prompt->choices[i];
        check(name, t, exercise, (tg_exercise_answer){.word = word}, word,
              strcmp(word, tg_fate_name(status)) == 0 ||
                  (status == TG_FATE_SEKI && strcmp(word, "alive") == 0));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk(const char *name, tg_game *game, const char *goal, int32_t depth)
{
    tg_exercise *exercise;
    tg_error err;
    if (tg_exercise_new(&exercise, game, goal,
                        &(tg_exercise_options){.earlier_answers = depth, .without_network = true},
                        &err))
        fail_msg("%s: %s", name, err.message);
    task t = {game, goal, tg_exercise_prompt(exercise), depth};
    assert_true(depth < LESSON_DEPTH);
    if (t.prompt->expects == TG_ANSWER_POINTS)
        walk_points(name, &t, exercise);
    else if (has_goal(&t, "status"))
        walk_statuses(name, &t, exercise);
    else if (t.prompt->expects != TG_ANSWER_MOVE)
        walk_counts(name, &t, exercise);
    else if (depth < PROBLEM_DEPTH || is_lesson(name))
        walk_moves(name, &t, exercise, depth);
    tg_exercise_free(exercise);
}

TEST(the_list_is_whole)
{
    static char lines[MOST_EXERCISES + 1][LINE_SIZE];
    assert_non_null(fgets(lines[0], LINE_SIZE, stdin));
    for (char *text;
         listed_count < MOST_EXERCISES && (text = fgets(lines[listed_count + 1], LINE_SIZE, stdin));
         listed_count++) {
        for (int i = 0; i < FIELD_COUNT; i++) {
            listed[listed_count][i] = text;
            assert_non_null(text = strchr(text, i == GOAL ? '\n' : '|'));
            *text++ = '\0';
        }
    }
    assert_int_equal(listed_count, strtol(lines[0], NULL, 10));
}

/* A wall is a chain, other than the goal's, with a liberty in the largest empty region. Lessons
 * also have loose stones, which are none. */
static void check_walls(const char *name, const task *t)
{
    tg_survey *survey;
    assert_ok(tg_position_survey(&survey, tg_game_position(t->game), NULL));
    const tg_block *blocks = survey->blocks, *outside = NULL;
    for (const tg_block *b = blocks; b < blocks + survey->block_count; b++)
        outside = !b->colour && (!outside || b->size > outside->size) ? b : outside;
    for (int32_t b = 0; b < survey->block_count; b++) {
        bool is_wall = false;
        for (int32_t i = 0; i < blocks[b].liberty_count; i++)
            is_wall |= &blocks[survey->block_of[blocks[b].liberties[i]]] == outside;
        for (int32_t i = 0; i < t->prompt->stone_count; i++)
            is_wall &= survey->block_of[t->prompt->stones[i]] != b;
        if (is_wall && (!is_lesson(name) || blocks[b].size > 1) &&
            can_be_captured(t->game, blocks[b].points[0]))
            report(name, t->game, names_of(tg_game_graph(t->game), blocks[b].points, 1),
                   "this wall can be captured");
    }
    tg_survey_free(survey);
}

TEST(each_fight_has_safe_walls_and_can_be_finished)
{
    for (int i = 0; i < listed_count; i++) {
        task t = {game_of(listed[i]), listed[i][GOAL]};
        const char *flaw = NULL;
        if (!is_fight(&t) && !has_goal(&t, "status"))
            continue;
        tg_exercise *exercise = NEW(tg_exercise, tg_exercise_new, t.game, t.goal,
                                    &(tg_exercise_options){.without_network = true});
        t.prompt = tg_exercise_prompt(exercise);
        check_walls(listed[i][NAME], &t);
        if (is_fight(&t))
            assert_ok(tg_exercise_check(&flaw, exercise, TG_NO_POINT, NULL, NULL));
        if (flaw)
            report(listed[i][NAME], t.game, "", flaw);
        free_early(exercise);
        free_early(t.game);
    }
    assert_no_faults();
}

TEST(every_answer_gets_the_grade_that_is_due)
{
    for (int i = 0; i < listed_count; i++) {
        tg_game *game = game_of(listed[i]);
        walk(listed[i][NAME], game, listed[i][GOAL], 0);
        free_early(game);
    }
    print_message("%d exercises, %d answers, %d of them unsure; %d refutations played out\n",
                  listed_count, answer_count, unsure_count, demonstration_count);
    assert_in_range(unsure_count, 0, MOST_UNSURE);
    assert_no_faults();
}
