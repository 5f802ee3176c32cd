/* The handicap that a record's stones show, which may not be the one that its HA states. */
#ifndef TG_RECORD_HANDICAP_H
#define TG_RECORD_HANDICAP_H

#include <tengen/replay.h>

typedef struct tg_handicap {
    int32_t stones; /* that Black has before White plays; 0 unless there are two or more */
    bool has_setup; /* some of them are set up, not played */
} tg_handicap;

/* For the main line. Where the stones cannot tell, this is the stated handicap. */
tg_handicap tg_record_handicap(const tg_record *record, const tg_terms *terms);

/* Whether the komi already makes up for the stones, so that no compensation is due. */
bool tg_komi_covers_handicap(const tg_record *record, const tg_terms *terms);

#endif
