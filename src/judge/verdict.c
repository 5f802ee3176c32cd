/* The steps of a verdict in order, and their results as groups on the caller's board. */
#include <tengen/tactics.h>

#include "base/union_find.h"
#include "judge/judge.h"
#include "judge/judging.h"

/* The verdict's arrays, which share its block of memory. */
typedef struct report {
    tg_verdict *verdict;
    tg_judged_group *groups;
    float *ownership;
    tg_point *dead, *stones, *unsealed, *defences, *assumed;
    int32_t *group_of;

    /* Scratch: for each of the copy's points the caller's, and the blocks' groups as disjoint sets.
     */
    tg_point *back;
    int32_t *joined;
} report;

static size_t most_assumed(const tg_judging *j)
{
    size_t count = 0;
    for (const tg_chain_evidence *e = j->evidence; e < j->evidence + j->survey->block_count; e++)
        count += (size_t)(e->owner_first.assumed_count + e->opponent_first.assumed_count);
    return count;
}

static bool begin_report(report *r, tg_judging *j)
{
    size_t size = (size_t)j->graph->size, blocks = (size_t)j->survey->block_count;
    r->verdict = tg_allocate(sizeof *r->verdict + blocks * sizeof *r->groups +
                                 size * (sizeof(float) + 5 * sizeof(tg_point)) +
                                 most_assumed(j) * sizeof(tg_point),
                             1);
    r->back = TG_BY_POINT(j, tg_point);
    r->joined = TG_BY_POINT(j, int32_t);
    if (!r->verdict || !r->back || !r->joined)
        return false;
    r->groups = (tg_judged_group *)(r->verdict + 1);
    r->ownership = (float *)(r->groups + blocks);
    r->dead = (tg_point *)(r->ownership + size);
    r->stones = r->dead + size;
    r->unsealed = r->stones + size;
    r->defences = r->unsealed + size;
    r->group_of = r->defences + size;
    r->assumed = r->group_of + size;
    *r->verdict = (tg_verdict){.dead = r->dead,
                               .ownership = r->ownership,
                               .groups = r->groups,
                               .group_of = r->group_of,
                               .unsealed = r->unsealed,
                               .defences = r->defences};
    for (tg_point p = 0; p < j->graph->size; p++)
        r->back[j->canonical[p]] = p;
    return true;
}

static void join(const report *r, const tg_judging *j, tg_point a, tg_point b)
{
    tg_sets_join(r->joined, j->survey->block_of[a], j->survey->block_of[b]);
}

static bool are_alike(const tg_judging *j, tg_point a, tg_point b)
{
    const tg_judged_chain *one = tg_judged_chain_at(j, a), *other = tg_judged_chain_at(j, b);
    return j->position->colour[a] && j->position->colour[a] == j->position->colour[b] &&
           one->status == other->status && one->is_dead == other->is_dead &&
           one->is_doubtful == other->is_doubtful;
}

/* A region of territory joins the surely living chains round it, and a liberty any that are alike.
 */
static void join_chains(const report *r, const tg_judging *j)
{
    tg_sets_init(r->joined, j->survey->block_count);
    for (tg_point p = 0; p < j->graph->size; p++) {
        if (j->position->colour[p])
            continue;
        TG_EACH_NEIGHBOUR (a, j->graph, p) {
            if (j->position->colour[a] && tg_judged_chain_at(j, a)->status == TG_FATE_ALIVE &&
                !tg_judged_chain_at(j, a)->is_doubtful &&
                j->position->colour[a] == j->count->points[p].territory)
                join(r, j, p, a);
            TG_EACH_NEIGHBOUR (b, j->graph, p)
                if (b < a && are_alike(j, a, b))
                    join(r, j, a, b);
        }
    }
}

static bool count_eyes(tg_judged_group *group, const tg_judging *j, tg_point stone)
{
    tg_group *shape;
    if (tg_group_at(&shape, j->position, stone, NULL))
        return false;
    for (int32_t i = 0; i < shape->eye_count; i++)
        group->eyes += shape->eyes[i].most;
    group->eyes = TG_MIN(group->eyes, 2);
    tg_group_free(shape);
    return true;
}

