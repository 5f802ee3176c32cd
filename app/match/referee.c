/* Playing one game between two engines. The table rules on moves, clocks and the count. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <tengen/final_count.h>

#include "base/messages.h"
#include "match/bout.h"
#include "match/briefing.h"
#include "platform/system.h"

static const char SPACES[] = " \t\n";

static const tg_game *game_of(const bout *b)
{
    return tg_table_game(b->table);
}

static player *player_of(const bout *b, tg_colour colour)
{
    return b->players[colour == TG_WHITE];
}

static tg_milliseconds table_time(const bout *b)
{
    return b->thought[0] + b->thought[1];
}

static bool has_fault(const bout *b)
{
    return b->players[0]->fault || b->players[1]->fault;
}

static void set_table(bout *b)
{
    char today[DATE_SIZE];
    tg_table_options options = {b->fixture.black->name, b->fixture.white->name, todays_date(today),
                                b->match->time};
    tg_error err;
    tg_game *opening = opening_game(&b->match->openings, b->fixture.round);
    require(tg_table_new(&b->table, opening, &options, 0, &err), &err);
    tg_game_free(opening);
}

/* What an engine did since its last game is no part of this one, so it gets a fresh start. */
static void seat(const bout *b, player *p, const entrant *who)
{
    if (p->process.is_running) {
        tell_terms(p, b->match, game_of(b));
        if (!p->fault)
            return;
    }
    player_stop(p);
    player_start(p, who, b->match->timeout);
    tell_terms(p, b->match, game_of(b));
}

/* Plays what an engine has named. Returns the point, or TG_NO_POINT after blaming the engine. */
static tg_point play_named(bout *b, tg_colour colour, const char *name)
{
    player *p = player_of(b, colour);
    tg_point point;
    tg_ruling ruling;
    tg_error err;
    char reason[TG_MESSAGE_SIZE];
    if (tg_graph_find_point(&point, tg_game_graph(game_of(b)), name, TG_LABELS_STANDARD, NULL)) {
        player_blame(p, FAULT_ILLEGAL_MOVE, "'%.40s' is no move on this board", name);
        return TG_NO_POINT;
    }
    require(tg_table_play(b->table, colour, point, table_time(b), &ruling, &err), &err);
    if (ruling.reason)
        player_blame(p, FAULT_ILLEGAL_MOVE, "%s",
                     tg_game_explain(game_of(b), &ruling, TG_LABELS_STANDARD, reason));
    return ruling.reason ? TG_NO_POINT : point;
}

/* Returns whether the engine has placed the handicap on its own board. If it has not,
 * take_turn() asks for the stones one by one. */
static bool take_free_handicap(bout *b)
{
    player *black = player_of(b, TG_BLACK);
    int32_t wanted = tg_game_handicap_left(game_of(b)), given = 0;
    if (!wanted || !player_lists(black, "place_free_handicap") ||
        !player_ask(black, "place_free_handicap %d", wanted))
        return false;
    char *names = text_of("%s", black->reply), *rest;
    for (char *name = strtok_r(names, SPACES, &rest); name; name = strtok_r(NULL, SPACES, &rest))
        if (++given <= wanted && !black->fault)
            play_named(b, TG_BLACK, name);
    if (given != wanted)
        player_blame(black, FAULT_ILLEGAL_MOVE, "placed %d handicap stone%s, not %d", given,
                     plural(given), wanted);
    free(names);
    return true;
}

/* How long this move may take before it loses on time; INT64_MAX if nothing says. */
static tg_milliseconds allowance(const bout *b, tg_clock clock)
{
    tg_milliseconds left = tg_clock_remaining(&b->match->time, clock), most = b->match->move_time;
    return most && most < left ? most : left;
}

/* An engine that passes with dead stones on the board would lose a game that it has won. */
static const char *move_command(const player *p)
{
    return p->needs_cleanup && player_lists(p, "kgs-genmove_cleanup") ? "kgs-genmove_cleanup"
                                                                      : "genmove";
}

static bool ask_for_move(bout *b, tg_colour colour)
{
    player *p = player_of(b, colour);
    tg_clock clock = tg_table_clock(b->table, colour, table_time(b));
    tg_milliseconds allowed = allowance(b, clock);
    tell_time_left(p, colour, &b->match->time, clock);
    if (p->fault)
        return false;
    p->timeout = allowed == INT64_MAX ? b->match->timeout : allowed;
    tg_milliseconds began = steady_now();
    player_demand(p, "%s %s", move_command(p), colour_letter(colour));
    tg_milliseconds taken = steady_now() - began;
    p->timeout = b->match->timeout;
    b->thought[colour == TG_WHITE] += taken;
    if (taken >= allowed && (!p->fault || p->fault == FAULT_HANG)) {
        p->fault = FAULT_NONE;
        player_blame(p, FAULT_TIME, "no move within the %g s that it had", (double)allowed / 1000);
    }
    return !p->fault;
}

