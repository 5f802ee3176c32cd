/* Where and in what format `tengen show` writes. */
#ifndef APP_PICTURE_DIAGRAM_OUTPUT_H
#define APP_PICTURE_DIAGRAM_OUTPUT_H

#include "options/options.h"

/* --format, --output, --overwrite and --scale. */
extern const option OUTPUT_OPTIONS[];

/* In the order of --format. */
typedef enum diagram_format {
    FORMAT_TEXT,
    FORMAT_SENSEI,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF
} diagram_format;

/* Output is gathered first, so that a failure half way leaves no file. */
typedef struct diagram_output {
    const arguments *args;
    diagram_format format;
    tg_buffer content;
    tg_drawing **figures; /* of a picture, which is painted at the end */
    size_t figure_count, figure_capacity;
} diagram_output;

/* Each of these dies on a failure. In a picture, each diagram is a page. */
void output_begin(diagram_output *out, const arguments *args);
void output_diagram(diagram_output *out, const tg_diagram *diagram);
void output_pages(diagram_output *out, tg_drawing *const *pages, int count);
void output_finish(diagram_output *out);

#endif
