/* Time controls, and the time left. */
#include <math.h>
#include <strings.h>

#include "gtp/gtp.h"

static bool read_seconds(gtp *g, const char *word, tg_milliseconds *out)
{
    double seconds;
    if (!gtp_read_real(g, word, &seconds))
        return false;
    *out = llround(1000 * fmax(0, fmin(seconds, 3e6))); /* a clock holds 1000 hours */
    return true;
}

/* Without overtime the main time is absolute, and without that too there is no limit. */
static void set_time(gtp *g, tg_time_control time)
{
    bool has_overtime = time.system == TG_TIME_BYOYOMI || time.system == TG_TIME_CANADIAN;
    if (has_overtime && (!time.period || !time.count))
        time = (tg_time_control){TG_TIME_ABSOLUTE, .main = time.main};
    if (time.system == TG_TIME_FISCHER && !time.main)
        time.main = time.period;
    if (!time.main && !time.period)
        time = (tg_time_control){0};
    time.count = time.count > 10000 ? 10000 : time.count;
    time.cap = time.cap && time.cap < time.main ? time.main : time.cap;
    g->time = time;
    g->move_limit = 0;
    g->has_time_settings = true;
    g->clocks[TG_BLACK] = g->clocks[TG_WHITE] = tg_clock_start(&time);
}

static void time_settings(gtp *g)
{
    tg_time_control time = {TG_TIME_CANADIAN};
    if (read_seconds(g, g->words[0], &time.main) && read_seconds(g, g->words[1], &time.period) &&
        gtp_read_integer(g, g->words[2], &time.count))
        set_time(g, time.period && !time.count ? (tg_time_control){0} : time);
}

static const struct {
    const char *name;
    tg_time_system system;
    int numbers;
} SYSTEMS[] = {{"none", TG_TIME_NONE, 0},       {"absolute", TG_TIME_ABSOLUTE, 1},
               {"byoyomi", TG_TIME_BYOYOMI, 3}, {"canadian", TG_TIME_CANADIAN, 3},
               {"fischer", TG_TIME_FISCHER, 2}, {"fischer-capped", TG_TIME_FISCHER, 4}};

static void named_time_settings(gtp *g)
{
    int kind = 0;
    while (kind < COUNT_OF(SYSTEMS) && strcasecmp(g->words[0], SYSTEMS[kind].name) != 0)
        kind++;
    if (kind == COUNT_OF(SYSTEMS) || g->count - 1 != SYSTEMS[kind].numbers) {
        gtp_fail(
            g,
            "syntax error: expected none, absolute M, byoyomi M P N, canadian M P N, fischer M I "
            "or fischer-capped M I CAP MOVE");
        return;
    }
    tg_time_control time = {SYSTEMS[kind].system};
    tg_milliseconds move_limit = 0;
    if ((g->count > 1 && !read_seconds(g, g->words[1], &time.main)) ||
        (g->count > 2 && !read_seconds(g, g->words[2], &time.period)) ||
        (g->count == 4 && !gtp_read_integer(g, g->words[3], &time.count)) ||
        (g->count == 5 &&
         !(read_seconds(g, g->words[3], &time.cap) && read_seconds(g, g->words[4], &move_limit))))
        return;
    set_time(g, time);
    g->move_limit = move_limit;
}

static void list_time_settings(gtp *g)
{
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++)
        say(&g->reply, "%s%s", i ? " " : "", SYSTEMS[i].name);
}

/* The count is 0 in main time; in overtime it is the stones to play, or on KGS the periods left. */
static void time_left(gtp *g)
{
    tg_colour colour;
    tg_milliseconds left;
    int32_t count;
    if (!gtp_read_colour(g, g->words[0], &colour) || !read_seconds(g, g->words[1], &left) ||
        !gtp_read_integer(g, g->words[2], &count))
        return;
    bool has_overtime = g->time.system == TG_TIME_BYOYOMI || g->time.system == TG_TIME_CANADIAN;
    if (!g->has_time_settings && left) /* it is told of a clock after all */
        set_time(g, (tg_time_control){count ? TG_TIME_CANADIAN : TG_TIME_ABSOLUTE, count,
                                      count ? 0 : left, count ? left : 0});
    else if (!has_overtime)
        count = 0;
    g->clocks[colour] = tg_clock_start(&g->time);
    if (count)
        g->clocks[colour] = (tg_clock){.period = left, .count = count > 10000 ? 10000 : count};
    else
        g->clocks[colour].main = left;
}

const gtp_command CLOCK_COMMANDS[] = {{"time_settings", 3, 3, time_settings},
                                      {"kgs-time_settings", 1, 4, named_time_settings},
                                      {"kata-time_settings", 1, 5, named_time_settings},
                                      {"kata-list_time_settings", 0, 0, list_time_settings},
                                      {"time_left", 3, 3, time_left},
                                      {0}};
