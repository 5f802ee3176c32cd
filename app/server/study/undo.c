#include "server/study/undo.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "server/server.h"

enum {
    MOST_STEPS = 100,
    LARGEST_HISTORY = 2 * LARGEST_RECORD
};

static const query READ = {"tn",
                           "SELECT key_before, key_after, is_comment, start, length, text, keys"
                           " FROM study_steps WHERE study = ? AND step = ?"};
static const query WRITE = {"tnnnnnnntt",
                            "REPLACE INTO study_steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
static const query DROP_LATER = {"tn", "DELETE FROM study_steps WHERE study = ? AND step > ?"};
static const query DROP_OLDEST = {
    "tnn", "DELETE FROM study_steps WHERE study = ?1 AND step IN (SELECT step FROM (SELECT step,"
           " sum(size) OVER (ORDER BY step DESC) AS sum FROM study_steps WHERE study = ?1)"
           " WHERE step <= ?2 OR sum > ?3)"};
static const query SIZE = {"t", "SELECT sum(size) FROM study_steps WHERE study = ?"};

void step_release(undo_step *step)
{
    free(step->text);
    free(step->keys);
    step->text = step->keys = NULL;
}

static bool is_inside_character(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

void step_aim(undo_step *step, const char *present, const char *other, const char *keys)
{
    size_t start = 0, end = strlen(present), other_end = strlen(other);
    while (present[start] && present[start] == other[start])
        start++;
    while (start && is_inside_character(other[start]))
        start--;
    while (end > start && other_end > start && present[end - 1] == other[other_end - 1])
        end--, other_end--;
    while (is_inside_character(other[other_end]))
        end++, other_end++;
    char *kept_keys = text_of("%s", keys); /* which may be the step's own */
    step_release(step);
    step->start = start;
    step->length = end - start;
    step->text = text_of("%.*s", (int)(other_end - start), other + start);
    step->keys = kept_keys;
}

char *step_cross(const undo_step *step, const char *present)
{
    size_t size = strlen(present);
    if (step->start > size || step->length > size - step->start)
        return NULL;
    return text_of("%.*s%s%s", (int)step->start, present, step->text,
                   present + step->start + step->length);
}

void step_read(undo_step *out, database *db, const char *study, int32_t number)
{
    sqlite3_stmt *row = database_read(db, &READ, study, (int64_t)number);
    *out = (undo_step){number};
    if (sqlite3_step(row) == SQLITE_ROW)
        *out = (undo_step){number,
                           sqlite3_column_int(row, 0),
                           sqlite3_column_int(row, 1),
                           sqlite3_column_int(row, 2),
                           (size_t)sqlite3_column_int64(row, 3),
                           (size_t)sqlite3_column_int64(row, 4),
                           text_of("%s", column_text(row, 5)),
                           text_of("%s", column_text(row, 6))};
    sqlite3_reset(row);
}

void step_write(const undo_step *step, database *db, const char *study, bool is_new)
{
    int64_t number = step->number, size = (int64_t)(strlen(step->text) + strlen(step->keys));
    database_write(db, &WRITE, study, number, size, (int64_t)step->key_before,
                   (int64_t)step->key_after, (int64_t)step->is_comment, (int64_t)step->start,
                   (int64_t)step->length, step->keys, step->text);
    if (!is_new)
        return;
    database_write(db, &DROP_LATER, study, number);
    database_write(db, &DROP_OLDEST, study, number - MOST_STEPS, (int64_t)LARGEST_HISTORY);
}

size_t steps_size(database *db, const char *study)
{
    return (size_t)database_number(db, 0, &SIZE, study);
}
