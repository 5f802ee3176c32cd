/* Text wrapped into a rectangle of the screen. */
#ifndef APP_TERMINAL_TEXT_BOX_H
#define APP_TERMINAL_TEXT_BOX_H

#include "terminal/screen.h"

/* It is filled from the top. y goes on counting past the bottom, where nothing is drawn. */
typedef struct text_box {
    screen *view;
    int x, y, width, bottom;
} text_box;

/* What follows the first few lines of UTF-8 text, when it is wrapped at spaces to a width. */
const char *skip_lines(const char *text, int lines, int width);

/* Writes as much as there is room for, and returns the rest. */
const char *put_text(text_box *box, attr_t attributes, const char *text);

/* The same, but it frees the text, and moves y past all of it. */
void put_owned(text_box *box, attr_t attributes, char *text);

#endif
