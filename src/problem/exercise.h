/* The inside of an exercise, and a function for each goal that grades its answers. */
#ifndef TG_PROBLEM_EXERCISE_H
#define TG_PROBLEM_EXERCISE_H

#include <tengen/exercise.h>
#include <tengen/judge.h>

enum {
    TG_WORD_SIZE = TG_NAME_SIZE + 1 /* so that a word that is cut short is no point's name */
};

typedef struct tg_grading tg_grading;

typedef struct tg_goal {
    const char *name;
    /* A letter for each word after the name: o for a stone of the pupil's own, t for one of theirs,
     * s for any stone, c a colour, n a number, and r the reason why a move is illegal. */
    const char *operands;
    void (*grade)(tg_grading *g);
    tg_answer_kind expects;
    tg_topic topic;  /* for the solver */
    bool needs_dead; /* which the pupil is shown, unless they are the answer */
    const char *choices[6];
} tg_goal;

struct tg_exercise {
    tg_prompt prompt;
    const tg_goal *goal;
    int32_t operand; /* the goal's colour, number or reason */
    tg_colour pupil;
    tg_game *game;
    tg_verdict *verdict; /* for a goal about the end of the game */
    tg_exercise_options options;
};

enum {
    TG_NAMED_CHAINS = 3, /* of those that a result takes to be safe */
    TG_KEPT_OUTLOOKS = 8
};

/* How a fight ends by best play from one position. */
typedef struct tg_outlook {
    tg_fate fate, without_threats; /* unknown unless a search was finished */
    tg_basis basis;
    tg_point move; /* as a finding's */
    int32_t line_length;
    tg_point line[TG_MAX_REFUTATION]; /* if it is empty, it starts with a pass */
    int32_t assumed_count;            /* in chains */
    tg_point assumed[TG_NAMED_CHAINS];
} tg_outlook;

/* The grading of one answer. After a failure no more moves are played or solved. */
struct tg_grading {
    const tg_exercise *exercise;
    const tg_exercise_answer *answer;
    tg_feedback *feedback;
    tg_game *game; /* the feedback's */
    tg_status status;
    tg_error *err;

    /* The latest searches, so that none is repeated; and the nodes of all. */
    struct {
        uint64_t hash;
        tg_colour to_move;
        tg_point ko;
        tg_outlook outlook;
    } kept[TG_KEPT_OUTLOOKS];
    int32_t search_count;
    int64_t nodes;
};

/* Copies the next word of a text and steps past it. Returns whether there was one. */
bool tg_next_word(const char **text, char word[TG_WORD_SIZE]);

void tg_give_grade(tg_grading *g, tg_grade grade, const char *reason, ...) TG_PRINTF(3, 4);

/* Each returns whether the move was played, by whoever is to move; passes do not end play. An
 * illegal answer is graded wrong, with the reason. */
bool tg_play_if_legal(tg_grading *g, tg_point point);
bool tg_play_answer(tg_grading *g);

/* Takes moves back until the game has this many steps. */
void tg_take_back_to(tg_grading *g, int32_t step_count);

/* grade_by_rules.c */
void tg_grade_play(tg_grading *g);
void tg_grade_illegal(tg_grading *g);
void tg_grade_liberties(tg_grading *g);
void tg_grade_atari(tg_grading *g);
void tg_grade_double_atari(tg_grading *g);
void tg_grade_take(tg_grading *g);
void tg_grade_rescue(tg_grading *g);
void tg_grade_enclose(tg_grading *g);
void tg_grade_dead(tg_grading *g);
void tg_grade_territory(tg_grading *g);
void tg_grade_score(tg_grading *g);
void tg_grade_winner(tg_grading *g);

/* grade_ladder.c */
void tg_grade_ladder(tg_grading *g);

/* grade_by_solver.c */
void tg_grade_fight(tg_grading *g);
void tg_grade_status(tg_grading *g);

/* The ends of tg_fate_rank()'s scale. */
enum {
    TG_WORST_FATE_RANK = 0,
    TG_BEST_FATE_RANK = 3
};

/* The one rule by which a move in a fight is graded. Takes the tg_fate_rank() of a move's result
 * and of the best result. Either may be unknown. */
tg_grade tg_grade_rank(int32_t rank, int32_t best_rank);

#endif
