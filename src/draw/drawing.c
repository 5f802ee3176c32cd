/* A list of figures. */
#include "draw/drawing.h"

#include <string.h>

#include "base/unicode.h"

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
    bool has_room =
        TG_RESERVE(canvas->figures, canvas->capacity, (int64_t)canvas->view.figure_count + 1);
    canvas->view.figures = canvas->figures;
    if (!has_room || (figure.text && !(figure.text = keep_text(canvas, figure.text)))) {
        canvas->failed = true;
        return;
    }
    for (int32_t i = 0; i < figure.corner_count; i++)
        figure.corners[i] = (tg_place){offset.x + scale * figure.corners[i].x,
                                       offset.y + scale * figure.corners[i].y};
    figure.size *= scale;
    figure.stroke_width *= scale;
    canvas->figures[canvas->view.figure_count++] = figure;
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
