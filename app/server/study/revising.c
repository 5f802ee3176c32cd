/* The requests that change a study: its edits with their undo, its title, and the node on show. */
#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"
#include "server/study/editing.h"

static edit_kind kind_of_edit(fields *f)
{
    return (edit_kind)field_choice(f, "edit", EDIT_WORDS, -1);
}

/* Undoes or redoes the desk's step. Returns the key to show next, or -1 after a refusal. */
static int32_t cross_step(desk *d, bool is_undo)
{
    stored_study *study = &d->study;
    char *text = d->step.text ? step_cross(&d->step, study->text) : NULL;
    if (!text) {
        refuse(d->errand.asker, MHD_HTTP_CONFLICT, "refused", "there is no edit to %s",
               is_undo ? "undo" : "redo");
        return -1;
    }
    char *keys = text_of("%s", d->step.keys);
    step_aim(&d->step, text, study->text, study->keys);
    free(study->text);
    free(study->keys);
    study->text = text;
    study->keys = keys;
    study->step += is_undo ? -1 : 1;
    return !desk_parse(d) ? -1 : is_undo ? d->step.key_before : d->step.key_after;
}

/* A comment is saved many times as it is typed, and one undo should take it all back. So an edit
 * joins the latest step if it only adds to the end of the comment that this step wrote. */
static bool continues_comment(desk *d, int32_t key)
{
    const char *stored = tg_node_value(d->replay->node, "C");
    const char *text = field_text(&d->errand.asker->given, "text", "");
    return d->step.text && d->step.is_comment && d->step.key_before == key &&
           d->study.step == d->study.last_step && stored &&
           strncmp(text, stored, strlen(stored)) == 0;
}

/* Makes the edit a step, from the text and keys that the study had before it. */
static void add_step(desk *d, undo_step made, const char *text, const char *keys, bool joins)
{
    stored_study *study = &d->study;
    char *earlier = joins ? step_cross(&d->step, text) : NULL;
    if (strcmp(text, study->text) == 0 && strcmp(keys, study->keys) == 0) {
        step_release(&d->step);
    } else {
        study->last_step = made.number = study->step += !earlier;
        study->first_step = study->first_step ? study->first_step : made.number;
        step_aim(&made, study->text, earlier ? earlier : text, keys);
        step_release(&d->step);
        d->step = made;
        d->is_new_step = true;
    }
    free(earlier);
}

/* Returns the key to show next, or -1 after a refusal. */
static int32_t edit_record(desk *d, edit_kind kind)
{
    undo_step made = {.key_before = d->keys.nodes[number_of_node(&d->keys, d->replay->node)].key,
                      .is_comment = kind == EDIT_COMMENT};
    bool joins = made.is_comment && continues_comment(d, made.key_before);
    const tg_node *next = make_edit(d, kind);
    if (!next)
        return -1;
    char *text = d->study.text, *keys = d->study.keys;
    keys_follow(&d->keys, d->record);
    made.key_after = d->keys.nodes[number_of_node(&d->keys, next)].key;
    d->study.text = NULL;
    d->study.keys = keys_text(&d->keys);
    d->study.next_key = d->keys.next;
    bool is_written = desk_write(d);
    if (is_written)
        add_step(d, made, text, keys, joins);
    free(text);
    free(keys);
    return is_written ? made.key_after : -1;
}

static void apply_edit(desk *d)
{
    fields *f = &d->errand.asker->given;
    edit_kind kind = kind_of_edit(f);
    int32_t key = d->repeats;
    if (key < 0) {
        key = kind >= EDIT_UNDO ? cross_step(d, kind == EDIT_UNDO) : edit_record(d, kind);
        if (key < 0)
            return;
        d->study.stamp++;
        study_note_request(&d->study, field_secret(f, "request"), key);
    }
    int32_t number = number_of_key(&d->keys, key);
    reply_with_study(d, MHD_HTTP_OK,
                     json_pack("{si si}", "node", number < 0 ? 0 : number, "key", key), false);
}

/* If another edit has come first, this one is made again on what that left. */
static void store_edit(errand *e, club *c)
{
    const desk *d = (desk *)e;
    if (d->repeats >= 0)
        return;
    if (study_stamp(c, d->study.id) == d->study.stamp - 1) {
        study_update(c, e->asker, &d->study, &d->step, d->is_new_step);
    } else {
        drop_reply(e->asker);
        club_retry(c, e->asker);
    }
}

/* Whether the caller may change the study that the path names. If not, the call is refused. */
static bool may_change(visit *v)
{
    stored_study study;
    if (!study_read(&study, v->club, v->call->id, false))
        refuse_as_no_study(v->call);
    else if (!token_matches(study.token, v->call->token) && !v->is_host)
        refuse(v->call, MHD_HTTP_FORBIDDEN, "not-yours",
               "this study is someone else's: make a copy");
    else
        refuse_faults(v->call);
    study_release(&study);
    return !v->call->status;
}

void edit_study(visit *v)
{
    edit_kind kind = kind_of_edit(v->given);
    database *db = store_database(v->club->store);
    size_t size = holding_size(db, v->call->id) + v->call->upload.size;
    bool may_begin = may_change(v) && may_write_now(v->club, v->call, size);
    desk *d = may_begin ? desk_with(v, v->call->id, apply_edit) : NULL;
    if (!d)
        return;
    if (kind == EDIT_COMMENT || kind >= EDIT_UNDO)
        step_read(&d->step, db, d->study.id, d->study.step + (kind == EDIT_REDO));
    d->errand.finish = store_edit;
    send_errand(&v->club->chores, &d->errand);
}

void rename_study(visit *v)
{
    char *title = field_name(v->given, "title");
    if (may_change(v)) {
        study_rename(v->club, v->call->id, title);
        reply(v->call, MHD_HTTP_OK, json_pack("{so}", "title", json_text(*title ? title : NULL)));
    }
    free(title);
}

void show_node(visit *v)
{
    int64_t key = field_number(v->given, "key", 0, INT32_MAX, 0);
    if (!may_change(v))
        return;
    study_show(v->club, v->call->id, key);
    reply(v->call, MHD_HTTP_OK, json_object());
}

void delete_study(visit *v)
{
    if (!may_change(v))
        return;
    study_delete(v->club, v->call->id);
    reply(v->call, MHD_HTTP_OK, json_object());
}
