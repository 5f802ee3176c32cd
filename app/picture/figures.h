/* The figures of one game that --move, --moves and --caption ask for. */
#ifndef APP_PICTURE_FIGURES_H
#define APP_PICTURE_FIGURES_H

#include "base/allocation.h"
#include "options/options.h"

typedef struct figure {
    int32_t first_numbered; /* 0 for a plain position */
    int32_t last;           /* the move after which it stands, or INT32_MAX for the end */
    int32_t needed;         /* a move that the game must have */
    const char *caption;    /* or NULL */
} figure;

typedef LIST_OF(figure) figure_list;

/* In the order given; with none, the last position. Dies if an option is wrong. */
figure_list figures_from(const arguments *args);

#endif
