/* Exercises: a position, a goal for the player to move, and the grading of answers. No answer is
 * stored. Each is worked out from the position, so whatever works is right.
 *
 * In a goal P and Q name stones, and COLOUR is B or W:
 *
 *   play; illegal REASON        any legal move; one that is occupied, suicide, ko or superko
 *   atari P; double-atari P Q   a move that leaves the chain, or both, one liberty
 *   take P; ladder P            one that captures it; one that keeps it in atari until it does
 *   enclose N                   one that gives the player at least N points of territory
 *   capture P; escape P; kill P; live P; race OWN THEIRS
 *                               the fights: one that keeps the best result that the solver finds
 *   liberties P; dead           points: the chain's liberties; all dead stones
 *   status P; winner            a word among the prompt's choices
 *   territory COLOUR; score COLOUR        a number */
#ifndef TENGEN_EXERCISE_H
#define TENGEN_EXERCISE_H

#include <tengen/problem.h>

#define TG_GOAL_SIZE (2 * TG_NAME_SIZE + 16)
#define TG_MAX_REFUTATION 12 /* moves */

typedef struct tg_exercise tg_exercise;

/* Start from all zero. The limits are for each search, and grading a move may take three. With no
 * limit of time, an answer gets the same grade however busy the machine is. */
typedef struct tg_exercise_options {
    tg_milliseconds time;  /* 0 for no limit */
    int64_t nodes;         /* for a group or a race (semeai); 0 for 50,000 */
    int64_t capture_nodes; /* for one chain, which is soon read but slow to prove; 0 for 3,000 */
    size_t memory;         /* 0 for 32 MB */
    tg_fate best;          /* from tg_exercise_check(), which saves a search; or unknown */

    /* Each may be NULL, and must outlast the exercise. With no network, dead stones are judged by
     * playouts alone, so that no change of network changes an answer. */
    const tg_stop *stop;
    const tg_network *network;
} tg_exercise_options;

typedef enum tg_answer_kind {
    TG_ANSWER_MOVE = 0,
    TG_ANSWER_POINTS = 1,
    TG_ANSWER_WORD = 2,
    TG_ANSWER_NUMBER = 3
} tg_answer_kind;

/* What the pupil is shown with the position. */
typedef struct tg_prompt {
    tg_answer_kind expects;
    int32_t choice_count, stone_count, dead_count;
    const char *const *choices; /* for a word */
    tg_point stones[2];         /* those that the goal names */
    const tg_point *dead;       /* where the pupil is to count: the stones to take as dead */
} tg_prompt;

/* Only the fields of the kind that the prompt expects are read. */
typedef struct tg_exercise_answer {
    tg_point move;
    int32_t point_count;
    const tg_point *points;
    const char *word;
    double number;
} tg_exercise_answer;

typedef struct tg_feedback {
    tg_grade grade;
    char reason[TG_MESSAGE_SIZE]; /* a clause without a full stop; it may be empty */
    tg_game *game;                /* a copy, with the answer played if that is a legal move */
    tg_ruling ruling;             /* on the answer, if that is a move */
    tg_point reply;               /* the opponent's, not yet played; or TG_NO_POINT */
    int32_t line_length;          /* of best play after a wrong move, from the reply on */
    tg_point line[TG_MAX_REFUTATION];
    tg_count *count; /* that bears the grade out, or NULL */
} tg_feedback;

/* Copies the game. It is an error if the goal is none, or does not fit the position. The options
 * may be NULL. After TG_GRADE_SO_FAR, play the reply and make the next exercise from that game. */
TG_API tg_status tg_exercise_new(tg_exercise **out, const tg_game *game, const char *goal,
                                 const tg_exercise_options *options, tg_error *err);
TG_API void tg_exercise_free(tg_exercise *exercise);

TG_API const tg_prompt *tg_exercise_prompt(const tg_exercise *exercise);

/* An illegal move is a wrong answer. A word that is no choice is an error, as is a listed point
 * that is not on the board. */
TG_API tg_status tg_exercise_grade(tg_feedback **out, const tg_exercise *exercise,
                                   const tg_exercise_answer *answer, tg_error *err);
TG_API void tg_feedback_free(tg_feedback *feedback);

/* For a fight: gives NULL, or why it makes a poor problem, such as that no move works. `intended`
 * is its author's first move, or TG_NO_POINT. *best, if given, gets the best result to be had. */
TG_API tg_status tg_exercise_check(const char **out, const tg_exercise *exercise, tg_point intended,
                                   tg_fate *best, tg_error *err);

/* Writes a player's goal in the fight over a stone: "kill C2". `rival` is TG_NO_POINT, or for a
 * race a stone of the other colour. */
TG_API tg_status tg_goal_of_fight(char out[TG_GOAL_SIZE], const tg_position *position,
                                  tg_point stone, tg_point rival, tg_colour player, tg_error *err);

/* The same for the player to move, and the group that tg_position_find_stake() picks. */
TG_API tg_status tg_goal_find(char out[TG_GOAL_SIZE], const tg_game *game, tg_point hint,
                              const tg_exercise_options *options, tg_error *err);

#endif
