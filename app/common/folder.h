/* The entries of a folder, in the order of their names and in bounded memory. */
#ifndef APP_COMMON_FOLDER_H
#define APP_COMMON_FOLDER_H

typedef struct folder folder;

typedef enum entry_kind {
    ENTRY_FILE = 1,
    ENTRY_FOLDER,
    ENTRY_OTHER /* a device, a pipe, or a link to a folder, which could lead round in a circle */
} entry_kind;

/* NULL, with errno set, if it cannot be opened. */
folder *folder_open(const char *path);
void folder_close(folder *listing);

/* The next name, valid until the next call; NULL after the last. */
const char *folder_next(folder *listing, entry_kind *kind);

#endif
