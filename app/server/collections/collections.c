#include "server/collections/state.h"

collections *collections_open(const server_options *options)
{
    collections *all = allocate(1, sizeof *all);
    all->options = options;
    all->store = options->service.store;
    make_routes(all);
    index_files_open(&all->files, options->database, all->store);
    for (int i = 0; i < options->collection_count; i++)
        offer_collection(all, &options->collections[i]);
    return all;
}

void collections_free(collections *all)
{
    for (size_t i = 0; i < all->offered.count; i++)
        free(all->offered.items[i].name);
    free(all->offered.items);
    index_files_release(&all->files);
    free_routes(all);
    free(all);
}

void collections_end_round(collections *all, service *s)
{
    index_files_settle(&all->files, s);
}

void collections_close(collections *all)
{
    all->files.has_workers = false;
}
