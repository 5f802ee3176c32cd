/* The review that is kept with a study. It stands beside the record, not in it, so it is no edit
 * and leaves the comments alone. Its row has:
 *
 *   record     the main line as it was when a review was last completed, with that review written
 *              into it by the library; or ""
 *   progress   of the review under way, or ""; see review_progress.h
 *
 * Neither is touched when the main line is edited. Each is used only while it is of the game as it
 * stands, so an undo brings it back. */
#ifndef SERVICE_STUDIES_KEPT_REVIEW_H
#define SERVICE_STUDIES_KEPT_REVIEW_H

#include "service/studies/study.h"

/* Gives a study's job that row, if there is one, as "review" in its input. */
void add_kept_review(service *s, job *wanted);

/* The bytes of such a row, which may be NULL. */
size_t kept_review_size(const json_t *row);

/* In such a job: the review, if it is of the study's main line as it stands; or NULL. */
tg_review *read_kept_review(const open_study *study);

/* The row's "record" for a complete review of the study, as a JSON string. */
json_t *kept_review_record(const open_study *study, const tg_review *review);

#endif
