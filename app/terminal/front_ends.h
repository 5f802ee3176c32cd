/* The two ways to sit at a game. Each returns when the user quits or a signal asks it to. */
#ifndef APP_TERMINAL_FRONT_ENDS_H
#define APP_TERMINAL_FRONT_ENDS_H

#include "terminal/sitting.h"

/* One line in, a few sentences out. With draws_board, the board follows each change. */
void run_plain(sitting *s, bool draws_board);

/* The full screen. Returns false at once if the terminal cannot do it. */
bool run_screen(sitting *s);

/* Makes an interrupt, a hang-up or a request to terminate end the front end in good order. */
void catch_stop_signals(void);

/* The signal that was caught, or 0. */
int stop_signal(void);

/* Waits for standard input, a signal, or at most this long. Returns whether there is input, or
 * its end. */
bool wait_for_input(int milliseconds);

#endif
