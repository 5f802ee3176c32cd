/* The engines of a review, one to a thread, which share out a list of searches. */
#ifndef TG_ENGINE_REVIEW_CREW_H
#define TG_ENGINE_REVIEW_CREW_H

#include "engine/review_look.h"

typedef struct tg_crew tg_crew;

/* The game and the options must outlast it. NULL without memory. */
tg_crew *tg_crew_new(const tg_game *game, const tg_review_options *options);
void tg_crew_free(tg_crew *crew);

/* For its reports of progress: about so many visits are still to come. */
void tg_crew_expect(tg_crew *crew, double visits);

/* Starts the looks in order, and returns when all have ended. */
tg_status tg_crew_run(tg_crew *crew, const tg_look *looks, int32_t count, tg_error *err);

/* Whether a stop has cut some work short. */
bool tg_crew_was_stopped(const tg_crew *crew);

#endif
