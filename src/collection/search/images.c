/* The images of a pattern under the symmetries of the board and the swap of colours. */
#include <string.h>

#include "collection/search/search.h"

static tg_span_rule span_of(int32_t first, int32_t last, int32_t side, bool is_fixed)
{
    return (tg_span_rule){last - first + 1, first == 0, last == side - 1, is_fixed ? first : 0,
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

static void make_image(tg_image *image, const tg_images *all, int change, bool is_fixed)
{
    const tg_pattern *pattern = all->pattern;
    int symmetry = change % TG_SYMMETRIES;
    tg_cell board = tg_symmetry_extent(pattern->board, symmetry);
    tg_cell a = tg_symmetry_cell(pattern->board, pattern->first, symmetry);
    tg_cell b = tg_symmetry_cell(pattern->board, pattern->last, symmetry);
    *image = (tg_image){
        symmetry, change >= TG_SYMMETRIES,
        span_of(TG_MIN(a.column, b.column), TG_MAX(a.column, b.column), board.column, is_fixed),
        span_of(TG_MIN(a.row, b.row), TG_MAX(a.row, b.row), board.row, is_fixed)};
    for (int32_t row = 0; row < all->extent.row; row++)
        for (int32_t column = 0; column < all->extent.column; column++) {
            uint8_t cell = pattern->cells[pattern->first.row + row][pattern->first.column + column];
            bool is_swapped = image->is_swapped && (cell == TG_BLACK || cell == TG_WHITE);
            tg_cell to = tg_symmetry_cell(all->extent, (tg_cell){column, row}, symmetry);
            image->cells[tg_site_at(to.column, to.row)] =
                is_swapped ? (uint8_t)tg_opponent(cell) : cell;
        }
    list_sites(image);
}

/* The images that keep the colours come first, so a match is swapped only where it has to be. */
void tg_images_make(tg_images *out, const tg_pattern *pattern, const tg_search_options *options)
{
    out->pattern = pattern;
    out->extent = (tg_cell){pattern->last.column - pattern->first.column + 1,
                            pattern->last.row - pattern->first.row + 1};
    out->usual = options->next ? options->next : TG_BLACK;
    out->count = out->same_count = 0;
    for (int change = 0; change < TG_IMAGES; change++) {
        if ((options->same_colours && change >= TG_SYMMETRIES) ||
            (options->same_orientation && change % TG_SYMMETRIES))
            continue;
        tg_image *image = &out->images[out->count];
        make_image(image, out, change, options->same_place);
        int alike = 0;
        while (alike < out->count && !are_alike(&out->images[alike], image))
            alike++;
        if (alike == 0)
            out->same[out->same_count++] = change;
        out->count += alike == out->count;
    }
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
        tg_local_move other = {
            tg_symmetry_cell(all->extent, move.cell, all->same[i] % TG_SYMMETRIES),
            swaps ? tg_opponent(move.colour) : move.colour, move.is_swapped != swaps};
        best = comes_first(all, other, best) ? other : best;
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
        out[count] = tg_images_point(all, tg_symmetry_cell(all->extent, cell, all->same[i]));
        int32_t first = 0;
        while (out[first] != out[count])
            first++;
        count += first == count;
    }
    return count;
}
