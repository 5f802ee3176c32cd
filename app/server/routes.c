#include "server/routes.h"

#include <string.h>

#include "server/holdings.h"
#include "server/loading.h"
#include "server/view.h"

enum {
    SEAT_REQUEST_COST = 200, /* in milliseconds, of one that is past the share of its address */
    SEAT_BURST = 4000,
    REQUESTS_A_CHANGE = 20,       /* a seat's changes come at a client's rate divided by this */
    CHANGES_WITHOUT_STORAGE = 250 /* so that any ordinary game can be counted */
};

static const route ROUTES[] = {
    {"GET", "server", show_server, .fields = ""},
    {"GET", "board", show_named_board, .fields = "board coords"},
    {"POST", "qr", show_qr_code, .fields = "text"},
    {"POST", "exercise", judge_exercise,
     .fields = "board rules komi handicap stones to_play moves goal answer"},
    {"GET", "events", watch_things, .fields = "games studies"},
    {"GET", "games", list_games, .fields = "games"},
    {"POST", "games", create_game, .fields = TERMS_FIELDS " colour name other_name"},
    {"GET", "games/*", show_game, .is_urgent = true, .fields = ""},
    {"GET", "games/*/board", show_board, .is_urgent = true, .fields = ""},
    {"GET", "games/*/history", show_history, .fields = ""},
    {"GET", "games/*/verdict", show_verdict, .fields = ""},
    {"GET", "games/*/sgf", show_record, .fields = ""},
    {"POST", "games/*/join", join_game, .fields = "invitation claim name"},
    {"POST", "games/*/delete", delete_game, .fields = ""},
    {"POST", "games/*/name", rename_player, FOR_SEAT, .is_change = true, .fields = "colour name"},
    {"POST", "games/*/resign", resign_game, FOR_PLAYING, .fields = "colour"},
    {"POST", "games/*/rematch", offer_rematch, FOR_PLAYING, .fields = ""},
    {"POST", "games/*/play", play_move, FOR_STAMP, .is_urgent = true, .fields = "stamp point"},
    {"POST", "games/*/undo", ask_undo, FOR_STAMP, .is_change = true, .fields = "stamp"},
    {"POST", "games/*/answer-undo", answer_undo, FOR_STAMP, .fields = "stamp grant"},
    {"POST", "games/*/mark", mark_group, FOR_STAMP, .is_change = true,
     .fields = "stamp point dead group"},
    {"POST", "games/*/restore", restore_marks, FOR_STAMP, .is_change = true, .fields = "stamp"},
    {"POST", "games/*/accept", accept_count, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/resume", resume_play, FOR_STAMP, .fields = "stamp colour"},
    {"POST", "games/*/hint", give_hint, FOR_STAMP, .fields = "stamp"},
    {"POST", "games/*/reissue", reissue_seat, FOR_HOST, .fields = "colour"},
    {"GET", "host/games", list_all_games, FOR_HOST, .fields = "before sgf"},
    {"GET", "host/kept", list_kept, FOR_HOST, .fields = ""},
    {"GET", "host/makers", list_makers, FOR_HOST, .fields = ""},
    {"POST", "host/delete", delete_many, FOR_HOST, .fields = "ids maker unplayed"},
    {"POST", "studies", create_study, .fields = "board game study"},
    {"POST", "studies/upload", upload_study, .takes_file = true, .fields = "game"},
    {"GET", "studies/*", show_study, .fields = "layout"},
    {"GET", "studies/*/sgf", show_study_record, .fields = ""},
    {"GET", "studies/*/diagram", show_diagram, .fields = "stamp node key format"},
    {"POST", "studies/*/edit", edit_study,
     .fields = "stamp node key request edit point colour mark text was"},
    {"POST", "studies/*/rename", rename_study, .fields = "title"},
    {"POST", "studies/*/show", show_node, .fields = "key"},
    {"POST", "studies/*/delete", delete_study, .fields = ""},
    {"POST", "studies/*/analyse", analyse_node, .fields = "stamp node key time"},
    {"POST", "studies/*/solve", solve_node, .fields = "stamp node key stone rival to_play moves"},
    {"POST", "sets", create_set, .fields = "title"},
    {"GET", "sets/*", show_set, .fields = "pupil"},
    {"POST", "sets/*/add", add_problem,
     .fields = "study stamp node key stone rival to_play request"},
    {"POST", "sets/*/upload", upload_problems, .takes_file = true, .fields = "request"},
    {"POST", "sets/*/delete", delete_from_set, .fields = "problem"},
    {"POST", "sets/*/remove-pupils", remove_pupils, .fields = "pupils"},
    {"POST", "sets/*/check", check_problem, .fields = "problem"},
    {"POST", "sets/*/change", change_problem, .fields = "problem stone rival to_play"},
    {"POST", "sets/*/try", try_problem, .fields = "problem stamp pupil name moves answer"},
};

size_t route_largest_body(const route *r)
{
    if (r && r->takes_file)
        return LARGEST_RECORD;
    if (r && r->answer == edit_study)
        return LARGEST_EDIT;
    return r && r->answer == create_game ? LARGEST_TERMS : LARGEST_BODY;
}

/* At one screen the token holds both seats, and acts for the player to move unless told. */
static tg_colour acting_colour(const visit *v)
{
    bool is_black = token_matches(v->room->seats[0].token, v->call->token);
    bool is_white = token_matches(v->room->seats[1].token, v->call->token);
    if (is_black && is_white)
        return field_colour(v->given, "colour", tg_game_to_move(game_of(v->room)));
    tg_colour own = is_black ? TG_BLACK : is_white ? TG_WHITE : TG_EMPTY;
    if (own && !v->is_host && field_colour(v->given, "colour", own) != own)
        field_fault(v->given, "this seat is %s's", tg_colour_name(own));
    return own;
}

static bool has_fresh_stamp(visit *v)
{
    int64_t stamp = field_number(v->given, "stamp", 0, INT32_MAX, -1);
    if (stamp < 0)
        field_fault(v->given, "stamp is missing: quote it from the game's state");
    if (refuse_faults(v->call))
        return false;
    if (stamp == v->room->stamp)
        return true;
    json_t *answer = refusal("stale", "the game has moved on");
    json_put(answer, "game", view_of_room(v->club, v->room));
    reply(v->call, MHD_HTTP_CONFLICT, answer);
    return false;
}

/* A seat's changes count against that seat alone, so it cannot use up what the other needs. The
 * other's page draws each of them, so they are spaced out as well. */
static bool may_change(visit *v)
{
    room *r = v->room;
    int side = v->colour == TG_WHITE;
    double cost = 1000 * REQUESTS_A_CHANGE / v->club->options->rate;
    if (r->changes[side] >= MOST_CHANGES)
        refuse(v->call, MHD_HTTP_CONFLICT, "too-long",
               "this seat has reached the limit of %d changes of name or marks and requests to "
               "undo: it can still play, accept, resume and resign",
               MOST_CHANGES);
    else if (r->terms.opponent == OPPONENT_FRIEND &&
             !pay_rate(&r->changes_paid_until[side], v->club->now, cost, SEAT_BURST))
        refuse(v->call, MHD_HTTP_TOO_MANY_REQUESTS, "rate",
               "this seat changes its name or marks, or asks to undo, too often");
    else
        return r->changes[side] < CHANGES_WITHOUT_STORAGE ||
               has_storage_for(v->club, v->call, r->id, 0);
    return false;
}

static bool is_cleared(visit *v, clearance needed)
{
    call *c = v->call;
    if (needed == FOR_ANYONE || (needed == FOR_HOST && v->is_host))
        return true;
    if (needed == FOR_HOST)
        refuse(c, MHD_HTTP_FORBIDDEN, "not-host",
               "only the host may do that, by the link that tengen serve printed");
    else if (!v->colour)
        refuse(c, MHD_HTTP_FORBIDDEN, "no-seat", "you have no seat in this game");
    else if (needed >= FOR_PLAYING && !v->room->has_begun)
        refuse(c, MHD_HTTP_CONFLICT, "refused", "the game starts when the other player has joined");
    else
        return (needed < FOR_STAMP || has_fresh_stamp(v)) &&
               (!c->route->is_change || may_change(v));
    return false;
}

/* Each seat at a game between friends on the clock has a few requests a second of its own. A call
 * that has to load the game comes here again. */
static bool seat_can_afford(club *c, const call *asker)
{
    room *r = club_peek(c, asker->id);
    if (!r)
        return store_is_seated(c->store, asker->id, asker->token);
    int side = token_matches(r->seats[1].token, asker->token);
    return r->terms.opponent == OPPONENT_FRIEND && room_is_timing(r, tg_game_to_move(game_of(r))) &&
           token_matches(r->seats[side].token, asker->token) &&
           pay_rate(&r->paid_until[side], c->now, SEAT_REQUEST_COST, SEAT_BURST);
}

static void read_large_body(errand *e)
{
    read_body(e->asker);
}

static void retry_call(errand *e, club *c)
{
    club_retry(c, e->asker);
}

/* Says whether the call can be looked at now. If not, it has been refused or deferred. */
static bool is_ready(club *c, call *asker)
{
    if (asker->status) /* while it waited for this turn */
        return false;
    if (tg_stop_is_raised(c->closing)) {
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "closing", "the server is shutting down");
    } else if (tg_stop_is_raised(asker->stop)) {
        refuse_as_busy(asker);
    } else if (asker->is_past_share && !seat_can_afford(c, asker)) {
        refuse(asker, MHD_HTTP_TOO_MANY_REQUESTS, "rate",
               "this address has too many requests or connections just now");
    } else if (!asker->route->is_urgent &&
               !tally_has_room(c->copied_bytes, asker->task.client, BYTES_OF_COPIES)) {
        club_park(c, asker);
    } else if (!asker->given.object) {
        errand *e = allocate(1, sizeof *e);
        *e = (errand){.asker = asker, .answer = read_large_body, .finish = retry_call};
        send_errand(&c->chores, e);
    } else {
        allow_only(&asker->given, asker->route->fields);
        return true;
    }
    return false;
}

