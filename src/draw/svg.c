/* A drawing as SVG. */
#include <math.h>
#include <string.h>

#include <tengen/drawing.h>

#include "base/unicode.h"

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
