/* The inside of a record. Everything lives in one arena, and nothing is freed before the record.
 *
 * The calls here do not report a failure: they leave it in record->status, after which they do
 * nothing. A builder therefore checks once, at the end. */
#ifndef TG_RECORD_TREE_H
#define TG_RECORD_TREE_H

#include <string.h>

#include <tengen/record.h>

#include "base/buffer.h"
#include "base/compiler.h"
#include "board/graph.h"

/* A name of one or two letters as a number, to switch on. Longer names are all 0. */
#define TG_ID(first, second) ((first) << 8 | (second))
enum {
    TG_ID_LONG = 0,
    TG_ID_B = TG_ID('B', 0),
    TG_ID_W = TG_ID('W', 0)
};

/* Values of tg_property.separator other than an index. */
enum {
    TG_COLONS_PLAIN = -1,  /* no colon was escaped, so none needs to be */
    TG_COLONS_ESCAPED = -2 /* every colon was */
};

struct tg_property {
    tg_property *next;
    uint32_t offset;   /* in the file's text, from the start of the game, for warnings */
    int32_t separator; /* where some colons were escaped, the index of the first that was not */
    uint16_t id;
    uint8_t name_length;
    bool is_raw; /* the value still has the file's charset and escapes */
    char text[]; /* the name and the value, each terminated */
};

struct tg_node {
    tg_node *parent, *child, *sibling;
    tg_property *properties;
};

/* What a text diagram showed of its board, which SGF has no words for. */
typedef struct tg_shown_part {
    tg_cell corner, extent;
    bool left, right, top, bottom; /* the edges that were drawn */
    bool has_size;                 /* its heading gave the board's */
    bool is_wildcard[];            /* row by row */
} tg_shown_part;

struct tg_record {
    tg_graph *graph; /* NULL while the record is being read */
    tg_node *root;
    const tg_node *info; /* a later node of the main line that holds game information, or NULL */
    const tg_shown_part *shown; /* NULL unless it was read from a diagram */
    int32_t node_count, value_count;
    uint32_t ids_made[32]; /* a bit for each id that a property has been made with */
    tg_status status;
    const char **warnings;
    int32_t warning_count, warning_capacity;
    struct tg_merge_index *merge_index; /* NULL unless the last change was a merge */
    tg_arena arena;
};

#define TG_MAX_NAME_LENGTH 64

#define TG_EACH_PROPERTY(property, node) \
    for (tg_property * (property) = (node)->properties; property; (property) = (property)->next)

static inline uint16_t tg_id_of(const char *name, size_t length)
{
    return length > 2 ? 0 : (uint16_t)TG_ID(name[0], length > 1 ? name[1] : 0);
}

/* Capitals differ in their low five bits, and a missing letter is 0 there. */
static inline void tg_tree_note_id(tg_record *record, uint16_t id)
{
    record->ids_made[id >> 8 & 31] |= UINT32_C(1) << (id & 31);
}

/* False if no node can hold a property with this id, since none was ever made. Most names that are
 * looked for are absent, and this spares the walk through a node's properties. */
static inline bool tg_tree_may_hold(const tg_record *record, uint16_t id)
{
    return !TG_FAVOURS_SPEED || (record->ids_made[id >> 8 & 31] >> (id & 31) & 1);
}

/* A value may be shortened or changed in place. */
static inline char *tg_value(const tg_property *property)
{
    return (char *)property->text + property->name_length + 1;
}

static inline bool tg_is_move(const tg_property *property)
{
    return (property->id == TG_ID_B) | (property->id == TG_ID_W);
}

static inline bool tg_same_property(const tg_property *a, const tg_property *b)
{
    return a->id == b->id && (a->id || strcmp(a->text, b->text) == 0);
}

/* Room for one more node or value, counted against its limit; or NULL. */
static inline void *tg_tree_take(tg_record *record, size_t size, int32_t *count, int32_t limit)
{
    if (record->status)
        return NULL;
    void *block = ++*count <= limit ? tg_arena_take(&record->arena, size) : NULL;
    if (!block)
        record->status = *count > limit ? TG_ERROR_LIMIT : TG_ERROR_MEMORY;
    return block;
}

/* A node that knows its parent, but is not yet linked from it. */
static inline tg_node *tg_tree_node(tg_record *record, tg_node *parent)
{
    tg_node *node = tg_tree_take(record, sizeof *node, &record->node_count, TG_MAX_RECORD_NODES);
    if (node)
        *node = (tg_node){.parent = parent};
    return node;
}

static inline size_t tg_property_size(size_t name_length, size_t length)
{
    return offsetof(tg_property, text) + name_length + length + 2;
}

