/* One visit. Its moves are made in a real game and taken back afterwards, so whatever the rules
 * forbid or end is forbidden or ended in the tree too.
 *
 * A network is faster on a batch, so a visit that needs it is parked, and the worker sets out on
 * the next. One that arrives at a position that is already waiting is parked idle, which turns
 * later ones aside where the choice is close, and never forces a poor move on them. */
#include <string.h>
#include <time.h>

#include <tengen/count.h>

#include "engine/engine.h"

enum {
    /* A batch grows by one for this many visits. Early on each answer changes the next question,
     * and a slow network must not overrun a short time by much. */
    VISITS_A_PLACE = 8,
    IDLE_NANOSECONDS = 200000
};

static void note_ownership(tg_worker *worker, const tg_evaluation *found)
{
    if (!worker->ownership || !found->ownership)
        return;
    for (tg_point p = 0; p < worker->engine->graph->size; p++)
        worker->ownership[p] += found->ownership[p];
    worker->samples++;
}

tg_evaluation tg_worker_sample(tg_worker *worker)
{
    tg_evaluation found = worker->evaluator->evaluate(worker->evaluator, worker->game);
    note_ownership(worker, &found);
    return found;
}

bool tg_worker_expand(tg_worker *worker, tg_tree_branch *branch)
{
    tg_engine *engine = worker->engine;
    worker->evaluator->priors(worker->evaluator, worker->game, worker->priors);
    return tg_tree_expand(&engine->tree, branch, worker->priors, engine->graph->size, NULL);
}

static bool can_grow(const tg_engine *engine, const tg_tree_branch *branch)
{
    /* Every thread may be about to add a fork. */
    size_t reserve = (size_t)engine->options.threads * tg_fork_bytes(engine->graph->size);
    return !tg_branch_fork(branch) &&
           TG_READ(engine->tree.bytes) + reserve <= engine->options.memory;
}

/* Plays a branch's move and adds it to the path, or marks it as illegal. */
static bool take(tg_worker *worker, tg_tree_branch *branch, tg_path *way)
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

