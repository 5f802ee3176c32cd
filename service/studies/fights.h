/* What the requests about a fight share: naming its stones, and the limits on the solver. */
#ifndef SERVICE_STUDIES_FIGHTS_H
#define SERVICE_STUDIES_FIGHTS_H

#include "service/requests/job.h"

/* The limits for a job's first question about a position, or for one about each move after it. */
tg_exercise_options solver_limits(const job *j, bool is_first_question);

/* Reads the field "stone", and for a race (semeai) "rival". */
tg_topic field_stones(exchange *io, const tg_graph *graph, tg_point stones[2]);

/* Writes a player's goal in the fight that those fields name. Returns false after a refusal. */
bool field_goal(exchange *io, const tg_position *position, tg_colour player,
                char goal[TG_GOAL_SIZE]);

/* Gives the turn to a player, which resumes play that passes have stopped. Returns false after a
 * refusal. */
bool give_turn(exchange *io, tg_game *game, tg_colour player);

/* Plays the field "moves": points with spaces between. Returns false after a refusal. */
bool play_given_moves(exchange *io, tg_game *game);

#endif
