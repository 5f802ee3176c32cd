/* Setting a fight as a problem: finding its goal, and checking that a pupil can solve it. */
#include "base/error.h"
#include "base/memory.h"
#include "board/position.h"
#include "problem/outlook.h"

enum {
    FEW_STONES = 2,
    FIGHT_REACH = 8,   /* steps from the goal's chain */
    WALL_NODES = 5000, /* a capture is soon found, and its absence is not waited for */
};

/* Grades a move as a pupil's would be, in the grading's game. After "so far" it plays the move and
 * the reply. */
static tg_grade answer_with(tg_grading *g, const tg_exercise_options *options, tg_point move,
                            tg_basis *weakest)
{
    tg_exercise step = *g->exercise;
    tg_feedback *feedback = NULL;
    step.game = g->game;
    step.options = *options;
    if (g->status ||
        (g->status = tg_exercise_grade(&feedback, &step, &(tg_exercise_answer){move}, g->err)))
        return TG_GRADE_UNKNOWN;
    tg_grade grade = feedback->grade;
    *weakest = feedback->basis < *weakest ? feedback->basis : *weakest;
    if (grade == TG_GRADE_SO_FAR &&
        !(tg_play_if_legal(g, move) && tg_play_if_legal(g, feedback->reply)))
        grade = TG_GRADE_UNKNOWN;
    tg_feedback_free(feedback);
    return grade;
}

/* Plays the problem through: the author's first move if there is one, and then the solver's. */
static const char *find_flaw_in_play(tg_grading *g, const tg_outlook *best, tg_point intended)
{
    tg_exercise_options options = g->exercise->options;
    tg_basis weakest = best->basis;
    options.best = best->fate;
    options.intended = intended >= 0 ? &intended : NULL;
    tg_grade grade = answer_with(g, &options, intended >= 0 ? intended : best->move, &weakest);
    if (grade == TG_GRADE_WRONG && intended >= 0)
        return "the solver finds that the file's own first move does not work, or is not the best";
    options.intended = NULL;
    while (grade == TG_GRADE_SO_FAR) {
        options.earlier_answers++;
        grade = answer_with(g, &options, tg_outlook_now(g).move, &weakest);
    }
    if (grade != TG_GRADE_RIGHT)
        return "the solver cannot play it to its end, so a pupil may not be able to finish it";
    return weakest < TG_BASIS_CONDITIONAL
               ? "the solver is unsure of its reading, so it may not be able to judge answers"
               : NULL;
}

/* Whether the pupil can capture a chain of the opponent's that an outlook takes to be safe. A move
 * that is refuted on that condition might then work. */
static bool has_weak_wall(tg_grading *g, const tg_outlook *outlook)
{
    const tg_exercise *x = g->exercise;
    const tg_position *position = tg_game_position(g->game);
    bool is_weak = false;
    for (int i = 0; i < outlook->assumed_count && i < TG_NAMED_CHAINS && !is_weak; i++) {
        tg_question question =
            tg_question_within(&x->options, TG_TOPIC_CAPTURE, outlook->assumed[i]);
        tg_solution *solution = NULL;
        if (g->status || tg_position_colour(position, question.stone) != tg_opponent(x->pupil))
            continue;
        question.nodes = question.nodes < WALL_NODES ? question.nodes : WALL_NODES;
        tg_question_set_turn(&question, g->game, x->pupil);
        g->status = tg_solve(&solution, position, &question, g->err);
        is_weak = solution && tg_finding_read_fate(solution->findings) == TG_FATE_CAPTURED;
        tg_solution_free(solution);
    }
    return is_weak;
}

