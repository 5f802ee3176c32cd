/* Bent four in the corner: finding the shape, and what the rules make of it. */
#include "judge/judging.h"

/* Whether a chain is three stones along the edge from a corner of a grid, with two liberties: its
 * owner can make a bent four of it at any time. */
static bool is_bent_four_shape(const tg_judging *j, const tg_block *block)
{
    if (j->graph->shape != TG_SHAPE_GRID || block->size != 3 || block->liberty_count != 2)
        return false;
    int32_t lines = 0;
    for (int i = 0; i < 3; i++)
        lines += tg_graph_degree(j->graph, block->points[i]);
    return lines == 2 + 3 + 3;
}

static bool has_liberty(const tg_block *block, tg_point point)
{
    for (int32_t i = 0; i < block->liberty_count; i++)
        if (block->liberties[i] == point)
            return true;
    return false;
}

/* That chain touches this one, and shares a liberty with it. */
int32_t tg_judging_bent_four_in(const tg_judging *j, int32_t chain)
{
    const tg_block *block = &j->survey->blocks[chain];
    for (int32_t i = 0; i < block->size && block->size > 3; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, block->points[i]) {
            const tg_block *other = &j->survey->blocks[j->survey->block_of[q]];
            if (other->colour == tg_opponent(block->colour) && is_bent_four_shape(j, other) &&
                (has_liberty(block, other->liberties[0]) ||
                 has_liberty(block, other->liberties[1])))
                return j->survey->block_of[q];
        }
    return -1;
}

/* Rules that count territory judge a bent four on its own, and it is dead. Under the others it is
 * played out. It dies there too, once its captor has removed every ko threat; but a seki holds
 * threats that cannot be removed, and then the ko has to be fought. */
bool tg_judging_reopen_bent_fours(tg_judging *j)
{
    const tg_rules *rules = &j->game->rules;
    bool has_seki = false, is_reopened = false;
    for (tg_point p = 0; p < j->graph->size; p++)
        has_seki |= j->count->points[p].seki;
    if (!has_seki || (rules->counting == TG_COUNTING_TERRITORY && !rules->pass_stones))
        return false;
    for (tg_judged_chain *c = j->chains; c < j->chains + j->survey->block_count; c++)
        if (c->grounds == TG_GROUNDS_BENT_FOUR) {
            c->status = TG_FATE_UNSTABLE;
            c->basis = TG_BASIS_ESTIMATE;
            c->is_dead = false;
            is_reopened = true;
        }
    return is_reopened;
}
