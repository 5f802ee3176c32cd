/* The moves of a board, each with the features by which it is judged before any search. */
#ifndef TG_LIFE_SEARCH_MOVES_H
#define TG_LIFE_SEARCH_MOVES_H

#include "life/search/pruning.h"
#include "life/search/table.h"

enum {
    TG_FEATURE_COUNT = 10,
    TG_POSITION_FEATURE_COUNT = 8,
    TG_FEATURE_VALUES = 1 << 16
};

typedef struct tg_candidate {
    tg_knowledge known; /* of the state that it leads to; a zone is that of this board */
    uint8_t site;       /* or TG_SITE_PASS */
    bool is_null;       /* refuted, and it changed nothing in its zone */
    float chance;       /* that it is the move to win with */
    float cost_factor;  /* 1 for the likeliest */
    uint16_t features[TG_FEATURE_COUNT];
} tg_candidate;

typedef struct tg_candidates {
    int count;
    tg_candidate list[TG_MAX_SITES + 1]; /* a pass comes first */
    tg_sites capturing;                  /* the plays that capture */
    bool pass_gains;                     /* see tg_pass_gains() */
    tg_sites suicides;
    tg_sites deferred; /* plays that are not listed until those that are have failed */
    uint16_t position_features[TG_POSITION_FEATURE_COUNT]; /* the features of the board itself */
    float odds;                                            /* that the mover wins */
    tg_equivalents equivalents;
} tg_candidates;

/* Lists the moves to search with their features, and defers the far ones that are not `admitted`.
 */
void tg_candidates_list(tg_candidates *candidates, const tg_area_board *board,
                        const tg_objective *objective, const tg_assessment *assessment,
                        tg_sites admitted);

/* The same, but with every legal play. */
void tg_candidates_list_all(tg_candidates *candidates, const tg_area_board *board,
                            const tg_objective *objective, const tg_assessment *assessment);

#endif
