/* The requests that look at games and change nothing. */
#include <stdlib.h>

#include "server/loading.h"
#include "server/routes.h"
#include "server/study/study_store.h"
#include "server/view.h"

void show_game(visit *v)
{
    reply(v->call, MHD_HTTP_OK, view_for_token(v->club, v->room, v->call->token));
}

/* What a lane needs to show a part of a game that can be large. Each uses some of the members. */
typedef struct showing {
    errand errand;
    int64_t number;
    int32_t stamp;
    tg_game *game;
    tg_record *record;
    terms terms;
} showing;

static void release_showing(errand *e)
{
    showing *s = (showing *)e;
    tg_game_free(s->game);
    tg_record_free(s->record);
    terms_release(&s->terms);
}

static void send_showing(visit *v, void (*answer)(errand *), showing wanted)
{
    showing *s = allocate(1, sizeof *s);
    *s = wanted;
    s->errand = (errand){.asker = v->call, .answer = answer, .release = release_showing};
    s->errand.copied = s->game || s->record ? room_size(v->room) : 0;
    send_errand(&v->club->playing, &s->errand);
}

static void write_history(errand *e)
{
    json_t *history = view_of_history(((showing *)e)->game);
    json_put(history, "stamp", json_integer(((showing *)e)->stamp));
    reply(e->asker, MHD_HTTP_OK, history);
}

void show_history(visit *v)
{
    showing wanted = {.stamp = v->room->stamp};
    tg_error err;
    require(tg_game_copy(&wanted.game, game_of(v->room), &err), &err);
    send_showing(v, write_history, wanted);
}

/* The file is named by number: the id would let whoever is sent the file watch the game. */
static void write_record(errand *e)
{
    const showing *s = (showing *)e;
    char name[40];
    snprintf(name, sizeof name, "tengen-%lld.sgf", (long long)s->number);
    reply_with_file(e->asker, SGF_TYPE, sgf_of(s->record), name);
}

void show_record(visit *v)
{
    send_showing(v, write_record,
                 (showing){.number = v->room->number, .record = record_of_room(v->room)});
}

static void lay_out(errand *e)
{
    terms *t = &((showing *)e)->terms;
    if (t->graph || terms_read(t, &e->asker->given))
        reply(e->asker, MHD_HTTP_OK, view_of_board(t->graph, t->labels));
    refuse_faults(e->asker);
}

void show_board(visit *v)
{
    tg_graph_retain(v->room->terms.graph);
    send_showing(v, lay_out, (showing){.terms = v->room->terms});
}

void show_named_board(visit *v)
{
    send_showing(v, lay_out, (showing){0});
}

/* The state as JSON text, to be freed; or NULL if the call has been deferred. */
static char *state_by_id(visit *v, const char *id)
{
    const room *r = look_for_room(v->club, id, v->call);
    return v->call->is_deferred ? NULL
                                : text_of_json(r ? view_of_room(v->club, r) : view_of_gone(id));
}

void list_games(visit *v)
{
    call *asker = v->call;
    char ids[PAGE_OF_GAMES][ID_SIZE], *state;
    field_text(v->given, "games", NULL);
    int count = field_ids(v->given, "games", ids, PAGE_OF_GAMES);
    if (refuse_faults(asker))
        return;
    if (asker->done == count) {
        reply_with_gathered(asker, "games", json_object());
    } else if ((state = state_by_id(v, ids[asker->done]))) {
        gather(asker, state);
        free(state);
        asker->done++;
        club_retry(v->club, asker);
    }
}

void watch_things(visit *v)
{
    call *asker = v->call;
    char ids[2 * MOST_WATCHED][ID_SIZE];
    if (!field(v->given, "studies"))
        field_text(v->given, "games", NULL);
    int games = field_ids(v->given, "games", ids, MOST_WATCHED);
    int count = games + field_ids(v->given, "studies", ids + games, MOST_WATCHED);
    if (refuse_faults(asker))
        return;
    if (!asker->stream)
        asker->stream = stream_open(v->club->streams, asker->connection, asker->task.client);
    if (asker->done < count) {
        const char *id = ids[asker->done];
        bool is_game = asker->done < games;
        char *state = is_game ? state_by_id(v, id) : study_news(v->club, id);
        if (!state)
            return;
        stream_add(asker->stream, is_game ? "game" : "study", id, state);
        free(state);
        asker->done++;
    }
    if (asker->done < count) {
        club_retry(v->club, asker);
    } else {
        asker->status = MHD_HTTP_OK;
        asker->type = "text/event-stream";
    }
}
