/* A ladder that works, as a line of play. */
#ifndef TG_LIFE_LADDER_H
#define TG_LIFE_LADDER_H

#include <tengen/position.h>

/* Writes up to `most` moves of a ladder that catches the chain at a stone without any ko; *length
 * is 0 if there is none, or only a short one. The moves are made on the position. Returns false
 * without memory. */
bool tg_ladder_line(tg_point *line, int32_t *length, int32_t most, tg_position *position,
                    tg_point stone, tg_colour to_play);

#endif
