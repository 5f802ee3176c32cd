#include "base/stopwatch.h"

#include <time.h>

static tg_microseconds read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (tg_microseconds)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

tg_microseconds tg_steady_time(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

tg_microseconds tg_thread_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}
