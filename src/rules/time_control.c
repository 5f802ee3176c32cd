/* Time controls as text. */
#include "rules/game.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/scan.h"

enum {
    MOST_PERIODS = 10000
};

static bool is_time(tg_milliseconds time, tg_milliseconds least)
{
    return time >= least && time <= TG_LONGEST_TIME;
}

bool tg_time_control_is_valid(const tg_time_control *control)
{
    switch (control->system) {
    case TG_TIME_NONE:
        return true;
    case TG_TIME_ABSOLUTE:
        return is_time(control->main, 1);
    case TG_TIME_FISCHER:
        return is_time(control->main, 1) && is_time(control->period, 0) &&
               (control->cap == 0 || is_time(control->cap, control->main));
    case TG_TIME_BYOYOMI:
    case TG_TIME_CANADIAN:
        return is_time(control->main, 0) && is_time(control->period, 1) && control->count >= 1 &&
               control->count <= MOST_PERIODS;
    default:
        return false;
    }
}

/* The seconds in the unit that comes next, or 0. */
static int scan_unit(const char **text)
{
    static const struct {
        const char *word;
        int seconds;
    } units[] = {{"hours", 3600}, {"hour", 3600}, {"hrs", 3600},  {"hr", 3600},   {"h", 3600},
                 {"minutes", 60}, {"minute", 60}, {"mins", 60},   {"min", 60},    {"m", 60},
                 {"seconds", 1},  {"second", 1},  {"secs", 1},    {"sec", 1},     {"s", 1},
                 {"時間", 3600},  {"小时", 3600}, {"小時", 3600}, {"시간", 3600}, {"分钟", 60},
                 {"分", 60},      {"분", 60},     {"秒", 1},      {"초", 1}};
    for (int i = 0; i < TG_COUNT_OF(units); i++) {
        const char *at = *text;
        if (tg_scan_word(&at, units[i].word) && !tg_is_letter(*at)) {
            *text = at;
            return units[i].seconds;
        }
    }
    return 0;
}

bool tg_scan_duration(const char **text, tg_milliseconds *out)
{
    tg_milliseconds total = 0;
    int last_unit = INT32_MAX;
    for (const char *at = *text;; at = tg_skip_spaces(at)) {
        int64_t millionths = 0;
        if (!tg_is_digit(*at) || !tg_scan_millionths(&at, &millionths))
            break;
        at = tg_skip_spaces(at);
        int unit = scan_unit(&at);
        if (unit == 0 || unit >= last_unit)
            break;
        total += millionths / 1000 * unit;
        last_unit = unit;
        *text = at;
    }
    *out = total;
    return last_unit != INT32_MAX;
}

/* With any spaces round it. */
static bool scan_sign(const char **text, const char *sign)
{
    const char *at = tg_skip_spaces(*text);
    if (!tg_scan_word(&at, sign))
        return false;
    *text = tg_skip_spaces(at);
    return true;
}

static bool scan_overtime(const char **text, tg_time_control *control)
{
    const char *at = *text;
    bool counted = tg_scan_integer(&at, &control->count);
    control->system = counted && (scan_sign(&at, "x") || scan_sign(&at, "×")) ? TG_TIME_BYOYOMI
                      : counted && scan_sign(&at, "/")                        ? TG_TIME_CANADIAN
                                                                              : TG_TIME_FISCHER;
    if (control->system != TG_TIME_FISCHER) {
        *text = at;
        return tg_scan_duration(text, &control->period);
    }
    control->count = 0;
    return tg_scan_duration(text, &control->period) &&
           (!scan_sign(text, ":") || tg_scan_duration(text, &control->cap));
}

tg_status tg_time_control_parse(tg_time_control *out, const char *text, tg_error *err)
{
    tg_time_control control = {0};
    const char *at = tg_skip_spaces(text);
    bool read = tg_scan_word(&at, "none");
    if (!read) {
        control.system = TG_TIME_ABSOLUTE;
        read = (tg_scan_duration(&at, &control.main) || tg_scan_word(&at, "0")) &&
               (!scan_sign(&at, "+") || scan_overtime(&at, &control));
    }
    if (!read || !tg_is_blank(at))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.40s' is not a time control: write it like 30m, 5m+10s (Fischer), "
                       "5m+10s:10m (capped), 10m+5x30s (byo-yomi), 10m+25/5m (Canadian) or none",
                       text);
    if (!tg_time_control_is_valid(&control))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "the time control '%.40s' cannot be played: it needs some time for a move, "
                       "at most 1000h, 1 to %d periods or stones, and no cap below the main time",
                       text, MOST_PERIODS);
    *out = control;
    return TG_OK;
}

static const char *format_duration(tg_milliseconds time, char text[32])
{
    if (time % 1000)
        snprintf(text, 32, "%" PRId64 ".%03ds", time / 1000, (int)(time % 1000));
    else if (time % 60000 || time == 0)
        snprintf(text, 32, "%" PRId64 "s", time / 1000);
    else if (time % 3600000)
        snprintf(text, 32, "%" PRId64 "m", time / 60000);
    else
        snprintf(text, 32, "%" PRId64 "h", time / 3600000);
    return text;
}

const char *tg_time_control_format(const tg_time_control *control, char text[TG_TIME_TEXT_SIZE])
{
    char main[32], period[32], cap[32];
    format_duration(control->main, main);
    format_duration(control->period, period);
    if (control->system == TG_TIME_NONE || control->system == TG_TIME_ABSOLUTE)
        snprintf(text, TG_TIME_TEXT_SIZE, "%s", control->system == TG_TIME_NONE ? "none" : main);
    else if (control->system == TG_TIME_FISCHER)
        snprintf(text, TG_TIME_TEXT_SIZE, "%s+%s%s%s", main, period, control->cap ? ":" : "",
                 control->cap ? format_duration(control->cap, cap) : "");
    else
        snprintf(text, TG_TIME_TEXT_SIZE, "%s+%d%c%s", main, control->count,
                 control->system == TG_TIME_BYOYOMI ? 'x' : '/', period);
    return text;
}
