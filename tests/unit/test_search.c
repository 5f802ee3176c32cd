/* How a search is run: budgets, stopping, threads, memory, the kept tree and the analysis. */
#include "support.h"

#include "engine/engine.h"

static tg_engine *engine_with(int32_t threads, size_t memory, uint64_t seed)
{
    tg_engine_options options = {threads, TG_LEVEL_MAX, seed, memory, .only_playouts = true};
    return NEW(tg_engine, tg_engine_new, &options);
}

static tg_engine *plain_engine(void)
{
    return engine_with(1, tg_engine_defaults().memory, 0);
}

static tg_answer search(tg_engine *engine, tg_game *game, tg_request request)
{
    tg_answer answer = answer_of(engine, game, request);
    assert_int_equal(tg_game_try(game, tg_game_to_move(game), answer.point).reason, TG_LEGAL);
    return answer;
}

TEST(one_seed_and_one_visit_count_give_one_answer)
{
    tg_game *game = new_game("7", "japanese", 0);
    tg_engine *a = plain_engine(), *b = plain_engine(), *other = engine_with(1, 1 << 20, 9);
    tg_request request = {.visits = 300};
    search(b, game, (tg_request){.visits = 50});
    tg_engine_forget(b);
    tg_answer first = search(a, game, request), second = search(b, game, request);
    assert_int_equal(first.point, second.point);
    assert_int_equal(first.analysis->visits, 300);
    assert_true(first.analysis->lead == second.analysis->lead);
    assert_true(first.analysis->lead != search(other, game, request).analysis->lead);
}

TEST(a_kept_tree_neither_lifts_a_level_nor_starves_the_allowed_moves)
{
    tg_game *game = new_game("7", "chinese", 0);
    tg_engine *engine = plain_engine();
    const tg_point corners[] = {0, 6};
    search(engine, game, (tg_request){.visits = 200});
    tg_request confined = {.visits = 200, .allow = corners, .allow_count = 2};
    assert_true(search(engine, game, confined).analysis->playouts > 0);

    assert_ok(tg_engine_set_level(engine, 4, NULL));
    search(engine, game, (tg_request){.visits = 1000, .analyse = true});
    assert_in_range(search(engine, game, (tg_request){0}).analysis->visits, 1, 100);
}

TEST(the_tree_is_kept_only_while_the_same_game_goes_on)
{
    tg_game *game = new_game("7", "chinese", 0);
    tg_engine *engine = plain_engine();
    tg_request request = {.visits = 1500};
    tg_candidate best = search(engine, game, request).analysis->candidates[0];
    assert_ok(tg_game_play(game, TG_BLACK, best.point, NULL, NULL));
    const tg_analysis *analysis = search(engine, game, request).analysis;
    assert_int_equal(analysis->playouts, 1500 - best.visits);

    request.visits = 200;
    assert_true(tg_game_undo(game));
    assert_int_equal(search(engine, game, request).analysis->playouts, 200);
    assert_int_equal(search(engine, game, request).analysis->playouts, 0);
    tg_rules rules = rules_of("chinese komi=5.5");
    tg_game *other_board = new_game("5", "chinese", 0);
    tg_game *other_komi = NEW(tg_game, tg_game_new, tg_game_graph(game), &rules, 0);
    assert_int_equal(search(engine, other_komi, request).analysis->playouts, 200);
    assert_int_equal(search(engine, other_board, request).analysis->playouts, 200);
}

TEST(a_full_tree_stops_growing_and_the_search_goes_on)
{
    tg_game *game = new_game("7", "chinese", 0);
    tg_engine *engine = engine_with(2, 50000, 0);
    const tg_analysis *analysis = search(engine, game, (tg_request){.visits = 1500}).analysis;
    assert_int_equal(analysis->visits, 1500);
    assert_in_range(analysis->memory, 40000, 50000);
}

static void check_variation(tg_game *game, const tg_candidate *candidate)
{
    assert_int_equal(candidate->variation[0], candidate->point);
    for (int32_t i = 0; i < candidate->variation_length; i++)
        assert_int_equal(play_at(game, candidate->variation[i]).reason, TG_LEGAL);
    for (int32_t i = 0; i < candidate->variation_length; i++)
        tg_game_undo(game);
}

