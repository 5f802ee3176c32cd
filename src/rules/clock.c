/* Clocks: absolute time, Fischer, byo-yomi and Canadian overtime. */
#include <inttypes.h>
#include <stdio.h>

#include <tengen/clock.h>

static bool has_overtime(const tg_time_control *control)
{
    return control->system == TG_TIME_BYOYOMI || control->system == TG_TIME_CANADIAN;
}

tg_clock tg_clock_start(const tg_time_control *control)
{
    if (!has_overtime(control))
        return (tg_clock){.main = control->main};
    return (tg_clock){.main = control->main, .period = control->period, .count = control->count};
}

tg_milliseconds tg_clock_remaining(const tg_time_control *control, tg_clock clock)
{
    if (control->system == TG_TIME_NONE)
        return INT64_MAX;
    if (clock.expired)
        return 0;
    int32_t later_periods = control->system == TG_TIME_BYOYOMI ? clock.count - 1 : 0;
    return clock.main + clock.period + later_periods * control->period;
}

tg_clock tg_clock_run(const tg_time_control *control, tg_clock clock, tg_milliseconds elapsed)
{
    if (control->system == TG_TIME_NONE || elapsed <= 0)
        return clock;
    if (elapsed >= tg_clock_remaining(control, clock))
        return (tg_clock){.expired = true};
    tg_milliseconds overtime = elapsed > clock.main ? elapsed - clock.main : 0;
    clock.main -= elapsed - overtime;
    if (overtime > 0 && overtime >= clock.period) { /* only byo-yomi survives this */
        overtime -= clock.period;
        clock.count -= 1 + (int32_t)(overtime / control->period);
        overtime %= control->period;
        clock.period = control->period;
    }
    clock.period -= overtime;
    return clock;
}

tg_clock tg_clock_move(const tg_time_control *control, tg_clock clock, tg_milliseconds elapsed)
{
    clock = tg_clock_run(control, clock, elapsed);
    if (clock.expired)
        return clock;
    if (control->system == TG_TIME_FISCHER) {
        clock.main += control->period;
        if (control->cap && clock.main > control->cap)
            clock.main = control->cap;
    } else if (control->system == TG_TIME_BYOYOMI) {
        clock.period = control->period;
    } else if (control->system == TG_TIME_CANADIAN && clock.main == 0 && --clock.count == 0) {
        clock.period = control->period;
        clock.count = control->count;
    }
    return clock;
}

const char *tg_clock_format(const tg_time_control *control, tg_clock clock,
                            char text[TG_TIME_TEXT_SIZE])
{
    bool in_overtime = has_overtime(control) && clock.main == 0 && !clock.expired;
    /* Rounded up, so that 0:00 is shown only when the time is gone. */
    int64_t seconds = ((in_overtime ? clock.period : clock.main) + 999) / 1000;
    int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    int length = seconds >= 3600 ? snprintf(text, TG_TIME_TEXT_SIZE, "%" PRId64 ":%02d:%02d",
                                            seconds / 3600, minute, second)
                                 : snprintf(text, TG_TIME_TEXT_SIZE, "%d:%02d", minute, second);
    if (control->system == TG_TIME_NONE)
        text[0] = '\0';
    else if (in_overtime)
        snprintf(text + length, TG_TIME_TEXT_SIZE - (size_t)length,
                 control->system == TG_TIME_BYOYOMI ? " (%d)" : " /%d", clock.count);
    return text;
}
