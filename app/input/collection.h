/* Opening the collection that a command names: one index, or any files, folders, archives and
 * indexes, which are then indexed in memory. */
#ifndef APP_INPUT_COLLECTION_H
#define APP_INPUT_COLLECTION_H

#include "options/options.h"
#include "platform/files.h"

typedef struct opened_collection {
    tg_index *index;
    size_t size;    /* of the index, in bytes */
    int unreadable; /* games and files that it lacks, now or since it was made; each was reported */
    mapped_file file;
    void *made;
} opened_collection;

/* All zero gives the defaults. */
typedef struct collection_options {
    tg_reader_options reading;
    bool takes_stale;      /* an index whose files have changed */
    const arguments *args; /* whose outputs must be no inputs; or NULL */
} collection_options;

/* The row of a command's options that sets `takes_stale`. */
#define AS_IS_OPTION                                                             \
    {                                                                            \
        "as-is", NULL, "use an index even if its files have changed or are gone" \
    }

/* Dies if an index is damaged or out of date, or if there is no game. */
opened_collection open_collection(char *const *paths, int count, const collection_options *options);
void close_collection(opened_collection *collection);

/* Whether a path is a plain file that begins as an index does. */
bool is_index_file(const char *path);

/* The path of a game's file, through its archive if it has one. Free it. */
char *path_of_game(const tg_index *index, const tg_indexed_game *game);

#endif