TEST(the_analysis_adds_up_and_is_for_the_player_to_move)
{
    tg_game *game =
        game_from(".XO..../XXO.O../.XO..../XXO..O./.X...../XX..O../.X.....", "chinese", TG_WHITE);
    tg_engine *engine = engine_with(4, 1 << 24, 0);
    tg_answer answer = search(engine, game, (tg_request){.visits = 2000});
    const tg_analysis *analysis = answer.analysis;
    assert_int_equal(analysis->colour, TG_WHITE);
    assert_true(analysis->win_rate > 0.9 && analysis->lead > 10);
    assert_true(analysis->ownership[at(game, "G7")] > 0.5 && analysis->ownership[0] < -0.9);
    assert_int_equal(analysis->candidates[0].point, answer.point);
    int64_t visits = 0;
    double priors = 0;
    for (int32_t i = 0; i < analysis->candidate_count; i++) {
        const tg_candidate *candidate = &analysis->candidates[i];
        assert_int_equal(candidate->order, i);
        assert_true(candidate->lower_bound >= 0 && candidate->lower_bound <= candidate->win_rate);
        check_variation(game, candidate);
        visits += candidate->visits;
        priors += candidate->prior;
    }
    assert_int_equal(visits, 2000);
    assert_true(priors > 0.2 && priors < 1.001);
}

/* With nothing left to play for, playouts must agree with the count, whatever is counted. */
TEST(the_lead_of_a_settled_game_is_its_count)
{
    static const char *const rule_sets[] = {
        "chinese", "japanese", "bga", "stone-scoring", "wmsg", "chinese corner-bonus=yes"};
    for (int i = 0; i < TG_COUNT_OF(rule_sets); i++) {
        tg_game *game = game_from(".X.XO.O./XXXXOOOO/.X.XXO.O", rule_sets[i], TG_WHITE);
        play(game, "pass");
        tg_evaluator *evaluator = tg_playout_evaluator_new(tg_game_graph(game));
        float lead = evaluator->evaluate(evaluator, game).black_lead;
        play(game, "pass");
        tg_count *count = count_with(game, "");
        assert_int_equal(lroundf(lead * TG_SCORE_UNIT), count->black.total - count->white.total);
        tg_evaluator_free(evaluator);
    }
}

TEST(first_moves_can_be_avoided_or_allowed)
{
    tg_game *game = new_game("5", "chinese", 0);
    tg_engine *engine = plain_engine();
    tg_point best = search(engine, game, (tg_request){.visits = 500}).point;
    tg_answer answer =
        search(engine, game, (tg_request){.visits = 600, .avoid = &best, .avoid_count = 1});
    assert_int_not_equal(answer.point, best);
    for (int32_t i = 0; i < answer.analysis->candidate_count; i++)
        assert_int_not_equal(answer.analysis->candidates[i].point, best);
    tg_point corner = at(game, "A1"), outside = 25;
    tg_request request = {.visits = 700, .allow = &corner, .allow_count = 1};
    assert_int_equal(search(engine, game, request).point, corner);
    request.avoid = &corner;
    request.avoid_count = 1;
    assert_int_equal(search(engine, game, request).point, TG_PASS);
    request.avoid = &outside;
    assert_int_equal(tg_engine_search(&answer, engine, game, &request, NULL), TG_ERROR_ARGUMENT);
}

TEST(a_stop_that_comes_first_ends_an_endless_search)
{
    tg_game *game = new_game("9", "chinese", 0);
    tg_engine *engine = engine_with(2, 1 << 24, 0);
    tg_stop *stop = new_stop();
    tg_stop_raise(stop);
    tg_answer answer = search(engine, game, (tg_request){.analyse = true, .stop = stop});
    assert_int_equal(answer.analysis->visits, 1);
    assert_int_not_equal(answer.point, TG_PASS);
    tg_stop_lower(stop);
    answer = search(engine, game, (tg_request){.visits = 50, .stop = stop});
    assert_int_equal(answer.analysis->visits, 50);
}

typedef struct watcher {
    int reports;
    int64_t visits;
    tg_stop *stop;
    pthread_t stopper;
} watcher;

static void *raise_stop(void *stop)
{
    tg_stop_raise(stop);
    return NULL;
}

/* At the third report it ends the search: through another thread if it has a stop. */
static bool watch(void *context, const tg_analysis *analysis)
{
    watcher *w = context;
    assert_true(analysis->visits > w->visits);
    w->visits = analysis->visits;
    if (++w->reports == 3 && w->stop)
        assert_int_equal(pthread_create(&w->stopper, NULL, raise_stop, w->stop), 0);
    return w->stop || w->reports < 3;
}

TEST(the_callback_or_another_thread_ends_an_endless_search)
{
    tg_game *game = new_game("9", "chinese", 0);
    tg_engine *engine = engine_with(3, 1 << 24, 0);
    watcher w = {0};
    tg_request request = {.analyse = true, .progress = watch, .context = &w, .interval = 2};
    search(engine, game, request);
    assert_int_equal(w.reports, 3);
    w.reports = 0;
    w.stop = new_stop();
    request.stop = w.stop;
    search(engine, game, request);
    assert_true(w.reports >= 3);
    pthread_join(w.stopper, NULL);
}

