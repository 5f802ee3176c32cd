/* A request's turns on the service's thread: whether it may go ahead, and when it comes again. */
#include <string.h>

#include "service/games/games.h"
#include "service/quota.h"
#include "service/requests/handlers.h"

enum {
    SEAT_REQUEST_COST = 200, /* in milliseconds, of one that is past the share of its client */
    SEAT_BURST = 4000,
    REQUESTS_A_CHANGE = 20,       /* a seat's changes come at a client's rate divided by this */
    CHANGES_WITHOUT_STORAGE = 250 /* so that any ordinary game can be counted */
};

/* At one screen the token holds both seats, and acts for the player to move unless told. */
static tg_colour acting_colour(request *r)
{
    bool is_black = token_matches(r->game->seats[0].token, r->token);
    bool is_white = token_matches(r->game->seats[1].token, r->token);
    if (is_black && is_white)
        return field_colour(&r->io, "colour", tg_game_to_move(referee_of(r->game)));
    tg_colour own = is_black ? TG_BLACK : is_white ? TG_WHITE : TG_EMPTY;
    if (own && !is_from_host(r) && field_colour(&r->io, "colour", own) != own)
        refuse_as_invalid(&r->io, "this seat is %s's", tg_colour_name(own));
    return own;
}

static bool has_current_stamp(request *r)
{
    int64_t stamp = field_number(&r->io, "stamp", 0, INT32_MAX, -1);
    if (stamp < 0)
        refuse_as_invalid(&r->io, "stamp is missing: quote it from the game's state");
    else if (stamp != r->game->stamp)
        refuse_with(&r->io, "stale", "the game has moved on", "game",
                    json_game(r->service, r->game));
    return !is_refused(&r->io);
}

/* A seat's changes count against that seat alone, so it cannot use up what the other needs. The
 * other's page draws each of them, so they are spaced out as well. */
static bool seat_may_change(request *r)
{
    hosted_game *g = r->game;
    int side = r->colour == TG_WHITE;
    double cost = 1000 * REQUESTS_A_CHANGE / r->service->options.rate;
    if (g->changes[side] >= MOST_CHANGES)
        refuse(&r->io, STATUS_CONFLICT, "too-long",
               "this seat has reached the limit of %d changes of name or marks and requests to "
               "undo: it can still play, accept, resume and resign",
               MOST_CHANGES);
    else if (g->terms.opponent == OPPONENT_FRIEND &&
             !pay_rate(&g->changes_paid_until[side], r->service->now, cost, SEAT_BURST))
        refuse(&r->io, STATUS_TOO_OFTEN, "rate",
               "this seat changes its name or marks, or asks to undo, too often");
    else
        return g->changes[side] < CHANGES_WITHOUT_STORAGE || may_enlarge(r, g->id, 0);
    return false;
}

static bool has_access(request *r)
{
    route_access needed = r->route->access;
    if (needed == FOR_ANYONE || (needed == FOR_HOST && is_from_host(r)))
        return true;
    if (needed == FOR_HOST)
        refuse(&r->io, STATUS_FORBIDDEN, "not-host",
               "only the host may do that, by the link that tengen serve printed");
    else if (!r->colour)
        refuse(&r->io, STATUS_FORBIDDEN, "no-seat", "you have no seat in this game");
    else if (needed >= FOR_PLAYING && !r->game->has_begun)
        refuse(&r->io, STATUS_CONFLICT, "refused",
               "the game starts when the other player has joined");
    else
        return (needed < FOR_STAMP || has_current_stamp(r)) &&
               (!r->route->is_change || seat_may_change(r));
    return false;
}

static bool has_stored_seat(const request *r)
{
    json_t *row = store_read_game(r->service->store, r->id, false),
           *seats = json_object_get(row, "seats");
    bool has_seat = false;
    for (size_t i = 0; i < json_array_size(seats); i++)
        has_seat |= token_matches(text_at(json_array_get(seats, i), "token"), r->token);
    json_decref(row);
    return has_seat;
}

