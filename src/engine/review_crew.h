/* The engines of a review, one to a thread, which share out a list of searches. */
#ifndef TG_ENGINE_REVIEW_CREW_H
#define TG_ENGINE_REVIEW_CREW_H

#include <tengen/review.h>

typedef struct tg_crew tg_crew;

/* One search. Its answer depends on nothing else, and so not on which thread takes it. */
typedef struct tg_look {
    int32_t steps;    /* of the game's history that lead to the position */
    tg_colour colour; /* whose move it is there */
    tg_point instead; /* unless TG_NO_POINT, the position after this move is searched */
    int64_t visits;
    tg_appraisal *out; /* left as it is if the review stops, or the game is over there */
} tg_look;

/* The game and the options must outlast it. `planned` is the most visits that it will be asked for
 * in all. NULL without memory. */
tg_crew *tg_crew_new(const tg_game *game, const tg_review_options *options, double planned);
void tg_crew_free(tg_crew *crew);

/* Starts the looks in order, and returns when all have ended. */
tg_status tg_crew_run(tg_crew *crew, const tg_look *looks, int32_t count, tg_error *err);

/* Whether a stop has cut some work short. */
bool tg_crew_was_stopped(const tg_crew *crew);

#endif
