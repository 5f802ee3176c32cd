/* What a mended node still shows of how its file was written: the values that repairs displaced
 * stay in it, so the answers are the same after a conversion. */
#ifndef TG_RECORD_DIALECT_H
#define TG_RECORD_DIALECT_H

#include "record/tree.h"

/* The value of a property that a repair set aside, or NULL. The name has two letters. */
const char *tg_displaced_value(const tg_node *node, const char *name);

/* Whether an entry is such a value of the game's information. */
bool tg_displaces_game_info(const tg_property *property);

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
