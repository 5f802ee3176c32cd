#include "server/study/node_keys.h"

#include <stdlib.h>

#include "server/call.h"

static void list_nodes(node_keys *keys, const tg_record *record)
{
    size_t capacity = 0;
    keys->nodes = NULL;
    keys->count = 0;
    for (const tg_node *node = tg_record_root(record); node; node = tg_node_following(node)) {
        keys->nodes = grow(keys->nodes, &capacity, (size_t)keys->count + 1, sizeof *keys->nodes);
        keys->nodes[keys->count++] = (keyed_node){node};
    }
}

void keys_read(node_keys *keys, const tg_record *record, const char *text)
{
    free(keys->nodes);
    list_nodes(keys, record);
    long key = 1, last = 0;
    for (int32_t i = 0; i < keys->count; i++) {
        if (key > last && *text) {
            char *end;
            key = strtol(text, &end, 10);
            last = strtol(end + (*end == '-'), &end, 10);
            text = end;
        }
        keys->nodes[i].key = key <= last ? (int32_t)key++ : keys->next++;
    }
}

static int by_address(const void *a, const void *b)
{
    uintptr_t x = (uintptr_t)((const keyed_node *)a)->node;
    uintptr_t y = (uintptr_t)((const keyed_node *)b)->node;
    return (x > y) - (x < y);
}

/* No one edit both drops a node and adds one, so an address that is in both lists is one node's. */
void keys_follow(node_keys *keys, const tg_record *record)
{
    node_keys old = *keys;
    qsort(old.nodes, (size_t)old.count, sizeof *old.nodes, by_address);
    list_nodes(keys, record);
    for (keyed_node *each = keys->nodes; each < keys->nodes + keys->count; each++) {
        const keyed_node *known =
            bsearch(each, old.nodes, (size_t)old.count, sizeof *old.nodes, by_address);
        each->key = known ? known->key : keys->next++;
    }
    free(old.nodes);
}

char *keys_text(const node_keys *keys)
{
    bytes text = {0};
    append_text(&text, "");
    for (int32_t first = 0, last = 0; first < keys->count; first = ++last) {
        char run[32];
        while (last + 1 < keys->count && keys->nodes[last + 1].key == keys->nodes[last].key + 1)
            last++;
        snprintf(run, sizeof run, "%s%d-%d", first ? " " : "", keys->nodes[first].key,
                 keys->nodes[last].key);
        append_text(&text, run);
    }
    return text.data;
}

json_t *view_of_keys(const node_keys *keys)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < keys->count; i++)
        json_array_append_new(list, json_integer(keys->nodes[i].key));
    return list;
}

int32_t number_of_key(const node_keys *keys, int64_t key)
{
    int32_t number = keys->count - 1;
    while (number >= 0 && keys->nodes[number].key != key)
        number--;
    return number;
}

int32_t number_of_node(const node_keys *keys, const tg_node *node)
{
    int32_t number = keys->count - 1;
    while (number >= 0 && keys->nodes[number].node != node)
        number--;
    return number;
}
