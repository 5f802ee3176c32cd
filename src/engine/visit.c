/* One visit. Its moves are made in a real game and taken back afterwards, so whatever the rules
 * forbid or end is forbidden or ended in the tree too. */
#include <string.h>

#include <tengen/count.h>

#include "engine/engine.h"

enum {
    DEEPEST = 200
};

/* The share of the lead in a utility. */
static const float LEAD_SHARE = 0.08F, LEAD_SHARE_WHEN_DECIDED = 0.5F;

/* The branches taken, after that of the root. */
typedef struct path {
    int32_t length;
    tg_branch *branches[DEEPEST + 1];
} path;

tg_evaluation tg_worker_sample(tg_worker *worker)
{
    tg_evaluation found = worker->evaluator->evaluate(worker->evaluator, worker->game);
    if (worker->ownership) {
        for (tg_point p = 0; p < worker->engine->graph->size; p++)
            worker->ownership[p] += found.ownership[p];
        worker->samples++;
    }
    return found;
}

bool tg_worker_expand(tg_worker *worker, tg_branch *branch)
{
    tg_engine *engine = worker->engine;
    worker->evaluator->priors(worker->evaluator, worker->game, worker->priors);
    return tg_tree_expand(&engine->tree, branch, worker->priors, engine->graph->size);
}

static bool is_ripe(const tg_worker *worker, const tg_branch *branch)
{
    const tg_engine *engine = worker->engine;
    /* Every thread may be about to add a fork. */
    size_t reserve = (size_t)engine->options.threads * tg_fork_bytes(engine->graph->size);
    return TG_READ(branch->visits) >= worker->evaluator->expand_after &&
           TG_READ(engine->tree.bytes) + reserve <= engine->options.memory;
}

/* Plays a branch's move and adds it to the path, or marks it as illegal. */
static bool take(tg_worker *worker, tg_branch *branch, path *way)
{
    tg_ruling ruling;
    if (tg_game_play(worker->game, tg_game_to_move(worker->game), branch->point, &ruling, NULL))
        return false;
    if (ruling.reason != TG_LEGAL) {
        TG_WRITE(branch->is_illegal, true);
        return true;
    }
    TG_ADD(branch->pending, 1);
    way->branches[++way->length] = branch;
    return true;
}

static bool descend(tg_worker *worker, path *way)
{
    while (way->length < DEEPEST && tg_game_phase(worker->game) == TG_PHASE_PLAY) {
        tg_branch *last = way->branches[way->length];
        if (!tg_branch_fork(last) && is_ripe(worker, last) && !tg_worker_expand(worker, last))
            return false;
        tg_fork *fork = tg_branch_fork(last);
        tg_branch *next =
            !fork ? NULL
                  : tg_fork_select(fork, TG_READ(last->visits), worker->evaluator->exploration,
                                   way->length ? NULL : worker->engine->penalties);
        if (!next)
            break;
        if (!take(worker, next, way))
            return false;
    }
    return true;
}

static tg_evaluation evaluation_of(tg_result result)
{
    float lead = tg_sign(result.winner) * (float)result.margin / TG_SCORE_UNIT;
    return (tg_evaluation){result.winner ? result.winner == TG_BLACK : 0.5F, lead};
}

/* Where dead stones are to be agreed, stopped play is worth what playing on would show. */
static bool evaluate(tg_evaluation *out, tg_worker *worker)
{
    tg_phase phase = tg_game_phase(worker->game);
    if (phase == TG_PHASE_OVER) {
        *out = evaluation_of(tg_game_result(worker->game));
    } else if (phase == TG_PHASE_STOPPED && tg_game_stones_stay(worker->game)) {
        tg_count *count;
        if (tg_game_count(&count, worker->game, NULL, 0, NULL))
            return false;
        *out = evaluation_of(count->result);
        tg_count_free(count);
    } else {
        *out = tg_worker_sample(worker);
    }
    return true;
}

static tg_worth worth_to_black(const tg_aim *aim, const tg_evaluation *found)
{
    float share = aim->is_decided ? LEAD_SHARE_WHEN_DECIDED : LEAD_SHARE;
    float gain = found->black_lead - aim->par;
    float squashed = 0.5F + 0.5F * gain / (aim->spread + fabsf(gain));
    return (tg_worth){found->black_wins, found->black_lead,
                      (1 - share) * found->black_wins + share * squashed};
}

static tg_worth reversed(tg_worth worth)
{
    return (tg_worth){1 - worth.wins, -worth.lead, 1 - worth.utility};
}

static void back_up(tg_worker *worker, const path *way, const tg_evaluation *found)
{
    size_t size = (size_t)worker->engine->graph->size;
    if (found->first_player)
        memcpy(worker->first_player, found->first_player, size);
    else
        memset(worker->first_player, TG_EMPTY, size);
    tg_colour mover = tg_opponent(tg_game_to_move(worker->game));
    tg_worth worth = worth_to_black(&worker->engine->aim, found);
    if (mover == TG_WHITE)
        worth = reversed(worth);
    for (int32_t i = way->length; i > 0; i--) {
        tg_branch *branch = way->branches[i];
        tg_branch_record(branch, worth);
        if (branch->point != TG_PASS)
            worker->first_player[branch->point] = (uint8_t)mover;
        tg_fork_record(tg_branch_fork(way->branches[i - 1]), worker->first_player, mover,
                       worth.utility);
        mover = tg_opponent(mover);
        worth = reversed(worth);
    }
    tg_branch_record(way->branches[0], worth);
}

bool tg_worker_visit(tg_worker *worker, tg_branch *first)
{
    path way;
    way.length = 0;
    way.branches[0] = &worker->engine->tree.root;
    tg_evaluation found;
    bool is_done =
        (!first || take(worker, first, &way)) && descend(worker, &way) && evaluate(&found, worker);
    if (is_done)
        back_up(worker, &way, &found);
    for (int32_t i = way.length; i > 0; i--) {
        TG_ADD(way.branches[i]->pending, -1);
        tg_game_undo(worker->game);
    }
    return is_done;
}
