/* Questions of life and death as the front ends put them, and their answers in words and JSON. */
#ifndef APP_COMMON_FIGHTS_H
#define APP_COMMON_FIGHTS_H

#include "common/json.h"

/* A question about a game's position, with its answer once it has one. */
typedef struct fight {
    const tg_game *game;
    tg_labels labels;
    tg_question question;
    tg_solution *solution;
} fight;

/* Asks for one side to move first, or with TG_EMPTY for each in turn, under the game's ko ban. */
void give_first_move(tg_question *question, tg_game *game, tg_colour to_play);

/* The fate as a clause: "the group is dead". */
const char *fate_clause(tg_fate fate);

/* How good a fate is for a player, as tg_fate_rank() has it. */
int32_t fate_rank(const fight *f, tg_fate fate, tg_colour player);

/* Each prints whole lines. */
void say_status(FILE *out, const fight *f);
void say_finding(FILE *out, const fight *f, const tg_finding *finding);
void say_moves_briefly(FILE *out, const fight *f); /* of all findings, for a small screen */
void say_main_line(FILE *out, const fight *f, const tg_finding *finding);

/* The eyes of a group, or the liberties and eyes in a race. */
void say_shape(FILE *out, const fight *f);

/* Adds the answer, and the same facts of shape. */
void json_put_fight(json_t *object, const fight *f);
void json_put_finding(json_t *object, const tg_graph *graph, const tg_finding *finding);

#endif
