#include "platform/system.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/allocation.h"

tg_milliseconds steady_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (tg_milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *format_now(char text[DATE_SIZE], const char *format)
{
    time_t now = time(NULL);
    struct tm local;
    strftime(text, DATE_SIZE, format, localtime_r(&now, &local));
    return text;
}

const char *todays_date(char date[DATE_SIZE])
{
    return format_now(date, "%Y-%m-%d");
}

int core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > TG_MAX_THREADS ? TG_MAX_THREADS : (int)cores;
}

void set_variable(const char *name, const char *value)
{
    if (setenv(name, value, 1) != 0)
        present(NULL);
}
