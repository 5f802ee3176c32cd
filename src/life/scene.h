/* A scene: the stones on a field, and whose move it is. A move makes a new one. */
#ifndef TG_LIFE_SCENE_H
#define TG_LIFE_SCENE_H

#include "life/field.h"

typedef enum tg_aim {
    TG_AIM_CAPTURE,  /* the hunter must capture, so a standoff goes to the prey */
    TG_AIM_TWO_EYES, /* the prey must become safe for good, so a standoff goes to the hunter */
} tg_aim;

/* What one search is to decide: the fate of the prey's subject. */
typedef struct tg_contest {
    const tg_field *field;
    const struct tg_skim *skim;   /* NULL if every play is to be searched */
    const struct tg_skim *advice; /* for a proof, one whose plays come first; or NULL */
    tg_aim aim;
    int prey, hunter;
    int holder;           /* the side that wins if nothing more happens */
    int enough_liberties; /* with which the prey has escaped; 0 if no number is enough */
    int lean;             /* the advantage at the fringe: -1, 0 or 1 */
    tg_sites stakes;      /* the subjects, which belong in every zone */
    tg_sites anchors[2];  /* where a stone makes its chain safe */
} tg_contest;

typedef struct tg_solver_chain {
    tg_sites stones, border; /* of one chain: the border is all that is adjacent to it */
} tg_solver_chain;

/* All that tells one node of a search from another. */
typedef struct tg_state {
    tg_sites stones[2];
    uint64_t hash; /* of the stones */
    uint8_t mover;
    uint8_t ko;      /* where the mover needs a threat to retake, or TG_NO_SITE */
    uint8_t last;    /* the move before; it only helps to order the next */
    bool is_awaited; /* the hunter has just passed, see tg_may_wait() */
    int8_t threats;  /* the advantage in ko threats elsewhere on the board */
} tg_state;

typedef struct tg_scene {
    tg_state state;
    tg_sites empty;
    int count[2];
    tg_solver_chain chains[2][TG_MAX_SITES];
} tg_scene;

tg_contest tg_contest_on(const tg_field *field, tg_aim aim, int prey, int lean);

/* The field's own stones. */
tg_state tg_state_at_start(const tg_field *field, int mover);
void tg_scene_set(tg_scene *scene, const tg_field *field, const tg_state *state);

/* The stones that a play at an empty site would capture. */
tg_sites tg_scene_captures(const tg_scene *scene, const tg_contest *contest, int site);

/* The state after a legal move, which may be TG_SITE_PASS. */
tg_state tg_state_after(const tg_state *state, const tg_contest *contest, int move,
                        tg_sites captured);
void tg_scene_play(tg_scene *to, const tg_scene *from, const tg_contest *contest, int move);

/* Whether the prey has ko threats that the hunter could remove, given time. The hunter may then
 * pass, and a prey that passes in turn loses them. So bent four in the corner is dead.
 */
static inline bool tg_may_wait(const tg_contest *contest, const tg_state *state)
{
    return contest->aim == TG_AIM_CAPTURE && tg_in_favour_of(contest->prey, state->threats) > 0;
}

/* The chain with a stone at a site, or NULL. */
static inline const tg_solver_chain *tg_scene_chain(const tg_scene *scene, int side, int site)
{
    if (site == TG_NO_SITE || !tg_has(scene->state.stones[side], site))
        return NULL;
    const tg_solver_chain *chain = scene->chains[side];
    while (!tg_has(chain->stones, site))
        chain++;
    return chain;
}

static inline bool tg_is_anchored(const tg_contest *contest, int side, const tg_solver_chain *chain)
{
    return tg_any(chain->stones & contest->anchors[side]);
}

/* Where a stone of this side would be safe: at an anchor, or beside an anchored chain. */
static inline tg_sites tg_scene_shelter(const tg_scene *scene, const tg_contest *contest, int side,
                                        tg_sites *safe_stones)
{
    tg_sites shelter = contest->anchors[side], safe = TG_NO_SITES;
    for (int i = 0; i < scene->count[side]; i++) {
        if (tg_is_anchored(contest, side, &scene->chains[side][i])) {
            safe |= scene->chains[side][i].stones;
            shelter |= scene->chains[side][i].border;
        }
    }
    *safe_stones = safe;
    return shelter;
}

#endif
