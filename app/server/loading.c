#include "server/loading.h"

#include <stdlib.h>
#include <string.h>

/* A game has at most one at a time, and cannot change before it ends, since only a room in memory
 * takes events. */
typedef struct load {
    job job;
    struct load *next;
    char id[ID_SIZE];
    task *waiting, **end;
    stored_game *stored;
    room *room;
    tg_error err;
} load;

static load **link_to(club *c, const char *id)
{
    load **link = &c->loads;
    while (*link && strcmp((*link)->id, id) != 0)
        link = &(*link)->next;
    return link;
}

static void play_through(job *j, tg_engine *engine)
{
    (void)engine;
    load *l = (load *)j;
    l->room = room_of_stored(l->stored, j->stop, &l->err);
    stored_game_free(l->stored);
    l->stored = NULL;
}

static void finish_load(club *c, task *done)
{
    load *l = (load *)done;
    *link_to(c, l->id) = l->next;
    for (task *t; (t = l->waiting);) {
        call *asker = (call *)t;
        l->waiting = t->next;
        if (l->job.is_done && !l->room) {
            memcpy(asker->unreadable, l->id, sizeof l->id);
            free(asker->damage);
            asker->damage = text_of("%s", l->err.message);
        }
        club_retry(c, asker);
    }
    if (l->room && store_has_game(c->store, l->id)) { /* the host may have deleted it meanwhile */
        l->room->client = done->client;
        club_add(c, l->room);
    } else {
        room_free(l->room);
    }
    stored_game_free(l->stored);
    free(l);
}

/* NULL if there is no such game. */
static load *begin_load(club *c, const char *id, client_id client)
{
    stored_game *stored = store_read_game(c->store, id);
    if (!stored)
        return NULL;
    load *l = allocate(1, sizeof *l);
    *l = (load){{{NULL, finish_load, client, .is_urgent = true}, play_through, c->closing},
                c->loads,
                .end = &l->waiting,
                .stored = stored};
    snprintf(l->id, sizeof l->id, "%s", id);
    c->loads = l;
    queue_put(&c->playing.waiting, &l->job.task);
    return l;
}

static void wait_for_room(club *c, const char *id, call *asker)
{
    load *l = *link_to(c, id);
    if (!l && !lane_has_room(&c->playing, asker->task.client, true)) {
        club_park(c, asker);
    } else if (l || (l = begin_load(c, id, asker->task.client))) {
        asker->task.next = NULL;
        *l->end = &asker->task;
        l->end = &asker->task.next;
        asker->is_deferred = true;
    }
}

room *look_for_room(club *c, const char *id, call *asker)
{
    room *r = club_peek(c, id);
    if (r) {
        r->used = r->used > c->now ? r->used : c->now;
        club_check_clock(c, r);
    } else if (!club_knows(c, id) && strcmp(asker->unreadable, id) != 0) {
        wait_for_room(c, id, asker);
    }
    return r;
}

room *find_room(club *c, const char *id, call *asker)
{
    room *r = look_for_room(c, id, asker);
    if (r || asker->is_deferred)
        return r;
    if (strcmp(asker->unreadable, id) == 0)
        refuse(asker, MHD_HTTP_INTERNAL_SERVER_ERROR, "damaged",
               "this game cannot be read from the database: %s", asker->damage);
    else
        refuse(asker, MHD_HTTP_NOT_FOUND, "no-game", "this server has no such game");
    return NULL;
}
