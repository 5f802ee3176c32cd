/* The board: any finite graph, with names and places for its points.
 * A graph never changes once it is made, so games and threads share it freely. */
#ifndef TENGEN_GRAPH_H
#define TENGEN_GRAPH_H

#include <tengen/base.h>

#define TG_MAX_SIDE 52
#define TG_MAX_POINTS 250000
#define TG_MAX_LINES 2000000
#define TG_NAME_SIZE 64 /* room for any point's name, with its terminator */

typedef struct tg_graph tg_graph;

typedef enum tg_shape {
    TG_SHAPE_GRID = 0,
    TG_SHAPE_CYLINDER = 1,   /* a grid whose left and right edges are joined */
    TG_SHAPE_TORUS = 2,      /* and its top and bottom too */
    TG_SHAPE_HEXAGONAL = 3,  /* the corners of a honeycomb: three lines at a point */
    TG_SHAPE_TRIANGULAR = 4, /* the corners of triangles that fill a hexagon: six lines */
    TG_SHAPE_GRID_3D = 5,
    TG_SHAPE_CUSTOM = 6
} tg_shape;

typedef enum tg_labels {
    TG_LABELS_STANDARD = 0, /* K10, with no column I: what players, GTP and JSON use */
    TG_LABELS_BOOK = 1      /* 10J: number first, and the I counts */
} tg_labels;

/* Where a point stands in the columns, rows and layers of a built-in board, from 0.
 * Row 0 is the top one. Hexagonal and triangular boards leave some cells without a point. */
typedef struct tg_cell {
    int32_t column, row, layer;
} tg_cell;

/* Where to draw a point; y grows downwards. On built-in boards a line is 1 long. */
typedef struct tg_place {
    double x, y;
} tg_place;

typedef struct tg_line {
    tg_point from, to;
} tg_line;

/* A rectangular grid, each side from 1 to TG_MAX_SIDE. Points are numbered in reading order. */
TG_API tg_status tg_graph_grid(tg_graph **out, int32_t width, int32_t height, tg_error *err);

/* A built-in board by its description: "19", "9x13", "4x4x4", "torus:9", "cylinder:9x7",
 * "hexagonal:4" (hexagons a side) or "triangular:5" (points a side). */
TG_API tg_status tg_graph_named(tg_graph **out, const char *description, tg_error *err);

/* A graph of one's own; everything is copied. A line given twice counts once. Without names
 * (NULL) the points are called 1, 2, 3 and so on. Places may be NULL too. */
TG_API tg_status tg_graph_new(tg_graph **out, int32_t point_count, const tg_line *lines,
                              int32_t line_count, const char *const *names, const tg_place *places,
                              tg_error *err);

/* Reads an edge list: "a b" for a line, "a" for a lone point, "a @ 1.5 2" for a place. */
TG_API tg_status tg_graph_parse(tg_graph **out, const void *bytes, size_t size, tg_error *err);

/* Writes the edge list from which tg_graph_parse() makes the same points, in the same order.
 * Places are kept to a millionth. Release the text with tg_free(). */
TG_API tg_status tg_graph_write(char **out, const tg_graph *graph, tg_error *err);

/* A graph is reference-counted. Whatever keeps one, such as a game, owns it too, so the caller may
 * free a graph as soon as it has passed it on. Both calls are safe from any thread. */
TG_API tg_graph *tg_graph_retain(const tg_graph *graph);
TG_API void tg_graph_free(tg_graph *graph);

TG_API tg_shape tg_graph_shape(const tg_graph *graph);

/* "19x19" or "torus:9x9", as tg_graph_named() reads it; "graph" for a custom one. */
TG_API const char *tg_graph_description(const tg_graph *graph);

TG_API int32_t tg_graph_point_count(const tg_graph *graph);
TG_API int32_t tg_graph_line_count(const tg_graph *graph);

/* How many columns, rows and layers there are; all 0 on a custom graph. */
TG_API tg_cell tg_graph_extent(const tg_graph *graph);

/* The point in a cell, or TG_NO_POINT if there is none. */
TG_API tg_point tg_graph_point_at(const tg_graph *graph, tg_cell cell);

/* In the calls below, a point must be on the board. */

/* Returns how many neighbours the point has, and points *out at them, in rising order. */
TG_API int32_t tg_graph_neighbours(const tg_graph *graph, tg_point point, const tg_point **out);

TG_API tg_cell tg_graph_cell(const tg_graph *graph, tg_point point);
TG_API bool tg_graph_is_star(const tg_graph *graph, tg_point point);

/* The place of each point, or NULL for a custom graph that was given none. */
TG_API const tg_place *tg_graph_places(const tg_graph *graph);

/* Writes the point's name into name, and returns it: "D4", "B2.3" in layer 3 of a 3-D grid, or a
 * custom graph's own name. TG_PASS is "pass", and anything else off the board "?". */
TG_API const char *tg_graph_point_name(const tg_graph *graph, tg_point point, tg_labels labels,
                                       char name[TG_NAME_SIZE]);

/* Reads a point's name, in either case and with letter or number first, or "pass". */
TG_API tg_status tg_graph_find_point(tg_point *out, const tg_graph *graph, const char *name,
                                     tg_labels labels, tg_error *err);

/* Whether the name is written as in books, number first, and means something else there. */
TG_API bool tg_graph_name_is_bookish(const tg_graph *graph, const char *name);

/* Writes the letters of a column, counted from 0, and returns them. */
TG_API const char *tg_column_name(int32_t column, tg_labels labels, char name[3]);

#endif
