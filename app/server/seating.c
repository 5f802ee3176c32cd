/* How games come and go, and who sits where. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/wording.h"
#include "server/routes.h"
#include "server/view.h"

static void read_name(seat *place, fields *given, const char *field)
{
    char *name = field_name(given, field);
    snprintf(place->name, sizeof place->name, "%s", name);
    free(name);
}

static bool has_room_for(visit *v, const room *r)
{
    const club *c = v->club;
    if (store_game_count(c->store) >= c->options->max_games)
        refuse(v->call, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "the server holds its limit of %lld games: its host can delete some, or raise "
               "--max-games",
               (long long)c->options->max_games);
    else if (r->terms.opponent == OPPONENT_COMPUTER && lane_is_full(&v->club->thinking))
        refuse_as_busy(v->call);
    return !v->call->status;
}

/* Opens a room that has its terms and seats; or frees it, and refuses the call. */
static bool open_room(visit *v, room *r, bool begins)
{
    tg_error err;
    make_token(r->id, sizeof r->id);
    r->created = time(NULL);
    if (!*v->given->fault && room_set_table(r, &err))
        field_fault(v->given, "%s", err.message);
    if (refuse_faults(v->call) || !has_room_for(v, r)) {
        room_free(r);
        return false;
    }
    club_add(v->club, r);
    store_add_game(v->club->store, r);
    club_note(v->club, r, begins ? EVENT_START : EVENT_SEAT, TG_EMPTY);
    return true;
}

/* Replies with the game as its player sees it, and the token that makes one that player. */
static void hand_over_seat(visit *v, room *r, tg_colour colour)
{
    const char *token = seat_of(r, colour)->token;
    json_t *object = view_for_token(v->club, r, token);
    json_put(object, "token", json_text(token));
    reply(v->call, v->room ? MHD_HTTP_OK : MHD_HTTP_CREATED, object);
}

static tg_colour chosen_colour(fields *given)
{
    char coin[2];
    make_token(coin, sizeof coin);
    int choice = field_choice(given, "colour", "B W random", 0);
    return (choice == 2 ? *coin % 2 : choice) ? TG_WHITE : TG_BLACK;
}

void create_game(visit *v)
{
    room *r = allocate(1, sizeof *r);
    terms_read(&r->terms, v->given);
    tg_colour colour = chosen_colour(v->given);
    seat *own = seat_of(r, colour), *other = seat_of(r, tg_opponent(colour));
    read_name(own, v->given, "name");
    make_token(own->token, sizeof own->token);
    if (r->terms.opponent == OPPONENT_LOCAL) {
        read_name(other, v->given, "other_name");
        memcpy(other->token, own->token, sizeof other->token);
    } else if (field(v->given, "other_name")) {
        field_fault(v->given, "other_name is for a game at one screen");
    } else if (r->terms.opponent == OPPONENT_FRIEND) {
        make_token(other->invitation, sizeof other->invitation);
    } else {
        other->is_computer = true;
        snprintf(other->name, sizeof other->name, COMPUTER_NAME, r->terms.level);
    }
    if (open_room(v, r, r->terms.opponent != OPPONENT_FRIEND))
        hand_over_seat(v, r, colour);
}

static void store_seats(visit *v)
{
    store_seat(v->club->store, v->room, TG_BLACK);
    store_seat(v->club->store, v->room, TG_WHITE);
    room_name_players(v->room);
    club_note(v->club, v->room, EVENT_SEAT, TG_EMPTY);
}

static void take_seat(visit *v, seat *place, const char *name, const char *claim)
{
    room *r = v->room;
    make_token(place->token, sizeof place->token);
    snprintf(place->claim, sizeof place->claim, "%s", claim);
    if (*name && r->terms.opponent != OPPONENT_LOCAL)
        snprintf(place->name, sizeof place->name, "%s", name);
    if (r->terms.opponent == OPPONENT_LOCAL)
        memcpy(r->seats[place == r->seats].token, place->token, sizeof place->token);
    store_seats(v);
    if (!r->has_begun && *r->seats[0].token && *r->seats[1].token)
        club_note(v->club, r, EVENT_START, TG_EMPTY);
}

