/* Telling whether a file has changed, without reading it. */
#ifndef APP_PLATFORM_FILE_STATE_H
#define APP_PLATFORM_FILE_STATE_H

#include "base/allocation.h"

typedef struct file_state {
    int64_t size;
    uint64_t times; /* a hash of when it was written and changed */
    bool is_recent; /* so recent that another change could leave the times as they are */
} file_state;

/* False unless it is a plain file. */
bool state_of_file(file_state *out, const char *path);

/* A path that leads to the same place from any folder. Links in it stay. Free it. */
char *absolute_path(const char *path);

#endif
