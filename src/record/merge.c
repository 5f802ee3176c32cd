/* Merging one record's tree into another's.
 *
 * A node's children and properties are linked lists, and each game may add to those of a shared
 * node. A short list is searched. A long one is entered in the index once, and kept up there. */
#include "record/original_values.h"
#include "record/sgf_properties.h"
#include "record/tree.h"

enum {
    LONGEST_SHARED_COMMENT = 4000,
    LONGEST_SEARCH = 32
};

/* Keys of the index other than hashes. A list is indexed if its last item is. */
enum {
    LAST_CHILD = 1,
    LAST_PROPERTY = 2
};

typedef struct entry {
    const tg_node *node; /* NULL in a free slot */
    uint64_t key;
    void *item;
} entry;

/* A hash table from a node and a key to one of that node's children or properties. With it a merge
 * costs the same however many games came before. A record keeps it from one merge to the next, and
 * drops it at any other change. */
typedef struct tg_merge_index {
    uint64_t board, starting_stones; /* the record's, as hashes */
    size_t count, capacity;
    entry entries[];
} merge_index;

/* The slot that holds a key, or else the free one where it goes. */
static entry *slot_for(merge_index *index, const tg_node *node, uint64_t key)
{
    for (size_t i = (size_t)tg_hash_mix(key, (uintptr_t)node);; i++) {
        entry *slot = &index->entries[i & (index->capacity - 1)];
        if (!slot->node || (slot->node == node && slot->key == key))
            return slot;
    }
}

/* Gives the record a copy of an index with twice the room. False without memory. */
static bool enlarge_index(tg_record *record, const merge_index *old)
{
    size_t capacity = old->capacity ? 2 * old->capacity : 64;
    merge_index *index = tg_allocate(sizeof *index + capacity * sizeof(entry), 1);
    if (!index)
        return false;
    *index = (merge_index){old->board, old->starting_stones, old->count, capacity};
    for (const entry *e = old->entries; e < old->entries + old->capacity; e++)
        if (e->node)
            *slot_for(index, e->node, e->key) = *e;
    tg_free(record->merge_index);
    record->merge_index = index;
    return true;
}

/* The item, or NULL. */
static void *look_up(const tg_record *record, const tg_node *node, uint64_t key)
{
    return slot_for(record->merge_index, node, key)->item;
}

