/* The images of a pattern under the symmetries of the board and the swap of colours. */
#include <string.h>

#include "collection/search/search.h"

static bool is_stone(uint8_t cell)
{
    return cell == TG_BLACK || cell == TG_WHITE;
}

static tg_span_rule span_of(int32_t first, int32_t length, int32_t side, bool is_fixed)
{
    return (tg_span_rule){length, first == 0, first + length == side, is_fixed ? first : 0,
                          is_fixed ? side : 0};
}

void tg_span_places(const tg_span_rule *rule, int32_t side, int32_t *first, int32_t *last)
{
    int32_t room = side - rule->length;
    *first = TG_MAX(!rule->at_start, rule->at_end ? room : 0);
    *last = TG_MIN(rule->at_start ? 0 : room, room - !rule->at_end);
    if (rule->side) {
        *first = rule->start;
        *last = side == rule->side ? rule->start : -1;
    }
}

static bool are_spans_alike(const tg_span_rule *a, const tg_span_rule *b)
{
    return a->length == b->length && a->at_start == b->at_start && a->at_end == b->at_end &&
           a->start == b->start && a->side == b->side;
}

static bool are_alike(const tg_image *a, const tg_image *b)
{
    return are_spans_alike(&a->across, &b->across) && are_spans_alike(&a->down, &b->down) &&
           memcmp(a->cells, b->cells, tg_site_at(0, a->down.length)) == 0;
}

static void list_sites(tg_image *image)
{
    uint16_t *next = image->sites;
    for (int wants_stones = 1; wants_stones >= 0; wants_stones--)
        for (int32_t i = 0; i < image->across.length * image->down.length; i++) {
            unsigned site = tg_site_at(i % image->across.length, i / image->across.length);
            uint8_t cell = image->cells[site];
            if (cell == TG_WILDCARD || (cell != TG_EMPTY) != wants_stones)
                continue;
            *next++ = (uint16_t)(site | (cell == TG_WHITE ? TG_EVENT_WHITE : 0));
            ++*(wants_stones ? &image->stone_count : &image->empty_count);
        }
}

static tg_cell extent_of(const tg_pattern *pattern)
{
    return (tg_cell){pattern->last.column - pattern->first.column + 1,
                     pattern->last.row - pattern->first.row + 1};
}

/* The upper left of the image of a pattern's rectangle, on the image of its board. */
static tg_cell first_of_image(const tg_pattern *pattern, int symmetry)
{
    tg_cell a = tg_symmetry_cell(pattern->board, pattern->first, symmetry);
    tg_cell b = tg_symmetry_cell(pattern->board, pattern->last, symmetry);
    return (tg_cell){TG_MIN(a.column, b.column), TG_MIN(a.row, b.row)};
}

static void make_image(tg_image *image, const tg_pattern *pattern, int change, bool is_fixed)
{
    int symmetry = change % TG_SYMMETRIES;
    tg_cell extent = extent_of(pattern), size = tg_symmetry_extent(extent, symmetry);
    tg_cell board = tg_symmetry_extent(pattern->board, symmetry);
    tg_cell first = first_of_image(pattern, symmetry);
    *image = (tg_image){symmetry, change >= TG_SYMMETRIES,
                        span_of(first.column, size.column, board.column, is_fixed),
                        span_of(first.row, size.row, board.row, is_fixed)};
    for (int32_t row = 0; row < extent.row; row++)
        for (int32_t column = 0; column < extent.column; column++) {
            uint8_t cell = pattern->cells[pattern->first.row + row][pattern->first.column + column];
            tg_cell to = tg_symmetry_cell(extent, (tg_cell){column, row}, symmetry);
            image->cells[tg_site_at(to.column, to.row)] =
                image->is_swapped && is_stone(cell) ? (uint8_t)tg_opponent(cell) : cell;
        }
}

/* Narrows a rectangle in one direction to the stones, from `lowest` to `highest`, and any edge that
 * it touches. With neither, it stays as it is. */
static void narrow_span(int32_t *first, int32_t *last, int32_t side, int32_t lowest,
                        int32_t highest)
{
    bool at_start = *first == 0, at_end = *last == side - 1;
    if (lowest > highest && !at_start && !at_end)
        return;
    *first = at_start ? 0 : TG_MIN(lowest, side - 1);
    *last = at_end ? side - 1 : TG_MAX(highest, 0);
}

