/* Laying out a lean board, and filling it from a position. */
#include "eval/lean.h"

#include <string.h>

#include "eval/lean_play.h"

static bool allocate_arrays(tg_lean *board)
{
    const tg_graph *graph = board->graph;
    tg_arena *arena = &board->arena;
    int32_t ends = board->stride ? 4 * graph->size : graph->first[graph->size];
    return (board->at = TG_ARENA_NEW(arena, tg_plot, board->site_count)) &&
           (board->empties = TG_ARENA_NEW(arena, tg_site, graph->size)) &&
           (board->marks = TG_ARENA_NEW(arena, uint32_t, board->site_count + 1)) &&
           (board->site_of = TG_ARENA_NEW(arena, tg_site, graph->size)) &&
           (board->point_of = TG_ARENA_NEW(arena, tg_point, board->site_count)) &&
           (board->first = TG_ARENA_NEW(arena, uint32_t, board->site_count + 1)) &&
           (board->adjacent = TG_ARENA_NEW(arena, tg_site, ends)) &&
           (board->blank = TG_ARENA_NEW(arena, tg_plot, board->site_count)) &&
           (!tg_graph_is_sheet(graph) ||
            (board->ring = tg_arena_array(arena, board->site_count, sizeof *board->ring)));
}

static void number_sites(tg_lean *board)
{
    for (tg_site site = 0; site < board->site_count; site++) {
        uint64_t wide = site;
        tg_open_lines line = 1 | wide << TG_SUM_SHIFT | wide * wide << TG_SQUARES_SHIFT;
        board->at[site] = (tg_plot){.line = line, .head = site, .colour = TG_RIM};
        board->point_of[site] = TG_PASS;
    }
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_cell cell = tg_graph_cell(board->graph, p);
        tg_site site = board->stride ? (tg_site)(cell.row + 1) * board->stride + cell.column + 1
                                     : (tg_site)p + 1;
        board->site_of[p] = board->empties[p] = site;
        board->point_of[site] = p;
        board->at[site].colour = TG_EMPTY;
        board->at[site].slot = board->empty_count++;
    }
}

static void link_sites(tg_lean *board)
{
    uint32_t count = 0;
    for (tg_site site = 0; site < board->site_count; site++) {
        if (board->at[site].colour != TG_RIM && board->stride) {
            TG_EACH_NEAR (near, board, site, true)
                board->adjacent[count++] = near->head;
        } else if (board->at[site].colour != TG_RIM) {
            TG_EACH_NEIGHBOUR (q, board->graph, board->point_of[site])
                board->adjacent[count++] = board->site_of[q];
        }
        board->first[site + 1] = count;
        TG_EACH_ADJACENT (q, board, site)
            board->at[q].open += board->at[site].line;
    }
}

static void link_rings(tg_lean *board)
{
    static const int8_t right[TG_RING] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int8_t down[TG_RING] = {-1, 0, 1, 0, -1, 1, 1, -1};
    for (tg_point p = 0; p < board->graph->size; p++)
        for (int i = 0; i < TG_RING; i++) {
            tg_point q = tg_graph_offset(board->graph, p, right[i], down[i]);
            bool is_rim = q == TG_NO_POINT || q == p; /* a torus one point wide leads back to p */
            board->ring[board->site_of[p]][i] = is_rim ? TG_NO_SITE : board->site_of[q];
            board->at[board->site_of[p]].around |= is_rim ? TG_RIM << 2 * i : 0;
        }
    for (int side = 0; side < 4; side++)
        board->steps[2 * side] = down[side] * (int32_t)board->stride + right[side];
}

/* An eye is false if the opponent holds two diagonals, or one where it is on the edge. */
static void list_true_eyes(tg_lean *board)
{
    for (int diagonals = 0; diagonals < TG_COUNT_OF(board->eye_for); diagonals++) {
        int held[TG_RIM + 1] = {0};
        for (int i = 0; i < 4; i++)
            held[diagonals >> 2 * i & TG_RIM]++;
        int most = held[TG_RIM] ? 0 : 1;
        board->eye_for[diagonals] =
            (held[TG_WHITE] <= most ? TG_BLACK : 0) | (held[TG_BLACK] <= most ? TG_WHITE : 0);
    }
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
    if (!allocate_arrays(board)) {
        tg_lean_free(board);
        return NULL;
    }
    number_sites(board);
    link_sites(board);
    if (board->ring) {
        link_rings(board);
        list_true_eyes(board);
    }
    memcpy(board->blank, board->at, board->site_count * sizeof *board->at);
    return board;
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
    memcpy(to->at, from->at, from->site_count * sizeof *from->at);
    memcpy(to->empties, from->empties, from->empty_count * sizeof *from->empties);
    to->empty_count = from->empty_count;
    to->ko = from->ko;
}

TG_KERNEL void load(tg_lean *board, const tg_position *position, bool padded)
{
    tg_plot *at = board->at;
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_site site = board->site_of[p];
        at[site].open = 0;
        if (position->colour[p] == TG_EMPTY) {
            at[site].slot = board->empty_count;
            board->empties[board->empty_count++] = site;
        } else {
            tg_lean_toggle(board, site, position->colour[p], padded);
            at[site].head = board->site_of[position->head[p]];
            at[site].next = board->site_of[position->next[p]];
            at[site].size = (uint32_t)position->chains[p].size;
        }
    }
    for (uint32_t i = 0; i < board->empty_count; i++)
        TG_EACH_NEAR (near, board, board->empties[i], padded)
            at[near->head].open += at[board->empties[i]].line;
}

void tg_lean_load(tg_lean *board, const tg_position *position)
{
    memcpy(board->at, board->blank, board->site_count * sizeof *board->at);
    board->empty_count = 0;
    board->ko = TG_NO_SITE;
    if (board->stride)
        load(board, position, true);
    else
        load(board, position, false);
}
