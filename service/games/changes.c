/* Changing a game that is in memory: each change is applied, stored and published. */
#include "service/games/games.h"

void mark_changed(service *s, hosted_game *g)
{
    if (g->has_changed)
        return;
    g->has_changed = true;
    g->next_changed = s->changed_games;
    s->changed_games = g;
}

tg_status try_event(service *s, hosted_game *g, game_event e, tg_ruling *ruling, tg_error *err)
{
    e.time = e.time ? e.time : s->now;
    tg_status status = game_apply(g, &e, ruling, err);
    if (!status) {
        stored_event stored = {EVENT_NAMES[e.kind], e.colour, e.point, e.time, e.detail};
        store_add_event(s->store, g->number, g->version, &stored);
        cache_resize(s, g);
    }
    if (!status || status == TG_ERROR_MEMORY)
        mark_changed(s, g);
    return status;
}

void add_event(service *s, hosted_game *g, game_event e)
{
    tg_error err;
    if (try_event(s, g, e, NULL, &err) && err.status != TG_ERROR_MEMORY)
        s->options.warn(err.message);
}

void store_seats(service *s, hosted_game *g)
{
    for (tg_colour colour = TG_BLACK; colour <= TG_WHITE; colour++) {
        const seat *place = seat_of(g, colour);
        json_t *row =
            json_made(json_pack("{si ss ss ss ss sb}", "colour", colour, "name", place->name,
                                "token", place->token, "invitation", place->invitation, "claim",
                                place->claim, "is_computer", place->is_computer));
        store_write_seat(s->store, g->number, row);
        json_decref(row);
    }
}

void store_new_game(service *s, hosted_game *g, client_id client)
{
    json_t *row = json_made(json_pack("{ss sI sO}", "id", g->id, "created", (json_int_t)g->created,
                                      "terms", g->stored_terms));
    g->client = client;
    g->number = store_add_game(s->store, row, g->client);
    json_decref(row);
    store_seats(s, g);
}

void remove_game(service *s, const char *id)
{
    hosted_game *g = cached_game(s, id);
    store_delete_item(s->store, id);
    add_news(s, "game", id, json_gone_game(id));
    if (g) {
        g->is_deleted = true;
        mark_changed(s, g);
    }
}

void set_alarm(service *s, hosted_game *g)
{
    tg_milliseconds deadline = tg_table_deadline(g->table, s->now);
    /* The computer's time is settled when it has moved. */
    bool is_due = deadline != INT64_MAX && !(deadline == s->now && game_awaits_computer(g));
    g->alarm = is_due ? deadline : 0;
}

/* A pause begins with the latest event, since that is what has made it needed. */
static void check_pause(service *s, hosted_game *g)
{
    bool is_paused = tg_table_is_paused(g->table);
    if (*s->trouble || game_needs_pause(g) == is_paused)
        return;
    add_event(s, g,
              is_paused ? (game_event){EVENT_UNPAUSE}
                        : (game_event){EVENT_PAUSE, .time = g->latest.time});
}

void check_clock(service *s, hosted_game *g)
{
    check_pause(s, g);
    if (g->alarm && g->alarm <= s->now && !*s->trouble)
        mark_changed(s, g); /* a period has ended, if not the game */
    set_alarm(s, g);
    if (g->alarm == s->now && !*s->trouble)
        add_event(s, g, (game_event){EVENT_TIMEOUT, tg_table_to_move(g->table)});
}
