/* The standings on standard error while a match runs: redrawn in place below the games on a
 * terminal, and printed now and then anywhere else. */
#ifndef APP_MATCH_LIVE_H
#define APP_MATCH_LIVE_H

#include "match/ledger.h"
#include "platform/console.h"

typedef struct live_table {
    bool is_terminal;
    int lines_shown;
    tg_milliseconds printed_at;
} live_table;

live_table live_begin(void);
void live_show(live_table *live, const ledger *results);

/* Call it before printing anything else. */
void live_hide(live_table *live);

#endif
