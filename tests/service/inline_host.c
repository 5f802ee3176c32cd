#include "inline_host.h"

#include "base/heap.h"
#include "bindings/wasm/store/documents.h"
#include "support.h"

struct workers {
    task_list tasks;
};

struct publisher {
    json_t *states;
};

static store memory;
static workers inline_workers;
static publisher listener;
static service_options options;
static service *instance;
static tg_engine *engine;
static tg_milliseconds now;
static json_t *answers;
static bool tries_failures;
static long failing_allocation = -1;

/* jansson gets the library's heap too, which counts blocks and can fail. */
static void *allocate_json(size_t size)
{
    void *block = tg_heap_resize(NULL, size);
    if (!block)
        note_out_of_memory();
    return block;
}

void fail_after(long count)
{
    failing_allocation = count < 0 ? -1 : heap_allocations() + count;
    heap_fail_after(count);
}

long pause_failures(void)
{
    long left = failing_allocation - heap_allocations();
    fail_after(-1);
    return left;
}

void workers_post(workers *all, task *t)
{
    task_list_append(&all->tasks, t);
}

bool workers_have_room(workers *all, worker_pool pool, client_id client, bool is_urgent)
{
    (void)all, (void)pool, (void)client, (void)is_urgent;
    return true;
}

static json_t *through_text(const json_t *value)
{
    char *text = json_dumps(value, 0);
    json_t *copy = text ? json_loads(text, 0, NULL) : NULL;
    tg_free(text);
    return copy;
}

void workers_submit(workers *all, worker_pool pool, job *j)
{
    (void)pool;
    if (job_name(j)) {
        job remote = {.work = job_work_named(job_name(j)), .stop = j->stop};
        SPARED(remote.input = through_text(j->input);
               remote.io.fields = through_text(j->io.fields));
        job_run(&remote, engine, &options.engine);
        SPARED(j->result = through_text(remote.result));
        move_answer(&j->io, &remote.io);
        j->is_done = remote.is_done;
        job_release(&remote);
    } else {
        job_run(j, engine, &options.engine);
    }
    workers_post(all, &j->task);
}

void publisher_publish(publisher *all, const char *kind, const char *id, const char *state)
{
    (void)kind;
    SPARED(json_object_set_new(all->states, id, json_loads(state, 0, NULL)));
}

void publisher_subscribe(publisher *all, request *r, const char *kind, const char *id,
                         const char *state)
{
    (void)r;
    publisher_publish(all, kind, id, state);
}

bool publisher_has_subscribers(publisher *all, const char *id)
{
    (void)all, (void)id;
    return false;
}

const json_t *last_published(const char *id)
{
    return json_object_get(listener.states, id);
}

static void repeatable_bytes(void *out, size_t size)
{
    static uint32_t state = 1;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)out)[i] = (uint8_t)((state = state * 1664525 + 1013904223) >> 24);
}

static void warn(const char *line)
{
    fail_msg("%s", line);
}

void host_restart(void)
{
    service_free(instance);
    assert_non_null(instance = service_new(&options, now));
}

void host_share_reviews(int jobs)
{
    options.review_workers = jobs;
    host_restart();
}

void host_start(bool fails_allocations)
{
    json_set_alloc_funcs(allocate_json, tg_free);
    tries_failures = fails_allocations;
    answers = json_array();
    listener.states = json_object();
    memory.documents = json_object();
    options = (service_options){&memory,         &inline_workers,
                                &listener,       tg_engine_defaults(),
                                .repeats = true, .review_workers = 3,
                                .max_games = 10, .max_storage = 1 << 20,
                                .rate = 200,     .random_bytes = repeatable_bytes,
                                .warn = warn};
    options.engine.only_playouts = true;
    options.engine.memory = 1 << 20;
    assert_ok(tg_engine_new(&engine, &options.engine, NULL));
    host_restart();
}

void host_stop(void)
{
    service_free(instance);
    instance = NULL;
    tg_engine_free(engine);
    json_decref(answers);
    json_decref(listener.states);
    store_release(&memory);
}

static void run_until_idle(void)
{
    while (inline_workers.tasks.first || service_idle_time(instance) == 0) {
        task *t = task_list_take(&inline_workers.tasks);
        service_begin_round(instance, now);
        if (t)
            service_run(instance, t);
        else
            service_tick(instance);
        service_end_round(instance);
    }
}

void host_wait(tg_milliseconds span)
{
    now += span;
    service_begin_round(instance, now);
    service_end_round(instance);
    run_until_idle();
}

static void run_request(request *r, const char *token, const char *line, const char *body)
{
    char method[8], path[100], key[20], value[100];
    int parts = sscanf(line, "%7s %99[^?]?%19[^=]=%99s", method, path, key, value);
    *r = (request){.task.client = strcmp(token, "host") == 0 ? CLIENT_HOST : 1};
    snprintf(r->token, sizeof r->token, "%s", token);
    for (; *body; body++)
        tg_buffer_append(&r->body, *body == '\'' ? "\"" : body, 1);
    request_route(r, method, path);
    if (parts == 4)
        request_add_query(r, key, value);
    request_read_body(r);
    if (!is_refused(&r->io))
        workers_post(&inline_workers, &r->task);
    run_until_idle();
}

/* What differs if a move, a proposal of dead stones or an edit is missing. */
static int64_t published_changes(void)
{
    const char *id;
    json_t *state;
    int64_t sum = 0;
    json_object_foreach (listener.states, id, state)
        sum += number_at(state, "version") + number_at(state, "stamp");
    return sum;
}

/* Each run starts from the same store. The steps grow, since a search may make thousands of
 * allocations. */
static void run_with_each_failure(request *r, const char *token, const char *line, const char *body)
{
    const store before = {memory.time, memory.last_number,
                          .documents = json_deep_copy(memory.documents)};
    json_t *states = json_copy(listener.states);
    int64_t changes = -1;
    for (long allowed = 0;; allowed += 1 + allowed / 100) {
        fail_after(allowed);
        run_request(r, token, line, body);
        bool has_failed = pause_failures() < 0;
        if (r->io.status == STATUS_UNAVAILABLE) {
            assert_contains(answer_text(&r->io), "out of memory");
            if (!r->done) /* one about many things keeps its earlier turns */
                assert_true(json_equal(memory.documents, before.documents));
        } else {
            assert_true(changes < 0 || changes == published_changes());
            changes = published_changes();
        }
        if (!has_failed)
            break;
        if (r->io.status != STATUS_UNAVAILABLE || r->done) {
            store_release(&memory);
            json_decref(listener.states);
            memory = before;
            memory.documents = json_deep_copy(before.documents);
            listener.states = json_copy(states);
            host_restart();
        }
        request_release(r);
    }
    json_decref(before.documents);
    json_decref(states);
}

const json_t *send_request(unsigned status, const char *token, const char *line, const char *body)
{
    request r;
    (tries_failures ? run_with_each_failure : run_request)(&r, token, line, body);
    const char *text = r.io.text ? r.io.text : "";
    if (r.io.status != status)
        fail_msg("%s %s gave %u: %s", line, body, r.io.status, text);
    json_t *answer =
        strcmp(r.io.type, "application/json") == 0 ? json_loads(text, 0, NULL) : json_string(text);
    assert_int_equal(json_array_append_new(answers, answer), 0);
    request_release(&r);
    return answer;
}