static void enter(tg_record *record, const tg_node *node, uint64_t key, void *item)
{
    const merge_index *index = record->merge_index;
    if (!record->status && 4 * index->count >= 3 * index->capacity && !enlarge_index(record, index))
        record->status = TG_ERROR_MEMORY;
    if (record->status)
        return;
    entry *slot = slot_for(record->merge_index, node, key);
    record->merge_index->count += !slot->node;
    *slot = (entry){node, key, item};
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

static void index_property(tg_record *record, const tg_node *node, tg_property *property)
{
    enter(record, node, key_of_name(property), property);
    enter(record, node, key_of_value(property), property);
    if (!property->next)
        enter(record, node, LAST_PROPERTY, property);
}

static bool has_many_properties(const tg_node *node)
{
    int count = 0;
    for (const tg_property *p = node->properties; p && count <= LONGEST_SEARCH; p = p->next)
        count++;
    return count > LONGEST_SEARCH;
}

/* Returns whether the properties are in the index, and puts them there if they are many. */
static bool index_properties(tg_record *record, const tg_node *node)
{
    if (!has_many_properties(node))
        return false;
    if (!look_up(record, node, LAST_PROPERTY))
        TG_EACH_PROPERTY (property, node)
            index_property(record, node, property);
    return true;
}

/* One of a node's values of the same name as another's, or NULL. In the index it is the last. */
static tg_property *find_name(tg_record *record, const tg_node *node, const tg_property *like)
{
    if (!index_properties(record, node))
        return tg_tree_find(node, like->text);
    tg_property *found = look_up(record, node, key_of_name(like));
    return found && tg_same_property(found, like) ? found : NULL;
}

static bool is_same_value(const tg_property *a, const tg_property *b)
{
    return tg_same_property(a, b) && strcmp(tg_value(a), tg_value(b)) == 0;
}

static bool has_value(tg_record *record, const tg_node *node, const tg_property *wanted)
{
    if (index_properties(record, node)) {
        const tg_property *found = look_up(record, node, key_of_value(wanted));
        return found && is_same_value(found, wanted);
    }
    TG_EACH_PROPERTY (property, node)
        if (is_same_value(property, wanted))
            return true;
    return false;
}

/* Adds a value to a shared node, after the others of its name. */
static void add_value(tg_record *record, tg_node *node, const tg_property *property)
{
    tg_property *copy;
    if (index_properties(record, node)) {
        tg_property *before = find_name(record, node, property);
        copy = tg_tree_add_after(record, before ? before : look_up(record, node, LAST_PROPERTY),
                                 property->text, tg_value(property));
        if (copy)
            index_property(record, node, copy);
    } else {
        copy = tg_tree_add(record, node, property->text, tg_value(property));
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

static void index_child(tg_record *record, tg_node *child)
{
    uint64_t key = key_of_child(record, child);
    if (key && !look_up(record, child->parent, key))
        enter(record, child->parent, key, child);
    if (!child->sibling)
        enter(record, child->parent, LAST_CHILD, child);
}

/* Returns whether the children are in the index, and puts them there if a search would be long. */
static bool index_children(tg_record *record, const tg_node *parent)
{
    int count = 0;
    for (const tg_node *child = parent->child; child && count <= LONGEST_SEARCH;
         child = child->sibling)
        count += has_many_properties(child) ? LONGEST_SEARCH + 1 : 1;
    if (count <= LONGEST_SEARCH)
        return false;
    if (!look_up(record, parent, LAST_CHILD))
        for (tg_node *child = parent->child; child; child = child->sibling)
            index_child(record, child);
    return true;
}

/* The child that makes the same move or setup as another record's node, or NULL. */
static tg_node *matching_child(tg_record *record, const tg_node *parent, const tg_node *other)
{
    uint64_t key = parent->child ? key_of_child(record, other) : 0;
    if (!key)
        return NULL;
    if (index_children(record, parent))
        return look_up(record, parent, key);
    tg_node *child = parent->child;
    while (child && key_of_child(record, child) != key)
        child = child->sibling;
    return child;
}

/* Adds a last child with another node's properties, if one is given. NULL after a failure. */
static tg_node *add_child(tg_record *record, tg_node *parent, const tg_node *other, bool only_info)
{
    bool is_indexed = index_children(record, parent);
    if (record->status)
        return NULL;
    tg_node *child;
    if (is_indexed) {
        tg_node *last = look_up(record, parent, LAST_CHILD);
        child = last->sibling = tg_tree_node(record, parent);
    } else {
        child = tg_tree_append_node(record, parent);
    }
    if (child && other)
        copy_properties(record, child, other, only_info);
    if (child && is_indexed)
        index_child(record, child);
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

static void replace_comment(tg_record *record, tg_node *node, const tg_property *own,
                            const char *text)
{
    tg_property **link = &node->properties;
    while (*link && *link != own)
        link = &(*link)->next;
    tg_tree_replace(record, link, "C", text);
    if (*link && look_up(record, node, LAST_PROPERTY))
        index_property(record, node, *link);
}

/* A comment that has grown long is left alone, or thousands of games would each copy it anew. */
static void append_comment(tg_record *record, tg_node *node, const tg_property *own,
                           const char *comment)
{
    size_t enough = 2 * LONGEST_SHARED_COMMENT + strlen(comment);
    size_t length = strnlen(tg_value(own), enough);
    if (length < enough && holds_comment(tg_value(own), comment))
        return;
    if (length > LONGEST_SHARED_COMMENT) {
        tg_tree_add(record, add_child(record, node, NULL, false), "C", comment);
        return;
    }
    tg_buffer joined = {0};
    tg_buffer_format(&joined, "%s\n\n%s", tg_value(own), comment);
    if (joined.failed)
        record->status = TG_ERROR_MEMORY;
    replace_comment(record, node, own, tg_buffer_view(&joined));
    tg_buffer_release(&joined);
}

/* Trees */

/* Adds another node's comments and marks to a shared node. Where only one value fits, ours stays.
 */
static void merge_annotations(tg_record *record, tg_node *node, const tg_node *other)
{
    for (const tg_property *p = other->properties; p && !record->status; p = p->next) {
        unsigned traits = tg_traits_of(p->id);
        const tg_property *own = find_name(record, node, p);
        if (own && p->id == TG_ID('C', 0))
            append_comment(record, node, own, tg_value(p));
        else if (!(traits & TG_OF_SETUP) && !is_game_info(p) && !(own && (traits & TG_IS_SINGLE)) &&
                 !has_value(record, node, p))
            add_value(record, node, p);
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

static void merge_tree(tg_record *record, const tg_node *root)
{
    merge_annotations(record, record->root, root);
    bool on_main_line = true;
    tg_node *here = record->root; /* the node that `from` became */
    for (const tg_node *from = root; here && !record->status;) {
        if (!from->child && on_main_line && has_game_info(root))
            add_child(record, here, root, true);
        on_main_line &= from->child != NULL;
        const tg_node *next = tg_node_following(from);
        if (!next)
            break;
        for (; from != next->parent; from = from->parent)
            here = here->parent;
        from = next;
        tg_node *shared = matching_child(record, here, from);
        if (shared)
            merge_annotations(record, shared, from);
        here = shared ? shared : add_child(record, here, from, false);
    }
}

tg_status tg_record_merge(tg_record *record, const tg_record *other, tg_error *err)
{
    const tg_graph *graph = record->graph;
    const merge_index *index = record->merge_index;
    if ((index ? index->board : tg_hash_of_board(graph)) != tg_hash_of_board(other->graph))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a game on %s cannot be merged with one on %s",
                       other->graph->description, graph->description);
    uint64_t stones = index ? index->starting_stones : tg_hash_of_setup(graph, record->root);
    if (stones != tg_hash_of_setup(graph, other->root))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "games with different starting stones cannot be merged");
    if (!index) {
        if (!enlarge_index(record, &(merge_index){tg_hash_of_board(graph), stones}))
            return TG_FAIL_MEMORY(err);
        move_info_to_leaf(record);
    }
    merge_tree(record, other->root);
    return record->status ? tg_tree_report(record, err) : TG_OK;
}
