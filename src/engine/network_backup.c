/* One lock serves all threads: a visit holds it for a hundredth of the time that the network takes.
 */
#include "engine/network_backup.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "base/memory.h"

enum {
    TREE_BYTES_A_SLOT = 8192,
    FEWEST_SLOTS = 256
};

/* How far a utility may be from the truth after one visit. */
static const float ERROR_OF_A_VISIT = 0.33F;

/* The share of a pattern's mean error that is taken off; and the power of its visits by which one
 * position is weighted in that mean. */
static const float CORRECTION = 0.45F, WEIGHT_POWER = 0.85F;

/* A slot of each table. A pattern keeps its slot once it has it, as nodes have shares in it. */
typedef struct slot {
    uint64_t situation, pattern;
    const tg_mcts_edge *most_visited; /* of those that lead to the situation */
    float errors, error_weights;      /* sums, for the pattern */
} slot;

struct tg_backup {
    pthread_mutex_t lock;
    tg_utility_params params;
    size_t size;
    slot slots[];
};

/* Weighted sums, for the player who chooses among a node's edges. */
typedef struct reply_sums {
    float weight, wins, lead, utility, square;
} reply_sums;

tg_backup *tg_backup_new(size_t tree_bytes)
{
    size_t size = FEWEST_SLOTS + tree_bytes / TREE_BYTES_A_SLOT;
    tg_backup *backup = tg_allocate(sizeof *backup + size * sizeof(slot), 1);
    if (!backup || pthread_mutex_init(&backup->lock, NULL)) {
        tg_free(backup);
        return NULL;
    }
    backup->size = size;
    return backup;
}

void tg_backup_free(tg_backup *backup)
{
    if (backup)
        pthread_mutex_destroy(&backup->lock);
    tg_free(backup);
}

/* The square root of a rough chance that a reply is no worse than the mean of all. */
static float value_weight(float advantage, float visits)
{
    float z = advantage * sqrtf(sqrtf(visits)) / ERROR_OF_A_VISIT;
    return sqrtf(0.5F + 0.5F * z / sqrtf(z * z + 2));
}

/* The weights add up to the visits. */
static reply_sums sum_replies(const tg_mcts_node *node)
{
    float visits = 0, utilities = 0;
    for (const tg_mcts_edge *reply = node->edges; reply < node->edges + node->count; reply++) {
        visits += (float)TG_GET(reply->visits);
        utilities += (float)TG_GET(reply->visits) * TG_GET(reply->utility);
    }
    reply_sums sum = {0};
    for (const tg_mcts_edge *reply = node->edges; reply < node->edges + node->count; reply++) {
        float own = (float)TG_GET(reply->visits), utility = TG_GET(reply->utility);
        if (own == 0)
            continue;
        float weight = own * value_weight(utility - utilities / visits, own);
        sum.weight += weight;
        sum.wins += weight * TG_GET(reply->wins);
        sum.lead += weight * TG_GET(reply->lead);
        sum.utility += weight * utility;
        sum.square += weight * TG_GET(reply->square);
    }
    float by = visits > 0 ? visits / sum.weight : 0;
    return (reply_sums){visits, by * sum.wins, by * sum.lead, by * sum.utility, by * sum.square};
}

/* Enters how far the replies differ from the node's own evaluation, and returns that, corrected. */
static float corrected_utility(tg_backup *backup, tg_mcts_node *node, const reply_sums *replies)
{
    const tg_node_evaluation *own = &node->own;
    float utility = tg_utility(&backup->params, own->colour, own->wins, own->lead);
    slot *at = &backup->slots[own->pattern % backup->size];
    if (!own->pattern || (at->pattern && at->pattern != own->pattern))
        return utility;
    if (replies->weight > 0) {
        float error_weight = powf(replies->weight, WEIGHT_POWER);
        float error = error_weight * (replies->utility / replies->weight - utility);
        at->pattern = own->pattern;
        at->errors += error - node->error;
        at->error_weights += error_weight - node->error_weight;
        node->error = error;
        node->error_weight = error_weight;
    }
    return at->error_weights > 0 ? utility + CORRECTION * at->errors / at->error_weights : utility;
}

