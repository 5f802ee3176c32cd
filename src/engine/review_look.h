/* What a review makes of one position. */
#ifndef TG_ENGINE_REVIEW_LOOK_H
#define TG_ENGINE_REVIEW_LOOK_H

#include <tengen/review.h>

/* One search. Its answer depends on nothing else, and so not on which thread takes it. */
typedef struct tg_look {
    int32_t steps;    /* of the game's history that lead to the position */
    tg_colour colour; /* whose move it is there */
    tg_point instead; /* unless TG_NO_POINT, the position after this move is searched */
    int64_t visits;
    tg_appraisal *out; /* left as it is if the review stops, or the game is over there */
} tg_look;

/* Of the request it takes the stop and the progress. Where the game is over, *out has no visits. */
tg_status tg_look_take(tg_appraisal *out, const tg_look *look, const tg_game *game,
                       tg_engine *engine, tg_request request, tg_error *err);

#endif
