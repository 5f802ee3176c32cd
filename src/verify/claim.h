/* Checking one claim. */
#ifndef TG_VERIFY_CLAIM_H
#define TG_VERIFY_CLAIM_H

#include "verify/end_rules.h"

/* Checks every node, and that the position fits the root. `is_safe` is by point. Sets *free_moves
 * to the most moves that the loser can make outside the area before the fight is over, or to
 * TG_FOREVER. */
tg_status tg_check_claim(int32_t *free_moves, const tg_certified_question *question,
                         const tg_certified_answer *answer, const tg_claim *claim,
                         const bool *is_safe, tg_error *err);

#endif
