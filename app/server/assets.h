/* The files of web/, compiled into the program. */
#ifndef APP_SERVER_ASSETS_H
#define APP_SERVER_ASSETS_H

#include "base/messages.h"

typedef struct embedded_file {
    const char *path; /* NULL ends the table */
    const unsigned char *bytes;
    size_t size;
} embedded_file;

/* Written by embed.cmake. */
extern const embedded_file EMBEDDED_FILES[];

typedef struct asset {
    const embedded_file *file;
    const char *type;
    char tag[24];          /* for ETag */
    unsigned char *packed; /* with gzip */
    size_t packed_size;
} asset;

/* An array that ends with a file of NULL. */
asset *assets_prepare(void);
void assets_free(asset *all);

/* The path has no slash in front, and "" is the page itself. */
const asset *asset_at(const asset *all, const char *path);

#endif