static const char *find_flaw(tg_grading *g, const tg_outlook *best, tg_point intended)
{
    const tg_exercise *x = g->exercise;
    int32_t rank = tg_rank_for_pupil(x, best->fate);
    if (!best->fate)
        return "the solver cannot settle it in time, so it may not be able to judge answers";
    if (rank == TG_WORST_FATE_RANK)
        return tg_outlook_is_sure(best) ? "the solver finds no move that works"
                                        : "the solver finds no move that works, but is unsure";
    /* The solver may name a play where a pass does as well. */
    tg_outlook idle = tg_outlook_after(g, TG_PASS);
    bool is_settled = best->fate != TG_FATE_KO && best->fate != TG_FATE_CAPTURED &&
                      tg_rank_for_pupil(x, idle.fate) >= rank;
    if (is_settled || best->move == TG_PASS)
        return tg_outlook_is_sure(is_settled ? &idle : best)
                   ? "the solver finds that no move is needed"
                   : "the solver finds that no move is needed, but is unsure";
    if (tg_game_try(g->game, x->pupil, best->move).reason == TG_KO)
        return "the best move retakes a ko, which is not allowed yet";
    if (has_weak_wall(g, &idle))
        return "the solver takes a chain to be safe that can be captured";
    return find_flaw_in_play(g, best, intended);
}

static tg_status check_is_fight(const tg_exercise *exercise, tg_error *err)
{
    if (exercise->goal->grade != tg_grade_fight)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "only a fight can be checked, and %s is none",
                       exercise->goal->name);
    return TG_OK;
}

tg_status tg_exercise_check(const char **out, const tg_exercise *exercise, tg_point intended,
                            tg_fate *best, tg_error *err)
{
    tg_grading g = {exercise, .err = err};
    *out = NULL;
    if ((g.status = check_is_fight(exercise, err)) ||
        (g.status = tg_game_copy(&g.game, exercise->game, err)))
        return g.status;
    tg_outlook found = tg_outlook_now(&g);
    const char *flaw = find_flaw(&g, &found, intended);
    tg_game_free(g.game);
    *out = g.status ? NULL : flaw;
    if (best && !g.status)
        *best = found.fate;
    return g.status;
}

/* Counts the stones within reach of a chain, its own included. Returns -1 without memory. */
static int32_t stones_near(const tg_position *position, tg_point stone)
{
    tg_point *queue = TG_NEW(tg_point, position->graph->size);
    uint8_t *steps = TG_NEW(uint8_t, position->graph->size); /* plus 1; 0 where not reached */
    int32_t queued = queue && steps ? tg_position_chain(position, stone, queue) : 0;
    int32_t count = queued ? 0 : -1;
    for (int32_t i = 0; i < queued; i++)
        steps[queue[i]] = 1;
    for (int32_t i = 0; i < queued; i++) {
        count += position->colour[queue[i]] != TG_EMPTY;
        TG_EACH_NEIGHBOUR (next, position->graph, queue[i]) {
            if (!steps[next] && steps[queue[i]] <= FIGHT_REACH) {
                steps[next] = steps[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    }
    tg_free(queue);
    tg_free(steps);
    return count;
}

tg_status tg_exercise_check_guess(const char **out, const tg_exercise *exercise, tg_error *err)
{
    const tg_position *position = tg_game_position(exercise->game);
    tg_point stone = exercise->prompt.stones[0];
    *out = NULL;
    if (check_is_fight(exercise, err))
        return TG_ERROR_ARGUMENT;
    int32_t near = stones_near(position, stone);
    if (near < 0)
        return TG_FAIL_MEMORY(err);
    if (near < position->counts[TG_BLACK] + position->counts[TG_WHITE])
        *out = "there are stones far from the marked group, so the file may be about another";
    else if (tg_position_chain(position, stone, NULL) <= FEW_STONES)
        *out = "the marked chain is small, so the file may be about other stones";
    return TG_OK;
}

tg_status tg_goal_find(char out[TG_GOAL_SIZE], const tg_game *game, tg_point hint,
                       const tg_exercise_options *options, tg_error *err)
{
    const tg_position *position = tg_game_position(game);
    tg_question budget = tg_question_within(options ? options : &(tg_exercise_options){0},
                                            TG_TOPIC_GROUP, TG_NO_POINT);
    tg_point stone;
    budget.to_play = tg_game_to_move(game);
    tg_status status = tg_position_find_stake(&stone, position, &budget, hint, err);
    return status ? status
                  : tg_goal_of_fight(out, position, stone, TG_NO_POINT, tg_game_to_move(game), err);
}
