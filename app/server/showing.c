/* The requests that look at games and change nothing. */
#include <stdlib.h>
#include <string.h>

#include "common/model.h"
#include "server/routes.h"
#include "server/view.h"

void show_game(visit *v)
{
    reply(v->call, MHD_HTTP_OK, view_for_token(v->club, v->room, v->call->token));
}

void show_history(visit *v)
{
    json_t *history = view_of_history(game_of(v->room));
    json_put(history, "stamp", json_integer(v->room->stamp));
    reply(v->call, MHD_HTTP_OK, history);
}

/* The file is named by number: the id would let whoever is sent the file watch the game. */
void show_record(visit *v)
{
    char name[40];
    snprintf(name, sizeof name, "tengen-%lld.sgf", (long long)v->room->number);
    reply_with_file(v->call, SGF_TYPE, sgf_of_room(v->room), name);
}

typedef struct hearing {
    errand errand;
    tg_game *game;
    tg_labels labels;
} hearing;

static void hear(errand *e)
{
    const hearing *h = (hearing *)e;
    tg_verdict *verdict;
    tg_error err;
    require(judge_game(&verdict, h->game, judging_like(e->options), &err), &err);
    reply(e->asker, MHD_HTTP_OK, view_of_verdict(tg_game_graph(h->game), verdict, h->labels));
    tg_verdict_free(verdict);
}

static void release_hearing(errand *e)
{
    tg_game_free(((hearing *)e)->game);
}

/* A position always gets the same verdict, so the database need not keep it. */
void show_verdict(visit *v)
{
    tg_error err;
    if (tg_game_phase(game_of(v->room)) < TG_PHASE_STOPPED) {
        refuse(v->call, MHD_HTTP_CONFLICT, "refused", "the verdict comes when play has stopped");
        return;
    }
    if (v->room->verdict) {
        reply_with_text(v->call, MHD_HTTP_OK, text_of("%s", v->room->verdict));
        return;
    }
    hearing *h = allocate(1, sizeof *h);
    *h = (hearing){{.asker = v->call, .answer = hear, .release = release_hearing},
                   .labels = v->room->terms.labels};
    require(tg_game_copy(&h->game, game_of(v->room), &err), &err);
    send_errand(&v->club->chores, &h->errand);
}

typedef struct layout {
    errand errand;
    tg_graph *graph;
    tg_labels labels;
} layout;

static void lay_out(errand *e)
{
    const layout *l = (layout *)e;
    reply(e->asker, MHD_HTTP_OK, view_of_board(l->graph, l->labels));
}

static void release_layout(errand *e)
{
    tg_graph_free(((layout *)e)->graph);
}

static void send_layout(visit *v, const terms *t)
{
    layout *l = allocate(1, sizeof *l);
    *l = (layout){{.asker = v->call, .answer = lay_out, .release = release_layout},
                  tg_graph_retain(t->graph),
                  t->labels};
    send_errand(&v->club->chores, &l->errand);
}

void show_board(visit *v)
{
    send_layout(v, &v->room->terms);
}

void show_named_board(visit *v)
{
    terms t;
    terms_read(&t, v->given);
    if (!refuse_faults(v->call))
        send_layout(v, &t);
    terms_release(&t);
}

/* Reads the field "games": ids with commas between. Returns how many there are. */
static int read_ids(visit *v, char (*ids)[ID_SIZE], int most)
{
    const char *text = field_text(v->given, "games", NULL);
    int count = 0;
    for (size_t length; *text && !*v->given->fault; text += length + (text[length] == ',')) {
        length = strcspn(text, ",");
        if (!is_id(text, length))
            field_fault(v->given, "games must be ids with commas between");
        else if (count == most)
            field_fault(v->given, "at most %d games can be asked for at once", most);
        else
            snprintf(ids[count++], ID_SIZE, "%s", text);
    }
    return count;
}

static json_t *view_by_id(club *c, const char *id)
{
    const room *r = club_find(c, id, NULL);
    return r ? view_of_room(c, r) : view_of_gone(id);
}

void list_games(visit *v)
{
    char ids[PAGE_OF_GAMES][ID_SIZE];
    int count = read_ids(v, ids, PAGE_OF_GAMES);
    if (refuse_faults(v->call))
        return;
    json_t *games = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(games, view_by_id(v->club, ids[i]));
    reply(v->call, MHD_HTTP_OK, json_pack("{so}", "games", games));
}

void list_all_games(visit *v)
{
    int64_t before = field_number(v->given, "before", 0, INT64_MAX, INT64_MAX);
    bool wants_records = field_choice(v->given, "sgf", "no yes", 0);
    if (refuse_faults(v->call))
        return;
    char ids[PAGE_OF_GAMES][ID_SIZE];
    int count = store_list(v->club->store, &before, ids);
    json_t *games = json_array();
    for (int i = 0; i < count; i++) {
        json_t *game = view_by_id(v->club, ids[i]);
        const room *r = club_peek(v->club, ids[i]);
        char *record = r && wants_records ? sgf_of_room(r) : NULL;
        if (record)
            json_put(game, "sgf", json_text(record));
        free(record);
        json_array_append_new(games, game);
    }
    reply(v->call, MHD_HTTP_OK,
          json_pack("{so sI so}", "games", games, "total",
                    (json_int_t)store_game_count(v->club->store), "next",
                    count == PAGE_OF_GAMES ? json_integer(before) : json_null()));
}

void watch_games(visit *v)
{
    char ids[MOST_WATCHED][ID_SIZE];
    int count = read_ids(v, ids, MOST_WATCHED);
    if (refuse_faults(v->call))
        return;
    v->call->status = MHD_HTTP_OK;
    v->call->type = "text/event-stream";
    v->call->stream = stream_open(v->club->streams, v->call->connection);
    for (int i = 0; i < count; i++) {
        char *state = text_of_json(view_by_id(v->club, ids[i]));
        stream_add(v->call->stream, ids[i], state);
        free(state);
    }
}
