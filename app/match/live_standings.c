#include "match/live_standings.h"

#include <stdlib.h>
#include <string.h>

#include "match/standings.h"
#include "output/columns.h"
#include "platform/system.h"

enum {
    PRINT_INTERVAL = 60000
};

live_standings live_begin(void)
{
    const char *terminal = getenv("TERM");
    return (live_standings){is_terminal(stderr) && terminal && strcmp(terminal, "dumb") != 0, 0,
                            steady_now()};
}

/* The table is cut to the screen: a line that wrapped or scrolled away could not be erased. */
static void draw(live_standings *live, char *text)
{
    tg_buffer cut = {0};
    int columns, rows;
    terminal_size(&columns, &rows);
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line && live->lines_shown + 1 < rows;
         line = strtok_r(NULL, "\n", &rest)) {
        say_padded(&cut, line, text_width(line) < columns ? text_width(line) : columns - 1);
        say(&cut, "\n");
        live->lines_shown++;
    }
    print_buffer(stderr, &cut);
}

void live_show(live_standings *live, const match_results *results)
{
    tg_buffer table = {0};
    if (live->is_terminal) {
        say(&table, " \n");
        say_standings(&table, results, false);
        checked_text(&table);
        live_hide(live);
        draw(live, table.bytes);
        tg_buffer_release(&table);
    } else if (steady_now() - live->printed_at >= PRINT_INTERVAL) {
        say_standings(&table, results, false);
        print_buffer(stderr, &table);
        live->printed_at = steady_now();
    }
}

void live_hide(live_standings *live)
{
    if (live->lines_shown)
        fprintf(stderr, "\r\033[%dA\033[J", live->lines_shown);
    live->lines_shown = 0;
}
