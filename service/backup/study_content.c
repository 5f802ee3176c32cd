/* A study in a backup: its record with the keys, its title, its warnings and its finished review.
 *
 * A record does not tell which states came before it. The client does: "ancestors" are the
 * fingerprints of those of the content, and "is_known" says that the content is one of the study's.
 * A wrong claim can harm only the client's own study, and even then one undo brings it back. */
#include <stdlib.h>
#include <string.h>

#include "service/backup/backup.h"
#include "service/quota.h"
#include "service/studies/study.h"
#include "service/studies/undo.h"

enum {
    LARGEST_NUMBER = 999999999, /* of a key or a stamp, which leaves room to go on */
    NUMBER_DIGITS = 9,
    LONGEST_EDIT_NOTES = 4 << 10
};

static json_t *read_study(request *r)
{
    json_t *row = store_read_study(r->service->store, r->id, true);
    if (!token_matches(text_at(row, "token"), r->token)) {
        json_decref(row);
        return NULL;
    }
    json_t *review = store_read_review(r->service->store, r->id);
    json_t *warnings = json_loads(text_at(row, "warnings"), 0, NULL);
    json_t *content = json_made(json_pack(
        "{ss so so so so sI sI so so s{sI}}", "id", r->id, "title",
        json_text(text_at(row, "title")), "record", json_text(text_at(row, "record")), "warnings",
        warnings ? warnings : json_array(), "keys", json_text(text_at(row, "keys")), "next_key",
        (json_int_t)number_at(row, "next_key"), "stamp", (json_int_t)number_at(row, "stamp"),
        "requests", json_text(text_at(row, "requests")), "review",
        json_text(text_at(review, "record")), "stored", "step",
        (json_int_t)number_at(row, "step")));
    json_decref(review);
    json_decref(row);
    return content;
}

static json_t *fingerprint_study(const json_t *content)
{
    return fingerprint_of(json_pack("[sss]", text_at(content, "title"), text_at(content, "record"),
                                    text_at(content, "review")));
}

/* ---- Checking, in the job */

static const char *field_keys(exchange *io)
{
    const char *text = field_text(io, "keys", "");
    for (const char *at = text; *at && !is_refused(io); at += *at != '\0') {
        size_t digits = strspn(at, "0123456789");
        at += digits;
        if (!digits || digits > NUMBER_DIGITS || !strchr("- ", *at))
            refuse_as_invalid(io, "the study's keys are malformed");
    }
    return text;
}

static const char *field_edit_notes(exchange *io)
{
    const char *text = field_text(io, "requests", "");
    if (strlen(text) > LONGEST_EDIT_NOTES)
        refuse_as_invalid(io, "requests is too long");
    return text;
}

static json_t *field_warnings(exchange *io)
{
    const json_t *list = field_list(io, "warnings", TG_MAX_WARNINGS + 2);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!json_is_string(json_array_get(list, i)) ||
            json_string_length(json_array_get(list, i)) > 4 * (size_t)TG_MESSAGE_SIZE)
            refuse_as_invalid(io, "a warning must be a short string");
    return list ? json_encoded(json_incref((json_t *)list)) : json_text("[]");
}

static const char *field_review(exchange *io)
{
    const char *text = field_text(io, "review", "");
    tg_record *record = NULL;
    tg_error err;
    if (strlen(text) > LARGEST_PROGRESS)
        refuse_as_invalid(io, "the study's review is too long");
    else if (*text && fails(tg_record_parse(&record, text, strlen(text), &err)))
        refuse_as_invalid(io, "the study's review cannot be read: %s", err.message);
    tg_record_free(record);
    return text;
}

/* The row that is to be stored, with "review". */
static json_t *read_row(exchange *io)
{
    char title[NAME_SIZE];
    json_t *row = json_object();
    json_put(row, "title", json_text(field_name(io, "title", title)));
    json_put(row, "record", json_text(field_text(io, "record", NULL)));
    json_put(row, "warnings", field_warnings(io));
    json_put(row, "keys", json_text(field_keys(io)));
    json_put(row, "next_key", json_integer(field_number(io, "next_key", 0, LARGEST_NUMBER, 0)));
    json_put(row, "stamp", json_integer(field_number(io, "stamp", 0, LARGEST_NUMBER, 0)));
    json_put(row, "requests", json_text(field_edit_notes(io)));
    json_put(row, "review", json_text(field_review(io)));
    if (strlen(text_at(row, "record")) > LARGEST_RECORD)
        refuse_as_invalid(io, "a study is at most %d MB", LARGEST_RECORD >> 20);
    return row;
}

static int by_key(const void *a, const void *b)
{
    int32_t x = ((const keyed_node *)a)->key, y = ((const keyed_node *)b)->key;
    return (x > y) - (x < y);
}

