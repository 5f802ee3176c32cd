/* Quick readings of close fights on the lean board. They guide playouts and priors, so they may be
 * wrong at times, but must be cheap. */
#ifndef TG_EVAL_FIGHTS_H
#define TG_EVAL_FIGHTS_H

#include "eval/lean.h"

#define TG_SHORTLIST_SIZE 16

/* A few different sites. Those that do not fit are dropped. */
typedef struct tg_shortlist {
    int32_t count;
    tg_site sites[TG_SHORTLIST_SIZE];
} tg_shortlist;

static inline bool tg_shortlist_holds(const tg_shortlist *list, tg_site site)
{
    for (int32_t i = 0; i < list->count; i++)
        if (list->sites[i] == site)
            return true;
    return false;
}

static inline void tg_shortlist_add(tg_shortlist *list, tg_site site)
{
    if (list->count < TG_SHORTLIST_SIZE && !tg_shortlist_holds(list, site))
        list->sites[list->count++] = site;
}

/* Lists the liberties of a chain until there are `enough`, and returns how many it found. */
int32_t tg_list_liberties(const tg_lean *board, tg_site stone, int32_t enough, tg_shortlist *out);

/* Whether a play on an empty site is legal. TG_NO_SITE and other sites are not. */
bool tg_can_play(const tg_lean *board, tg_site site, tg_colour colour);

/* The size of the chain that a play would leave in atari, capturing nothing; else 0. */
int32_t tg_self_atari_size(const tg_lean *board, tg_site site, tg_colour colour);

/* Whether a play gives away stones for nothing, unlike a throw-in or the filling of an eye with a
 * shape that kills. Playouts avoid these, which is also what keeps a seki standing. */
bool tg_is_blunder(const tg_lean *board, tg_site site, tg_colour colour);

/* Whether a chain in atari is caught though it runs. The scratch board is overwritten. */
bool tg_is_laddered(const tg_lean *board, tg_site stone, tg_lean *scratch);

/* Adds the plays that save a chain in atari: captures of its neighbours, and running. */
void tg_list_rescues(const tg_lean *board, tg_site stone, tg_lean *scratch, tg_shortlist *out);

/* For a chain with these two liberties, adds the ataris that do not just drive it into the open;
 * or the plays by which its owner gains liberties. */
void tg_list_ataris(const tg_lean *board, tg_site stone, const tg_shortlist *liberties,
                    tg_shortlist *out);
void tg_list_defences(const tg_lean *board, tg_site stone, const tg_shortlist *liberties,
                      tg_shortlist *out);

/* The point that decides whether the small region at an empty site, which `owner` surrounds, gives
 * one eye or two; or TG_NO_SITE. */
tg_site tg_vital_point(const tg_lean *board, tg_site site, tg_colour owner);

#endif
