/* A diagram: what is to be shown on each point of a board, and the same as text.
 * drawing.h makes pictures of it. The fields are the caller's to change. */
#ifndef TENGEN_DIAGRAM_H
#define TENGEN_DIAGRAM_H

#include <tengen/count.h>
#include <tengen/record.h>

typedef enum tg_mark {
    TG_MARK_NONE = 0,
    TG_MARK_CIRCLE = 1,
    TG_MARK_SQUARE = 2,
    TG_MARK_TRIANGLE = 3,
    TG_MARK_CROSS = 4,
    TG_MARK_LAST_MOVE = 5,
    TG_MARK_KO = 6
} tg_mark;

#define TG_LABEL_SIZE 16

typedef struct tg_diagram_point {
    tg_colour stone, territory;
    tg_mark mark;
    bool dead;
    int32_t number; /* of the move that put the stone here, or 0 */
    char label[TG_LABEL_SIZE];
} tg_diagram_point;

/* A line or an arrow drawn over the board. */
typedef struct tg_pointer {
    tg_line line;
    bool has_head;
} tg_pointer;

#define TG_MAX_POINTERS 64

typedef struct tg_diagram {
    const tg_graph *graph;
    tg_diagram_point *points;
    tg_cell first, last; /* the corners of the part of a grid, cylinder or torus that is shown */
    tg_labels labels;
    bool coordinates;
    tg_colour to_move;   /* first, if moves are numbered; TG_EMPTY if it is not known */
    const char *caption; /* the caller's text, or NULL */
    const char *notes;   /* on moves whose numbers cannot be drawn: "17 at 9, 20 passes"; or NULL */
    int32_t pointer_count;
    tg_pointer pointers[TG_MAX_POINTERS];
} tg_diagram;

/* A diagram of the whole board, with coordinates. */
TG_API tg_status tg_diagram_new(tg_diagram **out, const tg_position *position, tg_error *err);

/* A figure as books print it: the position before move `from`, and over it that move and all later
 * ones, with their numbers less `renumber`. Captured stones stay. */
TG_API tg_status tg_diagram_of_moves(tg_diagram **out, const tg_game *game, int32_t from,
                                     int32_t renumber, tg_labels labels, tg_error *err);
TG_API void tg_diagram_free(tg_diagram *diagram);

/* Adds a node's marks, labels, lines, arrows and territory. */
TG_API void tg_diagram_add_markup(tg_diagram *diagram, const tg_record *record,
                                  const tg_node *node);

/* Shows the territory and the dead stones of a count, in place of any others. */
TG_API void tg_diagram_add_count(tg_diagram *diagram, const tg_count *count);

/* Shows only the rectangle between two points; or the smallest part, with a margin and out to any
 * near edge, that holds all stones and marks. */
TG_API tg_status tg_diagram_crop(tg_diagram *diagram, tg_point a, tg_point b, tg_error *err);
TG_API void tg_diagram_crop_to_content(tg_diagram *diagram);

/* Writes it as plain text, or as the markup of Sensei's Library, which holds a grid and ten
 * numbered moves. Release the text with tg_free(). */
TG_API tg_status tg_diagram_write_text(char **out, const tg_diagram *diagram, tg_error *err);
TG_API tg_status tg_diagram_write_sensei(char **out, const tg_diagram *diagram, tg_error *err);

typedef struct tg_text_place {
    int32_t x, y; /* both -1 for a point that is not shown */
} tg_text_place;

/* A board laid out in character cells, for a front end that puts the stones on by itself. */
typedef struct tg_sketch {
    int32_t width, height;
    const char *cells;           /* row by row, in ASCII: coordinates, and lines unless a grid's */
    const tg_text_place *places; /* by point */
    bool is_to_scale;            /* false if a custom graph would not fit, and is just in rows */
} tg_sketch;

/* On a grid, neighbours are `pitch` columns and `row_pitch` rows apart. */
TG_API tg_status tg_diagram_sketch(tg_sketch **out, const tg_diagram *diagram, int32_t pitch,
                                   int32_t row_pitch, tg_error *err);
TG_API void tg_sketch_free(tg_sketch *sketch);

#endif
