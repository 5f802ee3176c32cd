/* The eight symmetries of a grid, its rotations and reflections. Each is a sum of the steps below,
 * which are taken in that order. A grid is given by its extent. */
#ifndef TG_BOARD_SYMMETRY_H
#define TG_BOARD_SYMMETRY_H

#include <tengen/graph.h>

#define TG_SYMMETRIES 8 /* as tengen/network.h tells callers */

enum {
    TG_FLIP_ROWS = 1,
    TG_FLIP_COLUMNS = 2,
    TG_TRANSPOSE = 4
};

/* The extent of the grid's image. */
static inline tg_cell tg_symmetry_extent(tg_cell extent, int symmetry)
{
    return symmetry & TG_TRANSPOSE ? (tg_cell){.column = extent.row, .row = extent.column} : extent;
}

static inline tg_cell tg_symmetry_cell(tg_cell extent, tg_cell cell, int symmetry)
{
    cell.row = symmetry & TG_FLIP_ROWS ? extent.row - 1 - cell.row : cell.row;
    cell.column = symmetry & TG_FLIP_COLUMNS ? extent.column - 1 - cell.column : cell.column;
    return tg_symmetry_extent(cell, symmetry);
}

/* The cell of which this one is the image. `extent` is the grid's own, not the image's. */
static inline tg_cell tg_symmetry_source(tg_cell extent, tg_cell image, int symmetry)
{
    return tg_symmetry_cell(extent, tg_symmetry_extent(image, symmetry), symmetry & ~TG_TRANSPOSE);
}

static inline tg_point tg_symmetry_point(tg_cell extent, tg_point point, int symmetry)
{
    tg_cell cell = {.column = point % extent.column, .row = point / extent.column};
    cell = tg_symmetry_cell(extent, cell, symmetry);
    return cell.row * tg_symmetry_extent(extent, symmetry).column + cell.column;
}

#endif
