/* The solver's answers in words: the life of a group, a capture race, the capture of a chain. */
#ifndef SERVICE_WORDING_LIFE_AND_DEATH_H
#define SERVICE_WORDING_LIFE_AND_DEATH_H

#include "service/wording/text.h"

/* A question about a game's position, with its solution once it has one. */
typedef struct life_query {
    const tg_game *game;
    tg_labels labels;
    tg_question question;
    tg_solution *solution;
} life_query;

/* Asks for one side to move first, or with TG_EMPTY for each in turn, under the game's ko ban. */
void give_first_move(tg_question *question, tg_game *game, tg_colour to_play);

/* How good a fate is for a player, as tg_fate_rank() has it. */
int32_t fate_rank(const life_query *query, tg_fate fate, tg_colour player);

/* The fate as a clause: "the group is dead". */
const char *fate_clause(tg_fate fate);

/* Each appends whole lines. */
void say_status(tg_buffer *out, const life_query *query);
void say_finding(tg_buffer *out, const life_query *query, const tg_finding *finding);
void say_findings_briefly(tg_buffer *out, const life_query *query); /* for a small screen */
void say_main_line(tg_buffer *out, const life_query *query, const tg_finding *finding);

/* The eyes of a group, or the liberties and eyes in a race. */
void say_shape(tg_buffer *out, const life_query *query);

#endif
