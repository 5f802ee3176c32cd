/* The status of each chain: by unconditional life, by ownership, where that is unclear by the
 * solver, and where doubt remains by letting the network play the fight out. */
#include <math.h>

#include "judge/fight.h"
#include "judge/judge.h"
#include "tactics/tactics.h"

enum {
    MIDWAY_NODES = 40000, /* for the solver, in all */
    SMALLEST_SEKI = 4     /* in stones, of a chain that is read for looking like one */
};

/* A game is midway if more empty points than this share of the board are in doubt, and
 * they are more than a seki could account for. */
enum {
    LARGEST_SEKI = 24
};
static const float OPEN_SHARE = 0.2F;

static bool is_midway(const tg_judging *j)
{
    int32_t open = 0;
    for (tg_point p = 0; p < j->graph->size; p++)
        open += !j->position->colour[p] && fabsf(j->ownership[p]) < TG_OPEN_POINT;
    return (float)open > OPEN_SHARE * (float)j->graph->size &&
           (open > LARGEST_SEKI || 2 * open > j->graph->size);
}

static bool note_ownership(tg_judging *j)
{
    float *by_both = TG_BY_POINT(j, float), *by_playouts = TG_BY_POINT(j, float);
    if (!by_both || !by_playouts)
        return false;
    tg_chain_ownership(j->position, j->ownership, by_both);
    tg_chain_ownership(j->position, j->playout_ownership, by_playouts);
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        tg_point head = j->position->head[j->survey->blocks[i].points[0]];
        j->evidence[i] = (tg_chain_evidence){by_both[head], by_playouts[head]};
    }
    return true;
}

static bool note_unconditional(tg_judging *j)
{
    tg_unconditional *space = tg_unconditional_new(j->graph);
    for (tg_colour colour = TG_BLACK; space && colour <= TG_WHITE; colour++) {
        const uint8_t *holds = tg_unconditional_find(space, j->position, colour,
                                                     j->game->rules.suicide != TG_SUICIDE_NONE);
        for (tg_point p = 0; p < j->graph->size; p++) {
            if (!j->position->colour[p] ||
                (holds[p] != TG_HOLD_STONE && holds[p] != TG_HOLD_TERRITORY))
                continue;
            tg_chain_evidence *e = &j->evidence[j->survey->block_of[p]];
            e->ownership = holds[p] == TG_HOLD_STONE ? 1 : -1;
            e->playout_ownership = e->ownership;
            e->is_unconditional = true;
        }
    }
    tg_unconditional_free(space);
    return space;
}

static void follow_ownership(tg_judging *j)
{
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        const tg_chain_evidence *e = &j->evidence[i];
        j->chains[i] = (tg_judged_chain){
            e->ownership,
            .grounds = e->is_unconditional ? TG_GROUNDS_UNCONDITIONAL : TG_GROUNDS_OWNERSHIP,
            .basis = e->is_unconditional ? TG_BASIS_PROOF : TG_BASIS_GUESS,
            .is_dead = e->ownership < TG_DEAD_BELOW, .moves = {TG_NO_POINT, TG_NO_POINT}};
    }
}

static bool count_with_dead(tg_judging *j)
{
    int32_t count = 0;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (j->chains[i].is_dead)
            j->queue[count++] = j->survey->blocks[i].points[0];
    tg_count_free(j->count);
    return !tg_game_count(&j->count, j->game, j->queue, count, NULL);
}

static bool is_counted_as_seki(const tg_judging *j, int32_t chain)
{
    return j->count->points[j->survey->blocks[chain].points[0]].seki;
}

bool tg_judging_gather_evidence(tg_judging *j)
{
    j->is_midway = is_midway(j);
    if (j->graph->size > TG_LARGEST_READ || (j->stop && tg_stop_is_raised(j->stop)))
        j->nodes_left = 0;
    else if (j->is_midway && j->nodes_left > MIDWAY_NODES)
        j->nodes_left = MIDWAY_NODES;
    j->evaluations_left = tg_judging_evaluations_for(j, j->nodes_left);
    if (!note_ownership(j) || !note_unconditional(j))
        return false;
    follow_ownership(j);
    if (!count_with_dead(j))
        return false;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        j->evidence[i].looks_like_seki =
            is_counted_as_seki(j, i) && j->survey->blocks[i].size >= SMALLEST_SEKI;
    return tg_judging_read_chains(j);
}

static bool conclude(tg_judging *j)
{
    follow_ownership(j);
    tg_judging_follow_readings(j);
    if (!tg_judging_make_consistent(j) || !count_with_dead(j) || !tg_judging_settle_fights(j))
        return false;
    tg_judging_keep_symmetry(j);
    if (!count_with_dead(j) || (tg_judging_reopen_bent_fours(j) && !count_with_dead(j)))
        return false;
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        tg_judged_chain *c = &j->chains[i];
        if (c->status != TG_FATE_UNSTABLE)
            c->status = c->is_dead                 ? TG_FATE_DEAD
                        : is_counted_as_seki(j, i) ? TG_FATE_SEKI
                                                   : TG_FATE_ALIVE;
    }
    return true;
}

/* The statuses are concluded again whenever the evidence changes: when a doubtful chain has had its
 * second reading, or a finding that may have swayed them fails its condition. Each happens to a
 * chain or a finding only once, so that ends. */
bool tg_judging_find_statuses(tg_judging *j)
{
    for (bool has_changed = true; has_changed;) {
        tg_judging_check_conditions_by_evidence(j);
        has_changed = false;
        if (!conclude(j) || !tg_judging_read_doubts(j, &has_changed))
            return false;
        has_changed = has_changed || tg_judging_check_conditions_by_status(j);
    }
    tg_judging_take_ownership_from_fights(j);
    return true;
}
