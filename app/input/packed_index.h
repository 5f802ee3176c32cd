/* Making the index of a file that was sent to the page: an archive, whose members may be archives
 * in turn, a file of records, or an index. The server and the static site both use this. */
#ifndef APP_INPUT_PACKED_INDEX_H
#define APP_INPUT_PACKED_INDEX_H

#include "base/allocation.h"

typedef struct packed_index {
    /* Set by the caller. */
    uint64_t most_unpacked; /* bytes of all members together */
    size_t most_size;       /* bytes of the index */
    /* Called after each game or file, with the games so far. It returns false to stop. */
    bool (*goes_on)(void *context, int32_t games);
    void *context;

    void *bytes; /* the index, for tg_free() */
    size_t size;
    bool is_too_large; /* it failed for passing most_size */
    int32_t games;
    int32_t unreadable; /* games, files and archives that are left out or cut short */
    char problem[2 * TG_MESSAGE_SIZE]; /* the worst one's name and fault, or "" */
} packed_index;

/* Takes over the file's bytes. It fails with TG_ERROR_LIMIT past a limit, with TG_ERROR_STATE when
 * it is stopped, and with TG_ERROR_FORMAT if there is no game. */
tg_status index_packed_file(packed_index *job, bytes file, tg_error *err);

#endif
