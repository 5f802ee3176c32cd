/* Making a tree, as it was read, into a clean FF[4] tree on a known board.
 * A second repair changes nothing. */
#include <stdlib.h>

#include <tengen/game.h>

#include "record/game_info.h"
#include "record/original_values.h"
#include "record/points.h"
#include "record/read_state.h"
#include "record/sgf_properties.h"

void tg_repair_value(tg_read_state *state, tg_property **link, const char *value)
{
    tg_property *old = *link;
    tg_buffer original = {0};
    tg_buffer_format(&original, "%s:%s", old->text, tg_value(old));
    tg_tree_add_after(state->record, old, TG_ORIGINAL_PROPERTY, tg_buffer_view(&original));
    if (original.failed)
        state->record->status = TG_ERROR_MEMORY;
    tg_buffer_release(&original);
    if (value)
        tg_tree_replace(state->record, link, old->text, value);
    else
        *link = old->next;
}

/* Some programs put the header, or a part of it, in the nodes before the first move. */
static void move_header_to_root(tg_read_state *state)
{
    tg_node *root = state->record->root;
    tg_property **tail = &root->properties;
    while (*tail)
        tail = &(*tail)->next;
    for (tg_node *node = root; !tg_move_of(node) && node->child && !node->child->sibling;) {
        node = node->child;
        for (tg_property **link = &node->properties; *link;) {
            tg_property *property = *link;
            unsigned traits = tg_traits_of(property->id);
            if (!(traits & (TG_OF_ROOT | TG_OF_GAME))) {
                link = &property->next;
                continue;
            }
            if (traits & TG_OF_ROOT)
                tg_warn(state, tg_place_of(state, property),
                        "%s belongs in the root, and is moved there", property->text);
            *link = property->next;
            *tail = property;
            tail = &property->next;
            *tail = NULL;
        }
    }
}

static bool is_go(tg_read_state *state)
{
    const tg_property *game = tg_tree_find_in_root(state->record, "GM");
    const char *value = game ? tg_skip_spaces(tg_value(game)) : "";
    int32_t number = 1;
    tg_scan_integer(&value, &number);
    if (game && number != 1)
        tg_refuse(state, tg_place_of(state, game), TG_ERROR_FORMAT,
                  "this is not Go, which is GM[1], but GM[%.20s]", tg_value(game));
    return number == 1;
}

/* "19" or "9:13", and what people write for them. */
static bool read_size(const char *text, int32_t *width, int32_t *height)
{
    text = tg_skip_spaces(text);
    if (!tg_scan_integer(&text, width))
        return false;
    *height = *width;
    tg_scan_word(&text, ".0");
    text = tg_skip_spaces(text);
    if (tg_scan_word(&text, ":") || tg_scan_word(&text, "x") || tg_scan_word(&text, "×") ||
        tg_scan_word(&text, "*")) {
        text = tg_skip_spaces(text);
        if (!tg_scan_integer(&text, height))
            return false;
    }
    return tg_is_blank(text);
}

static tg_status find_grid(tg_read_state *state, const tg_property *size, tg_error *err)
{
    int32_t width = 19, height = 19;
    if (size && tg_is_blank(tg_value(size)))
        tg_warn(state, tg_place_of(state, size), "SZ is empty: the board is taken to be 19x19");
    else if (size && !read_size(tg_value(size), &width, &height))
        return TG_FAIL(err, TG_ERROR_FORMAT, "expected a size like 19 or 9:13");
    const tg_graph *last = state->last_grid;
    if (!last || last->extent.column != width || last->extent.row != height) {
        tg_graph_free(state->last_grid);
        tg_status status = tg_graph_grid(&state->last_grid, width, height, err);
        if (status)
            return status;
    }
    state->record->graph = tg_graph_retain(state->last_grid);
    return TG_OK;
}

