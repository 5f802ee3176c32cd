/* The goals that take the solver: grading an answer, resisting it, and checking the problem. */
#include <string.h>

#include "base/error.h"
#include "problem/exercise.h"

enum {
    DEFAULT_NODES = 50000,
    DEFAULT_CAPTURE_NODES = 3000,
    DEFAULT_MEMORY = 32 << 20
};

static const char TOO_HARD[] = "this is too hard for the solver to judge";

/* What the solver finds for the player to move. */
typedef struct best_play {
    tg_fate fate; /* unknown unless a search was finished */
    bool is_proved;
    tg_point move;
    int32_t line_length;
    tg_point line[TG_MAX_REFUTATION]; /* if it is empty, it starts with a pass */
} best_play;

static tg_question question_within(const tg_exercise_options *options, tg_topic topic,
                                   tg_point stone)
{
    tg_question question = tg_question_about(topic, stone);
    if (topic == TG_TOPIC_CAPTURE)
        question.nodes = options->capture_nodes ? options->capture_nodes : DEFAULT_CAPTURE_NODES;
    else
        question.nodes = options->nodes ? options->nodes : DEFAULT_NODES;
    question.time = options->time;
    question.memory = options->memory ? options->memory : DEFAULT_MEMORY;
    question.stop = options->stop;
    question.network = options->network;
    return question;
}

/* NULL after a failure. */
static tg_solution *solve(tg_grading *g, tg_colour to_play)
{
    const tg_exercise *x = g->exercise;
    tg_question question = question_within(&x->options, x->goal->topic, x->prompt.stones[0]);
    tg_solution *solution = NULL;
    question.rival = x->prompt.stones[1];
    tg_question_set_turn(&question, g->game, to_play);
    if (!g->status)
        g->status = tg_solve(&solution, tg_game_position(g->game), &question, g->err);
    return solution;
}

static best_play find_best_play(tg_grading *g)
{
    best_play best = {.move = TG_NO_POINT, .line = {TG_PASS}};
    tg_solution *solution = solve(g, tg_game_to_move(g->game));
    const tg_finding *finding = solution ? solution->findings : NULL;
    if (finding && finding->basis != TG_BASIS_GUESS) {
        best.fate = finding->fate;
        best.is_proved = finding->basis >= TG_BASIS_CONDITIONAL;
        best.move = finding->move;
        for (int32_t i = 0; i < finding->line_length && i < TG_MAX_REFUTATION; i++)
            best.line[best.line_length++] = finding->line[i];
    }
    tg_solution_free(solution);
    return best;
}

/* How good a fate is for the pupil. */
static int32_t rank_of(const tg_exercise *x, tg_fate fate)
{
    tg_colour owner = tg_position_colour(tg_game_position(x->game), x->prompt.stones[0]);
    return tg_fate_rank(fate, x->goal->topic, owner, x->pupil);
}

/* Sets the reply to a move that keeps the best result, and returns whether the pupil must answer
 * it. A capture is played to its end, and other fights for as long as the reply threatens
 * something. A ko ends where it is first taken, since there are no threats to play here. */
static bool resist(tg_grading *g, const best_play *after)
{
    const tg_exercise *x = g->exercise;
    bool is_capturing =
        after->fate == TG_FATE_CAPTURED && rank_of(x, after->fate) == TG_BEST_FATE_RANK;
    tg_point reply = after->line[0];
    if ((!is_capturing && reply == TG_PASS) || !tg_play_if_legal(g, tg_opponent(x->pupil), reply))
        return false;
    bool takes_ko = after->fate == TG_FATE_KO && tg_game_ko_point(g->game) >= 0;
    tg_point needed =
        takes_ko || x->goal->topic == TG_TOPIC_CAPTURE ? TG_PASS : find_best_play(g).move;
    bool goes_on = is_capturing || (needed >= 0 && !tg_game_try(g->game, x->pupil, needed).reason);
    tg_game_undo(g->game);
    g->feedback->reply = goes_on || takes_ko ? reply : TG_NO_POINT;
    return goes_on;
}

/* Estimates can disagree with one another, and the solver's own choice is nobody's mistake. */
static bool is_solvers_choice(tg_grading *g)
{
    tg_game_undo(g->game);
    bool is_same = find_best_play(g).move == g->answer->move;
    tg_play_if_legal(g, g->exercise->pupil, g->answer->move);
    return is_same;
}

static void refute(tg_grading *g, const best_play *after)
{
    g->feedback->reply = after->move >= 0 ? after->move : TG_NO_POINT;
    g->feedback->line_length = after->line_length;
    memcpy(g->feedback->line, after->line, sizeof after->line);
    tg_give_grade(
        g, TG_GRADE_WRONG, "%s%s%s", after->move == TG_PASS ? "even with no answer to that, " : "",
        tg_fate_describe(after->fate), after->is_proved ? "" : ", as far as the solver can read");
}

