/* What the files of this folder share. It is for the game thread, but where a comment says not. */
#ifndef APP_SERVER_COLLECTIONS_STATE_H
#define APP_SERVER_COLLECTIONS_STATE_H

#include "server/collections/collections.h"
#include "server/collections/index_files.h"
#include "server/http_request.h"
#include "server/store.h"

typedef struct offered_collection {
    char id[ID_SIZE];
    char *name;
    const opened_collection *opened;
} offered_collection;

typedef struct upload upload;

struct collections {
    const server_options *options;
    store *store;
    route *routes; /* constant, so any thread may read them */
    int route_count;
    LIST_OF(offered_collection) offered;
    index_files files;
    upload *uploads; /* that are waiting, or being indexed */
};

static inline collections *collections_of(const request *r)
{
    return ((const http_request *)r)->collections;
}

/* offered.c */
void offer_collection(collections *all, const host_collection *given);
const offered_collection *offered_with_id(const collections *all, const char *id);

/* routes.c */
void make_routes(collections *all);
void free_routes(collections *all);

/* The handlers, in requests.c and upload.c. */
request_handler list_collections, delete_collection, ask_collection;
request_handler upload_collection, show_upload_progress;

#endif
