#include "life/estimate/tree.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_DEPTH = 100,
    LONGEST_LINE = 20,
    LEAST_LINE_VISITS = 2,
    LEAST_VISITS_PART = 10,
    BUCKETS = 1 << 15,
    MOST_VISITS = 1 << 20,
    SURE_VISITS = 500, /* after which a sure value ends the search */

    /* The proof search's nodes: on a node's first visit; for each visit, whenever their number has
     * doubled; when a move has been solved; and when every move has. */
    FIRST_NODES = 120,
    NODES_A_VISIT = 30,
    UPDATE_NODES = 10,
    LAST_NODES = 1000
};

static const float POLICY_POWER = 0.8F, ROOT_POLICY_POWER = 0.6F;
static const float MODEL_SHARE = 0.5F, EVEN_SHARE = 0.03F, PASS_PRIOR = 0.02F;
static const float SURE_VALUE = 0.93F;
static const float EXPLORATION = 1.5F, UNTRIED_PENALTY = 0.2F;

typedef struct edge {
    struct node *child;
    float prior;
    int32_t visits : 23;
    unsigned site : 8;
    unsigned is_closed : 1; /* it is known to lose */
} edge;

/* Values are for the player to move. */
typedef struct node {
    uint64_t key;
    struct node *next; /* in its bucket */
    edge *edges;
    int edge_count;
    int32_t visits;
    float first_value, value;
    bool is_solved, is_on_path;
    bool is_read_out; /* the proof search has no more to say, though it may rest on the boundary */
    uint8_t winning_move;
} node;

struct tg_life_tree {
    tg_dfpn *dfpn;
    tg_cut_out *cut_out;
    const tg_objective *objective;
    size_t memory;
    bool is_full;
    tg_arena arena;
    edge no_edges[1]; /* what a node points to until it has some */
    node *buckets[BUCKETS];
    tg_area_board boards[MAX_DEPTH + 1];
};

tg_life_tree *tg_life_tree_new(tg_dfpn *dfpn, tg_cut_out *cut_out, const tg_objective *objective,
                               size_t memory)
{
    tg_life_tree *tree = TG_NEW(tg_life_tree, 1);
    if (tree) {
        tree->dfpn = dfpn;
        tree->cut_out = cut_out;
        tree->objective = objective;
        tree->memory = memory;
    }
    return tree;
}

void tg_life_tree_free(tg_life_tree *tree)
{
    if (tree)
        tg_arena_release(&tree->arena);
    tg_free(tree);
}

static void *take(tg_life_tree *tree, size_t count, size_t size)
{
    void *block = tg_arena_array(&tree->arena, count, size);
    tree->dfpn->lacks_memory |= !block;
    tree->is_full |= sizeof *tree + tree->arena.total > tree->memory;
    return block;
}

static node *node_of(tg_life_tree *tree, const tg_state *state)
{
    uint64_t rest = ((state->threats + TG_MOST_THREATS) * 256U + state->ko) * 2 + state->mover + 1;
    uint64_t key = state->hash ^ rest * 0x9E3779B97F4A7C15U;
    node **link = &tree->buckets[key % BUCKETS];
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    if (!*link && (*link = take(tree, 1, sizeof(node))))
        **link = (node){key, .edges = tree->no_edges};
    return *link;
}

static void settle(node *n, bool wins, int move)
{
    n->is_solved = true;
    n->value = wins ? 1 : -1;
    n->winning_move = move;
}

/* Gives the proof search some nodes, and closes the moves that it has refuted. */
static tg_decision read(tg_life_tree *tree, node *n, const tg_state *state, int64_t nodes)
{
    tg_dfpn *dfpn = tree->dfpn;
    int64_t limit = dfpn->limit.nodes;
    dfpn->limit.nodes = TG_MIN(limit, dfpn->nodes + nodes);
    tg_decision decision = tg_dfpn_decide(dfpn, tree->objective, state);
    dfpn->limit.nodes = limit;
    n->is_read_out = decision.is_known;
    decision.is_known &= !decision.by_boundary;
    if (decision.is_known)
        settle(n, decision.winner == state->mover, decision.move);
    for (edge *e = n->edges; e < n->edges + n->edge_count && !decision.is_known; e++)
        e->is_closed |=
            e->site == TG_SITE_PASS ? decision.pass_fails : !tg_has(decision.open, e->site);
    return decision;
}

/* The network knows shape, and the move model has learnt this fight's tesuji from what the proof
 * search has won, so a prior is a mixture of both, and of a little for every move. */
