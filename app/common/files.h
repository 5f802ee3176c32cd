/* Reading whole files, and writing them so that a crash never leaves half of one.
 * Each function returns NULL, or what went wrong. */
#ifndef APP_COMMON_FILES_H
#define APP_COMMON_FILES_H

#include "service/wording/text.h"

enum {
    MAX_FILE_SIZE = 1024 << 20,
    MAX_STREAM_SIZE = 256 << 20 /* of a pipe or an archive's member, whose size shows only later */
};

/* Starts as {0}; free its data. */
typedef struct bytes {
    char *data;
    size_t size, capacity;
} bytes;

/* Makes room for more, and returns where it goes. */
char *bytes_room(bytes *buffer, size_t more);

/* Appends up to `most` bytes: fewer only at the end of the file. */
const char *read_some(bytes *out, int descriptor, size_t most);

/* Appends the rest of a file, within the limits. */
const char *read_rest(bytes *out, int descriptor);

/* Replaces the contents with a file's; "-" is standard input. */
const char *read_file(bytes *out, const char *path);

extern const char *const STREAM_TOO_LARGE, *const FILE_EXISTS;

/* A file that is written under another name, and gets its own once it is whole and on disk. */
typedef struct new_file {
    char *path, *temporary; /* temporary is NULL for a device or a pipe */
    bool is_open, may_replace, replaces, is_standard_output;
    int descriptor;
    int cause; /* the errno of the first write that failed, or 0 */
} new_file;

/* Gives FILE_EXISTS rather than replace a file unasked. Finish or abandon what begins well.
 * finish_file() gives the cause of the first write that failed. */
const char *begin_file(new_file *file, const char *path, bool may_replace);
void write_to_file(new_file *file, const char *data, size_t size);
void move_to_file(new_file *file, tg_buffer *text); /* and releases the buffer */
const char *finish_file(new_file *file);
void abandon_file(new_file *file);

/* The same, but "-" is standard output, which is left open at the end. */
const char *begin_output(new_file *file, const char *path, bool may_replace);

const char *write_file(const char *path, const char *text, bool may_replace);

/* Whether two paths lead to one plain file. The first may be "-", for standard input. */
bool is_same_file(const char *input, const char *other);

/* Whether standard output is this plain file. */
bool is_standard_output(const char *path);

/* Whether two paths would make one file, which need not exist yet. */
bool is_same_place(const char *a, const char *b);

/* Whether a path is straight inside a folder. */
bool is_in_folder(const char *path, const char *folder);

/* A path's last part. */
const char *base_name(const char *path);

/* Makes a folder and any above it. */
const char *make_folder(const char *path);

/* The path of a file in the user's data folder, where the XDG Base Directory Specification puts
 * that; in the current folder without a home. Free it. */
char *data_path(const char *name);

/* What follows the last dot of a path's last part, or "". */
const char *extension_of(const char *path);

#endif
