#include "server/study/desk.h"

#include <stdlib.h>
#include <string.h>

#include "server/study/outline.h"
#include "server/view.h"

static bool takes_node(const call *asker)
{
    return strstr(asker->route->fields, "node");
}

static void go_to_node(desk *d, fields *f)
{
    int64_t key = field_number(f, "key", 0, INT32_MAX, -1);
    int64_t number =
        key < 0 ? field_number(f, "node", 0, INT32_MAX, 0) : number_of_key(&d->keys, key);
    tg_error err;
    if (number < 0)
        refuse(d->errand.asker, MHD_HTTP_NOT_FOUND, "no-node",
               "that move is no longer in the study");
    else if (number >= d->keys.count)
        field_fault(f, "the study has no such node");
    else if (tg_record_replay(&d->replay, d->record, d->keys.nodes[number].node, NULL, &err))
        field_fault(f, "%s", err.message);
}

bool desk_parse(desk *d)
{
    stored_study *study = &d->study;
    tg_error err;
    tg_record_free(d->record);
    if (tg_record_parse(&d->record, study->text, strlen(study->text), &err)) {
        field_fault(&d->errand.asker->given, "the study cannot be read: %s", err.message);
        return false;
    }
    d->keys.next = study->next_key;
    keys_read(&d->keys, d->record, study->keys);
    free(study->keys);
    study->keys = keys_text(&d->keys);
    study->next_key = d->keys.next;
    return true;
}

bool desk_write(desk *d)
{
    free(d->study.text);
    d->study.text = sgf_of(d->record);
    if (strlen(d->study.text) <= LARGEST_RECORD)
        return desk_parse(d);
    field_fault(&d->errand.asker->given, "a study is at most %d MB", LARGEST_RECORD >> 20);
    return false;
}

void reply_with_study(desk *d, unsigned status, json_t *object, bool has_layout)
{
    call *asker = d->errand.asker;
    const stored_study *study = &d->study;
    json_t *warnings = json_loads(study->warnings, 0, NULL);
    json_put(object, "id", json_text(study->id));
    json_put(object, "title", json_text(*study->title ? study->title : NULL));
    json_put(object, "stamp", json_integer(study->stamp));
    json_put(object, "yours", json_boolean(d->is_yours));
    json_put(object, "may_undo",
             json_boolean(study->first_step && study->step >= study->first_step));
    json_put(object, "may_redo", json_boolean(study->step < study->last_step));
    json_put(object, "warnings", warnings ? warnings : json_array());
    json_put(object, "keys", view_of_keys(&d->keys));
    check_board_size(&asker->given, tg_record_graph(d->record));
    if (has_layout && !*asker->given.fault)
        json_put(object, "layout", view_of_board(tg_record_graph(d->record), TG_LABELS_STANDARD));
    char *text = outline_text(object, d->record, &asker->given, asker->stop);
    if (text)
        reply_with_text(asker, status, text);
}

static void open_and_use(errand *e)
{
    desk *d = (desk *)e;
    fields *f = &e->asker->given;
    if (d->study.text && desk_parse(d) && takes_node(e->asker) && d->repeats < 0)
        go_to_node(d, f);
    if (!*f->fault && !e->asker->status)
        d->use(d);
    refuse_faults(e->asker);
    tg_replay_free(d->replay); /* here, so that the keeper is spared it */
    tg_record_free(d->record);
    d->record = NULL;
}

static void release(errand *e)
{
    desk *d = (desk *)e;
    tg_record_free(d->record);
    study_release(&d->study);
    step_release(&d->step);
    free(d->keys.nodes);
    json_decref(d->found);
}

desk *desk_new(visit *v, void (*use)(desk *))
{
    desk *d = allocate(1, sizeof *d);
    *d = (desk){{.asker = v->call, .answer = open_and_use, .release = release}, use, .repeats = -1};
    return d;
}

void desk_free(desk *d)
{
    release(&d->errand);
    free(d);
}

void refuse_as_no_study(call *asker)
{
    refuse(asker, MHD_HTTP_NOT_FOUND, "no-study", "this server has no such study");
}

desk *desk_with(visit *v, const char *id, void (*use)(desk *))
{
    desk *d = desk_new(v, use);
    bool is_found = study_read(&d->study, v->club, id, true);
    int64_t stamp = field_number(v->given, "stamp", 0, INT32_MAX, d->study.stamp);
    const char *request = field_secret(v->given, "request");
    if (field(v->given, "key") && field(v->given, "node"))
        field_fault(v->given, "give a node or a key, not both");
    if (takes_node(v->call) && !field(v->given, "key") && !field(v->given, "stamp"))
        field_fault(v->given, "stamp is missing: quote it from the study");
    d->errand.copied = is_found ? strlen(d->study.text) : 0;
    d->is_yours = token_matches(d->study.token, v->call->token);
    if (!is_found)
        refuse_as_no_study(v->call);
    else if (!refuse_faults(v->call) && (d->repeats = study_outcome_of(&d->study, request)) < 0 &&
             stamp != d->study.stamp)
        refuse(v->call, MHD_HTTP_CONFLICT, "stale", "the study has been changed meanwhile");
    if (!v->call->status)
        return d;
    desk_free(d);
    return NULL;
}

void send_desk(visit *v, lane *l, void (*use)(desk *))
{
    desk *d = desk_with(v, v->call->id, use);
    if (d)
        send_errand(l, &d->errand);
}

bool give_turn(tg_game *game, tg_colour player, fields *f)
{
    tg_error err;
    bool has_it = tg_game_phase(game) == TG_PHASE_PLAY && tg_game_to_move(game) == player;
    if (!has_it && tg_game_set_turn(game, player, &err))
        field_fault(f, "%s", err.message);
    return !*f->fault;
}
