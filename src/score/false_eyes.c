/* Steps 2 and 4: false eyes.
 *
 * Take the graph whose nodes are a player's units and the points of their eye spaces. A point at
 * the tip of an eye space is false if it is a cut node (articulation point) there: the stones round
 * it are connected through it alone. It must be filled if, moreover, some of those stones have no
 * eye on their own side of it. This asks nothing about diagonals, so it holds on any board. One
 * depth-first search finds all cut nodes (Hopcroft and Tarjan), and sums the eyes below each node
 * as it goes. */
#include "score/scoring_map.h"

typedef struct node {
    int32_t entered, left; /* the search's clock, from 1; the subtree is entered in between */
    int32_t low;           /* the earliest entry that one line from the subtree reaches */
    int32_t eye_points;    /* real points of spaces that are worth an eye, in the subtree */
    tg_point parent, root;
    tg_point member; /* the point of this node whose lines are being followed */
    int32_t line;    /* the next of them */
} node;

typedef struct search {
    tg_scoring_map *map;
    node *nodes;           /* by point; a unit's is at its label */
    tg_point *next_member; /* the next stone of the same unit, or TG_NO_POINT */
    int32_t clock;
} search;

static tg_point node_of(const tg_scoring_map *map, tg_point point)
{
    return map->points[point].live ? map->unit[point] : point;
}

/* Threads the stones of each unit into a list that starts at its label. */
static void link_members(search *s)
{
    const tg_scoring_map *map = s->map;
    for (tg_point p = 0; p < map->graph->size; p++) {
        s->next_member[p] = TG_NO_POINT;
        tg_point label = node_of(map, p);
        if (label != p) {
            s->next_member[p] = s->next_member[label];
            s->next_member[label] = p;
        }
    }
}

static void enter(search *s, tg_point at, tg_point parent)
{
    const tg_scoring_map *map = s->map;
    bool is_eye = tg_in_eye_space(map, at) && !map->points[at].is_false &&
                  map->points[map->space[at]].eye_value;
    s->clock++;
    s->nodes[at] = (node){.entered = s->clock,
                          .low = s->clock,
                          .eye_points = is_eye,
                          .parent = parent,
                          .root = parent == TG_NO_POINT ? at : s->nodes[parent].root,
                          .member = at,
                          .line = map->graph->first[at]};
}

/* The next node that a line leads to from this one, or TG_NO_POINT. */
static tg_point next_neighbour(search *s, node *from)
{
    const tg_scoring_map *map = s->map;
    const tg_graph *graph = map->graph;
    while (from->member != TG_NO_POINT) {
        while (from->line < graph->first[from->member + 1]) {
            tg_point q = graph->adjacent[from->line++];
            if (map->points[q].owner == map->points[from->member].owner)
                return node_of(map, q);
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
            s->nodes[at].low = TG_MIN(s->nodes[at].low, here->low);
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
        TG_EACH_NEIGHBOUR (q, s->map->graph, point) {
            const node *other = &s->nodes[node_of(s->map, q)];
            if (other->parent == point && other->entered <= neighbour->entered &&
                neighbour->entered <= other->left)
                child = other;
        }
    return child->low >= cut->entered ? child : NULL;
}

/* The eye points that are left in the rest, once the point's removal has cut its subtrees off. */
static int32_t eye_points_of_rest(search *s, tg_point point)
{
    const node *cut = &s->nodes[point];
    int32_t rest = s->nodes[cut->root].eye_points;
    TG_EACH_NEIGHBOUR (q, s->map->graph, point) {
        node *child = &s->nodes[node_of(s->map, q)];
        /* Several lines can lead to one unit. To count it once, its `line` is reused as a mark. */
        if (child->entered && child->parent == point && child->low >= cut->entered &&
            child->line >= 0) {
            rest -= child->eye_points;
            child->line = -1;
        }
    }
    return rest;
}

static void classify_point(search *s, tg_point point)
{
    tg_scoring_map *map = s->map;
    tg_map_point *here = &map->points[point];
    int32_t space_neighbours = 0;
    TG_EACH_NEIGHBOUR (q, map->graph, point)
        space_neighbours += tg_in_eye_space(map, q);
    if (space_neighbours > 1)
        return;

    int32_t rest = eye_points_of_rest(s, point);
    const node *first_piece = NULL;
    bool seen = false, cuts = false, strands_stones = false;
    TG_EACH_NEIGHBOUR (q, map->graph, point) {
        if (map->points[q].owner != here->owner)
            continue;
        const node *piece = piece_of(s, point, &s->nodes[node_of(map, q)]);
        if (!seen)
            first_piece = piece;
        seen = true;
        cuts |= piece != first_piece;
        strands_stones |= map->points[q].live && (piece ? piece->eye_points : rest) == 0;
    }
    here->is_false = cuts;
    here->must_fill = cuts && strands_stones;
}

bool tg_map_find_false_eyes(tg_scoring_map *map)
{
    int32_t size = map->graph->size;
    search s = {map, TG_ARENA_NEW(&map->arena, node, size),
                TG_ARENA_NEW(&map->arena, tg_point, size), 0};
    if (!s.nodes || !s.next_member)
        return false;
    link_members(&s);
    for (tg_point p = 0; p < size; p++)
        if (map->points[p].owner && node_of(map, p) == p && !s.nodes[p].entered)
            explore(&s, p);
    for (tg_point p = 0; p < size; p++)
        if (tg_in_eye_space(map, p))
            classify_point(&s, p);
    return true;
}
