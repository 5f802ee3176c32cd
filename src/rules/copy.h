/* Private copies of a game, for work that plays moves and takes them back. */
#ifndef TG_RULES_COPY_H
#define TG_RULES_COPY_H

#include "rules/game.h"

/* The same game with the same history, but nothing to redo; or NULL without memory. */
tg_game *tg_game_duplicate(const tg_game *game);

/* Gives White so many points more, whatever the handicap. */
void tg_game_shift_komi(tg_game *copy, int64_t points);

/* Whether a game has the board, the terms and all the steps of an earlier one. */
bool tg_game_continues(const tg_game *game, const tg_game *earlier);

#endif
