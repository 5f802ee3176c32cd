/* From the recorded steps of a proof to a claim of a certificate. */
#ifndef TG_LIFE_CERTIFY_H
#define TG_LIFE_CERTIFY_H

#include "life/region/area_choice.h"
#include "life/search/proof_store.h"

/* A win of the objective's prover, on the chooser's area. */
typedef struct tg_proved_win {
    const tg_objective *objective;
    tg_state state;
    int first_move; /* the prover's, before the step; or TG_NO_SITE */
    uint32_t step;
    tg_sites zone; /* of the state */
} tg_proved_win;

/* Makes the claim in an arena. `position` is the one that the state stands for. Fails with
 * TG_ERROR_LIMIT if the arena would grow past `most_bytes`. */
tg_status tg_make_claim(tg_claim *claim, tg_arena *arena, size_t most_bytes,
                        const tg_area_chooser *chooser, const tg_position *position,
                        const tg_proof_store *store, const tg_proved_win *win);

#endif
