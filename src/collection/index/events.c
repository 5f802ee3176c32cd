/* A game's history as the events of an index. They come from the referee's own changes, so a search
 * sees the positions that a replay does, after illegal moves too. */
#include "collection/index/indexer.h"
#include "rules/game.h"

static unsigned site_of(const tg_graph *graph, tg_point point)
{
    return point < 0 ? TG_SITE_PASS
                     : tg_site_at(graph->cells[point].column, graph->cells[point].row);
}

static tg_event event_of(unsigned site, unsigned colour, unsigned flags)
{
    return (tg_event)(site | (colour == TG_WHITE ? TG_EVENT_WHITE : 0) | flags);
}

static tg_event *write_change(tg_event *out, const tg_graph *graph, tg_change change)
{
    unsigned site = site_of(graph, change.point);
    if (change.before)
        *out++ = event_of(site, change.before, 0);
    if (change.after)
        *out++ = event_of(site, change.after, TG_EVENT_ADDS);
    return out;
}

static tg_event *write_step(tg_event *out, const tg_game *game, const tg_history_step *step)
{
    const tg_graph *graph = game->position->graph;
    const tg_change *changes = step->change_count ? game->changes + step->first_change : NULL;
    bool is_move = step->kind == TG_STEP_MOVE;
    /* A play's first change is its stone, and it removes either the opponent's stones or its own.
     */
    bool keeps_stone =
        is_move && changes && (step->change_count == 1 || changes[1].before != step->colour);
    for (int32_t i = keeps_stone; i < step->change_count; i++)
        out = write_change(out, graph, changes[i]);
    if (keeps_stone) {
        out = write_change(out, graph, changes[0]);
        out[-1] |= TG_EVENT_ENDS;
    } else {
        *out++ = event_of(is_move ? site_of(graph, step->point) : TG_SITE_SETUP, step->colour,
                          TG_EVENT_ENDS);
    }
    return out;
}

/* Going backwards, a stone lasts if no later event at its site removes one. */
static void mark_lasting_stones(const tg_event *first, tg_event *end)
{
    uint64_t is_removed[TG_SITES / 64] = {0};
    while (end-- > first) {
        tg_cell cell = tg_event_cell(*end);
        if (!(*end & (TG_EVENT_ADDS | TG_EVENT_ENDS)))
            is_removed[cell.row] |= (uint64_t)1 << cell.column;
        else if (*end & TG_EVENT_ADDS && !(is_removed[cell.row] >> cell.column & 1))
            *end |= TG_EVENT_LASTS;
    }
}

void tg_write_events(tg_buffer *out, const tg_game *game)
{
    const tg_history_step *last = tg_history_top(game);
    size_t most = 2 * (size_t)(last->first_change + last->change_count) + (size_t)game->step_count;
    if (!tg_buffer_reserve(out, most * sizeof(tg_event)))
        return;
    tg_event *first = (tg_event *)(out->bytes + out->size), *end = first;
    /* The history begins with the empty board, which is no position of a game that sets up stones
     * before its first move. */
    const tg_history_step *step = game->steps;
    while (step < last && !step->change_count && step[1].kind != TG_STEP_MOVE)
        step++;
    for (; step <= last; step++)
        end = write_step(end, game, step);
    mark_lasting_stones(first, end);
    out->size += (size_t)(end - first) * sizeof(tg_event);
}
