/* A game's review as JSON. */
#ifndef SERVICE_JSON_REVIEW_H
#define SERVICE_JSON_REVIEW_H

#include "service/json/values.h"
#include "service/wording/review.h"

void json_put_review(json_t *object, const reviewed_game *game);

#endif
