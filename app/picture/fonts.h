/* A line of text in cairo, each character in an installed font that has it. */
#ifndef APP_PICTURE_FONTS_H
#define APP_PICTURE_FONTS_H

#include <cairo.h>

/* Shows UTF-8 at cairo's font size, with the middle of its baseline at x and y. Warns once of a
 * character that no font has. */
void show_centred_text(cairo_t *cairo, const char *text, double x, double y);

#endif
