/* Games as the API shows them. */
#ifndef APP_SERVER_VIEW_H
#define APP_SERVER_VIEW_H

#include "server/club.h"

/* It holds no secret: spectators get the same. */
json_t *view_of_room(const club *c, const room *r);

/* With "you", the colours that the token plays; and for a player who is waiting for a first
 * opponent, the "invitation". */
json_t *view_for_token(const club *c, const room *r, const char *token);

/* What a stream says of a game that the server does not have. */
json_t *view_of_gone(const char *id);

/* Adds the stones, the last move, the ko point and the chains in atari. */
void view_position(json_t *object, const tg_game *game, tg_point ko);

json_t *view_of_count(const tg_graph *graph, const tg_count *count);

/* Every step of a game, with the points that it changed. */
json_t *view_of_history(const tg_game *game);

/* Where the points are, what they are called and how they are joined. It can take a moment. */
json_t *view_of_board(const tg_graph *graph, tg_labels labels);

/* The game as SGF. Free it. */
char *sgf_of_room(const room *r);

#endif