static inline tg_property *tg_property_fill(tg_property *property, const char *name,
                                            size_t name_length, const char *value, size_t length)
{
    property->next = NULL;
    property->offset = 0;
    property->separator = TG_COLONS_PLAIN;
    property->id = tg_id_of(name, name_length);
    property->name_length = (uint8_t)name_length;
    property->is_raw = false;
    memcpy(property->text, name, name_length);
    property->text[name_length] = '\0';
    memcpy(property->text + name_length + 1, value, length);
    property->text[name_length + 1 + length] = '\0';
    return property;
}

/* A property that is in no node yet, with the value as it is given. */
static inline tg_property *tg_tree_property(tg_record *record, const char *name, size_t name_length,
                                            const char *value, size_t length)
{
    tg_property *property = tg_tree_take(record, tg_property_size(name_length, length),
                                         &record->value_count, TG_MAX_RECORD_VALUES);
    tg_tree_note_id(record, tg_id_of(name, name_length));
    return property ? tg_property_fill(property, name, name_length, value, length) : NULL;
}

/* The bytes of a property that is a move of two letters. */
typedef union tg_plain_move {
    tg_property *alignment;
    char bytes[offsetof(tg_property, text) + sizeof "B\0pd"];
} tg_plain_move;

/* A node with such a move as its only property. */
typedef struct tg_move_node {
    tg_node node;
    tg_plain_move move;
} tg_move_node;

/* Room at *out for such nodes, side by side. Returns for how many, which is 0 only after a failure.
 * Before any other call, tg_tree_keep_moves() must say how many were filled. */
int32_t tg_tree_room_for_moves(tg_move_node **out, tg_record *record);
void tg_tree_keep_moves(tg_record *record, int32_t count);

/* A record with no nodes and no board, or NULL. */
tg_record *tg_tree_new(void);

/* Every public call that changes a record, but for a merge that succeeds, ends with this or with
 * tg_tree_report(). */
void tg_tree_changed(tg_record *record);

/* The same, and turns record->status into the caller's error, and clears it. */
tg_status tg_tree_report(tg_record *record, tg_error *err);

/* Adds a node as the last child of its parent. A NULL parent, after a failure, gives NULL. */
tg_node *tg_tree_append_node(tg_record *record, tg_node *parent);

/* The first value of a property in a node, or NULL. */
tg_property *tg_tree_find(const tg_node *node, const char *name);

/* The same for the root, and quicker. */
tg_property *tg_tree_find_in_root(const tg_record *record, const char *name);

/* Adds a value after the others of its name, or else last. Unprintable characters become U+FFFD. */
tg_property *tg_tree_add(tg_record *record, tg_node *node, const char *name, const char *value);

/* The same, straight after an entry: for a long list, pass each the one that came before. */
tg_property *tg_tree_add_after(tg_record *record, tg_property *before, const char *name,
                               const char *value);

/* Puts a new name and value in the place of the entry at *link, with the same offset. */
void tg_tree_replace(tg_record *record, tg_property **link, const char *name, const char *value);

void tg_tree_remove(tg_node *node, const char *name);

/* As tg_record_set() and tg_record_unlist(). The second returns whether the point was listed. */
void tg_tree_set(tg_record *record, tg_node *node, const char *name, const char *value);
bool tg_tree_unlist(tg_record *record, tg_node *node, const char *name, tg_point point);

/* Puts FF, GM, CA and the board first in the root, in place of any that it has. */
void tg_tree_write_header(tg_record *record);

/* The private properties in which tengen keeps what SGF has no word for. */
#define TG_HANDICAP_PROPERTY "TGH" /* in a file, for HA[1] */
#define TG_COUNTED_PROPERTY "TGC"  /* in a file, for TB and TW that are both empty */
#define TG_BOARD_PROPERTY "TGB"    /* a built-in board other than a grid: torus:9x9 */
#define TG_GRAPH_PROPERTY "TGG"    /* a custom graph's edge list */
#define TG_RULES_PROPERTY "TGR"    /* the preset and every option */
#define TG_TIME_PROPERTY "TGT"     /* the time control */
#define TG_ORIGINAL_PROPERTY "TGO" /* a value before its repair: RE:White resigns */

/* sgf_writer.c: appends a node's semicolon and properties. */
void tg_sgf_write_node(tg_buffer *out, const tg_node *node);

/* compare.c: hashes by which records and their nodes are compared. */
uint64_t tg_hash_mix(uint64_t hash, uint64_t value);
uint64_t tg_hash_of_board(const tg_graph *graph);

/* Of the stones that a node adds or removes, however they are spelt; 0 for none. */
uint64_t tg_hash_of_setup(const tg_graph *graph, const tg_node *node);

#endif
