#include "life/search/proof_store.h"

void tg_proof_store_clear(tg_proof_store *store)
{
    tg_free(store->steps);
    tg_arena_release(&store->arena);
    *store = (tg_proof_store){.limit = store->limit, .lacks_memory = store->lacks_memory};
}

uint32_t tg_proof_store_add(tg_proof_store *store, tg_proof_step_kind kind, const tg_state *state,
                            tg_sites zone, bool is_by_ko, const tg_proof_edge *edges,
                            int edge_count)
{
    int32_t number = store->count + 1;
    store->is_full |= number == 1 << TG_STEP_BITS ||
                      store->arena.total + 3 * sizeof(void *) * store->capacity > store->limit;
    if (store->is_full)
        return TG_NO_STEP_NEEDED;
    tg_proof_step *step = tg_arena_take(&store->arena, sizeof *step + edge_count * sizeof *edges);
    if (!step || !TG_RESERVE(store->steps, store->capacity, number + 1)) {
        store->is_full = store->lacks_memory = true;
        return TG_NO_STEP_NEEDED;
    }
    *step = (tg_proof_step){zone,           {state->stones[0], state->stones[1]},
                            kind,           state->mover,
                            state->ko,      edge_count,
                            state->threats, is_by_ko};
    for (int i = 0; i < edge_count; i++)
        step->edges[i] = edges[i];
    store->steps[store->count = number] = step;
    return (uint32_t)number;
}
