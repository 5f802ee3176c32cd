/* The values that repairs replaced, and what they tell of the program that wrote a file. They stay
 * in their node as TGO properties, so the answers are the same after a conversion. */
#ifndef TG_RECORD_ORIGINAL_VALUES_H
#define TG_RECORD_ORIGINAL_VALUES_H

#include "record/tree.h"

/* A property's value before it was repaired, or NULL. The name has two letters. */
const char *tg_original_value(const tg_node *node, const char *name);

/* Whether an entry is such a value of the game's information. */
bool tg_is_original_game_info(const tg_property *property);

/* Whether the Fox server wrote this game information. */
bool tg_is_from_fox(const tg_node *node);

/* Whether the node's komi, which is now this many points, was written in stones. */
bool tg_komi_was_in_stones(const tg_node *node, tg_score komi);

/* The node that holds a property of the main line's game information; the root if none does. */
static inline const tg_node *tg_info_node(const tg_record *record, const char *name)
{
    return record->info && !tg_tree_find(record->root, name) ? record->info : record->root;
}

#endif
