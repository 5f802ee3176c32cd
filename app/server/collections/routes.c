/* The table of the collections' paths. docs/http.md describes them. */
#include <string.h>

#include "server/collections/state.h"
#include "service/collections/questions.h"

static const route OWN_ROUTES[] = {
    {"GET", "collections", list_collections, .fields = "ids"},
    {"POST", "collections", upload_collection, .takes_file = true, .largest_body = LARGEST_UPLOAD,
     .fields = "name request"},
    {"GET", "collections/progress", show_upload_progress, .fields = "request"},
    {"POST", "collections/*/delete", delete_collection, .fields = ""},
};

void make_routes(collections *all)
{
    all->route_count = COUNT_OF(OWN_ROUTES);
    for (const collection_question *q = COLLECTION_QUESTIONS; q->name; q++)
        all->route_count++;
    all->routes = allocate((size_t)all->route_count, sizeof *all->routes);
    memcpy(all->routes, OWN_ROUTES, sizeof OWN_ROUTES);
    route *next = all->routes + COUNT_OF(OWN_ROUTES);
    for (const collection_question *q = COLLECTION_QUESTIONS; q->name; q++)
        *next++ = (route){q->method, text_of("collections/*/%s", q->name), ask_collection,
                          .largest_body = q->largest_body, .fields = q->fields};
}

void free_routes(collections *all)
{
    for (int i = COUNT_OF(OWN_ROUTES); i < all->route_count; i++)
        free((char *)all->routes[i].path);
    free(all->routes);
}

bool route_to_collections(collections *all, request *r, const char *method, const char *path)
{
    if (strncmp(path, "collections", strlen("collections")) != 0)
        return false;
    ((http_request *)r)->collections = all;
    request_route_among(r, all->routes, all->route_count, method, path);
    return true;
}

bool is_collection_upload(const request *r)
{
    return r->route && r->route->handle == upload_collection;
}

bool is_collection_question(const request *r)
{
    return r->route && r->route->handle == ask_collection;
}