/* A group's reason is that of its largest chain. */
static bool describe(const report *r, const tg_judging *j, tg_judged_group *group, int32_t largest)
{
    const tg_judged_chain *c = &j->chains[largest];
    group->status = c->status;
    group->grounds = c->grounds;
    group->is_dead = c->is_dead;
    group->is_doubtful = c->is_doubtful;
    for (int i = 0; i < TG_REASON_MOVES; i++)
        group->moves[i] = c->moves[i] >= 0 ? r->back[c->moves[i]] : TG_NO_POINT;
    bool is_unconditional = c->grounds == TG_GROUNDS_UNCONDITIONAL && !c->is_dead;
    group->eyes = is_unconditional ? 2 : j->graph->size > TG_LARGEST_READ ? -1 : 0;
    return group->eyes || count_eyes(group, j, j->survey->blocks[largest].points[0]);
}

/* Numbers the groups, and finds the size of each and what lies next to it. Its basis is the least
 * sure of its chains'. `index_of` is by root block, and counts from 1. */
static void gather_groups(const report *r, const tg_judging *j, int32_t *index_of, int32_t *largest)
{
    const tg_block *blocks = j->survey->blocks;
    for (tg_point p = 0; p < j->graph->size; p++) {
        int32_t block = j->survey->block_of[j->canonical[p]],
                *index = &index_of[tg_sets_find(r->joined, block)];
        r->group_of[p] = -1;
        if (!blocks[block].colour)
            continue;
        if (!*index) {
            largest[r->verdict->group_count] = block;
            r->groups[r->verdict->group_count] =
                (tg_judged_group){blocks[block].colour, .basis = TG_BASIS_PROOF};
            *index = ++r->verdict->group_count;
        }
        int32_t i = r->group_of[p] = *index - 1;
        tg_judged_group *group = &r->groups[i];
        group->stone_count++;
        group->basis = TG_MIN(group->basis, TG_MAX(j->chains[block].basis, TG_BASIS_ESTIMATE));
        int32_t excess = blocks[block].size - blocks[largest[i]].size;
        if (excess > 0 || (excess == 0 && block < largest[i]))
            largest[i] = block;
        TG_EACH_NEIGHBOUR (q, j->graph, j->canonical[p])
            group->holds_dead |= !j->chains[block].is_dead && tg_judged_chain_at(j, q)->is_dead;
    }
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (!blocks[i].colour && index_of[tg_sets_find(r->joined, i)])
            r->groups[index_of[tg_sets_find(r->joined, i)] - 1].territory += blocks[i].size;
}

static bool report_groups(const report *r, tg_judging *j)
{
    tg_verdict *v = r->verdict;
    int32_t *index_of = TG_BY_POINT(j, int32_t), *largest = TG_BY_POINT(j, int32_t);
    if (!index_of || !largest)
        return false;
    int32_t *next = index_of, stones = 0;
    gather_groups(r, j, index_of, largest);
    for (int32_t i = 0; i < v->group_count; i++) {
        tg_judged_group *group = &r->groups[i];
        next[i] = stones;
        group->stones = r->stones + stones;
        stones += group->stone_count;
        if (!describe(r, j, group, largest[i]))
            return false;
        group->is_proved = group->basis == TG_BASIS_PROOF;
        v->is_estimate |= !group->is_proved;
        if (group->status == TG_FATE_UNSTABLE && !v->stage)
            v->stage = TG_STAGE_UNFINISHED;
    }
    for (tg_point p = 0; p < j->graph->size; p++)
        if (r->group_of[p] >= 0)
            r->stones[next[r->group_of[p]]++] = p;
    return true;
}

static void mark_assumed(const tg_judging *j, const tg_chain_finding *finding, bool *is_named)
{
    for (int32_t i = 0; i < finding->assumed_count; i++)
        is_named[j->survey->block_of[finding->assumed[i]]] = true;
}

