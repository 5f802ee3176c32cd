/* A list of figures, and the same as SVG. */
#include "draw/drawing.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"
#include "record/tree.h"

tg_status tg_drawing_new(tg_drawing **out, double width, double height, tg_error *err)
{
    tg_canvas *canvas = TG_NEW(tg_canvas, 1);
    *out = (tg_drawing *)canvas;
    if (!canvas)
        return TG_FAIL_MEMORY(err);
    canvas->view = (tg_drawing){.width = width, .height = height};
    return TG_OK;
}

void tg_drawing_free(tg_drawing *drawing)
{
    tg_canvas *canvas = (tg_canvas *)drawing;
    if (!canvas)
        return;
    tg_free(canvas->figures);
    tg_arena_release(&canvas->texts);
    tg_free(canvas);
}

static const char *keep_text(tg_canvas *canvas, const char *text)
{
    tg_buffer clean = {0};
    tg_clean_text(&clean, text, strlen(text));
    const char *view = tg_buffer_view(&clean);
    char *copy = clean.failed ? NULL : tg_arena_text(&canvas->texts, view, clean.size);
    tg_buffer_release(&clean);
    for (char *c = copy; c && (c = strpbrk(c, "\n\t"));)
        *c = ' ';
    return copy;
}

void tg_canvas_add(tg_canvas *canvas, tg_figure figure, tg_place offset, double scale)
{
    tg_figure *figures = tg_grow(canvas->figures, &canvas->capacity,
                                 (int64_t)canvas->view.figure_count + 1, sizeof *figures);
    if (figures)
        canvas->view.figures = canvas->figures = figures;
    if (!figures || (figure.text && !(figure.text = keep_text(canvas, figure.text)))) {
        canvas->failed = true;
        return;
    }
    for (int32_t i = 0; i < figure.corner_count; i++)
        figure.corners[i] = (tg_place){offset.x + scale * figure.corners[i].x,
                                       offset.y + scale * figure.corners[i].y};
    figure.size *= scale;
    figure.stroke_width *= scale;
    figures[canvas->view.figure_count++] = figure;
}

tg_status tg_canvas_report(tg_canvas *canvas, int32_t since, tg_error *err)
{
    if (!canvas->failed)
        return TG_OK;
    canvas->failed = false;
    canvas->view.figure_count = since;
    return TG_FAIL_MEMORY(err);
}

tg_status tg_drawing_add_text(tg_drawing *drawing, tg_place at, double size, const char *text,
                              tg_error *err)
{
    int32_t since = drawing->figure_count;
    tg_canvas_add((tg_canvas *)drawing,
                  (tg_figure){TG_FIGURE_TEXT, 1, {{0, 0}}, size, 0, TG_NO_INK, 0, text}, at, 1);
    return tg_canvas_report((tg_canvas *)drawing, since, err);
}

tg_status tg_drawing_add(tg_drawing *drawing, const tg_drawing *part, tg_place at, double scale,
                         tg_error *err)
{
    int32_t since = drawing->figure_count;
    for (int32_t i = 0, count = part->figure_count; i < count; i++)
        tg_canvas_add((tg_canvas *)drawing, part->figures[i], at, scale);
    return tg_canvas_report((tg_canvas *)drawing, since, err);
}

static void write_number(tg_buffer *out, const char *before, double value, const char *after)
{
    tg_buffer_text(out, before);
    tg_buffer_decimal(out, round(value * 100) / 100);
    tg_buffer_text(out, after);
}

static void write_ink(tg_buffer *out, const char *name, double grey)
{
    unsigned level = (unsigned)lround(grey * 255);
    if (grey < 0)
        tg_buffer_format(out, " %s=\"none\"", name);
    else
        tg_buffer_format(out, " %s=\"#%02x%02x%02x\"", name, level, level, level);
}

static void write_escaped(tg_buffer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        int32_t c = tg_utf8_next(&text, end);
        if (c == '<' || c == '>' || c == '&')
            tg_buffer_text(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else /* XML has no place for these two */
            tg_utf8_append(out, c == 0xFFFE || c == 0xFFFF ? TG_REPLACEMENT_CHARACTER : c);
    }
}

static void write_figure(tg_buffer *out, const tg_figure *figure)
{
    tg_place at = figure->corners[0];
    bool is_text = figure->kind == TG_FIGURE_TEXT;
    if (is_text || figure->kind == TG_FIGURE_CIRCLE) {
        write_number(out, is_text ? "<text x=\"" : "<circle cx=\"", at.x, "\"");
        write_number(out, is_text ? " y=\"" : " cy=\"", at.y, "\"");
        write_number(out, is_text ? " font-size=\"" : " r=\"", figure->size, "\"");
    } else {
        for (int32_t i = 0; i < figure->corner_count; i++) {
            write_number(out, i ? "L" : "<path d=\"M", figure->corners[i].x, " ");
            write_number(out, "", figure->corners[i].y, "");
        }
        tg_buffer_text(out, figure->kind == TG_FIGURE_POLYGON ? "Z\"" : "\"");
    }
    if (figure->kind != TG_FIGURE_LINE)
        write_ink(out, "fill", figure->fill);
    if (figure->stroke >= 0) {
        write_ink(out, "stroke", figure->stroke);
        write_number(out, " stroke-width=\"", figure->stroke_width, "\"");
    }
    tg_buffer_text(out, is_text ? ">" : "/>\n");
    if (is_text) {
        write_escaped(out, figure->text);
        tg_buffer_text(out, "</text>\n");
    }
}

tg_status tg_drawing_write_svg(char **out, const tg_drawing *drawing, tg_error *err)
{
    tg_buffer svg = {0};
    write_number(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", drawing->width, "\"");
    write_number(&svg, " height=\"", drawing->height, "\"");
    write_number(&svg, " viewBox=\"0 0 ", drawing->width, " ");
    write_number(&svg, "", drawing->height, "\"");
    tg_buffer_text(&svg, " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\""
                         " stroke-linecap=\"square\">\n"
                         "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    for (int32_t i = 0; i < drawing->figure_count; i++)
        write_figure(&svg, &drawing->figures[i]);
    tg_buffer_text(&svg, "</svg>\n");
    return tg_buffer_finish(out, &svg, err);
}
