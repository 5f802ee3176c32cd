/* Growing and cutting the tree, and the choice of the move to visit: by RAVE, or by PUCT. */
#include "engine/tree.h"

#include <math.h>

#include "base/memory.h"
#include "eval/evaluator.h"

/* A move starts with some drawn visits, and more won or lost for each unit of its prior. */
static const float EVEN_VISITS = 10, VISITS_A_UNIT = 7;

/* At about this many visits of its own, a move's mean counts as much as its RAVE mean. */
static const float RAVE_EQUIVALENCE = 2000;

/* Well short of where a float stops counting. */
static const float MOST_RAVE_VISITS = 1e6F;

/* Without RAVE. An untried move is taken to be worse than its position by up to the first, and a
 * visit under way worse than the move's mean by the second. */
static const float UNTRIED_LOSS = 0.08F, PENDING_LOSS = 0.05F;
static const float USUAL_DEVIATION = 0.16F, USUAL_VISITS = 2;

/* The logarithm of how much less likely than the likeliest a play may be, by a network. One at this
 * limit would wait about a million visits for its first. */
static const float WIDEST_ODDS = 8.5F;

/* Exploration widens slowly once a position has about this many visits. */
static const float MANY_VISITS = 500, WIDENING = 0.45F;

/* The share of exploration that goes by how much the visits disagree. */
static const float BY_DEVIATION = 0.85F;

static size_t bytes_for(int32_t count, bool has_rave)
{
    return sizeof(tg_mcts_node) +
           (size_t)count * (sizeof(tg_mcts_edge) + has_rave * sizeof(tg_rave));
}

size_t tg_mcts_node_bytes(int32_t point_count)
{
    return bytes_for(point_count + 1, true);
}

static bool is_kept(const float *priors, int32_t move, int32_t point_count, float least)
{
    return priors[move] > least || move == point_count;
}

static void fill_node(tg_mcts_node *node, const float *priors, int32_t point_count, float least,
                      float mean)
{
    float total = 0;
    for (int32_t move = 0, i = 0; move <= point_count; move++) {
        if (!is_kept(priors, move, point_count, least))
            continue;
        float relative_prior = priors[move] - mean;
        node->edges[i].point = move == point_count ? TG_PASS : move;
        total += node->edges[i].prior = expf(relative_prior);
        if (node->rave) {
            TG_SET(node->rave[i].count, EVEN_VISITS + VISITS_A_UNIT * fabsf(relative_prior));
            TG_SET(node->rave[i].utility,
                   EVEN_VISITS / 2 + VISITS_A_UNIT * fmaxf(relative_prior, 0));
        }
        i++;
    }
    for (int32_t i = 0; i < node->count; i++)
        node->edges[i].prior /= total;
}

bool tg_mcts_expand(tg_mcts_tree *tree, tg_mcts_edge *edge, const float *priors,
                    int32_t point_count, const tg_node_evaluation *own)
{
    int32_t count = 0;
    float sum = 0, least = TG_NEVER;
    for (int32_t move = 0; own && edge != &tree->root && move < point_count; move++)
        least = fmaxf(least, priors[move] - WIDEST_ODDS);
    for (int32_t move = 0; move <= point_count; move++)
        if (is_kept(priors, move, point_count, least)) {
            count++;
            sum += priors[move];
        }
    tg_mcts_node *node = tg_allocate(bytes_for(count, !own), 1), *none = NULL;
    if (!node)
        return false;
    node->count = count;
    if (own) {
        node->own = *own;
        TG_SET(node->own_utility, own->wins); /* for other threads, until its backup */
    } else {
        node->rave = (tg_rave *)(node->edges + count);
    }
    fill_node(node, priors, point_count, least, sum / (float)count);
    if (atomic_compare_exchange_strong(&edge->node, &none, node))
        TG_ADD(tree->bytes, bytes_for(count, !own));
    else
        tg_free(node);
    return true;
}

tg_mcts_node *tg_mcts_push_children(const tg_mcts_node *node, tg_mcts_node *list)
{
    for (int32_t i = 0; i < node->count; i++) {
        tg_mcts_node *below = TG_GET(node->edges[i].node);
        if (below) {
            below->next = list;
            list = below;
        }
    }
    return list;
}

/* Frees a node, which may be NULL, and all below it. */
static void free_nodes(tg_mcts_tree *tree, tg_mcts_node *node)
{
    if (node)
        node->next = NULL;
    while (node) {
        tg_mcts_node *next = tg_mcts_push_children(node, node->next);
        TG_SET(tree->bytes, TG_GET(tree->bytes) - bytes_for(node->count, node->rave != NULL));
        tg_free(node);
        node = next;
    }
}

/* Moves the statistics and the subtree of one edge to another. */
static void move_subtree(tg_mcts_edge *to, tg_mcts_edge *from)
{
    TG_SET(to->node, TG_GET(from->node));
    TG_SET(to->visits, TG_GET(from->visits));
    TG_SET(to->wins, TG_GET(from->wins));
    TG_SET(to->lead, TG_GET(from->lead));
    TG_SET(to->utility, TG_GET(from->utility));
    TG_SET(to->square, TG_GET(from->square));
    TG_SET(from->node, NULL);
}

bool tg_mcts_renew_root(tg_mcts_tree *tree, const float *priors, int32_t point_count,
                        const tg_node_evaluation *own)
{
    tg_mcts_node *old = atomic_exchange(&tree->root.node, NULL);
    bool has_memory = tg_mcts_expand(tree, &tree->root, priors, point_count, own);
    tg_mcts_node *root = TG_GET(tree->root.node);
    for (int32_t i = 0, k = 0; old && root && i < old->count; i++) {
        int32_t move = tg_move_index(old->edges[i].point, point_count);
        while (tg_move_index(root->edges[k].point, point_count) < move)
            k++;
        if (root->edges[k].point == old->edges[i].point)
            move_subtree(&root->edges[k], &old->edges[i]);
    }
    free_nodes(tree, old);
    return has_memory;
}

