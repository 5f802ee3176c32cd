/* What the index shares with filters. */
#ifndef TG_COLLECTION_FILTER_H
#define TG_COLLECTION_FILTER_H

#include <tengen/collection.h>

/* Whether it is NULL, or has no condition. */
bool tg_filter_is_empty(const tg_filter *filter);

/* Whether a text names a player. Programs write "Black" and "White" where they know of none. */
bool tg_is_players_name(const char *name);

/* In either case. */
bool tg_name_has_part(const char *name, const char *part);

#endif
