/* The number of games done so far, on standard error if that is a terminal: progress where the
 * total is not known. It appears after a second. */
#ifndef APP_OUTPUT_RUNNING_COUNT_H
#define APP_OUTPUT_RUNNING_COUNT_H

#include "service/wording/text.h"

typedef struct running_count {
    tg_milliseconds next_drawing; /* 0 for never */
    bool is_shown;
} running_count;

running_count running_count_begin(void);
void running_count_show(running_count *count, long long games);

/* Wipes it off the line. It may be shown again. */
void running_count_hide(running_count *count);

#endif
