/* Weighing the network's ratings against the reading, where there is no proof.
 *
 * The two err in different ways. A reading is exact inside its area, and wrong about weak walls and
 * about what lies beyond them. The network sees those, and misses tesuji. So the ratings replace a
 * finished reading only when they are well on the other side, and an unfinished one always. */
#include <stdlib.h>
#include <string.h>

#include "life/solver.h"

enum {
    LEAST_TRIAL_VISITS = 20
};

/* Values for the mover. The network is slow to see life, so they are shifted towards it. */
static const float LIFE_SHIFT = 0.2F;
static const float ESTIMATE_WEIGHT = 0.3F, CONDITIONAL_WEIGHT = 0.8F, CLEAR_VALUE = 0.3F;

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

static float shifted(const tg_solver *s, const tg_attempt *a, float value)
{
    return value + (is_owner(s, a) ? LIFE_SHIFT : -LIFE_SHIFT);
}

/* Whether the mover wins with one setting of the threats, given what the reading says of it. */
static bool wins(const tg_solver *s, const tg_attempt *a, const tg_rating *rating, bool by_reading)
{
    const tg_finding *finding = a->finding;
    if (rating->count == 0)
        return by_reading;
    if (rating->is_solved && (rating->moves[0].value > 0) == is_owner(s, a))
        return is_owner(s, a); /* the target was shown to survive, with no condition */
    float weight = finding->basis == TG_BASIS_CONDITIONAL ? CONDITIONAL_WEIGHT
                   : finding->basis == TG_BASIS_ESTIMATE  ? ESTIMATE_WEIGHT
                                                          : 0;
    return shifted(s, a, rating->moves[0].value) + (by_reading ? weight : -weight) > 0;
}

static tg_fate fate_for(const tg_solver *s, const tg_attempt *a, bool mover_wins)
{
    return mover_wins == is_owner(s, a) ? TG_FATE_ALIVE : TG_FATE_DEAD;
}

void tg_weigh_ratings(const tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    if (finding->basis == TG_BASIS_PROOF || a->clean.count == 0 || !1)
        return;
    tg_fate read = finding->fate == TG_FATE_SEKI ? TG_FATE_ALIVE : finding->fate;
    tg_fate win = fate_for(s, a, true), loss = fate_for(s, a, false);
    tg_fate fate = wins(s, a, &a->clean, read == win)                       ? win
                   : a->by_ko.count && wins(s, a, &a->by_ko, read != loss) ? TG_FATE_KO
                   : read == TG_FATE_KO && !a->by_ko.count                  ? TG_FATE_KO
                                                                            : loss;
    if (fate == read && finding->basis != TG_BASIS_GUESS)
        return;
    const tg_rating *rating = fate == TG_FATE_KO && a->by_ko.count ? &a->by_ko : &a->clean;
    float value = shifted(s, a, rating->moves[0].value);
    a->is_by_network = true;
    finding->fate = fate;
    finding->without_threats = fate == TG_FATE_KO ? TG_FATE_UNKNOWN : fate;
    finding->basis = (fate == loss ? -value : value) >= CLEAR_VALUE ? TG_BASIS_ESTIMATE : TG_BASIS_GUESS;
    finding->move = fate == loss ? TG_NO_POINT : rating->moves[0].move;
    finding->assumed_count = 0;
    finding->line_length = rating->line_length;
    memcpy(a->line, rating->line, sizeof a->line);
}

static int by_move(const void *a, const void *b)
{
    return ((const tg_trial *)a)->move - ((const tg_trial *)b)->move;
}

int32_t tg_list_rated_trials(const tg_solver *s, const tg_attempt *a, tg_trial *trials)
{
    const tg_finding *finding = a->finding;
    bool is_ko = finding->fate == TG_FATE_KO && a->by_ko.count;
    const tg_rating *rating = is_ko ? &a->by_ko : &a->clean;
    for (int i = 0; i < rating->count; i++) {
        const tg_rated_move *rated = &rating->moves[i];
        float value = shifted(s, a, rated->value);
        bool is_clear = rated->value <= -1 || (rated->visits >= LEAST_TRIAL_VISITS &&
                                               (value >= CLEAR_VALUE || value <= -CLEAR_VALUE));
        trials[i] = (tg_trial){rated->move, TG_FATE_UNKNOWN, TG_BASIS_GUESS, rated->reply};
        if (rated->move == finding->move)
            trials[i] = (tg_trial){rated->move, finding->fate, finding->basis, rated->reply};
        else if (is_clear)
            trials[i] = (tg_trial){rated->move, value > 0 ? finding->fate : fate_for(s, a, false),
                                   TG_BASIS_ESTIMATE, rated->reply};
    }
    qsort(trials, (size_t)rating->count, sizeof *trials, by_move);
    return rating->count;
}
