/* What word processors, web pages and eastern keyboards make of a diagram's ASCII. */
#ifndef TG_RECORD_TYPOGRAPHY_H
#define TG_RECORD_TYPOGRAPHY_H

#include "record/line_formats.h"

/* Turns dashes, spaces, dots and full-width letters back into ASCII, and each "…" into `ellipsis`,
 * which is at most three bytes. Returns whether the line had one of those. */
bool tg_undo_typography(tg_text_line *line, const char *ellipsis);

#endif
