/* The recorded games that training draws on, and positions as Python takes them. */
#ifndef TG_TRAIN_CORPUS_H
#define TG_TRAIN_CORPUS_H

#include <stdio.h>
#include <stdlib.h>
#include <tengen/tengen.h>

#include "network/inputs.h"

enum {
    SIDE = 19,
    CANVAS = SIDE * SIDE,
    MOST_RECORDS = 100000
};

typedef struct record_list {
    tg_record *records[MOST_RECORDS];
    int32_t count;
} record_list;

typedef struct corpus {
    record_list full, small; /* games on 19x19, and on smaller grids */
} corpus;

/* Ends the process unless the status is 0. Nothing in a run can recover from a failure. */
static inline void require(int status)
{
    if (status) {
        fprintf(stderr, "training: the library failed with status %d\n", status);
        exit(2);
    }
}

/* Takes a collection of SGF games on grids of up to 19x19. */
TG_API corpus *corpus_new(const char *text, size_t size);

/* The record's main line, played out. With rules NULL, the record's own apply. */
tg_game *replayed(const tg_record *record, const tg_rules *rules);

/* Writes a position's inputs at the top left of a canvas of zeros. A point has a bit for each input
 * plane, and bit 30 for a legal play. */
void write_inputs(uint32_t points[SIDE][SIDE], float globals[TG_GLOBALS], tg_encoder *encoder,
                  tg_game *game, tg_view view);

#endif
