/* The inside of a review.
 *
 *   review.c      which positions to search, and what the results mean
 *   search.c      one of those searches
 *   threads.c     all of them, on threads
 *   annotate.c    a review written into its record
 *   lead_chart.c  a review as a picture */
#ifndef TG_REVIEW_REVIEW_H
#define TG_REVIEW_REVIEW_H

#include <tengen/review.h>

/* The share of the work that is done, once so many visits of the wanted searches have been made. */
double tg_review_share_done(const tg_review *review, int64_t visits);

#endif
