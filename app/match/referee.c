/* Playing one game between two engines. The table rules on moves, clocks and the count. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "match/engine_commands.h"
#include "match/match_game.h"
#include "platform/system.h"

static const char SPACES[] = " \t\n";

static const tg_game *game_of(const match_game *g)
{
    return tg_table_game(g->table);
}

static player *player_of(const match_game *g, tg_colour colour)
{
    return g->players[colour == TG_WHITE];
}

static tg_milliseconds table_time(const match_game *g)
{
    return g->time_used[0] + g->time_used[1];
}

static bool has_fault(const match_game *g)
{
    return g->players[0]->fault || g->players[1]->fault;
}

static void new_table(match_game *g)
{
    char today[DATE_SIZE];
    tg_table_options options = {g->schedule.black->name, g->schedule.white->name,
                                todays_date(today), g->match->time};
    tg_game *opening = opening_game(&g->match->openings, g->schedule.round);
    REQUIRE(tg_table_new, &g->table, opening, &options, 0);
    tg_game_free(opening);
}

/* What an engine did since its last game is no part of this one, so it gets a fresh start. */
static void prepare_engine(const match_game *g, player *p, const entrant *who)
{
    if (p->process.is_running) {
        send_settings(p, g->match, game_of(g));
        if (!p->fault)
            return;
    }
    player_stop(p);
    player_start(p, who, g->match->timeout);
    send_settings(p, g->match, game_of(g));
}

/* Plays what an engine has named. Returns the point, or TG_NO_POINT after recording the engine's
 * fault. */
static tg_point play_named(match_game *g, tg_colour colour, const char *name)
{
    player *p = player_of(g, colour);
    tg_point point;
    tg_ruling ruling;
    char reason[TG_MESSAGE_SIZE];
    if (tg_graph_find_point(&point, tg_game_graph(game_of(g)), name, TG_LABELS_STANDARD, NULL)) {
        player_fail(p, FAULT_ILLEGAL_MOVE, "'%.40s' is no move on this board", name);
        return TG_NO_POINT;
    }
    REQUIRE(tg_table_play, g->table, colour, point, table_time(g), &ruling);
    if (ruling.reason)
        player_fail(p, FAULT_ILLEGAL_MOVE, "%s",
                    tg_game_explain(game_of(g), &ruling, TG_LABELS_STANDARD, reason));
    return ruling.reason ? TG_NO_POINT : point;
}

/* Returns whether the engine has placed the handicap on its own board. If it has not,
 * take_turn() asks for the stones one by one. */
static bool take_free_handicap(match_game *g)
{
    player *black = player_of(g, TG_BLACK);
    int32_t wanted = tg_game_handicap_left(game_of(g)), given = 0;
    if (!wanted || !player_lists(black, "place_free_handicap") ||
        !player_ask(black, "place_free_handicap %d", wanted))
        return false;
    char *names = text_of("%s", black->reply), *rest;
    for (char *name = strtok_r(names, SPACES, &rest); name; name = strtok_r(NULL, SPACES, &rest))
        if (++given <= wanted && !black->fault)
            play_named(g, TG_BLACK, name);
    if (given != wanted)
        player_fail(black, FAULT_ILLEGAL_MOVE, "placed %d handicap stone%s, not %d", given,
                    plural(given), wanted);
    free(names);
    return true;
}

/* How long this move may take before it loses on time; INT64_MAX if nothing says. */
static tg_milliseconds time_allowed(const match_game *g, tg_clock clock)
{
    tg_milliseconds left = tg_clock_remaining(&g->match->time, clock), most = g->match->move_time;
    return most && most < left ? most : left;
}

/* An engine that passes with dead stones on the board would lose a game that it has won. */
static const char *move_command(const player *p)
{
    return p->needs_cleanup && player_lists(p, "kgs-genmove_cleanup") ? "kgs-genmove_cleanup"
                                                                      : "genmove";
}

static bool ask_for_move(match_game *g, tg_colour colour)
{
    player *p = player_of(g, colour);
    tg_clock clock = tg_table_clock(g->table, colour, table_time(g));
    tg_milliseconds allowed = time_allowed(g, clock);
    send_time_left(p, colour, &g->match->time, clock);
    if (p->fault)
        return false;
    p->timeout = allowed == INT64_MAX ? g->match->timeout : allowed;
    tg_milliseconds began = steady_now();
    player_require(p, "%s %s", move_command(p), colour_letter(colour));
    tg_milliseconds taken = steady_now() - began;
    p->timeout = g->match->timeout;
    g->time_used[colour == TG_WHITE] += taken;
    if (taken >= allowed && (!p->fault || p->fault == FAULT_HANG)) {
        p->fault = FAULT_NONE;
        player_fail(p, FAULT_TIME, "no move within the %g s that it had", (double)allowed / 1000);
    }
    return !p->fault;
}

/* Returns the point that was played, or TG_NO_POINT. */
static tg_point take_turn(match_game *g, tg_colour colour)
{
    if (!ask_for_move(g, colour))
        return TG_NO_POINT;
    const char *reply = player_of(g, colour)->reply;
    if (strcasecmp(reply, "resign") != 0)
        return play_named(g, colour, reply);
    REQUIRE(tg_table_resign, g->table, colour);
    return TG_NO_POINT;
}

static void begin(match_game *g)
{
    prepare_engine(g, g->players[0], g->schedule.black);
    prepare_engine(g, g->players[1], g->schedule.white);
    if (!has_fault(g) && !take_free_handicap(g))
        send_history(g->players[0], game_of(g));
    while (!has_fault(g) && tg_game_phase(game_of(g)) == TG_PHASE_HANDICAP)
        take_turn(g, TG_BLACK);
    if (!has_fault(g))
        send_history(g->players[1], game_of(g));
}

