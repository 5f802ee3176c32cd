/* What threads.c needs of a review beyond its public interface. */
#ifndef TG_REVIEW_REVIEW_H
#define TG_REVIEW_REVIEW_H

#include <tengen/review.h>

/* The share of the work that is done, once so many visits of the wanted searches have been made. */
double tg_review_share_done(const tg_review *review, int64_t visits);

#endif
