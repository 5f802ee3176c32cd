/* The judge's verdict on a game whose play has stopped. A position always gets the same one, so the
 * store does not keep it, and it is worked out again when it is asked for. */
#ifndef SERVICE_GAMES_VERDICT_H
#define SERVICE_GAMES_VERDICT_H

#include "service/games/game.h"

/* The input of search_verdict(). */
json_t *verdict_input(const hosted_game *g);

/* Whether the request's game has it. If not, the request is refused, or deferred until it has. */
bool has_verdict(request *r);

/* Why the computer would not accept the marks, as a sentence; or NULL. */
const char *objection_to_marks(const hosted_game *g);

#endif
