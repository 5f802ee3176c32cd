#include "life/estimate/tree.h"

#include <math.h>
#include <stdlib.h>


enum {
    MAX_DEPTH = 100,
    LONGEST_LINE = 20,
    LEAST_LINE_VISITS = 2,
    BUCKETS = 1 << 16
};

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
    bool is_leaf;     /* the target has reached the boundary, where only the network can follow */
    uint8_t winning_move;
} node;

struct tg_life_tree {
    tg_dfpn *dfpn;
    tg_cut_out *cut_out;
    const tg_objective *objective;
    size_t memory;
    bool is_full;
    tg_arena arena;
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
        (*link)->key = key;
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
        e->is_closed |= e->site == TG_SITE_PASS ? decision.pass_fails : !tg_has(decision.open, e->site);
    return decision;
}

static void evaluate(tg_life_tree *tree, node *n, const tg_state *before, const tg_state *state)
{
    const tg_objective *objective = tree->objective;
    tg_decision decision = read(tree, n, state, 120);
    if (n->is_solved)
        return;
    const tg_opinion *opinion = tg_cut_out_ask(tree->cut_out, before, state, &tree->dfpn->nodes);
    tree->dfpn->lacks_memory |= !opinion;
    int count = tg_size(decision.open) + 1;
    if (!opinion || !(n->edges = take(tree, count, sizeof(edge))))
        return;
    float owns = opinion->owns[objective->defender];
    if (objective->area->target[objective->attacker] != TG_NO_SITE)
        owns = fmaxf(owns, -opinion->owns[objective->attacker]);
    if (0) owns = tanhf(atanhf(owns * 0.99F) * 1 + 0);
    n->first_value = n->value = state->mover == objective->defender ? owns : -owns;
    float total = 0;
    for (int site; (site = tg_take_site(&decision.open)) >= 0;) {
        n->edges[n->edge_count] = (edge){.prior = powf(opinion->policy[site], 0.8), .site = site};
        total += n->edges[n->edge_count++].prior;
    }
    for (int i = 0; i < n->edge_count; i++)
        n->edges[i].prior = (1 - 0.03) * n->edges[i].prior / total + 0.03 / count;
    n->edges[n->edge_count++] = (edge){.prior = 0.02, .site = TG_SITE_PASS, .is_closed = decision.pass_fails};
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
    float untried = n->value - 0.2 * sqrtf(tried / open);
    float exploration = 1.5 * sqrtf((float)visits) / open;
    for (edge *e = n->edges; e < end; e++) {
        float score = (e->visits ? -e->child->value : untried) + exploration * e->prior / (float)(1 + e->visits);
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
    closed = fminf(closed, 1) * 1;
    n->value = (sum + n->first_value * (1 - closed) - closed) / weight;
}

static bool is_suicide(const tg_area_board *after, const tg_objective *objective, int site)
{
    int mover = !after->state.mover;
    const tg_solver_chain *chain = site == TG_SITE_PASS ? NULL : tg_board_chain(after, mover, site);
    return chain && !tg_any(chain->border & after->empty) && !tg_is_safe(objective, mover, chain);
}

static void visit(tg_life_tree *tree, node *n, int depth)
{
    const tg_area_board *board = &tree->boards[depth];
    const tg_state *state = &board->state;
    tree->dfpn->nodes++;
    if (n->is_solved || n->is_leaf || n->is_on_path || depth == MAX_DEPTH)
        return;
    if (n->visits++ == 0) {
        const tg_objective *objective = tree->objective;
        const tg_solver_chain *target = tg_board_chain(board, objective->defender, objective->area->target[objective->defender]);
        evaluate(tree, n, depth ? &board[-1].state : NULL, state);
        n->is_leaf = depth && target && tg_any(target->stones & objective->area->boundary) && 0;
        return;
    }
    if (!n->is_read_out && n->visits >= 4 && !(n->visits & (n->visits - 1))) {
        float life = state->mover == tree->objective->prover ? n->value : -n->value;
        float hope = (life + 1) / 2;
        read(tree, n, state, 1 + (int64_t)(30 * n->visits * (hope * hope + 0.1)));
    }
    edge *e = NULL;
    while (!n->is_solved && (e = choose(n))) {
        tg_board_play(&tree->boards[depth + 1], board, tree->objective, e->site);
        if (!is_suicide(board + 1, tree->objective, e->site))
            break;
        e->is_closed = true;
    }
    if (!n->is_solved && !e && !read(tree, n, state, 1000).is_known)
        settle(n, false, TG_NO_SITE);
    if (n->is_solved || (!e->child && !(e->child = node_of(tree, &board[1].state))))
        return;
    n->is_on_path = true;
    visit(tree, e->child, depth + 1);
    n->is_on_path = false;
    e->visits++;
    if (e->child->is_solved) {
        e->is_closed = e->child->value > 0;
        if (!read(tree, n, state, 10).is_known && !e->is_closed)
            settle(n, true, e->site);
    }
    if (!n->is_solved)
        update_value(n);
}

void tg_life_tree_grow(tg_life_tree *tree, const tg_state *state)
{
    node *root = node_of(tree, state);
    tg_board_set(tree->boards, tree->objective->area, state);
    while (root && !root->is_solved && !tree->is_full && !tg_dfpn_is_spent(tree->dfpn))
        visit(tree, root, 0);
}

static int by_merit(const void *a, const void *b)
{
    const tg_tree_move *x = a, *y = b;
    float merits[2];
    for (int i = 0; i < 2; i++, x = y)
        merits[i] = x->is_solved ? x->value * 1e8F + (float)x->visits : (float)x->visits + x->prior;
    return (merits[0] < merits[1]) - (merits[0] > merits[1]);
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
        moves[i] = (tg_tree_move){e->site, e->visits, is_lost ? -1 : e->visits ? -e->child->value : n->value,
                                  e->prior, is_lost};
    }
    qsort(moves, (size_t)count, sizeof *moves, by_merit);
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
            if (e->visits >= LEAST_LINE_VISITS && (!best || (best->is_closed && !e->is_closed) || (best->is_closed == e->is_closed && e->visits > best->visits)))
                best = e;
        move = n->is_solved && n->value > 0 ? n->winning_move : best ? best->site : TG_NO_SITE;
        if (move >= TG_SITE_PASS)
            break;
    }
    return length;
}
