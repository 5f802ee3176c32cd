/* A file that is filled over several runs of the program, by one process at a time, and gets its
 * real name once it is whole. Each function that returns text gives NULL, or what went wrong. */
#ifndef APP_PLATFORM_PARTIAL_FILE_H
#define APP_PLATFORM_PARTIAL_FILE_H

#include "base/messages.h"

extern const char *const PARTIAL_FILE_IN_USE;

typedef struct partial_file {
    const char *path; /* borrowed */
    int64_t size;
    int descriptor;
} partial_file;

/* Opens or makes it. While another process has it, this waits, or gives PARTIAL_FILE_IN_USE. */
const char *partial_open(partial_file *file, const char *path, bool may_wait);

const char *partial_append(partial_file *file, const char *data, size_t size);
const char *partial_clear(partial_file *file);

/* Puts it on disk, and renames it over any file of that name. It must still be closed. */
const char *partial_finish(partial_file *file, const char *path);

/* An empty one is removed. */
void partial_close(partial_file *file);

#endif
