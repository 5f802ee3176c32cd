/* Telling an archive or a compressed file by its first bytes. This needs no libarchive. */
#ifndef APP_INPUT_ARCHIVE_MAGIC_H
#define APP_INPUT_ARCHIVE_MAGIC_H

#include <stdbool.h>
#include <stddef.h>

bool is_packed(const char *start, size_t size);
bool is_7z(const char *start, size_t size);

#endif
