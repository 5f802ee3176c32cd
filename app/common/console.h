/* Waiting for lines on standard input, and noticing when the program is told to stop. */
#ifndef APP_COMMON_CONSOLE_H
#define APP_COMMON_CONSOLE_H

#include "service/wording/text.h"

enum {
    LONGEST_TYPED_LINE = 1 << 16
};

/* Makes an interrupt, a hang-up or a request to terminate set stop_signal() and end any wait. */
void catch_stop_signals(void);

/* The signal that was caught, or 0. */
int stop_signal(void);

/* If one was caught, ends the program by it, so that a shell sees what happened. */
void pass_on_stop_signal(void);

/* Waits for standard input, a signal, or at most this long. Returns whether there is input, or
 * its end. */
bool wait_for_input(int milliseconds);

/* Not stdio, whose buffer would hide waiting input from wait_for_input(). Starts as {0}. */
typedef struct line_reader {
    char bytes[LONGEST_TYPED_LINE];
    size_t size;
    bool has_ended, is_skipping;
} line_reader;

typedef struct typed_line {
    char text[LONGEST_TYPED_LINE + 1]; /* without its line feed, and with DEL for any zero byte */
    bool is_cut;                       /* it was longer, and the rest is dropped */
} typed_line;

/* Reads what is there, waiting if nothing is. */
void read_more(line_reader *in);

/* Takes a whole line out of what has been read, if there is one. */
bool take_line(line_reader *in, typed_line *line);

#endif
