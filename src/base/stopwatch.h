/* Time that only runs forwards, in microseconds from some fixed moment. */
#ifndef TG_BASE_STOPWATCH_H
#define TG_BASE_STOPWATCH_H

#include <stdint.h>

typedef int64_t tg_microseconds;

tg_microseconds tg_steady_time(void);

/* It runs only while the calling thread does, so other work on the machine does not count. */
tg_microseconds tg_thread_time(void);

#endif
