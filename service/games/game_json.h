/* A game's state as the API shows it. */
#ifndef SERVICE_GAMES_GAME_JSON_H
#define SERVICE_GAMES_GAME_JSON_H

#include "service/games/game.h"

/* It holds no secret: spectators get the same. */
json_t *json_game(const service *s, const hosted_game *g);

/* With "you", the colours that the token plays; and for a player who is waiting for a first
 * opponent, the "invitation". An invitation as the token adds the colour that it is "invited" to.
 */
json_t *json_game_for(const service *s, const hosted_game *g, const char *token);

/* What is said of a game that the service does not have. */
json_t *json_gone_game(const char *id);

#endif
