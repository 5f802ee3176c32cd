/* The repairs of single values. */
#ifndef TG_RECORD_REPAIR_VALUES_H
#define TG_RECORD_REPAIR_VALUES_H

#include "record/read_state.h"

/* Gives the entry at *link a new value, or with NULL removes it. The old one is kept after it. */
void tg_repair_value(tg_read_state *state, tg_property **link, const char *value);

/* repair_values.c: moves, points, lines of text, and repeats of what may be given only once. */
void tg_repair_values(tg_read_state *state, tg_node *node);

/* repair_info.c: komi, handicap, result, date and time. */
void tg_repair_info(tg_read_state *state, tg_node *node);

/* Renames the properties that Cyberoro and similar servers write in place of the standard ones. */
void tg_repair_property_names(tg_read_state *state, tg_node *root);

#endif