static void add_edges(node *n, const tg_dfpn *dfpn, const tg_opinion *opinion,
                      const tg_decision *decision, bool is_root)
{
    float chances[TG_MAX_SITES], by_network = 0, by_model = 1e-6F;
    tg_dfpn_chances(dfpn, chances);
    tg_sites open = decision->open;
    for (int site; (site = tg_take_site(&open)) >= 0; n->edge_count++) {
        edge *e = &n->edges[n->edge_count];
        *e =
            (edge){.prior = powf(opinion->policy[site], is_root ? ROOT_POLICY_POWER : POLICY_POWER),
                   .site = site};
        by_network += e->prior;
        by_model += chances[site];
    }
    for (edge *e = n->edges; e < n->edges + n->edge_count; e++)
        e->prior = (1 - MODEL_SHARE - EVEN_SHARE) * e->prior / by_network +
                   MODEL_SHARE * chances[e->site] / by_model + EVEN_SHARE / (float)n->edge_count;
    n->edges[n->edge_count++] =
        (edge){.prior = PASS_PRIOR, .site = TG_SITE_PASS, .is_closed = decision->pass_fails};
}

static void evaluate(tg_life_tree *tree, node *n, const tg_state *before, const tg_state *state)
{
    tg_decision decision = read(tree, n, state, FIRST_NODES);
    if (n->is_solved)
        return;
    const tg_opinion *opinion = tg_cut_out_ask(tree->cut_out, before, state, &tree->dfpn->nodes);
    tree->dfpn->lacks_memory |= !opinion;
    edge *edges = opinion ? take(tree, tg_size(decision.open) + 1, sizeof(edge)) : NULL;
    if (!edges)
        return;
    n->edges = edges;
    n->first_value = n->value = opinion->value;
    add_edges(n, tree->dfpn, opinion, &decision, !before);
}

static edge *choose(node *n)
{
    float open = 0, tried = 0, best_score = -INFINITY;
    int32_t visits = 1;
    edge *best = NULL, *end = n->edges + n->edge_count;
    for (edge *e = n->edges; e < end; e++) {
        if (!e->is_closed) {
            open += e->prior;
            tried += e->visits ? e->prior : 0;
            visits += e->visits;
        }
    }
    float untried = n->value - UNTRIED_PENALTY * sqrtf(tried / open);
    float exploration = EXPLORATION * sqrtf((float)visits) / open;
    for (edge *e = n->edges; e < end; e++) {
        float score = (e->visits ? -e->child->value : untried) +
                      exploration * e->prior / (float)(1 + e->visits);
        if (!e->is_closed && score > best_score) {
            best_score = score;
            best = e;
        }
    }
    return best;
}

static void update_value(node *n)
{
    float closed = 0, sum = 0, weight = 1;
    for (const edge *e = n->edges; e < n->edges + n->edge_count; e++) {
        if (e->is_closed) {
            closed += e->prior;
        } else if (e->visits) {
            sum -= (float)e->visits * e->child->value;
            weight += (float)e->visits;
        }
    }
    closed = fminf(closed, 1);
    n->value = (sum + n->first_value * (1 - closed) - closed) / weight;
}

static bool is_suicide(const tg_area_board *after, const tg_objective *objective, int site)
{
    int mover = !after->state.mover;
    const tg_solver_chain *chain = site == TG_SITE_PASS ? NULL : tg_board_chain(after, mover, site);
    return chain && !tg_any(chain->border & after->empty) && !tg_is_safe(objective, mover, chain);
}

/* Only life can be proved in so open an area, so the nodes go where it is likely. */
static int64_t nodes_to_spend(const node *n, bool is_defenders_move)
{
    float life = (1 + (is_defenders_move ? n->value : -n->value)) / 2;
    return 1 + (int64_t)((float)n->visits * NODES_A_VISIT * (life * life + 0.1F));
}

/* Works on a node of the path. Returns the edge to go on by, whose board is then the next, or NULL.
 */
static edge *descend(tg_life_tree *tree, node *n, int depth)
{
    tg_area_board *board = &tree->boards[depth];
    const tg_state *state = &board->state;
    tree->dfpn->nodes++;
    if (n->is_solved || n->is_on_path || depth == MAX_DEPTH)
        return NULL;
    if (n->visits++ == 0) {
        evaluate(tree, n, depth ? &board[-1].state : NULL, state);
        return NULL;
    }
    if (!n->is_read_out && n->visits >= 4 && !(n->visits & (n->visits - 1)))
        read(tree, n, state, nodes_to_spend(n, state->mover == tree->objective->prover));
    for (edge *e; !n->is_solved && (e = choose(n)); e->is_closed = true) {
        tg_board_play(board + 1, board, tree->objective, e->site);
        if (!is_suicide(board + 1, tree->objective, e->site))
            return e->child || (e->child = node_of(tree, &board[1].state)) ? e : NULL;
    }
    if (!n->is_solved && !read(tree, n, state, LAST_NODES).is_known)
        settle(n, false, TG_NO_SITE);
    return NULL;
}

