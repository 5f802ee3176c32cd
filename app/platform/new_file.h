/* Writing files so that a crash never leaves half of one. Each function that returns text gives
 * NULL, or what went wrong. */
#ifndef APP_PLATFORM_NEW_FILE_H
#define APP_PLATFORM_NEW_FILE_H

#include "base/messages.h"
#include "platform/paths.h"

/* How the name of a file begins while it is being written. */
#define TEMPORARY_PREFIX ".tengen-"

extern const char *const FILE_EXISTS;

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

/* For a log, which is appended to in place. lock_stream() is false only if another process has the
 * lock: some clusters' file systems have no locks, which is no reason to stop. */
bool lock_stream(FILE *stream);
const char *truncate_stream(FILE *stream, size_t size);
const char *sync_stream(FILE *stream); /* returns when all is on disk */

#endif
