/* The goals that an exercise can set, and how an answer to each is judged. No answer is stored
 * anywhere: the library works it out from the position, so whatever works is right. */
#ifndef APP_SERVER_STUDY_GOALS_H
#define APP_SERVER_STUDY_GOALS_H

#include "server/study/asking.h"

enum {
    LONGEST_REFUTATION = 12
};

typedef enum answer_kind {
    ANSWER_MOVE,
    ANSWER_POINTS,
    ANSWER_WORD,
    ANSWER_NUMBER
} answer_kind;

typedef enum mark {
    MARK_UNKNOWN, /* the solver could not tell, which is not the pupil's fault */
    MARK_WRONG,
    MARK_SO_FAR, /* right, and the opponent's reply wants another move */
    MARK_RIGHT
} mark;

typedef struct exercise exercise;

typedef struct goal {
    const char *name;
    /* A letter for each word after the name: o for a stone of the pupil's own, t for one of theirs,
     * s for any stone, c a colour, n a number, and r the reason for a refusal. */
    const char *operands;
    void (*judge)(exercise *x);
    answer_kind answer;
    bool shows_dead;     /* with the question */
    const char *choices; /* for ANSWER_WORD: "a b c" */
} goal;

struct exercise {
    fields *given;
    tg_game *game;
    effort for_fight, for_chase;
    tg_fate best; /* that the pupil can reach, if it is known already */

    /* From the goal. */
    tg_colour pupil;
    const goal *goal;
    int stone_count;
    tg_point stones[2];
    int operand; /* the colour, number or reason */

    /* What judging finds. A legal move is played on the game, and the reply is not. */
    mark mark;
    bool was_illegal;
    uint32_t line_hash; /* of the moves up to and with the answer */
    char reason[2 * TG_MESSAGE_SIZE];
    tg_point reply;
    int32_t line_length; /* of best play after a wrong move, from the reply on */
    tg_point line[LONGEST_REFUTATION];
    tg_count *count; /* that bears the answer out, or NULL */
};

void conclude(exercise *x, mark given, const char *format, ...) TG_PRINTF(3, 4);

/* Plays the answer. One that is illegal is concluded to be wrong, with the referee's reason. */
bool play_answer(exercise *x, tg_ruling *ruling);

/* With the dead stones that the library finds. */
tg_count *count_at_end(const tg_game *game);

/* goals_plain.c: what the referee and the count can tell. */
void judge_play(exercise *x);
void judge_refusal(exercise *x);
void judge_liberties(exercise *x);
void judge_atari(exercise *x);
void judge_double_atari(exercise *x);
void judge_take(exercise *x);
void judge_ladder(exercise *x);
void judge_enclosure(exercise *x);
void judge_dead(exercise *x);
void judge_territory(exercise *x);
void judge_score(exercise *x);
void judge_winner(exercise *x);

/* goals_solved.c: what takes the solver. */
void judge_chain_fight(exercise *x);
void judge_group_fight(exercise *x);
void judge_race(exercise *x);
void judge_status(exercise *x);

/* For a fight: finds the best result. Returns NULL, or why this makes a poor problem. The
 * intended first move may be TG_NO_POINT, and may be left on the board. */
const char *check_fight(exercise *x, tg_point intended);

#endif