static bool find_board(tg_read_state *state)
{
    tg_record *record = state->record;
    const tg_property *property;
    tg_error why;
    tg_status status;
    if ((property = tg_tree_find_in_root(record, TG_GRAPH_PROPERTY)))
        status =
            tg_graph_parse(&record->graph, tg_value(property), strlen(tg_value(property)), &why);
    else if ((property = tg_tree_find_in_root(record, TG_BOARD_PROPERTY)))
        status = tg_graph_named(&record->graph, tg_value(property), &why);
    else
        status = find_grid(state, property = tg_tree_find_in_root(record, "SZ"), &why);
    if (status == TG_ERROR_MEMORY)
        record->status = status;
    else if (status && property)
        tg_refuse(state, tg_place_of(state, property), TG_ERROR_FORMAT, "%s[%.20s]: %s",
                  property->text, tg_value(property), why.message);
    return !status;
}

typedef struct indexed_property {
    tg_property *property;
    int32_t first, own; /* the index of the first entry with its name, and its own */
} indexed_property;

static int by_name(const void *a, const void *b)
{
    const indexed_property *x = a, *y = b;
    int order = strcmp(x->property->text, y->property->text);
    return order ? order : x->own - y->own;
}

static int by_first_index(const void *a, const void *b)
{
    const indexed_property *x = a, *y = b;
    return x->first != y->first ? x->first - y->first : x->own - y->own;
}

/* Whether some name may come back after another. Small nodes, the usual ones, get a sure answer. */
static bool may_be_scattered(const tg_node *node)
{
    const tg_property *names[32];
    uint8_t is_seen[128] = {0}; /* by a hash of the id: a name whose hash is new is new itself */
    int count = 0;
    TG_EACH_PROPERTY (property, node) {
        if (count && tg_same_property(names[count - 1], property))
            continue;
        uint8_t *seen = &is_seen[property->id % 127];
        for (int i = 0; (!TG_FAVOURS_SPEED || *seen) && i < count; i++)
            if (tg_same_property(names[i], property))
                return true;
        if (count == TG_COUNT_OF(names))
            return true;
        names[count++] = property;
        *seen = true;
    }
    return false;
}

/* Brings the values of each name together, where the first of them stood. */
static void gather_values(tg_read_state *state, tg_node *node, bool is_fault)
{
    if (!may_be_scattered(node))
        return;
    int32_t count = 0;
    TG_EACH_PROPERTY (property, node)
        count++;
    indexed_property *all = TG_NEW(indexed_property, count);
    if (!all) {
        state->record->status = TG_ERROR_MEMORY;
        return;
    }
    count = 0;
    TG_EACH_PROPERTY (property, node) {
        all[count] = (indexed_property){property, count, count};
        count++;
    }
    qsort(all, (size_t)count, sizeof *all, by_name);
    for (int32_t i = 1; i < count; i++) {
        if (!tg_same_property(all[i - 1].property, all[i].property))
            continue;
        all[i].first = all[i - 1].first;
        if (is_fault && all[i].own != all[i - 1].own + 1 &&
            !(tg_traits_of(all[i].property->id) & TG_IS_SINGLE)) {
            tg_warn(state, tg_place_of(state, all[i].property),
                    "%s is repeated in one node: its values are joined", all[i].property->text);
            is_fault = false;
        }
    }
    qsort(all, (size_t)count, sizeof *all, by_first_index);
    tg_property **link = &node->properties;
    for (int32_t i = 0; i < count; i++, link = &(*link)->next)
        *link = all[i].property;
    *link = NULL;
    tg_free(all);
}

static unsigned traits_in(const tg_node *node)
{
    unsigned traits = 0;
    TG_EACH_PROPERTY (property, node)
        traits |= tg_traits_of(property->id);
    return traits;
}

/* A move shares its node with no setup, and is never in the root. It goes into a new child, with
 * what belongs to it: in the root only that, and elsewhere comments and marks too. */
static void split_off_move(tg_read_state *state, tg_node *node)
{
    tg_node *lower = tg_tree_node(state->record, node);
    if (!lower)
        return;
    lower->child = node->child;
    for (tg_node *child = lower->child; child; child = child->sibling)
        child->parent = lower;
    node->child = lower;
    tg_property **link = &node->properties, **tail = &lower->properties;
    while (*link) {
        unsigned traits = tg_traits_of((*link)->id);
        bool is_of_game = (traits & TG_OF_GAME) || strcmp((*link)->text, TG_RULES_PROPERTY) == 0;
        if (node->parent ? (traits & TG_OF_SETUP) || is_of_game : !(traits & TG_OF_MOVE)) {
            link = &(*link)->next;
            continue;
        }
        *tail = *link;
        tail = &(*tail)->next;
        *link = *tail;
    }
    *tail = NULL;
}

