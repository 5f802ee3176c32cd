#include "output/running_count.h"

#include "platform/console.h"
#include "platform/system.h"

enum {
    DELAY = 1000,
    INTERVAL = 200
};

running_count running_count_begin(void)
{
    return (running_count){is_terminal(stderr) ? steady_now() + DELAY : 0};
}

void running_count_show(running_count *count, long long games)
{
    if (!count->next_drawing || steady_now() < count->next_drawing)
        return;
    fprintf(stderr, "\r%lld games so far", games);
    *count = (running_count){steady_now() + INTERVAL, true};
}

void running_count_hide(running_count *count)
{
    if (count->is_shown)
        fputs("\r                              \r", stderr);
    count->is_shown = false;
}
