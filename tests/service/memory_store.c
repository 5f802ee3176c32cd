/* The service's port for storing, as one JSON object in memory. An item's size is its text's. */
#include "inline_host.h"

#include <stdio.h>
#include <string.h>

#define FOR_EACH(list, row) for (size_t index = 0; ((row) = json_array_get(list, index)); index++)

static json_t *copy_of(const json_t *row)
{
    return json_deep_copy(row);
}

/* Copies the members that are named in "a b c". */
static void copy_members(json_t *to, const json_t *from, const char *keys)
{
    char key[16];
    for (int length; sscanf(keys, "%15s%n", key, &length) == 1; keys += length)
        if (json_object_get(from, key))
            json_put(to, key, copy_of(json_object_get(from, key)));
}

static json_t *part_of(store *st, const char *id, const char *name)
{
    return json_object_get(json_object_get(st->items, id), name);
}

static json_t *item_of(store *st, const char *id, const char *kind)
{
    json_t *item = json_object_get(st->items, id);
    return strcmp(text_at(item, "kind"), kind) == 0 ? item : NULL;
}

static json_t *find_row(const json_t *list, const char *key, int64_t number)
{
    json_t *row;
    FOR_EACH(list, row)
    if (number_at(row, key) == number)
        break;
    return row;
}

static void remove_rows(json_t *list, const char *key, int64_t least, int64_t most)
{
    for (size_t i = json_array_size(list); i-- > 0;) {
        int64_t number = number_at(json_array_get(list, i), key);
        if (number >= least && number <= most)
            json_array_remove(list, i);
    }
}

static void replace_row(json_t *list, const char *key, const json_t *row)
{
    remove_rows(list, key, number_at(row, key), number_at(row, key));
    json_add(list, copy_of(row));
}

/* A game, or a problem of any set. */
static json_t *find_numbered(store *st, int64_t number)
{
    const char *id;
    json_t *item, *problem;
    json_object_foreach (st->items, id, item) {
        if (number_at(item, "number") == number)
            return item;
        if ((problem = find_row(json_object_get(item, "problems"), "number", number)))
            return problem;
    }
    return NULL;
}

static int64_t size_of(const json_t *value)
{
    return (int64_t)json_dumpb(value, NULL, 0, JSON_COMPACT);
}

/* Only a failed read would need the true number. */
int64_t store_write_count(const store *st)
{
    return st->items && !json_equal(st->items, st->committed);
}

const char *store_commit(store *st, tg_milliseconds time)
{
    json_decref(st->committed);
    SPARED(st->committed = copy_of(st->items));
    st->committed_number = st->last_number;
    st->time = time;
    return NULL;
}

void store_roll_back(store *st)
{
    json_decref(st->items);
    st->items = copy_of(st->committed);
    st->last_number = st->committed_number;
}

tg_milliseconds store_time(const store *st)
{
    return st->time;
}

const char *store_take_read_error(store *st)
{
    (void)st;
    return NULL;
}

int64_t store_game_count(const store *st)
{
    const char *id;
    json_t *item;
    int64_t count = 0;
    json_object_foreach (st->items, id, item)
        count += number_at(item, "number") != 0;
    return count;
}

int64_t store_size(store *st)
{
    return size_of(st->items);
}

static void add_item(store *st, const json_t *row, const char *kind, client_id client, json_t *rest)
{
    copy_members(rest, row, "id token title created terms record warnings keys next_key");
    json_put(rest, "kind", json_string(kind));
    json_put(rest, "client", json_integer(client));
    st->items = st->items ? st->items : json_object();
    json_put(st->items, text_at(row, "id"), rest);
}

json_t *store_read_item(store *st, const char *id)
{
    const json_t *item = json_object_get(st->items, id);
    json_t *row = item ? json_pack("{sI}", "size", (json_int_t)size_of(item)) : NULL;
    copy_members(row, item, "id kind title client");
    return row;
}

json_t *store_next_item(store *st, client_id client, const char *after)
{
    const char *id, *lowest = NULL;
    json_t *item;
    json_object_foreach (st->items, id, item)
        if (number_at(item, "client") == client && strcmp(id, after) > 0 &&
            (!lowest || strcmp(id, lowest) < 0))
            lowest = id;
    return lowest ? store_read_item(st, lowest) : NULL;
}

void store_delete_item(store *st, const char *id)
{
    json_object_del(st->items, id);
}

json_t *store_read_usage(store *st, client_id client)
{
    const char *id;
    json_t *item;
    json_int_t counts[2] = {0}, size = 0;
    json_object_foreach (st->items, id, item)
        if (number_at(item, "client") == client) {
            counts[!item_of(st, id, "game")]++;
            size += size_of(item);
        }
    return json_pack("{sI sI sI sI}", "client", (json_int_t)client, "games", counts[0], "others",
                     counts[1], "size", size);
}

