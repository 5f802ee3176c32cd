/* The inside of a drawing. A failed allocation is remembered, and reported once at the end. */
#ifndef TG_DRAW_DRAWING_H
#define TG_DRAW_DRAWING_H

#include <tengen/drawing.h>

#include "base/memory.h"

typedef struct tg_canvas {
    tg_drawing view; /* first, so that the public pointer casts to this */
    tg_figure *figures;
    int32_t capacity;
    tg_arena texts;
    bool failed;
} tg_canvas;

/* Adds a figure with a copy of its text, after scaling it and then moving it by an offset. */
void tg_canvas_add(tg_canvas *canvas, tg_figure figure, tg_place offset, double scale);

/* Turns a remembered failure into the caller's error, dropping the figures from `since` on. */
tg_status tg_canvas_report(tg_canvas *canvas, int32_t since, tg_error *err);

#endif
