/* Drawings painted by cairo. A build without it takes canvas_missing.c in place of canvas.c. */
#ifndef APP_PICTURE_CANVAS_H
#define APP_PICTURE_CANVAS_H

#include "common/report.h"

/* Each returns NULL, or what went wrong. */
const char *write_pdf(FILE *out, tg_drawing *const *pages, int count);
const char *write_png(FILE *out, const tg_drawing *page, double zoom);

#endif
