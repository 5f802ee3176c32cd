/* What the readers of GIB, NGF, UGF and diagrams share: lines, fields, and adding properties. */
#ifndef TG_RECORD_LINE_FORMATS_H
#define TG_RECORD_LINE_FORMATS_H

#include "record/read_state.h"

#define TG_LINE_SIZE 4096

/* One line, without the white space at its ends. */
typedef struct tg_text_line {
    const char *at; /* in the file */
    bool is_cut;    /* it was longer than text[] */
    char text[TG_LINE_SIZE];
} tg_text_line;

/* Reads the next line, whatever ends it, and steps past it. False at the end of the text. */
bool tg_next_line(tg_text_line *line, const char **at, const char *end);

/* The same from state->at, with a warning if the line is cut. */
bool tg_read_line(tg_read_state *state, tg_text_line *line);

/* Whether one of the first lines passes a test. */
bool tg_has_early_line(const char *text, const char *end, bool (*test)(const char *line));

/* Gives the record its root, with offsets counted from here. False after a failure. */
bool tg_begin_game(tg_read_state *state, const char *at);

/* Gives the root a property from a line, unless its value is blank or the root has it already. */
void tg_line_add_info(tg_read_state *state, const char *at, const char *name, const char *format,
                      ...) TG_PRINTF(4, 5);

/* Adds a value that is a point, counted from the top left, and then a suffix. */
void tg_line_add_point(tg_read_state *state, tg_node *node, const char *at, const char *name,
                       int32_t column, int32_t row, const char *suffix);

/* Adds a child with a move, a pass if column is TG_PASS, and returns it. */
tg_node *tg_line_add_move(tg_read_state *state, tg_node *parent, const char *at, tg_colour colour,
                          int32_t column, int32_t row);

/* Copies the index-th field of a list, counted from 0, and returns out; "" if there is none. */
const char *tg_line_field(char out[TG_LINE_SIZE], const char *list, char separator, int index);

/* The same as a whole number, or -1. */
int32_t tg_line_number_field(const char *list, char separator, int index);

/* Turns dashes, spaces, dots and full-width letters back into ASCII, and each "…" into `ellipsis`,
 * which is at most three bytes. Returns whether the line had one of those. */
bool tg_undo_typography(tg_text_line *line, const char *ellipsis);

/* Where a diagram stands in its text. */
typedef struct tg_diagram_lines {
    const char *start, *end;
    bool is_markup;                /* of Sensei's Library, and not plain rows */
    const tg_text_line *heading;   /* or NULL */
    const tg_text_line *around[2]; /* the lines before and after it, which may be empty */
} tg_diagram_lines;

/* diagram_reader.c: whether a line draws a board's top or bottom edge. */
bool tg_is_border(const char *text);

/* pattern_doubts.c */
void tg_refuse_doubtful_pattern(tg_read_state *state, const tg_diagram_lines *lines);

#endif
