/* Building and walking the tree of a record. */
#include "record/tree.h"

#include <stdio.h>

#include "base/scan.h"
#include "base/unicode.h"

tg_record *tg_tree_new(void)
{
    tg_arena arena = {0};
    tg_record *record = tg_arena_take(&arena, sizeof *record);
    if (record)
        *record = (tg_record){.arena = arena};
    return record;
}

void tg_record_free(tg_record *record)
{
    if (!record)
        return;
    tg_graph_free(record->graph);
    tg_free(record->warnings);
    tg_free(record->merge_index);
    tg_arena_release(&record->arena);
}

void tg_tree_changed(tg_record *record)
{
    tg_free(record->merge_index);
    record->merge_index = NULL;
}

tg_status tg_tree_report(tg_record *record, tg_error *err)
{
    tg_tree_changed(record);
    tg_status status = record->status;
    record->status = TG_OK;
    if (status == TG_ERROR_LIMIT)
        return TG_FAIL(err, TG_ERROR_LIMIT, "a record may have at most %d nodes and %d values",
                       TG_MAX_RECORD_NODES, TG_MAX_RECORD_VALUES);
    return status ? TG_FAIL_MEMORY(err) : TG_OK;
}

int32_t tg_tree_room_for_moves(tg_move_node **out, tg_record *record)
{
    tg_arena *arena = &record->arena;
    int32_t allowed = TG_MIN(TG_MAX_RECORD_NODES - record->node_count,
                             TG_MAX_RECORD_VALUES - record->value_count);
    if (!record->status && allowed <= 0)
        record->status = TG_ERROR_LIMIT;
    if (!record->status && arena->left < sizeof(tg_move_node) &&
        !tg_arena_extend(arena, sizeof(tg_move_node)))
        record->status = TG_ERROR_MEMORY;
    *out = (tg_move_node *)arena->next;
    return record->status ? 0
                          : (int32_t)TG_MIN((size_t)allowed, arena->left / sizeof(tg_move_node));
}

void tg_tree_keep_moves(tg_record *record, int32_t count)
{
    tg_arena_take(&record->arena, (size_t)count * sizeof(tg_move_node));
    tg_tree_note_id(record, TG_ID_B);
    tg_tree_note_id(record, TG_ID_W);
    record->node_count += count;
    record->value_count += count;
}

tg_node *tg_tree_append_node(tg_record *record, tg_node *parent)
{
    if (!parent)
        return NULL;
    tg_node **link = &parent->child;
    while (*link)
        link = &(*link)->sibling;
    return *link = tg_tree_node(record, parent);
}

/* As tg_id_of(), without measuring a long name. */
static uint16_t id_of_name(const char *name)
{
    return tg_id_of(name, !name[0] || !name[1] ? 1 : name[2] ? 3 : 2);
}

static bool has_name(const tg_property *property, uint16_t id, const char *name)
{
    return property->id == id && (id || strcmp(property->text, name) == 0);
}

tg_property *tg_tree_find(const tg_node *node, const char *name)
{
    uint16_t id = id_of_name(name);
    TG_EACH_PROPERTY (property, node)
        if (has_name(property, id, name))
            return property;
    return NULL;
}

tg_property *tg_tree_find_in_root(const tg_record *record, const char *name)
{
    return tg_tree_may_hold(record, id_of_name(name)) ? tg_tree_find(record->root, name) : NULL;
}

static tg_property *make_clean(tg_record *record, const char *name, const char *value)
{
    size_t plain = 0;
    while (value[plain] >= ' ' && value[plain] < 0x7F)
        plain++;
    if (!value[plain])
        return tg_tree_property(record, name, strlen(name), value, plain);
    tg_buffer clean = {0};
    tg_clean_text(&clean, value, strlen(value));
    if (clean.failed)
        record->status = TG_ERROR_MEMORY;
    tg_property *property =
        tg_tree_property(record, name, strlen(name), tg_buffer_view(&clean), clean.size);
    tg_buffer_release(&clean);
    return property;
}

static tg_property *insert(tg_record *record, tg_property **link, const char *name,
                           const char *value)
{
    tg_property *property = make_clean(record, name, value);
    if (property) {
        property->next = *link;
        *link = property;
    }
    return property;
}

tg_property *tg_tree_add(tg_record *record, tg_node *node, const char *name, const char *value)
{
    if (!node)
        return NULL;
    uint16_t id = id_of_name(name);
    tg_property **link = &node->properties;
    while (*link && !has_name(*link, id, name))
        link = &(*link)->next;
    while (*link && has_name(*link, id, name))
        link = &(*link)->next;
    return insert(record, link, name, value);
}

tg_property *tg_tree_add_after(tg_record *record, tg_property *before, const char *name,
                               const char *value)
{
    tg_property *property = before ? insert(record, &before->next, name, value) : NULL;
    if (property)
        property->offset = before->offset;
    return property;
}

void tg_tree_replace(tg_record *record, tg_property **link, const char *name, const char *value)
{
    tg_property *property = tg_tree_add_after(record, *link, name, value);
    if (property)
        *link = property;
}

