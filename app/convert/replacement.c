#include "convert/replacement.h"

#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/paths.h"

static _Noreturn void refuse(const replacement *self, const char *loss)
{
    die("%s: this is one of the inputs, and %s: give --output another name", self->path, loss);
}

replacement replacement_begin(const arguments *args, const char *path, bool is_json)
{
    replacement self = {path, is_json, .file_index = -1};
    self.exists = strcmp(path, "-") != 0 && is_same_file(path, path);
    for (int i = 0; self.exists && i < args->operand_count; i++)
        self.is_named |= is_same_file(args->operands[i], path);
    if (self.is_named && (has_option(args, "game") || has_option(args, "shard")))
        refuse(&self, "its other games would be lost");
    if (self.is_named && is_json)
        refuse(&self, "JSON cannot be read back as a record");
    return self;
}

void replacement_release(replacement *self)
{
    free(self->own.items);
    free(self->others.items);
}

bool replacement_admits(replacement *self, const source *file)
{
    if (!self->exists || !is_same_file(file->path, self->path))
        return true;
    if (file->is_archive)
        refuse(self, "it is an archive, which a record would replace");
    if (self->is_json)
        refuse(self, "JSON cannot be read back as a record");
    self->is_found |= !file->is_named;
    return file->is_named;
}

void replacement_note(replacement *self, const batch_game *game)
{
    if (!self->exists)
        return;
    if (self->is_named && game->file_index != self->file_index)
        self->is_reading_own = is_same_file(game->file, self->path);
    self->file_index = game->file_index;
    fingerprints *list = self->is_reading_own ? &self->own : &self->others;
    *APPEND(*list) = tg_record_fingerprint(game->record);
}

/* Returns whether all of the file could be read. An empty one has no games. */
static bool read_own_games(replacement *self)
{
    bytes file = {0};
    tg_reader *reader;
    tg_error err;
    REQUIRE(tg_reader_new, &reader, NULL);
    bool is_whole = !read_file(&file, self->path);
    tg_reader_start(reader, file.data, file.size);
    while (is_whole && file.size) {
        tg_record *record;
        is_whole = !tg_reader_next(&record, reader, &err);
        if (!record)
            break;
        *APPEND(self->own) = tg_record_fingerprint(record);
        tg_record_free(record);
    }
    tg_reader_free(reader);
    free(file.data);
    return is_whole;
}

static int by_value(const void *first, const void *second)
{
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static size_t count_shared_games(replacement *self)
{
    const fingerprints *others = &self->others;
    size_t shared = 0;
    if (!others->count)
        return 0;
    qsort(others->items, others->count, sizeof(uint64_t), by_value);
    for (size_t i = 0; i < self->own.count; i++)
        shared += bsearch(&self->own.items[i], others->items, others->count, sizeof(uint64_t),
                          by_value) != NULL;
    return shared;
}

const char *replacement_objection(replacement *self)
{
    if (self->is_named && count_shared_games(self))
        return "left as it is: it is named as an input and already holds games of the others, "
               "which would be doubled. Leave it out of the inputs";
    if (!self->is_named && self->is_found &&
        (!read_own_games(self) || count_shared_games(self) < self->own.count))
        return "left as it is: it is in an input folder and holds games that no other input has, "
               "which would be lost. Remove it, or give --output another name";
    return NULL;
}
