/* Laying out a fast board, and filling it from a position. */
#include "eval/fast_board.h"

#include <string.h>

#include "eval/fast_board_play.h"

static bool allocate_arrays(tg_fast_board *board)
{
    const tg_graph *graph = board->graph;
    tg_arena *arena = &board->arena;
    int32_t ends = board->stride ? 4 * graph->size : graph->first[graph->size];
    return (board->at = TG_ARENA_NEW(arena, tg_vertex_state, board->vertex_count)) &&
           (board->empties = TG_ARENA_NEW(arena, tg_vertex, graph->size)) &&
           (board->marks = TG_ARENA_NEW(arena, uint32_t, board->vertex_count + 1)) &&
           (board->vertex_of = TG_ARENA_NEW(arena, tg_vertex, graph->size)) &&
           (board->point_of = TG_ARENA_NEW(arena, tg_point, board->vertex_count)) &&
           (board->first = TG_ARENA_NEW(arena, uint32_t, board->vertex_count + 1)) &&
           (board->adjacent = TG_ARENA_NEW(arena, tg_vertex, ends)) &&
           (board->blank = TG_ARENA_NEW(arena, tg_vertex_state, board->vertex_count)) &&
           (!tg_graph_is_rectangle(graph) ||
            (board->ring = tg_arena_array(arena, board->vertex_count, sizeof *board->ring)));
}

static void number_vertices(tg_fast_board *board)
{
    for (tg_vertex vertex = 0; vertex < board->vertex_count; vertex++) {
        uint64_t wide = vertex;
        tg_pseudo_liberties line = 1 | wide << TG_SUM_SHIFT | wide * wide << TG_SQUARES_SHIFT;
        board->at[vertex] = (tg_vertex_state){.line = line, .head = vertex, .colour = TG_PADDING};
        board->point_of[vertex] = TG_PASS;
    }
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_cell cell = tg_graph_cell(board->graph, p);
        tg_vertex vertex = board->stride
                               ? (tg_vertex)(cell.row + 1) * board->stride + cell.column + 1
                               : (tg_vertex)p + 1;
        board->vertex_of[p] = board->empties[p] = vertex;
        board->point_of[vertex] = p;
        board->at[vertex].colour = TG_EMPTY;
        board->at[vertex].slot = board->empty_count++;
    }
}

static void link_vertices(tg_fast_board *board)
{
    uint32_t count = 0;
    for (tg_vertex vertex = 0; vertex < board->vertex_count; vertex++) {
        if (board->at[vertex].colour != TG_PADDING && board->stride) {
            TG_EACH_ADJACENT_STATE(near, board, vertex, true)
            board->adjacent[count++] = near->head;
        } else if (board->at[vertex].colour != TG_PADDING) {
            TG_EACH_NEIGHBOUR (q, board->graph, board->point_of[vertex])
                board->adjacent[count++] = board->vertex_of[q];
        }
        board->first[vertex + 1] = count;
        TG_EACH_ADJACENT (q, board, vertex)
            board->at[q].pseudo += board->at[vertex].line;
    }
}

static void link_rings(tg_fast_board *board)
{
    static const int8_t right[TG_RING] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int8_t down[TG_RING] = {-1, 0, 1, 0, -1, 1, 1, -1};
    for (tg_point p = 0; p < board->graph->size; p++)
        for (int i = 0; i < TG_RING; i++) {
            tg_point q = tg_graph_offset(board->graph, p, right[i], down[i]);
            bool is_padding =
                q == TG_NO_POINT || q == p; /* a torus one point wide leads back to p */
            board->ring[board->vertex_of[p]][i] = is_padding ? TG_NO_VERTEX : board->vertex_of[q];
            board->at[board->vertex_of[p]].around |= is_padding ? TG_PADDING << 2 * i : 0;
        }
    for (int side = 0; side < 4; side++)
        board->steps[2 * side] = down[side] * (int32_t)board->stride + right[side];
}

/* An eye is false if the opponent holds two diagonals, or one where it is on the edge. */
static void list_true_eyes(tg_fast_board *board)
{
    for (int diagonals = 0; diagonals < TG_COUNT_OF(board->eye_for); diagonals++) {
        int held[TG_PADDING + 1] = {0};
        for (int i = 0; i < 4; i++)
            held[diagonals >> 2 * i & TG_PADDING]++;
        int most = held[TG_PADDING] ? 0 : 1;
        board->eye_for[diagonals] =
            (held[TG_WHITE] <= most ? TG_BLACK : 0) | (held[TG_BLACK] <= most ? TG_WHITE : 0);
    }
}

tg_fast_board *tg_fast_board_new(const tg_graph *graph)
{
    tg_fast_board *board = TG_NEW(tg_fast_board, 1);
    if (!board)
        return NULL;
    board->graph = tg_graph_retain(graph);
    board->vertex_count = (uint32_t)graph->size + 1;
    if (graph->shape == TG_SHAPE_GRID) { /* one column of padding serves both sides */
        board->stride = (uint32_t)graph->extent.column + 1;
        board->vertex_count = ((uint32_t)graph->extent.row + 2) * board->stride + 1;
    }
    if (!allocate_arrays(board)) {
        tg_fast_board_free(board);
        return NULL;
    }
    number_vertices(board);
    link_vertices(board);
    if (board->ring) {
        link_rings(board);
        list_true_eyes(board);
    }
    memcpy(board->blank, board->at, board->vertex_count * sizeof *board->at);
    return board;
}

void tg_fast_board_free(tg_fast_board *board)
{
    if (!board)
        return;
    tg_graph_free(board->graph);
    tg_arena_release(&board->arena);
    tg_free(board);
}

void tg_fast_board_copy(tg_fast_board *to, const tg_fast_board *from)
{
    memcpy(to->at, from->at, from->vertex_count * sizeof *from->at);
    memcpy(to->empties, from->empties, from->empty_count * sizeof *from->empties);
    to->empty_count = from->empty_count;
    to->ko = from->ko;
}

TG_ALWAYS_INLINE void load(tg_fast_board *board, const tg_position *position, bool padded)
{
    tg_vertex_state *at = board->at;
    for (tg_point p = 0; p < board->graph->size; p++) {
        tg_vertex vertex = board->vertex_of[p];
        at[vertex].pseudo = 0;
        if (position->colour[p] == TG_EMPTY) {
            at[vertex].slot = board->empty_count;
            board->empties[board->empty_count++] = vertex;
        } else {
            tg_fast_toggle(board, vertex, position->colour[p], padded);
            at[vertex].head = board->vertex_of[position->head[p]];
            at[vertex].next = board->vertex_of[position->next[p]];
            at[vertex].size = (uint32_t)position->chains[p].size;
        }
    }
    for (uint32_t i = 0; i < board->empty_count; i++)
        TG_EACH_ADJACENT_STATE(near, board, board->empties[i], padded)
    at[near->head].pseudo += at[board->empties[i]].line;
}

void tg_fast_board_load(tg_fast_board *board, const tg_position *position)
{
    memcpy(board->at, board->blank, board->vertex_count * sizeof *board->at);
    board->empty_count = 0;
    board->ko = TG_NO_VERTEX;
    if (board->stride)
        load(board, position, true);
    else
        load(board, position, false);
}
