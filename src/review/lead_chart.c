/* A review as a chart: Black's lead upwards and dark, White's downwards and light, and each listed
 * mistake as a numbered stone of its player's colour, with a line to its place on the curve. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <tengen/review.h>
#include <tengen/text.h>

#include "base/error.h"
#include "draw/drawing.h"

/* The page, and the plot's edges on it. The stones stand in a row above it and a row below. */
static const double WIDTH = 960, HEIGHT = 480, LEFT = 64, RIGHT = 932, TOP = 96, BOTTOM = 388;
static const double TITLE_AT = 28, UPPER_ROW = 72, LOWER_ROW = 432, LABEL_ROOM = 21;
static const double STONE = 14, STONE_ROOM = 34, CROSS = 3.5;

/* Greys. */
static const double GROUND = 0.86, RULE = 0.74, BAND = 0.62, DARK = 0.25, LIGHT = 1, INK = 0,
                    SOFT_INK = 0.35;

enum {
    LEAST_REACH = 5, /* points that the plot shows each way */
    MOST_MOVE_TICKS = 14,
    MOST_LEAD_TICKS = 8,
    LONGEST_TITLE = 100 /* in the widths of a Latin letter */
};

typedef struct plot {
    tg_canvas *canvas;
    const tg_review *review;
    double least, most; /* the leads at its bottom and its top */
    int64_t lead_step;
} plot;

static void add(const plot *p, tg_figure figure)
{
    tg_canvas_add(p->canvas, figure, (tg_place){0, 0}, 1);
}

static void add_line(const plot *p, tg_place from, tg_place to, double grey, double width)
{
    add(p, (tg_figure){TG_FIGURE_LINE, 2, {from, to}, 0, TG_NO_INK, grey, width});
}

static void add_text(const plot *p, tg_place at, double size, double grey, const char *text)
{
    add(p, (tg_figure){TG_FIGURE_TEXT, 1, {at}, size, grey, TG_NO_INK, 0, text});
}

static void add_stone(const plot *p, tg_place at, double radius, tg_colour colour)
{
    double fill = colour == TG_BLACK ? INK : LIGHT, outline = colour == TG_BLACK ? LIGHT : INK;
    add(p, (tg_figure){TG_FIGURE_CIRCLE, 1, {at}, radius, fill, outline, 1.2});
}

static const tg_appraisal *position_after(const tg_review *review, int32_t move)
{
    return move ? review->moves[move - 1].after : review->start;
}

static double x_of(const plot *p, double move)
{
    return LEFT + (RIGHT - LEFT) * move / fmax(1, p->review->move_count);
}

static double y_of(const plot *p, double lead)
{
    return TOP + (BOTTOM - TOP) * (p->most - lead) / (p->most - p->least);
}

/* The least of 1, 2, 5, 10, 20 and so on that covers a span in so many steps. */
static int64_t round_step(double span, int32_t steps)
{
    static const int64_t leads[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10)
        for (int32_t i = 0; i < TG_COUNT_OF(leads); i++)
            if (!((double)(leads[i] * power * steps) < span))
                return leads[i] * power;
}

static void choose_scale(plot *p)
{
    double least = -LEAST_REACH, most = LEAST_REACH;
    for (int32_t i = 0; i <= p->review->move_count; i++) {
        const tg_appraisal *position = position_after(p->review, i);
        least = position ? fmin(least, position->lead) : least;
        most = position ? fmax(most, position->lead) : most;
    }
    p->lead_step = round_step(most - least, MOST_LEAD_TICKS);
    p->least = floor(least / (double)p->lead_step) * (double)p->lead_step;
    p->most = ceil(most / (double)p->lead_step) * (double)p->lead_step;
}

