/* The limits on uploaded collections. docs/server.md lists them. */
#ifndef APP_SERVER_COLLECTIONS_LIMITS_H
#define APP_SERVER_COLLECTIONS_LIMITS_H

enum {
    LARGEST_UPLOAD = 256 << 20,
    BYTES_OF_UPLOADS = 2 * LARGEST_UPLOAD, /* that are in memory at once */
    LARGEST_UNPACKED_UPLOAD = 1024 << 20,
    LARGEST_UPLOADED_INDEX = 256 << 20,
    MOST_COLLECTIONS = 1000,
    LONGEST_COLLECTION_NAME = 100 /* characters */
};

#endif
