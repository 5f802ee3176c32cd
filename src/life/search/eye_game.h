/* An eye game: a small part of an area that one chain walls off, as an eye or as outside
 * liberties. It is played out on its own, for how many moves the attacker needs to take all of the
 * chain's liberties in it. That gives each side's best moves for every way that it can be filled.
 */
#ifndef TG_LIFE_SEARCH_EYE_GAME_H
#define TG_LIFE_SEARCH_EYE_GAME_H

#include "life/search/board.h"

enum {
    TG_LARGEST_EYE_GAME = 9,
    TG_EYE_GAME_FILLINGS = 19683 /* 3 to that power */
};

typedef struct tg_eye_game {
    int side, size; /* the side is the chain's */
    tg_sites chain, sites;
    bool is_eye; /* the attacker has no safe stone beside it */
    uint8_t site_at[TG_LARGEST_EYE_GAME];
    uint16_t advice[2]
                   [TG_EYE_GAME_FILLINGS]; /* by whether the attacker moves; a bit for each site */
} tg_eye_game;

/* Fills in the rest from side, chain and sites. `connections` is where the attacker's stones are
 * safe. Returns false when memory runs out. */
bool tg_eye_game_study(tg_eye_game *eye_game, const tg_search_area *area, tg_sites connections);

/* The bytes that it takes while it runs. */
size_t tg_eye_game_study_size(void);

/* Writes the mover's best plays. Returns false if the attacker, moving first, can never take all
 * the liberties, and then writes nothing. An attacker with other liberties to fill `may_put_off` an
 * eye that its owner cannot improve. */
bool tg_eye_game_advise(const tg_eye_game *eye_game, const tg_state *state, bool may_put_off,
                        tg_sites *plays);

#endif