/* Returns the point that was played, or TG_NO_POINT. */
static tg_point take_turn(bout *b, tg_colour colour)
{
    if (!ask_for_move(b, colour))
        return TG_NO_POINT;
    const char *reply = player_of(b, colour)->reply;
    if (strcasecmp(reply, "resign") != 0)
        return play_named(b, colour, reply);
    tg_error err;
    require(tg_table_resign(b->table, colour, &err), &err);
    return TG_NO_POINT;
}

static void begin(bout *b)
{
    seat(b, b->players[0], b->fixture.black);
    seat(b, b->players[1], b->fixture.white);
    if (!has_fault(b) && !take_free_handicap(b))
        tell_history(b->players[0], game_of(b));
    while (!has_fault(b) && tg_game_phase(game_of(b)) == TG_PHASE_HANDICAP)
        take_turn(b, TG_BLACK);
    if (!has_fault(b))
        tell_history(b->players[1], game_of(b));
}

static void play(bout *b)
{
    const tg_game *game = game_of(b);
    while (!has_fault(b) && tg_game_phase(game) == TG_PHASE_PLAY &&
           tg_game_move_count(game) < b->match->max_moves) {
        tg_colour colour = tg_game_to_move(game);
        tg_point point = take_turn(b, colour);
        if (point != TG_NO_POINT)
            tell_move(player_of(b, tg_opponent(colour)), tg_game_graph(game), colour, point);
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
static tg_count *agreed_count(const bout *b)
{
    const tg_game *game = game_of(b);
    tg_count *count = count_of_engine(game, b->players[0]);
    tg_count *other = count ? count_of_engine(game, b->players[1]) : NULL;
    bool agree = other;
    for (tg_point p = 0; agree && p < tg_graph_point_count(tg_game_graph(game)); p++)
        agree = count->points[p].dead == other->points[p].dead;
    tg_count_free(other);
    if (!agree)
        tg_count_free(count);
    return agree ? count : NULL;
}

static tg_count *make_count(bout *b)
{
    const tg_game *game = game_of(b);
    bool may_ask = b->match->engines_mark_dead && tg_game_phase(game) == TG_PHASE_STOPPED;
    tg_count *count = may_ask ? agreed_count(b) : NULL;
    b->dead_from = "engines";
    if (count)
        return count;
    tg_final_count *counted;
    tg_error err;
    require(tg_game_final_count(&counted, game, NULL, TG_DEAD_UNKNOWN, b->match->judge, &err),
            &err);
    b->dead_from = tg_dead_source_name(counted->source);
    count = counted->count;
    counted->count = NULL;
    tg_final_count_free(counted);
    return count;
}

static void settle_count(bout *b)
{
    tg_count *count = make_count(b);
    tg_error err;
    const tg_graph *graph = tg_game_graph(game_of(b));
    tg_point *dead = allocate((size_t)tg_graph_point_count(graph), sizeof *dead);
    require(tg_table_set_dead(b->table, dead, tg_count_dead_stones(count, graph, dead), &err),
            &err);
    free(dead);
    tg_count_free(count);
    require(tg_table_accept(b->table, TG_BLACK, &err), &err);
    require(tg_table_accept(b->table, TG_WHITE, &err), &err);
}

static void hear_claim(bout *b, int side)
{
    player *p = b->players[side];
    tg_result claim;
    if (!player_lists(p, "final_score") || !player_ask(p, "final_score") ||
        tg_result_parse(&claim, p->reply, NULL) != TG_OK)
        return;
    tg_result_format(claim, b->claims[side]);
    b->is_disputed |= claim.winner != b->result.winner;
}

static void end_by_fault(bout *b)
{
    tg_colour loser = b->players[0]->fault ? TG_BLACK : TG_WHITE;
    b->culprit = player_of(b, loser);
    b->reason = fault_name(b->culprit->fault);
    b->result = (tg_result){b->culprit->fault == FAULT_TIME ? TG_OUTCOME_TIME : TG_OUTCOME_FORFEIT,
                            tg_opponent(loser)};
    if (b->players[0]->fault && b->players[1]->fault) /* neither could sit down */
        b->result = (tg_result){TG_OUTCOME_NO_RESULT};
}

static void end_at_move_limit(bout *b)
{
    tg_count *count = make_count(b);
    b->result = count->result;
    b->reason = "move-limit";
    tg_count_free(count);
}

static void end_by_rules(bout *b)
{
    b->dead_from = tg_table_count(b->table) ? "rules" : NULL;
    if (tg_game_phase(game_of(b)) == TG_PHASE_STOPPED)
        settle_count(b);
    b->result = tg_game_result(game_of(b));
    b->reason = b->dead_from                                  ? "count"
                : b->result.outcome == TG_OUTCOME_RESIGNATION ? "resignation"
                : b->result.outcome == TG_OUTCOME_WIN         ? "capture"
                                                              : "cycle";
    for (int side = 0; b->dead_from && side < 2; side++)
        hear_claim(b, side);
}

void referee(bout *b)
{
    set_table(b);
    begin(b);
    play(b);
    tg_phase phase = tg_game_phase(game_of(b));
    if (has_fault(b) && phase != TG_PHASE_OVER)
        end_by_fault(b);
    else if (phase == TG_PHASE_PLAY)
        end_at_move_limit(b);
    else
        end_by_rules(b);
}
