/* Time management. Each move gets a fraction of what is left, so the clock never runs out. */
#include "engine/engine.h"

enum {
    LAG = 30,          /* milliseconds that a move may take to reach the clock */
    FEWEST_MOVES = 20, /* always planned for: captures make room for more */
    SAFE_PERCENT = 85
};

static tg_milliseconds safe_part(tg_milliseconds time)
{
    return time / 100 * SAFE_PERCENT - LAG;
}

/* What comes back, or is lost anyway, with each move. */
static tg_milliseconds time_each_move(const tg_time_control *control, tg_clock clock)
{
    switch (control->system) {
    case TG_TIME_FISCHER:
        return control->period;
    case TG_TIME_BYOYOMI:
        return clock.period;
    case TG_TIME_CANADIAN:
        return clock.period / TG_MAX(clock.count, 1);
    default:
        return 0;
    }
}

tg_milliseconds tg_time_share(const tg_time_control *control, tg_clock clock,
                              const tg_position *position)
{
    if (control->system == TG_TIME_NONE)
        return INT64_MAX;
    int32_t moves_left = FEWEST_MOVES + position->counts[TG_EMPTY] / 4;
    tg_milliseconds share = clock.main / moves_left + safe_part(time_each_move(control, clock));
    /* An increment comes only after the move, so it cannot be spent from an empty clock. */
    tg_milliseconds most = control->system == TG_TIME_FISCHER
                               ? safe_part(clock.main)
                               : safe_part(tg_clock_remaining(control, clock));
    return TG_MAX(0, TG_MIN(share, most));
}

/* A correspondence clock allows hours for a move. Nobody who sets one wants the machine busy for
 * that long, so only a limit that the caller chose lifts the ceiling. */
tg_milliseconds tg_time_limit(const tg_request *request, const tg_position *position)
{
    tg_milliseconds share = tg_time_share(&request->control, request->clock, position);
    bool has_only_clock = request->control.system != TG_TIME_NONE && !request->visits;
    tg_milliseconds most = request->time    ? request->time
                           : has_only_clock ? TG_MOVE_TIME_CEILING
                                            : INT64_MAX;
    return TG_MIN(share, most);
}
