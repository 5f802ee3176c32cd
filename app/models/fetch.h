/* Downloading a network into the data folder. */
#ifndef APP_MODELS_FETCH_H
#define APP_MODELS_FETCH_H

#include "models/catalogue.h"

typedef struct fetch_options {
    const char *mirror; /* the address of a folder that holds the makers' files, or NULL */
    int patience;       /* the seconds to wait for a server that sends nothing */
} fetch_options;

/* Returns once the network's file is there with the right checksum, and says whether it had to
 * make it. A failure or a stop signal ends the program, after a line that says why. */
bool fetch_model(const model_entry *entry, const fetch_options *options);

#endif