void join_game(visit *v)
{
    const char *invitation = field_text(v->given, "invitation", NULL);
    const char *claim = field_text(v->given, "claim", "");
    seat wish;
    read_name(&wish, v->given, "name");
    if (*claim && strlen(claim) != TOKEN_SIZE - 1)
        field_fault(v->given, "a claim is %d random characters", TOKEN_SIZE - 1);
    if (refuse_faults(v->call))
        return;
    tg_colour colour =
        token_matches(v->room->seats[0].invitation, invitation) ? TG_BLACK : TG_WHITE;
    seat *place = seat_of(v->room, colour);
    if (!token_matches(place->invitation, invitation)) {
        refuse(v->call, MHD_HTTP_FORBIDDEN, "no-invitation",
               "this invitation is not valid: the link may be cut short, or a newer one has "
               "replaced it");
    } else if (*place->token && !token_matches(place->claim, claim)) {
        refuse(v->call, MHD_HTTP_CONFLICT, "taken",
               "this seat has been taken; if it was yours, the host can reissue it");
    } else {
        if (!*place->token)
            take_seat(v, place, wish.name, claim);
        hand_over_seat(v, v->room, colour);
    }
}

void rename_player(visit *v)
{
    seat wish = *seat_of(v->room, v->colour);
    read_name(&wish, v->given, "name");
    if (refuse_faults(v->call))
        return;
    *seat_of(v->room, v->colour) = wish;
    store_seats(v);
}

void reissue_seat(visit *v)
{
    tg_colour colour = (tg_colour)(TG_BLACK + field_choice(v->given, "colour", "B W", -1));
    seat *place = seat_of(v->room, colour);
    if (place->is_computer)
        field_fault(v->given, "that seat is the computer's");
    if (refuse_faults(v->call))
        return;
    for (seat *each = v->room->seats; each < v->room->seats + 2; each++)
        if (each == place || v->room->terms.opponent == OPPONENT_LOCAL)
            *each->token = *each->invitation = *each->claim = '\0';
    make_token(place->invitation, sizeof place->invitation);
    store_seats(v);
    reply(v->call, MHD_HTTP_OK, json_pack("{ss}", "invitation", place->invitation));
}

/* The players keep their tokens, and change colours unless there is a handicap. */
static void begin_rematch(visit *v)
{
    const room *old = v->room;
    room *r = allocate(1, sizeof *r);
    r->terms = old->terms;
    tg_graph_retain(r->terms.graph);
    bool swaps = old->terms.handicap == 0;
    r->seats[0] = old->seats[swaps];
    r->seats[1] = old->seats[!swaps];
    tg_error err;
    if (open_room(v, r, true))
        club_record(v->club, v->room, (event){EVENT_REMATCH, v->colour, .detail = r->id}, NULL,
                    &err);
}

void offer_rematch(visit *v)
{
    room *r = v->room;
    bool is_agreed =
        r->terms.opponent != OPPONENT_FRIEND || r->rematch_offerer == tg_opponent(v->colour);
    if (tg_game_phase(game_of(r)) != TG_PHASE_OVER)
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "a rematch comes after the game");
    else if (r->terms.opponent == OPPONENT_FRIEND && !*seat_of(r, tg_opponent(v->colour))->token)
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "the other seat is empty");
    else if (is_agreed && !*r->rematch)
        begin_rematch(v);
    else if (!is_agreed && !r->rematch_offerer)
        club_note(v->club, r, EVENT_OFFER_REMATCH, v->colour);
}

void delete_game(visit *v)
{
    room *r = v->room;
    bool is_own = v->colour && (!r->has_begun || r->terms.opponent != OPPONENT_FRIEND);
    if (!is_own && !v->is_host) {
        refuse(v->call, MHD_HTTP_FORBIDDEN, "not-host",
               "only the host may delete a game that someone else has a seat in");
        return;
    }
    store_delete_game(v->club->store, r);
    r->is_deleted = true;
    club_touch(v->club, r);
    reply(v->call, MHD_HTTP_OK, view_of_gone(r->id));
}
