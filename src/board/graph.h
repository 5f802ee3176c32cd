/* The inside of a graph. A generator lists points and lines; tg_graph_link() derives the rest. */
#ifndef TG_BOARD_GRAPH_H
#define TG_BOARD_GRAPH_H

#include <stdatomic.h>

#include <tengen/graph.h>

#include "base/memory.h"
#include "board/name_table.h"

struct tg_graph {
    int32_t size;
    /* The neighbours of p are adjacent[first[p]] up to, not including, adjacent[first[p + 1]]. */
    int32_t *first;
    tg_point *adjacent;
    int32_t max_degree;
    /* If that is at most four: each point's neighbours again, made up to four with `size`. A loop
     * of fixed length is never mispredicted. Otherwise NULL. */
    tg_point (*four)[4];
    uint64_t (*keys)[2]; /* Zobrist keys, by point and colour - 1 */

    tg_shape shape;
    char description[32];
    tg_place *places;

    /* Built-in boards only. */
    tg_cell extent;
    tg_cell *cells;
    tg_point *point_at; /* by layer, row and column */

    /* Custom graphs only. */
    tg_name_table names;

    atomic_int owners;
    tg_arena arena; /* holds all the arrays above */
};

/* Loops `neighbour`, a new tg_point, over the neighbours of a point. */
#define TG_EACH_NEIGHBOUR(neighbour, graph, point)                                                 \
    for (tg_point neighbour##_at = (graph)->first[point],                                          \
                  neighbour##_end = (graph)->first[(point) + 1], neighbour;                        \
         neighbour##_at < neighbour##_end && ((neighbour) = (graph)->adjacent[neighbour##_at], 1); \
         neighbour##_at++)

static inline int32_t tg_graph_degree(const tg_graph *graph, tg_point point)
{
    return graph->first[point + 1] - graph->first[point];
}

static inline bool tg_graph_holds(const tg_graph *graph, tg_point point)
{
    return point >= 0 && point < graph->size;
}

/* Whether the board is a grid, a cylinder or a torus. */
static inline bool tg_graph_is_rectangle(const tg_graph *graph)
{
    return graph->shape == TG_SHAPE_GRID || graph->shape == TG_SHAPE_CYLINDER ||
           graph->shape == TG_SHAPE_TORUS;
}

/* A graph with one owner and no points yet, or NULL. */
tg_graph *tg_graph_begin(tg_shape shape);

/* Builds adjacency and hash keys for graph->size points from valid lines. False without memory. */
bool tg_graph_link(tg_graph *graph, const tg_line *lines, int32_t line_count);

/* The point some columns and rows away on such a board, round any joined edge, or TG_NO_POINT. */
tg_point tg_graph_offset(const tg_graph *graph, tg_point point, int32_t right, int32_t down);

/* How far from the edge, counted from 0, the corner star points of a side this long are. */
static inline int32_t tg_star_line(int32_t side)
{
    return side >= 13 ? 3 : 2;
}

/* What is wrong with this as the name of a point, in words that follow it, or NULL. */
const char *tg_point_name_fault(const char *name);

#endif
