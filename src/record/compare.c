/* Records side by side: whether two are the same game, and merging their trees. */
#include "base/random.h"
#include "record/catalogue.h"
#include "record/points.h"

enum {
    SYMMETRIES = 8,
    LONGEST_SHARED_COMMENT = 4000
};

static uint64_t mix(uint64_t hash, uint64_t value)
{
    tg_random mixer = {hash * 31 + value};
    return tg_random_next(&mixer);
}

/* A number for a point of a grid that has been mirrored (bits 0 and 1) and transposed (bit 2). */
static uint64_t turned(const tg_graph *graph, tg_point point, int symmetry)
{
    if (symmetry == 0 && graph->shape != TG_SHAPE_GRID)
        return (uint64_t)point;
    tg_cell cell = graph->cells[point];
    int32_t x = symmetry & 1 ? graph->extent.column - 1 - cell.column : cell.column;
    int32_t y = symmetry & 2 ? graph->extent.row - 1 - cell.row : cell.row;
    return (uint64_t)(symmetry & 4 ? x * TG_MAX_SIDE + y : y * TG_MAX_SIDE + x);
}

static uint64_t hash_of_board(const tg_graph *graph, int symmetry)
{
    tg_cell extent = graph->extent;
    if (graph->shape == TG_SHAPE_GRID)
        return symmetry & 4 ? mix(mix(0, (uint64_t)extent.row), (uint64_t)extent.column)
                            : mix(mix(0, (uint64_t)extent.column), (uint64_t)extent.row);
    uint64_t hash = graph->shape;
    for (tg_point p = 0; p < graph->size; p++) {
        hash = mix(hash, (uint64_t)graph->first[p]);
        TG_EACH_NEIGHBOUR (q, graph, p)
            hash = mix(hash, (uint64_t)q);
    }
    return hash;
}

/* A sum, so that neither the order of the stones nor their grouping into rectangles matters. */
static uint64_t hash_of_setup(const tg_graph *graph, const tg_node *node, int symmetry)
{
    uint64_t sum = 0;
    tg_colour colour;
    TG_EACH_PROPERTY (property, node) {
        if (!tg_sets_stones(property, &colour))
            continue;
        tg_span span = tg_span_of(graph, tg_value(property));
        for (int32_t i = 0; i < span.count; i++)
            sum += mix(turned(graph, tg_span_point(span, i), symmetry), colour);
    }
    return sum;
}

uint64_t tg_record_fingerprint(const tg_record *record)
{
    const tg_graph *graph = record->graph;
    int count = graph->shape == TG_SHAPE_GRID ? SYMMETRIES : 1;
    uint64_t hashes[SYMMETRIES], least = UINT64_MAX;
    for (int s = 0; s < count; s++)
        hashes[s] = hash_of_board(graph, s);
    for (const tg_node *node = record->root; node; node = node->child) {
        tg_point point;
        tg_colour colour = tg_record_move(record, node, &point);
        for (int s = 0; s < count; s++)
            if (!colour)
                hashes[s] += hash_of_setup(graph, node, s);
            else if (point >= 0)
                hashes[s] = mix(hashes[s], 4 * turned(graph, point, s) + colour);
    }
    for (int s = 0; s < count; s++)
        least = hashes[s] < least ? hashes[s] : least;
    return least;
}

static bool is_game_info(const tg_property *property)
{
    return (tg_traits_of(property->id) & TG_OF_GAME) ||
           strcmp(property->text, TG_RULES_PROPERTY) == 0 ||
           strcmp(property->text, TG_TIME_PROPERTY) == 0;
}

static bool has_game_info(const tg_node *node)
{
    TG_EACH_PROPERTY (property, node)
        if (is_game_info(property))
            return true;
    return false;
}

static void copy_value(tg_record *record, tg_node *node, const tg_property *property)
{
    tg_property *copy = tg_tree_add(record, node, property->text, tg_value(property));
    if (copy)
        copy->separator = property->separator;
}

/* SGF allows one node with game information on any line, so each game's gets a leaf of its own. */
static tg_node *add_info_leaf(tg_record *record, tg_node *end, const tg_node *root)
{
    tg_node *leaf = tg_tree_append_node(record, end);
    TG_EACH_PROPERTY (property, root)
        if (is_game_info(property))
            copy_value(record, leaf, property);
    return leaf;
}

