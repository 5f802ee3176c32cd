/* The routes of backup.h, and what its three kinds of item share. */
#include "service/backup/backup.h"

#include <string.h>

#include "service/quota.h"
#include "service/requests/handlers.h"

enum {
    MOST_ANCESTORS = 1000,
    ROOM_FOR_ANCESTORS = 64 << 10 /* which a client adds to the content that it sends back */
};

/* NULL if there is none of this name. */
static const item_kind *kind_of(const json_t *object)
{
    static const item_kind *const kinds[] = {&GAME_KIND, &STUDY_KIND, &SET_KIND};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i]->name, text_at(object, "kind")) == 0)
            return kinds[i];
    return NULL;
}

/* FNV-1a in 64 bits. It only ever compares states of one owner's item, so nobody gains by making
 * two that collide. */
json_t *fingerprint_of(json_t *value)
{
    uint64_t hash = 14695981039346656037U;
    char *text = encode_json(value);
    for (const char *at = text; at && *at; at++)
        hash = (hash ^ (uint8_t)*at) * 1099511628211U;
    tg_free(text);
    return json_made(json_sprintf("%016llx", (unsigned long long)hash));
}

const json_t *field_list(exchange *io, const char *name, size_t most)
{
    const json_t *list = field(io, name);
    if (!json_is_array(list) || json_array_size(list) > most)
        refuse_as_invalid(io, "%s must be a list of at most %zu", name, most);
    return is_refused(io) ? NULL : list;
}

bool is_ancestor(job *j, const item_kind *kind)
{
    const json_t *ancestors =
        field(&j->io, "ancestors") ? field_list(&j->io, "ancestors", MOST_ANCESTORS) : NULL;
    json_t *own = kind->fingerprint(j->input);
    bool is_among = false;
    for (size_t i = 0; i < json_array_size(ancestors); i++)
        is_among |= json_equal(own, json_array_get(ancestors, i));
    json_decref(own);
    return is_among;
}

static void respond_with_outcome(job *j, unsigned status, json_t *object, const char *outcome)
{
    json_put(object, "outcome", json_text(outcome));
    respond(&j->io, status, object);
}

void respond_as_present(job *j, json_t *object)
{
    respond_with_outcome(j, STATUS_OK, object, "present");
}

void respond_as_updated(job *j, json_t *object)
{
    respond_with_outcome(j, STATUS_OK, object, "updated");
}

void respond_as_added(job *j, json_t *object, const char *id, const char *token)
{
    json_put(object, "id", json_text(id));
    json_put(object, "token", json_text(token));
    respond_with_outcome(j, STATUS_CREATED, object, "added");
}

void refuse_as_diverged(job *j)
{
    if (!is_refused(&j->io))
        refuse(&j->io, STATUS_CONFLICT, "diverged",
               "this %s and its backup have each been changed: add the backup beside it",
               text_at(j->input, "kind"));
}

void merge_again(request *r)
{
    clear_answer(&r->io);
    retry_request(r);
}

static void refuse_as_too_large(exchange *io)
{
    refuse(io, STATUS_CONFLICT, "too-long",
           "a backup takes at most %d MB of one game, study or set", LARGEST_CONTENT >> 20);
}

/* What read() gives of the path's item; or NULL, and the request is refused or parked. Reading
 * keeps moves waiting as writing does, so it is spaced out in the same way. */
static json_t *read_own_item(request *r)
{
    json_t *item = store_read_item(r->service->store, r->id), *content = NULL;
    const item_kind *kind = kind_of(item);
    size_t size = (size_t)take_number(item, "size");
    if (!kind) {
        refuse(&r->io, STATUS_NOT_FOUND, "no-item", "this server has no such game, study or set");
    } else if (kind == &SET_KIND &&
               size > LARGEST_CONTENT) { /* the others have limits of their own */
        refuse_as_too_large(&r->io);
    } else if (may_write_now(r, size + r->body.size)) {
        content = kind->read(r);
        if (content)
            json_put(content, "kind", json_text(kind->name));
        else if (!is_refused(&r->io))
            refuse(&r->io, STATUS_FORBIDDEN, "not-yours", "this %s is someone else's", kind->name);
    }
    return content;
}

static void write_content(job *j)
{
    const item_kind *kind = kind_of(j->input);
    json_object_del(j->input, "stored");
    if (kind->fingerprint)
        json_put(j->input, "fingerprint", kind->fingerprint(j->input));
    respond(&j->io, STATUS_OK, json_incref(j->input));
    if (strlen(answer_text(&j->io)) > LARGEST_CONTENT - ROOM_FOR_ANCESTORS)
        refuse_as_too_large(&j->io);
}

void show_content(request *r)
{
    json_t *content = read_own_item(r);
    if (content)
        start_job(
            r, POOL_SHORT,
            (job){.work = write_content, .input = content, .copied = item_size(r->service, r->id)});
}

static void check_content(job *j)
{
    json_error_t error;
    json_decref(j->io.fields);
    j->io = (exchange){json_loadb(j->body->bytes, j->body->size, JSON_REJECT_DUPLICATES, &error)};
    const item_kind *kind = kind_of(j->io.fields);
    if (!j->io.fields)
        refuse_as_invalid(&j->io, "the content is not JSON that can be used, at byte %d",
                          error.position);
    else if (!kind)
        refuse_as_invalid(&j->io, "kind must be one of: game study set");
    else if (j->input && kind != kind_of(j->input))
        refuse_as_invalid(&j->io, "a %s cannot be merged into a %s", kind->name,
                          text_at(j->input, "kind"));
    else
        kind->check(j);
}

static void store_content(service *s, job *j)
{
    if (j->result)
        kind_of(j->io.fields)->store(s, j);
}

void add_content(request *r)
{
    if (may_write_now(r, r->body.size))
        start_job(r, POOL_UPLOADS, (job){.work = check_content, .finish = store_content});
}

void merge_content(request *r)
{
    json_t *content = read_own_item(r);
    if (content)
        start_job(r, POOL_UPLOADS,
                  (job){.work = check_content,
                        .finish = store_content,
                        .input = content,
                        .copied = item_size(r->service, r->id)});
}