TEST(a_time_or_a_spent_clock_ends_an_endless_search)
{
    tg_game *game = new_game("9", "chinese", 0);
    tg_engine *engine = plain_engine();
    tg_request request = {.analyse = true, .control = {TG_TIME_ABSOLUTE, .main = 60000}};
    request.clock.main = 10;
    assert_int_equal(search(engine, game, request).analysis->playouts, 1);
    assert_true(search(engine, game, (tg_request){.analyse = true, .time = 5}).analysis->playouts);
}

TEST(no_clock_runs_out_though_every_share_is_overrun)
{
    static const char *const controls[] = {"1m",      "30m",     "10s+1s",   "1s+5s",   "1m+2s:70s",
                                           "1m+3x5s", "0s+1x1s", "1m+25/1m", "0s+10/5s"};
    enum {
        MOVES = 150,
        OVERRUN = 10
    };
    tg_game *game = new_game("13", "chinese", 0);
    for (int i = 0; i < TG_COUNT_OF(controls); i++) {
        tg_time_control control;
        assert_ok(tg_time_control_parse(&control, controls[i], NULL));
        tg_clock clock = tg_clock_start(&control);
        tg_milliseconds used = 0;
        for (int move = 0; move < MOVES; move++) {
            tg_milliseconds share = tg_time_share(&control, clock, tg_game_position(game));
            clock = tg_clock_move(&control, clock, share + OVERRUN);
            assert_false(clock.expired);
            used += share;
        }
        assert_true(used > control.main / 2 + control.period);
        if (control.system == TG_TIME_BYOYOMI)
            assert_int_equal(clock.count, control.count);
    }
}

TEST(a_long_clock_gives_no_more_than_the_ceiling_unless_the_request_has_a_limit)
{
    static const char *const controls[] = {"72h+24h", "72h+24h:168h", "0s+1x72h", "600h",
                                           "168h+10/168h"};
    tg_game *game = new_game("19", "chinese", 0);
    const tg_position *position = tg_game_position(game);
    for (int i = 0; i < TG_COUNT_OF(controls); i++) {
        tg_request request = {0};
        assert_ok(tg_time_control_parse(&request.control, controls[i], NULL));
        request.clock = tg_clock_start(&request.control);
        assert_int_equal(tg_time_limit(&request, position), TG_MOVE_TIME_CEILING);
        request.visits = 1000000;
        assert_true(tg_time_limit(&request, position) > 3600000);
        request.time = 60000;
        assert_int_equal(tg_time_limit(&request, position), 60000);
    }
    tg_request hurried = {.control = {TG_TIME_ABSOLUTE, .main = 11000}, .clock.main = 11000};
    assert_in_range(tg_time_limit(&hurried, position), 1, 100);
    assert_true(tg_time_limit(&(tg_request){0}, position) == INT64_MAX);
}

TEST(bad_options_are_refused)
{
    tg_engine *engine;
    tg_engine_options options = tg_engine_defaults();
    options.threads = 0;
    assert_int_equal(tg_engine_new(&engine, &options, NULL), TG_ERROR_ARGUMENT);
    assert_null(engine);
    engine = NEW(tg_engine, tg_engine_new, NULL);
    assert_int_equal(tg_engine_set_level(engine, TG_LEVEL_MAX + 1, NULL), TG_ERROR_ARGUMENT);
    assert_ok(tg_engine_set_level(engine, 2, NULL));
    tg_game *game = new_game("5", "chinese", 0);
    assert_true(search(engine, game, (tg_request){.visits = 1000}).analysis->visits < 100);
}

/* Fails each allocation of a search in turn. The engine must work again afterwards. */
static void fail_each_allocation_of_search(tg_game *game, int32_t threads, int32_t level)
{
    for (long allowed = 0;; allowed++) {
        tg_engine *engine = engine_with(threads, 1 << 20, 0);
        assert_ok(tg_engine_set_level(engine, level, NULL));
        tg_request request = {.visits = 40};
        tg_answer answer;
        heap_fail_after(allowed);
        tg_status status = tg_engine_search(&answer, engine, game, &request, NULL);
        bool has_failed = heap_has_failed();
        heap_fail_after(-1);
        assert_int_equal(status, has_failed ? TG_ERROR_MEMORY : TG_OK);
        answer = answer_of(engine, game, request);
        if (!has_failed)
            break;
    }
}

TEST(each_failed_allocation_is_an_error)
{
    tg_game *finished = game_from(".X.XO.O./XXXXOOOO", "tromp-taylor", TG_WHITE);
    play(finished, "pass");
    fail_each_allocation_of_search(finished, 1, TG_LEVEL_MAX);
    fail_each_allocation_of_search(new_game("3", "chinese", 0), 2, TG_LEVEL_MAX);
    fail_each_allocation_of_search(new_game("3", "chinese", 0), 1, TG_LEVEL_RANDOM);
    fail_each_allocation_of_search(new_game("4", "chinese", 3), 1, TG_LEVEL_MAX);
}
