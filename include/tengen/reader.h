/* Reading records: SGF, Tygem GIB, WBaduk NGF, Pandanet UGF and text diagrams, told apart by their
 * content. Faults are repaired where the meaning is plain, and each repair or guess is a warning.
 */
#ifndef TENGEN_READER_H
#define TENGEN_READER_H

#include <tengen/record.h>

#define TG_MAX_RECORD_SIZE (128 << 20) /* bytes of one game */
#define TG_MAX_WARNINGS 100            /* for one record; a last one says that more followed */

typedef struct tg_reader tg_reader;

/* All zero gives the defaults. */
typedef struct tg_reader_options {
    const char *encoding; /* an iconv name, which overrides both the file and the guess */
    bool strict;          /* the first warning is an error instead */
    bool for_patterns;    /* a diagram may show a part of a board without a warning, and is
                             refused if it could be meant as another pattern */
    int32_t largest_game; /* in MB: a limit below TG_MAX_RECORD_SIZE, or 0 for none */
} tg_reader_options;

/* Reads the first game in the bytes. */
TG_API tg_status tg_record_parse(tg_record **out, const void *bytes, size_t size, tg_error *err);

/* A reader goes through collections. Using one for many files saves setting up boards and charsets
 * again. The options may be NULL. */
TG_API tg_status tg_reader_new(tg_reader **out, const tg_reader_options *options, tg_error *err);
TG_API void tg_reader_free(tg_reader *reader);

/* Starts on another file, whose bytes must stay valid while it is read. */
TG_API void tg_reader_start(tg_reader *reader, const void *bytes, size_t size);

/* Reads the next game, or sets *out to NULL after the last. A file with no record in it gives one
 * error. After an error in one game, reading can go on with the next; after running out of memory,
 * start the file again. */
TG_API tg_status tg_reader_next(tg_record **out, tg_reader *reader, tg_error *err);

/* Whether a file begins as a record does, judged by its first few thousand bytes. This sorts
 * records from other files: one that only has a record somewhere in it, such as a mail, does not
 * count. */
TG_API bool tg_looks_like_record(const void *bytes, size_t size);

/* What was repaired or guessed in reading a record: one line each, with its place in front. */
TG_API int32_t tg_record_warning_count(const tg_record *record);
TG_API const char *tg_record_warning(const tg_record *record, int32_t index);

#endif
