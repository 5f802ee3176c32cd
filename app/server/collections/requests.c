/* Listing collections, deleting one, and handing a question about one to a worker. */
#include <string.h>

#include "platform/paths.h"
#include "server/collections/state.h"
#include "service/collections/questions.h"
#include "service/requests/start_job.h"

static json_t *json_offered(const offered_collection *offered)
{
    return json_pack("{ss so si sI sb}", "id", offered->id, "name", json_text(offered->name),
                     "games", tg_index_game_count(offered->opened->index), "bytes",
                     (json_int_t)offered->opened->size, "offered", true);
}

static void add_uploaded(json_t *list, json_t *row)
{
    json_object_del(row, "token");
    json_put(row, "offered", json_false());
    json_add(list, row);
}

static void add_all_uploaded(json_t *list, store *st)
{
    json_t *rows = store_list_collections(st);
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_uploaded(list, json_incref(json_array_get(rows, i)));
    json_decref(rows);
}

static bool is_repeated(char (*ids)[ID_SIZE], int at)
{
    for (int i = 0; i < at; i++)
        if (strcmp(ids[i], ids[at]) == 0)
            return true;
    return false;
}

void list_collections(request *r)
{
    const collections *all = collections_of(r);
    char ids[MOST_COLLECTIONS / 2][ID_SIZE]; /* as many as one address can have */
    int count = field_ids(&r->io, "ids", ids, COUNT_OF(ids));
    json_t *list = json_array();
    for (size_t i = 0; i < all->offered.count; i++)
        json_add(list, json_offered(&all->offered.items[i]));
    if (is_from_host(r))
        add_all_uploaded(list, all->store);
    for (int i = 0; i < count && !is_from_host(r); i++) {
        json_t *row = is_repeated(ids, i) ? NULL : store_read_collection(all->store, ids[i]);
        if (row)
            add_uploaded(list, row);
    }
    respond(&r->io, STATUS_OK,
            json_pack("{so si}", "collections", list, "largest_upload", LARGEST_UPLOAD));
}

/* NULL after a refusal. */
static json_t *find_uploaded(request *r)
{
    json_t *row = store_read_collection(collections_of(r)->store, r->id);
    if (!row)
        refuse(&r->io, STATUS_NOT_FOUND, "no-collection", "there is no such collection here");
    return row;
}

void delete_collection(request *r)
{
    const collections *all = collections_of(r);
    if (offered_with_id(all, r->id)) {
        refuse(&r->io, STATUS_FORBIDDEN, "not-yours",
               "this collection is offered by tengen serve --collection, and cannot be deleted");
        return;
    }
    json_t *row = find_uploaded(r);
    if (row && !is_from_host(r) && !token_matches(text_at(row, "token"), r->token))
        refuse(&r->io, STATUS_FORBIDDEN, "not-yours", "this collection is someone else's");
    json_decref(row);
    if (!is_refused(&r->io))
        store_delete_collection(all->store, r->id);
    respond(&r->io, STATUS_OK, json_object());
}

/* A job's context. */
typedef struct asking {
    const collection_question *question;
    const tg_index *offered; /* or else the file has it */
    index_file *file;
} asking;

static void answer_question(job *j)
{
    const asking *asked = j->context;
    tg_error err;
    const tg_index *index = asked->offered ? asked->offered : index_in_file(asked->file, &err);
    if (index)
        asked->question->answer(&j->io, index, j->stop);
    else if (err.status == TG_ERROR_MEMORY)
        refuse_for_memory(&j->io);
    else
        refuse(&j->io, STATUS_DAMAGED, "damaged",
               "this collection cannot be read (%s): delete it, and add its games again",
               err.message);
}

static void end_asking(service *s, asking *asked)
{
    if (asked->file)
        drop_index_file(asked->file, s);
    free(asked);
}

static void end_question(service *s, job *j)
{
    end_asking(s, j->context);
}

static const collection_question *question_of(const route *taken)
{
    const collection_question *question = COLLECTION_QUESTIONS;
    while (strcmp(question->name, base_name(taken->path)) != 0)
        question++;
    return question;
}

void ask_collection(request *r)
{
    collections *all = collections_of(r);
    const offered_collection *offered = offered_with_id(all, r->id);
    if (!offered)
        json_decref(find_uploaded(r));
    if (is_refused(&r->io))
        return;
    asking *asked = allocate(1, sizeof *asked);
    *asked = (asking){question_of(r->route), offered ? offered->opened->index : NULL,
                      offered ? NULL : hold_index_file(&all->files, r->id)};
    if (!start_job(r, POOL_COLLECTIONS,
                   (job){.work = answer_question, .end = end_question, .context = asked}))
        end_asking(r->service, asked);
}