/* The writer puts private properties in the place of values that other programs reject. This gives
 * one its standard form again, unless another program has since written that itself. */
static void restore_standard_property(tg_read_state *state, tg_node *node, const char *private,
                                      const char *name, const char *value, bool is_superseded)
{
    for (tg_property **link = &node->properties; *link; link = &(*link)->next) {
        if ((*link)->id || strcmp((*link)->text, private) != 0)
            continue;
        if (!is_superseded)
            tg_tree_replace(state->record, link, name, value);
        tg_tree_remove(node, private);
        return;
    }
}

/* Warns of a point that one node sets up in two colours. Large rectangles are a few bytes each, so
 * the work for a game has the limit that a replay has. */
static void check_setup(tg_read_state *state, const tg_node *node)
{
    const tg_graph *graph = state->record->graph;
    tg_colour colour;
    unsigned kinds = 0;
    TG_EACH_PROPERTY (property, node)
        kinds |= tg_sets_stones(property, &colour) ? 1U << colour : 0;
    if (!(kinds & (kinds - 1)) || (state->setup_work += graph->size / 64) > TG_MAX_RECORD_VALUES)
        return;
    uint8_t *given = TG_NEW(uint8_t, graph->size); /* the colour, plus one */
    if (!given) {
        state->record->status = TG_ERROR_MEMORY;
        return;
    }
    TG_EACH_PROPERTY (property, node) {
        if (!tg_sets_stones(property, &colour))
            continue;
        tg_span span = tg_span_of(graph, tg_value(property));
        if ((state->setup_work += span.count) > TG_MAX_RECORD_VALUES)
            break;
        bool conflicts = false;
        for (int32_t i = 0; i < span.count; i++) {
            uint8_t *point = &given[tg_span_point(span, i)];
            conflicts |= *point && *point != colour + 1;
            *point = (uint8_t)(colour + 1);
        }
        if (conflicts)
            tg_warn(state, tg_place_of(state, property),
                    "%s[%.20s] sets up a point that the node gives another colour too: %s counts",
                    property->text, tg_value(property), property->text);
    }
    tg_free(given);
}

/* Returns the traits of the properties that it holds. */
static unsigned repair_node(tg_read_state *state, tg_node *node)
{
    gather_values(state, node, true);
    int32_t values_before = state->record->value_count;
    if (tg_tree_may_hold(state->record, TG_ID_LONG)) {
        restore_standard_property(state, node, TG_HANDICAP_PROPERTY, "HA", "1",
                                  tg_tree_find(node, "HA"));
        restore_standard_property(state, node, TG_COUNTED_PROPERTY, "TB", "",
                                  tg_tree_find(node, "TB") || tg_tree_find(node, "TW"));
    }
    unsigned traits = traits_in(node);
    if (!node->parent)
        tg_repair_property_names(state, node);
    tg_repair_values(state, node);
    if (traits & TG_OF_SETUP)
        check_setup(state, node);
    if (!node->parent || (traits & TG_OF_GAME))
        tg_repair_info(state, node);
    if (state->record->value_count != values_before) /* only a new entry can part a name's values */
        gather_values(state, node, false);
    const tg_property *move = tg_move_of(node);
    bool has_setup = move && (traits_in(node) & TG_OF_SETUP);
    if (has_setup)
        tg_warn(state, tg_place_of(state, move), "a move and a setup share a node: it is split");
    if (has_setup || (move && !node->parent))
        split_off_move(state, node);
    return traits;
}

/* With three stones, servers differ on the third. Play soon shows which corner was empty. */
static tg_handicap_order likely_order(const tg_record *record)
{
    tg_point four[TG_MAX_FIXED_HANDICAP];
    tg_fixed_handicap(four, record->graph, 4, TG_ORDER_EUROPEAN, NULL);
    for (const tg_node *node = record->root; node; node = node->child) {
        tg_point point;
        if (tg_record_move(record, node, &point) && (point == four[2] || point == four[3]))
            return point == four[2] ? TG_ORDER_JAPANESE : TG_ORDER_EUROPEAN;
    }
    return TG_ORDER_EUROPEAN;
}

