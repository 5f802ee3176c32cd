/* Drawings as files: SVG by the library, PNG and PDF through cairo. */
#ifndef APP_PICTURE_PICTURE_FILE_H
#define APP_PICTURE_PICTURE_FILE_H

#include "service/wording/text.h"

typedef enum picture_format {
    PICTURE_SVG,
    PICTURE_PNG,
    PICTURE_PDF
} picture_format;

/* Writes pages of one size. Formats without pages get them one under another, and a PNG has `zoom`
 * pixels to a unit. Returns NULL, or what went wrong. */
const char *write_picture(tg_buffer *out, picture_format format, tg_drawing *const *pages,
                          int count, double zoom);

/* The same for one format. They are in canvas.c, or without cairo in canvas_missing.c. */
const char *write_pdf(tg_buffer *out, tg_drawing *const *pages, int count);
const char *write_png(tg_buffer *out, const tg_drawing *page, double zoom);

#endif
