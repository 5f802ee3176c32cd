/* Lines and picked points that wait for their turn, as they do while the computer thinks. */
#ifndef APP_TERMINAL_TYPEAHEAD_H
#define APP_TERMINAL_TYPEAHEAD_H

#include "base/allocation.h"
#include "terminal/game_session.h"

typedef struct queued_entry {
    char *line;     /* or NULL for a point that was picked */
    tg_point point; /* that one, or the cursor */
    bool was_in_count;
} queued_entry;

typedef LIST_OF(queued_entry) entry_queue;

void typeahead_add(entry_queue *ahead, const game_session *s, const char *line, tg_point point);
void typeahead_clear(entry_queue *ahead);

/* Carries out the first entry, and returns whether that was a picked point. Those after it counted
 * on it, so if it is refused they are not carried out, and the reply names them. */
bool typeahead_run(entry_queue *ahead, game_session *s);

/* Whether the first entry makes the computer's move needless: undo, resign or quit. */
bool typeahead_interrupts(const entry_queue *ahead, const game_session *s);

/* The entries with commas between. The caller frees it. */
char *typeahead_text(const entry_queue *ahead, const game_session *s);

#endif