/* Another edge to the same situation that has had more visits, or NULL. */
static const tg_mcts_edge *better_transposition(tg_backup *backup, const tg_mcts_edge *edge)
{
    uint64_t situation = tg_edge_node(edge)->own.situation;
    slot *at = &backup->slots[situation % backup->size];
    if (!situation)
        return NULL;
    if (at->situation && TG_GET(at->most_visited->visits) > TG_GET(edge->visits))
        return at->situation == situation ? at->most_visited : NULL;
    at->situation = situation;
    at->most_visited = edge;
    return NULL;
}

static void set_value(tg_mcts_edge *edge, tg_search_value value, float square)
{
    TG_SET(edge->wins, value.wins);
    TG_SET(edge->lead, value.lead);
    TG_SET(edge->utility, value.utility);
    TG_SET(edge->square, square);
}

/* The node's own evaluation counts as one visit. */
static void update_value(tg_backup *backup, tg_mcts_edge *edge)
{
    tg_mcts_node *node = tg_edge_node(edge);
    reply_sums sum = sum_replies(node);
    float own = corrected_utility(backup, node, &sum), all = sum.weight + 1;
    TG_SET(node->own_utility, own);
    const tg_mcts_edge *transposed = better_transposition(backup, edge);
    if (transposed) {
        set_value(edge,
                  (tg_search_value){TG_GET(transposed->wins), TG_GET(transposed->lead),
                                    TG_GET(transposed->utility)},
                  TG_GET(transposed->square));
        return;
    }
    tg_search_value mean = {(sum.wins + node->own.wins) / all, (sum.lead + node->own.lead) / all,
                            (sum.utility + own) / all};
    float square = (sum.square + own * own) / all;
    set_value(edge, tg_value_for_opponent(mean), 1 - 2 * mean.utility + square);
}

/* Links all nodes, each before its parent, and forgets their shares in the sums. */
static tg_mcts_node *list_from_leaves(tg_mcts_node *root)
{
    tg_mcts_node *listed = NULL;
    root->next = NULL;
    for (tg_mcts_node *waiting = root; waiting;) {
        tg_mcts_node *node = waiting;
        waiting = tg_mcts_push_children(node, node->next);
        node->next = listed;
        node->error = node->error_weight = 0;
        listed = node;
    }
    return listed;
}

static void update_edges(tg_backup *backup, tg_mcts_node *node)
{
    for (tg_mcts_edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        tg_search_value value = {TG_GET(edge->wins), TG_GET(edge->lead)};
        if (tg_edge_node(edge)) {
            update_value(backup, edge);
        } else if (TG_GET(edge->visits)) {
            value.utility = tg_utility(&backup->params, node->own.colour, value.wins, value.lead);
            set_value(edge, value, value.utility * value.utility);
        }
    }
}

/* The first round fills the tables, and the second lets every position learn from them. */
void tg_backup_begin(tg_backup *backup, tg_mcts_tree *tree, const tg_utility_params *params)
{
    backup->params = *params;
    memset(backup->slots, 0, backup->size * sizeof(slot));
    tg_mcts_node *nodes = list_from_leaves(tg_edge_node(&tree->root));
    for (int round = 0; round < 2; round++)
        for (tg_mcts_node *node = nodes; node; node = node->next)
            update_edges(backup, node);
    update_value(backup, &tree->root);
}

void tg_backup_add_visit(tg_backup *backup, tg_mcts_edge *const *edges, int32_t count)
{
    pthread_mutex_lock(&backup->lock);
    while (count--) {
        TG_ADD(edges[count]->visits, 1);
        update_value(backup, edges[count]);
    }
    pthread_mutex_unlock(&backup->lock);
}
