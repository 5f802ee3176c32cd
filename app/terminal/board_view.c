/* Drawing the board: stones on wood where there is colour, and X and O where there is none. */

#include <stdlib.h>
#include <string.h>

#include "platform/unicode.h"
#include "terminal/screen.h"

void start_colours(screen *view)
{
    const char *no_colour = getenv("NO_COLOR");
    view->has_unicode = is_user_locale_utf8();
    view->has_colour =
        !(no_colour && *no_colour) && has_colors() && start_color() == OK && COLORS >= 8;
    if (!view->has_colour)
        return;
    bool is_rich = COLORS >= 256;
    /* By pair: with 256 colours, and with 8. */
    static const short inks[][2] = {[INK_LINE] = {94, COLOR_BLACK},
                                    [INK_BLACK] = {16, COLOR_BLACK},
                                    [INK_WHITE] = {231, COLOR_WHITE},
                                    [INK_ACCENT] = {124, COLOR_RED},
                                    [INK_LABEL] = {52, COLOR_BLACK}};
    for (int pair = INK_LINE; pair <= INK_LABEL; pair++) {
        init_pair((short)pair, inks[pair][!is_rich], is_rich ? 179 : COLOR_YELLOW);
        init_pair((short)(pair + CURSOR), inks[pair][!is_rich], is_rich ? 71 : COLOR_GREEN);
    }
    init_pair(INK_REFUSAL, COLOR_RED, (short)(use_default_colors() == OK ? -1 : COLOR_BLACK));
}

attr_t ink(const screen *view, int pair)
{
    if (!view->has_colour)
        return pair == INK_REFUSAL ? A_BOLD : pair > CURSOR ? A_REVERSE : A_NORMAL;
    bool is_white = pair == INK_WHITE || pair == INK_WHITE + CURSOR;
    return COLOR_PAIR(pair) | (is_white && COLORS < 256 ? A_BOLD : A_NORMAL);
}

/* Round stones need colour: without it, which of two circles is black depends on the theme. */
static bool draws_stones(const screen *view)
{
    return view->has_colour && view->has_unicode;
}

static void put(const screen *view, int x, int y, const char *glyph, attr_t attributes)
{
    x -= view->scroll_x;
    y -= view->scroll_y;
    if (x < 0 || y < 0 || x >= view->view_width || y >= view->view_height)
        return;
    attrset(attributes);
    mvaddstr(y, x, glyph);
}

static const char *stone_glyph(const screen *view, tg_colour colour, bool is_dead)
{
    if (draws_stones(view))
        return is_dead ? "×" : "●";
    return colour == TG_BLACK ? (is_dead ? "x" : "X") : is_dead ? "o" : "O";
}

static int ink_of(tg_colour colour)
{
    return colour == TG_BLACK ? INK_BLACK : INK_WHITE;
}

void draw_stone(const screen *view, int y, int x, tg_colour colour)
{
    attrset(ink(view, ink_of(colour)));
    mvprintw(y, x, " %s ", stone_glyph(view, colour, false));
}

static bool has_grid_lines(const tg_graph *graph)
{
    tg_shape shape = tg_graph_shape(graph);
    return shape != TG_SHAPE_HEXAGONAL && shape != TG_SHAPE_TRIANGULAR && shape != TG_SHAPE_CUSTOM;
}

/* The crossing of lines at a point of a grid, which at a joined edge run on. */
static const char *crossing(const tg_graph *graph, tg_point point)
{
    static const char *const glyphs[4][4] = {
        {"·", "╶", "╴", "─"}, {"╷", "┌", "┐", "┬"}, {"╵", "└", "┘", "┴"}, {"│", "├", "┤", "┼"}};
    tg_cell cell = tg_graph_cell(graph, point), extent = tg_graph_extent(graph);
    bool joins_ends = tg_graph_shape(graph) == TG_SHAPE_TORUS;
    bool joins_sides = joins_ends || tg_graph_shape(graph) == TG_SHAPE_CYLINDER;
    return glyphs[joins_ends ? 3 : 2 * (cell.row > 0) + (cell.row + 1 < extent.row)]
                 [joins_sides ? 3 : 2 * (cell.column > 0) + (cell.column + 1 < extent.column)];
}

static const char *empty_glyph(const screen *view, const tg_graph *graph, tg_point point)
{
    bool is_star = tg_graph_is_star(graph, point);
    if (!draws_stones(view))
        return is_star ? "+" : ".";
    return is_star ? "╋" : has_grid_lines(graph) ? crossing(graph, point) : "∙";
}

static void draw_grid_lines(const screen *view, const tg_graph *graph)
{
    const tg_text_place *places = view->sketch->places;
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        tg_cell cell = tg_graph_cell(graph, p);
        tg_point right = tg_graph_point_at(graph, (tg_cell){cell.column + 1, cell.row, cell.layer});
        tg_point below = tg_graph_point_at(graph, (tg_cell){cell.column, cell.row + 1, cell.layer});
        for (int x = places[p].x + 1; right >= 0 && x < places[right].x; x++)
            put(view, x, places[p].y, "─", ink(view, INK_LINE));
        for (int y = places[p].y + 1; below >= 0 && y < places[below].y; y++)
            put(view, places[p].x, y, "│", ink(view, INK_LINE));
    }
}

