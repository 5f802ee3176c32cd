/* Life and death by brute force, for boards of up to nine points: every situation that can arise is
 * listed, and wins are traced back from the end. It shares no search with the solver. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include <tengen/tengen.h>

enum {
    ORACLE_POINTS = 9
};

typedef struct hunt {
    const tg_position *position;
    tg_point prey;
    tg_point rival;       /* a stone that the hunter must not lose, or TG_NO_POINT */
    int enough_liberties; /* with which the prey has escaped, or 0 */
    bool needs_eyes;      /* the prey wins only by unconditional life */
    int threats;          /* the prey's lead in ko threats, from -3 to 3 */
    tg_colour to_play;
    tg_point first; /* a move that has to be made, or TG_NO_POINT */
} hunt;

bool prey_survives(hunt terms);

#endif
