/* The inside of a review, and its steps: finding the positions, choosing the searches, and turning
 * their results into leads and then into mistakes. */
#ifndef TG_REVIEW_REVIEW_H
#define TG_REVIEW_REVIEW_H

#include <tengen/replay.h>
#include <tengen/review.h>

#include "base/memory.h"

enum {
    TG_SECOND_LOOK = 4,        /* first looks */
    TG_SUSPECTS_A_MISTAKE = 3, /* that may get one */

    /* A loss of this many points is listed even if it is unsure: the game may well have turned on
     * it. */
    TG_LARGE_LOSS = 8
};

/* What is kept of a search's result. */
typedef struct tg_look {
    tg_appraisal found;
    double played_prior;
} tg_look;

/* A position that is searched. Most are both after one move and before the next. */
typedef struct tg_review_position {
    int32_t steps;
    tg_colour colour;
    int32_t empty_points;
    bool wants_second_look; /* or has had it */
    double komi;            /* all that White has besides area */

    /* One without visits has not been made. The third is of the position after the engine's choice.
     */
    tg_look first_look, second_look, after_best;

    /* What the looks come to; and that, corrected by the rest of the game. */
    tg_appraisal found, shown;
} tg_review_position;

typedef struct tg_move_state {
    tg_review_position *before, *after; /* NULL where there is nothing to search */
    bool is_judged, has_second_look;
    double surprise;   /* the change in Black's lead that the move's loss does not explain */
    bool is_confirmed; /* every look that it has had finds a loss that is worth listing */
    bool is_in_listed_fight;
} tg_move_state;

/* A move, with the value that it is sorted by. */
typedef struct tg_ranked {
    double value;
    int32_t index;
} tg_ranked;

typedef struct tg_review_state {
    tg_review view; /* first, so that the caller's pointer is ours */
    tg_arena arena;
    tg_rules rules;
    tg_reviewed_move *moves;
    tg_move_state *states; /* one for each move */
    tg_review_position *positions, *start;
    int32_t position_count;
    int32_t *mistakes, most_mistakes;
    tg_colour listed_colour; /* TG_EMPTY for both */
    tg_ranked *ranking;      /* scratch, with room for the moves */

    /* The round under way, and where the result of each wanted search goes. */
    tg_review_search *wanted;
    tg_look **destinations;
    int32_t rounds, suspects_left;
    int32_t examined[TG_MAX_REVIEW_MISTAKES], examined_count; /* the suspects in steps 3 and 4 */
    bool is_at_step_3;

    /* The share of the work that was done at the last estimate, and the visits since: expected, and
     * made. */
    double done_at_estimate, visits_expected, visits_made;

    /* Only if it explains itself: the steps that lead to each move, and the visits for a reason. */
    int32_t *steps_before;
    int64_t reason_visits;
} tg_review_state;

static inline double tg_gain_for(tg_colour colour, double black_gain)
{
    return colour == TG_BLACK ? black_gain : -black_gain;
}

/* Whether a move is judged, and both its positions have been searched. */
static inline bool tg_move_is_known(const tg_move_state *state)
{
    return state->is_judged && state->before->found.visits && state->after->found.visits;
}

/* Sorts by value from the largest down, and by index where values are equal. */
void tg_sort_ranking(tg_ranked *ranking, int32_t count);

/* Enters the moves and the positions round them, and says which moves cannot be judged. */
void tg_review_find_positions(tg_review_state *review, const tg_replay *replay);

/* Brings each position's `found` and `shown` up to date with its looks. */
void tg_review_estimate_leads(tg_review_state *review);

/* Assesses the moves by those leads, and lists the mistakes. Suspects are listed too if asked. */
void tg_review_list_mistakes(tg_review_state *review, bool with_suspects);

void tg_review_put_worst_first(tg_review_state *review);

/* Fills in a mistake's `missed`, and marks the moves of its fight. */
void tg_review_gather_fight(tg_review_state *review, int32_t index);

/* Adds a move's fight to one that is listed already, if it is the same, and says whether it was. */
bool tg_review_join_listed_fight(tg_review_state *review, int32_t index);

/* The visits of a first look, unless the options give them. */
int64_t tg_review_usual_visits(const tg_review_options *review, const tg_game *game);

/* The same for an engine that is there, and an effort as the options have it. */
tg_status tg_review_engine_visits(int64_t *out, const tg_engine *engine, const tg_game *game,
                                  double effort, tg_error *err);

/* The visits of each search for a reason, given those of a first look. */
int64_t tg_review_reason_visits(int64_t visits, bool uses_network);

/* Chooses the next round of searches, once all are in. There are none if the review is complete. */
void tg_review_begin_round(tg_review_state *review);

/* The share of the work that is done, once so many visits of the wanted searches have been made. */
double tg_review_plain_share_done(const tg_review *review, int64_t visits);
double tg_review_explained_share_done(const tg_review *review, int64_t visits);

tg_status tg_review_check_options(const tg_review_options *options, tg_error *err);
bool tg_is_same_search(const tg_review_search *a, const tg_review_search *b);

/* The analysis of a game by this engine, with the lead that a review takes from it. */
tg_appraisal tg_review_appraisal(const tg_analysis *analysis, const tg_engine *engine,
                                 const tg_game *game);

/* about.c: tg_review_explain() for the game at its end; and for such a review, the part of
 * tg_review_add_results() that follows the plain review's. */
tg_status tg_review_wrap(tg_review **review, const tg_game *game, const tg_review_options *options,
                         tg_error *err);
tg_status tg_review_take_reasons(tg_review_state *review, const tg_review_result *results,
                                 int32_t count, tg_error *err);

/* A review of this game that has only its graph and its rules, and wants no search, for a reader to
 * fill in from *arena. tg_review_add_results() leaves it as it is. NULL without memory. */
tg_review *tg_review_new_empty(const tg_game *game, tg_arena **arena);

#endif
