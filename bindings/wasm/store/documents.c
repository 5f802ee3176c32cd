/* Documents, and committing changes to them. The first write to one works on a copy, so taking a
 * round back only puts the originals in place again, and needs no memory. */
#include "bindings/wasm/store/documents.h"

#include <stdio.h>
#include <string.h>

static json_t *made(json_t **object)
{
    return *object = *object ? *object : json_made(json_object());
}

void store_release(store *st)
{
    json_decref(st->missing);
    json_decref(st->documents);
    json_decref(st->originals);
    *st = (store){0};
}

void store_load(store *st, const char *id, json_t *document)
{
    json_put(made(&st->documents), id, document);
}

const json_t *read_document(store *st, const char *id, const char *kind)
{
    const json_t *document = json_object_get(st->documents, id);
    if (!document && st->keep && *id) {
        json_put(made(&st->missing), id, json_null());
        st->has_missed = true;
    }
    bool is_wanted = !kind || strcmp(text_at(document, "kind"), kind) == 0;
    return json_is_object(document) && is_wanted ? document : NULL;
}

/* Takes the reference, and returns the document; or NULL without memory. */
static json_t *replace_document(store *st, const char *id, json_t *document)
{
    json_t *original = json_object_get(st->documents, id);
    st->write_count++;
    if (!json_object_get(st->originals, id))
        json_put(made(&st->originals), id, original ? json_incref(original) : json_null());
    if (is_out_of_memory()) {
        json_decref(document);
        return NULL;
    }
    json_put(made(&st->documents), id, document);
    return is_out_of_memory() ? NULL : document;
}

json_t *write_document(store *st, const char *id, const char *kind)
{
    const json_t *document = read_document(st, id, kind);
    if (!document || is_out_of_memory())
        return NULL;
    if (!json_object_get(st->originals, id))
        return replace_document(st, id, json_made(json_deep_copy(document)));
    st->write_count++;
    return (json_t *)document;
}

void add_document(store *st, const char *id, const char *kind, client_id client, json_t *document)
{
    json_put(document, "id", json_string(id));
    json_put(document, "kind", json_string(kind));
    json_put(document, "client", json_integer(client));
    json_put(document, "size", json_integer(0));
    replace_document(st, id, document);
}

void store_delete_item(store *st, const char *id)
{
    if (read_document(st, id, NULL))
        replace_document(st, id, json_null());
}

const char *find_document(store *st, bool (*holds)(const json_t *document, int64_t number),
                          int64_t number)
{
    const char *id;
    json_t *document = json_object_get(st->documents, st->last_found);
    if (document && holds(document, number))
        return st->last_found;
    json_object_foreach (st->documents, id, document)
        if (holds(document, number)) {
            snprintf(st->last_found, sizeof st->last_found, "%s", id);
            return id;
        }
    return "";
}

int64_t take_new_number(store *st)
{
    return st->last_number + ++st->numbers_taken;
}

int64_t store_write_count(const store *st)
{
    return st->write_count;
}

static void end_transaction(store *st)
{
    json_object_clear(st->originals);
    st->write_count = st->numbers_taken = 0;
}

const char *store_commit(store *st, tg_milliseconds time)
{
    const char *id;
    json_t *original;
    json_object_foreach (st->originals, id, original) {
        json_t *document = json_object_get(st->documents, id);
        size_t size = json_dumpb(document, NULL, 0, JSON_COMPACT);
        if (!take_out_of_memory()) /* or else the old size is near enough */
            json_integer_set(json_object_get(document, "size"), (json_int_t)size);
        if (st->keep)
            st->keep(id, json_is_object(document) ? document : NULL);
    }
    st->last_number += st->numbers_taken;
    st->time = time;
    end_transaction(st);
    return NULL;
}

void store_roll_back(store *st)
{
    const char *id;
    json_t *original;
    json_object_foreach (st->originals, id, original)
        if (json_is_object(original))
            json_object_set(st->documents, id, original);
        else
            json_object_del(st->documents, id);
    end_transaction(st);
}

tg_milliseconds store_time(const store *st)
{
    return st->time;
}

const char *store_take_read_error(store *st)
{
    bool has_missed = st->has_missed;
    st->has_missed = false;
    return has_missed ? "this browser's storage gives no answer" : NULL;
}
