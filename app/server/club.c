#include "server/club.h"

#include <stdlib.h>
#include <string.h>

#include "server/thinking.h"

static room **link_to(club *c, const char *id)
{
    room **link = &c->rooms[hash_of(id) % ROOM_BUCKETS];
    while (*link && strcmp((*link)->id, id) != 0)
        link = &(*link)->next;
    return link;
}

room *club_peek(club *c, const char *id)
{
    room *r = *link_to(c, id);
    return r && !r->is_deleted ? r : NULL;
}

void club_add(club *c, room *r)
{
    *link_to(c, r->id) = r;
    c->room_count++;
    r->used = c->now;
}

void club_drop(club *c, room *r)
{
    thinking_cancel(r);
    *link_to(c, r->id) = r->next;
    c->room_count--;
    room_free(r);
}

room *club_find(club *c, const char *id, call *asker)
{
    room *r = *link_to(c, id);
    tg_error err;
    bool is_readable = r || store_load(&r, c->store, id, &err);
    if (r && !*link_to(c, id))
        club_add(c, r);
    if (r && !r->is_deleted) {
        r->used = c->now;
        club_check_clock(c, r);
        return r;
    }
    if (asker && is_readable)
        refuse(asker, MHD_HTTP_NOT_FOUND, "no-game", "this server has no such game");
    else if (asker)
        refuse(asker, MHD_HTTP_INTERNAL_SERVER_ERROR, "damaged",
               "this game cannot be read from the database: %s", err.message);
    return NULL;
}

void club_touch(club *c, room *r)
{
    if (r->has_changed)
        return;
    r->has_changed = true;
    r->next_changed = c->changed;
    c->changed = r;
}

tg_status club_record(club *c, room *r, event e, tg_ruling *ruling, tg_error *err)
{
    e.time = e.time ? e.time : c->now;
    tg_status status = room_apply(r, &e, ruling, err);
    if (!status) {
        store_event(c->store, r, &e);
        club_touch(c, r);
    }
    return status;
}

void club_note(club *c, room *r, event_kind kind, tg_colour colour)
{
    tg_error err;
    require(club_record(c, r, (event){kind, colour}, NULL, &err), &err);
}

void club_set_alarm(club *c, room *r)
{
    tg_colour mover = tg_game_to_move(game_of(r));
    tg_clock clock = tg_table_clock(r->table, mover, c->now);
    /* The computer's time is settled when it has moved. */
    bool is_due = room_is_timing(r, mover) && !(clock.expired && room_awaits_computer(r));
    r->alarm = is_due ? c->now + (clock.main ? clock.main : clock.period) : 0;
}

void club_check_clock(club *c, room *r)
{
    if (r->alarm && r->alarm <= c->now && !*c->trouble)
        club_touch(c, r); /* a period has ended, if not the game */
    club_set_alarm(c, r);
    if (r->alarm == c->now && !*c->trouble)
        club_note(c, r, EVENT_FLAG, tg_game_to_move(game_of(r)));
}

void club_answer(club *c, call *asker)
{
    asker->task.next = c->answered;
    c->answered = &asker->task;
}

void refuse_as_busy(call *asker)
{
    refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "busy",
           "the computer has too much to think about just now: try again in a moment");
}

bool club_defer(call *asker, lane *l, job *j)
{
    asker->is_deferred = lane_offer(l, j);
    if (!asker->is_deferred)
        refuse_as_busy(asker);
    return asker->is_deferred;
}

static void run_errand(job *j, tg_engine *engine)
{
    ((errand *)j)->engine = engine;
    ((errand *)j)->answer((errand *)j);
}

static void errand_free(errand *e)
{
    if (e->release)
        e->release(e);
    free(e);
}

static void finish_errand(club *c, task *t)
{
    errand *e = (errand *)t;
    if (!e->job.is_done)
        refuse_as_busy(e->asker);
    if (e->finish && e->asker->status < MHD_HTTP_BAD_REQUEST)
        e->finish(e, c);
    club_answer(c, e->asker);
    errand_free(e);
}

void send_errand(lane *l, errand *e)
{
    e->job = (job){{NULL, finish_errand}, run_errand};
    e->options = &l->engine;
    if (!club_defer(e->asker, l, &e->job))
        errand_free(e);
}
