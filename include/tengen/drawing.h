/* A drawing: a page of plain shapes in black and white. Diagrams are drawn once, here, and any
 * graphics library can paint the result; SVG is built in. */
#ifndef TENGEN_DRAWING_H
#define TENGEN_DRAWING_H

#include <tengen/diagram.h>

typedef enum tg_figure_kind {
    TG_FIGURE_LINE = 0,    /* between two corners, with square ends */
    TG_FIGURE_POLYGON = 1, /* through three or four */
    TG_FIGURE_CIRCLE = 2,  /* round the first, with radius `size` */
    TG_FIGURE_TEXT = 3 /* sans-serif, `size` high, centred on the middle of its baseline there */
} tg_figure_kind;

#define TG_NO_INK (-1.0)

typedef struct tg_figure {
    tg_figure_kind kind;
    int32_t corner_count;
    tg_place corners[4];
    double size;
    double fill, stroke; /* greys from 0, black, to 1; or TG_NO_INK */
    double stroke_width;
    const char *text;
} tg_figure;

typedef struct tg_drawing {
    double width, height;
    int32_t figure_count;
    const tg_figure *figures; /* in the order of painting */
} tg_drawing;

/* Where to draw each point, from (0, 0) on, so far apart that stones 1 across fit: for a front end
 * that paints the board itself. A graph without coordinates is laid out, which takes a moment.
 * Release the places with tg_free(). */
TG_API tg_status tg_graph_arrange(tg_place **out, const tg_graph *graph, tg_error *err);

/* A blank white page. */
TG_API tg_status tg_drawing_new(tg_drawing **out, double width, double height, tg_error *err);

/* A page that just holds a diagram, in which a stone is `scale` across. */
TG_API tg_status tg_drawing_of_diagram(tg_drawing **out, const tg_diagram *diagram, double scale,
                                       tg_error *err);
TG_API void tg_drawing_free(tg_drawing *drawing);

/* Adds a line of text, centred on a place. */
TG_API tg_status tg_drawing_add_text(tg_drawing *drawing, tg_place at, double size,
                                     const char *text, tg_error *err);

/* Adds a copy of another drawing, with its top left corner at a place. */
TG_API tg_status tg_drawing_add(tg_drawing *drawing, const tg_drawing *part, tg_place at,
                                double scale, tg_error *err);

/* Release the text with tg_free(). */
TG_API tg_status tg_drawing_write_svg(char **out, const tg_drawing *drawing, tg_error *err);

#endif