static void push_info_down(tg_record *record)
{
    if (!has_game_info(record->root))
        return;
    const tg_node *leaf =
        add_info_leaf(record, (tg_node *)tg_record_node_after(record, INT32_MAX), record->root);
    if (record->status)
        return;
    record->info = leaf;
    for (tg_property **link = &record->root->properties; *link;)
        if (is_game_info(*link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
}

/* The child that makes the same move or setup as another record's node, or NULL. */
static tg_node *matching_child(const tg_record *record, const tg_node *parent, const tg_node *other)
{
    tg_point wanted, point;
    tg_colour colour = tg_record_move(record, other, &wanted);
    uint64_t setup = hash_of_setup(record->graph, other, 0);
    if (colour ? wanted == TG_NO_POINT : !setup)
        return NULL;
    for (tg_node *child = parent->child; child; child = child->sibling)
        if (tg_record_move(record, child, &point) == colour && point == wanted &&
            hash_of_setup(record->graph, child, 0) == setup && !has_game_info(child))
            return child;
    return NULL;
}

static bool has_value(const tg_node *node, const tg_property *wanted)
{
    TG_EACH_PROPERTY (property, node)
        if (tg_same_property(property, wanted) && strcmp(tg_value(property), tg_value(wanted)) == 0)
            return true;
    return false;
}

static void append_comment(tg_record *record, tg_node *node, const char *comment)
{
    const char *own = tg_node_value(node, "C");
    if (strstr(own, comment))
        return;
    if (strlen(own) > LONGEST_SHARED_COMMENT) { /* or thousands of games would each copy it anew */
        tg_tree_add(record, tg_tree_append_node(record, node), "C", comment);
        return;
    }
    tg_buffer joined = {0};
    tg_buffer_format(&joined, "%s\n\n%s", own, comment);
    if (joined.failed || tg_record_set(record, node, "C", tg_buffer_view(&joined), NULL))
        record->status = TG_ERROR_MEMORY;
    tg_buffer_release(&joined);
}

/* Adds another node's comments and marks to a shared node. Where only one value fits, ours stays.
 */
static void absorb(tg_record *record, tg_node *node, const tg_node *other)
{
    TG_EACH_PROPERTY (property, other) {
        unsigned traits = tg_traits_of(property->id);
        bool is_present = tg_tree_find(node, property->text);
        if (property->id == TG_ID('C', 0) && is_present)
            append_comment(record, node, tg_value(property));
        else if (!(traits & TG_OF_SETUP) && !(!other->parent && is_game_info(property)) &&
                 !(is_present && (traits & TG_IS_SINGLE)) && !has_value(node, property))
            copy_value(record, node, property);
    }
}

static tg_node *merge_node(tg_record *record, tg_node *parent, const tg_node *other)
{
    tg_node *node = has_game_info(other) ? NULL : matching_child(record, parent, other);
    if (node) {
        absorb(record, node, other);
        return node;
    }
    node = tg_tree_append_node(record, parent);
    TG_EACH_PROPERTY (property, other)
        copy_value(record, node, property);
    return node;
}

tg_status tg_record_merge(tg_record *record, const tg_record *other, tg_error *err)
{
    const tg_graph *graph = record->graph;
    if (hash_of_board(graph, 0) != hash_of_board(other->graph, 0))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a game on %s cannot be merged with one on %s",
                       other->graph->description, graph->description);
    if (hash_of_setup(graph, record->root, 0) != hash_of_setup(graph, other->root, 0))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "games with different starting stones cannot be merged");
    push_info_down(record);
    absorb(record, record->root, other->root);
    bool on_main_line = true;
    tg_node *here = record->root; /* the node that `from` became */
    for (const tg_node *from = other->root; here && !record->status;) {
        if (!from->child && on_main_line && has_game_info(other->root))
            add_info_leaf(record, here, other->root);
        on_main_line &= from->child != NULL;
        const tg_node *next = tg_node_following(from);
        if (!next)
            break;
        for (; from != next->parent; from = from->parent)
            here = here->parent;
        here = merge_node(record, here, from = next);
    }
    return tg_tree_report(record, err);
}
