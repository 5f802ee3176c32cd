/* What a move is for, if not for the group that was asked about. */
#ifndef TG_LIFE_STAKE_H
#define TG_LIFE_STAKE_H

#include <tengen/life.h>

/* Gives a stone of a chain near a legal move, other than the question's, whose fate the move makes
 * better for to_play than a pass does, even at a guess; or TG_NO_POINT. */
tg_status tg_find_other_stake(tg_point *out, const tg_position *position,
                              const tg_question *question, tg_point move, tg_error *err);

#endif
