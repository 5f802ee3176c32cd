/* How games come and go, and who sits where. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "server/holdings.h"
#include "server/routes.h"
#include "server/view.h"
#include "service/wording/game.h"

static void read_name(seat *place, fields *given, const char *field)
{
    char *name = field_name(given, field);
    snprintf(place->name, sizeof place->name, "%s", name);
    free(name);
}

static bool has_room_for(club *c, call *asker, const room *r, const char *stored)
{
    client_id client = asker->task.client;
    bool has_own_graph = tg_graph_shape(r->terms.graph) == TG_SHAPE_CUSTOM;
    if (!has_room_for_game(c, asker) ||
        (has_own_graph && !has_storage(c, asker, client, strlen(stored))))
        return false;
    if (r->terms.opponent == OPPONENT_COMPUTER && !lane_has_room(&c->thinking, client, false))
        refuse_as_busy(asker);
    return !asker->status;
}

/* Makes a room that has its terms and seats ready to be opened. */
static tg_status prepare_room(room *r, tg_error *err)
{
    make_token(r->id, sizeof r->id);
    r->created = time(NULL);
    return room_set_table(r, err);
}

/* Takes a room over and opens it; or frees it, and refuses the call. */
static bool open_room(club *c, call *asker, room *r, const char *stored, bool begins)
{
    if (!has_room_for(c, asker, r, stored)) {
        room_free(r);
        return false;
    }
    r->client = asker->task.client;
    club_add(c, r);
    store_add_game(c->store, r, stored);
    holding_add(store_database(c->store), "game", r->id, r->client, strlen(stored));
    club_note(c, r, begins ? EVENT_START : EVENT_SEAT, TG_EMPTY);
    return true;
}

/* Replies with the game as its player sees it, and the token that makes one that player. */
static void hand_over_seat(club *c, call *asker, unsigned status, room *r, tg_colour colour)
{
    const char *token = seat_of(r, colour)->token;
    json_t *object = view_for_token(c, r, token);
    json_put(object, "token", json_text(token));
    reply(asker, status, object);
}

static tg_colour chosen_colour(fields *given)
{
    char coin[2];
    make_token(coin, sizeof coin);
    int choice = field_choice(given, "colour", "B W random", 0);
    return (choice == 2 ? *coin % 2 : choice) ? TG_WHITE : TG_BLACK;
}

/* A board can take a moment to make, so a lane does that. */
typedef struct new_game {
    errand errand;
    room *room;
    char *terms;
    tg_colour colour;
} new_game;

static void set_up_game(errand *e)
{
    new_game *game = (new_game *)e;
    fields *given = &e->asker->given;
    room *r = game->room = allocate(1, sizeof *r);
    terms_read(&r->terms, given);
    game->colour = chosen_colour(given);
    seat *own = seat_of(r, game->colour), *other = seat_of(r, tg_opponent(game->colour));
    read_name(own, given, "name");
    make_token(own->token, sizeof own->token);
    if (r->terms.opponent == OPPONENT_LOCAL) {
        read_name(other, given, "other_name");
        memcpy(other->token, own->token, sizeof other->token);
    } else if (field(given, "other_name")) {
        field_fault(given, "other_name is for a game at one screen");
    } else if (r->terms.opponent == OPPONENT_FRIEND) {
        make_token(other->invitation, sizeof other->invitation);
    } else {
        other->is_computer = true;
        snprintf(other->name, sizeof other->name, COMPUTER_NAME, r->terms.level);
    }
    tg_error err;
    if (!*given->fault && prepare_room(r, &err))
        field_fault(given, "%s", err.message);
    if (!refuse_faults(e->asker))
        game->terms = terms_text(&r->terms);
}

static void open_game(errand *e, club *c)
{
    new_game *game = (new_game *)e;
    room *r = game->room;
    game->room = NULL;
    if (open_room(c, e->asker, r, game->terms, r->terms.opponent != OPPONENT_FRIEND))
        hand_over_seat(c, e->asker, MHD_HTTP_CREATED, r, game->colour);
}

static void release_game(errand *e)
{
    room_free(((new_game *)e)->room);
    free(((new_game *)e)->terms);
}

void create_game(visit *v)
{
    if (!may_write_now(v->club, v->call, v->call->upload.size))
        return;
    new_game *game = allocate(1, sizeof *game);
    game->errand = (errand){
        .asker = v->call, .answer = set_up_game, .finish = open_game, .release = release_game};
    send_errand(&v->club->playing, &game->errand);
}

/* The change counts against a seat if that made it. */
static void store_seats(visit *v, tg_colour by)
{
    store_seat(v->club->store, v->room, TG_BLACK);
    store_seat(v->club->store, v->room, TG_WHITE);
    room_name_players(v->room);
    club_note(v->club, v->room, EVENT_SEAT, by);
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
    store_seats(v, TG_EMPTY);
    if (!r->has_begun && *r->seats[0].token && *r->seats[1].token)
        club_note(v->club, r, EVENT_START, TG_EMPTY);
}

void join_game(visit *v)
{
    const char *invitation = field_text(v->given, "invitation", NULL);
    const char *claim = field_secret(v->given, "claim");
    seat wish;
    read_name(&wish, v->given, "name");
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
        club_check_clock(v->club, v->room); /* which starts again with the seat taken */
        hand_over_seat(v->club, v->call, MHD_HTTP_OK, v->room, colour);
    }
}

void rename_player(visit *v)
{
    seat wish = *seat_of(v->room, v->colour);
    read_name(&wish, v->given, "name");
    if (refuse_faults(v->call) || strcmp(wish.name, seat_of(v->room, v->colour)->name) == 0)
        return;
    *seat_of(v->room, v->colour) = wish;
    store_seats(v, v->colour);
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
    store_seats(v, TG_EMPTY);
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
    require(prepare_room(r, &err), &err);
    char *stored = store_terms(v->club->store, old);
    if (open_room(v->club, v->call, r, stored, true))
        club_record(v->club, v->room, (event){EVENT_REMATCH, v->colour, .detail = r->id}, NULL,
                    &err);
    free(stored);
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
    club_delete_game(v->club, r->id);
    reply(v->call, MHD_HTTP_OK, view_of_gone(r->id));
}
