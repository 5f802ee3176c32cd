/* The members of an archive or a compressed file, streamed through libarchive. */
#ifndef APP_INPUT_ARCHIVE_H
#define APP_INPUT_ARCHIVE_H

#include "platform/files.h"

/* Enough of a file's start to tell what it is. */
#define SNIFF_SIZE 4096

typedef struct unpacker unpacker;

/* Takes over an open file, and the start that has already been read from it. With NULL, the start
 * is the whole file. */
unpacker *unpacker_open(const open_file *file, bytes start);
void unpacker_close(unpacker *self);

/* Goes on to the next regular file. *name is NULL for a file that is only compressed.
 * False at the end, where *problem says if that came too soon. */
bool unpacker_next(unpacker *archive, const char **name, const char **problem);

/* Appends up to `most` bytes of that member, or with SIZE_MAX all. Returns NULL or the problem. */
const char *unpacker_read(unpacker *self, bytes *out, size_t most);

/* Whether that problem has ended the whole archive. */
bool unpacker_has_failed(const unpacker *self);

#endif
