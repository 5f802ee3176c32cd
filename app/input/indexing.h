/* Making an index of the files, folders and archives that a command names. Whatever cannot be read
 * gets a complaint, and is left out. */
#ifndef APP_INPUT_INDEXING_H
#define APP_INPUT_INDEXING_H

#include "input/freshness.h"
#include "options/options.h"

typedef struct indexing {
    /* Set by the caller. */
    char *const *paths;
    int path_count;
    const arguments *args;   /* whose outputs must be no inputs; or NULL */
    index_recipe recipe;     /* how to read. Its faults are added to */
    bool is_kept;            /* the index will be saved, so its files get stamps */
    const tg_index *earlier; /* of the same recipe, whose unchanged files are not read; or NULL */
    /* Is given each input that is itself an index, and may die. The games are then taken over. */
    void (*check_index)(const char *name, const tg_index *index, void *context);
    void *context;

    void *bytes; /* the index, for tg_free() */
    size_t size;
    int32_t games, files, reused_files;
} indexing;

/* Dies if there is no game. */
void make_index(indexing *job);

#endif
