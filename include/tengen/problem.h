/* Problems (tsumego): what a problem's record means, and whether a move solves it.
 * To set a problem for a pupil and resist the answers, see exercise.h. */
#ifndef TENGEN_PROBLEM_H
#define TENGEN_PROBLEM_H

#include <tengen/life.h>
#include <tengen/replay.h>

#define TG_MAX_PLAYED_OUT 200 /* moves */

typedef enum tg_grade {
    TG_GRADE_UNKNOWN = 0, /* the solver could not tell */
    TG_GRADE_WRONG = 1,
    TG_GRADE_SO_FAR = 2, /* in an exercise: right, but the opponent's reply needs an answer */
    TG_GRADE_RIGHT = 3
} tg_grade;

/* A position that a record sets up before its first move. */
typedef struct tg_problem {
    tg_replay *replay;   /* which ends at the position */
    const char *unfit;   /* NULL, or why it is no problem: "it has a chain with no liberty" */
    const char *comment; /* or NULL */
    tg_colour to_play;   /* by the first move, else by PL, else by "White to play" in words */
    bool has_moves;      /* without any, only a guess can say which group it is about */
    tg_point first_move; /* of the record's solution, if that is a board play; else TG_NO_POINT */
} tg_problem;

/* Why a record's move is called neither right nor wrong. */
typedef enum tg_doubt {
    TG_DOUBT_NONE = 0,
    TG_DOUBT_UNREAD = 1,         /* what follows it is only guessed */
    TG_DOUBT_LESSER_RESULT = 2,  /* it gets a ko or a seki, where another move does better */
    TG_DOUBT_NO_BETTER_MOVE = 3, /* it fails, but no other move is known to work */
    TG_DOUBT_ESTIMATE = 4,       /* it fails, but only by an estimate */
    TG_DOUBT_WALL = 5,           /* it fails if a chain is safe, and that may not be */
    TG_DOUBT_OTHER_GROUP = 6     /* it fails, but saves or kills other stones */
} tg_doubt;

/* What the solver makes of a move that a record gives as its solution. */
typedef struct tg_recorded_check {
    tg_point move;
    tg_grade grade; /* unknown if there is a doubt */
    tg_doubt doubt;
    tg_point stone;     /* of that wall or other group; else TG_NO_POINT */
    tg_solution *after; /* with the opponent to play, to be freed; NULL if the move is illegal */
} tg_recorded_check;

/* The problem lasts only for the call. It returns false to end the search. */
typedef bool (*tg_problem_visitor)(void *context, const tg_problem *problem);

/* Visits a record's problem, or if it forks before its first stone, that of each branch. */
TG_API tg_status tg_record_find_problems(const tg_record *record, tg_problem_visitor visit,
                                         void *context, tg_error *err);

/* Replays to the position that a record asks about: the setup of a problem, or a game's end. */
TG_API tg_status tg_record_replay_question(tg_replay **out, const tg_record *record, tg_error *err);

/* The comment on a node's position, which may stand in an earlier node of its setup; or NULL. */
TG_API const char *tg_record_position_comment(const tg_record *record, const tg_node *node);

/* Writes up to `most` moves that a record gives as solutions at a node, and returns how many: those
 * that lead to a node marked right, or if none does, the first that is not marked wrong.
 * docs/life.md lists the marks. *player gets who makes the moves, or TG_EMPTY. */
TG_API int32_t tg_record_solutions(const tg_record *record, const tg_node *question, tg_point *out,
                                   int32_t most, tg_colour *player);

/* The last node of the first of those solutions, or if there is none, of the main line. */
TG_API const tg_node *tg_node_solution_end(const tg_node *question);

/* A record for a pupil: the position where a replay ends, its markup, and a comment or NULL. It has
 * no moves to read the answer from, but for the last one if that has taken a ko. To find that out
 * it tries a move on the replay's game, and takes it back. */
TG_API tg_status tg_record_of_problem(tg_record **out, tg_replay *replay, const char *comment,
                                      tg_error *err);

/* Asks for one side to move first, or with TG_EMPTY for each in turn, under the game's ko ban. */
TG_API void tg_question_set_turn(tg_question *question, tg_game *game, tg_colour to_play);

/* The finding's fate, or TG_FATE_UNKNOWN if that is a guess. */
TG_API tg_fate tg_finding_read_fate(const tg_finding *finding);

/* The best move, or if none helps the one that resists longest; TG_NO_POINT if that is unknown. */
TG_API tg_point tg_finding_resistance(const tg_finding *finding);

/* A first move's trial, which outside the searched area is that of a pass; or NULL. */
TG_API const tg_trial *tg_finding_trial(const tg_finding *finding, tg_point move);

/* Grades a first move that ends in `fate`, where `best` is what the solver found for the question.
 * It is right if it keeps the best result, and wrong if it does worse or fails outright. */
TG_API tg_grade tg_grade_fate(const tg_position *position, const tg_question *question,
                              const tg_finding *best, tg_fate fate);

/* The same for first moves, by their trials: wrong if any is, and right if all are. */
TG_API tg_grade tg_grade_moves(const tg_position *position, const tg_question *question,
                               const tg_finding *best, const tg_point *moves, int32_t count);

/* Checks a record's first move within the question's budget, where `best` is what the solver found
 * for the question. It is wrong only if it is illegal or surely refuted, as docs/life.md says. */
TG_API tg_status tg_check_recorded_move(tg_recorded_check *out, const tg_position *position,
                                        const tg_question *question, const tg_finding *best,
                                        tg_point move, tg_error *err);

/* Whether the status of a race is TG_FATE_SEKI only because both groups are safe anyway: they share
 * no liberty, or one lives by itself. The position is that after the question's moves. Finding
 * out may take a twentieth of the question's budget. */
TG_API tg_status tg_solution_is_no_race(bool *out, const tg_position *position,
                                        const tg_question *question, const tg_solution *solution,
                                        tg_error *err);

/* "unknown", "wrong", "so-far" or "right". */
TG_API const char *tg_grade_name(tg_grade grade);

/* The fate as a clause: "the group is dead". */
TG_API const char *tg_fate_describe(tg_fate fate);

/* As tg_game_play() for whoever is to move, in a fight that is played out: passes do not end it. */
TG_API tg_status tg_game_play_on(tg_game *game, tg_point point, tg_ruling *ruling, tg_error *err);

/* The same for up to TG_MAX_PLAYED_OUT moves by name: "D2 pass D1". An illegal one is an error. */
TG_API tg_status tg_game_play_out(tg_game *game, const char *moves, tg_error *err);

#endif
