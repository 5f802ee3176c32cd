/* Laying out a lean board, and filling it from a position. */
#include "eval/lean.h"

#include <string.h>

enum {
    WORD_ARRAYS = 5 /* size, head, next, empties and slot */
};

static size_t state_size(const tg_lean *board)
{
    return board->site_count * (sizeof *board->open + WORD_ARRAYS * sizeof(uint32_t) + 1);
}

static bool allocate_arrays(tg_lean *board)
{
    const tg_graph *graph = board->graph;
    size_t n = board->site_count;
    board->site_of = TG_ARENA_NEW(&board->arena, tg_site, graph->size);
    board->point_of = TG_ARENA_NEW(&board->arena, tg_point, n);
    board->first = TG_ARENA_NEW(&board->arena, uint32_t, n + 1);
    board->adjacent = TG_ARENA_NEW(&board->arena, tg_site,
                                   board->stride ? 4 * graph->size : graph->first[graph->size]);
    board->open = tg_arena_array(&board->arena, state_size(board), 1);
    if (!board->site_of || !board->point_of || !board->first || !board->adjacent || !board->open)
        return false;
    board->size = (uint32_t *)(board->open + n);
    board->head = board->size + n;
    board->next = board->head + n;
    board->empties = board->next + n;
    board->slot = board->empties + n;
    board->colour = (uint8_t *)(board->slot + n);
    return true;
}

static void add_empty(tg_lean *board, tg_site site)
{
    board->slot[site] = board->empty_count;
    board->empties[board->empty_count++] = site;
}

static void number_sites(tg_lean *board)
{
    memset(board->colour, TG_RIM, board->site_count);
    for (tg_site site = 0; site < board->site_count; site++)
        board->point_of[site] = TG_PASS;
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_cell cell = tg_graph_cell(board->graph, p);
        tg_site site = board->stride ? (tg_site)(cell.row + 1) * board->stride + cell.column + 1
                                     : (tg_site)p + 1;
        board->site_of[p] = site;
        board->point_of[site] = p;
        board->colour[site] = TG_EMPTY;
        add_empty(board, site);
    }
}

static void link_sites(tg_lean *board)
{
    uint32_t count = 0;
    for (tg_site site = 0; site < board->site_count; site++) {
        if (board->colour[site] != TG_RIM && board->stride) {
            const tg_site around[] = {site - board->stride, site - 1, site + 1,
                                      site + board->stride};
            memcpy(board->adjacent + count, around, sizeof around);
            count += 4;
        } else if (board->colour[site] != TG_RIM) {
            TG_EACH_NEIGHBOUR (q, board->graph, board->point_of[site])
                board->adjacent[count++] = board->site_of[q];
        }
        board->first[site + 1] = count;
    }
}

static bool link_rings(tg_lean *board)
{
    static const int8_t right[TG_RING] = {0, 1, 1, 1, 0, -1, -1, -1};
    static const int8_t down[TG_RING] = {-1, -1, 0, 1, 1, 1, 0, -1};
    board->ring = tg_arena_array(&board->arena, board->site_count, sizeof *board->ring);
    for (tg_point p = 0; board->ring && p < board->graph->size; p++)
        for (int i = 0; i < TG_RING; i++) {
            tg_point q = tg_graph_offset(board->graph, p, right[i], down[i]);
            board->ring[board->site_of[p]][i] = q == TG_NO_POINT ? TG_NO_SITE : board->site_of[q];
        }
    return board->ring;
}

tg_lean *tg_lean_new(const tg_graph *graph)
{
    tg_lean *board = TG_NEW(tg_lean, 1);
    if (!board)
        return NULL;
    board->graph = tg_graph_retain(graph);
    board->site_count = (uint32_t)graph->size + 1;
    if (graph->shape == TG_SHAPE_GRID) { /* one column of rim serves both sides */
        board->stride = (uint32_t)graph->extent.column + 1;
        board->site_count = ((uint32_t)graph->extent.row + 2) * board->stride + 1;
    }
    if (allocate_arrays(board)) {
        number_sites(board);
        link_sites(board);
        if (!tg_graph_is_sheet(graph) || link_rings(board))
            return board;
    }
    tg_lean_free(board);
    return NULL;
}

void tg_lean_free(tg_lean *board)
{
    if (!board)
        return;
    tg_graph_free(board->graph);
    tg_arena_release(&board->arena);
    tg_free(board);
}

void tg_lean_copy(tg_lean *to, const tg_lean *from)
{
    memcpy(to->open, from->open, state_size(from));
    to->empty_count = from->empty_count;
    to->ko = from->ko;
}

void tg_lean_load(tg_lean *board, const tg_position *position)
{
    const tg_site *site_of = board->site_of;
    board->empty_count = 0;
    board->ko = TG_NO_SITE;
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_site site = site_of[p];
        board->colour[site] = position->colour[p];
        if (position->colour[p] == TG_EMPTY) {
            board->head[site] = TG_NO_SITE;
            add_empty(board, site);
        } else {
            board->head[site] = site_of[position->head[p]];
            board->next[site] = site_of[position->next[p]];
            board->size[site] = (uint32_t)position->chains[p].size;
            board->open[site] = (tg_open_lines){0};
        }
    }
    for (uint32_t i = 0; i < board->empty_count; i++)
        TG_EACH_ADJACENT (q, board, board->empties[i])
            tg_open_add(&board->open[board->head[q]], tg_line_to(board->empties[i]));
}
