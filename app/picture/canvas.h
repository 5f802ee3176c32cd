/* Drawings painted by cairo. A build without it takes canvas_missing.c in place of canvas.c. */
#ifndef APP_PICTURE_CANVAS_H
#define APP_PICTURE_CANVAS_H

#include "service/wording/text.h"

/* Each returns NULL, or what went wrong. */
const char *write_pdf(tg_buffer *out, tg_drawing *const *pages, int count);
const char *write_png(tg_buffer *out, const tg_drawing *page, double zoom);

#endif