void tg_grade_fight(tg_grading *g)
{
    const tg_exercise *x = g->exercise;
    tg_fate best = x->options.best ? x->options.best : find_best_play(g).fate;
    if (!tg_play_answer(g))
        return;
    for (int32_t i = 0; i < x->prompt.stone_count; i++)
        if (!tg_position_colour(tg_game_position(g->game), x->prompt.stones[i])) {
            tg_give_grade(g, g->feedback->ruling.captured ? TG_GRADE_RIGHT : TG_GRADE_WRONG,
                          "it is captured");
            return;
        }
    /* With the best result unknown there may be no right answer, so a pupil gets no grade. */
    best_play after = find_best_play(g);
    tg_grade grade =
        best ? tg_grade_rank(rank_of(x, after.fate), rank_of(x, best)) : TG_GRADE_UNKNOWN;
    if (!grade || (grade == TG_GRADE_WRONG && !after.is_proved && is_solvers_choice(g)))
        tg_give_grade(g, TG_GRADE_UNKNOWN, TOO_HARD);
    else if (grade == TG_GRADE_WRONG)
        refute(g, &after);
    else if (resist(g, &after))
        g->feedback->grade = TG_GRADE_SO_FAR;
    else
        tg_give_grade(g, TG_GRADE_RIGHT, "%s", tg_fate_describe(after.fate));
}

/* A move that captures gets the benefit of the doubt: the stone asked about may be gone. */
static bool is_known_to_fail(tg_grading *g, tg_point move, tg_fate best)
{
    const tg_exercise *x = g->exercise;
    bool captures = tg_game_try(g->game, x->pupil, move).captured;
    if (!tg_play_if_legal(g, x->pupil, move))
        return true;
    return !captures &&
           tg_grade_rank(rank_of(x, find_best_play(g).fate), rank_of(x, best)) == TG_GRADE_WRONG;
}

static const char *find_flaw(tg_grading *g, best_play found, tg_point intended)
{
    if (!found.fate)
        return "the solver cannot settle it in time, so it may not be able to judge answers";
    if (rank_of(g->exercise, found.fate) == TG_WORST_FATE_RANK)
        return "the solver finds no move that works";
    if (found.move == TG_PASS)
        return "the solver finds that no move is needed";
    if (tg_game_try(g->game, g->exercise->pupil, found.move).reason == TG_KO)
        return "the best move retakes a ko, which is not allowed yet";
    return intended >= 0 && intended != found.move && is_known_to_fail(g, intended, found.fate)
               ? "the solver finds that the file's own first move does not work"
               : NULL;
}

tg_status tg_exercise_check(const char **out, const tg_exercise *exercise, tg_point intended,
                            tg_fate *best, tg_error *err)
{
    tg_grading g = {exercise, .err = err};
    *out = NULL;
    if (exercise->goal->grade != tg_grade_fight)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "only a fight can be checked, and %s is none",
                       exercise->goal->name);
    if ((g.status = tg_game_copy(&g.game, exercise->game, err)))
        return g.status;
    best_play found = find_best_play(&g);
    const char *flaw = find_flaw(&g, found, intended);
    tg_game_free(g.game);
    *out = g.status ? NULL : flaw;
    if (best && !g.status)
        *best = found.fate;
    return g.status;
}

tg_status tg_goal_find(char out[TG_GOAL_SIZE], const tg_game *game, tg_point hint,
                       const tg_exercise_options *options, tg_error *err)
{
    const tg_position *position = tg_game_position(game);
    tg_question budget =
        question_within(options ? options : &(tg_exercise_options){0}, TG_TOPIC_GROUP, TG_NO_POINT);
    tg_point stone;
    budget.to_play = tg_game_to_move(game);
    tg_status status = tg_position_find_stake(&stone, position, &budget, hint, err);
    return status ? status
                  : tg_goal_of_fight(out, position, stone, TG_NO_POINT, tg_game_to_move(game), err);
}

void tg_grade_status(tg_grading *g)
{
    tg_solution *solution = solve(g, TG_EMPTY);
    if (!solution)
        return;
    /* A seki is a way of being alive, and a ko a way of being unstable. */
    tg_fate status = solution->status;
    tg_fate broader = status == TG_FATE_SEKI ? TG_FATE_ALIVE
                      : status == TG_FATE_KO ? TG_FATE_UNSTABLE
                                             : status;
    if (!status || solution->findings[0].basis == TG_BASIS_GUESS ||
        solution->findings[1].basis == TG_BASIS_GUESS)
        tg_give_grade(g, TG_GRADE_UNKNOWN, TOO_HARD);
    else if (strcmp(g->answer->word, tg_fate_name(status)) == 0 ||
             strcmp(g->answer->word, tg_fate_name(broader)) == 0)
        tg_give_grade(g, TG_GRADE_RIGHT, "%s", tg_fate_describe(status));
    else
        tg_give_grade(g, TG_GRADE_WRONG,
                      "see what happens if Black plays first, and then if White does");
    tg_solution_free(solution);
}
