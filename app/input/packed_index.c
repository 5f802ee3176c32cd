#include "input/packed_index.h"

#include <stdlib.h>

#include "input/archive.h"
#include "input/archive_magic.h"
#include "input/file_names.h"
#include "service/limits.h"

enum {
    MEMBER_HEADER_SIZE = 512, /* as in a tar, so that empty members count against the limit */
    DEEPEST_ARCHIVE = 2       /* the page packs a folder, and the archives in it, into one */
};

typedef struct indexing {
    packed_index *job;
    tg_indexer *indexer;
    tg_reader *reader;
    uint64_t unpacked;
    tg_error error; /* once it has a status, the work ends */
    unpacker *archives[DEEPEST_ARCHIVE];
    int depth;
} indexing;

static void fail(indexing *self, tg_status status, const char *format, ...) TG_PRINTF(3, 4);
static void fail(indexing *self, tg_status status, const char *format, ...)
{
    self->error.status = status;
    FORMAT_INTO(self->error.message, format);
}

static void note_problem(indexing *self, const char *name, const char *problem)
{
    packed_index *job = self->job;
    if (!job->unreadable++)
        snprintf(job->problem, sizeof job->problem, "%.200s%s%s", name, *name ? ": " : "", problem);
}

/* This can cost any number of games, so it is told in place of an earlier fault. */
static void note_broken_archive(indexing *self, const char *problem)
{
    packed_index *job = self->job;
    job->unreadable++;
    snprintf(job->problem, sizeof job->problem,
             "an archive is cut short or damaged, so all the rest of it is missing (%.200s)",
             problem);
}

static bool goes_on(indexing *self)
{
    packed_index *job = self->job;
    if (self->error.status)
        return false;
    job->is_too_large = tg_indexer_size(self->indexer) > job->most_size;
    if (job->is_too_large)
        fail(self, TG_ERROR_LIMIT, "there is room for only %d MB of index, about %d games of these",
             (int)(job->most_size >> 20), job->games);
    else if (self->unpacked > job->most_unpacked)
        fail(self, TG_ERROR_LIMIT, "it holds over %d MB when unpacked",
             (int)(job->most_unpacked >> 20));
    else if (job->goes_on && !job->goes_on(job->context, job->games))
        fail(self, TG_ERROR_STATE, "it was stopped");
    return !self->error.status;
}

static void add_records(indexing *self, const char *name, const bytes *file)
{
    tg_reader_start(self->reader, file->data, file->size);
    for (int32_t number = 1; goes_on(self); number++) {
        tg_record *record;
        tg_error err;
        tg_status status = tg_reader_next(&record, self->reader, &err);
        if (!status && !record)
            break;
        status = status ? status : tg_indexer_add(self->indexer, record, name, number, &err);
        if (!status)
            self->job->games++;
        else if (status == TG_ERROR_MEMORY || (record && status != TG_ERROR_ARGUMENT))
            self->error = err;
        else
            note_problem(self, name, err.message);
        tg_record_free(record);
    }
}

/* Copying leaves behind the paths of the machine that made it. */
static void add_index(indexing *self, const bytes *file)
{
    tg_index *index;
    tg_error err;
    tg_status status = tg_index_open(&index, file->data, file->size, &err);
    for (int32_t game = 0; !status && game < tg_index_game_count(index) && goes_on(self); game++) {
        if (!tg_index_record_fits(index, game, LARGEST_RECORD))
            note_problem(self, "", "a game is too large to be opened on the page");
        else if (!(status = tg_indexer_copy(self->indexer, index, game, &err)))
            self->job->games++;
    }
    if (status)
        self->error = err;
    tg_index_free(index);
}

/* Leaves the file empty. */
static void enter_archive(indexing *self, bytes *file)
{
    self->archives[self->depth++] = unpacker_open(NULL, *file);
    *file = (bytes){0};
}

static void add_next_member(indexing *self, bytes *member)
{
    unpacker *archive = self->archives[self->depth - 1];
    const char *name, *problem;
    if (!unpacker_next(archive, &name, &problem)) {
        if (problem)
            note_broken_archive(self, problem);
        unpacker_close(self->archives[--self->depth]);
        return;
    }
    member->size = 0;
    problem = unpacker_read(archive, member, SIZE_MAX);
    self->unpacked += member->size + MEMBER_HEADER_SIZE;
    if (name && is_hidden(name) && !unpacker_has_failed(archive))
        return;
    bool is_archive = name && has_archive_name(name) && is_packed(member->data, member->size);
    if (!problem && is_archive && self->depth == DEEPEST_ARCHIVE)
        problem = "it is an archive within two others: unpack it first";
    if (unpacker_has_failed(archive))
        note_broken_archive(self, problem);
    else if (problem)
        note_problem(self, name ? name : "", problem);
    else if (is_archive)
        enter_archive(self, member);
    else if (!name || is_record_member(name, member))
        add_records(self, name ? name : "", member);
}

tg_status index_packed_file(packed_index *job, bytes file, tg_error *err)
{
    indexing self = {job};
    bytes member = {0};
    if (!tg_indexer_new(&self.indexer, &self.error) &&
        !tg_reader_new(&self.reader, &(tg_reader_options){.largest_game = LARGEST_RECORD >> 20},
                       &self.error) &&
        !tg_indexer_add_source(self.indexer, "", "", &self.error)) {
        if (tg_looks_like_index(file.data, file.size))
            add_index(&self, &file);
        else if (is_packed(file.data, file.size))
            enter_archive(&self, &file);
        else
            add_records(&self, "", &file);
    }
    while (self.depth && goes_on(&self))
        add_next_member(&self, &member);
    while (self.depth)
        unpacker_close(self.archives[--self.depth]);
    free(member.data);
    free(file.data);
    if (goes_on(&self) && !job->games)
        fail(&self, TG_ERROR_FORMAT, "%s",
             *job->problem ? job->problem
                           : "it holds no records: their names end in .sgf, .gib, .ngf or .ugf");
    if (!self.error.status)
        tg_indexer_write(&job->bytes, &job->size, self.indexer, "", &self.error);
    tg_reader_free(self.reader);
    tg_indexer_free(self.indexer);
    *err = self.error;
    return self.error.status;
}
