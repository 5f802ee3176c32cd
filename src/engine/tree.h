/* The search tree. A fork is a position, and its branches are the moves from it.
 *
 * Threads share the tree without locks. Counts are added to atomically; a mean is read and written
 * back, so two threads can lose one sample between them, which biases nothing. */
#ifndef TG_ENGINE_TREE_H
#define TG_ENGINE_TREE_H

#include <stdatomic.h>

#include "engine/worth.h"

#define TG_READ(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define TG_WRITE(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)
#define TG_ADD(field, amount) atomic_fetch_add_explicit(&(field), amount, memory_order_relaxed)

typedef struct tg_fork tg_fork;

typedef struct tg_tree_branch {
    _Atomic(tg_fork *) fork; /* NULL until the move has had a few visits */
    tg_point point;
    float prior;
    atomic_int visits;
    _Atomic float wins, lead, utility; /* means, for the player who makes the move */
    _Atomic float square;              /* the mean of the utility's square */
    atomic_short pending;              /* visits that are under way below it */
    atomic_bool is_illegal;            /* found out when the move is first tried */
    atomic_bool is_asked;              /* a network has been given the position after it */
} tg_tree_branch;

/* Rapid action value estimation (RAVE): the visits to a fork in which a move was played at any
 * time. The prior enters as made-up visits. Every visit changes about half of these, so they lie
 * apart from the branches, in few cache lines. */
typedef struct tg_rave {
    _Atomic float count, utility; /* sums */
} tg_rave;

/* What a network makes of a position by itself, for the player to move. */
typedef struct tg_impression {
    tg_colour colour;
    float wins, lead;
    uint64_t situation, shape; /* as in a tg_evaluation */
} tg_impression;

struct tg_fork {
    tg_fork *next; /* in a walk through the tree, which needs it alone */
    int32_t count;
    tg_rave *rave; /* with playouts; with a network it is NULL, and weighing.c keeps the rest */
    tg_impression first;
    _Atomic float first_utility;
    float error, say;
    tg_tree_branch branches[];
};

typedef struct tg_tree {
    tg_tree_branch root; /* as if the opponent's last move were its only one */
    atomic_size_t bytes;
} tg_tree;

/* The index of a move in an array that has one entry for each point and then one for the pass. */
static inline int32_t tg_move_index(tg_point point, int32_t point_count)
{
    return point == TG_PASS ? point_count : point;
}

static inline tg_fork *tg_branch_fork(const tg_tree_branch *branch)
{
    return atomic_load_explicit(&branch->fork, memory_order_acquire);
}

/* The most that a fork can take on a board. */
size_t tg_fork_bytes(int32_t point_count);

/* Puts the forks that hang on one before a list, and returns its new start. */
tg_fork *tg_fork_push_below(const tg_fork *fork, tg_fork *list);

/* Hangs a fork on a branch, with an evaluator's priors, unless another thread has just done so.
 * `first` is NULL with playouts. Below the root, a network's least likely plays are left out.
 * False without memory. */
bool tg_tree_expand(tg_tree *tree, tg_tree_branch *branch, const float *priors, int32_t point_count,
                    const tg_impression *first);

/* The same for the root, which keeps what it knows of its moves. This and the next two need the
 * tree alone. */
bool tg_tree_renew_root(tg_tree *tree, const float *priors, int32_t point_count,
                        const tg_impression *first);

/* Makes the position after a move the root, and frees the rest. */
void tg_tree_advance(tg_tree *tree, tg_point point);
void tg_tree_clear(tg_tree *tree);

/* The branch to visit after one that has a fork, or NULL if there is none. At the root there are
 * penalties, which are taken off the branches' utilities, by index; an infinite one rules its
 * branch out. */
tg_tree_branch *tg_branch_select(const tg_tree_branch *from, float exploration,
                                 const float *penalties);

/* The standard deviation of a branch's utilities, drawn towards a usual one while they are few. */
float tg_branch_deviation(const tg_tree_branch *branch);

void tg_branch_record(tg_tree_branch *branch, tg_worth worth);

/* Credits the moves of a fork that `mover` was the first to play in a visit. */
void tg_fork_record(tg_fork *fork, const uint8_t *first_player, tg_colour mover, float utility);

#endif