static void draw_background(const screen *view, const tg_graph *graph)
{
    static const char strokes[] = "-|/\\", *const lines[] = {"─", "│", "╱", "╲"};
    const tg_sketch *sketch = view->sketch;
    for (int y = view->scroll_y; y < view->scroll_y + view->view_height; y++)
        for (int x = view->scroll_x; x < view->scroll_x + view->view_width; x++) {
            const char cell[] = {sketch->cells[y * sketch->width + x], '\0'},
                       *stroke = strchr(strokes, *cell);
            put(view, x, y, stroke && draws_stones(view) ? lines[stroke - strokes] : cell,
                ink(view, stroke ? INK_LINE : INK_LABEL));
        }
    if (draws_stones(view) && has_grid_lines(graph))
        draw_grid_lines(view, graph);
}

static void draw_point(const screen *view, const tg_diagram *diagram, tg_point p, bool is_lit)
{
    static const char *const marks[][2] = {[TG_MARK_CIRCLE] = {"@", "○"},
                                           [TG_MARK_SQUARE] = {"#", "□"},
                                           [TG_MARK_TRIANGLE] = {"^", "△"},
                                           [TG_MARK_CROSS] = {"%", "╳"},
                                           [TG_MARK_KO] = {"*", "□"}};
    const tg_diagram_point *point = &diagram->points[p];
    const char letter[] = {point->label[0], (char)(point->label[1] > ' ' ? point->label[1] : 0),
                           '\0'},
               *glyph = empty_glyph(view, diagram->graph, p);
    int pair = tg_graph_is_star(diagram->graph, p) || !has_grid_lines(diagram->graph) ? INK_LABEL
                                                                                      : INK_LINE;
    if (point->stone) {
        glyph = stone_glyph(view, point->stone, point->dead);
        pair = ink_of(point->stone);
    } else if (point->territory) {
        glyph = draws_stones(view) ? "▪" : point->territory == TG_BLACK ? "b" : "w";
        pair = ink_of(point->territory);
    } else if (*letter > ' ' || (point->mark && marks[point->mark][0])) {
        glyph = *letter > ' ' ? letter : marks[point->mark][draws_stones(view)];
        pair = INK_ACCENT;
    }
    bool is_marked = point->stone && point->mark && point->mark != TG_MARK_LAST_MOVE;
    tg_text_place place = view->sketch->places[p];
    put(view, place.x, place.y, glyph,
        ink(view, pair + (is_lit ? CURSOR : 0)) | (is_marked ? A_UNDERLINE : 0));
}

static void draw_brackets(const screen *view, tg_point point, const char *left, const char *right)
{
    tg_text_place place = view->sketch->places[point];
    put(view, place.x - 1, place.y, left, ink(view, INK_ACCENT) | A_BOLD);
    put(view, place.x + 1, place.y, right, ink(view, INK_ACCENT) | A_BOLD);
}

/* The roomy sketch if all of it fits, else the close one. */
static tg_sketch *fitting_sketch(const tg_diagram *diagram, int width, int height)
{
    tg_sketch *sketch = NULL;
    for (int32_t zoom = has_grid_lines(diagram->graph) ? 2 : 1; zoom >= 1; zoom--) {
        tg_sketch_free(sketch);
        REQUIRE(tg_diagram_sketch, &sketch, diagram, 2 * zoom, zoom);
        if (sketch->width <= width && sketch->height <= height)
            break;
    }
    return sketch;
}

/* Scrolls as little as keeps a place in view, with a margin for the coordinates. */
static int scrolled(int scroll, int place, int view, int whole)
{
    int margin = view > 10 ? 4 : 0;
    scroll = scroll > place - margin ? place - margin : scroll;
    scroll = scroll < place + margin + 1 - view ? place + margin + 1 - view : scroll;
    return scroll > whole - view ? whole - view : scroll < 0 ? 0 : scroll;
}

void draw_board(screen *view, const tg_diagram *diagram, int width, int height)
{
    const tg_graph *graph = diagram->graph;
    if (!view->sketch)
        view->sketch = fitting_sketch(diagram, width, height);
    const tg_sketch *sketch = view->sketch;
    tg_text_place cursor = sketch->places[view->cursor];
    view->view_width = sketch->width < width ? sketch->width : width;
    view->view_height = sketch->height < height ? sketch->height : height;
    view->scroll_x = scrolled(view->scroll_x, cursor.x, view->view_width, sketch->width);
    view->scroll_y = scrolled(view->scroll_y, cursor.y, view->view_height, sketch->height);
    draw_background(view, graph);
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        draw_point(view, diagram, p, false);
        if (diagram->points[p].mark == TG_MARK_LAST_MOVE)
            draw_brackets(view, p, "(", ")");
    }
    if (view->session->record)
        return; /* the arrow keys step through it, so there is no cursor */
    /* Where the lines are not all plain to see, the cursor's neighbours light up with it. */
    const tg_point *neighbours;
    bool hides_lines =
        tg_graph_shape(graph) == TG_SHAPE_GRID_3D || tg_graph_shape(graph) == TG_SHAPE_CUSTOM;
    for (int32_t i = hides_lines ? tg_graph_neighbours(graph, view->cursor, &neighbours) : 0; i > 0;
         i--)
        draw_point(view, diagram, neighbours[i - 1], true);
    draw_point(view, diagram, view->cursor, true);
    if (diagram->points[view->cursor].mark != TG_MARK_LAST_MOVE)
        draw_brackets(view, view->cursor, "[", "]");
}
