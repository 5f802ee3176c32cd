/* A progress bar on standard error, if that is a terminal. */
#ifndef APP_OUTPUT_PROGRESS_BAR_H
#define APP_OUTPUT_PROGRESS_BAR_H

#include "service/wording/text.h"

typedef struct progress_bar {
    bool is_wanted;
    tg_milliseconds start, next_drawing;
    int width; /* of what is on show */
    const char *label;
    double done_before; /* at the start */
} progress_bar;

/* For a review; and for other work, which may be partly done. */
progress_bar progress_begin(void);
progress_bar progress_begin_as(const char *label, double done_before);

/* `done` runs from 0 to 1. A detail follows the percentage. */
void progress_show(progress_bar *bar, double done);
void progress_show_with(progress_bar *bar, double done, const char *detail);

/* Wipes it off the line. */
void progress_end(progress_bar *bar);

#endif