static void make_root(tg_mcts_tree *tree, tg_mcts_edge *edge)
{
    tg_mcts_node *old = TG_GET(tree->root.node);
    move_subtree(&tree->root, edge);
    if (!TG_GET(tree->root.node))
        TG_SET(tree->root.visits, 0);
    free_nodes(tree, old);
}

void tg_mcts_clear(tg_mcts_tree *tree)
{
    tg_mcts_edge bare = {.point = TG_NO_POINT};
    make_root(tree, &bare);
}

void tg_mcts_advance(tg_mcts_tree *tree, tg_point point)
{
    tg_mcts_node *node = TG_GET(tree->root.node);
    for (int32_t i = 0; node && i < node->count; i++)
        if (node->edges[i].point == point) {
            make_root(tree, &node->edges[i]);
            return;
        }
    tg_mcts_clear(tree);
}

/* A blend of the move's own mean and its RAVE mean, and a bonus for a prior that its visits have
 * not yet matched. A visit under way counts as a loss. */
static inline float rave_score(const tg_mcts_edge *edge, const tg_rave *rave,
                               float exploration_weight)
{
    float visits = (float)TG_GET(edge->visits);
    float begun = visits + (float)TG_GET(edge->pending);
    float rave_count = TG_GET(rave->count);
    float weight = 1 + rave_count * (1 / RAVE_EQUIVALENCE); /* of one visit of its own */
    float sum = TG_GET(rave->utility) + weight * visits * TG_GET(edge->utility);
    return sum / (rave_count + weight * begun) + exploration_weight * edge->prior / (1 + begun);
}

/* PUCT: the same without RAVE. */
static inline float puct_score(const tg_mcts_edge *edge, float untried, float exploration_weight)
{
    float visits = (float)TG_GET(edge->visits), pending = (float)TG_GET(edge->pending);
    float mean = visits > 0 ? TG_GET(edge->utility) : untried;
    return mean +
           (exploration_weight * edge->prior - PENDING_LOSS * pending) / (1 + visits + pending);
}

float tg_edge_deviation(const tg_mcts_edge *edge)
{
    float visits = (float)TG_GET(edge->visits), mean = TG_GET(edge->utility);
    float sum = visits * fmaxf(0, TG_GET(edge->square) - mean * mean);
    return sqrtf((sum + USUAL_VISITS * USUAL_DEVIATION * USUAL_DEVIATION) /
                 (visits + USUAL_VISITS));
}

/* First play urgency. The more of the prior has been tried, the less is to be hoped from the rest.
 * Until most has, the position's own evaluation says more of them than the few moves tried. */
static float value_of_untried(const tg_mcts_edge *from, const tg_mcts_node *node, bool is_root)
{
    float tried = 0, own = TG_GET(node->own_utility);
    for (int32_t i = 0; i < node->count; i++)
        tried += TG_GET(node->edges[i].visits) ? node->edges[i].prior : 0;
    return own + tried * tried * (1 - TG_GET(from->utility) - own) -
           (is_root ? UNTRIED_LOSS / 2 : UNTRIED_LOSS) * sqrtf(tried);
}

tg_mcts_edge *tg_select_edge(const tg_mcts_edge *from, float exploration, const float *penalties)
{
    tg_mcts_node *node = tg_edge_node(from);
    float visits = (float)TG_GET(from->visits), untried = 0, most = -INFINITY;
    float exploration_weight = exploration * sqrtf(visits + 1);
    if (!node->rave) {
        untried = value_of_untried(from, node, penalties != NULL);
        exploration_weight *= (1 + WIDENING * log1pf(visits / MANY_VISITS)) *
                              (1 + BY_DEVIATION * (tg_edge_deviation(from) / USUAL_DEVIATION - 1));
    }
    tg_mcts_edge *chosen = NULL;
    for (int32_t i = 0, count = node->count; i < count; i++) {
        tg_mcts_edge *edge = &node->edges[i];
        float value = node->rave ? rave_score(edge, &node->rave[i], exploration_weight)
                                 : puct_score(edge, untried, exploration_weight);
        value -= penalties ? penalties[i] : 0;
        if (value > most && !TG_GET(edge->is_illegal)) {
            most = value;
            chosen = edge;
        }
    }
    return chosen;
}

static void add_to_mean(_Atomic float *mean, float sample, float share)
{
    float before = TG_GET(*mean);
    TG_SET(*mean, before + (sample - before) * share);
}

void tg_edge_add_visit(tg_mcts_edge *edge, tg_search_value value)
{
    float share = 1 / (float)(TG_ADD(edge->visits, 1) + 1);
    add_to_mean(&edge->wins, value.wins, share);
    add_to_mean(&edge->lead, value.lead, share);
    add_to_mean(&edge->utility, value.utility, share);
    add_to_mean(&edge->square, value.utility * value.utility, share);
}

void tg_rave_add_visit(tg_mcts_node *node, const uint8_t *first_player, tg_colour mover,
                       float utility)
{
    for (int32_t i = 0, count = node->count; i < count; i++) {
        tg_point point = node->edges[i].point;
        tg_rave *rave = &node->rave[i];
        float before = TG_GET(rave->count);
        if (point == TG_PASS || before >= MOST_RAVE_VISITS)
            continue;
        float credit = (float)(first_player[point] == mover); /* an `if` would be mispredicted */
        TG_SET(rave->count, before + credit);
        TG_SET(rave->utility, TG_GET(rave->utility) + credit * utility);
    }
}
