/* Making a collection of an uploaded file, and telling how far that has come. */
#include <stdatomic.h>
#include <string.h>

#include "input/packed_index.h"
#include "server/collections/state.h"
#include "service/requests/start_job.h"

/* A job's context. Its request owns it. */
struct upload {
    upload *next;
    collections *owner;
    char id[ID_SIZE], request_name[TOKEN_SIZE];
    char name[4 * LONGEST_COLLECTION_NAME + 1];
    atomic_int games; /* so far */

    /* The worker's, until the job is back. */
    bytes *file;
    const tg_stop *stop;
    packed_index made;
    bool has_index_file;
};

/* It is often a file's name, so a long one is cut and not refused. */
static void read_name(upload *u, exchange *io)
{
    const char *text = field_text(io, "name", "");
    text += strspn(text, " ");
    const char *at = text, *end = text + strlen(text);
    for (int length = 0; at < end && length < LONGEST_COLLECTION_NAME; length++)
        if (!tg_is_printable(tg_utf8_next(&at, end)))
            refuse_as_invalid(io, "a name cannot hold control characters");
    while (at > text && at[-1] == ' ')
        at--;
    snprintf(u->name, sizeof u->name, "%.*s", (int)(at - text), text);
    if (!*u->name)
        snprintf(u->name, sizeof u->name, "Games");
}

/* The bytes of index that a client may add. One collection can be a large part of the storage, so
 * a guest must be within the share after it too, and not just before. */
static int64_t room_for(const collections *all, client_id client)
{
    int64_t unused = all->options->service.max_storage - store_size(all->store);
    if (client == CLIENT_HOST)
        return unused;
    return (unused - take_number(store_read_usage(all->store, client), "size")) / 2;
}

static void refuse_for_storage(exchange *io, int64_t room)
{
    refuse(io, STATUS_UNAVAILABLE, "full",
           "the server has only %.1f MB of storage for this address, and a game takes about 1 KB: "
           "delete a collection, or have its host raise --max-storage",
           room > 0 ? (double)room / (1 << 20) : 0);
}

/* Refuses the request unless its client may add a collection of this size. */
static bool may_add(request *r, size_t size)
{
    const collections *all = collections_of(r);
    json_t *counts = store_count_collections(all->store, r->task.client);
    int64_t own = is_from_host(r) ? 0 : number_at(counts, "own");
    int64_t room = room_for(all, r->task.client);
    if (!is_within_share(own, take_number(counts, "total"), MOST_COLLECTIONS))
        refuse(&r->io, STATUS_UNAVAILABLE, "full",
               "this address has its share of the server's %d collections: delete some",
               MOST_COLLECTIONS);
    else if ((int64_t)size > room)
        refuse_for_storage(&r->io, room);
    return !is_refused(&r->io);
}

static bool goes_on(void *context, int32_t games)
{
    upload *u = context;
    atomic_store_explicit(&u->games, games, memory_order_relaxed);
    return !tg_stop_is_raised(u->stop);
}

static void refuse_file(exchange *io, const packed_index *made, const tg_error *err)
{
    if (err->status == TG_ERROR_MEMORY)
        refuse_for_memory(io);
    else if (made->is_too_large && made->most_size < LARGEST_UPLOADED_INDEX)
        refuse_for_storage(io, (int64_t)made->most_size);
    else if (err->status == TG_ERROR_LIMIT)
        refuse(io, MHD_HTTP_CONTENT_TOO_LARGE, "too-large", "%s", err->message);
    else
        refuse_as_invalid(io, "%s", err->message);
}

static void make_index_file(job *j)
{
    upload *u = j->context;
    bytes file = *u->file;
    tg_error err;
    *u->file = (bytes){0};
    if (index_packed_file(&u->made, file, &err)) {
        refuse_file(&j->io, &u->made, &err);
        return;
    }
    const char *problem = write_index_file(&u->owner->files, u->id, u->made.bytes, u->made.size);
    tg_free(u->made.bytes);
    u->has_index_file = !problem;
    if (problem)
        refuse(&j->io, STATUS_NOT_STORED, "storage",
               "the server's disk cannot be written: %s, so nothing was changed", problem);
}

/* Others may have taken the room in the meantime. */
static void add_collection(request *r, const upload *u)
{
    char token[TOKEN_SIZE];
    if (!may_add(r, u->made.size))
        return;
    make_token(token, sizeof token, u->owner->options->service.random_bytes);
    json_t *added = json_made(
        json_pack("{ss ss si sI sb ss si so}", "id", u->id, "name", u->name, "games", u->made.games,
                  "bytes", (json_int_t)u->made.size, "offered", false, "token", token, "unreadable",
                  u->made.unreadable, "problem", text_or_null(u->made.problem)));
    store_add_collection(u->owner->store, added, token, r->task.client);
    respond(&r->io, STATUS_CREATED, added);
}

static void finish_upload(service *s, job *j)
{
    (void)s;
    add_collection(j->request, j->context);
}

static void end_upload(service *s, job *j)
{
    (void)s;
    upload *u = j->context, **link = &u->owner->uploads;
    while (*link != u)
        link = &(*link)->next;
    *link = u->next;
    if (u->has_index_file)
        store_unsettle_collection(u->owner->store, u->id);
}

void upload_collection(request *r)
{
    collections *all = collections_of(r);
    upload *u = ((http_request *)r)->indexing = allocate(1, sizeof *u);
    read_name(u, &r->io);
    snprintf(u->request_name, sizeof u->request_name, "%s", field_secret(&r->io, "request"));
    if (is_refused(&r->io) || !may_add(r, 1))
        return;
    int64_t room = room_for(all, r->task.client);
    make_token(u->id, sizeof u->id, all->options->service.random_bytes);
    u->owner = all;
    u->stop = r->stop;
    u->made = (packed_index){LARGEST_UNPACKED_UPLOAD,
                             room < LARGEST_UPLOADED_INDEX ? (size_t)room : LARGEST_UPLOADED_INDEX,
                             goes_on, u};
    u->file = &((http_request *)r)->upload;
    job indexing = {
        .work = make_index_file, .finish = finish_upload, .end = end_upload, .context = u};
    if (!start_job(r, POOL_INDEXING, indexing))
        return;
    u->next = all->uploads;
    all->uploads = u;
}

void show_upload_progress(request *r)
{
    const char *name = field_secret(&r->io, "request");
    const upload *u = collections_of(r)->uploads;
    if (!*name)
        refuse_as_invalid(&r->io, "request is missing");
    while (u && !token_matches(u->request_name, name))
        u = u->next;
    respond(&r->io, STATUS_OK, json_pack("{si}", "games", u ? atomic_load(&u->games) : 0));
}