/* Lists the lowest stone of each chain that the findings about a conditional group name. */
static bool report_conditions(const report *r, tg_judging *j)
{
    bool *is_named = TG_BY_POINT(j, bool);
    tg_point *next = r->assumed;
    for (int32_t i = 0; is_named && i < r->verdict->group_count; i++) {
        tg_judged_group *group = &r->groups[i];
        if (group->basis != TG_BASIS_CONDITIONAL)
            continue;
        for (int32_t k = 0; k < group->stone_count; k++) {
            int32_t chain = j->survey->block_of[j->canonical[group->stones[k]]];
            mark_assumed(j, &j->evidence[chain].owner_first, is_named);
            mark_assumed(j, &j->evidence[chain].opponent_first, is_named);
        }
        group->assumed = next;
        for (tg_point p = 0; p < j->graph->size; p++) {
            int32_t chain = j->survey->block_of[j->canonical[p]];
            if (is_named[chain])
                next[group->assumed_count++] = p;
            is_named[chain] = false;
        }
        next += group->assumed_count;
    }
    return is_named;
}

static void report_points(const report *r, const tg_judging *j)
{
    tg_verdict *v = r->verdict;
    for (tg_point p = 0; p < j->graph->size; p++) {
        tg_point own = j->canonical[p];
        r->ownership[p] = j->ownership[own];
        if (tg_judged_chain_at(j, own)->is_dead)
            r->dead[v->dead_count++] = p;
        if (j->needs[own] == TG_NEED_SEALING)
            r->unsealed[v->unsealed_count++] = p;
        if (j->needs[own] == TG_NEED_DEFENCE)
            r->defences[v->defence_count++] = p;
    }
    if (j->is_midway || v->unsealed_count)
        v->stage = j->is_midway ? TG_STAGE_MIDWAY : TG_STAGE_UNFINISHED;
}

/* The count has the prisoners, the komi and all else that the rules add. Ownership corrects it by
 * as much as each point is not yet what the count takes it for. */
static bool report_lead(tg_verdict *v, const tg_game *game)
{
    tg_count *count;
    if (tg_game_count(&count, game, v->dead, v->dead_count, NULL))
        return false;
    v->lead = (float)(count->black.total - count->white.total) / TG_SCORE_UNIT;
    for (tg_point p = 0; p < game->position->graph->size; p++) {
        const tg_counted_point *counted = &count->points[p];
        tg_colour owner = counted->territory || counted->dead
                              ? counted->territory
                              : (tg_colour)game->position->colour[p];
        if (!counted->withheld && !counted->seki)
            v->lead += v->ownership[p] - (owner ? tg_sign(owner) : 0);
    }
    tg_count_free(count);
    return true;
}

bool tg_judging_begin(tg_judging *j, const tg_game *game)
{
    j->graph = game->position->graph;
    return tg_judging_copy_position(j, game) && (j->ownership = TG_BY_POINT(j, float)) &&
           (j->playout_ownership = TG_BY_POINT(j, float)) && (j->needs = TG_BY_POINT(j, uint8_t)) &&
           (j->queue = TG_BY_POINT(j, tg_point)) &&
           (j->evidence = TG_ARENA_NEW(&j->arena, tg_chain_evidence, j->survey->block_count)) &&
           (j->chains = TG_ARENA_NEW(&j->arena, tg_judged_chain, j->survey->block_count));
}

tg_verdict *tg_judging_report(tg_judging *j, const tg_game *game)
{
    report r = {0};
    bool is_done = begin_report(&r, j);
    if (is_done) {
        join_chains(&r, j);
        report_points(&r, j);
        is_done = report_groups(&r, j) && report_conditions(&r, j) &&
                  report_lead(r.verdict, game) && tg_verdict_weigh_doubts(r.verdict, game);
    }
    tg_free(is_done ? NULL : r.verdict);
    return is_done ? r.verdict : NULL;
}

void tg_judging_release(tg_judging *j)
{
    tg_count_free(j->count);
    tg_survey_free(j->survey);
    tg_game_free(j->game);
    tg_arena_release(&j->arena);
}

tg_verdict *tg_verdict_new(const tg_game *game, const tg_network *network, int64_t nodes,
                           const tg_stop *stop)
{
    tg_judging j = {.network = network, .nodes_left = nodes, .stop = stop};
    bool is_judged = tg_judging_begin(&j, game) && tg_judging_find_ownership(&j) &&
                     tg_judging_gather_evidence(&j) && tg_judging_find_statuses(&j) &&
                     tg_judging_find_open_borders(&j);
    tg_verdict *verdict = is_judged ? tg_judging_report(&j, game) : NULL;
    tg_judging_release(&j);
    return verdict;
}

void tg_verdict_free(tg_verdict *verdict)
{
    tg_free(verdict);
}
