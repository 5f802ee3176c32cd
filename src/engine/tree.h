/* The search tree. A node is a position, and its edges are the moves from it.
 *
 * Threads share the tree without locks. Counts are added to atomically; a mean is read and written
 * back, so two threads can lose one sample between them, which biases nothing. */
#ifndef TG_ENGINE_TREE_H
#define TG_ENGINE_TREE_H

#include <stdatomic.h>

#include "engine/utility.h"
#include "eval/evaluator.h"

#define TG_GET(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define TG_SET(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)
#define TG_ADD(field, amount) atomic_fetch_add_explicit(&(field), amount, memory_order_relaxed)

typedef struct tg_mcts_node tg_mcts_node;

typedef struct tg_mcts_edge {
    _Atomic(tg_mcts_node *) node; /* NULL until the move has had a few visits */
    tg_point point;
    float prior;
    atomic_int visits;
    _Atomic float wins, lead, utility; /* means, for the player who makes the move */
    _Atomic float square;              /* the mean of the utility's square */
    atomic_short pending;              /* visits that are under way below it: virtual losses */
    atomic_bool is_illegal;            /* found out when the move is first tried */
    atomic_bool is_submitted;          /* the position after it has been given to the network */
} tg_mcts_edge;

/* Rapid action value estimation (RAVE): the visits to a node in which a move was played at any
 * time. The prior enters as made-up visits. Every visit changes about half of these, so they lie
 * apart from the edges, in few cache lines. */
typedef struct tg_rave {
    _Atomic float count, utility; /* sums */
} tg_rave;

/* A network's evaluation of a position, before any search, for the player to move. */
typedef struct tg_node_evaluation {
    tg_colour colour;
    float wins, lead;
    uint64_t situation, pattern; /* as in a tg_evaluation */
} tg_node_evaluation;

struct tg_mcts_node {
    tg_mcts_node *next; /* links a list of nodes, while no other thread uses the tree */
    int32_t count;
    tg_rave *rave; /* with playouts; NULL with a network, which uses the next three lines */
    tg_node_evaluation own;
    _Atomic float own_utility;
    float error, error_weight; /* its shares in the sums for its pattern: see network_backup.c */
    tg_mcts_edge edges[];
};

typedef struct tg_mcts_tree {
    tg_mcts_edge root; /* as if the opponent's last move were its only one */
    atomic_size_t bytes;
} tg_mcts_tree;

static inline tg_mcts_node *tg_edge_node(const tg_mcts_edge *edge)
{
    return atomic_load_explicit(&edge->node, memory_order_acquire);
}

/* The most that a node can take on a board. */
size_t tg_mcts_node_bytes(int32_t point_count);

/* Puts the children of a node in front of a list, and returns its new start. */
tg_mcts_node *tg_mcts_push_children(const tg_mcts_node *node, tg_mcts_node *list);

/* Gives an edge its node, with an evaluator's priors, unless another thread has just done so.
 * `own` is NULL with playouts. Below the root, a network's least likely plays are left out.
 * False without memory. */
bool tg_mcts_expand(tg_mcts_tree *tree, tg_mcts_edge *edge, const float *priors,
                    int32_t point_count, const tg_node_evaluation *own);

/* The same for the root, which keeps what it knows of its moves. No other thread may use the tree
 * during this or the next two. */
bool tg_mcts_renew_root(tg_mcts_tree *tree, const float *priors, int32_t point_count,
                        const tg_node_evaluation *own);

/* Makes the position after a move the root, and frees the rest. */
void tg_mcts_advance(tg_mcts_tree *tree, tg_point point);
void tg_mcts_clear(tg_mcts_tree *tree);

/* The edge to visit after one that has a node, or NULL if there is none. At the root there are
 * penalties, which are taken off the edges' utilities, by index; an infinite one rules its
 * edge out. */
tg_mcts_edge *tg_select_edge(const tg_mcts_edge *from, float exploration, const float *penalties);

/* The standard deviation of an edge's utilities, drawn towards a usual one while they are few. */
float tg_edge_deviation(const tg_mcts_edge *edge);

void tg_edge_add_visit(tg_mcts_edge *edge, tg_search_value value);

/* Credits the moves of a node that `mover` was the first to play in a visit. */
void tg_rave_add_visit(tg_mcts_node *node, const uint8_t *first_player, tg_colour mover,
                       float utility);

#endif
