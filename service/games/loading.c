/* Bringing games from the store into memory. Replaying one can take seconds, so a job does it,
 * while the requests that need the game wait. */
#include <stdio.h>
#include <string.h>

#include "service/games/games.h"

/* The job's input keeps the texts that the events point to. */
static void keep_event(void *context, const stored_event *stored)
{
    job *j = context;
    json_t *detail = stored->detail ? json_made(json_text(stored->detail)) : NULL;
    game_event e = {EVENT_SEAT, stored->colour, stored->point, stored->time};
    if (detail && json_array_append(j->input, detail) == 0)
        e.detail = json_string_value(detail);
    else if (detail)
        note_out_of_memory();
    json_decref(detail);
    while (e.kind < EVENT_KIND_COUNT && strcmp(EVENT_NAMES[e.kind], stored->kind) != 0)
        e.kind++;
    if (e.kind == EVENT_KIND_COUNT)
        refuse_as_invalid(&j->io, "it has an event of an unknown kind");
    append_item(&j->game->events_to_replay, &e, sizeof e);
}

static void read_seat(hosted_game *g, const json_t *row)
{
    seat *place = seat_of(g, (tg_colour)number_at(row, "colour"));
    snprintf(place->name, sizeof place->name, "%s", text_at(row, "name"));
    snprintf(place->token, sizeof place->token, "%s", text_at(row, "token"));
    snprintf(place->invitation, sizeof place->invitation, "%s", text_at(row, "invitation"));
    snprintf(place->claim, sizeof place->claim, "%s", text_at(row, "claim"));
    place->is_computer = number_at(row, "is_computer");
}

/* New marks replace the old ones and withdraw both acceptances. So until play resumes, whatever of
 * either kind has marks after it left no trace on the table. */
void find_superseded(game_event *events, size_t count)
{
    bool has_later_marks = false;
    for (size_t i = count; i-- > 0;) {
        game_event *e = &events[i];
        e->skips_table = has_later_marks && (e->kind == EVENT_MARKS || e->kind == EVENT_ACCEPT);
        has_later_marks = e->kind == EVENT_MARKS || (has_later_marks && e->kind != EVENT_PLAY);
    }
}

/* It refuses the job if the game is damaged. */
static void replay_events(job *j)
{
    hosted_game *g = j->game;
    game_event *events = (game_event *)g->events_to_replay.bytes;
    size_t count = g->events_to_replay.size / sizeof *events;
    const char *terms = json_string_value(g->stored_terms);
    tg_error err;
    if (!is_refused(&j->io) && terms_parse(&g->terms, terms ? terms : "", &j->io))
        succeeds(&j->io, game_set_table(g, &err), &err);
    find_superseded(events, count);
    for (size_t i = 0; i < count && !is_refused(&j->io); i++)
        if (tg_stop_is_raised(j->stop))
            refuse_as_busy(&j->io);
        else
            succeeds(&j->io, game_apply(g, &events[i], NULL, &err), &err);
    tg_buffer_release(&g->events_to_replay);
}

/* A job with a game's rows, which are quick to read. It has no game if there is none. */
static job read_rows(service *s, const char *id, client_id client)
{
    job j = {{.client = client, .is_urgent = true}, replay_events, .stop = s->closing};
    json_t *row = store_read_game(s->store, id, true), *seats = json_object_get(row, "seats");
    hosted_game *g = j.game = row ? memory_new(1, sizeof *g) : NULL;
    if (g) {
        snprintf(g->id, sizeof g->id, "%s", id);
        g->number = number_at(row, "number");
        g->created = number_at(row, "created");
        g->stored_terms = json_incref(json_object_get(row, "terms"));
        g->client = client;
        for (size_t i = 0; i < json_array_size(seats); i++)
            read_seat(g, json_array_get(seats, i));
        j.input = json_made(json_array());
        store_visit_events(s->store, g->number, keep_event, &j);
        const char *error = take_read_error(s);
        if (error)
            refuse_as_invalid(&j.io, "%s", error);
    }
    json_decref(row);
    return j;
}

static hosted_game *take_into_cache(service *s, job *j)
{
    hosted_game *g = j->game;
    j->game = NULL;
    cache_add(s, g);
    return g;
}

hosted_game *reload_game(service *s, hosted_game *g)
{
    job j = read_rows(s, g->id, g->client);
    cache_remove(s, g);
    if (j.game && !is_out_of_memory())
        replay_events(&j);
    g = j.game && !is_refused(&j.io) && !is_out_of_memory() ? take_into_cache(s, &j) : NULL;
    job_release(&j);
    return g;
}

/* A game is loaded by one job at a time, and cannot change meanwhile, since only a game in memory
 * takes events. */
static hosted_game **link_to_loading(service *s, const char *id)
{
    hosted_game **link = &s->loading;
    while (*link && strcmp((*link)->id, id) != 0)
        link = &(*link)->next;
    return link;
}

static void finish_loading(service *s, job *j)
{
    hosted_game *g = j->game;
    *link_to_loading(s, g->id) = g->next;
    for (task *t; (t = g->waiting);) {
        request *r = (request *)t;
        g->waiting = t->next;
        if (j->io.status == STATUS_INVALID) {
            memcpy(r->damaged_game, g->id, sizeof g->id);
            snprintf(r->damage, sizeof r->damage, "%s", j->io.reason);
        } else if (j->is_done && is_refused(&j->io)) {
            refuse_for_memory(&r->io);
        }
        retry_request(r);
    }
    json_t *row =
        store_read_game(s->store, g->id, false); /* the host may have deleted it meanwhile */
    if (row && j->is_done && !is_refused(&j->io))
        take_into_cache(s, j);
    json_decref(row);
}

/* NULL if there is no such game. */
static hosted_game *begin_loading(service *s, const char *id, client_id client)
{
    job wanted = read_rows(s, id, client);
    hosted_game *g = wanted.game;
    wanted.end = finish_loading;
    if (!g || !start_background_job(s, POOL_GAMES, wanted))
        return NULL;
    g->next = s->loading;
    s->loading = g;
    return g;
}

static void wait_for_game(request *r, const char *id)
{
    service *s = r->service;
    hosted_game *g = *link_to_loading(s, id);
    if (!g && !workers_have_room(s->options.workers, POOL_GAMES, r->task.client, true)) {
        park_request(r);
    } else if (g || (g = begin_loading(s, id, r->task.client))) {
        r->task.next = NULL;
        *(g->waiting ? &g->last_waiting->next : &g->waiting) = &r->task;
        g->last_waiting = &r->task;
        r->is_deferred = true;
    }
}

hosted_game *look_for_game(request *r, const char *id)
{
    service *s = r->service;
    hosted_game *g = cached_game(s, id);
    if (g) {
        g->used = g->used > s->now ? g->used : s->now;
        check_clock(s, g);
    } else if (!cache_knows(s, id) && strcmp(r->damaged_game, id) != 0) {
        wait_for_game(r, id);
    }
    return g;
}

hosted_game *find_game(request *r, const char *id)
{
    hosted_game *g = look_for_game(r, id);
    if (g || r->is_deferred)
        return g;
    if (strcmp(r->damaged_game, id) == 0)
        refuse(&r->io, STATUS_DAMAGED, "damaged", "this game cannot be read from the database: %s",
               r->damage);
    else
        refuse(&r->io, STATUS_NOT_FOUND, "no-game", "there is no such game here");
    return NULL;
}

json_t *game_state(request *r, const char *id)
{
    const hosted_game *g = look_for_game(r, id);
    return r->is_deferred ? NULL : g ? json_game(r->service, g) : json_gone_game(id);
}
