/* Lines and picked points that wait for their turn, as they do while the computer thinks. */
#ifndef APP_TERMINAL_TYPEAHEAD_H
#define APP_TERMINAL_TYPEAHEAD_H

#include "terminal/sitting.h"

typedef struct entered {
    char *line;     /* or NULL for a point that was picked */
    tg_point point; /* that one, or the cursor */
    bool was_in_count;
} entered;

/* Starts as {0}. */
typedef struct entry_queue {
    entered *entries;
    size_t count, capacity;
} entry_queue;

void typeahead_add(entry_queue *ahead, const sitting *s, const char *line, tg_point point);
void typeahead_clear(entry_queue *ahead);

/* Carries out the first entry, and returns whether that was a picked point. Those after it counted
 * on it, so if it is refused they are not carried out, and the reply names them. */
bool typeahead_run(entry_queue *ahead, sitting *s);

/* Whether the first entry makes the computer's move needless: undo, resign or quit. */
bool typeahead_interrupts(const entry_queue *ahead, const sitting *s);

/* The entries with commas between. The caller frees it. */
char *typeahead_text(const entry_queue *ahead, const sitting *s);

#endif
