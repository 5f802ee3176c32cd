/* The two ways to sit at a game. Each returns when the user quits or a signal asks it to. */
#ifndef APP_TERMINAL_FRONT_ENDS_H
#define APP_TERMINAL_FRONT_ENDS_H

#include "terminal/sitting.h"

/* One line in, a few sentences out. With draws_board, the board follows each change. */
void run_plain(sitting *s, bool draws_board);

/* The full screen. Returns false at once if the terminal cannot do it. */
bool run_screen(sitting *s);

#endif
