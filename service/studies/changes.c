/* The requests that change a study: its edits with their undo, its title, and the node on show.
 * An edit's job finds the undo step that it may need in the row, as "old_step". Its result is the
 * new row, with the step that it leaves as "new_step". */
#include <string.h>

#include "service/quota.h"
#include "service/requests/handlers.h"
#include "service/studies/edits.h"
#include "service/studies/undo.h"

static void add_to_number(json_t *row, const char *key, int64_t amount)
{
    json_put(row, key, json_integer(number_at(row, key) + amount));
}

/* Returns the key to show next, or -1 after a refusal. */
static int32_t cross_step(open_study *study, bool is_undo)
{
    const json_t *before = study->job->input, *old_step = json_object_get(before, "old_step");
    json_t *text = step_cross(old_step, text_at(before, "record"));
    if (!text) {
        refuse(study->io, STATUS_CONFLICT, "refused", "there is no edit to %s",
               is_undo ? "undo" : "redo");
        return -1;
    }
    json_t *step = json_copy((json_t *)old_step);
    step_set_difference(step, json_string_value(text), text_at(before, "record"),
                        text_at(study->row, "keys"));
    json_put(study->row, "new_step", step);
    json_put(study->row, "record", text);
    json_put(study->row, "keys", json_text(text_at(old_step, "keys")));
    add_to_number(study->row, "step", is_undo ? -1 : 1);
    return study_parse(study) ? (int32_t)number_at(old_step, is_undo ? "key_before" : "key_after")
                              : -1;
}

/* A comment is saved many times as it is typed, and one undo should take it all back. So an edit
 * joins the latest step if it only adds to the end of the comment that this step wrote. */
static bool continues_comment(open_study *study, int32_t key)
{
    const json_t *step = json_object_get(study->row, "old_step");
    const char *stored = tg_node_value(study->replay->node, "C");
    const char *text = field_text(study->io, "text", "");
    return number_at(step, "is_comment") && number_at(step, "key_before") == key &&
           number_at(study->row, "step") == number_at(study->row, "last_step") && stored &&
           strncmp(text, stored, strlen(stored)) == 0;
}

/* Makes the edit a step, from the row that the study had before it. */
static void add_step(json_t *row, json_t *step, const json_t *before, bool joins)
{
    const char *text = text_at(before, "record"), *keys = text_at(before, "keys");
    if (strcmp(text, text_at(row, "record")) == 0 && strcmp(keys, text_at(row, "keys")) == 0)
        return;
    json_t *earlier = joins ? step_cross(json_object_get(row, "old_step"), text) : NULL;
    int64_t number = number_at(row, "step") + !earlier;
    step_set_difference(step, text_at(row, "record"), earlier ? json_string_value(earlier) : text,
                        keys);
    json_put(step, "step", json_integer(number));
    json_put(row, "new_step", json_incref(step));
    json_put(row, "step", json_integer(number));
    json_put(row, "last_step", json_integer(number));
    if (!number_at(row, "first_step"))
        json_put(row, "first_step", json_integer(number));
    json_decref(earlier);
}

/* Returns the key to show next, or -1 after a refusal. */
static int32_t edit_record(open_study *study, edit_kind kind)
{
    int32_t key_before = key_of_node(&study->keys, study->replay->node);
    bool joins = kind == EDIT_COMMENT && continues_comment(study, key_before);
    const tg_node *next = make_edit(study, kind);
    if (!next)
        return -1;
    keys_follow_edit(&study->keys, study->record);
    int32_t key_after = key_of_node(&study->keys, next);
    json_t *before = json_made(json_copy(study->row));
    json_t *step = json_pack("{si si sb sb}", "key_before", key_before, "key_after", key_after,
                             "is_comment", kind == EDIT_COMMENT, "is_new", true);
    json_put(study->row, "keys", keys_text(&study->keys));
    json_put(study->row, "next_key", json_integer(study->keys.next));
    if (study_write(study))
        add_step(study->row, step, before, joins);
    json_decref(step);
    json_decref(before);
    return is_refused(study->io) ? -1 : key_after;
}

static void apply_edit(open_study *study)
{
    const char *name = field_secret(study->io, "request");
    edit_kind kind = field_edit(study->io);
    int32_t key = outcome_of_edit(study->row, name);
    if (key < 0) {
        key = kind >= EDIT_UNDO ? cross_step(study, kind == EDIT_UNDO) : edit_record(study, kind);
        if (key < 0)
            return;
        add_to_number(study->row, "stamp", 1);
        note_edit(study->row, name, key);
        study->job->result = json_incref(study->row);
    }
    int32_t number = number_of_key(&study->keys, key);
    respond_with_study(study, STATUS_OK,
                       json_pack("{si si}", "node", number < 0 ? 0 : number, "key", key), false);
}

/* If another edit has come first, this one is made again on what that left. */
static void store_edit(service *s, job *j)
{
    request *r = j->request;
    if (!j->result) /* it was a repeat */
        return;
    json_t *stored = store_read_study(s->store, r->id, false);
    if (!stored || take_number(stored, "stamp") != number_at(j->input, "stamp")) {
        clear_answer(&r->io);
        retry_request(r);
    } else if (may_enlarge(r, r->id, 0)) {
        store_update_study(s->store, j->result, json_object_get(j->result, "new_step"));
        if (field_edit(&r->io) == EDIT_ERASE_REVIEW)
            store_write_review(s->store, r->id, "", "");
        publish_study(s, r->id);
    }
}

/* The row of the path's study, if the client may change it; or NULL after a refusal. */
static json_t *find_own_study(request *r)
{
    json_t *row = find_study(r, r->id);
    if (row && !token_matches(text_at(row, "token"), r->token) && !is_from_host(r))
        refuse(&r->io, STATUS_FORBIDDEN, "not-yours", "this study is someone else's: make a copy");
    if (!is_refused(&r->io))
        return row;
    json_decref(row);
    return NULL;
}

void edit_study(request *r)
{
    edit_kind kind = field_edit(&r->io);
    json_decref(find_own_study(r));
    if (is_refused(&r->io) || !may_write_now(r, item_size(r->service, r->id) + r->body.size))
        return;
    job wanted = study_job(r, r->id, apply_edit);
    int64_t number = number_at(wanted.input, "step") + (kind == EDIT_REDO);
    json_t *step = kind == EDIT_COMMENT || kind >= EDIT_UNDO
                       ? store_read_step(r->service->store, r->id, number)
                       : NULL;
    if (step)
        json_put(wanted.input, "old_step", step);
    wanted.finish = store_edit;
    start_job(r, POOL_SHORT, wanted);
}

/* Sets the title or the node on show, and takes the reference. */
static void change_view(request *r, const char *key, json_t *value)
{
    json_t *row = find_own_study(r);
    if (!row) {
        json_decref(value);
        return;
    }
    json_put(row, key, value);
    store_update_study_view(r->service->store, row);
    publish_study(r->service, r->id);
    json_decref(row);
}

void rename_study(request *r)
{
    char title[NAME_SIZE];
    change_view(r, "title", json_text(field_name(&r->io, "title", title)));
    respond(&r->io, STATUS_OK, json_pack("{so}", "title", text_or_null(title)));
}

void show_node(request *r)
{
    change_view(r, "shown", json_integer(field_number(&r->io, "key", 0, INT32_MAX, 0)));
    respond(&r->io, STATUS_OK, json_object());
}

void delete_study(request *r)
{
    json_decref(find_own_study(r));
    if (!is_refused(&r->io))
        remove_study(r->service, r->id);
    respond(&r->io, STATUS_OK, json_object());
}
