/* Weighing the network's ratings against the reading, where there is no proof.
 *
 * The two err in different ways. A reading is exact inside its area, and wrong about weak walls and
 * about what lies beyond them. The network sees those, and misses tesuji. So a win that a reading
 * has found stands unless it looks hopeless, while a loss gives way to a promising rating. */
#include <stdlib.h>
#include <string.h>

#include "life/solver.h"

enum {
    LEAST_TRIAL_VISITS = 20,
    WIDE = 2 /* the width of an area */
};

/* Values for the mover, from -1 to 1. The first are the least that overturn a loss. In a cut-out
 * the network is slow to see life, and on a whole board it is quick to see it in a dead group. */
static const float OWNER_IN_CUT_OUT = -0.35F, ATTACKER_IN_CUT_OUT = 0, ON_WHOLE_BOARD = 0.5F;
static const float OVERTURNS_KO = 0.8F;
static const float HOPELESS = -0.9F, HOPELESS_IF_NARROW = -0.8F, NO_KILL_IN_CUT_OUT = -0.5F;
static const float CLEAR_VALUE = 0.3F; /* further from 0 than which a value is more than a guess */
static const float BETTER_MOVE = 0.5F; /* a lead for which the reading's move is replaced */

static float merit_of(const tg_rated_move *rated)
{
    return rated->value <= -1 ? -1 : rated->value >= 1 ? 1e9F : (float)rated->visits;
}

static int by_merit(const void *a, const void *b)
{
    return (merit_of(a) < merit_of(b)) - (merit_of(a) > merit_of(b));
}

void tg_merge_ratings(tg_rating *rating, const tg_rating *other)
{
    if (rating->is_solved || other->count == 0)
        return;
    if (other->is_solved || rating->count == 0) {
        *rating = *other;
        return;
    }
    for (tg_rated_move *own = rating->moves; own < rating->moves + rating->count; own++) {
        for (const tg_rated_move *more = other->moves; more < other->moves + other->count; more++) {
            if (more->move != own->move || more->visits == 0)
                continue;
            float share = (float)more->visits / (float)(own->visits + more->visits);
            own->value = more->value <= -1 || own->value <= -1
                             ? -1
                             : own->value + share * (more->value - own->value);
            own->visits += more->visits;
        }
    }
    qsort(rating->moves, (size_t)rating->count, sizeof *rating->moves, by_merit);
    if (rating->moves[0].move != rating->line[0]) {
        rating->line[0] = rating->moves[0].move;
        rating->line[1] = rating->moves[0].reply;
        rating->line_length = 1 + (rating->line[1] != TG_NO_POINT);
    }
}

static bool is_owner(const tg_solver *s, const tg_attempt *a)
{
    return a->finding->to_play == s->opening->owner;
}

static float least_to_stand(const tg_solver *s, const tg_attempt *a, const tg_rating *rating)
{
    if (a->plan.width >= WIDE)
        return HOPELESS;
    return is_owner(s, a) || rating->is_of_whole_board ? HOPELESS_IF_NARROW : NO_KILL_IN_CUT_OUT;
}

/* Whether the mover wins with one setting of the threats, given what the reading says of it. */
static bool wins(const tg_solver *s, const tg_attempt *a, const tg_rating *rating, bool by_reading)
{
    const tg_finding *finding = a->finding;
    float value = rating->moves[0].value;
    if (rating->count == 0)
        return by_reading;
    if (rating->is_solved && (value > 0) == is_owner(s, a))
        return is_owner(s, a); /* the target was shown to survive, with no condition */
    if (finding->basis == TG_BASIS_CONDITIONAL)
        return by_reading;
    /* A fight that is too close to be read is likelier to go to whoever moves. */
    if (finding->basis == TG_BASIS_GUESS)
        return value > HOPELESS;
    if (by_reading)
        return rating->is_solved || value > least_to_stand(s, a, rating);
    if (rating == &a->clean && (finding->fate == TG_FATE_KO || finding->fate == TG_FATE_SEKI))
        return value > OVERTURNS_KO;
    if (a->plan.width > WIDE)
        return false;
    if (rating->is_of_whole_board)
        return value > ON_WHOLE_BOARD;
    return value > (is_owner(s, a) ? OWNER_IN_CUT_OUT : ATTACKER_IN_CUT_OUT);
}

