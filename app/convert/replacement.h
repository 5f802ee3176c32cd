/* Whether the output of `tengen convert` may take the place of a file that is among its inputs.
 *
 * Named as an input, the file is read, so that it can be cleaned or added to in place. Found in a
 * folder, it is taken for an earlier output and left out. Either reading may be wrong, so the games
 * are compared before the file goes: none may be doubled by the first, or lost by the second. */
#ifndef APP_CONVERT_REPLACEMENT_H
#define APP_CONVERT_REPLACEMENT_H

#include "input/batch.h"

typedef LIST_OF(uint64_t) fingerprints;

typedef struct replacement {
    const char *path;
    bool is_json;
    bool exists, is_named, is_found;
    fingerprints own, others; /* the games of that file, and of all the other inputs */
    long long file_index;     /* of the latest game */
    bool is_reading_own;
} replacement;

/* Dies if the file is named as an input, and the output would hold only a part of it. */
replacement replacement_begin(const arguments *args, const char *path, bool is_json);
void replacement_release(replacement *self);

/* Whether an input is to be read. Dies if it is an archive that the output would replace. */
bool replacement_admits(replacement *self, const source *file);

void replacement_note(replacement *self, const batch_game *game);

/* After the last game: NULL, or why the file must stay. */
const char *replacement_objection(replacement *self);

#endif
