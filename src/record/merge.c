/* Merging one record's tree into another's.
 *
 * A node's children and properties are linked lists, and each game may add to those of a shared
 * node. A short list is searched. A long one is entered in the index once, and kept up there. */
#include "record/compare.h"
#include "record/merge_index.h"
#include "record/original_values.h"
#include "record/points.h"
#include "record/sgf_properties.h"

enum {
    LONGEST_SHARED_COMMENT = 4000,
    LONGEST_SEARCH = 32
};

/* Keys of the index other than hashes. A list is indexed if its last item is. */
enum {
    LAST_CHILD = 1,
    LAST_PROPERTY = 2
};

typedef struct merger {
    tg_record *record;
    tg_merge_index *index;
} merger;

static void *look_up(const merger *m, const tg_node *node, uint64_t key)
{
    return tg_merge_index_get(m->index, node, key);
}

static void enter(merger *m, const tg_node *node, uint64_t key, void *item)
{
    if (!m->record->status && !tg_merge_index_put(m->index, node, key, item))
        m->record->status = TG_ERROR_MEMORY;
}

/* An original value stays with its game: a komi that was in stones tells the rules. */
static bool is_game_info(const tg_property *property)
{
    return (tg_traits_of(property->id) & TG_OF_GAME) || tg_is_original_game_info(property) ||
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

/* Properties */

static uint64_t hash_of_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 0x100000001B3U;
    return tg_hash_mix(hash, 0);
}

static uint64_t key_of_name(const tg_property *property)
{
    return hash_of_text(LAST_PROPERTY, property->text);
}

static uint64_t key_of_value(const tg_property *property)
{
    return hash_of_text(key_of_name(property), tg_value(property));
}

static void index_property(merger *m, const tg_node *node, tg_property *property)
{
    enter(m, node, key_of_name(property), property);
    enter(m, node, key_of_value(property), property);
    if (!property->next)
        enter(m, node, LAST_PROPERTY, property);
}

static bool has_many_properties(const tg_node *node)
{
    int count = 0;
    for (const tg_property *p = node->properties; p && count <= LONGEST_SEARCH; p = p->next)
        count++;
    return count > LONGEST_SEARCH;
}

/* Returns whether the properties are in the index, and puts them there if they are many. */
static bool index_properties(merger *m, const tg_node *node)
{
    if (!has_many_properties(node))
        return false;
    if (!look_up(m, node, LAST_PROPERTY))
        TG_EACH_PROPERTY (property, node)
            index_property(m, node, property);
    return true;
}

/* One of a node's values of the same name as another's, or NULL. In the index it is the last. */
static tg_property *find_name(merger *m, const tg_node *node, const tg_property *like)
{
    if (!index_properties(m, node))
        return tg_tree_find(node, like->text);
    tg_property *found = look_up(m, node, key_of_name(like));
    return found && tg_same_property(found, like) ? found : NULL;
}

static bool is_same_value(const tg_property *a, const tg_property *b)
{
    return tg_same_property(a, b) && strcmp(tg_value(a), tg_value(b)) == 0;
}

static bool has_value(merger *m, const tg_node *node, const tg_property *wanted)
{
    if (index_properties(m, node)) {
        const tg_property *found = look_up(m, node, key_of_value(wanted));
        return found && is_same_value(found, wanted);
    }
    TG_EACH_PROPERTY (property, node)
        if (is_same_value(property, wanted))
            return true;
    return false;
}

/* Adds a value to a shared node, after the others of its name. */
static void add_value(merger *m, tg_node *node, const tg_property *property)
{
    tg_property *copy;
    if (index_properties(m, node)) {
        tg_property *before = find_name(m, node, property);
        copy = tg_tree_add_after(m->record, before ? before : look_up(m, node, LAST_PROPERTY),
                                 property->text, tg_value(property));
        if (copy)
            index_property(m, node, copy);
    } else {
        copy = tg_tree_add(m->record, node, property->text, tg_value(property));
    }
    if (copy)
        copy->separator = property->separator;
}

