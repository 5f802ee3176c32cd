/* The service's port for storing, in memory: each game, study and set is one JSON document, which
 * its host may keep elsewhere. docs/formats.md describes the documents.
 *
 * The port is synchronous and a browser's storage is not. So asking for a document that has not
 * been loaded is a failed read, which refuses the request and takes its writes back. The host then
 * loads what is `missing`, and runs the request again. So a request must not read an id that it
 * has just made at random. Counts, sizes and lists are of the documents that are loaded. */
#ifndef BINDINGS_WASM_STORE_DOCUMENTS_H
#define BINDINGS_WASM_STORE_DOCUMENTS_H

#include "service/ports/store.h"
#include "service/tokens.h"

/* Starts as {0}, or with the time and the last number of the last commit. */
struct store {
    tg_milliseconds time;
    int64_t last_number; /* of a game, a problem or a pupil */

    /* Is given each document that a commit changes, or NULL for one that it deletes. If this is
     * NULL, nothing is kept elsewhere and so nothing is ever missing. */
    void (*keep)(const char *id, const json_t *document);
    json_t *missing; /* an object with the ids as its keys, or NULL */

    json_t *documents; /* by id; null for one that is known not to exist */
    json_t *originals; /* of those that have been written since the last commit */
    int64_t write_count, numbers_taken;
    bool has_missed;
    char last_found[ID_SIZE]; /* is tried first, since a game may get all its events in a row */
};

void store_release(store *st);

/* Takes the reference to a document from elsewhere, or to null if there is none. */
void store_load(store *st, const char *id, json_t *document);

/* ---- For the files of this folder */

#define FOR_EACH(list, row) for (size_t index = 0; ((row) = json_array_get(list, index)); index++)

/* The document if it is of this kind, or with NULL of any; otherwise NULL. */
const json_t *read_document(store *st, const char *id, const char *kind);

/* The same, to be changed. */
json_t *write_document(store *st, const char *id, const char *kind);

/* Takes the reference, and gives the document its id, kind and client. */
void add_document(store *st, const char *id, const char *kind, client_id client, json_t *document);

/* The id of the loaded document for which `holds` is true; or "". */
const char *find_document(store *st, bool (*holds)(const json_t *document, int64_t number),
                          int64_t number);

int64_t take_new_number(store *st);

/* Each copies the members that are named in "a b c". The second makes a new row, or gives NULL for
 * NULL. Texts are shared, since nobody changes one in place. */
void copy_members(json_t *to, const json_t *from, const char *keys);
json_t *row_of(const json_t *from, const char *keys);

/* For lists of rows that have a number under a key. The last takes the reference. */
json_t *find_row(const json_t *list, const char *key, int64_t number);
void remove_rows(json_t *list, const char *key, int64_t least, int64_t most);
void replace_row(json_t *list, const char *key, json_t *row);

#endif
