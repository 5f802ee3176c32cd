/* The entries of a folder, in the order of the bytes of their names. */
#ifndef APP_PLATFORM_FOLDER_H
#define APP_PLATFORM_FOLDER_H

#include "platform/paths.h"

typedef struct folder folder;

/* NULL, with errno set, if it cannot be read. All its names are held in memory until it is closed.
 */
folder *folder_open(const char *path);
void folder_close(folder *listing);

/* The next name, or NULL after the last. A link to a folder is PATH_OTHER, since it could lead
 * round in a circle; a broken link is PATH_FILE, so that opening it says what is wrong. */
const char *folder_next(folder *listing, path_kind *kind);

#endif
