/* Which plays are searched. A proof leaves out none of the loser's. An estimate leaves out those
 * that another stands for; and with pruning all that look poor too, so that it reaches much
 * further. */
#ifndef TG_LIFE_SEARCH_PRUNING_H
#define TG_LIFE_SEARCH_PRUNING_H

#include "life/search/eye_game.h"
#include "life/search/leaves.h"

enum {
    TG_MOST_EYE_GAMES = 8,
    TG_MOST_EQUIVALENTS = TG_MOST_EYE_GAMES + 3
};

/* What pruning knows of an area. */
typedef struct tg_pruning {
    int racers[2]; /* by side: a site of the chain that looks to be in a race, or TG_NO_SITE */
    int eye_game_count;
    tg_eye_game eye_games[TG_MOST_EYE_GAMES];
} tg_pruning;

/* Sets of sites for each of which a few plays, or none, stand. */
typedef struct tg_equivalents {
    int count;
    tg_sites sets[TG_MOST_EQUIVALENTS];
    bool can_fill; /* one of them is of outside liberties for the mover to fill */
} tg_equivalents;

/* Returns false when memory runs out. */
bool tg_pruning_prepare(tg_pruning *pruning, const tg_search_area *area, tg_area_board *scratch);

tg_sites tg_plays_to_search(tg_equivalents *equivalents, const tg_area_board *board,
                            const tg_objective *objective, const tg_assessment *assessment);

/* The plays that are tried before any other is looked at. */
tg_sites tg_near_plays(const tg_area_board *board, const tg_objective *objective,
                       const tg_assessment *assessment);

#endif
