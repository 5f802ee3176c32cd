/* Games as the API shows them. */
#ifndef APP_SERVER_VIEW_H
#define APP_SERVER_VIEW_H

#include "server/club.h"

/* It holds no secret: spectators get the same. */
json_t *view_of_room(const club *c, const room *r);

/* With "you", the colours that the token plays; and for a player who is waiting for a first
 * opponent, the "invitation". An invitation as the token adds the colour that it is "invited" to.
 */
json_t *view_for_token(const club *c, const room *r, const char *token);

/* What a stream says of a game that the server does not have. */
json_t *view_of_gone(const char *id);

/* A step that is a move or a handicap stone. */
json_t *view_of_move(const tg_graph *graph, tg_step step);

/* Appends what a step changed to a list: pairs of a point's index and its new symbol. */
void view_changes(json_t *list, tg_step step);

/* Adds the stones, the last move, the ko point and the chains in atari. */
void view_position(json_t *object, const tg_game *game, tg_point ko);

json_t *view_of_count(const tg_graph *graph, const tg_count *count);
json_t *view_of_verdict(const tg_graph *graph, const tg_verdict *verdict, tg_labels labels);

/* Every step of a game, with the points that it changed. */
json_t *view_of_history(const tg_game *game);

/* Where the points are, what they are called and how they are joined. It can take a moment. */
json_t *view_of_board(const tg_graph *graph, tg_labels labels);

#define SGF_TYPE "application/x-go-sgf; charset=utf-8"

/* Free the text. */
char *sgf_of(const tg_record *record);

tg_record *record_of_room(const room *r);

#endif