/* Whether the reading has won with a move that the network finds far worse than its own. Against a
 * wide area, its own must also look like a win. */
static bool has_poor_move(const tg_attempt *a, const tg_rating *rating)
{
    const tg_finding *finding = a->finding;
    float value = -1;
    for (int i = 0; i < rating->count; i++)
        value = rating->moves[i].move == finding->move ? rating->moves[i].value : value;
    return finding->basis == TG_BASIS_ESTIMATE && finding->move != TG_NO_POINT &&
           finding->fate != TG_FATE_SEKI &&
           (a->plan.width < WIDE || rating->moves[0].value >= CLEAR_VALUE) &&
           rating->moves[0].value - value > BETTER_MOVE;
}

static tg_fate fate_for(const tg_solver *s, const tg_attempt *a, bool mover_wins)
{
    return mover_wins == is_owner(s, a) ? TG_FATE_ALIVE : TG_FATE_DEAD;
}

void tg_weigh_ratings(const tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    if (finding->basis == TG_BASIS_PROOF || a->clean.count == 0)
        return;
    tg_fate read = finding->fate == TG_FATE_SEKI ? TG_FATE_ALIVE : finding->fate;
    tg_fate win = fate_for(s, a, true), loss = fate_for(s, a, false);
    tg_fate fate = wins(s, a, &a->clean, read == win)                      ? win
                   : a->by_ko.count && wins(s, a, &a->by_ko, read != loss) ? TG_FATE_KO
                   : read == TG_FATE_KO && !a->by_ko.count                 ? TG_FATE_KO
                                                                           : loss;
    const tg_rating *rating = fate == TG_FATE_KO && a->by_ko.count ? &a->by_ko : &a->clean;
    if (fate == read && finding->basis != TG_BASIS_GUESS && !has_poor_move(a, rating))
        return;
    float value = rating->moves[0].value;
    a->is_by_network = true;
    a->is_closed = false;
    finding->fate = fate;
    finding->without_threats = fate == TG_FATE_KO ? TG_FATE_UNKNOWN : fate;
    finding->basis =
        (fate == loss ? -value : value) >= CLEAR_VALUE ? TG_BASIS_ESTIMATE : TG_BASIS_GUESS;
    finding->move = fate == loss ? TG_NO_POINT : rating->moves[0].move;
    finding->assumed_count = 0;
    finding->line_length = rating->line_length;
    memcpy(a->line, rating->line, sizeof a->line);
}

int32_t tg_list_rated_trials(const tg_solver *s, const tg_attempt *a, tg_trial *trials)
{
    const tg_finding *finding = a->finding;
    bool is_ko = finding->fate == TG_FATE_KO && a->by_ko.count;
    const tg_rating *rating = is_ko ? &a->by_ko : &a->clean;
    for (int i = 0; i < rating->count; i++) {
        const tg_rated_move *rated = &rating->moves[i];
        float value = rated->value;
        bool is_clear = rated->value <= -1 || (rated->visits >= LEAST_TRIAL_VISITS &&
                                               (value >= CLEAR_VALUE || value <= -CLEAR_VALUE));
        trials[i] = (tg_trial){rated->move, TG_FATE_UNKNOWN, TG_BASIS_GUESS, rated->reply};
        if (rated->move == finding->move)
            trials[i] = (tg_trial){rated->move, finding->fate, finding->basis, rated->reply};
        else if (is_clear)
            trials[i] = (tg_trial){rated->move, value > 0 ? finding->fate : fate_for(s, a, false),
                                   TG_BASIS_ESTIMATE, rated->reply};
    }
    return rating->count;
}
