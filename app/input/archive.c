#include "input/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "input/archive_magic.h"
#include "platform/unicode.h"

enum {
    BLOCK_SIZE = 64 << 10
};

struct unpacker {
    struct archive *archive;
    open_file file;
    bool has_file; /* or else the block is all of it */
    bytes block;
    bool block_is_unread; /* it is the start of a pipe, which cannot be read twice */
    bool is_open;
    bool has_failed;        /* and has said so */
    const char *refusal;    /* of the whole archive */
    la_int64_t stated_size; /* of the member */
    bytes name;             /* of the member, if it had to be percent-encoded */
};

static la_ssize_t read_block(struct archive *archive, void *context, const void **data)
{
    unpacker *self = context;
    if (!self->block_is_unread) {
        self->block.size = 0;
        const char *problem = read_some(&self->block, self->file, BLOCK_SIZE);
        if (problem) {
            archive_set_error(archive, EIO, "%s", problem);
            return -1;
        }
    }
    self->block_is_unread = false;
    *data = self->block.data;
    return (la_ssize_t)self->block.size;
}

static la_int64_t seek(struct archive *archive, void *context, la_int64_t offset, int whence)
{
    (void)archive;
    int64_t place = file_seek(((unpacker *)context)->file, offset, whence);
    return place < 0 ? ARCHIVE_FATAL : place;
}

unpacker *unpacker_open(const open_file *file, bytes start)
{
    unpacker *self = allocate(1, sizeof *self);
    struct archive *archive = present(archive_read_new());
    bool can_seek = file && file_seek(*file, 0, SEEK_SET) == 0;
    *self = (unpacker){archive, file ? *file : (open_file){0}, file, start,
                       .block_is_unread = !can_seek};
    if (can_seek)
        archive_read_set_seek_callback(archive, seek);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_empty(archive);
    archive_read_support_format_raw(archive);
    if (!file)
        self->is_open = archive_read_open_memory(archive, start.data, start.size) == ARCHIVE_OK;
    else if (!can_seek && is_7z(start.data, start.size))
        self->refusal = "a 7z archive cannot be read from a pipe: name its file instead";
    else
        self->is_open = archive_read_open(archive, self, NULL, read_block, NULL) == ARCHIVE_OK;
    return self;
}

void unpacker_close(unpacker *self)
{
    archive_read_free(self->archive);
    if (self->has_file)
        file_close(self->file);
    free(self->block.data);
    free(self->name.data);
    free(self);
}

static const char *problem_of(unpacker *self)
{
    const char *message = self->refusal ? self->refusal : archive_error_string(self->archive);
    return message ? message : "the archive is damaged";
}

/* An old archive has names in a charset that it does not state. Their bytes are written as %C6,
 * so that different names stay different when they are printed, and can be typed. */
static const char *percent_encoded(unpacker *self, const char *name)
{
    bool is_utf8 = true;
    for (const char *at = name, *end = at + strlen(at); is_utf8 && at < end;)
        is_utf8 = tg_utf8_next(&at, end) >= 0;
    if (is_utf8)
        return name;
    char *to = bytes_room(&self->name, 3 * strlen(name));
    for (; *name; name++)
        to += (uint8_t)*name < 0x80 ? snprintf(to, 2, "%c", *name)
                                    : snprintf(to, 4, "%%%02X", (uint8_t)*name);
    return self->name.data;
}

static bool next_file(unpacker *self, const char **name, const char **problem)
{
    *problem = NULL;
    while (!self->has_failed) {
        struct archive_entry *entry;
        int status =
            self->is_open ? archive_read_next_header(self->archive, &entry) : ARCHIVE_FATAL;
        if (status == ARCHIVE_EOF)
            break;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            *problem = problem_of(self);
            break;
        }
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            continue;
        *name = archive_entry_pathname_utf8(entry);
        *name = *name ? *name : archive_entry_pathname(entry);
        *name = archive_format(self->archive) == ARCHIVE_FORMAT_RAW ? NULL
                : *name                                             ? percent_encoded(self, *name)
                                                                    : "?";
        self->stated_size = archive_entry_size(entry);
        return true;
    }
    return false;
}

/* libarchive gives names in the charset of the thread's locale, and none if that cannot spell them.
 */
bool unpacker_next(unpacker *self, const char **name, const char **problem)
{
    use_utf8_locale(true);
    bool is_found = next_file(self, name, problem);
    use_utf8_locale(false);
    return is_found;
}

const char *unpacker_read(unpacker *self, bytes *out, size_t most)
{
    if (most == SIZE_MAX && self->stated_size > MAX_STREAM_SIZE)
        return STREAM_TOO_LARGE;
    while (most) {
        size_t left = (size_t)self->stated_size - out->size + 1;
        size_t wanted =
            self->stated_size >= (la_int64_t)out->size && self->stated_size && left < BLOCK_SIZE
                ? left
                : BLOCK_SIZE;
        wanted = wanted < most ? wanted : most;
        la_ssize_t got = archive_read_data(self->archive, bytes_room(out, wanted), wanted);
        if (got <= 0) {
            self->has_failed = got == ARCHIVE_FATAL;
            return got ? problem_of(self) : NULL;
        }
        out->size += (size_t)got;
        most -= (size_t)got;
        if (out->size > MAX_STREAM_SIZE) {
            self->has_failed = archive_format(self->archive) == ARCHIVE_FORMAT_RAW;
            return STREAM_TOO_LARGE;
        }
    }
    return NULL;
}

bool unpacker_has_failed(const unpacker *self)
{
    return self->has_failed;
}