/* Whether White makes the first move, or is to, with no stone put down before it. */
static bool white_opens_bare_board(const tg_record *record)
{
    for (const tg_node *node = record->root; node; node = node->child) {
        if (tg_tree_find(node, "AB") || tg_tree_find(node, "AW"))
            return false;
        if (tg_move_of(node))
            return tg_mover(tg_move_of(node)) == TG_WHITE;
    }
    const char *player = tg_node_value(record->root, "PL");
    return player && *player == 'W' && !tg_tree_find_in_root(record, TG_RULES_PROPERTY);
}

static void place_implied_handicap(tg_read_state *state)
{
    tg_record *record = state->record;
    const tg_property *stated = tg_tree_find_in_root(record, "HA");
    if (!stated)
        return;
    const char *text = tg_value(stated);
    int32_t count = 0;
    if (!tg_scan_integer(&text, &count) || count < 2 || !white_opens_bare_board(record))
        return;
    if (count > tg_fixed_handicap_limit(record->graph)) {
        tg_refuse(state, tg_place_of(state, stated), TG_ERROR_FORMAT,
                  "the %d handicap stones are not given, and have no standard points on %s", count,
                  record->graph->description);
        return;
    }
    tg_point points[TG_MAX_FIXED_HANDICAP];
    tg_fixed_handicap(points, record->graph, count,
                      state->implies_handicap ? TG_ORDER_EUROPEAN : likely_order(record), NULL);
    tg_property *last = NULL;
    for (int32_t i = 0; i < count; i++)
        tg_list_point(record, record->root, &last, "AB", points[i]);
    if (!state->implies_handicap)
        tg_warn(state, tg_place_of(state, stated),
                "HA[%d] comes with no stones: they are put on the standard points", count);
}

static void check_handicap(tg_read_state *state)
{
    const tg_record *record = state->record;
    const tg_property *stated = tg_tree_may_hold(record, TG_ID('H', 'A'))
                                    ? tg_tree_find(tg_info_node(record, "HA"), "HA")
                                    : NULL;
    if (record->status || (!stated && !tg_is_from_fox(record->root)))
        return;
    tg_terms terms = tg_record_terms(record);
    tg_handicap placed = tg_record_handicap(record, &terms);
    const char *at = stated ? tg_place_of(state, stated) : state->start;
    if (tg_komi_covers_handicap(record, &terms))
        tg_warn(state, at,
                "Fox gives %d handicap stones as moves, and a komi too: its rules are taken to "
                "give no compensation",
                placed.stones);
    else if (stated && placed.stones != (terms.handicap >= 2 ? terms.handicap : 0))
        tg_warn(state, at,
                "HA[%d] does not match the %d handicap stones that are placed: "
                "a count follows the stones",
                terms.handicap, placed.stones);
}

static bool is_plain_move(const tg_graph *graph, const tg_node *node)
{
    const tg_property *only = node->properties;
    return only && !only->next && tg_is_move(only) && tg_point_of(graph, tg_value(only)) >= 0;
}

static void repair_below_root(tg_read_state *state)
{
    tg_record *record = state->record;
    bool on_main_line = true;
    for (tg_node *node = record->root; !record->status;) {
        on_main_line &= node->child != NULL;
        node = node->child ? node->child : (tg_node *)tg_node_following(node);
        if (!node)
            break;
        if (!is_plain_move(record->graph, node) && (repair_node(state, node) & TG_OF_GAME) &&
            on_main_line && !record->info)
            record->info = node;
    }
}

void tg_repair(tg_read_state *state)
{
    tg_record *record = state->record;
    state->setup_work = 0;
    move_header_to_root(state);
    if (!is_go(state) || !find_board(state))
        return;
    const char farthest[] = {state->last_move_letter, state->last_move_letter, '\0'};
    bool is_rest_sound = tg_graph_is_rectangle(record->graph) &&
                         tg_point_of(record->graph, farthest) >= 0 && !tg_move_of(record->root);
    repair_node(state, record->root);
    if (!is_rest_sound)
        repair_below_root(state);
    place_implied_handicap(state);
    check_handicap(state);
    tg_tree_write_header(record);
}
