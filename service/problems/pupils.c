/* The pupils of a set of problems, and what each has done. */
#include <stdio.h>
#include <string.h>

#include "service/problems/problems.h"
#include "service/requests/handlers.h"

enum {
    LINES_REMEMBERED = 200 /* of a pupil's latest mistakes in one problem */
};

static bool may_add_pupil(request *r)
{
    json_t *counts = store_count_pupils(r->service->store, r->id, r->task.client);
    if (!is_within_share(number_at(counts, "own"), number_at(counts, "total"), MOST_PUPILS))
        refuse(&r->io, STATUS_CONFLICT, "too-long",
               "a set takes at most %d pupils, and half of those from one address: its teacher can "
               "remove some",
               MOST_PUPILS);
    json_decref(counts);
    return !is_refused(&r->io);
}

bool enrol_pupil(request *r)
{
    const char *pupil = field_secret(&r->io, "pupil");
    char name[NAME_SIZE];
    field_name(&r->io, "name", name);
    json_t *row = store_read_pupil(r->service->store, r->id, pupil);
    if (row ? *name && strcmp(name, text_at(row, "name")) != 0 : may_add_pupil(r))
        store_write_pupil(r->service->store, r->id, pupil, name, r->task.client);
    json_decref(row);
    return !is_refused(&r->io);
}

void note_answer(request *r, int64_t problem, tg_grade grade, uint32_t line)
{
    const char *pupil = field_secret(&r->io, "pupil");
    json_t *old = store_read_attempt(r->service->store, problem, pupil);
    const char *lines = text_at(old, "wrong_lines");
    char word[sizeof "01234567 "];
    snprintf(word, sizeof word, "%08x ", (unsigned)line);
    bool was_solved = number_at(old, "is_solved");
    bool is_mistake = grade == TG_GRADE_WRONG && !was_solved && !strstr(lines, word);
    json_t *attempt = json_made(
        json_pack("{sb sI so}", "is_solved", was_solved || grade == TG_GRADE_RIGHT, "mistakes",
                  (json_int_t)number_at(old, "mistakes") + is_mistake, "wrong_lines",
                  json_sprintf("%s%.*s", is_mistake ? word : "",
                               (LINES_REMEMBERED - is_mistake) * (int)strlen(word), lines)));
    store_write_attempt(r->service->store, problem, pupil, attempt);
    json_decref(attempt);
    json_decref(old);
}

bool gather_next_pupil(request *r)
{
    json_t *row = store_next_pupil(r->service->store, r->id, r->cursor);
    if (!row)
        return false;
    r->cursor = number_at(row, "number");
    request_gather(r, row);
    return true;
}

void remove_pupils(request *r)
{
    const json_t *numbers = field(&r->io, "pupils");
    bool is_list = json_is_array(numbers) && json_array_size(numbers) <= MOST_PUPILS;
    for (size_t i = 0; is_list && i < json_array_size(numbers); i++)
        is_list = json_is_integer(json_array_get(numbers, i));
    if (!is_list)
        refuse_as_invalid(&r->io, "pupils must be a list of up to %d pupils' numbers", MOST_PUPILS);
    if (is_refused(&r->io) || !may_change_set(r))
        return;
    const json_t *next = json_array_get(numbers, (size_t)r->done++);
    if (next) {
        store_delete_pupil(r->service->store, r->id, json_integer_value(next));
        retry_request(r);
    } else {
        respond(&r->io, STATUS_OK, json_object());
    }
}
