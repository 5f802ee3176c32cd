/* Points as records spell them: two letters on a grid, a cylinder or a torus, and the point's name
 * on any other board. */
#ifndef TG_RECORD_POINTS_H
#define TG_RECORD_POINTS_H

#include "base/scan.h"
#include "record/tree.h"

/* a to z are 0 to 25, and A to Z 26 to 51. Anything else is off every board. */
static inline int32_t tg_letter_index(char letter)
{
    return tg_is_lower(letter)   ? letter - 'a'
           : tg_is_upper(letter) ? letter - 'A' + 26
                                 : TG_MAX_SIDE;
}

static inline char tg_index_letter(int32_t index)
{
    return (char)(index < 0 || index >= TG_MAX_SIDE ? '?'
                  : index < 26                      ? 'a' + index
                                                    : 'A' + index - 26);
}

tg_point tg_point_by_name(const tg_graph *graph, const char *name);

/* The point that a whole value spells; TG_PASS for an empty one; else TG_NO_POINT. */
static inline tg_point tg_point_of(const tg_graph *graph, const char *value)
{
    if (!value[0])
        return TG_PASS;
    if (!tg_graph_is_rectangle(graph))
        return tg_point_by_name(graph, value);
    int32_t column = tg_letter_index(value[0]), row = tg_letter_index(value[1]);
    if (!value[1] || value[2] || column >= graph->extent.column || row >= graph->extent.row)
        return TG_NO_POINT;
    return row * graph->extent.column + column;
}

/* The move of a node, or NULL. */
static inline tg_property *tg_move_of(const tg_node *node)
{
    TG_EACH_PROPERTY (property, node)
        if (tg_is_move(property))
            return property;
    return NULL;
}

static inline tg_colour tg_mover(const tg_property *move)
{
    return move->id == TG_ID_B ? TG_BLACK : TG_WHITE;
}

/* Whether a property is AB, AW or AE; if so, *colour is what it puts down. */
static inline bool tg_sets_stones(const tg_property *property, tg_colour *colour)
{
    *colour = property->id == TG_ID('A', 'B')   ? TG_BLACK
              : property->id == TG_ID('A', 'W') ? TG_WHITE
                                                : TG_EMPTY;
    return *colour || property->id == TG_ID('A', 'E');
}

/* The points of one value of a list: rows of `width` points, `stride` apart. */
typedef struct tg_span {
    tg_point first;
    int32_t width, stride, count; /* count is 0 if the value is not on the board */
} tg_span;

tg_span tg_span_of(const tg_graph *graph, const char *value);

static inline tg_point tg_span_point(tg_span span, int32_t index)
{
    return span.first + index / span.width * span.stride + index % span.width;
}

static inline void tg_tree_add_point(tg_record *record, tg_node *node, const char *name,
                                     tg_point point)
{
    char text[TG_NAME_SIZE];
    tg_tree_add(record, node, name, tg_record_spell(record, point, text));
}

/* Appends a point to a list, after *last unless that is NULL, and updates *last. */
void tg_list_point(tg_record *record, tg_node *node, tg_property **last, const char *name,
                   tg_point point);

#endif
