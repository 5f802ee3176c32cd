/* Text in columns of a terminal, where a character may take none, one or two. */
#ifndef APP_OUTPUT_COLUMNS_H
#define APP_OUTPUT_COLUMNS_H

#include "service/wording/text.h"

/* The columns that UTF-8 text takes on a terminal. */
int text_width(const char *text);

/* Appends as much of one line of text as fits in a width, and spaces for the rest. */
void say_padded(tg_buffer *out, const char *text, int width);

#endif
