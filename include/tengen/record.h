/* A record: a tree of nodes with SGF properties. It holds whatever its file held, illegal moves
 * and unknown properties too. reader.h makes records from files, and replay.h games from records.
 *
 * Values are plain UTF-8, without SGF's escapes and without control characters other than line
 * feeds and tabs. A property with several values is several entries with one name, side by side.
 * Nodes and properties belong to their record, and stay valid until it is freed. */
#ifndef TENGEN_RECORD_H
#define TENGEN_RECORD_H

#include <tengen/graph.h>

#define TG_MAX_RECORD_NODES 4000000
#define TG_MAX_RECORD_VALUES 8000000

typedef struct tg_record tg_record;
typedef struct tg_node tg_node;
typedef struct tg_property tg_property;

/* A record of one node, which names the board. */
TG_API tg_status tg_record_new(tg_record **out, const tg_graph *graph, tg_error *err);
TG_API void tg_record_free(tg_record *record);

/* Writes the record as FF[4] SGF in UTF-8. Release the text with tg_free().
 * The texts of several records, one after another, are a collection. */
TG_API tg_status tg_record_write(char **out, const tg_record *record, tg_error *err);

TG_API const tg_graph *tg_record_graph(const tg_record *record);
TG_API const tg_node *tg_record_root(const tg_record *record);

/* A property that describes the main line's game, such as "PB" or "RE", or NULL. */
TG_API const char *tg_record_info(const tg_record *record, const char *name);

/* The last node of the main line before move `moves` + 1 is made. */
TG_API const tg_node *tg_record_node_after(const tg_record *record, int32_t moves);

/* The first child continues the main line. Each returns NULL if there is none. */
TG_API const tg_node *tg_node_parent(const tg_node *node);
TG_API const tg_node *tg_node_child(const tg_node *node);
TG_API const tg_node *tg_node_sibling(const tg_node *node);

/* The next node in the order of the file: from the root, this visits them all. */
TG_API const tg_node *tg_node_following(const tg_node *node);

/* The first value of a property, or NULL. */
TG_API const char *tg_node_value(const tg_node *node, const char *name);

TG_API const tg_property *tg_node_properties(const tg_node *node);
TG_API const tg_property *tg_property_next(const tg_property *property);
TG_API const char *tg_property_name(const tg_property *property);
TG_API const char *tg_property_value(const tg_property *property);

/* Who moves in this node, or TG_EMPTY. *point, if given, gets a point, TG_PASS or TG_NO_POINT. */
TG_API tg_colour tg_record_move(const tg_record *record, const tg_node *node, tg_point *point);

/* The points that one value of a list such as AB stands for: one, or a rectangle.
 * Returns how many, 0 if it is not on the board. out needs room for every point of the board. */
TG_API int32_t tg_record_points(const tg_record *record, const char *value, tg_point *out);

/* The point of a label, a value of LB, or TG_NO_POINT. *text gets the label itself. */
TG_API tg_point tg_record_label(const tg_record *record, const char *value, const char **text);

/* Writes a point or TG_PASS as this record's values spell it, and returns text. */
TG_API const char *tg_record_spell(const tg_record *record, tg_point point,
                                   char text[TG_NAME_SIZE]);

/* Adds an empty node as the last child of a parent. */
TG_API tg_status tg_record_add_node(const tg_node **out, tg_record *record, const tg_node *parent,
                                    tg_error *err);

/* Adds a value to a property; or replaces all its values, with none if the value is NULL.
 * A name is capital letters. */
TG_API tg_status tg_record_add(tg_record *record, const tg_node *node, const char *name,
                               const char *value, tg_error *err);
TG_API tg_status tg_record_set(tg_record *record, const tg_node *node, const char *name,
                               const char *value, tg_error *err);

/* Removes a point from a node's list, such as AB, TR or LB, also from within a rectangle.
 * *was_listed may be NULL. */
TG_API tg_status tg_record_unlist(tg_record *record, const tg_node *node, const char *name,
                                  tg_point point, bool *was_listed, tg_error *err);

/* Drops a node and all below it. The root stays. */
TG_API void tg_record_drop_node(tg_record *record, const tg_node *node);

/* Makes the line to a node the main line. The other variations keep their order. */
TG_API void tg_record_promote(tg_record *record, const tg_node *node);

/* Drops every variation. */
TG_API void tg_record_keep_main_line(tg_record *record);

/* Adds another record's tree to this one, sharing the moves that they open with. Both need the
 * same board and starting stones. Each game's information moves to a node at the end of its main
 * line. If memory runs out or a limit is reached, the record is valid but may hold a part of the
 * other. In a run of merges, each takes time in proportion to the other record alone. */
TG_API tg_status tg_record_merge(tg_record *record, const tg_record *other, tg_error *err);

/* A hash of the board and the main line's stones and board plays that is the same however a grid
 * is turned or mirrored. Records with equal fingerprints are the same game. */
TG_API uint64_t tg_record_fingerprint(const tg_record *record);

#endif
