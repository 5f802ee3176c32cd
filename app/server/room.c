#include "server/room.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"

enum {
    BYTES_A_CHANGE = 1000 /* longer marks count as several */
};

const char *const EVENT_WORDS[EVENT_KIND_COUNT] = {
    "seat",          "start",        "play",  "resign", "flag",   "ask-undo",
    "grant-undo",    "decline-undo", "marks", "accept", "resume", "hint",
    "offer-rematch", "rematch",      "pause", "unpause"};

tg_status room_set_table(room *r, tg_error *err)
{
    char date[16];
    time_t created = (time_t)r->created;
    struct tm local = {0};
    localtime_r(&created, &local);
    strftime(date, sizeof date, "%Y-%m-%d", &local);
    tg_table_options options = {r->seats[0].name, r->seats[1].name, date, r->terms.time};
    tg_game *game;
    tg_status status = tg_game_new(&game, r->terms.graph, &r->terms.rules, r->terms.handicap, err);
    if (!status)
        status = tg_table_new(&r->table, game, &options, 0, err);
    tg_game_free(game);
    return status;
}

void room_free(room *r)
{
    if (!r)
        return;
    tg_table_free(r->table);
    terms_release(&r->terms);
    marks_clear(&r->marks);
    room_keep_verdict(r, NULL, NULL);
    free(r);
}

size_t room_size(const room *r)
{
    const size_t least = 32 << 10, each = 128;
    return least + each * (size_t)(tg_graph_point_count(r->terms.graph) +
                                   tg_graph_line_count(r->terms.graph) / 8 + r->version);
}

void room_keep_verdict(room *r, tg_verdict *verdict, char *text)
{
    tg_verdict_free(r->verdict);
    free(r->verdict_text);
    r->verdict = verdict;
    r->verdict_text = text;
}

tg_milliseconds room_time(const room *r, tg_milliseconds time)
{
    return (r->paused_at ? r->paused_at : time) - r->time_paused;
}

void room_name_players(room *r)
{
    tg_error err;
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++)
        require(tg_table_set_name(r->table, colour, seat_of(r, colour)->name, &err), &err);
}

char *room_marks(const room *r)
{
    int32_t size = tg_graph_point_count(r->terms.graph), count = 0;
    tg_point *dead = allocate((size_t)size, sizeof *dead);
    for (tg_point p = 0; p < size; p++)
        if (tg_table_count(r->table)->points[p].dead)
            dead[count++] = p;
    char *text = marks_text(dead, count);
    free(dead);
    return text;
}

/* The table counts the board for any marks that it gets, which takes a moment on a large one. */
static tg_status set_marks(room *r, const event *e, tg_error *err)
{
    int32_t size = tg_graph_point_count(r->terms.graph);
    tg_point *dead = allocate((size_t)size, sizeof *dead);
    int32_t count = marks_read(dead, size, e->detail);
    tg_status status = e->skips_table ? TG_OK : tg_table_set_dead(r->table, dead, count, err);
    if (!status)
        marks_note(&r->marks, size, dead, count, e->colour, r->version + 1);
    free(dead);
    r->has_marks |= !status;
    return status;
}

static tg_status play(room *r, const event *e, tg_ruling *ruling, tg_error *err)
{
    /* The table would end the game here if the mover's time were gone. That must be an event of
     * its own, and the mover may be the computer, whose wait for a thread does not count. */
    tg_status status = TG_OK;
    if (!room_is_timing(r, tg_game_to_move(game_of(r))))
        tg_table_restart_turn(r->table, e->time);
    if (tg_game_phase(game_of(r)) <= TG_PHASE_PLAY && e->colour != tg_game_to_move(game_of(r)))
        *ruling = (tg_ruling){TG_OUT_OF_TURN, e->colour, e->point};
    else if (room_is_timing(r, e->colour) && tg_table_clock(r->table, e->colour, e->time).expired)
        return (*err = (tg_error){TG_ERROR_STATE, .message = "the time has run out"}).status;
    else
        status = tg_table_play(r->table, e->colour, e->point, e->time, ruling, err);
    if (status || !ruling->reason) {
        r->has_marks = false;
        return status;
    }
    *err = (tg_error){TG_ERROR_STATE};
    tg_game_explain(game_of(r), ruling, r->terms.labels, err->message);
    return err->status;
}