static void make_core(tg_pattern *core, const tg_pattern *pattern)
{
    tg_cell lowest = {TG_MAX_SIDE, TG_MAX_SIDE}, highest = {-1, -1};
    *core = (tg_pattern){pattern->board, pattern->first, pattern->last};
    for (int32_t row = pattern->first.row; row <= pattern->last.row; row++)
        for (int32_t column = pattern->first.column; column <= pattern->last.column; column++) {
            if (!is_stone(pattern->cells[row][column]))
                continue;
            core->cells[row][column] = pattern->cells[row][column];
            lowest = (tg_cell){TG_MIN(lowest.column, column), TG_MIN(lowest.row, row)};
            highest = (tg_cell){TG_MAX(highest.column, column), TG_MAX(highest.row, row)};
        }
    narrow_span(&core->first.column, &core->last.column, core->board.column, lowest.column,
                highest.column);
    narrow_span(&core->first.row, &core->last.row, core->board.row, lowest.row, highest.row);
}

/* Makes the images of a pattern that differ, and gives for each change the number of its image, or
 * -1 if it is not allowed. Those that keep the colours come first, so a match is swapped only where
 * it has to be. */
static void make_images(tg_images *out, int image_of[TG_IMAGES], const tg_pattern *pattern,
                        const tg_search_options *options)
{
    out->count = 0;
    for (int change = 0; change < TG_IMAGES; change++) {
        image_of[change] = -1;
        if ((options->same_colours && change >= TG_SYMMETRIES) ||
            (options->same_orientation && change % TG_SYMMETRIES))
            continue;
        tg_image *image = &out->images[out->count];
        make_image(image, pattern, change, options->same_place);
        int alike = 0;
        while (alike < out->count && !are_alike(&out->images[alike], image))
            alike++;
        image_of[change] = alike;
        out->count += alike == out->count;
    }
}

void tg_images_make(tg_images *out, const tg_pattern *pattern, const tg_search_options *options)
{
    int core_of[TG_IMAGES], image_of[TG_IMAGES];
    out->pattern = pattern;
    out->extent = extent_of(pattern);
    out->usual = options->next ? options->next : TG_BLACK;
    make_core(&out->core, pattern);
    make_images(out, core_of, &out->core, options);
    out->same_count = 0;
    for (int change = 0; change < TG_IMAGES; change++)
        if (core_of[change] == 0)
            out->same[out->same_count++] = change;
    make_images(out, image_of, pattern, options);
    for (tg_image *image = out->images; image < out->images + out->count; image++) {
        tg_cell first = first_of_image(pattern, image->symmetry);
        tg_cell core = first_of_image(&out->core, image->symmetry);
        image->core = core_of[image->symmetry + TG_SYMMETRIES * image->is_swapped];
        image->core_site = tg_site_at(core.column - first.column, core.row - first.row);
        list_sites(image);
    }
}

/* Moves a cell of the pattern's rectangle by a symmetry of the core. False if it leaves that. */
static bool move_with_core(tg_cell *cell, const tg_images *all, int symmetry)
{
    int32_t left = all->core.first.column - all->pattern->first.column;
    int32_t top = all->core.first.row - all->pattern->first.row;
    tg_cell moved = tg_symmetry_cell(extent_of(&all->core),
                                     (tg_cell){cell->column - left, cell->row - top}, symmetry);
    *cell = (tg_cell){moved.column + left, moved.row + top};
    return cell->column >= 0 && cell->column < all->extent.column && cell->row >= 0 &&
           cell->row < all->extent.row;
}

/* By custom a move is shown in the upper right. */
static bool comes_first(const tg_images *all, tg_local_move a, tg_local_move b)
{
    return a.colour != b.colour             ? a.colour == all->usual
           : a.cell.column != b.cell.column ? a.cell.column > b.cell.column
                                            : a.cell.row < b.cell.row;
}

tg_local_move tg_images_merge(const tg_images *all, tg_local_move move)
{
    tg_local_move best = move;
    for (int i = 1; i < all->same_count; i++) {
        bool swaps = all->same[i] >= TG_SYMMETRIES;
        tg_local_move other = {move.cell, swaps ? tg_opponent(move.colour) : move.colour,
                               move.is_swapped != swaps};
        if (move_with_core(&other.cell, all, all->same[i] % TG_SYMMETRIES) &&
            comes_first(all, other, best))
            best = other;
    }
    return best;
}

tg_point tg_images_point(const tg_images *all, tg_cell cell)
{
    const tg_pattern *pattern = all->pattern;
    return (pattern->first.row + cell.row) * pattern->board.column + pattern->first.column +
           cell.column;
}

int32_t tg_images_same_points(const tg_images *all, tg_cell cell, tg_point out[TG_SYMMETRIES])
{
    int32_t count = 0;
    for (int i = 0; i < all->same_count && all->same[i] < TG_SYMMETRIES; i++) {
        tg_cell same = cell;
        if (!move_with_core(&same, all, all->same[i]))
            continue;
        out[count] = tg_images_point(all, same);
        int32_t first = 0;
        while (out[first] != out[count])
            first++;
        count += first == count;
    }
    return count;
}
