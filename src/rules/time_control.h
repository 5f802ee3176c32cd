/* What tables and the readers of records ask about time controls. */
#ifndef TG_RULES_TIME_CONTROL_H
#define TG_RULES_TIME_CONTROL_H

#include <tengen/clock.h>

#define TG_LONGEST_TIME ((tg_milliseconds)1000 * 3600 * 1000)

/* Whether a clock can run under this control. */
bool tg_time_control_is_valid(const tg_time_control *control);

/* Steps past a length of time with its units: "90s", "1.5h", "2h30m", "10 minutes". */
bool tg_scan_duration(const char **text, tg_milliseconds *out);

#endif
