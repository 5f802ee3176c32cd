/* From the ownership of points to that of chains, and the dead stones by that alone. */
#include "judge/judge.h"

#include "board/position.h"

void tg_chain_ownership(const tg_position *position, const float *ownership, float *by_head)
{
    for (tg_point p = 0; p < position->graph->size; p++) {
        if (position->colour[p] == TG_EMPTY)
            continue;
        tg_point head = position->head[p];
        float own = position->colour[p] == TG_BLACK ? ownership[p] : -ownership[p];
        by_head[head] += own / (float)position->chains[head].size;
    }
}

/* Of two opposing chains that touch, the capture of one saves the other. The firmer is spared. All
 * pairs are decided at once, since no reading tells which fight comes first. */
static void spare_captors(const tg_position *position, const float *by_head, bool *is_spared)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, position->graph, p) {
            if (position->colour[p] != TG_BLACK || position->colour[q] != TG_WHITE)
                continue;
            tg_point black = position->head[p], white = position->head[q];
            if (by_head[black] < TG_DEAD_BELOW && by_head[white] < TG_DEAD_BELOW)
                is_spared[by_head[black] > by_head[white] ? black : white] = true;
        }
}

int32_t tg_list_dead(const tg_position *position, const float *ownership, tg_point *out)
{
    int32_t size = position->graph->size, count = 0;
    float *by_head = tg_allocate((size_t)size, sizeof(float) + sizeof(bool));
    if (!by_head)
        return -1;
    bool *is_spared = (bool *)(by_head + size);
    tg_chain_ownership(position, ownership, by_head);
    spare_captors(position, by_head, is_spared);
    for (tg_point p = 0; p < size; p++)
        if (position->colour[p] != TG_EMPTY && by_head[position->head[p]] < TG_DEAD_BELOW &&
            !is_spared[position->head[p]])
            out[count++] = p;
    tg_free(by_head);
    return count;
}
