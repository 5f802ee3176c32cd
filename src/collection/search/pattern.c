/* Making patterns from positions, records and diagrams. */
#include "collection/search/search.h"
#include "record/tree.h"

tg_status tg_pattern_of_position(tg_pattern *out, const tg_position *position, tg_error *err)
{
    const tg_graph *graph = tg_position_graph(position);
    if (graph->shape != TG_SHAPE_GRID)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a pattern needs a plain grid, and this board is %s",
                       graph->shape == TG_SHAPE_CUSTOM ? "a graph" : tg_graph_description(graph));
    tg_cell board = {graph->extent.column, graph->extent.row};
    *out = (tg_pattern){.board = board, .last = {board.column - 1, board.row - 1}};
    for (tg_point p = 0; p < graph->size; p++)
        out->cells[p / board.column][p % board.column] = (uint8_t)tg_position_colour(position, p);
    return TG_OK;
}

/* Places what a diagram shows in one direction, so that it touches just the edges that were drawn.
 * The reader's board will do, unless the diagram is about as long as that. */
static bool place_shown(int32_t *start, int32_t *side, int32_t length, bool at_start, bool at_end,
                        bool is_fixed)
{
    int32_t least = length + !at_start + !at_end;
    if (least <= *side)
        return true;
    *start = !at_start;
    *side = least;
    return !is_fixed && least <= TG_MAX_SIDE;
}

static tg_status keep_shown_part(tg_pattern *out, const tg_pattern *whole,
                                 const tg_shown_part *shown, tg_error *err)
{
    tg_cell board = whole->board, first = shown->corner, extent = shown->extent;
    if (!place_shown(&first.column, &board.column, extent.column, shown->left, shown->right,
                     shown->has_size) ||
        !place_shown(&first.row, &board.row, extent.row, shown->top, shown->bottom,
                     shown->has_size))
        return TG_FAIL(err, TG_ERROR_FORMAT,
                       "the diagram reaches an edge of its board that is not drawn: draw it");
    *out = (tg_pattern){board, first,
                        .last = {first.column + extent.column - 1, first.row + extent.row - 1},
                        .on_any_board = !shown->has_size};
    for (int32_t row = 0; row < extent.row; row++)
        for (int32_t column = 0; column < extent.column; column++)
            out->cells[first.row + row][first.column + column] =
                shown->is_wildcard[row * extent.column + column]
                    ? TG_WILDCARD
                    : whole->cells[shown->corner.row + row][shown->corner.column + column];
    return TG_OK;
}

tg_status tg_pattern_of_record(tg_pattern *out, const tg_record *record, const tg_node *node,
                               tg_error *err)
{
    tg_replay *replay;
    tg_pattern whole;
    tg_status status = tg_record_replay(&replay, record, node, NULL, err);
    if (!status)
        status = tg_pattern_of_position(&whole, tg_game_position(replay->game), err);
    tg_replay_free(replay);
    if (!status && record->shown)
        return keep_shown_part(out, &whole, record->shown, err);
    if (!status)
        *out = whole;
    return status;
}

static bool is_range(int32_t first, int32_t last, int32_t side)
{
    return first >= 0 && first <= last && last < side && side <= TG_MAX_SIDE;
}

tg_status tg_pattern_check(const tg_pattern *pattern, tg_error *err)
{
    if (!is_range(pattern->first.column, pattern->last.column, pattern->board.column) ||
        !is_range(pattern->first.row, pattern->last.row, pattern->board.row))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the pattern's rectangle is not on its board");
    for (int32_t row = pattern->first.row; row <= pattern->last.row; row++)
        for (int32_t column = pattern->first.column; column <= pattern->last.column; column++)
            if (pattern->cells[row][column] > TG_WILDCARD)
                return TG_FAIL(err, TG_ERROR_ARGUMENT,
                               "a point of a pattern is a colour, empty or a wildcard");
    return TG_OK;
}

tg_status tg_pattern_crop(tg_pattern *pattern, tg_point a, tg_point b, tg_error *err)
{
    tg_status status = tg_pattern_check(pattern, err);
    if (status)
        return status;
    int32_t width = pattern->board.column;
    tg_cell first = {TG_MIN(a % width, b % width), TG_MIN(a / width, b / width)};
    tg_cell last = {TG_MAX(a % width, b % width), TG_MAX(a / width, b / width)};
    if (first.column < pattern->first.column || first.row < pattern->first.row ||
        last.column > pattern->last.column || last.row > pattern->last.row)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "both corners must be points of the pattern");
    pattern->first = first;
    pattern->last = last;
    return TG_OK;
}