/* Fills a new node with another's properties, or with its game information alone. */
static void copy_properties(tg_record *record, tg_node *node, const tg_node *other, bool only_info)
{
    tg_property *last = NULL;
    TG_EACH_PROPERTY (property, other) {
        if (only_info && !is_game_info(property))
            continue;
        last = last ? tg_tree_add_after(record, last, property->text, tg_value(property))
                    : tg_tree_add(record, node, property->text, tg_value(property));
        if (!last)
            return;
        last->separator = property->separator;
    }
    if (only_info && last && tg_is_from_fox(other)) /* AP belongs to the root, which is shared */
        tg_tree_add(record, node, TG_ORIGINAL_PROPERTY, "AP:foxwq");
}

/* Children */

/* Equal for nodes that make the same move or setup; 0 for one that is never shared. Merging adds
 * no move, setup or game information to a node that has a key, so the key lasts. */
static uint64_t key_of_child(const tg_record *record, const tg_node *node)
{
    tg_point point = TG_NO_POINT;
    tg_colour colour = tg_record_move(record, node, &point);
    uint64_t setup = tg_hash_of_setup(record->graph, node);
    if ((colour ? point == TG_NO_POINT : !setup) || has_game_info(node))
        return 0;
    return tg_hash_mix(setup, 4 * (uint64_t)point + colour);
}

static void index_child(merger *m, tg_node *child)
{
    uint64_t key = key_of_child(m->record, child);
    if (key && !look_up(m, child->parent, key))
        enter(m, child->parent, key, child);
    if (!child->sibling)
        enter(m, child->parent, LAST_CHILD, child);
}

/* Returns whether the children are in the index, and puts them there if a search would be long. */
static bool index_children(merger *m, const tg_node *parent)
{
    int count = 0;
    for (const tg_node *child = parent->child; child && count <= LONGEST_SEARCH;
         child = child->sibling)
        count += has_many_properties(child) ? LONGEST_SEARCH + 1 : 1;
    if (count <= LONGEST_SEARCH)
        return false;
    if (!look_up(m, parent, LAST_CHILD))
        for (tg_node *child = parent->child; child; child = child->sibling)
            index_child(m, child);
    return true;
}

/* The child that makes the same move or setup as another record's node, or NULL. */
static tg_node *matching_child(merger *m, const tg_node *parent, const tg_node *other)
{
    uint64_t key = parent->child ? key_of_child(m->record, other) : 0;
    if (!key)
        return NULL;
    if (index_children(m, parent))
        return look_up(m, parent, key);
    tg_node *child = parent->child;
    while (child && key_of_child(m->record, child) != key)
        child = child->sibling;
    return child;
}

/* Adds a last child with another node's properties, if one is given. NULL after a failure. */
static tg_node *add_child(merger *m, tg_node *parent, const tg_node *other, bool only_info)
{
    bool is_indexed = index_children(m, parent);
    if (m->record->status)
        return NULL;
    tg_node *child;
    if (is_indexed) {
        tg_node *last = look_up(m, parent, LAST_CHILD);
        child = last->sibling = tg_tree_node(m->record, parent);
    } else {
        child = tg_tree_append_node(m->record, parent);
    }
    if (child && other)
        copy_properties(m->record, child, other, only_info);
    if (child && is_indexed)
        index_child(m, child);
    return child;
}

/* Comments */

/* Whether a comment is one of those that were joined. "Game 1" is not in "Game 10". */
static bool holds_comment(const char *joined, const char *comment)
{
    size_t length = strlen(comment);
    for (const char *at = joined; at; at = (at = strstr(at, "\n\n")) ? at + 1 : NULL) {
        const char *start = at == joined ? at : at + 1;
        if (strncmp(start, comment, length) == 0 &&
            (!start[length] || strncmp(start + length, "\n\n", 2) == 0))
            return true;
    }
    return !length;
}

