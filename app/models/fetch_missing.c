/* All there is of fetching in a build without its libraries. */
#include "models/fetch.h"

/* The build names those that it looked for in vain. */
#ifndef MISSING
#define MISSING "libcurl, nettle"
#endif

bool fetch_model(const model_entry *entry, const fetch_options *options)
{
    (void)options;
    die("fetching needs what this tengen was built without: " MISSING
        ". Download %s, and run `tengen model default FILE`",
        entry->url);
}
