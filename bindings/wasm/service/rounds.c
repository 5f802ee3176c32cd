/* The one service of an instance: its start, its documents and its rounds. */
#include "bindings/wasm/service/host.h"
#include "bindings/wasm/service/unpack.h"
#include "bindings/wasm/store/documents.h"

IMPORT(double, now)(void); /* milliseconds on a steady clock */
IMPORT(void, random_bytes)(void *out, size_t size);
IMPORT(void, warn)(const char *line);
IMPORT(void, keep_document)(const char *id, const char *text); /* NULL deletes it */
IMPORT(void, need_document)(const char *id);
IMPORT(void, answer)
(request *r, unsigned status, const char *type, const char *text, const char *file_name);

enum {
    LONGEST_ROUND = 30 /* milliseconds, after which it takes no further task */
};

/* So many would make the usual visits in about a minute on a phone. */
static const double WORKERS_FOR_FULL_REVIEW = 6;

static store documents;
static service *instance;

static tg_milliseconds now(void)
{
    return (tg_milliseconds)host_now();
}

static void keep(const char *id, const json_t *document)
{
    char *text = document ? json_dumps(document, JSON_COMPACT) : NULL;
    if (document && !text)
        __builtin_trap();
    host_keep_document(id, text);
    tg_free(text);
}

/* A document that has yet to be loaded is no fault. */
static void warn(const char *line)
{
    if (!json_object_size(documents.missing))
        host_warn(line);
}

/* The browser's storage sets the only limit on what is kept. With fewer workers a review does less,
 * so that it takes no longer. */
EXPORT(void, start_service)(double time, double last_number, int review_workers)
{
    trap_without_memory();
    documents = (store){(tg_milliseconds)time, (int64_t)last_number, keep};
    service_options options = {.store = &documents,
                               .engine = device_engine_options(),
                               .review_workers = review_workers,
                               .review_effort = fmin(1, review_workers / WORKERS_FOR_FULL_REVIEW),
                               .max_games = INT32_MAX,
                               .max_storage = INT64_MAX / 2,
                               .rate = 1e6,
                               .random_bytes = host_random_bytes,
                               .warn = warn,
                               .is_archive = is_packed,
                               .unpack = unpack_records};
    instance = service_new(&options, now());
}

/* The text is NULL for a document that does not exist. Says whether it could be read. */
EXPORT(bool, load_document)(const char *id, const char *text)
{
    json_t *document = text ? json_loads(text, 0, NULL) : json_null();
    if (document)
        store_load(&documents, id, document);
    return document;
}

static void send_answer(request *r)
{
    const exchange *io = &r->io;
    host_answer(r, io->status, io->type, is_subscription(io) ? "" : answer_text(io), io->file_name);
    request_release(r);
    memory_free(r);
}

static void ask_for_missing_documents(void)
{
    const char *id;
    json_t *unused;
    json_object_foreach (documents.missing, id, unused)
        host_need_document(id);
    json_object_clear(documents.missing);
}

/* Runs the tasks that wait, or else what falls due by time. It ends at a missing document, so that
 * the requests behind it are not refused for the same one. */
EXPORT(void, run_round)(void)
{
    tg_milliseconds start = now();
    service_begin_round(instance, start);
    if (!has_task())
        service_tick(instance);
    while (has_task() && now() < start + LONGEST_ROUND && !json_object_size(documents.missing)) {
        task *t = take_task();
        if (t->run)
            service_run(instance, t);
        else /* a request for no route */
            send_answer((request *)t);
    }
    for (task *t = service_end_round(instance), *next; t; t = next) {
        next = t->next;
        send_answer((request *)t);
    }
    ask_for_missing_documents();
}

/* Milliseconds until the next round is due, unless a request or a search comes first. */
EXPORT(double, idle_time)(void)
{
    return has_task() ? 0 : (double)service_idle_time(instance);
}

EXPORT(bool, has_task)(void)
{
    return has_task();
}

EXPORT(double, stored_time)(void)
{
    return (double)documents.time;
}

EXPORT(double, last_number)(void)
{
    return (double)documents.last_number;
}
