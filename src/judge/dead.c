/* From the ownership of points to that of chains, and the dead stones by that alone. */
#include "judge/dead.h"

#include "board/position.h"

void tg_chain_ownership(const tg_position *position, const float *ownership, float *hold)
{
    for (tg_point p = 0; p < position->graph->size; p++) {
        if (position->colour[p] == TG_EMPTY)
            continue;
        tg_point head = position->head[p];
        float own = position->colour[p] == TG_BLACK ? ownership[p] : -ownership[p];
        hold[head] += own / (float)position->chains[head].size;
    }
}

/* Of two opposing chains that touch, the capture of one saves the other. The firmer is spared. All
 * pairs are decided at once, since no reading tells which fight comes first. */
static void spare_captors(const tg_position *position, const float *hold, bool *is_spared)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, position->graph, p) {
            if (position->colour[p] != TG_BLACK || position->colour[q] != TG_WHITE)
                continue;
            tg_point black = position->head[p], white = position->head[q];
            if (hold[black] < TG_DEAD_BELOW && hold[white] < TG_DEAD_BELOW)
                is_spared[hold[black] > hold[white] ? black : white] = true;
        }
}

int32_t tg_list_dead(const tg_position *position, const float *ownership, tg_point *out)
{
    int32_t size = position->graph->size, count = 0;
    float *hold = tg_allocate((size_t)size, sizeof(float) + sizeof(bool));
    if (!hold)
        return -1;
    bool *is_spared = (bool *)(hold + size);
    tg_chain_ownership(position, ownership, hold);
    spare_captors(position, hold, is_spared);
    for (tg_point p = 0; p < size; p++)
        if (position->colour[p] != TG_EMPTY && hold[position->head[p]] < TG_DEAD_BELOW &&
            !is_spared[position->head[p]])
            out[count++] = p;
    tg_free(hold);
    return count;
}
