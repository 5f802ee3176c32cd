/* A study's document: its row, with its undo `steps` by number and any `review`. */
#include <string.h>

#include "bindings/wasm/store/documents.h"
#include "service/limits.h"

#define DETAILS "id token title warnings keys next_key stamp requests step shown"
#define STEP "step key_before key_after is_comment start length text keys"

void store_add_study(store *st, const json_t *study, client_id client)
{
    json_t *document = json_made(
        json_pack("{si ss si sn s[]}", "stamp", 0, "requests", "", "step", 0, "shown", "steps"));
    json_put(document, "title", json_string(text_at(study, "title")));
    copy_members(document, study, "token warnings record keys next_key");
    add_document(st, text_at(study, "id"), "study", client, document);
}

json_t *store_read_study(store *st, const char *id, bool wants_record)
{
    const json_t *document = read_document(st, id, "study");
    const json_t *steps = json_object_get(document, "steps");
    json_t *row = row_of(document, wants_record ? DETAILS " record" : DETAILS);
    if (row) {
        const json_t *last = json_array_get(steps, json_array_size(steps) - 1);
        json_put(row, "first_step", json_integer(number_at(json_array_get(steps, 0), "step")));
        json_put(row, "last_step", json_integer(number_at(last, "step")));
    }
    return row;
}

/* Keeps the latest steps that are within the limits. */
static void drop_oldest_steps(json_t *steps)
{
    size_t count = json_array_size(steps), kept = 0, size = 0;
    for (; kept < count && kept < MOST_UNDO_STEPS; kept++) {
        const json_t *step = json_array_get(steps, count - 1 - kept);
        size += strlen(text_at(step, "text")) + strlen(text_at(step, "keys"));
        if (size > LARGEST_UNDO_HISTORY)
            break;
    }
    while (json_array_size(steps) > kept)
        json_array_remove(steps, 0);
}

void store_update_study(store *st, const json_t *study, const json_t *step)
{
    json_t *document = write_document(st, text_at(study, "id"), "study");
    json_t *steps = json_object_get(document, "steps");
    int64_t number = number_at(step, "step");
    copy_members(document, study, "record keys next_key stamp requests step");
    if (number_at(step, "is_new")) {
        remove_rows(steps, "step", number, INT64_MAX);
        json_add(steps, row_of(step, STEP));
        drop_oldest_steps(steps);
    } else if (step) {
        copy_members(find_row(steps, "step", number), step, STEP);
    }
}

void store_update_study_view(store *st, const json_t *study)
{
    json_t *document = write_document(st, text_at(study, "id"), "study");
    bool shows = json_is_integer(json_object_get(study, "shown"));
    json_put(document, "title", json_string(text_at(study, "title")));
    json_put(document, "shown", shows ? json_integer(number_at(study, "shown")) : json_null());
}

json_t *store_read_step(store *st, const char *study, int64_t step)
{
    const json_t *steps = json_object_get(read_document(st, study, "study"), "steps");
    return row_of(find_row(steps, "step", step), STEP);
}

json_t *store_read_review(store *st, const char *study)
{
    return row_of(json_object_get(read_document(st, study, "study"), "review"), "record progress");
}

void store_write_review(store *st, const char *study, const char *record, const char *progress)
{
    json_put(write_document(st, study, "study"), "review",
             json_pack("{ss ss}", "record", record, "progress", progress));
}
