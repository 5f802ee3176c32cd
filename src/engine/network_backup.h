/* The backup of a search with a network. Playouts are noisy and plentiful, so their plain mean
 * serves. A network's evaluations are few, and err alike in like positions, so after each visit a
 * move's value is worked out afresh from the replies to it:
 *
 *   - value weighting: replies that look poor count for less than their visits;
 *   - subtree value bias: a position's evaluation is corrected by how far the search has moved
 *     those of others with the same pattern, that is the same last moves and stones around them;
 *   - transpositions: a position that other moves also lead to takes its value from where it has
 *     most visits.
 *
 * The first two ideas are KataGo's. */
#ifndef TG_ENGINE_NETWORK_BACKUP_H
#define TG_ENGINE_NETWORK_BACKUP_H

#include "engine/tree.h"

/* The tables for the last two. Threads may share them, and they hold for one search. */
typedef struct tg_backup tg_backup;

/* For a tree of up to this many bytes; NULL without memory. */
tg_backup *tg_backup_new(size_t tree_bytes);
void tg_backup_free(tg_backup *backup);

/* Begins a search: works out the kept tree's values anew. No other thread may use the tree. */
void tg_backup_begin(tg_backup *backup, tg_mcts_tree *tree, const tg_utility_params *params);

/* Counts a visit to each of some edges with nodes, the last first. Each leads to the next. */
void tg_backup_add_visit(tg_backup *backup, tg_mcts_edge *const *edges, int32_t count);

#endif
