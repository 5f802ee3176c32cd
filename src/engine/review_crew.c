/* The caller's thread is the first hand of the crew, and it alone reports progress. */
#include "engine/review_crew.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

#include <tengen/count.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    REPORT_MILLISECONDS = 100,
    WAIT_NANOSECONDS = 2000000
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
    double planned;
    const tg_look *looks;
    int32_t look_count;
    atomic_int next_look, assistants;
    atomic_llong visits_done;
    atomic_bool is_dismissed, was_stopped;
    hand hands[];
};

tg_crew *tg_crew_new(const tg_game *game, const tg_review_options *options, double planned)
{
    int32_t threads = options->engine.threads;
    tg_crew *crew = tg_allocate(sizeof *crew + (size_t)threads * sizeof(hand), 1);
    if (!crew)
        return NULL;
    crew->game = game;
    crew->options = options;
    crew->planned = planned;
    for (int32_t i = 0; i < threads; i++)
        crew->hands[i].crew = crew;
    return crew;
}

void tg_crew_free(tg_crew *crew)
{
    for (int32_t i = 0; crew && i < crew->options->engine.threads; i++)
        tg_engine_free(crew->hands[i].engine);
    tg_free(crew);
}

bool tg_crew_was_stopped(const tg_crew *crew)
{
    return crew->was_stopped;
}

static void report(tg_crew *crew)
{
    const tg_review_options *options = crew->options;
    if (options->progress && !crew->is_dismissed &&
        !options->progress(options->context, fmin(1, (double)crew->visits_done / crew->planned)))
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

/* The best move's figures, since those of the root average in every poor move that was tried. */
static tg_appraisal appraisal_of(const tg_analysis *analysis)
{
    tg_appraisal found = {analysis->visits, analysis->lead, analysis->win_rate, analysis->colour};
    if (analysis->candidate_count) {
        const tg_candidate *best = analysis->candidates;
        found.lead = best->lead;
        found.win_rate = best->win_rate;
        found.line_length = best->variation_length;
        memcpy(found.line, best->variation, sizeof found.line);
    }
    if (analysis->colour == TG_WHITE) {
        found.lead = -found.lead;
        found.win_rate = 1 - found.win_rate;
    }
    return found;
}

static tg_status search(hand *self, const tg_look *look, const tg_game *game, tg_colour colour)
{
    const tg_review_options *options = self->crew->options;
    tg_engine_options alone = options->engine;
    alone.threads = 1;
    if (!self->engine && tg_engine_new(&self->engine, &alone, &self->error))
        return self->error.status;
    tg_request request = {.colour = colour,
                          .visits = look->visits,
                          .analyse = true,
                          .stop = options->stop,
                          .progress = goes_on,
                          .context = self,
                          .interval = REPORT_MILLISECONDS};
    tg_answer answer;
    tg_engine_forget(self->engine);
    tg_status status = tg_engine_search(&answer, self->engine, game, &request, &self->error);
    if (!status && !must_stop(self->crew))
        *look->out = appraisal_of(answer.analysis);
    return status;
}

/* Where the rules count the board as it stands, playing on would show the wrong lead. */
static tg_status count(hand *self, const tg_look *look, const tg_game *game, tg_colour colour)
{
    tg_count *counted;
    if (tg_game_count(&counted, game, NULL, 0, &self->error))
        return self->error.status;
    tg_result result = counted->result;
    double sign = (result.winner == TG_BLACK) - (result.winner == TG_WHITE);
    *look->out = (tg_appraisal){look->visits, sign * (double)result.margin / TG_SCORE_UNIT,
                                (1 + sign) / 2, colour};
    tg_count_free(counted);
    return TG_OK;
}

static tg_status take_look(hand *self, const tg_look *look)
{
    tg_game *game;
    tg_status status = tg_game_copy(&game, self->crew->game, &self->error);
    while (!status && tg_game_step_count(game) > look->steps && tg_game_undo(game))
        continue;
    tg_colour colour = look->colour;
    if (!status && look->instead != TG_NO_POINT) {
        status = tg_game_force(game, colour, look->instead, NULL, &self->error);
        colour = tg_opponent(colour);
    }
    tg_phase phase = status ? TG_PHASE_OVER : tg_game_phase(game);
    if (phase == TG_PHASE_STOPPED && tg_game_stones_stay(game))
        status = count(self, look, game, colour);
    else if (phase == TG_PHASE_PLAY || phase == TG_PHASE_STOPPED)
        status = search(self, look, game, colour);
    tg_game_free(game);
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
    while (crew->assistants > 0) {
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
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
