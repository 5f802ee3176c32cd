/* The two interfaces to a game session. Each returns when the user quits or a signal asks it to. */
#ifndef APP_TERMINAL_FRONT_ENDS_H
#define APP_TERMINAL_FRONT_ENDS_H

#include "terminal/game_session.h"

/* One line in, a few sentences out. With draws_board, the board follows each change. */
void run_plain(game_session *s, bool draws_board);

/* The full screen. Returns false at once if the terminal cannot do it. */
bool run_screen(game_session *s);

#endif
