/* From the paths on a command line to the files of records: through folders and archives, in order.
 */
#ifndef APP_INPUT_WALK_H
#define APP_INPUT_WALK_H

#include "base/allocation.h"

/* Free it with input_release(). */
typedef struct input {
    char *name;      /* the path as given; inside an archive, that and the member's path */
    char *problem;   /* why it cannot be read, or NULL */
    bytes contents;  /* unless it is pending */
    bool is_pending; /* a plain file, left for input_contents() so that threads read side by side */
    bool is_named;   /* on the command line itself */
    long long index; /* among all the inputs, from 0 */
} input;

typedef struct walk walk;

/* A file on disk that is about to be read: a record, or an archive of them. */
typedef struct source {
    const char *path;
    bool is_named, is_archive;
} source;

/* Returns false to pass the file over. */
typedef bool source_filter(const source *file, void *context);

/* A path may go on into an archive, to a member or a folder: games.zip/1846/a.sgf.
 * The filter may be NULL. */
walk *walk_begin(char *const *paths, int count, source_filter *filter, void *context);
void walk_end(walk *inputs);

/* Whether a path goes on past a file, as one into an archive does. */
bool is_within_file(const char *path);

/* False after the last. */
bool walk_next(walk *inputs, input *out);

/* Says how many hidden files, and files of other kinds, were passed over, if any were. */
void complain_of_skipped(const walk *inputs);

#define NO_RECORDS_FOUND "found no records: the names end in .sgf, .gib, .ngf, .ugf or .ugi"

/* The input's bytes, read into `spare` if it is pending; or NULL, with its problem set. */
const bytes *input_contents(input *file, bytes *spare);
void input_release(input *file);

/* As read_file(), but the file may be compressed or in an archive. Returns NULL, or a problem to
 * free. */
char *read_input(bytes *out, const char *path);

#endif
