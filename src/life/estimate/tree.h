/* A best-first search that a network leads, for fights that are too open to be read out.
 *
 * It is a Monte Carlo graph search whose value is the network's opinion of who will own the target.
 * Each of its nodes also gets a short proof search, which shares one table with all the others. So
 * what can be read is known exactly, and if that comes to include the root, the result is a proof.
 */
#ifndef TG_LIFE_ESTIMATE_TREE_H
#define TG_LIFE_ESTIMATE_TREE_H

#include "life/estimate/cut_out.h"
#include "life/search/dfpn.h"

typedef struct tg_life_tree tg_life_tree;

typedef struct tg_tree_move {
    int site; /* or TG_SITE_PASS */
    int32_t visits;
    float value; /* for the mover, from -1 to 1 */
    float prior;
    bool is_solved;
} tg_tree_move;

/* For the area of the objective, which must outlive it, as must the cut-out. NULL without memory.
 */
tg_life_tree *tg_life_tree_new(tg_dfpn *dfpn, tg_cut_out *cut_out, const tg_objective *objective,
                               size_t memory);
void tg_life_tree_free(tg_life_tree *tree);

/* Searches until the state is solved, or all but sure and no proof is needed, or the memory or the
 * proof search's limit is reached. */
void tg_life_tree_grow(tg_life_tree *tree, const tg_state *state, bool needs_proof);

/* Writes the moves of a state, the best first, and returns how many there are. */
int tg_life_tree_moves(tg_life_tree *tree, const tg_state *state,
                       tg_tree_move moves[TG_MAX_SITES + 1]);

/* Writes a move and the best play after it, and returns the length of that line. */
int tg_life_tree_line(tg_life_tree *tree, const tg_state *state, int move, uint8_t *line, int most);

#endif
