#include "service/studies/node_keys.h"

#include <stdlib.h>

static void list_nodes(node_keys *keys, const tg_record *record)
{
    size_t count = 0;
    for (const tg_node *node = tg_record_root(record); node; node = tg_node_following(node))
        count++;
    keys->nodes = memory_new(count, sizeof *keys->nodes);
    keys->count = 0;
    for (const tg_node *node = tg_record_root(record); node && keys->nodes;
         node = tg_node_following(node))
        keys->nodes[keys->count++].node = node;
}

void keys_read(node_keys *keys, const tg_record *record, const char *text)
{
    memory_free(keys->nodes);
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
void keys_follow_edit(node_keys *keys, const tg_record *record)
{
    node_keys old = *keys;
    qsort(old.nodes, (size_t)old.count, sizeof *old.nodes, by_address);
    list_nodes(keys, record);
    for (int32_t i = 0; i < keys->count; i++) {
        const keyed_node *known =
            bsearch(&keys->nodes[i], old.nodes, (size_t)old.count, sizeof *old.nodes, by_address);
        keys->nodes[i].key = known ? known->key : keys->next++;
    }
    memory_free(old.nodes);
}

json_t *keys_text(const node_keys *keys)
{
    tg_buffer text = {0};
    for (int32_t first = 0, last = 0; first < keys->count; first = ++last) {
        while (last + 1 < keys->count && keys->nodes[last + 1].key == keys->nodes[last].key + 1)
            last++;
        tg_buffer_format(&text, "%s%d-%d", first ? " " : "", keys->nodes[first].key,
                         keys->nodes[last].key);
    }
    return json_text_of(&text);
}

json_t *json_keys(const node_keys *keys)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < keys->count; i++)
        json_add(list, json_integer(keys->nodes[i].key));
    return list;
}

int32_t number_of_key(const node_keys *keys, int64_t key)
{
    int32_t number = keys->count - 1;
    while (number >= 0 && keys->nodes[number].key != key)
        number--;
    return number;
}

int32_t key_of_node(const node_keys *keys, const tg_node *node)
{
    for (int32_t i = 0; i < keys->count; i++)
        if (keys->nodes[i].node == node)
            return keys->nodes[i].key;
    return -1;
}
