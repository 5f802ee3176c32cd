/* The server's collections of games, and their routes in the API. They are no part of the service,
 * which has no files, and whose module for the static site must stay small. */
#ifndef APP_SERVER_COLLECTIONS_COLLECTIONS_H
#define APP_SERVER_COLLECTIONS_COLLECTIONS_H

#include "server/collections/limits.h"
#include "server/server.h"

typedef struct collections collections;

/* The options must have their store, and outlast it. */
collections *collections_open(const server_options *options);

/* No job may be left. */
void collections_free(collections *all);

/* As request_route(), for a request that is part of an http_request. It returns false, and does
 * nothing, if the path is not one of the collections'. */
bool route_to_collections(collections *all, request *r, const char *method, const char *path);

/* Whether a request's body is to go into its `upload`. */
bool is_collection_upload(const request *r);

/* Whether a request only reads a collection, whatever its method. */
bool is_collection_question(const request *r);

/* For the game thread, after each round: has the files removed that have no row any longer. */
void collections_end_round(collections *all, service *s);

/* For the game thread, before the workers end. */
void collections_close(collections *all);

#endif