static void draw_frame(const plot *p)
{
    const tg_place a = {LEFT, TOP}, b = {RIGHT, TOP}, c = {RIGHT, BOTTOM}, d = {LEFT, BOTTOM};
    add(p, (tg_figure){TG_FIGURE_POLYGON, 4, {a, b, c, d}, 0, GROUND, TG_NO_INK});
    char label[32];
    for (int64_t lead = llround(p->least); lead <= llround(p->most); lead += p->lead_step) {
        double y = y_of(p, (double)lead);
        add_line(p, (tg_place){LEFT, y}, (tg_place){RIGHT, y}, RULE, 0.7);
        snprintf(label, sizeof label, "%c+%lld", lead > 0 ? 'B' : 'W',
                 (long long)(lead > 0 ? lead : -lead));
        add_text(p, (tg_place){LEFT / 2 + 4, y + 4}, 12, SOFT_INK, lead ? label : "even");
    }
    int64_t step = round_step(p->review->move_count, MOST_MOVE_TICKS);
    for (int64_t move = 0; move <= p->review->move_count; move += step) {
        double x = x_of(p, (double)move);
        add_line(p, (tg_place){x, TOP}, (tg_place){x, BOTTOM + 3}, RULE, 0.7);
        snprintf(label, sizeof label, "%lld", (long long)move);
        add_text(p, (tg_place){x, BOTTOM + 17}, 12, SOFT_INK, label);
    }
}

/* The area between the axis and a stretch of the curve that stays on one side of it. Its outline
 * hides the seam with the next. */
static void fill_under(const plot *p, tg_place from, tg_place to)
{
    double axis = y_of(p, 0), grey = from.y + to.y < 2 * axis ? DARK : LIGHT;
    add(p, (tg_figure){
               TG_FIGURE_POLYGON, 4, {from, to, {to.x, axis}, {from.x, axis}}, 0, grey, grey, 0.8});
}

/* The stretch of the curve across a move, if both its ends are known. */
static bool find_stretch(const plot *p, int32_t move, tg_place *from, tg_place *to)
{
    const tg_appraisal *a = position_after(p->review, move - 1),
                       *b = position_after(p->review, move);
    if (!a || !b)
        return false;
    *from = (tg_place){x_of(p, move - 1), y_of(p, a->lead)};
    *to = (tg_place){x_of(p, move), y_of(p, b->lead)};
    return true;
}

/* The band of the uncertainty across a move. */
static void draw_band(const plot *p, int32_t move)
{
    tg_place corners[4];
    for (int32_t end = 0; end < 2; end++) {
        const tg_appraisal *at = position_after(p->review, move - 1 + end);
        double x = x_of(p, move - 1 + end);
        corners[end] = (tg_place){x, fmax(TOP, y_of(p, at->lead + at->uncertainty))};
        corners[3 - end] = (tg_place){x, fmin(BOTTOM, y_of(p, at->lead - at->uncertainty))};
    }
    add(p, (tg_figure){TG_FIGURE_POLYGON,
                       4,
                       {corners[0], corners[1], corners[2], corners[3]},
                       0,
                       BAND,
                       BAND,
                       0.8});
}

static void draw_curve(const plot *p)
{
    double axis = y_of(p, 0);
    tg_place from, to;
    for (int32_t move = 1; move <= p->review->move_count; move++) {
        if (!find_stretch(p, move, &from, &to))
            continue;
        if ((from.y - axis) * (to.y - axis) < 0) {
            tg_place crossing = {from.x + (to.x - from.x) * (axis - from.y) / (to.y - from.y),
                                 axis};
            fill_under(p, from, crossing);
            from = crossing;
        }
        fill_under(p, from, to);
    }
    for (int32_t move = 1; move <= p->review->move_count; move++)
        if (find_stretch(p, move, &from, &to))
            draw_band(p, move);
    add_line(p, (tg_place){LEFT, axis}, (tg_place){RIGHT, axis}, SOFT_INK, 1);
    for (int32_t move = 1; move <= p->review->move_count; move++)
        if (find_stretch(p, move, &from, &to))
            add_line(p, from, to, INK, 1);
    if (!p->review->move_count && p->review->start)
        add_stone(p, (tg_place){LEFT, y_of(p, p->review->start->lead)}, 4, TG_BLACK);
}

static void draw_mistake(const plot *p, const tg_reviewed_move *move, double x)
{
    bool is_black = move->colour == TG_BLACK;
    tg_place stone = {x, is_black ? UPPER_ROW : LOWER_ROW};
    tg_place place = {x_of(p, move->number), y_of(p, move->after->lead)};
    tg_place bend = {place.x, is_black ? TOP : BOTTOM};
    add_line(p, place, bend, 0.5, 1);
    if (!is_black) /* past the numbers of the moves */
        bend.y += LABEL_ROOM;
    add_line(p, bend, stone, 0.5, 1);
    add_stone(p, place, 4, move->colour);
    add_stone(p, stone, STONE, move->colour);
    char text[32];
    snprintf(text, sizeof text, "%d", move->number);
    add_text(p, (tg_place){x, stone.y + 4.3}, 12, is_black ? LIGHT : INK, text);
    snprintf(text, sizeof text, "−%ld%s", lround(move->loss), move->is_unsure ? "?" : "");
    add_text(p, (tg_place){x, stone.y + (is_black ? -STONE - 4 : STONE + 13)}, 12, INK, text);
}

