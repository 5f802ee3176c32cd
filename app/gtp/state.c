/* The game, and the arguments that name parts of it. */
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "gtp/gtp.h"

/* The controller sets up the board and says when the game is over, whatever the rules would. */
static tg_rules working_rules(const tg_rules *rules)
{
    tg_rules working = *rules;
    working.start = TG_START_EMPTY;
    working.placement = TG_PLACEMENT_FREE;
    working.long_cycle = TG_CYCLE_PLAY_ON;
    return working;
}

/* Only `komi` and the commands for a handicap change the komi: a run of `play` does not. */
static tg_rules with_one_komi(tg_rules rules)
{
    rules.handicap_komi = rules.komi;
    return rules;
}

void gtp_begin(gtp *g, const tg_graph *graph)
{
    tg_rules rules = with_one_komi(working_rules(&g->rules));
    REQUIRE(tg_game_new, &g->game, graph, &rules, 0);
    g->infers_handicap = true;
}

void gtp_end(gtp *g)
{
    tg_game_free(g->game);
    tg_engine_free(g->engine);
    tg_judge_free(g->own_judge);
    tg_network_free(g->network);
    tg_buffer_release(&g->chosen_options);
    free(g->saved_path);
}

const tg_graph *gtp_graph(const gtp *g)
{
    return tg_game_graph(g->game);
}

tg_colour gtp_colour_of(const char *word)
{
    return strcasecmp(word, "b") == 0 || strcasecmp(word, "black") == 0   ? TG_BLACK
           : strcasecmp(word, "w") == 0 || strcasecmp(word, "white") == 0 ? TG_WHITE
                                                                          : TG_EMPTY;
}

bool gtp_read_colour(gtp *g, const char *word, tg_colour *out)
{
    return (*out = gtp_colour_of(word)) ||
           gtp_fail(g, "syntax error: '%.20s' is not a colour", word);
}

bool gtp_read_point(gtp *g, const char *word, tg_point *out)
{
    tg_error err;
    return !tg_graph_find_point(out, gtp_graph(g), word, TG_LABELS_STANDARD, &err) ||
           gtp_fail(g, "invalid vertex: %s", err.message);
}

bool gtp_read_integer(gtp *g, const char *word, int32_t *out)
{
    long long number = 0;
    bool is_integer = read_number(word, &number) && number >= 0 && number <= INT32_MAX;
    *out = is_integer ? (int32_t)number : 0;
    return is_integer || gtp_fail(g, "syntax error: '%.20s' is not a whole number", word);
}

bool gtp_read_real(gtp *g, const char *word, double *out)
{
    char *end;
    *out = strtod(word, &end);
    return (!*end && !isnan(*out)) || gtp_fail(g, "syntax error: '%.20s' is not a number", word);
}

void gtp_reply_points(gtp *g, const tg_point *points, int32_t count)
{
    say_points(&g->reply, gtp_graph(g), points, count, TG_LABELS_STANDARD);
}

tg_game *gtp_new_game(gtp *g, const tg_graph *graph, int32_t handicap)
{
    tg_rules rules = working_rules(&g->rules);
    if (!handicap)
        rules = with_one_komi(rules);
    tg_game *game;
    tg_error err;
    gtp_check(g, tg_game_new(&game, graph, &rules, handicap, &err), &err);
    return game;
}

void gtp_take_game(gtp *g, tg_game *game)
{
    tg_game_free(g->game);
    g->game = game;
    g->infers_handicap = !tg_game_handicap(game);
    g->has_searched = g->assumes_rules = false;
    g->clocks[TG_BLACK] = g->clocks[TG_WHITE] = tg_clock_start(&g->time);
}

void gtp_start_on(gtp *g, tg_graph *graph)
{
    tg_game *game = gtp_new_game(g, graph, 0);
    tg_graph_free(graph);
    if (!game)
        return;
    gtp_take_game(g, game);
    tg_engine_forget(g->engine);
    g->budget.seed += !g->repeats;
}

tg_game *gtp_replay(gtp *g, const tg_record *record, const tg_node *node, const tg_rules *rules)
{
    tg_rules working = working_rules(rules);
    tg_replay *replay;
    tg_error err;
    if (!gtp_check(g, tg_record_replay(&replay, record, node, &working, &err), &err))
        return NULL;
    tg_game *game = replay->game;
    replay->game = NULL;
    tg_replay_free(replay);
    return game;
}

bool gtp_change_rules(gtp *g, const tg_rules *rules)
{
    tg_record *record;
    tg_error err;
    if (!gtp_check(g, tg_record_of_game(&record, g->game, NULL, &err), &err))
        return false;
    tg_rules used = g->infers_handicap ? with_one_komi(*rules) : *rules;
    /* The handicap is copied as a number: with HA, a replay would wait for any stones that it
     * lacks. */
    tg_status status = tg_record_set(record, tg_record_root(record), "HA", NULL, &err);
    tg_game *game = gtp_check(g, status, &err) ? gtp_replay(g, record, NULL, &used) : NULL;
    tg_record_free(record);
    if (!game || !gtp_check(g, tg_game_set_handicap(game, tg_game_handicap(g->game), &err), &err)) {
        tg_game_free(game);
        return false;
    }
    tg_game_free(g->game);
    g->game = game;
    g->rules = *rules;
    return true;
}

bool gtp_try_move(gtp *g, tg_colour colour, tg_point point)
{
    tg_ruling ruling;
    if (point == TG_PASS) { /* always legal, even when play is over */
        REQUIRE(tg_game_force, g->game, colour, point, NULL);
        return true;
    }
    bool takes_turn =
        tg_game_to_move(g->game) != colour || tg_game_phase(g->game) == TG_PHASE_STOPPED;
    if (takes_turn)
        REQUIRE(tg_game_set_turn, g->game, colour);
    REQUIRE(tg_game_play, g->game, colour, point, &ruling);
    if (g->trusts_moves &&
        (ruling.reason == TG_SUICIDE || ruling.reason == TG_KO || ruling.reason == TG_SUPERKO)) {
        REQUIRE(tg_game_force, g->game, colour, point, NULL);
        return true;
    }
    if (ruling.reason && takes_turn)
        tg_game_undo(g->game);
    return ruling.reason == TG_LEGAL;
}
