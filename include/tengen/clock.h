/* Game clocks. They never look at the time themselves: the caller passes it in. */
#ifndef TENGEN_CLOCK_H
#define TENGEN_CLOCK_H

#include <tengen/base.h>

typedef int64_t tg_milliseconds;

typedef enum tg_time_system {
    TG_TIME_NONE = 0,
    TG_TIME_ABSOLUTE = 1,
    TG_TIME_FISCHER = 2, /* period is added after each move, up to cap if that is not 0 */
    TG_TIME_BYOYOMI = 3, /* after the main time, count periods; a move restores the current one */
    TG_TIME_CANADIAN = 4 /* after the main time, count stones within each period */
} tg_time_system;

typedef struct tg_time_control {
    tg_time_system system;
    int32_t count;
    tg_milliseconds main, period, cap;
} tg_time_control;

/* What one player has left. */
typedef struct tg_clock {
    tg_milliseconds main;
    tg_milliseconds period; /* of the current period */
    int32_t count;          /* byo-yomi periods, or Canadian stones to play */
    bool expired;
} tg_clock;

#define TG_TIME_TEXT_SIZE 96

/* Reads "none", "30m" (absolute), "5m+10s" (Fischer), "5m+10s:10m" (capped), "10m+5x30s"
 * (byo-yomi) or "10m+25/5m" (Canadian). Units are h, m and s; each time is at most 1000 hours. */
TG_API tg_status tg_time_control_parse(tg_time_control *out, const char *text, tg_error *err);

/* Writes it the same way, and returns text. */
TG_API const char *tg_time_control_format(const tg_time_control *control,
                                          char text[TG_TIME_TEXT_SIZE]);

TG_API tg_clock tg_clock_start(const tg_time_control *control);

/* The clock after this much thought, with no move yet. Reaching zero is running out. */
TG_API tg_clock tg_clock_run(const tg_time_control *control, tg_clock clock,
                             tg_milliseconds elapsed);

/* The clock after a move, a pass too, that took this long. */
TG_API tg_clock tg_clock_move(const tg_time_control *control, tg_clock clock,
                              tg_milliseconds elapsed);

/* How long the player can think about this move before losing; INT64_MAX with no limit. */
TG_API tg_milliseconds tg_clock_remaining(const tg_time_control *control, tg_clock clock);

/* Writes "9:58", "0:27 (5)" in byo-yomi or "4:10 /12" in Canadian overtime, and returns text. */
TG_API const char *tg_clock_format(const tg_time_control *control, tg_clock clock,
                                   char text[TG_TIME_TEXT_SIZE]);

#endif
