/* What threads.c needs of a review beyond its public interface. */
#ifndef TG_REVIEW_REVIEW_H
#define TG_REVIEW_REVIEW_H

#include <tengen/review.h>

#include "base/memory.h"

/* The share of the work that is done, once so many visits of the wanted searches have been made. */
double tg_review_share_done(const tg_review *review, int64_t visits);

/* A review of this game that has only its graph and its rules, and wants no search, for a reader to
 * fill in from *arena. tg_review_add_results() leaves it as it is. NULL without memory. */
tg_review *tg_review_new_empty(const tg_game *game, tg_arena **arena);

#endif