static void insert_by_size(json_t *list, json_t *row, int most)
{
    size_t at = 0;
    while (number_at(json_array_get(list, at), "size") > number_at(row, "size"))
        at++;
    json_array_insert_new(list, at, row);
    json_array_remove(list, (size_t)most);
}

json_t *store_largest_items(store *st, int most)
{
    const char *id;
    json_t *item, *list = json_array();
    json_object_foreach (st->items, id, item)
        if (!item_of(st, id, "game"))
            insert_by_size(list, store_read_item(st, id), most);
    return list;
}

json_t *store_largest_clients(store *st, int most)
{
    const char *id;
    json_t *item, *list = json_array();
    json_object_foreach (st->items, id, item)
        if (!find_row(list, "client", number_at(item, "client")))
            insert_by_size(list, store_read_usage(st, number_at(item, "client")), most);
    return list;
}

int64_t store_add_game(store *st, const json_t *game, client_id client)
{
    add_item(st, game, "game", client,
             json_pack("{sI s[] s[]}", "number", (json_int_t)++st->last_number, "seats", "events"));
    return st->last_number;
}

json_t *store_read_game(store *st, const char *id, bool wants_terms)
{
    (void)wants_terms;
    return copy_of(item_of(st, id, "game"));
}

json_t *store_previous_game(store *st, int64_t before)
{
    for (int64_t n = before > st->last_number ? st->last_number : before - 1; n > 0; n--)
        if (json_object_get(find_numbered(st, n), "events"))
            return copy_of(find_numbered(st, n));
    return NULL;
}

void store_write_seat(store *st, int64_t game, const json_t *seat)
{
    replace_row(json_object_get(find_numbered(st, game), "seats"), "colour", seat);
}

void store_add_event(store *st, int64_t game, int32_t version, const stored_event *e)
{
    json_add(json_object_get(find_numbered(st, game), "events"),
             json_pack("{si ss si si sI ss?}", "version", version, "kind", e->kind, "colour",
                       e->colour, "point", e->point, "time", (json_int_t)e->time, "detail",
                       e->detail));
}

void store_visit_events(store *st, int64_t game, event_visitor *visit, void *context)
{
    const json_t *e;
    FOR_EACH(json_object_get(find_numbered(st, game), "events"), e)
    visit(context, &(stored_event){text_at(e, "kind"), (tg_colour)number_at(e, "colour"),
                                   (tg_point)number_at(e, "point"), number_at(e, "time"),
                                   json_string_value(json_object_get(e, "detail"))});
}

bool store_has_event(store *st, const char *id, const char *kind)
{
    const json_t *e;
    FOR_EACH(part_of(st, id, "events"), e)
    if (strcmp(text_at(e, "kind"), kind) == 0)
        break;
    return e;
}

void store_add_study(store *st, const json_t *study, client_id client)
{
    add_item(st, study, "study", client, json_pack("{sn s[]}", "shown", "steps"));
}

json_t *store_read_study(store *st, const char *id, bool wants_record)
{
    json_t *study = copy_of(item_of(st, id, "study")), *step;
    int64_t first = 0, last = 0;
    if (!study)
        return NULL;
    FOR_EACH(part_of(st, id, "steps"), step)
    {
        int64_t number = number_at(step, "step");
        first = first && first < number ? first : number;
        last = last > number ? last : number;
    }
    json_put(study, "first_step", json_integer(first));
    json_put(study, "last_step", json_integer(last));
    if (!wants_record)
        json_object_del(study, "record");
    return study;
}

void store_update_study(store *st, const json_t *study, const json_t *step)
{
    json_t *item = item_of(st, text_at(study, "id"), "study");
    json_t *steps = json_object_get(item, "steps");
    int64_t number = number_at(step, "step"), oldest = number - MOST_UNDO_STEPS;
    copy_members(item, study, "record keys next_key stamp requests step");
    if (step)
        replace_row(steps, "step", step);
    if (!number_at(step, "is_new"))
        return;
    json_object_del(find_row(steps, "step", number), "is_new");
    remove_rows(steps, "step", number + 1, INT64_MAX);
    do
        remove_rows(steps, "step", 0, oldest++);
    while (size_of(steps) > LARGEST_UNDO_HISTORY);
}

json_t *store_read_review(store *st, const char *study)
{
    return copy_of(part_of(st, study, "kept_review"));
}

void store_write_review(store *st, const char *study, const char *record, const char *progress)
{
    json_put(item_of(st, study, "study"), "kept_review",
             json_pack("{ss ss}", "record", record, "progress", progress));
}

void store_update_study_view(store *st, const json_t *study)
{
    copy_members(item_of(st, text_at(study, "id"), "study"), study, "title shown");
}

json_t *store_read_step(store *st, const char *study, int64_t step)
{
    return copy_of(find_row(part_of(st, study, "steps"), "step", step));
}

