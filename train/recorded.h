/* The moves that were played in the games on 19x19, of which one in `stride` is taken. */
#ifndef TG_TRAIN_RECORDED_H
#define TG_TRAIN_RECORDED_H

#include "corpus.h"

/* Writes the inputs before each move, and the move, with a pass after the last point. It takes the
 * games whose number is `share` modulo `shares`, and returns how many moves. With NULL for all
 * three arrays it only counts them. */
TG_API int32_t show_recorded(uint32_t (*points)[SIDE][SIDE], float (*globals)[TG_GLOBALS],
                             int16_t *moves, const corpus *games, int32_t stride, int32_t share,
                             int32_t shares);

/* Asks the library's own predictor for each move, under each symmetry in turn. Returns how many it
 * named, and sets how many it was asked. */
TG_API int32_t count_predicted(int32_t *asked, const corpus *games, int32_t stride,
                               const void *model, size_t size);

#endif
