/* What game information means: the handicap that the stones show, and the rules that RU names. */
#ifndef TG_RECORD_GAME_INFO_H
#define TG_RECORD_GAME_INFO_H

#include <tengen/replay.h>

typedef struct tg_handicap {
    int32_t stones; /* that Black has before White plays; 0 unless there are two or more */
    bool has_setup; /* some of them are set up, not played */
} tg_handicap;

/* For the main line. Where the stones cannot tell, this is the stated handicap. */
tg_handicap tg_record_handicap(const tg_record *record, const tg_terms *terms);

/* Whether the komi already makes up for the stones, so that no compensation is due. */
bool tg_komi_covers_handicap(const tg_record *record, const tg_terms *terms);

/* False, and *out is untouched, if the text names no rules that are known. */
bool tg_read_rules_name(tg_rules *out, const char *name);

#endif
