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

/* What is said of a mistake. Unlike a tg_reviewed_move, it outlasts its review. */
typedef struct told_mistake {
    int32_t number;
    tg_colour colour;
    tg_point played, better;
    double loss;
} told_mistake;

told_mistake mistake_of(const tg_reviewed_move *move);

/* "Black C3 lost about 5 points; D4 was better." and a line feed. */
void say_mistake(FILE *out, const tg_graph *graph, const told_mistake *mistake, tg_labels labels);

/* What the review left out, and what makes it rough: a sentence a line. */
void say_review_notes(FILE *out, const reviewed_game *game);

/* "Ann (Black) against Bo (White), B+3.5". Free it. */
char *review_title(const tg_record *record);

void say_review(FILE *out, const reviewed_game *game);
void json_put_review(json_t *object, const reviewed_game *game);

#endif
