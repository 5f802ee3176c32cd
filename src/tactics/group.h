/* Checks of the stones that a question names. The rest of group.c is public, in tactics.h. */
#ifndef TG_TACTICS_GROUP_H
#define TG_TACTICS_GROUP_H

#include <tengen/tactics.h>

/* Fails unless there is a stone at a point; or, for a race, one of each colour at two points. */
tg_status tg_check_stone(const tg_position *position, tg_point stone, tg_error *err);
tg_status tg_check_racers(const tg_position *position, tg_point stone, tg_point rival,
                          tg_error *err);

#endif
