#include "output/progress_bar.h"

#include <math.h>

#include "platform/console.h"
#include "platform/system.h"

enum {
    CELLS = 20,
    INTERVAL = 100,
    GUESS_AFTER = 2000 /* milliseconds, from which the time left is given */
};

progress_bar progress_begin(void)
{
    return (progress_bar){is_terminal(stderr), steady_now()};
}

void progress_show(progress_bar *bar, double done)
{
    tg_milliseconds now = steady_now(), spent = now - bar->start;
    if (!bar->is_wanted || now < bar->next_drawing)
        return;
    bar->next_drawing = now + INTERVAL;
    char cells[CELLS + 1] = "", left[48] = "", line[96];
    for (int i = 0; i < CELLS; i++)
        cells[i] = i < done * CELLS - 0.5 ? '#' : '-';
    if (spent >= GUESS_AFTER && done > 0)
        snprintf(left, sizeof left, ", about %.0f s left",
                 ceil((double)spent * (1 / done - 1) / 1000));
    int width =
        snprintf(line, sizeof line, "Reviewing [%s] %d%%%s", cells, (int)(100 * done), left);
    fprintf(stderr, "\r%-*s", bar->width, line);
    bar->width = width > bar->width ? width : bar->width;
}

void progress_end(progress_bar *bar)
{
    if (bar->width) /* with room for the ^C that a terminal echoes */
        fprintf(stderr, "\r%*s\r", bar->width + 2, "");
    bar->width = 0;
}
