/* Timing a network, from games to predictions, on the positions of one plausible game. */
#include <pthread.h>

#include "base/error.h"
#include "engine/engine.h"
#include "rules/game.h"

enum {
    GAME_PERCENT = 70, /* of the board's points: 252 moves on 19x19 */
    STRIDE = 37        /* moves between positions, so that a short run sees the whole game */
};

typedef struct runner {
    pthread_t thread;
    tg_predictor *predictor;
    tg_game *game;
    int32_t batch;
    tg_microseconds deadline;
    int64_t positions;
} runner;

static tg_point likeliest_play(tg_game *game, const float *priors, tg_random *random)
{
    tg_point best = TG_PASS;
    float most = TG_NEVER;
    for (tg_point p = 0; p < game->position->graph->size; p++) {
        float merit = priors[p] + (float)tg_random_below(random, 200) / 100;
        if (merit > most && tg_game_try(game, tg_game_to_move(game), p).reason == TG_LEGAL) {
            most = merit;
            best = p;
        }
    }
    return best;
}

/* By the playouts' priors, which make the fights that cost the inputs their time. */
static tg_status play_game(tg_game *game, tg_error *err)
{
    const tg_graph *graph = game->position->graph;
    tg_evaluator *evaluator = tg_playout_evaluator_new(graph);
    float *priors = TG_NEW(float, graph->size + 1);
    tg_status status = evaluator && priors ? TG_OK : TG_FAIL_MEMORY(err);
    tg_random random = {0};
    for (int32_t left = graph->size * GAME_PERCENT / 100; left && !status; left--) {
        evaluator->priors(evaluator, game, priors);
        tg_point point = likeliest_play(game, priors, &random);
        status = tg_game_play(game, tg_game_to_move(game), point, NULL, err);
    }
    tg_free(priors);
    tg_evaluator_free(evaluator);
    return status;
}

static void next_position(tg_game *game)
{
    for (int i = 0; i < STRIDE; i++)
        if (!tg_game_redo(game))
            while (tg_game_undo(game))
                continue;
}

static void *run(void *context)
{
    runner *r = context;
    do {
        for (int32_t i = 0; i < r->batch; i++) {
            next_position(r->game);
            tg_predictor_add(r->predictor, r->game, (tg_view){.symmetry = i % TG_SYMMETRIES}, NULL);
        }
        tg_predictor_run(r->predictor);
        r->positions += r->batch;
    } while (tg_steady_time() < r->deadline);
    return NULL;
}

static tg_status time_threads(double *out, runner *runners, const tg_bench_options *options,
                              tg_error *err)
{
    tg_microseconds start = tg_steady_time();
    for (int32_t i = 0; i < options->threads; i++)
        runners[i].deadline = start + options->time * 1000;
    int32_t running = 1;
    while (running < options->threads &&
           !pthread_create(&runners[running].thread, NULL, run, &runners[running]))
        running++;
    run(runners);
    int64_t positions = runners->positions;
    for (int32_t i = 1; i < running; i++) {
        pthread_join(runners[i].thread, NULL);
        positions += runners[i].positions;
    }
    if (running < options->threads)
        return TG_FAIL(err, TG_ERROR_LIMIT, "the system gave only %d threads", running);
    *out = (double)positions * 1e6 / (double)(tg_steady_time() - start + 1);
    return TG_OK;
}

static tg_status prepare(runner *runners, const tg_bench_options *options, tg_error *err)
{
    tg_rules rules;
    tg_network *network = tg_network_retain(options->network);
    tg_status status = network ? TG_OK : tg_network_builtin(&network, err);
    for (runner *r = runners; !status && r < runners + options->threads; r++) {
        r->batch = options->batch;
        status = tg_predictor_new(&r->predictor, network, options->graph, r->batch, err);
    }
    tg_network_free(network);
    if (status || (status = tg_rules_named(&rules, "chinese-kgs", err)) ||
        (status = tg_game_new(&runners->game, options->graph, &rules, 0, err)) ||
        (status = play_game(runners->game, err)))
        return status;
    for (int32_t i = 1; i < options->threads; i++)
        if (!(runners[i].game = tg_game_duplicate(runners->game)))
            return TG_FAIL_MEMORY(err);
    return TG_OK;
}

tg_status tg_bench_network(double *out, const tg_bench_options *options, tg_error *err)
{
    *out = 0;
    if (options->threads < 1 || options->threads > TG_MAX_THREADS || options->time < 0 ||
        options->time > INT32_MAX)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "the benchmark needs 1 to %d threads, and a time of 0 to 24 days",
                       TG_MAX_THREADS);
    runner *runners = TG_NEW(runner, options->threads);
    if (!runners)
        return TG_FAIL_MEMORY(err);
    tg_status status = prepare(runners, options, err);
    if (!status)
        status = time_threads(out, runners, options, err);
    for (int32_t i = 0; i < options->threads; i++) {
        tg_predictor_free(runners[i].predictor);
        tg_game_free(runners[i].game);
    }
    tg_free(runners);
    return status;
}
