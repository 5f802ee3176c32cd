/* The indexes of the uploaded collections, as files in a folder beside the database. A file is
 * written before its row is committed, and removed after its row has gone. So a kill can leave only
 * a file that has no row, and the next start removes that. */
#ifndef APP_SERVER_COLLECTIONS_INDEX_FILES_H
#define APP_SERVER_COLLECTIONS_INDEX_FILES_H

#include "platform/files.h"
#include "service/service.h"

typedef struct index_file index_file;

typedef struct index_files {
    char *folder; /* constant */
    store *store;
    index_file *known; /* those that have been asked for */
    bool has_workers;
} index_files;

void index_files_open(index_files *files, const char *database, store *st);
void index_files_release(index_files *files);

/* For any thread. Returns NULL, or what went wrong. */
const char *write_index_file(const index_files *files, const char *id, const void *index,
                             size_t size);

/* Removes the file of each of the store's unsettled collections that has no row, once nobody holds
 * it. No write may be waiting for its commit. */
void index_files_settle(index_files *files, service *s);

/* A file's index lasts while it is held, even if its collection is deleted. */
index_file *hold_index_file(index_files *files, const char *id);
void drop_index_file(index_file *file, service *s);

/* For a worker, while the file is held. The first call maps it and checks every byte. It returns
 * NULL after a failure, whose message holds no path. */
const tg_index *index_in_file(index_file *file, tg_error *err);

#endif
