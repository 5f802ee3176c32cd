#include "server/study/desk.h"

#include <stdlib.h>
#include <string.h>

#include "server/study/outline.h"

static const query READ = {"t", "SELECT token, stamp, warnings, record FROM studies WHERE id = ?"};
static const query READ_STAMP = {"t", "SELECT stamp FROM studies WHERE id = ?"};
static const query WRITE = {"ttntt", "REPLACE INTO studies VALUES (?, ?, ?, ?, ?)"};
static const query DELETE = {"t", "DELETE FROM studies WHERE id = ?"};

static bool takes_node(const call *asker)
{
    return strstr(asker->route->fields, "node");
}

static void go_to_node(desk *d, fields *f)
{
    tg_error err;
    const tg_node *node = node_numbered(d->record, field_number(f, "node", 0, INT32_MAX, 0));
    if (!node)
        field_fault(f, "the study has no such node");
    else if (tg_record_replay(&d->replay, d->record, node, NULL, &err))
        field_fault(f, "%s", err.message);
}

static void open_and_use(errand *e)
{
    desk *d = (desk *)e;
    fields *f = &e->asker->given;
    tg_error err;
    if (d->text && tg_record_parse(&d->record, d->text, strlen(d->text), &err))
        field_fault(f, "the study cannot be read from the database: %s", err.message);
    else if (takes_node(e->asker))
        go_to_node(d, f);
    if (!*f->fault)
        d->use(d);
    refuse_faults(e->asker);
    tg_replay_free(d->replay); /* here, so that the keeper is spared it */
    tg_record_free(d->record);
}

static void release(errand *e)
{
    desk *d = (desk *)e;
    free(d->warnings);
    free(d->text);
    json_decref(d->found);
}

desk *desk_new(visit *v, void (*use)(desk *))
{
    desk *d = allocate(1, sizeof *d);
    *d = (desk){{.asker = v->call, .answer = open_and_use, .release = release}, use};
    return d;
}

void desk_free(desk *d)
{
    release(&d->errand);
    free(d);
}

static void refuse_as_stale(call *asker)
{
    refuse(asker, MHD_HTTP_CONFLICT, "stale", "the study has been changed meanwhile");
}

desk *desk_with(visit *v, const char *id, void (*use)(desk *))
{
    desk *d = desk_new(v, use);
    sqlite3_stmt *row = database_read(store_database(v->club->store), &READ, id);
    if (sqlite3_step(row) == SQLITE_ROW) {
        snprintf(d->id, sizeof d->id, "%s", id);
        snprintf(d->token, sizeof d->token, "%s", column_text(row, 0));
        d->stamp = sqlite3_column_int(row, 1);
        d->warnings = text_of("%s", column_text(row, 2));
        d->text = text_of("%s", column_text(row, 3));
        d->is_yours = token_matches(d->token, v->call->token);
    }
    sqlite3_reset(row);
    int64_t stamp =
        takes_node(v->call) ? field_number(v->given, "stamp", 0, INT32_MAX, -1) : d->stamp;
    if (stamp < 0)
        field_fault(v->given, "stamp is missing: quote it from the study");
    if (!d->text)
        refuse(v->call, MHD_HTTP_NOT_FOUND, "no-study", "this server has no such study");
    else if (!refuse_faults(v->call) && stamp != d->stamp)
        refuse_as_stale(v->call);
    if (!v->call->status)
        return d;
    desk_free(d);
    return NULL;
}

void send_desk(visit *v, lane *l, void (*use)(desk *))
{
    desk *d = desk_with(v, v->call->id, use);
    if (d)
        send_errand(l, &d->errand);
}

bool has_storage(club *c, call *asker)
{
    bool has = database_size(store_database(c->store)) < c->options->max_storage;
    if (!has)
        refuse(asker, MHD_HTTP_SERVICE_UNAVAILABLE, "full",
               "the server's database is at its limit of %lld MB: its host can raise --max-storage",
               (long long)(c->options->max_storage >> 20));
    return has;
}

void desk_store(errand *e, club *c)
{
    const desk *d = (desk *)e;
    database *db = store_database(c->store);
    sqlite3_stmt *row = database_read(db, &READ_STAMP, d->id);
    int32_t stored = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : -1;
    sqlite3_reset(row);
    if (stored != d->stamp - 1)
        refuse_as_stale(e->asker);
    else if (has_storage(c, e->asker))
        database_write(db, &WRITE, d->id, d->token, (int64_t)d->stamp, d->warnings, d->text);
}

void desk_delete(club *c, const desk *d)
{
    database_write(store_database(c->store), &DELETE, d->id);
}

bool give_turn(tg_game *game, tg_colour player, fields *f)
{
    tg_error err;
    bool has_it = tg_game_phase(game) == TG_PHASE_PLAY && tg_game_to_move(game) == player;
    if (!has_it && tg_game_set_turn(game, player, &err))
        field_fault(f, "%s", err.message);
    return !*f->fault;
}
