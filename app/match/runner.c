#include "match/runner.h"

#include <stdlib.h>

#include "match/log.h"
#include "match/standings.h"
#include "output/json_lines.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "platform/worker_processes.h"

enum {
    SHARING_INTERVAL = 10000
};

typedef struct runner {
    const plan *match;
    bool as_json;
    match_results results;
    match_log log;
    live_standings live;
    worker_process workers[MAX_WORKERS];
    int worker_count;
    long long next_game;
    tg_milliseconds logs_read_at;
    bool has_failed;
} runner;

/* The logs' headers tell of earlier runs, but this one goes by its own options. */
static void read_folder(runner *r, bool warns_of_damage)
{
    read_logs(&r->results, r->match->folder, NULL, warns_of_damage);
    r->results.test = r->match->test;
    r->results.planned =
        r->results.played > r->match->game_count ? r->results.played : r->match->game_count;
    r->logs_read_at = steady_now();
}

static bool must_stop(const runner *r)
{
    return r->has_failed || stop_signal() || results_sprt(&r->results).accepted;
}

/* Moves next_game to one that is still to be played here. */
static bool find_game(runner *r)
{
    while (r->next_game <= r->match->game_count &&
           (!is_in_shard(r->match, r->next_game) || results_has(&r->results, r->next_game)))
        r->next_game++;
    return r->next_game <= r->match->game_count;
}

static worker_process *idle_worker(runner *r)
{
    for (int i = 0; i < r->worker_count; i++)
        if (!r->workers[i].is_busy)
            return &r->workers[i];
    if (r->worker_count == r->match->jobs)
        return NULL;
    r->workers[r->worker_count] = worker_start(referee_games, r->match);
    return &r->workers[r->worker_count++];
}

/* The next answer of any worker; NULL if none is at work or the match must stop. */
static json_t *await_answer(runner *r)
{
    char *line;
    if (must_stop(r) || !await_worker(&line, r->workers, r->worker_count))
        return NULL;
    json_t *answer = line ? json_loads(line, 0, NULL) : NULL;
    free(line);
    if (!answer && !stop_signal()) {
        r->live.lines_shown = 0; /* its own message may stand below the table */
        complain("a referee's process has ended before its game did");
        r->has_failed = true;
    }
    return answer;
}

/* A mistyped command or an unfit engine is found before it can lose every game. */
static bool check_engines(runner *r)
{
    worker_order(idle_worker(r), ORDER_CHECK_ENGINES);
    json_t *answer = await_answer(r), *notes = json_object_get(answer, "notes");
    if (*text_at(answer, "problem")) {
        complain("%s", text_at(answer, "problem"));
        r->has_failed = true;
    }
    for (size_t i = json_array_size(notes); i > 0 && !r->has_failed; i--)
        complain("%s", json_string_value(json_array_get(notes, i - 1)));
    json_decref(answer);
    return !must_stop(r);
}

static void log_game(runner *r, json_t *line)
{
    json_put(line, "match", json_text(text_at(r->results.header, "match")));
    results_add(&r->results, line);
    log_append(&r->log, line);
    live_hide(&r->live);
    tg_buffer text = {0};
    if (r->as_json)
        json_write_line(&text, json_incref(line));
    else
        say_game(&text, line);
    print_buffer(stdout, &text);
    flush_output();
    /* Shards that share a folder test their games together, and so stop together. */
    if (r->match->test.is_set && r->match->shard_count > 1 &&
        steady_now() - r->logs_read_at >= SHARING_INTERVAL)
        read_folder(r, false);
}

static void play_games(runner *r)
{
    log_mend(&r->log);
    log_append(&r->log, r->results.header);
    while (!must_stop(r)) {
        for (worker_process *w; find_game(r) && (w = idle_worker(r));)
            worker_order(w, r->next_game++);
        live_show(&r->live, &r->results);
        json_t *line = await_answer(r);
        if (!line)
            break;
        log_game(r, line);
        json_decref(line);
    }
    live_hide(&r->live);
}

static void print_final_report(runner *r)
{
    if (r->match->shard_count > 1)
        read_folder(r, false);
    if (!r->as_json)
        putchar('\n');
    print_summary(&r->results, r->as_json);
    if (stop_signal())
        complain("stopped: the same command goes on with the match");
    else if (!r->as_json)
        print_safely(stdout, "The records and the log are in %s\n", r->match->folder);
}

int run_match(const plan *match, bool as_json)
{
    survive_closed_pipes(); /* a dead engine then shows as a failed write */
    runner r = {match, as_json, .log = log_open(match), .live = live_begin(), .next_game = 1};
    json_t *header = plan_header(match);
    results_add(&r.results, header);
    read_folder(&r, true);
    if (as_json)
        json_print(stdout, json_incref(header));
    json_decref(header);
    if (r.results.played)
        complain("%s holds %lld game%s of this match already", match->folder, r.results.played,
                 plural(r.results.played));
    if (find_game(&r) && !must_stop(&r) && check_engines(&r))
        play_games(&r);
    stop_workers(r.workers, r.worker_count);
    if (!r.has_failed)
        print_final_report(&r);
    log_close(&r.log);
    results_release(&r.results);
    return r.has_failed ? EXIT_TROUBLE : EXIT_SUCCESS;
}
