/* What `tengen show` tells of a position beside its diagram. */
#ifndef APP_PICTURE_FACTS_H
#define APP_PICTURE_FACTS_H

#include "options/options.h"
#include "service/json/values.h"

/* --chains, --liberties, --ataris, --regions and --legal. */
extern const option FACT_OPTIONS[];

/* Prints the facts that the options ask for. */
void say_facts(tg_buffer *out, const arguments *args, tg_game *game, tg_labels labels);

/* Adds the position, and the same facts, to an object. */
void json_put_facts(json_t *object, const arguments *args, tg_game *game);

#endif
