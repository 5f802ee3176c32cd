/* Names for a study's nodes that last through edits. A node's number changes whenever one is added
 * before it; its key is given once, and never to another node. */
#ifndef SERVICE_STUDIES_NODE_KEYS_H
#define SERVICE_STUDIES_NODE_KEYS_H

#include "service/json/values.h"

typedef struct keyed_node {
    const tg_node *node;
    int32_t key;
} keyed_node;

/* Starts as {0}; release its nodes with memory_free(). */
typedef struct node_keys {
    keyed_node *nodes; /* by number, which is the order of the file */
    int32_t count;
    int32_t next; /* the lowest key that has never been given */
} node_keys;

/* Takes the keys from their text, such as "0-57 212-212 58-211". Nodes past its end get new ones,
 * so with "" and nothing given yet each key is its node's number. */
void keys_read(node_keys *keys, const tg_record *record, const char *text);

/* After an edit of the same record. */
void keys_follow_edit(node_keys *keys, const tg_record *record);

/* That text, as a JSON string; and the keys as a list. */
json_t *keys_text(const node_keys *keys);
json_t *json_keys(const node_keys *keys);

/* Each gives -1 if there is no such node. */
int32_t number_of_key(const node_keys *keys, int64_t key);
int32_t key_of_node(const node_keys *keys, const tg_node *node);

#endif
