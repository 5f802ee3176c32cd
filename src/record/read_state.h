/* What the readers of all formats share: the text, the record being built, and its warnings.
 *
 *   reader.c          recognises the format and runs the stages
 *   sgf_parser.c, gib.c, ngf.c, ugf.c, diagram_reader.c    1. build the tree
 *   sgf_text.c        2. SGF only: charset and escapes (the others are decoded before stage 1)
 *   repair.c          3. makes it a clean FF[4] tree; repair_values.c and repair_info.c help */
#ifndef TG_RECORD_READ_STATE_H
#define TG_RECORD_READ_STATE_H

#include <tengen/reader.h>

#include "record/charset.h"
#include "record/tree.h"

/* A place in the text, from which a later one is found without counting from the start. */
typedef struct tg_file_place {
    const char *at;
    int32_t line, column;
} tg_file_place;

typedef struct tg_read_state {
    const char *text, *end;
    const char *at;    /* where reading goes on */
    const char *start; /* of this game; a property's offset counts from here */
    tg_file_place start_place, last_place;
    tg_record *record;
    bool has_raw_values;
    /* If all but the root is known to be plain moves, the last letter that any uses; else 0. */
    char last_move_letter;
    bool implies_handicap;    /* the format never lists handicap stones */
    bool is_decoded;          /* the text is UTF-8, whatever it declares */
    bool has_byte_order_mark; /* it began with the byte-order mark of UTF-8 */
    tg_error error;           /* why this game is refused, if its status says that it is */
    bool strict, for_patterns;
    int32_t largest_game; /* bytes */
    int64_t setup_work;   /* the points of this game's setups that repairing has looked at */
    tg_charsets charsets;
    tg_graph *last_grid; /* most files of a collection use the same */
} tg_read_state;

void tg_warn(tg_read_state *state, const char *at, const char *format, ...) TG_PRINTF(3, 4);

/* Refuses the game. Only the first call counts. */
void tg_refuse(tg_read_state *state, const char *at, tg_status status, const char *format, ...)
    TG_PRINTF(4, 5);

static inline const char *tg_place_of(const tg_read_state *state, const tg_property *property)
{
    return state->start + property->offset;
}

/* Warns that a charset was guessed or overruled, if it was. `declared` may be NULL.
 * `is_utf8` says that the text is read as UTF-8 and is valid as such, which leaves little doubt. */
void tg_warn_of_charset(tg_read_state *state, const char *at, const char *declared,
                        const char *chosen, bool is_utf8);

/* The start of the next SGF game from state->at on, or NULL. */
const char *tg_sgf_find(const tg_read_state *state);
void tg_sgf_parse(tg_read_state *state);
void tg_sgf_decode_values(tg_read_state *state);

/* The formats that are read line by line: whether a text is one, and its next game.
 * Each reader leaves state->at after the game, and the record without a root if there is none. */
bool tg_gib_recognise(const char *text, const char *end);
bool tg_ngf_recognise(const char *text, const char *end);
bool tg_ugf_recognise(const char *text, const char *end);
void tg_gib_read(tg_read_state *state);
void tg_ngf_read(tg_read_state *state);
void tg_ugf_read(tg_read_state *state);
void tg_diagram_read(tg_read_state *state);

void tg_repair(tg_read_state *state);

/* Gives the entry at *link a new value, or with NULL removes it. The old one is kept after it. */
void tg_repair_value(tg_read_state *state, tg_property **link, const char *value);

/* repair_values.c: moves, points, lines of text, and repeats of what may be given only once. */
void tg_repair_values(tg_read_state *state, tg_node *node);

/* repair_info.c: komi, handicap, result, date and time. */
void tg_repair_info(tg_read_state *state, tg_node *node);

/* Renames the properties that Cyberoro and similar servers write in place of the standard ones. */
void tg_repair_property_names(tg_read_state *state, tg_node *root);

#endif
