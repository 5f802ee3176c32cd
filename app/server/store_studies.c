/* Studies in the database. */
#include <string.h>

#include "server/store.h"
#include "service/limits.h"

void store_add_study(store *st, const json_t *study, client_id client)
{
    static query q = {"tttt", "INSERT INTO studies VALUES (?, ?, 0, ?, ?)"};
    static query details = {
        "tttn", "INSERT INTO study_details (study, title, keys, next_key) VALUES (?, ?, ?, ?)"};
    const char *id = text_at(study, "id"), *record = text_at(study, "record");
    database_write(st, &q, id, text_at(study, "token"), text_at(study, "warnings"), record);
    database_write(st, &details, id, text_at(study, "title"), text_at(study, "keys"),
                   number_at(study, "next_key"));
    store_add_item(st, "study", id, client, strlen(record));
}

json_t *store_read_study(store *st, const char *id, bool wants_record)
{
    static query q = {
        "nt", "SELECT id, token, stamp, warnings, title, keys, next_key, requests, step, shown,"
              " (SELECT min(step) FROM study_steps WHERE study = id) AS first_step,"
              " (SELECT max(step) FROM study_steps WHERE study = id) AS last_step,"
              " CASE WHEN ? THEN CAST(record AS BLOB) END AS record"
              " FROM studies JOIN study_details ON study = id WHERE id = ?"};
    return database_row(st, &q, (int64_t)wants_record, id);
}

static void write_step(store *st, const char *id, const json_t *step)
{
    static query q = {"tnnnnnnntt",
                      "REPLACE INTO study_steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
    static query drop_later = {"tn", "DELETE FROM study_steps WHERE study = ? AND step > ?"};
    static query drop_oldest = {
        "tnn",
        "DELETE FROM study_steps WHERE study = ?1 AND step IN (SELECT step FROM (SELECT step,"
        " sum(size) OVER (ORDER BY step DESC) AS sum FROM study_steps WHERE study = ?1)"
        " WHERE step <= ?2 OR sum > ?3)"};
    const char *text = text_at(step, "text"), *keys = text_at(step, "keys");
    int64_t number = number_at(step, "step");
    database_write(st, &q, id, number, (int64_t)(strlen(text) + strlen(keys)),
                   number_at(step, "key_before"), number_at(step, "key_after"),
                   number_at(step, "is_comment"), number_at(step, "start"),
                   number_at(step, "length"), keys, text);
    if (!number_at(step, "is_new"))
        return;
    database_write(st, &drop_later, id, number);
    database_write(st, &drop_oldest, id, number - MOST_UNDO_STEPS, (int64_t)LARGEST_UNDO_HISTORY);
}

void store_update_study(store *st, const json_t *study, const json_t *step)
{
    static query q = {"ntt", "UPDATE studies SET stamp = ?, record = ? WHERE id = ?"};
    static query details = {"tntnt", "UPDATE study_details SET keys = ?, next_key = ?,"
                                     " requests = ?, step = ? WHERE study = ?"};
    static query resize = {"nt", "UPDATE holdings SET size = ? + (SELECT coalesce(sum(size),"
                                 " 0) FROM study_steps WHERE study = id) + (SELECT coalesce(sum("
                                 "size), 0) FROM study_reviews WHERE study = id) WHERE id = ?"};
    const char *id = text_at(study, "id"), *record = text_at(study, "record");
    const char *requests = text_at(study, "requests");
    database_write(st, &q, number_at(study, "stamp"), record, id);
    database_write(st, &details, text_at(study, "keys"), number_at(study, "next_key"), requests,
                   number_at(study, "step"), id);
    if (step)
        write_step(st, id, step);
    database_write(st, &resize, (int64_t)(strlen(record) + strlen(requests)), id);
}

void store_update_study_view(store *st, const json_t *study)
{
    static query q = {"tnt",
                      "UPDATE study_details SET title = ?, shown = nullif(?, -1) WHERE study = ?"};
    bool shows = json_is_integer(json_object_get(study, "shown"));
    database_write(st, &q, text_at(study, "title"), shows ? number_at(study, "shown") : -1,
                   text_at(study, "id"));
}

json_t *store_read_step(store *st, const char *study, int64_t step)
{
    static query q = {"tn", "SELECT step, key_before, key_after, is_comment, start, length,"
                            " CAST(text AS BLOB) AS text, keys FROM study_steps"
                            " WHERE study = ? AND step = ?"};
    return database_row(st, &q, study, step);
}

json_t *store_read_review(store *st, const char *study)
{
    static query q = {"t",
                      "SELECT CAST(record AS BLOB) AS record,"
                      " CAST(progress AS BLOB) AS progress FROM study_reviews WHERE study = ?"};
    return database_row(st, &q, study);
}

void store_write_review(store *st, const char *study, const char *record, const char *progress)
{
    static query resize = {"nt", "UPDATE holdings SET size = size + ? - (SELECT coalesce(sum(size),"
                                 " 0) FROM study_reviews WHERE study = id) WHERE id = ?"};
    static query q = {"tntt", "REPLACE INTO study_reviews VALUES (?, ?, ?, ?)"};
    int64_t size = (int64_t)(strlen(record) + strlen(progress));
    database_write(st, &resize, size, study);
    database_write(st, &q, study, size, record, progress);
}
