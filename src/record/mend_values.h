/* The parts of mending that look at values. */
#ifndef TG_RECORD_MEND_VALUES_H
#define TG_RECORD_MEND_VALUES_H

#include "record/reading.h"

/* Gives the entry at *link a new value, or with NULL removes it. The old one is kept after it. */
void tg_displace(tg_reading *reading, tg_property **link, const char *value);

/* mend_values.c: moves, points, lines of text, and repeats of what may be given only once. */
void tg_mend_values(tg_reading *reading, tg_node *node);

/* mend_info.c: komi, handicap, result, date and time. */
void tg_mend_info(tg_reading *reading, tg_node *node);

/* Renames the properties that Cyberoro and its kin write in place of the standard ones. */
void tg_adopt_stand_ins(tg_reading *reading, tg_node *root);

#endif
