/* Reading files. Each function that returns text gives NULL, or what went wrong. */
#ifndef APP_PLATFORM_FILES_H
#define APP_PLATFORM_FILES_H

#include "base/allocation.h"

enum {
    MAX_FILE_SIZE = 1024 << 20,
    MAX_STREAM_SIZE = 256 << 20 /* of a pipe or an archive's member, whose size shows only later */
};

extern const char *const STREAM_TOO_LARGE;

/* Replaces the contents with a file's; "-" is standard input. */
const char *read_file(bytes *out, const char *path);

/* The same for what is known to be a regular file, with fewer calls to the system. */
const char *read_regular_file(bytes *out, const char *path);

/* A file's text, to free; or NULL if it cannot be read. */
char *read_text(const char *path);

/* A file that is read in parts. Its field is for this folder alone. */
typedef struct open_file {
    int descriptor;
} open_file;

/* A folder that is held open, so that the system need not follow its path again for each file in
 * it. Starts as {0}. */
typedef struct held_folder {
    const char *path; /* of a file in it, or NULL */
    size_t length;    /* of the folder's part of that */
    open_file file;
} held_folder;

/* As read_regular_file(), but through the file's folder, which it holds in place of any other. The
 * path must last as long as that. After false, read_regular_file() can say what is wrong. */
bool read_through_folder(bytes *out, held_folder *held, const char *path);
void release_folder(held_folder *held);

/* Opens a path, or with NULL standard input. */
const char *file_open(open_file *out, const char *path);
void file_close(open_file file);

/* Appends up to `most` bytes: fewer only at the end of the file. */
const char *read_some(bytes *out, open_file file, size_t most);

/* Appends the rest of a file, within the limits. */
const char *read_rest(bytes *out, open_file file);

/* Returns the new offset, or -1 for a pipe. `whence` is as for fseek(). */
int64_t file_seek(open_file file, int64_t offset, int whence);

/* A file's bytes: mapped where they can be, so that only those that are used get read. */
typedef struct mapped_file {
    bytes contents;
    bool is_mapped;
} mapped_file;

/* Unmap it even after a failure. */
const char *map_file(mapped_file *out, const char *path);
void unmap_file(mapped_file *file);

#endif
