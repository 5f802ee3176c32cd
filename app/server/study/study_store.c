#include "server/study/study_store.h"

#include <stdlib.h>
#include <string.h>

#include "server/holdings.h"

enum {
    REQUEST_SIZE = TOKEN_SIZE - 1 + 8, /* its name, and a key in hexadecimal */
    MOST_REQUESTS = 100
};

static const query READ = {"t",
                           "SELECT token, stamp, warnings, title, keys, next_key, requests, step,"
                           " (SELECT min(step) FROM study_steps WHERE study = id),"
                           " (SELECT max(step) FROM study_steps WHERE study = id)"
                           " FROM studies JOIN study_details ON study = id WHERE id = ?"};
static const query READ_TEXT = {"t", "SELECT record FROM studies WHERE id = ?"};
static const query READ_STAMP = {"t", "SELECT stamp FROM studies WHERE id = ?"};
static const query READ_NEWS = {"t", "SELECT stamp, title, shown FROM studies"
                                     " JOIN study_details ON study = id WHERE id = ?"};
static const query ADD = {"tttt", "INSERT INTO studies VALUES (?, ?, 0, ?, ?)"};
static const query ADD_DETAILS = {
    "tttn", "INSERT INTO study_details (study, title, keys, next_key) VALUES (?, ?, ?, ?)"};
static const query UPDATE = {"ntt", "UPDATE studies SET stamp = ?, record = ? WHERE id = ?"};
static const query UPDATE_DETAILS = {"tntnt", "UPDATE study_details SET keys = ?, next_key = ?,"
                                              " requests = ?, step = ? WHERE study = ?"};
static const query RENAME = {"tt", "UPDATE study_details SET title = ? WHERE study = ?"};
static const query SHOW = {"nt", "UPDATE study_details SET shown = ? WHERE study = ?"};
static const query DELETE = {"t", "DELETE FROM studies WHERE id = ?"};

void study_release(stored_study *study)
{
    free(study->warnings);
    free(study->text);
    free(study->title);
    free(study->keys);
    free(study->requests);
}

static char *copy_of(sqlite3_stmt *row, int column)
{
    return present(strdup(column_text(row, column)));
}

bool study_read(stored_study *out, club *c, const char *id, bool wants_text)
{
    database *db = store_database(c->store);
    sqlite3_stmt *row = database_read(db, &READ, id);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    *out = (stored_study){0};
    if (is_found) {
        *out = (stored_study){.stamp = sqlite3_column_int(row, 1),
                              .warnings = copy_of(row, 2),
                              .title = copy_of(row, 3),
                              .keys = copy_of(row, 4),
                              .next_key = sqlite3_column_int(row, 5),
                              .requests = copy_of(row, 6),
                              .step = sqlite3_column_int(row, 7),
                              .first_step = sqlite3_column_int(row, 8),
                              .last_step = sqlite3_column_int(row, 9)};
        snprintf(out->id, sizeof out->id, "%s", id);
        snprintf(out->token, sizeof out->token, "%s", column_text(row, 0));
    }
    sqlite3_reset(row);
    if (is_found && wants_text) {
        row = database_read(db, &READ_TEXT, id);
        sqlite3_step(row);
        out->text = copy_of(row, 0);
        sqlite3_reset(row);
    }
    return is_found;
}

int32_t study_stamp(club *c, const char *id)
{
    return (int32_t)database_number(store_database(c->store), -1, &READ_STAMP, id);
}

char *study_news(club *c, const char *id)
{
    json_t *news = present(json_pack("{ss}", "id", id));
    sqlite3_stmt *row = database_read(store_database(c->store), &READ_NEWS, id);
    bool is_found = sqlite3_step(row) == SQLITE_ROW;
    json_put(news, "gone", json_boolean(!is_found));
    if (is_found) {
        json_put(news, "stamp", json_integer(sqlite3_column_int(row, 0)));
        json_put(news, "title", text_or_null(row, 1));
        json_put(news, "shown",
                 sqlite3_column_type(row, 2) == SQLITE_NULL
                     ? json_null()
                     : json_integer(sqlite3_column_int(row, 2)));
    }
    sqlite3_reset(row);
    return text_of_json(news);
}

/* The news goes out once the round is on disk. */
static void publish(club *c, const char *id)
{
    char *news = study_news(c, id);
    json_put(c->changed_studies, id, json_text(news));
    free(news);
}

void study_add(club *c, call *asker, const stored_study *study)
{
    database *db = store_database(c->store);
    size_t size = strlen(study->text);
    if (!has_storage(c, asker, asker->task.client, size))
        return;
    database_write(db, &ADD, study->id, study->token, study->warnings, study->text);
    database_write(db, &ADD_DETAILS, study->id, study->title, study->keys,
                   (int64_t)study->next_key);
    holding_add(db, "study", study->id, asker->task.client, size);
}

void study_update(club *c, call *asker, const stored_study *study, const undo_step *step,
                  bool is_new_step)
{
    database *db = store_database(c->store);
    if (!has_storage_for(c, asker, study->id, 0))
        return;
    database_write(db, &UPDATE, (int64_t)study->stamp, study->text, study->id);
    database_write(db, &UPDATE_DETAILS, study->keys, (int64_t)study->next_key, study->requests,
                   (int64_t)study->step, study->id);
    if (step->text)
        step_write(step, db, study->id, is_new_step);
    holding_resize(db, study->id,
                   strlen(study->text) + strlen(study->requests) + steps_size(db, study->id));
    publish(c, study->id);
}

void study_rename(club *c, const char *id, const char *title)
{
    database_write(store_database(c->store), &RENAME, title, id);
    publish(c, id);
}

void study_show(club *c, const char *id, int64_t key)
{
    database_write(store_database(c->store), &SHOW, key, id);
    publish(c, id);
}

void study_delete(club *c, const char *id)
{
    database_write(store_database(c->store), &DELETE, id);
    publish(c, id);
}

int32_t study_outcome_of(const stored_study *study, const char *request)
{
    const size_t name_size = TOKEN_SIZE - 1, size = strlen(study->requests);
    for (size_t at = 0; *request && at + REQUEST_SIZE <= size; at += REQUEST_SIZE) {
        char key[REQUEST_SIZE - (TOKEN_SIZE - 1) + 1];
        if (strncmp(study->requests + at, request, name_size) != 0)
            continue;
        snprintf(key, sizeof key, "%.8s", study->requests + at + name_size);
        return (int32_t)strtol(key, NULL, 16);
    }
    return -1;
}

void study_note_request(stored_study *study, const char *request, int32_t key)
{
    if (!*request)
        return;
    char *older = study->requests;
    study->requests =
        text_of("%s%08x%.*s", request, (unsigned)key, (MOST_REQUESTS - 1) * REQUEST_SIZE, older);
    free(older);
}
