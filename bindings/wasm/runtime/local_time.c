/* A bare module has no time zone, so a game's date would be that in Greenwich. */
#include <time.h>

#include "bindings/wasm/runtime/wasm.h"

IMPORT(int, seconds_east_of_utc)(double seconds_since_1970);

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
struct tm *localtime_r(const time_t *moment, struct tm *out)
{
    time_t local = *moment + host_seconds_east_of_utc((double)*moment);
    return gmtime_r(&local, out);
}