/* Refuses a study that could not be shown or edited. Returns the key of its root. */
static int32_t check_record(job *j, json_t *row)
{
    open_study study = {j, &j->io, row};
    node_keys *keys = &study.keys;
    int32_t root = 0;
    if (study_parse(&study) && keys->count) {
        respond_with_study(&study, STATUS_OK, json_object(), false);
        root = keys->nodes[0].key;
        qsort(keys->nodes, (size_t)keys->count, sizeof *keys->nodes, by_key);
    }
    for (int32_t i = 0; i < keys->count; i++)
        if (keys->nodes[i].key >= (i + 1 < keys->count ? keys->nodes[i + 1].key : keys->next))
            refuse_as_invalid(&j->io, "the study's keys repeat, or reach next_key");
    tg_record_free(study.record);
    memory_free(keys->nodes);
    return root;
}

/* Whether the content goes on from the stored study. If not, the job is answered. */
static bool goes_further(job *j, const json_t *row)
{
    json_t *own = fingerprint_study(j->input), *given = fingerprint_study(row);
    /* Under one id a study has one history, unless the host has gone back to an older database. */
    bool is_earlier = strcmp(field_text(&j->io, "id", ""), text_at(j->input, "id")) == 0
                          ? number_at(row, "stamp") <= number_at(j->input, "stamp")
                          : field_flag(&j->io, "is_known", false);
    bool is_later = is_ancestor(j, &STUDY_KIND);
    bool is_same = json_equal(own, given);
    json_decref(own);
    json_decref(given);
    /* After an undo each may have been as the other is, and then neither gives way. */
    if (is_same || (is_earlier && !is_later))
        respond_as_present(j, json_object());
    else if (is_earlier || !is_later)
        refuse_as_diverged(j);
    else
        return true;
    return false;
}

static void raise_number(json_t *row, const char *key, int64_t least)
{
    if (number_at(row, key) < least)
        json_put(row, key, json_integer(least));
}

/* Makes the row the result of one more edit of the stored study. */
static void add_step(json_t *row, const json_t *before, int32_t root)
{
    int64_t number = number_at(json_object_get(before, "stored"), "step") + 1;
    json_t *step = json_pack("{sI si si sb sb}", "step", (json_int_t)number, "key_before", root,
                             "key_after", root, "is_comment", false, "is_new", true);
    step_set_difference(step, text_at(row, "record"), text_at(before, "record"),
                        text_at(before, "keys"));
    json_put(row, "new_step", step);
    json_put(row, "step", json_integer(number));
    json_put(row, "id", json_text(text_at(before, "id")));
    raise_number(row, "stamp", number_at(before, "stamp") + 1);
    raise_number(row, "next_key", number_at(before, "next_key"));
}

static void check_study(job *j)
{
    json_t *row = read_row(&j->io);
    int32_t root = is_refused(&j->io) ? 0 : check_record(j, row);
    if (is_refused(&j->io) || (j->input && !goes_further(j, row))) {
        json_decref(row);
        return;
    }
    j->result = row;
    if (j->input) {
        add_step(row, j->input, root);
        respond_as_updated(j, json_object());
        return;
    }
    char id[ID_SIZE], token[TOKEN_SIZE];
    make_token(id, sizeof id, j->host->random_bytes);
    make_token(token, sizeof token, j->host->random_bytes);
    json_put(row, "id", json_text(id));
    json_put(row, "token", json_text(token));
    respond_as_added(j, json_object(), id, token);
}

/* ---- Storing */

static bool is_unchanged(service *s, const job *j)
{
    json_t *row = store_read_study(s->store, j->request->id, false);
    bool is_same = row && number_at(row, "stamp") == number_at(j->input, "stamp") &&
                   strcmp(text_at(row, "title"), text_at(j->input, "title")) == 0;
    json_decref(row);
    return is_same;
}

static void store_study(service *s, job *j)
{
    request *r = j->request;
    const json_t *row = j->result;
    const char *id = text_at(row, "id"), *review = text_at(row, "review");
    if (j->input && !is_unchanged(s, j)) {
        merge_again(r);
        return;
    }
    if (j->input ? !may_enlarge(r, id, r->body.size) : !may_store(r, r->body.size))
        return;
    if (j->input)
        store_update_study_view(s->store, row);
    else
        store_add_study(s->store, row, r->task.client);
    store_update_study(s->store, row, json_object_get(row, "new_step"));
    if (strcmp(review, text_at(j->input, "review")) != 0)
        store_write_review(s->store, id, review, "");
    publish_study(s, id);
}

const item_kind STUDY_KIND = {"study", read_study, fingerprint_study, check_study, store_study};