static void play(match_game *g)
{
    const tg_game *game = game_of(g);
    while (!has_fault(g) && tg_game_phase(game) == TG_PHASE_PLAY &&
           tg_game_move_count(game) < g->match->max_moves) {
        tg_colour colour = tg_game_to_move(game);
        tg_point point = take_turn(g, colour);
        if (point != TG_NO_POINT)
            send_move(player_of(g, tg_opponent(colour)), tg_game_graph(game), colour, point);
    }
}

/* The count with the stones that an engine calls dead, or NULL if it does not say. */
static tg_count *count_of_engine(const tg_game *game, player *p)
{
    if (!player_lists(p, "final_status_list") || !player_ask(p, "final_status_list dead"))
        return NULL;
    char *names = text_of("%s", p->reply), *rest;
    tg_point *dead = allocate(strlen(names), sizeof *dead);
    int32_t dead_count = 0;
    bool is_read = true;
    for (char *name = strtok_r(names, SPACES, &rest); name; name = strtok_r(NULL, SPACES, &rest))
        is_read &= !tg_graph_find_point(&dead[dead_count++], tg_game_graph(game), name,
                                        TG_LABELS_STANDARD, NULL);
    tg_count *count = NULL;
    if (is_read)
        tg_game_count(&count, game, dead, dead_count, NULL);
    free(dead);
    free(names);
    return count;
}

/* The count that both engines' dead stones give, or NULL unless they name the same chains. */
static tg_count *agreed_count(const match_game *g)
{
    const tg_game *game = game_of(g);
    tg_count *count = count_of_engine(game, g->players[0]);
    tg_count *other = count ? count_of_engine(game, g->players[1]) : NULL;
    bool agree = other;
    for (tg_point p = 0; agree && p < tg_graph_point_count(tg_game_graph(game)); p++)
        agree = count->points[p].dead == other->points[p].dead;
    tg_count_free(other);
    if (!agree)
        tg_count_free(count);
    return agree ? count : NULL;
}

static tg_count *make_count(match_game *g)
{
    const tg_game *game = game_of(g);
    bool may_ask = g->match->engines_mark_dead && tg_game_phase(game) == TG_PHASE_STOPPED;
    tg_count *count = may_ask ? agreed_count(g) : NULL;
    g->dead_from = "engines";
    if (count)
        return count;
    tg_final_count *counted;
    REQUIRE(tg_game_final_count, &counted, game, NULL, TG_DEAD_UNKNOWN, g->match->judge);
    g->dead_from = tg_dead_source_name(counted->source);
    count = counted->count;
    counted->count = NULL;
    tg_final_count_free(counted);
    return count;
}

static void accept_count(match_game *g)
{
    tg_count *count = make_count(g);
    const tg_graph *graph = tg_game_graph(game_of(g));
    tg_point *dead = allocate((size_t)tg_graph_point_count(graph), sizeof *dead);
    REQUIRE(tg_table_set_dead, g->table, dead, tg_count_dead_stones(count, graph, dead));
    free(dead);
    tg_count_free(count);
    REQUIRE(tg_table_accept, g->table, TG_BLACK);
    REQUIRE(tg_table_accept, g->table, TG_WHITE);
}

static void ask_final_score(match_game *g, int side)
{
    player *p = g->players[side];
    tg_result score;
    if (!player_lists(p, "final_score") || !player_ask(p, "final_score") ||
        tg_result_parse(&score, p->reply, NULL) != TG_OK)
        return;
    tg_result_format(score, g->final_scores[side]);
    g->is_disputed |= score.winner != g->result.winner;
}

static void end_by_fault(match_game *g)
{
    tg_colour loser = g->players[0]->fault ? TG_BLACK : TG_WHITE;
    g->at_fault = player_of(g, loser);
    g->reason = fault_name(g->at_fault->fault);
    g->result = (tg_result){g->at_fault->fault == FAULT_TIME ? TG_OUTCOME_TIME : TG_OUTCOME_FORFEIT,
                            tg_opponent(loser)};
    if (g->players[0]->fault && g->players[1]->fault) /* neither could start */
        g->result = (tg_result){TG_OUTCOME_NO_RESULT};
}

static void end_at_move_limit(match_game *g)
{
    tg_count *count = make_count(g);
    g->result = count->result;
    g->reason = "move-limit";
    tg_count_free(count);
}

static void end_by_rules(match_game *g)
{
    g->dead_from = tg_table_count(g->table) ? "rules" : NULL;
    if (tg_game_phase(game_of(g)) == TG_PHASE_STOPPED)
        accept_count(g);
    g->result = tg_game_result(game_of(g));
    g->reason = g->dead_from                                  ? "count"
                : g->result.outcome == TG_OUTCOME_RESIGNATION ? "resignation"
                : g->result.outcome == TG_OUTCOME_WIN         ? "capture"
                                                              : "cycle";
    for (int side = 0; g->dead_from && side < 2; side++)
        ask_final_score(g, side);
}

void referee_game(match_game *g)
{
    new_table(g);
    begin(g);
    play(g);
    tg_phase phase = tg_game_phase(game_of(g));
    if (has_fault(g) && phase != TG_PHASE_OVER)
        end_by_fault(g);
    else if (phase == TG_PHASE_PLAY)
        end_at_move_limit(g);
    else
        end_by_rules(g);
}
