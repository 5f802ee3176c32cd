/* What a move is worth, in a search with a network. Playouts are noisy and plentiful, so their
 * plain mean serves. A network's opinions are few, and err alike in like positions, so after each
 * visit a move's worth is worked out afresh from the replies to it:
 *
 *   - replies that look poor count for less than their visits;
 *   - the network's first impression is corrected by how far the search has moved it in other
 *     positions with the same last moves and the same stones around them;
 *   - a position that other moves also lead to takes its worth from where it has most visits.
 *
 * The first two ideas are KataGo's. */
#ifndef TG_ENGINE_WEIGHING_H
#define TG_ENGINE_WEIGHING_H

#include "engine/tree.h"

/* The tables for the last two. Threads may share them, and they hold for one search. */
typedef struct tg_scales tg_scales;

/* For a tree of up to this many bytes; NULL without memory. */
tg_scales *tg_scales_new(size_t tree_bytes);
void tg_scales_free(tg_scales *scales);

/* Begins a search: weighs all that the tree has kept, for a new aim. It needs the tree alone. */
void tg_scales_begin(tg_scales *scales, tg_tree *tree, const tg_aim *aim);

/* Counts a visit to each of some branches with forks, the last first. Each leads to the next. */
void tg_scales_record(tg_scales *scales, tg_tree_branch *const *branches, int32_t count);

#endif
