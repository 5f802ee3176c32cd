/* The caller's thread is the first hand of the crew, and it alone reports progress. */
#include "engine/review_crew.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    REPORT_MILLISECONDS = 100,
    WAIT_MILLISECONDS = 2
};

typedef struct hand {
    tg_crew *crew;
    pthread_t thread;
    tg_engine *engine; /* made when it is first needed */
    tg_error error;    /* its status is TG_OK unless a search failed */
} hand;

struct tg_crew {
    const tg_game *game;
    const tg_review_options *options;
    tg_engine_options engine_options;
    tg_network *builtin;          /* if the hands share it */
    double share_before, planned; /* of the work when the plan was made; and the visits left then */
    const tg_look *looks;
    int32_t look_count;
    atomic_int next_look, assistants;
    atomic_llong visits_done;
    atomic_bool is_dismissed, was_stopped;
    hand hands[];
};

tg_crew *tg_crew_new(const tg_game *game, const tg_review_options *options)
{
    int32_t threads = options->engine.threads;
    tg_crew *crew = tg_allocate(sizeof *crew + (size_t)threads * sizeof(hand), 1);
    if (!crew)
        return NULL;
    crew->game = game;
    crew->options = options;
    crew->planned = 1;
    for (int32_t i = 0; i < threads; i++)
        crew->hands[i].crew = crew;
    tg_engine_options *alone = &crew->engine_options;
    *alone = options->engine;
    alone->threads = 1;
    if (!alone->network && tg_engine_wants_network(alone, game)) {
        if (tg_network_builtin(&crew->builtin, NULL)) {
            tg_free(crew);
            return NULL;
        }
        alone->network = crew->builtin;
    }
    return crew;
}

void tg_crew_free(tg_crew *crew)
{
    if (!crew)
        return;
    for (int32_t i = 0; i < crew->options->engine.threads; i++)
        tg_engine_free(crew->hands[i].engine);
    tg_network_free(crew->builtin);
    tg_free(crew);
}

bool tg_crew_was_stopped(const tg_crew *crew)
{
    return crew->was_stopped;
}

static double share_done(const tg_crew *crew)
{
    double of_plan = fmin(1, (double)crew->visits_done / crew->planned);
    return crew->share_before + (1 - crew->share_before) * of_plan;
}

void tg_crew_expect(tg_crew *crew, double visits)
{
    crew->share_before = share_done(crew);
    crew->visits_done = 0;
    crew->planned = fmax(1, visits);
}

static void report(tg_crew *crew)
{
    const tg_review_options *options = crew->options;
    if (options->progress && !crew->is_dismissed &&
        !options->progress(options->context, share_done(crew)))
        crew->is_dismissed = true;
}

/* Asked only while there is work in hand, which is then given up. */
static bool must_stop(tg_crew *crew)
{
    const tg_stop *stop = crew->options->stop;
    if (crew->is_dismissed || (stop && tg_stop_is_raised(stop)))
        crew->was_stopped = true;
    return crew->was_stopped;
}

static bool goes_on(void *context, const tg_analysis *analysis)
{
    hand *self = context;
    (void)analysis;
    if (self == self->crew->hands)
        report(self->crew);
    return !must_stop(self->crew);
}

static tg_status take_look(hand *self, const tg_look *look)
{
    const tg_crew *crew = self->crew;
    if (!self->engine && tg_engine_new(&self->engine, &crew->engine_options, &self->error))
        return self->error.status;
    tg_request request = {.stop = crew->options->stop,
                          .progress = goes_on,
                          .context = self,
                          .interval = REPORT_MILLISECONDS};
    tg_appraisal found;
    tg_status status = tg_look_take(&found, look, crew->game, self->engine, request, &self->error);
    if (!status && found.visits && !must_stop(self->crew))
        *look->out = found;
    return status;
}

static void work(hand *self)
{
    tg_crew *crew = self->crew;
    for (int32_t i; (i = crew->next_look++) < crew->look_count && !must_stop(crew);) {
        if (take_look(self, &crew->looks[i]))
            crew->is_dismissed = true;
        crew->visits_done += crew->looks[i].visits;
        if (self == crew->hands)
            report(crew);
    }
}

static void *assist(void *context)
{
    hand *self = context;
    work(self);
    self->crew->assistants--;
    return NULL;
}

tg_status tg_crew_run(tg_crew *crew, const tg_look *looks, int32_t count, tg_error *err)
{
    crew->looks = looks;
    crew->look_count = count;
    crew->next_look = 0;
    /* If the system has no more threads to give, those that it gave do the work. */
    int32_t running = 1;
    for (; running < crew->options->engine.threads && running < count; running++) {
        if (pthread_create(&crew->hands[running].thread, NULL, assist, &crew->hands[running]))
            break;
        crew->assistants++;
    }
    work(crew->hands);
    /* Not a plain join, since the caller may yet want to stop a long search. */
    for (int64_t waits = 1; crew->assistants > 0; waits++) {
        nanosleep(&(struct timespec){.tv_nsec = WAIT_MILLISECONDS * 1000000L}, NULL);
        if (waits % (REPORT_MILLISECONDS / WAIT_MILLISECONDS) == 0)
            report(crew);
    }
    for (int32_t i = 1; i < running; i++)
        pthread_join(crew->hands[i].thread, NULL);
    for (int32_t i = 0; i < running; i++) {
        const tg_error *error = &crew->hands[i].error;
        if (error->status)
            return TG_FAIL(err, error->status, "%s", error->message);
    }
    return TG_OK;
}
