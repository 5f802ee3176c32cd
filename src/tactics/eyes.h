/* Eyes, by adjacency alone: finding one, and how many eyes its space can make. */
#ifndef TG_TACTICS_EYES_H
#define TG_TACTICS_EYES_H

#include <tengen/tactics.h>

/* Sets the size and points of the owner's eye that holds a point. Returns false if there is none.
 */
bool tg_eye_find(tg_eye *eye, const tg_position *position, tg_colour owner, tg_point point);

bool tg_eye_holds(const tg_eye *eye, tg_point point);

/* Sets the other fields of an eye that was found. `marks` has a zero for each point of the board,
 * and is left so; `queue` has room for each. */
void tg_eye_judge(tg_eye *eye, const tg_position *position, tg_colour owner, uint8_t *marks,
                  tg_point *queue);

#endif