void store_add_set(store *st, const json_t *set, client_id client)
{
    add_item(st, set, "set", client, json_pack("{s[] s[]}", "problems", "pupils"));
}

json_t *store_read_set(store *st, const char *id)
{
    json_t *set = copy_of(item_of(st, id, "set"));
    if (set)
        json_put(set, "problem_count",
                 json_integer((json_int_t)json_array_size(part_of(st, id, "problems"))));
    return set;
}

void store_add_problem(store *st, const char *set, const json_t *problem, const char *request_name)
{
    json_t *row = json_pack("{sI ss s{}}", "number", (json_int_t)++st->last_number, "request",
                            request_name, "attempts");
    copy_members(row, problem, "goal hint to_play is_guess record");
    json_add(part_of(st, set, "problems"), row);
}

bool store_has_problem_from(store *st, const char *set, const char *request_name)
{
    const json_t *row;
    FOR_EACH(part_of(st, set, "problems"), row)
    if (strcmp(text_at(row, "request"), request_name) == 0)
        break;
    return row;
}

json_t *store_read_problem(store *st, const char *set, int64_t number, bool wants_record)
{
    json_t *row = copy_of(find_row(part_of(st, set, "problems"), "number", number));
    if (!wants_record)
        json_object_del(row, "record");
    return row;
}

static json_t *attempt_at(const json_t *problem, const char *pupil)
{
    return json_object_get(json_object_get(problem, "attempts"), pupil);
}

json_t *store_list_problems(store *st, const char *set, const char *pupil)
{
    json_t *list = copy_of(part_of(st, set, "problems")), *row;
    FOR_EACH(list, row)
    copy_members(row, attempt_at(row, pupil), "is_solved");
    return list;
}

void store_update_problem(store *st, const json_t *problem)
{
    copy_members(find_numbered(st, number_at(problem, "number")), problem,
                 "goal to_play is_guess stamp best flaw");
}

void store_delete_problem(store *st, const char *set, int64_t number)
{
    remove_rows(part_of(st, set, "problems"), "number", number, number);
}

static json_t *find_pupil(store *st, const char *set, const char *pupil)
{
    json_t *row;
    FOR_EACH(part_of(st, set, "pupils"), row)
    if (strcmp(text_at(row, "pupil"), pupil) == 0)
        break;
    return row;
}

json_t *store_read_pupil(store *st, const char *set, const char *pupil)
{
    return copy_of(find_pupil(st, set, pupil));
}

void store_write_pupil(store *st, const char *set, const char *pupil, const char *name,
                       client_id client)
{
    if (!find_pupil(st, set, pupil))
        json_add(part_of(st, set, "pupils"),
                 json_pack("{sI ss sI}", "number", (json_int_t)++st->last_number, "pupil", pupil,
                           "client", (json_int_t)client));
    json_put(find_pupil(st, set, pupil), "name", json_string(name));
}

void store_delete_pupil(store *st, const char *set, int64_t number)
{
    json_t *pupils = part_of(st, set, "pupils"), *problem;
    FOR_EACH(part_of(st, set, "problems"), problem)
    json_object_del(json_object_get(problem, "attempts"),
                    text_at(find_row(pupils, "number", number), "pupil"));
    remove_rows(pupils, "number", number, number);
}

json_t *store_count_pupils(store *st, const char *set, client_id client)
{
    const json_t *pupils = part_of(st, set, "pupils"), *row;
    int own = 0;
    FOR_EACH(pupils, row)
    own += number_at(row, "client") == client;
    return json_pack("{si si}", "total", (int)json_array_size(pupils), "own", own);
}

json_t *store_next_pupil(store *st, const char *set, int64_t after)
{
    const json_t *pupil, *problem, *attempt;
    FOR_EACH(part_of(st, set, "pupils"), pupil)
    if (number_at(pupil, "number") > after)
        break;
    json_t *row = pupil ? json_pack("{s[]}", "attempts") : NULL;
    copy_members(row, pupil, "number name");
    FOR_EACH(part_of(st, set, "problems"), problem)
    if ((attempt = attempt_at(problem, text_at(pupil, "pupil"))))
        json_add(json_object_get(row, "attempts"),
                 json_pack("[iii]", (int)number_at(problem, "number"),
                           (int)number_at(attempt, "is_solved"),
                           (int)number_at(attempt, "mistakes")));
    return row;
}

json_t *store_read_attempt(store *st, int64_t problem, const char *pupil)
{
    return copy_of(attempt_at(find_numbered(st, problem), pupil));
}

void store_write_attempt(store *st, int64_t problem, const char *pupil, const json_t *attempt)
{
    json_put(json_object_get(find_numbered(st, problem), "attempts"), pupil, copy_of(attempt));
}

void store_delete_attempts(store *st, int64_t problem)
{
    json_object_clear(json_object_get(find_numbered(st, problem), "attempts"));
}