static bool descend(tg_worker *worker, tg_path *way)
{
    while (way->length < TG_DEEPEST && tg_game_phase(worker->game) == TG_PHASE_PLAY) {
        tg_tree_branch *last = way->branches[way->length];
        if (TG_READ(last->visits) >= worker->evaluator->expand_after &&
            can_grow(worker->engine, last) && !tg_worker_expand(worker, last))
            return false;
        tg_tree_branch *next =
            !tg_branch_fork(last)
                ? NULL
                : tg_branch_select(last, worker->evaluator->exploration,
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

/* Whether an earlier visit has asked about the path's end, and this one would learn nothing. */
static bool comes_second(const tg_path *way)
{
    tg_tree_branch *last = way->branches[way->length];
    if (!way->length || way->length == TG_DEEPEST || !atomic_exchange(&last->is_asked, true))
        return false;
    return !atomic_load(&last->visits) || tg_branch_fork(last);
}

/* Leaves the path parked if the answer has to wait. */
static void ask(tg_worker *worker, tg_path *way)
{
    tg_evaluator *evaluator = worker->evaluator;
    if (!evaluator->submit) {
        way->found = evaluator->evaluate(evaluator, worker->game);
    } else if (comes_second(way)) {
        way->is_idle = true;
        worker->parked++;
    } else if (!evaluator->submit(evaluator, worker->game, &way->found)) {
        worker->awaited++;
        worker->parked++;
    }
}

/* Where dead stones are to be agreed, stopped play is worth what playing on would show. */
static bool evaluate(tg_worker *worker, tg_path *way)
{
    tg_phase phase = tg_game_phase(worker->game);
    way->mover = tg_opponent(tg_game_to_move(worker->game));
    way->goes_on = phase == TG_PHASE_PLAY;
    if (phase == TG_PHASE_OVER) {
        way->found = evaluation_of(tg_game_result(worker->game));
    } else if (phase == TG_PHASE_STOPPED && tg_game_stones_stay(worker->game)) {
        tg_count *count;
        if (tg_game_count(&count, worker->game, NULL, 0, NULL))
            return false;
        way->found = evaluation_of(count->result);
        tg_count_free(count);
    } else {
        ask(worker, way);
    }
    return true;
}

static tg_worth worth_to(tg_colour colour, const tg_aim *aim, const tg_evaluation *found)
{
    tg_worth worth = {found->black_wins, found->black_lead,
                      tg_aim_utility(aim, TG_BLACK, found->black_wins, found->black_lead)};
    return colour == TG_BLACK ? worth : tg_worth_reversed(worth);
}

static void back_up_playout(tg_worker *worker, const tg_path *way)
{
    const tg_evaluation *found = &way->found;
    size_t size = (size_t)worker->engine->graph->size;
    if (found->first_player)
        memcpy(worker->first_player, found->first_player, size);
    else
        memset(worker->first_player, TG_EMPTY, size);
    tg_colour mover = way->mover;
    tg_worth worth = worth_to(mover, &worker->engine->aim, found);
    for (int32_t i = way->length; i > 0; i--) {
        tg_tree_branch *branch = way->branches[i];
        tg_branch_record(branch, worth);
        if (branch->point != TG_PASS)
            worker->first_player[branch->point] = (uint8_t)mover;
        tg_fork_record(tg_branch_fork(way->branches[i - 1]), worker->first_player, mover,
                       worth.utility);
        mover = tg_opponent(mover);
        worth = tg_worth_reversed(worth);
    }
    tg_branch_record(way->branches[0], worth);
}

/* A prediction brings priors, so its position gets a fork at once. */
static bool back_up_prediction(tg_engine *engine, const tg_path *way)
{
    const tg_evaluation *found = &way->found;
    tg_tree_branch *last = way->branches[way->length];
    tg_worth worth = worth_to(way->mover, &engine->aim, found);
    tg_impression first = {tg_opponent(way->mover), 1 - worth.wins, -worth.lead, found->situation,
                           found->shape};
    if (way->goes_on && can_grow(engine, last) &&
        !tg_tree_expand(&engine->tree, last, found->priors, engine->graph->size, &first))
        return false;
    bool has_fork = tg_branch_fork(last);
    if (!has_fork)
        tg_branch_record(last, worth);
    tg_scales_record(engine->scales, way->branches, way->length + has_fork);
    return true;
}

static void release(const tg_path *way)
{
    for (int32_t i = way->length; i > 0; i--)
        TG_ADD(way->branches[i]->pending, -1);
}

/* Enters what a path has found. */
static bool conclude(tg_worker *worker, const tg_path *way)
{
    note_ownership(worker, &way->found);
    if (tg_engine_uses_network(worker->engine))
        return back_up_prediction(worker->engine, way);
    back_up_playout(worker, way);
    return true;
}

bool tg_worker_catch_up(tg_worker *worker)
{
    bool has_memory = true;
    if (worker->awaited)
        worker->evaluator->flush(worker->evaluator);
    else if (worker->parked == TG_MOST_PARKED) /* all that is worth asking is with other threads */
        nanosleep(&(struct timespec){.tv_nsec = IDLE_NANOSECONDS}, NULL);
    for (const tg_path *way = worker->paths; way < worker->paths + worker->parked; way++) {
        has_memory &= way->is_idle || conclude(worker, way);
        release(way);
    }
    worker->parked = worker->awaited = 0;
    return has_memory;
}

static bool is_batch_due(const tg_worker *worker)
{
    const tg_engine *engine = worker->engine;
    int32_t made = TG_READ(engine->tree.root.visits) - engine->kept_visits;
    return worker->parked == TG_MOST_PARKED || worker->awaited == worker->evaluator->batch ||
           worker->awaited > made / (VISITS_A_PLACE * engine->options.threads);
}

/* Goes down the tree once. The path is then parked, or done with. */
static bool set_out(tg_worker *worker, tg_tree_branch *first, tg_path *way)
{
    int32_t parked = worker->parked;
    way->length = 0;
    way->branches[0] = &worker->engine->tree.root;
    way->is_idle = false;
    bool has_memory =
        (!first || take(worker, first, way)) && descend(worker, way) && evaluate(worker, way);
    for (int32_t i = way->length; i > 0; i--)
        tg_game_undo(worker->game);
    if (worker->parked > parked)
        return !is_batch_due(worker) || tg_worker_catch_up(worker);
    has_memory = has_memory && conclude(worker, way);
    release(way);
    return has_memory;
}

bool tg_worker_visit(tg_worker *worker, tg_tree_branch *first)
{
    for (;;) {
        tg_path *way = &worker->paths[worker->parked];
        if (TG_READ(worker->engine->lacks_memory) || !set_out(worker, first, way))
            return false;
        if (!way->is_idle)
            return true;
    }
}
