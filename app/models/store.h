/* The networks in the data folder, and which is the default.
 *
 * A "choice" is how a user names a network: "builtin", a name in the catalogue, or a path. */
#ifndef APP_MODELS_STORE_H
#define APP_MODELS_STORE_H

#include "models/catalogue.h"

/* The variable of the environment whose choice overrides the stored default. */
#define DEFAULT_MODEL_VARIABLE "TENGEN_MODEL"

typedef enum model_state {
    MODEL_ABSENT,
    MODEL_PARTIAL, /* a download has begun */
    MODEL_DAMAGED, /* its file has the wrong size */
    MODEL_FETCHED
} model_state;

/* Where it is kept, and where it is while it is being downloaded. Free each. */
char *model_path(const model_entry *entry);
char *partial_model_path(const model_entry *entry);

model_state state_of_model(const model_entry *entry);

/* The entry that a choice names, or NULL. A file of the same name comes first. */
const model_entry *entry_of_choice(const char *choice);

/* Each loads a network, and returns NULL; or else what is wrong and how to mend it, to free. */
char *load_model(tg_network **out, const model_entry *entry);
char *load_choice(tg_network **out, const char *choice);

/* "builtin", a name or an absolute path; NULL if the file that holds it cannot be read. Free it. */
char *stored_default(void);
void store_default(const char *choice);

/* The variable's value, or NULL if it is unset or empty. */
const char *default_override(void);

/* The default in force, or NULL for the built-in network; and its choice in *name, to free. One
 * that cannot be loaded ends the program: a weaker one in its place could go unnoticed. */
tg_network *load_default(char **name);

#endif
