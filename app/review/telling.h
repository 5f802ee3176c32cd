/* A review for a person, and as JSON. */
#ifndef APP_REVIEW_TELLING_H
#define APP_REVIEW_TELLING_H

#include "common/json.h"

typedef struct reviewed_game {
    const tg_record *record;
    const tg_review *review;
    const tg_rules *rules;
    bool has_komi; /* from the record or from --komi */
    tg_labels labels;
} reviewed_game;

/* "Ann (Black) against Bo (White), B+3.5". Free it. */
char *review_title(const tg_record *record);

void say_review(FILE *out, const reviewed_game *game);
void json_put_review(json_t *object, const reviewed_game *game);

#endif
