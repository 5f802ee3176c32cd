/* Sending a game to an engine, in the most exact GTP commands that it knows.
 * What goes wrong is left as the player's fault. */
#ifndef APP_MATCH_ENGINE_COMMANDS_H
#define APP_MATCH_ENGINE_COMMANDS_H

#include "match/player.h"

/* Leaves the engine with an empty board, and the game's rules, komi and time control. */
void send_settings(player *p, const plan *match, const tg_game *game);

/* Makes sure that the engine has the rectangle it accepted. Its board is left unclear. */
void test_rectangle(player *p, const tg_graph *graph);

/* The stones and moves of the game so far. */
void send_history(player *p, const tg_game *game);

void send_move(player *p, const tg_graph *graph, tg_colour colour, tg_point point);
void send_time_left(player *p, tg_colour colour, const tg_time_control *time, tg_clock clock);

#endif