static void remove_from(tg_property **link, const char *name)
{
    uint16_t id = id_of_name(name);
    while (*link)
        if (has_name(*link, id, name))
            *link = (*link)->next;
        else
            link = &(*link)->next;
}

void tg_tree_remove(tg_node *node, const char *name)
{
    remove_from(&node->properties, name);
}

void tg_tree_set(tg_record *record, tg_node *node, const char *name, const char *value)
{
    tg_property **link = &node->properties;
    while (*link && strcmp((*link)->text, name) != 0)
        link = &(*link)->next;
    if (!value)
        remove_from(link, name);
    else if (insert(record, link, name, value))
        remove_from(&(*link)->next, name);
}

static bool is_of_header(const tg_property *property)
{
    uint16_t id = property->id;
    return id == TG_ID('F', 'F') || id == TG_ID('G', 'M') || id == TG_ID('C', 'A') ||
           id == TG_ID('S', 'Z') || has_name(property, 0, TG_BOARD_PROPERTY) ||
           has_name(property, 0, TG_GRAPH_PROPERTY);
}

void tg_tree_write_header(tg_record *record)
{
    const tg_graph *graph = record->graph;
    tg_property **first = &record->root->properties;
    for (tg_property **link = first; *link;)
        if (is_of_header(*link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    char size[32], *edges = NULL;
    if (graph->shape == TG_SHAPE_CUSTOM && tg_graph_write(&edges, graph, NULL))
        record->status = TG_ERROR_MEMORY;
    else if (graph->shape != TG_SHAPE_GRID)
        insert(record, first, edges ? TG_GRAPH_PROPERTY : TG_BOARD_PROPERTY,
               edges ? edges : graph->description);
    tg_free(edges);
    snprintf(size, sizeof size, graph->extent.column == graph->extent.row ? "%d" : "%d:%d",
             graph->extent.column, graph->extent.row);
    if (tg_graph_is_rectangle(graph))
        insert(record, first, "SZ", size);
    insert(record, first, "CA", "UTF-8");
    insert(record, first, "GM", "1");
    insert(record, first, "FF", "4");
}

tg_status tg_record_new(tg_record **out, const tg_graph *graph, tg_error *err)
{
    tg_record *record = *out = tg_tree_new();
    if (record && (record->root = tg_tree_node(record, NULL))) {
        record->graph = tg_graph_retain(graph);
        tg_tree_write_header(record);
    }
    tg_status status = record && !record->status ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_record_free);
}

tg_status tg_record_add_node(const tg_node **out, tg_record *record, const tg_node *parent,
                             tg_error *err)
{
    *out = tg_tree_append_node(record, (tg_node *)parent);
    return tg_tree_report(record, err);
}

static tg_status check_name(const char *name, tg_error *err)
{
    size_t length = 0;
    while (tg_is_upper(name[length]))
        length++;
    if (length == 0 || length > TG_MAX_NAME_LENGTH || name[length])
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "'%.40s' is not a property's name, which is 1 to %d capital letters", name,
                       TG_MAX_NAME_LENGTH);
    return TG_OK;
}

tg_status tg_record_add(tg_record *record, const tg_node *node, const char *name, const char *value,
                        tg_error *err)
{
    if (check_name(name, err))
        return TG_ERROR_ARGUMENT;
    tg_tree_add(record, (tg_node *)node, name, value);
    return tg_tree_report(record, err);
}

tg_status tg_record_set(tg_record *record, const tg_node *node, const char *name, const char *value,
                        tg_error *err)
{
    if (check_name(name, err))
        return TG_ERROR_ARGUMENT;
    tg_tree_set(record, (tg_node *)node, name, value);
    return tg_tree_report(record, err);
}

const tg_graph *tg_record_graph(const tg_record *record)
{
    return record->graph;
}

const tg_node *tg_record_root(const tg_record *record)
{
    return record->root;
}

const char *tg_record_info(const tg_record *record, const char *name)
{
    if (!tg_tree_may_hold(record, id_of_name(name)))
        return NULL;
    const char *value = tg_node_value(record->root, name);
    return value || !record->info ? value : tg_node_value(record->info, name);
}

const tg_node *tg_record_node_after(const tg_record *record, int32_t moves)
{
    const tg_node *node = record->root;
    for (; node->child; node = node->child)
        if (tg_record_move(record, node->child, NULL) && moves-- <= 0)
            break;
    return node;
}

const tg_node *tg_node_parent(const tg_node *node)
{
    return node->parent;
}

const tg_node *tg_node_child(const tg_node *node)
{
    return node->child;
}

const tg_node *tg_node_sibling(const tg_node *node)
{
    return node->sibling;
}

const tg_node *tg_node_following(const tg_node *node)
{
    if (node->child)
        return node->child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

const char *tg_node_value(const tg_node *node, const char *name)
{
    const tg_property *property = *name ? tg_tree_find(node, name) : NULL;
    return property ? tg_value(property) : NULL;
}

const tg_property *tg_node_properties(const tg_node *node)
{
    return node->properties;
}

const tg_property *tg_property_next(const tg_property *property)
{
    return property->next;
}

const char *tg_property_name(const tg_property *property)
{
    return property->text;
}

const char *tg_property_value(const tg_property *property)
{
    return tg_value(property);
}
