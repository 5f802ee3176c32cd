/* An index of a collection: its games, whole, in one block of bytes that is searched where it lies.
 * pattern.h searches it by position. Games count from 0, in the order in which they were added. */
#ifndef TENGEN_INDEX_H
#define TENGEN_INDEX_H

#include <tengen/collection.h>

#define TG_INDEX_VERSION 1
#define TG_MAX_INDEX_SIZE (2000 << 20) /* bytes; a professional game takes about 800 */
#define TG_MAX_INDEXED_TEXT 1024 /* bytes of a name or the like; only the record has the rest */

typedef struct tg_index tg_index;
typedef struct tg_indexer tg_indexer;

/* A file that games were read from. The stamp is the caller's, to tell whether it has changed. */
typedef struct tg_index_source {
    const char *name, *stamp;
    int32_t first_game, game_count;
} tg_index_source;

typedef struct tg_indexed_game {
    tg_game_info info;
    int32_t source;
    const char *member;   /* its path within the source, if that is an archive; or "" */
    int32_t number;       /* within that file, from 1 */
    uint64_t fingerprint; /* of its record */
} tg_indexed_game;

TG_API tg_status tg_indexer_new(tg_indexer **out, tg_error *err);
TG_API void tg_indexer_free(tg_indexer *indexer);

/* Begins a source. The games that are added from now on belong to it. */
TG_API tg_status tg_indexer_add_source(tg_indexer *indexer, const char *name, const char *stamp,
                                       tg_error *err);

/* Adds a game of the latest source. TG_ERROR_ARGUMENT if it cannot be replayed. */
TG_API tg_status tg_indexer_add(tg_indexer *indexer, const tg_record *record, const char *member,
                                int32_t number, tg_error *err);

/* The same for a game of another index, which is far quicker than reading it again. */
TG_API tg_status tg_indexer_copy(tg_indexer *indexer, const tg_index *from, int32_t game,
                                 tg_error *err);

/* The bytes that the index would take so far. */
TG_API uint64_t tg_indexer_size(const tg_indexer *indexer);

/* Writes the index, with a note of the caller's. Release the bytes with tg_free(). */
TG_API tg_status tg_indexer_write(void **out, size_t *size, tg_indexer *indexer, const char *note,
                                  tg_error *err);

/* Whether bytes begin as an index does, of any version. */
TG_API bool tg_looks_like_index(const void *bytes, size_t size);

/* Checks every byte, and refuses an index that is cut, damaged or of another version. The bytes
 * are not copied: they must be aligned as malloc() does, and outlast the index. */
TG_API tg_status tg_index_open(tg_index **out, const void *bytes, size_t size, tg_error *err);
TG_API void tg_index_free(tg_index *index);

TG_API const char *tg_index_note(const tg_index *index);
TG_API int32_t tg_index_source_count(const tg_index *index);
TG_API tg_index_source tg_index_source_at(const tg_index *index, int32_t source);
TG_API int32_t tg_index_game_count(const tg_index *index);
TG_API tg_indexed_game tg_index_game(const tg_index *index, int32_t game);

/* The filter may be NULL. */
TG_API bool tg_index_game_passes(const tg_index *index, int32_t game, const tg_filter *filter);

/* The game's whole record, with its variations and comments. */
TG_API tg_status tg_index_record(tg_record **out, const tg_index *index, int32_t game,
                                 tg_error *err);

/* Whether the game's record is within about this many bytes. It does not make the record. */
TG_API bool tg_index_record_fits(const tg_index *index, int32_t game, size_t size);

typedef enum tg_index_key {
    TG_BY_PLAYER = 0,
    TG_BY_EVENT = 1, /* or the game's name, where it has no event */
    TG_BY_YEAR = 2
} tg_index_key;

typedef struct tg_index_group {
    const char *name; /* the index's own; NULL for a year */
    int32_t year;
    int32_t games;
} tg_index_group;

/* Counts the games that pass a filter, which may be NULL, by player, event or year. With a `part`,
 * only the names that hold it count. The largest group comes first, and of years the latest.
 * Release the array with tg_free(). */
TG_API tg_status tg_index_groups(tg_index_group **out, int32_t *count, const tg_index *index,
                                 tg_index_key key, const char *part, const tg_filter *filter,
                                 tg_error *err);

#endif