static void answer_call(club *c, call *asker)
{
    visit v = {c, asker, &asker->given, .is_host = asker->task.client == CLIENT_HOST};
    if (strncmp(asker->route->path, "games/*", 7) == 0) {
        if (!(v.room = find_room(c, asker->id, asker)))
            return;
        v.colour = acting_colour(&v);
        v.room->client = v.colour ? asker->task.client : v.room->client;
    }
    if (!refuse_faults(asker) && is_cleared(&v, asker->route->clearance))
        asker->route->answer(&v);
    if (v.room && !v.room->is_deleted)
        club_check_clock(c, v.room);
    if (!asker->is_deferred && !asker->status)
        show_game(&v);
}

static void run_call(club *c, task *t)
{
    call *asker = (call *)t;
    tg_error err;
    if (!asker->club) {
        asker->club = c;
        require(tg_stop_new(&asker->stop, &err), &err);
        asker->next_open = c->open_calls;
        asker->open_link = &c->open_calls;
        if (c->open_calls)
            c->open_calls->open_link = &asker->next_open;
        c->open_calls = asker;
    }
    asker->is_deferred = false;
    if (is_ready(c, asker))
        answer_call(c, asker);
    if (!asker->is_deferred)
        club_answer(c, asker);
}

static bool matches(const char *pattern, const char *path, char id[ID_SIZE])
{
    *id = '\0';
    for (; *pattern; pattern++) {
        size_t length = *pattern == '*' ? strcspn(path, "/") : 1;
        if (*pattern == '*' ? !length : *pattern != *path)
            return false;
        if (*pattern == '*') /* what is no id is the id of no game */
            snprintf(id, ID_SIZE, "%s", is_id(path, length) ? path : "-");
        path += length;
    }
    return !*path;
}

void route_call(call *c, const char *method, const char *path)
{
    const route *near = NULL;
    for (const route *r = ROUTES; r < ROUTES + COUNT_OF(ROUTES); r++) {
        if (!matches(r->path, path, c->id))
            continue;
        near = r;
        if (strcmp(r->method, method) == 0) {
            c->route = r;
            c->task.run = run_call;
            c->task.is_urgent = r->is_urgent;
            return;
        }
    }
    if (near)
        refuse(c, MHD_HTTP_METHOD_NOT_ALLOWED, "method", "this path takes %s", near->method);
    else
        refuse(c, MHD_HTTP_NOT_FOUND, "no-route", "the API has no such path");
}
