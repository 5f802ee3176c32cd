/* The networks that can be fetched by name: a few of KataGo's, and any that the user has listed. */
#ifndef APP_MODELS_CATALOGUE_H
#define APP_MODELS_CATALOGUE_H

#include "base/allocation.h"

/* The name of the network that is compiled in, which is in no catalogue. */
#define BUILTIN_MODEL "builtin"

typedef struct model_entry {
    const char *name, *url;
    const char *sha256; /* in small letters */
    int64_t size;       /* bytes */
    const char *about;  /* its strength and speed, in a few words */
    bool has_elo;
    int elo; /* on the scale of KataGo's g170 run, at 1,200 visits a move */
} model_entry;

/* The weakest first, and then one without a name. */
extern const model_entry KATAGO_MODELS[];

/* Those, then the user's, then NULL. A fault in the user's list ends the program. */
const model_entry *model_at(int index);

/* NULL if there is none of this name. */
const model_entry *find_model(const char *name);

/* Whether a word has the form of a name: small letters, digits and hyphens. */
bool is_model_name(const char *word);

/* All names, with commas between. Free it. */
char *model_names(void);

bool is_web_address(const char *text);

/* Millions of bytes, in which sizes are shown. */
static inline double megabytes(int64_t size)
{
    return (double)size / 1e6;
}

#endif
