/* What an index notes of the files that it was made from, and whether they have changed since. */
#ifndef APP_INPUT_FRESHNESS_H
#define APP_INPUT_FRESHNESS_H

#include "platform/file_state.h"

enum {
    STAMP_SIZE = 48
};

/* The stamp of a file whose state was taken before its contents were read. Without contents, as
 * when it cannot be read, pass NULL. A pipe has the stamp "". */
const char *stamp_of(const file_state *state, const bytes *contents, char stamp[STAMP_SIZE]);

/* The same, of a file that this reads. */
const char *stamp_of_path(const file_state *state, const char *path, char stamp[STAMP_SIZE]);

/* The stamp of a file that matches an earlier one, with its present times. */
const char *renewed_stamp(const file_state *state, const char *earlier, char stamp[STAMP_SIZE]);

/* Whether the file still has the contents that it had. One that was only touched or copied has. */
bool matches_stamp(const file_state *state, const char *path, const char *stamp);

/* How an index was made, which it keeps as its note. */
typedef struct index_recipe {
    LIST_OF(char *) paths; /* absolute; pipes are left out */
    bool had_pipe;
    char *encoding; /* or NULL */
    bool strict;
    LIST_OF(int32_t) faulty; /* the source of each fault in reading, or -1 */
} index_recipe;

char *note_of_recipe(const index_recipe *recipe); /* free it */
index_recipe recipe_of_index(const tg_index *index);
void recipe_release(index_recipe *recipe);

/* The first of its paths that leads to nothing, not even into an archive; or NULL. */
const char *missing_path(const index_recipe *recipe);

/* Whether all that it was made from can be read again. */
bool can_be_repeated(const index_recipe *recipe);

/* The first way in which the files differ from those that the index was made from, to free; or
 * NULL.
 */
char *first_change(const tg_index *index);

#endif
