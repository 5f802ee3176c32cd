/* A progress bar on standard error, if that is a terminal. */
#ifndef APP_OUTPUT_PROGRESS_BAR_H
#define APP_OUTPUT_PROGRESS_BAR_H

#include "service/wording/text.h"

typedef struct progress_bar {
    bool is_wanted;
    tg_milliseconds start, next_drawing;
    int width; /* of what is on show */
} progress_bar;

progress_bar progress_begin(void);

/* `done` runs from 0 to 1. */
void progress_show(progress_bar *bar, double done);

/* Wipes it off the line. */
void progress_end(progress_bar *bar);

#endif
