/* Steps 2 and 4: false eyes.
 *
 * Take the graph whose nodes are a player's units and the points of their eye spaces. A point at
 * the tip of an eye space is false if it is a cut node there: the stones round it hang together
 * by it alone. It must be filled if, moreover, some of those stones have no eye on their own side
 * of it. This asks nothing about diagonals, so it holds on any board. One depth-first search finds
 * all cut nodes (Hopcroft and Tarjan), and sums the eyes below each node as it goes. */
#include "score/layout.h"

typedef struct node {
    int32_t entered, left; /* the search's clock, from 1; the subtree is entered in between */
    int32_t low;           /* the earliest entry that one line from the subtree reaches */
    int32_t eye_points;    /* real points of spaces that are worth an eye, in the subtree */
    tg_point parent, root;
    tg_point member; /* the point of this node whose lines are being followed */
    int32_t line;    /* the next of them */
} node;

typedef struct search {
    tg_layout *layout;
    node *nodes;           /* by point; a unit's is at its label */
    tg_point *next_member; /* the next stone of the same unit, or TG_NO_POINT */
    int32_t clock;
} search;

static tg_point node_of(const tg_layout *layout, tg_point point)
{
    return layout->spots[point].live ? layout->unit[point] : point;
}

/* Threads the stones of each unit into a list that starts at its label. */
static void link_members(search *s)
{
    const tg_layout *layout = s->layout;
    for (tg_point p = 0; p < layout->graph->size; p++) {
        s->next_member[p] = TG_NO_POINT;
        tg_point label = node_of(layout, p);
        if (label != p) {
            s->next_member[p] = s->next_member[label];
            s->next_member[label] = p;
        }
    }
}

static void enter(search *s, tg_point at, tg_point parent)
{
    const tg_layout *layout = s->layout;
    bool is_eye = tg_in_space(layout, at) && !layout->spots[at].is_false &&
                  layout->spots[layout->space[at]].eye_value;
    s->clock++;
    s->nodes[at] = (node){.entered = s->clock,
                          .low = s->clock,
                          .eye_points = is_eye,
                          .parent = parent,
                          .root = parent == TG_NO_POINT ? at : s->nodes[parent].root,
                          .member = at,
                          .line = layout->graph->first[at]};
}

/* The next node that a line leads to from this one, or TG_NO_POINT. */
static tg_point next_neighbour(search *s, node *from)
{
    const tg_layout *layout = s->layout;
    const tg_graph *graph = layout->graph;
    while (from->member != TG_NO_POINT) {
        while (from->line < graph->first[from->member + 1]) {
            tg_point q = graph->adjacent[from->line++];
            if (layout->spots[q].side == layout->spots[from->member].side)
                return node_of(layout, q);
        }
        from->member = s->next_member[from->member];
        if (from->member != TG_NO_POINT)
            from->line = graph->first[from->member];
    }
    return TG_NO_POINT;
}

static void explore(search *s, tg_point at)
{
    enter(s, at, TG_NO_POINT);
    while (at != TG_NO_POINT) {
        node *here = &s->nodes[at];
        tg_point next = next_neighbour(s, here);
        if (next == TG_NO_POINT) {
            here->left = s->clock;
            at = here->parent;
            if (at == TG_NO_POINT)
                break;
            s->nodes[at].eye_points += here->eye_points;
            if (s->nodes[at].low > here->low)
                s->nodes[at].low = here->low;
        } else if (!s->nodes[next].entered) {
            enter(s, next, at);
            at = next;
        } else if (here->low > s->nodes[next].entered) {
            here->low = s->nodes[next].entered;
        }
    }
}

/* The piece in which a neighbour ends up when the point is taken away: a child whose subtree
 * falls off, or NULL for all the rest. */
static const node *piece_of(const search *s, tg_point point, const node *neighbour)
{
    const node *cut = &s->nodes[point];
    if (neighbour->entered < cut->entered)
        return NULL;
    const node *child = neighbour;
    if (child->parent != point)
        TG_EACH_NEIGHBOUR (q, s->layout->graph, point) {
            const node *other = &s->nodes[node_of(s->layout, q)];
            if (other->parent == point && other->entered <= neighbour->entered &&
                neighbour->entered <= other->left)
                child = other;
        }
    return child->low >= cut->entered ? child : NULL;
}

/* The eye points that are left in the rest, where the point hangs, once its pieces fall off. */
static int32_t eye_points_of_rest(search *s, tg_point point)
{
    const node *cut = &s->nodes[point];
    int32_t rest = s->nodes[cut->root].eye_points;
    TG_EACH_NEIGHBOUR (q, s->layout->graph, point) {
        node *child = &s->nodes[node_of(s->layout, q)];
        /* Several lines can lead to one unit. Its finished cursor serves as a mark. */
        if (child->entered && child->parent == point && child->low >= cut->entered &&
            child->line >= 0) {
            rest -= child->eye_points;
            child->line = -1;
        }
    }
    return rest;
}

static void judge_point(search *s, tg_point point)
{
    tg_layout *layout = s->layout;
    tg_spot *spot = &layout->spots[point];
    int32_t space_neighbours = 0;
    TG_EACH_NEIGHBOUR (q, layout->graph, point)
        space_neighbours += tg_in_space(layout, q);
    if (space_neighbours > 1)
        return;

    int32_t rest = eye_points_of_rest(s, point);
    const node *first_piece = NULL;
    bool seen = false, cuts = false, strands_stones = false;
    TG_EACH_NEIGHBOUR (q, layout->graph, point) {
        if (layout->spots[q].side != spot->side)
            continue;
        const node *piece = piece_of(s, point, &s->nodes[node_of(layout, q)]);
        if (!seen)
            first_piece = piece;
        seen = true;
        cuts |= piece != first_piece;
        strands_stones |= layout->spots[q].live && (piece ? piece->eye_points : rest) == 0;
    }
    spot->is_false = cuts;
    spot->must_fill = cuts && strands_stones;
}

bool tg_layout_find_false_eyes(tg_layout *layout)
{
    int32_t size = layout->graph->size;
    search s = {layout, TG_ARENA_NEW(&layout->arena, node, size),
                TG_ARENA_NEW(&layout->arena, tg_point, size), 0};
    if (!s.nodes || !s.next_member)
        return false;
    link_members(&s);
    for (tg_point p = 0; p < size; p++)
        if (layout->spots[p].side && node_of(layout, p) == p && !s.nodes[p].entered)
            explore(&s, p);
    for (tg_point p = 0; p < size; p++)
        if (tg_in_space(layout, p))
            judge_point(&s, p);
    return true;
}