/* One player's worst, as many as fit in a row: each over its move, or as near as there is room. */
static void draw_mistakes(const plot *p, tg_colour colour)
{
    const tg_reviewed_move *row[TG_MAX_REVIEW_MISTAKES];
    double x[TG_MAX_REVIEW_MISTAKES];
    int32_t count = 0, room = (int32_t)((RIGHT - LEFT) / STONE_ROOM) + 1;
    for (int32_t i = 0; i < p->review->mistake_count && count < room; i++) {
        const tg_reviewed_move *move = &p->review->moves[p->review->mistakes[i] - 1];
        if (move->colour != colour)
            continue;
        int32_t at = count++;
        for (; at && row[at - 1]->number > move->number; at--)
            row[at] = row[at - 1];
        row[at] = move;
    }
    for (int32_t i = 0; i < count; i++)
        x[i] = fmax(x_of(p, row[i]->number), i ? x[i - 1] + STONE_ROOM : LEFT);
    for (int32_t i = count - 1; i >= 0; i--) {
        x[i] = fmin(x[i], i + 1 < count ? x[i + 1] - STONE_ROOM : RIGHT);
        draw_mistake(p, row[i], x[i]);
    }
}

/* A cross on the curve for each illegal move, since the jump across it is nobody's mistake. Returns
 * whether there is one. */
static bool draw_illegal_moves(const plot *p)
{
    bool has_any = false;
    for (int32_t i = 0; i < p->review->move_count; i++) {
        const tg_reviewed_move *move = &p->review->moves[i];
        if (move->assessment != TG_ASSESSMENT_ILLEGAL || !move->after)
            continue;
        tg_place at = {x_of(p, move->number), y_of(p, move->after->lead)};
        add_stone(p, at, 2 * CROSS, TG_WHITE);
        for (int side = -1; side <= 1; side += 2)
            add_line(p, (tg_place){at.x - CROSS, at.y - side * CROSS},
                     (tg_place){at.x + CROSS, at.y + side * CROSS}, INK, 1.6);
        has_any = true;
    }
    return has_any;
}

static void draw_legend(const plot *p, bool has_crosses)
{
    char text[200];
    snprintf(text, sizeof text, "%s%s",
             "The lead after each move, in a band of its uncertainty. A stone is a mistake, with "
             "its move and the points it lost.",
             has_crosses ? " A cross is an illegal move." : "");
    add_text(p, (tg_place){WIDTH / 2, HEIGHT - 6}, 11, SOFT_INK, text);
}

/* Cut where it would run off the page. Past U+2E80 come the wide scripts of East Asia. */
static void draw_title(const plot *p, const char *title)
{
    const char *cut = title, *end = title + strlen(title);
    for (int32_t width = 0; cut < end && width < LONGEST_TITLE;)
        width += tg_utf8_next(&cut, end) < 0x2E80 ? 1 : 2;
    char text[4 * LONGEST_TITLE + 8];
    snprintf(text, sizeof text, "%.*s%s", (int)(cut - title), title, cut < end ? "…" : "");
    add_text(p, (tg_place){WIDTH / 2, TITLE_AT}, 16, INK, text);
}

tg_status tg_drawing_of_review(tg_drawing **out, const tg_review *review, const char *title,
                               tg_error *err)
{
    tg_status status = tg_drawing_new(out, WIDTH, HEIGHT, err);
    if (status)
        return status;
    plot p = {(tg_canvas *)*out, review};
    choose_scale(&p);
    draw_frame(&p);
    draw_curve(&p);
    draw_mistakes(&p, TG_BLACK);
    draw_mistakes(&p, TG_WHITE);
    if (title)
        draw_title(&p, title);
    draw_legend(&p, draw_illegal_moves(&p));
    status = tg_canvas_report(p.canvas, 0, err);
    return TG_FREE_IF_FAILED(status, out, tg_drawing_free);
}