static void back_up(tg_life_tree *tree, node *n, edge *e, const tg_state *state)
{
    e->visits++;
    if (e->child->is_solved) {
        e->is_closed = e->child->value > 0;
        if (!read(tree, n, state, UPDATE_NODES).is_known && !e->is_closed)
            settle(n, true, e->site);
    }
    if (!n->is_solved)
        update_value(n);
}

static void visit(tg_life_tree *tree, node *root)
{
    node *nodes[MAX_DEPTH + 1] = {root};
    edge *edges[MAX_DEPTH + 1];
    int depth = 0;
    for (; (edges[depth] = descend(tree, nodes[depth], depth)); depth++) {
        nodes[depth]->is_on_path = true;
        nodes[depth + 1] = edges[depth]->child;
    }
    while (depth-- > 0) {
        nodes[depth]->is_on_path = false;
        back_up(tree, nodes[depth], edges[depth], &tree->boards[depth].state);
    }
}

static bool is_settled(const node *root, bool needs_proof)
{
    return root->is_solved || root->visits == MOST_VISITS ||
           (!needs_proof && root->visits >= SURE_VISITS && fabsf(root->value) >= SURE_VALUE);
}

void tg_life_tree_grow(tg_life_tree *tree, const tg_state *state, bool needs_proof)
{
    node *root = node_of(tree, state);
    tg_board_set(tree->boards, tree->objective->area, state);
    while (root && !is_settled(root, needs_proof) && !tree->is_full &&
           !tree->dfpn->proofs.is_full && !tg_dfpn_is_spent(tree->dfpn))
        visit(tree, root);
}

/* By value, less what so few visits leave in doubt. A move that was found late is thus chosen
 * before it has the most visits. Those with very few come after, and then the refuted. */
static float merit_of(const tg_tree_move *move, int32_t most_visits)
{
    if (move->is_solved)
        return -4 - 1 / (float)(1 + move->visits);
    if (move->visits * LEAST_VISITS_PART < most_visits || move->visits == 0)
        return -3 + ((float)move->visits + move->prior) / (float)(1 + most_visits);
    return move->value - 1 / sqrtf((float)move->visits);
}

static void sort_moves(tg_tree_move *moves, int count)
{
    int32_t most_visits = 0;
    for (int i = 0; i < count; i++)
        most_visits = TG_MAX(most_visits, moves[i].is_solved ? 0 : moves[i].visits);
    for (int i = 1; i < count; i++) {
        tg_tree_move next = moves[i];
        int at = i;
        for (; at > 0 && merit_of(&moves[at - 1], most_visits) < merit_of(&next, most_visits); at--)
            moves[at] = moves[at - 1];
        moves[at] = next;
    }
}

int tg_life_tree_moves(tg_life_tree *tree, const tg_state *state,
                       tg_tree_move moves[TG_MAX_SITES + 1])
{
    const node *n = node_of(tree, state);
    if (n && n->is_solved && n->value > 0) {
        moves[0] = (tg_tree_move){TG_MIN(n->winning_move, TG_SITE_PASS), n->visits, 1, 1, true};
        return 1;
    }
    if (n && n->is_solved && !n->edge_count) {
        moves[0] = (tg_tree_move){TG_SITE_PASS, n->visits, -1, 1, true};
        return 1;
    }
    int count = n ? n->edge_count : 0;
    for (int i = 0; i < count; i++) {
        const edge *e = &n->edges[i];
        bool is_lost = e->is_closed || n->is_solved;
        moves[i] = (tg_tree_move){e->site, e->visits,
                                  is_lost     ? -1
                                  : e->visits ? -e->child->value
                                              : n->value,
                                  e->prior, is_lost};
    }
    sort_moves(moves, count);
    return count;
}

int tg_life_tree_line(tg_life_tree *tree, const tg_state *state, int move, uint8_t *line, int most)
{
    const node *n = node_of(tree, state);
    int length = 0;
    for (line[length++] = move; n && length < TG_MIN(most, LONGEST_LINE); line[length++] = move) {
        const edge *e = n->edges, *end = e + n->edge_count, *best = NULL;
        while (e < end && e->site != move)
            e++;
        if (!(n = e < end ? e->child : NULL))
            break;
        for (e = n->edges; e < n->edges + n->edge_count; e++)
            if (e->visits >= LEAST_LINE_VISITS &&
                (!best || (best->is_closed && !e->is_closed) ||
                 (best->is_closed == e->is_closed && e->visits > best->visits)))
                best = e;
        move = n->is_solved && n->value > 0 ? n->winning_move : best ? best->site : TG_NO_SITE;
        if (move >= TG_SITE_PASS)
            break;
    }
    return length;
}
