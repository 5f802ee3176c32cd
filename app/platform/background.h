/* Long work on a second thread, while this one waits for events. */
#ifndef APP_PLATFORM_BACKGROUND_H
#define APP_PLATFORM_BACKGROUND_H

#include "service/wording/text.h"

/* Runs work(), and until that returns calls watch() again and again. watch() must call
 * wait_for_event() once, which the end of the work wakes. If it returns false, or a stop signal
 * comes, the work's stop is raised. Returns when the work has, and whether it ran to its end. */
bool run_in_background(void (*work)(void *context, const tg_stop *stop), void *context,
                       bool (*watch)(void *watcher), void *watcher);

#endif
