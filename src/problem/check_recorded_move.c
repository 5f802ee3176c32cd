/* Checking a first move that a record gives as its solution.
 *
 * The solver answers a question about one stone, and a book may have asked another. So a move is
 * called wrong only if all of this holds:
 *
 * - It fails outright. A ko or a seki may be just what the book is after.
 * - Another move works. If none does, the book is about something else or the solver is mistaken.
 * - The refutation has been checked, and each chain that it takes to be safe is read and lives.
 * - The move helps no other chain. A book may give up the stone, and save the rest of the group. */
#include <tengen/problem.h>

#include "base/error.h"
#include "base/memory.h"
#include "board/graph.h"
#include "life/shared_budget.h"
#include "life/stake.h"
#include "problem/exercise.h"

typedef struct checking {
    tg_recorded_check *check;
    const tg_position *position;
    tg_question question; /* with the move */
    tg_question budget;
    tg_error *err;
} checking;

static int32_t rank_of(const checking *c, tg_fate fate)
{
    return tg_fate_rank(fate, c->question.topic, tg_position_colour(c->position, c->question.stone),
                        c->question.to_play);
}

/* Reads each assumed chain after the move and its refutation, with the book's side to attack it.
 * That side's own chains are left out, since to take those as safe can only have helped it. */
static tg_status find_doubtful_wall(checking *c, const tg_finding *refutation)
{
    const tg_point line[] = {c->check->move, refutation->move >= 0 ? refutation->move : TG_PASS};
    tg_survey *survey = NULL;
    tg_status status = tg_position_survey(&survey, c->position, c->err);
    bool *is_read = status ? NULL : TG_NEW(bool, survey->block_count);
    if (!status && !is_read)
        status = TG_FAIL_MEMORY(c->err);
    for (int32_t i = 0; !status && i < refutation->assumed_count && !c->check->doubt; i++) {
        tg_question wall = c->question;
        tg_solution *solution;
        wall.moves = line;
        wall.move_count = TG_COUNT_OF(line);
        wall.topic = TG_TOPIC_GROUP;
        wall.stone = refutation->assumed[i];
        int32_t chain = survey->block_of[wall.stone];
        if (is_read[chain] || survey->blocks[chain].colour != refutation->to_play)
            continue;
        is_read[chain] = true;
        status = tg_solve_within(&solution, c->position, wall, &c->budget, 3, c->err);
        /* A refutation that retakes a ko needs a threat first, and cannot be played here. */
        if (status == TG_ERROR_ARGUMENT ||
            (!status && tg_finding_read_fate(solution->findings) != TG_FATE_ALIVE)) {
            status = TG_OK;
            c->check->doubt = TG_DOUBT_WALL;
            c->check->stone = wall.stone;
        }
        tg_solution_free(solution);
    }
    tg_free(is_read);
    tg_survey_free(survey);
    return status;
}

static tg_status doubt_failure(checking *c, const tg_finding *best, const tg_finding *refutation)
{
    tg_recorded_check *check = c->check;
    tg_status status = TG_OK;
    if (rank_of(c, tg_finding_read_fate(best)) <= TG_WORST_FATE_RANK)
        check->doubt = TG_DOUBT_NO_BETTER_MOVE;
    else if (refutation->basis < TG_BASIS_CONDITIONAL)
        check->doubt = TG_DOUBT_ESTIMATE;
    else
        status = find_doubtful_wall(c, refutation);
    if (status || check->doubt || c->question.topic != TG_TOPIC_GROUP)
        return status;
    c->question.time = c->budget.time;
    c->question.nodes = c->budget.nodes;
    status = tg_find_other_stake(&check->stone, c->position, &c->question, check->move, c->err);
    check->doubt = check->stone == TG_NO_POINT ? TG_DOUBT_NONE : TG_DOUBT_OTHER_GROUP;
    return status;
}

static tg_status judge(checking *c, const tg_finding *best, const tg_finding *after)
{
    tg_recorded_check *check = c->check;
    int32_t rank = rank_of(c, tg_finding_read_fate(after)),
            best_rank = rank_of(c, tg_finding_read_fate(best));
    tg_status status = TG_OK;
    if (rank < 0)
        check->doubt = TG_DOUBT_UNREAD;
    else if (rank == TG_WORST_FATE_RANK)
        status = doubt_failure(c, best, after);
    else if (rank < best_rank && check->move != best->move)
        check->doubt = TG_DOUBT_LESSER_RESULT;
    if (!check->doubt)
        check->grade = rank == TG_WORST_FATE_RANK ? TG_GRADE_WRONG : TG_GRADE_RIGHT;
    return status;
}

static tg_status find_if_legal(bool *out, const tg_position *position, tg_point move,
                               tg_colour player, tg_error *err)
{
    tg_position *after;
    tg_status status = tg_position_new(&after, tg_position_graph(position), err);
    if (status)
        return status;
    tg_position_copy(after, position);
    *out = move == TG_PASS ||
           (tg_graph_holds(tg_position_graph(position), move) && !tg_position_colour(after, move) &&
            tg_position_play(after, move, player).colour != player);
    tg_position_free(after);
    return TG_OK;
}

tg_status tg_check_recorded_move(tg_recorded_check *out, const tg_position *position,
                                 const tg_question *question, const tg_finding *best, tg_point move,
                                 tg_error *err)
{
    checking c = {out, position, *question, *question, err};
    bool is_legal = false;
    *out = (tg_recorded_check){move, .stone = TG_NO_POINT};
    c.question.to_play = best->to_play;
    c.question.moves = &move;
    c.question.move_count = 1;
    c.question.wants_tree = c.question.wants_trials = false;
    /* A book leaves out the threat that comes before a ko is retaken. */
    c.question.ko = move == question->ko ? TG_NO_POINT : question->ko;
    tg_status status = find_if_legal(&is_legal, position, move, best->to_play, err);
    if (!status && !is_legal)
        out->grade = TG_GRADE_WRONG;
    if (status || !is_legal)
        return status;
    if (!(status = tg_solve_within(&out->after, position, c.question, &c.budget, 2, err)))
        status = judge(&c, best, out->after->findings);
    return TG_FREE_IF_FAILED(status, &out->after, tg_solution_free);
}
