#include "service/studies/study.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "service/games/terms.h"
#include "service/json/board.h"
#include "service/record_files.h"
#include "service/studies/tree_json.h"

enum {
    KEY_DIGITS = 8,
    EDIT_NOTE_SIZE = TOKEN_SIZE - 1 + KEY_DIGITS, /* its name, and a key in hexadecimal */
    MOST_EDIT_NOTES = 100
};

int32_t outcome_of_edit(const json_t *row, const char *name)
{
    const char *notes = text_at(row, "requests");
    for (size_t at = 0, size = strlen(notes); *name && at + EDIT_NOTE_SIZE <= size;
         at += EDIT_NOTE_SIZE) {
        char key[KEY_DIGITS + 1];
        if (strncmp(notes + at, name, TOKEN_SIZE - 1) != 0)
            continue;
        snprintf(key, sizeof key, "%.*s", KEY_DIGITS, notes + at + TOKEN_SIZE - 1);
        return (int32_t)strtol(key, NULL, 16);
    }
    return -1;
}

void note_edit(json_t *row, const char *name, int32_t key)
{
    if (*name)
        json_put(row, "requests",
                 json_sprintf("%s%0*x%.*s", name, KEY_DIGITS, (unsigned)key,
                              (MOST_EDIT_NOTES - 1) * EDIT_NOTE_SIZE, text_at(row, "requests")));
}

static json_t *read_study(request *r, const char *id, bool wants_record)
{
    json_t *row = store_read_study(r->service->store, id, wants_record);
    if (!row)
        refuse(&r->io, STATUS_NOT_FOUND, "no-study", "there is no such study here");
    return row;
}

json_t *find_study(request *r, const char *id)
{
    return read_study(r, id, false);
}

static void open_and_use(job *j)
{
    with_study(j, j->use_study);
}

job new_study_job(study_user *use)
{
    return (job){.work = open_and_use, .use_study = use, .input = json_made(json_object())};
}

job study_job(request *r, const char *id, study_user *use)
{
    exchange *io = &r->io;
    json_t *row = read_study(r, id, true);
    if (!row)
        return (job){0};
    int64_t stamp = field_number(io, "stamp", 0, INT32_MAX, number_at(row, "stamp"));
    bool is_repeated = outcome_of_edit(row, field_secret(io, "request")) >= 0;
    bool takes_node = r->route->takes_node;
    if (field(io, "key") && field(io, "node"))
        refuse_as_invalid(io, "give a node or a key, not both");
    if (takes_node && !field(io, "key") && !field(io, "stamp"))
        refuse_as_invalid(io, "stamp is missing: quote it from the study");
    if (!is_refused(io) && !is_repeated && stamp != number_at(row, "stamp"))
        refuse(io, STATUS_CONFLICT, "stale", "the study has been changed meanwhile");
    json_put(row, "is_yours", json_boolean(token_matches(text_at(row, "token"), r->token)));
    json_object_del(row, "token");
    json_put(row, "needs_node", json_boolean(takes_node && !(is_repeated && field(io, "edit"))));
    return (job){.work = open_and_use,
                 .use_study = use,
                 .input = row,
                 .copied = json_string_length(json_object_get(row, "record"))};
}

void start_study_search(request *r, job_work *work)
{
    job wanted = study_job(r, r->id, NULL);
    wanted.work = work;
    start_job(r, POOL_ANALYSIS, wanted);
}

json_t *study_state(service *s, const char *id)
{
    json_t *row = store_read_study(s->store, id, false);
    json_t *state = json_pack("{ss sb}", "id", id, "gone", !row);
    if (row) {
        json_put(state, "stamp", json_integer(number_at(row, "stamp")));
        json_put(state, "title", text_or_null(text_at(row, "title")));
        json_put(state, "shown", json_incref(json_object_get(row, "shown")));
    }
    json_decref(row);
    return state;
}

void publish_study(service *s, const char *id)
{
    add_news(s, "study", id, study_state(s, id));
}

void remove_study(service *s, const char *id)
{
    store_delete_item(s->store, id);
    publish_study(s, id);
}

static void go_to_node(open_study *study)
{
    exchange *io = study->io;
    int64_t key = field_number(io, "key", 0, INT32_MAX, -1);
    int64_t number =
        key < 0 ? field_number(io, "node", 0, INT32_MAX, 0) : number_of_key(&study->keys, key);
    tg_error err;
    if (number < 0)
        refuse(io, STATUS_NOT_FOUND, "no-node", "that move is no longer in the study");
    else if (number >= study->keys.count)
        refuse_as_invalid(io, "the study has no such node");
    else
        succeeds(io,
                 tg_record_replay(&study->replay, study->record, study->keys.nodes[number].node,
                                  NULL, &err),
                 &err);
}

void with_study(job *j, study_user *use)
{
    open_study study = {j, &j->io, json_made(json_copy(j->input))};
    if (json_object_get(j->input, "record") && study_parse(&study) &&
        number_at(j->input, "needs_node"))
        go_to_node(&study);
    if (!is_refused(&j->io) && !is_out_of_memory())
        use(&study);
    tg_replay_free(study.replay);
    tg_record_free(study.record);
    memory_free(study.keys.nodes);
    json_decref(study.row);
}

bool study_parse(open_study *study)
{
    const char *text = text_at(study->row, "record");
    tg_error err;
    tg_record_free(study->record);
    if (fails(tg_record_parse(&study->record, text, strlen(text), &err))) {
        refuse_as_invalid(study->io, "the study cannot be read: %s", err.message);
        return false;
    }
    study->keys.next = (int32_t)number_at(study->row, "next_key");
    keys_read(&study->keys, study->record, text_at(study->row, "keys"));
    json_put(study->row, "keys", keys_text(&study->keys));
    json_put(study->row, "next_key", json_integer(study->keys.next));
    return true;
}

bool study_write(open_study *study)
{
    json_put(study->row, "record", json_sgf(study->record));
    if (strlen(text_at(study->row, "record")) <= LARGEST_RECORD)
        return study_parse(study);
    refuse_as_invalid(study->io, "a study is at most %d MB", LARGEST_RECORD >> 20);
    return false;
}

void respond_with_study(open_study *study, unsigned status, json_t *object, bool has_layout)
{
    const json_t *row = study->row;
    const tg_graph *graph = tg_record_graph(study->record);
    json_t *warnings = json_loads(text_at(row, "warnings"), 0, NULL);
    int64_t step = number_at(row, "step"), first_step = number_at(row, "first_step");
    json_put(object, "id", json_text(text_at(row, "id")));
    json_put(object, "title", text_or_null(text_at(row, "title")));
    json_put(object, "stamp", json_integer(number_at(row, "stamp")));
    json_put(object, "yours", json_boolean(number_at(row, "is_yours")));
    json_put(object, "may_undo", json_boolean(first_step && step >= first_step));
    json_put(object, "may_redo", json_boolean(step < number_at(row, "last_step")));
    json_put(object, "warnings", warnings ? warnings : json_array());
    json_put(object, "keys", json_keys(&study->keys));
    check_board_size(study->io, graph);
    if (has_layout && !is_refused(study->io))
        json_put(object, "layout", json_board(graph, TG_LABELS_STANDARD));
    json_put(object, "info", json_record_info(study->record));
    tg_buffer nodes = nodes_text(study->job, study->record);
    respond_with_list(study->io, status, object, "nodes", &nodes);
}