static tg_status change(room *r, const event *e, tg_ruling *ruling, tg_error *err)
{
    switch (e->kind) {
    case EVENT_PLAY:
        return play(r, e, ruling, err);
    case EVENT_RESIGN:
        return tg_table_resign(r->table, e->colour, err);
    case EVENT_FLAG:
        return tg_table_tick(r->table, e->time, err);
    case EVENT_ASK_UNDO:
        return tg_table_ask_undo(r->table, e->colour, err);
    case EVENT_GRANT_UNDO:
    case EVENT_DECLINE_UNDO:
        return tg_table_answer_undo(r->table, e->colour, e->kind == EVENT_GRANT_UNDO, e->time, err);
    case EVENT_MARKS:
        return set_marks(r, e, err);
    case EVENT_ACCEPT:
        return e->skips_table ? TG_OK : tg_table_accept(r->table, e->colour, err);
    case EVENT_RESUME:
        return tg_table_resume(r->table, e->colour, e->time, err);
    case EVENT_START:
        r->has_begun = true;
        tg_table_restart_turn(r->table, e->time);
        return TG_OK;
    case EVENT_HINT:
        r->hints[e->colour == TG_WHITE]++;
        r->hinted_at = r->version + 1;
        return TG_OK;
    case EVENT_OFFER_REMATCH:
        r->rematch_offerer = e->colour;
        return TG_OK;
    case EVENT_REMATCH:
        snprintf(r->rematch, sizeof r->rematch, "%s", e->detail ? e->detail : "");
        return TG_OK;
    default:
        return TG_OK;
    }
}

static void count_event(room *r, const event *e)
{
    r->version++;
    r->latest = (event){e->kind, e->colour, e->point, e->time};
    r->plays += e->kind == EVENT_PLAY;
    if (e->kind == EVENT_SEAT && !e->colour) /* one by a seat is a change of name */
        r->seat_version = r->version;
    if (e->colour && (e->kind == EVENT_SEAT || e->kind == EVENT_ASK_UNDO || e->kind == EVENT_MARKS))
        r->changes[e->colour == TG_WHITE] +=
            1 + (e->detail ? (int32_t)(strlen(e->detail) / BYTES_A_CHANGE) : 0);
}

tg_status room_apply(room *r, const event *e, tg_ruling *ruling, tg_error *err)
{
    tg_ruling own;
    int32_t steps = tg_game_step_count(game_of(r));
    event at_table = *e;
    at_table.time = room_time(r, e->time);
    tg_status status = change(r, &at_table, ruling ? ruling : &own, err);
    if (status == TG_ERROR_MEMORY)
        require(status, err);
    if (status)
        return status;
    if (e->kind == EVENT_UNPAUSE)
        r->time_paused += e->time - r->paused_at;
    if (e->kind == EVENT_PAUSE || e->kind == EVENT_UNPAUSE)
        r->paused_at = e->kind == EVENT_PAUSE ? e->time : 0;
    count_event(r, e);
    if (steps != tg_game_step_count(game_of(r)))
        r->moved_at = r->version;
    if (e->kind == EVENT_MARKS || r->moved_at == r->version)
        r->stamp = r->version;
    if (tg_game_phase(game_of(r)) < TG_PHASE_STOPPED) {
        marks_clear(&r->marks);
        room_keep_verdict(r, NULL, NULL);
    }
    return TG_OK;
}

bool room_needs_pause(const room *r)
{
    bool is_stuck = r->plays >= MOST_MOVES || r->lacks_storage;
    for (const seat *place = r->seats; place < r->seats + 2; place++)
        is_stuck |= !place->is_computer && !*place->token;
    return is_stuck && r->has_begun && r->terms.time.system != TG_TIME_NONE &&
           tg_game_phase(game_of(r)) != TG_PHASE_OVER;
}

static bool is_to_move(const room *r, tg_colour player, tg_phase from)
{
    tg_phase phase = tg_game_phase(game_of(r));
    return r->has_begun && phase >= from && phase <= TG_PHASE_PLAY &&
           tg_game_to_move(game_of(r)) == player;
}

bool room_is_timing(const room *r, tg_colour player)
{
    /* A friend may not be looking yet when the game begins, so each first move is free. */
    bool is_awaited = r->terms.opponent == OPPONENT_FRIEND && tg_game_move_count(game_of(r)) < 2;
    return r->terms.time.system != TG_TIME_NONE && !is_awaited &&
           is_to_move(r, player, TG_PHASE_PLAY);
}

bool room_awaits_computer(const room *r)
{
    tg_colour mover = tg_game_to_move(game_of(r));
    return r->seats[mover == TG_WHITE].is_computer && is_to_move(r, mover, TG_PHASE_HANDICAP);
}