/* Each seat at a game between friends on the clock has a few requests a second of its own. A
 * request that has to load the game comes here again. */
static bool seat_can_afford(const request *r)
{
    hosted_game *g = cached_game(r->service, r->id);
    if (!g)
        return has_stored_seat(r);
    int side = token_matches(g->seats[1].token, r->token);
    return g->terms.opponent == OPPONENT_FRIEND && tg_table_timed_player(g->table) &&
           token_matches(g->seats[side].token, r->token) &&
           pay_rate(&g->requests_paid_until[side], r->service->now, SEAT_REQUEST_COST, SEAT_BURST);
}

static void parse_large_body(job *j)
{
    parse_body(&j->io, j->body->bytes, j->body->size);
}

static void retry_with_fields(service *s, job *j)
{
    (void)s;
    j->request->io.fields = json_incref(j->io.fields);
    retry_request(j->request);
}

/* Says whether the request can be looked at now. If not, it has been refused or deferred. */
static bool is_ready(request *r)
{
    service *s = r->service;
    if (is_refused(&r->io)) /* while it waited for this turn */
        return false;
    if (tg_stop_is_raised(s->closing))
        refuse(&r->io, STATUS_UNAVAILABLE, "closing", "tengen is shutting down");
    else if (tg_stop_is_raised(r->stop))
        refuse_as_busy(&r->io);
    else if (r->is_past_share && !seat_can_afford(r))
        refuse(&r->io, STATUS_TOO_OFTEN, "rate",
               "this address has too many requests or connections just now");
    else if (!r->route->is_urgent &&
             !usage_is_within_share(&s->copied_bytes, r->task.client, BYTES_OF_COPIES))
        park_request(r);
    else if (!r->io.fields)
        start_job(r, POOL_SHORT, (job){.work = parse_large_body, .finish = retry_with_fields});
    else
        return true;
    return false;
}

/* A handler of a game that gives no answer of its own has the game's state sent. */
static void handle(request *r)
{
    hosted_game *g = NULL;
    allow_only_fields(&r->io, r->route->fields);
    if (strncmp(r->route->path, "games/*", 7) == 0) {
        if (!(g = r->game = find_game(r, r->id)))
            return;
        r->colour = acting_colour(r);
        g->client = r->colour ? r->task.client : g->client;
    }
    if (!is_refused(&r->io) && has_access(r))
        r->route->handle(r);
    if (g && !g->is_deleted)
        check_clock(r->service, g);
    if (g && !r->is_deferred && !r->io.status)
        show_game(r);
    if (g && is_out_of_memory())
        mark_changed(r->service, g);
}

static void open_request(service *s, request *r)
{
    r->service = s;
    r->next_open = s->open_requests;
    r->open_link = &s->open_requests;
    if (s->open_requests)
        s->open_requests->open_link = &r->next_open;
    s->open_requests = r;
}

void run_request(service *s, task *t)
{
    request *r = (request *)t;
    if (!r->service) {
        open_request(s, r);
        if (fails(tg_stop_new(&r->stop, NULL)))
            refuse_for_memory(&r->io);
    }
    r->is_deferred = false;
    if (is_ready(r))
        handle(r);
    end_turn(r);
}

void end_turn(request *r)
{
    service *s = r->service;
    const char *read_error = take_read_error(s);
    if (read_error)
        refuse(&r->io, STATUS_DAMAGED, "damaged", "the database cannot be read: %s", read_error);
    if (is_out_of_memory())
        refuse_for_memory(&r->io);
    if (r->is_deferred)
        return;
    *r->open_link = r->next_open;
    if (r->next_open)
        r->next_open->open_link = r->open_link;
    r->task.next = s->answered;
    s->answered = &r->task;
}

void retry_request(request *r)
{
    r->is_deferred = true;
    workers_post(r->service->options.workers, &r->task);
}

void park_request(request *r)
{
    r->is_deferred = true;
    r->task.next = r->service->parked;
    r->service->parked = &r->task;
}
