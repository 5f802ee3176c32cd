/* Describing a cycle: its length, its passes and its ko chains. */
#include "base/error.h"
#include "rules/game.h"

typedef struct cycle {
    tg_cycle view; /* first, so that the public pointer casts to this */
    tg_arena arena;
} cycle;

/* The step of a move. Numbers never fall along the history, and rise at each move. */
static int32_t step_of_move(const tg_game *game, int32_t move)
{
    int32_t low = 0, high = game->step_count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (game->steps[middle].number < move)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Adds the chains that one play removed. The log holds them one after another, and removed stones
 * that touch were one chain, so a chain goes on as far as any of its stones' neighbours. */
static void add_chains(tg_cycle *view, tg_ko_chain *chains, tg_point **points, int32_t *index_of,
                       const tg_game *game, const tg_history_step *step)
{
    const tg_change *removed = game->changes + step->first_change;
    for (int32_t i = 1; i < step->change_count; i++)
        index_of[removed[i].point] = i;
    int32_t chain_end = 0;
    for (int32_t i = 1; i < step->change_count; i++) {
        if (i > chain_end)
            chains[view->chain_count++] =
                (tg_ko_chain){removed[i].before, step->number, 0, *points};
        chains[view->chain_count - 1].size++;
        *(*points)++ = removed[i].point;
        TG_EACH_NEIGHBOUR (q, game->position->graph, removed[i].point)
            chain_end = TG_MAX(chain_end, index_of[q]);
    }
    for (int32_t i = 1; i < step->change_count; i++)
        index_of[removed[i].point] = 0;
}

static bool describe(cycle *made, const tg_game *game, const tg_history_step *last)
{
    const tg_history_step *first = &game->steps[last->same_position] + 1;
    int32_t most = last->first_change + last->change_count - first->first_change;
    tg_ko_chain *chains = TG_ARENA_NEW(&made->arena, tg_ko_chain, most);
    tg_point *points = TG_ARENA_NEW(&made->arena, tg_point, most);
    int32_t *index_of = TG_ARENA_NEW(&made->arena, int32_t, game->position->graph->size);
    if (!chains || !points || !index_of)
        return false;
    made->view = (tg_cycle){last->number, last->number - first[-1].number,
                            last->last_pass > last->same_position, 0, chains};
    for (const tg_history_step *step = first; step <= last; step++)
        add_chains(&made->view, chains, &points, index_of, game, step);
    return true;
}

tg_status tg_game_cycle(tg_cycle **out, const tg_game *game, int32_t move, tg_error *err)
{
    *out = NULL;
    const tg_history_step *last = &game->steps[step_of_move(game, move)];
    if (last->number != move || !tg_step_is_play(last) || last->same_position == TG_NO_STEP)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "move %d brings back no earlier position", move);
    cycle *made = TG_NEW(cycle, 1);
    *out = (tg_cycle *)made;
    tg_status status = made && describe(made, game, last) ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_cycle_free);
}

void tg_cycle_free(tg_cycle *view)
{
    if (view)
        tg_arena_release(&((cycle *)view)->arena);
    tg_free(view);
}
