#include "output/progress_bar.h"

#include <math.h>
#include <string.h>

#include "platform/console.h"
#include "platform/system.h"

enum {
    CELLS = 20,
    ECHO_WIDTH = 2, /* of the ^C that a terminal echoes */
    INTERVAL = 100,
    GUESS_AFTER = 2000 /* milliseconds, from which the time left is given */
};

progress_bar progress_begin(void)
{
    return progress_begin_as("Reviewing", 0);
}

progress_bar progress_begin_as(const char *label, double done_before)
{
    return (progress_bar){is_terminal(stderr), steady_now(), .label = label,
                          .done_before = done_before};
}

void progress_show(progress_bar *bar, double done)
{
    progress_show_with(bar, done, "");
}

void progress_show_with(progress_bar *bar, double done, const char *detail)
{
    tg_milliseconds now = steady_now(), spent = now - bar->start;
    if (!bar->is_wanted || now < bar->next_drawing)
        return;
    bar->next_drawing = now + INTERVAL;
    char cells[CELLS + 1] = "", left[48] = "", line[96];
    for (int i = 0; i < CELLS; i++)
        cells[i] = i < done * CELLS - 0.5 ? '#' : '-';
    if (spent >= GUESS_AFTER && done > bar->done_before)
        snprintf(left, sizeof left, ", about %.0f s left",
                 ceil((double)spent * (1 - done) / (done - bar->done_before) / 1000));
    snprintf(line, sizeof line, "%s [%s] %d%%%s%s", bar->label, cells, (int)(100 * done), detail,
             left);
    int columns, rows, width = (int)strlen(line);
    terminal_size(&columns, &rows);
    if (columns > ECHO_WIDTH && width >= columns - ECHO_WIDTH) /* a wrapped line cannot be wiped */
        line[width = columns - ECHO_WIDTH - 1] = '\0';
    fprintf(stderr, "\r%-*s", bar->width, line);
    bar->width = width > bar->width ? width : bar->width;
}

void progress_end(progress_bar *bar)
{
    if (bar->width)
        fprintf(stderr, "\r%*s\r", bar->width + ECHO_WIDTH, "");
    bar->width = 0;
}
