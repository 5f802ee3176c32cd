/* Taking things out of a record, and changing the order of its lines. */
#include "record/points.h"

/* Lists the other points of a rectangle one by one, straight after its entry. */
static void list_the_rest(tg_record *record, tg_property *entry, tg_span span, tg_point point)
{
    tg_property *last = entry;
    for (int32_t i = 0; i < span.count; i++)
        if (tg_span_point(span, i) != point)
            tg_list_point(record, NULL, &last, entry->text, tg_span_point(span, i));
}

static bool span_holds(tg_span span, tg_point point)
{
    for (int32_t i = 0; i < span.count; i++)
        if (tg_span_point(span, i) == point)
            return true;
    return false;
}

bool tg_tree_unlist(tg_record *record, tg_node *node, const char *name, tg_point point)
{
    bool is_label = strcmp(name, "LB") == 0, is_found = false;
    for (tg_property **link = &node->properties; *link && !record->status;) {
        tg_property *entry = *link;
        const char *label;
        tg_span span = {0};
        if (strcmp(entry->text, name) == 0)
            span = is_label ? (tg_span){tg_record_label(record, tg_value(entry), &label), 1, 1, 1}
                            : tg_span_of(record->graph, tg_value(entry));
        if (!span_holds(span, point)) {
            link = &entry->next;
            continue;
        }
        is_found = true;
        tg_property *following = entry->next;
        list_the_rest(record, entry, span, point);
        if (record->status)
            entry->next = following;
        else
            *link = entry->next;
    }
    return is_found;
}

tg_status tg_record_unlist(tg_record *record, const tg_node *node, const char *name, tg_point point,
                           bool *was_listed, tg_error *err)
{
    bool is_found = tg_tree_unlist(record, (tg_node *)node, name, point);
    if (was_listed)
        *was_listed = is_found;
    return tg_tree_report(record, err);
}

static void unlink_node(const tg_node *node)
{
    tg_node **link = &node->parent->child;
    while (*link != node)
        link = &(*link)->sibling;
    *link = node->sibling;
}

/* Game information belongs to the line that it is on. */
static void forget_stray_info(tg_record *record)
{
    const tg_node *node = record->root;
    while (node && node != record->info)
        node = node->child;
    record->info = node;
}

void tg_record_drop_node(tg_record *record, const tg_node *node)
{
    if (node->parent)
        unlink_node(node);
    forget_stray_info(record);
    tg_tree_changed(record);
}

void tg_record_promote(tg_record *record, const tg_node *node)
{
    for (tg_node *step = (tg_node *)node; step->parent; step = step->parent) {
        unlink_node(step);
        step->sibling = step->parent->child;
        step->parent->child = step;
    }
    forget_stray_info(record);
    tg_tree_changed(record);
}

void tg_record_keep_main_line(tg_record *record)
{
    for (tg_node *node = record->root; node; node = node->child)
        node->sibling = NULL;
    tg_tree_changed(record);
}
