/* What the checks of a mistake's reasons share.
 *
 * The position after the move played and the one after the better move each get a search. Both have
 * the opponent to move, so they compare fairly. Where their ownerships differ says what the loss is
 * made of, and so which reason is worth checking; the rules, the ladder reader or the solver then
 * check it. */
#ifndef TG_REVIEW_REASONS_REASONS_H
#define TG_REVIEW_REASONS_REASONS_H

#include <math.h>

#include <tengen/explanation.h>

#include "base/memory.h"
#include "board/position.h"

enum {
    TG_ANSWERS = 3 /* steps along the lines, within which a move answers another */
};

/* The swing in ownership, of which the largest is 2, from which a chain is at stake. */
#define TG_CHAIN_SWING 0.6

/* The game after one move, and what a search makes of it, from the side of the player who moved. */
typedef struct tg_sequel {
    tg_point move;
    tg_game *game;
    const tg_position *position;
    double lead, uncertainty;
    float *ownership;
    int32_t line_length;
    tg_point line[TG_MAX_VARIATION]; /* from the opponent's reply on */
} tg_sequel;

/* After a failure in `status`, no check holds. */
typedef struct tg_inquiry {
    const tg_game *game;
    const tg_position *before;
    const tg_graph *graph;
    tg_explanation_request request; /* with the visits filled in */
    tg_engine *engine;
    bool uses_network;
    tg_sequel played, better, passed;  /* the last is searched only by tg_gains_little() */
    double loss;                       /* that a reason must account for a part of */
    double played_prior, better_prior; /* how often the network would play each; 0 without one */
    int32_t *steps;                    /* scratch for each point, of tg_find_steps() */
    tg_point *queue;                   /* with room for one more */
    tg_arena arena;
    tg_explanation *out;
    tg_status status;
    tg_error *err;
} tg_inquiry;

typedef struct tg_reading {
    tg_fate fate; /* unknown unless the search was finished */
    tg_check check;
    int32_t line_length;
    tg_point line[TG_MAX_EXPLAINING_LINE];
} tg_reading;

/* What the better move gains at a point: 2 if that changes hands for certain. */
static inline float tg_swing(const tg_inquiry *q, tg_point point)
{
    return q->better.ownership[point] - q->played.ownership[point];
}

static inline tg_point tg_reply(const tg_sequel *sequel)
{
    return sequel->line_length ? sequel->line[0] : TG_PASS;
}

static inline double tg_uncertainty(const tg_inquiry *q)
{
    return fmax(q->played.uncertainty, q->better.uncertainty);
}

/* ---- inquiry.c */

/* Given the two searches, tries each kind in turn, and says whether one was given. */
bool tg_find_reason(tg_inquiry *q);

/* Whether the move played is hardly better than none. */
bool tg_gains_little(tg_inquiry *q);

/* Whether so many points are a fair part of the loss. */
bool tg_is_fair_part(const tg_inquiry *q, double points);

/* Fills q->steps with each point's distance from one, along the lines. */
void tg_find_steps(tg_inquiry *q, tg_point from);

/* The swing of the points near one. It leaves q->steps as tg_find_steps() does. */
double tg_swing_near(tg_inquiry *q, tg_point point);

/* The mean of a sequel's ownership over a chain of some position. */
double tg_owned_share(const tg_position *position, tg_point stone, const tg_sequel *sequel);

/* Each gives the reason, with a sequel's move and then the line of a reading or of its search, and
 * returns true. */
bool tg_give_reading(tg_inquiry *q, tg_mistake_kind kind, const tg_sequel *shown,
                     const tg_reading *reading);
bool tg_give_search(tg_inquiry *q, tg_mistake_kind kind, const tg_sequel *shown);

/* Add to the points that the reason is about. */
void tg_name_point(tg_inquiry *q, tg_point point);
void tg_name_chain(tg_inquiry *q, const tg_position *position, tg_point stone);

/* ---- margins.c */

/* That the searches must find for a reason of any kind. */
double tg_least_loss(const tg_inquiry *q);

/* Whether the two sequels and the priors bear out the reason given, by enough for its kind. */
bool tg_has_margin(tg_inquiry *q);

/* ---- reading.c: each reads a sequel, with the opponent to move */

tg_reading tg_read_fate(tg_inquiry *q, const tg_sequel *sequel, tg_topic topic, tg_point stone);

/* The chase of a chain by ataris, if it is long enough to be called a ladder. */
tg_reading tg_read_ladder(tg_inquiry *q, const tg_sequel *sequel, tg_point stone);

/* ---- Each of these says whether it has given a reason */

bool tg_explain_by_fate(tg_inquiry *q); /* stones.c */
bool tg_explain_by_danger(tg_inquiry *q);
bool tg_explain_by_ladder(tg_inquiry *q); /* wasted.c */
bool tg_explain_by_waste(tg_inquiry *q);
bool tg_explain_by_pass(tg_inquiry *q); /* places.c */
bool tg_explain_by_place(tg_inquiry *q);

/* Whether any stones fare much better after one move than after the other. */
bool tg_has_stones_at_stake(const tg_inquiry *q);

#endif
