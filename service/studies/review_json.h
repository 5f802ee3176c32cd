/* A review as the page gets it: compact, since it is sent twice a second while it grows. */
#ifndef SERVICE_STUDIES_REVIEW_JSON_H
#define SERVICE_STUDIES_REVIEW_JSON_H

#include "service/json/values.h"

json_t *json_review_so_far(const tg_review *review);

#endif
