/* Sharing one request for a review among several workers. Each has a job with a share of the wanted
 * searches, whose result is {found}: the progress's heading, and then its results. One more job
 * adds what they found, and searches nothing itself. The order of results changes no review. */
#ifndef SERVICE_STUDIES_REVIEW_SHARES_H
#define SERVICE_STUDIES_REVIEW_SHARES_H

#include <tengen/review.h>

#include "service/state.h"

/* Takes over the job that would do it all. It starts that, or the shares; and when the request has
 * come again with their findings, that job with those. */
void start_review_jobs(request *r, job whole);

/* ---- In a job, given its input */

bool is_review_share(const json_t *input);

/* The job's next search after it has made so many, or NULL. A share must add no results, so that
 * the list of wanted searches stays the same for it and for the others. */
const tg_review_search *next_review_search(const json_t *input, const tg_review *review,
                                           int64_t made);

/* Says whether there were shares. What they found under another heading is left out, since the
 * study has changed meanwhile. */
bool add_findings_of_shares(tg_buffer *progress, const json_t *input, const char *heading);

#endif
