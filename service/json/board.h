/* Boards, positions and moves as the page draws them, so that it needs to know no rule. */
#ifndef SERVICE_JSON_BOARD_H
#define SERVICE_JSON_BOARD_H

#include "service/json/values.h"

/* Where the points are, what they are called and how they are joined. It can take a moment. */
json_t *json_board(const tg_graph *graph, tg_labels labels);

/* Adds the stones, the last move, the ko point and the chains in atari. */
void json_put_position(json_t *object, const tg_game *game, tg_point ko);
json_t *json_position(tg_game *game);

/* Plays a move in a fight for the player whose turn it is, and gives the position after it; or null
 * if it is TG_NO_POINT or illegal. */
json_t *json_position_after(tg_game *game, tg_point point);

/* A step that is a move or a handicap stone. */
json_t *json_step(const tg_graph *graph, tg_step step);

/* Appends what a step changed to a list: pairs of a point's index and its new symbol. */
void json_add_changes(json_t *list, tg_step step);

/* Every step of a game, with the points that it changed. */
json_t *json_history(const tg_game *game);

/* A count with its result in words. */
json_t *json_worded_count(const tg_graph *graph, const tg_count *count);

#endif
