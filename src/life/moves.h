/* The moves of a scene, each with the traits by which it is judged before any search. */
#ifndef TG_LIFE_MOVES_H
#define TG_LIFE_MOVES_H

#include "life/shortlist.h"
#include "life/table.h"

enum {
    TG_TRAIT_COUNT = 10,
    TG_SIGN_COUNT = 8,
    TG_TRAIT_VALUES = 1 << 16
};

typedef struct tg_option {
    tg_knowledge known; /* of the state that it leads to; a zone is that of this scene */
    uint8_t site;       /* or TG_SITE_PASS */
    bool is_idle;       /* refuted, and it changed nothing in its zone */
    float chance;       /* that it is the move to win with */
    float reluctance;   /* 1 for the likeliest */
    uint16_t traits[TG_TRAIT_COUNT];
} tg_option;

typedef struct tg_options {
    int count;
    tg_option list[TG_MAX_SITES + 1]; /* a pass comes first */
    tg_sites capturing;               /* the plays that capture */
    bool may_wait; /* the pass is the hunter's, and does more than a play elsewhere */
    tg_sites suicides;
    tg_sites dormant;              /* plays that are not listed until those that are have failed */
    uint16_t signs[TG_SIGN_COUNT]; /* the traits of the scene itself */
    float odds;                    /* that the mover wins */
    tg_kin kin;
} tg_options;

/* A weight for each value of a trait. It starts with a few rules of thumb, and learns from the
 * moves that win during the search, so it needs no knowledge of the board's shape. */
typedef struct tg_instinct {
    float weights[TG_TRAIT_VALUES];
    float omens[TG_TRAIT_VALUES]; /* the same for signs, learnt from who wins */
} tg_instinct;

/* Lists the shortlisted moves with their traits, and leaves dormant the far ones that are not
 * `awake`. */
void tg_options_list(tg_options *options, const tg_scene *scene, const tg_contest *contest,
                     const tg_glance *glance, tg_sites awake);

/* The same, but with every legal play. */
void tg_options_list_all(tg_options *options, const tg_scene *scene, const tg_contest *contest,
                         const tg_glance *glance);

void tg_instinct_start(tg_instinct *instinct);

/* Sets the chance and reluctance of each option. A bias, by site, may be NULL. */
void tg_instinct_judge(const tg_instinct *instinct, tg_options *options, const float *bias);
void tg_instinct_learn(tg_instinct *instinct, const tg_options *options, const tg_option *winner);

void tg_instinct_learn_outcome(tg_instinct *instinct, const tg_options *options, bool wins);

#endif
