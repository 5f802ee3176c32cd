/* The computer's seat at a terminal game. */
#ifndef APP_TERMINAL_OPPONENT_H
#define APP_TERMINAL_OPPONENT_H

#include "terminal/sitting.h"

#define OPPONENT_NAME_SIZE 32

/* Writes the name under which the computer plays, and returns it. */
const char *opponent_name(char name[OPPONENT_NAME_SIZE], int32_t level);

/* Seats the computer where a player of the table has such a name, so that a saved game goes on.
 * A colour or a level that the user has chosen stands. */
void opponent_take_named_seat(sitting *s, bool has_colour, bool has_level);

/* Makes the table's names say where the computer now sits. A person's name stays before it. */
void opponent_name_seats(sitting *s);

bool opponent_is_to_move(const sitting *s);

/* Finds a move for whoever is to move; a hint is at full strength. False if it was cut short. */
bool opponent_think(tg_answer *out, sitting *s, bool is_hint);

#endif
