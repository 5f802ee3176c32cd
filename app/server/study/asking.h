/* Questions for the solver about a game as it stands, and its answers in words. */
#ifndef APP_SERVER_STUDY_ASKING_H
#define APP_SERVER_STUDY_ASKING_H

#include "server/fields.h"

enum {
    MOST_PLAYED_OUT = 200, /* moves */
    WORD_SIZE = TG_NAME_SIZE + 1
};

/* The limits on one question, as tg_question has them. */
typedef struct effort {
    tg_milliseconds time;
    int64_t nodes;
    const tg_stop *stop;
} effort;

/* A few seconds for a first question, and less for each move after it. */
effort long_look(const tg_stop *stop);
effort short_look(const tg_stop *stop);

tg_question question_with(effort limits, tg_topic topic, const tg_point stones[2]);

/* Reads the field "stone", and for a race "rival". */
tg_topic read_subject(tg_point stones[2], fields *f, const tg_graph *graph);

/* For the player to move, or for each side in turn. NULL if the question has a fault. */
tg_solution *ask_solver(fields *f, tg_game *game, tg_question question, bool for_both);

/* The goal for a player in the fight over a stone, or two in a race: "kill C2". Free it. */
char *goal_about(fields *f, const tg_position *position, const tg_point stones[2],
                 tg_colour player);

/* Plays the field "moves": points with spaces between. */
void play_given_moves(fields *f, tg_game *game);

/* Copies the next word of a text, and moves on past it. Returns whether there was one. */
bool take_word(const char **text, char word[WORD_SIZE]);

/* The stones and the last move. */
json_t *view_of_game(tg_game *game);

/* The same after a move of the player whose turn it is, which is played; or null if that is
 * TG_NO_POINT or illegal. */
json_t *view_of_reply(tg_game *game, tg_point point);

#endif