static void replace_comment(merger *m, tg_node *node, const tg_property *own, const char *text)
{
    tg_property **link = &node->properties;
    while (*link && *link != own)
        link = &(*link)->next;
    tg_tree_replace(m->record, link, "C", text);
    if (*link && look_up(m, node, LAST_PROPERTY))
        index_property(m, node, *link);
}

/* A comment that has grown long is left alone, or thousands of games would each copy it anew. */
static void append_comment(merger *m, tg_node *node, const tg_property *own, const char *comment)
{
    size_t enough = 2 * LONGEST_SHARED_COMMENT + strlen(comment);
    size_t length = strnlen(tg_value(own), enough);
    if (length < enough && holds_comment(tg_value(own), comment))
        return;
    if (length > LONGEST_SHARED_COMMENT) {
        tg_tree_add(m->record, add_child(m, node, NULL, false), "C", comment);
        return;
    }
    tg_buffer joined = {0};
    tg_buffer_format(&joined, "%s\n\n%s", tg_value(own), comment);
    if (joined.failed)
        m->record->status = TG_ERROR_MEMORY;
    replace_comment(m, node, own, tg_buffer_view(&joined));
    tg_buffer_release(&joined);
}

/* Trees */

/* Adds another node's comments and marks to a shared node. Where only one value fits, ours stays.
 */
static void merge_annotations(merger *m, tg_node *node, const tg_node *other)
{
    for (const tg_property *p = other->properties; p && !m->record->status; p = p->next) {
        unsigned traits = tg_traits_of(p->id);
        const tg_property *own = find_name(m, node, p);
        if (own && p->id == TG_ID('C', 0))
            append_comment(m, node, own, tg_value(p));
        else if (!(traits & TG_OF_SETUP) && !is_game_info(p) && !(own && (traits & TG_IS_SINGLE)) &&
                 !has_value(m, node, p))
            add_value(m, node, p);
    }
}

/* SGF allows one node with game information on any line, so each game's gets a leaf of its own. */
static void move_info_to_leaf(tg_record *record)
{
    if (!has_game_info(record->root))
        return;
    tg_node *leaf = tg_tree_append_node(record, (tg_node *)tg_record_node_after(record, INT32_MAX));
    copy_properties(record, leaf, record->root, true);
    if (record->status)
        return;
    record->info = leaf;
    for (tg_property **link = &record->root->properties; *link;)
        if (is_game_info(*link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
}

static void merge_tree(merger *m, const tg_node *root)
{
    merge_annotations(m, m->record->root, root);
    bool on_main_line = true;
    tg_node *here = m->record->root; /* the node that `from` became */
    for (const tg_node *from = root; here && !m->record->status;) {
        if (!from->child && on_main_line && has_game_info(root))
            add_child(m, here, root, true);
        on_main_line &= from->child != NULL;
        const tg_node *next = tg_node_following(from);
        if (!next)
            break;
        for (; from != next->parent; from = from->parent)
            here = here->parent;
        from = next;
        tg_node *shared = matching_child(m, here, from);
        if (shared)
            merge_annotations(m, shared, from);
        here = shared ? shared : add_child(m, here, from, false);
    }
}

tg_status tg_record_merge(tg_record *record, const tg_record *other, tg_error *err)
{
    const tg_graph *graph = record->graph;
    merger m = {record, record->merge_index};
    if ((m.index ? m.index->board : tg_hash_of_board(graph)) != tg_hash_of_board(other->graph))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a game on %s cannot be merged with one on %s",
                       other->graph->description, graph->description);
    uint64_t stones = m.index ? m.index->starting_stones : tg_hash_of_setup(graph, record->root);
    if (stones != tg_hash_of_setup(graph, other->root))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "games with different starting stones cannot be merged");
    if (!m.index) {
        if (!(m.index = record->merge_index = TG_NEW(tg_merge_index, 1)))
            return TG_FAIL_MEMORY(err);
        *m.index = (tg_merge_index){tg_hash_of_board(graph), stones};
        move_info_to_leaf(record);
    }
    merge_tree(&m, other->root);
    return record->status ? tg_tree_report(record, err) : TG_OK;
}
