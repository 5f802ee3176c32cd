/* From the searches of single positions to the lead throughout a game.
 *
 * With true leads, no move would gain, and the best would lose nothing. So where a move seems to
 * gain, or the engine's own choice to lose, the engine has only come to see something that was
 * there before. That change is the move's *surprise*. It shows which way the earlier estimates were
 * wrong, and a share of it is carried back to them. How large the surprises are nearby shows how
 * far a lead can be trusted.
 *
 * The shares and the uncertainty were fitted to a far stronger network's leads in amateur games. */
#include <math.h>
#include <stdlib.h>

#include "review/review.h"

/* The bias at a position is measured on the moves this near to it, given enough samples. */
enum {
    BIAS_REACH = 20,
    FEWEST_BIAS_SAMPLES = 4
};

/* A share of a surprise, and what is left of that with each move further back. */
typedef struct carry {
    double share, decay;
} carry;

/* An error may be in the reading of the last few moves, or in the status of a group, which lasts.
 * It may also be in the position after the move. */
static const carry BRIEF_ERROR = {0.5, 0.55}, LASTING_ERROR = {0.16, 0.975};
static const double ERROR_AFTER = 0.2;

/* Points: a move that loses this many takes on half of a later fall. */
static const double HALVING_LOSS = 5;

/* An uncertainty is a least one in points, and multiples of the search's own and of the mean
 * surprise nearby. The weights in that mean decay with each move. */
static const double LEAST_UNCERTAINTY = 0.2, BY_SEARCH = 0.7, BY_SURPRISE = 1.8, NEARBY = 0.85;

/* An appraisal with no line is a count, and needs no correction. */
static bool is_estimate(const tg_appraisal *found)
{
    return found->line_length > 0;
}

/* The looks are independent, so their mean by visits is better than either. What they differ by
 * counts as uncertainty. */
static tg_appraisal combine_looks(const tg_review_position *at)
{
    const tg_appraisal *first = &at->first_look.found;
    tg_appraisal both = at->second_look.found;
    if (!both.visits)
        return *first;
    double share = (double)first->visits / (double)(first->visits + both.visits);
    both.uncertainty = fmax(both.uncertainty, fabs(first->lead - both.lead));
    both.lead += share * (first->lead - both.lead);
    both.win_rate += share * (first->win_rate - both.win_rate);
    return both;
}

static bool is_own_choice(const tg_review_state *r, int32_t index)
{
    const tg_appraisal *before = &r->states[index].before->found;
    return is_estimate(before) && before->line[0] == r->moves[index].point;
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* At few visits the lead is biased towards one side to move, so that it seems to swing with each
 * move. The engine's own choices lose nothing, so the median fall across them measures that bias.
 */
static double bias_near(const tg_review_state *r, int32_t index)
{
    double falls[2 * BIAS_REACH + 1];
    int32_t count = 0;
    for (int32_t i = TG_MAX(0, index - BIAS_REACH); i <= index + BIAS_REACH; i++)
        if (i < r->view.move_count && tg_move_is_known(&r->states[i]) && is_own_choice(r, i))
            falls[count++] = tg_gain_for(r->moves[i].colour, r->states[i].before->found.lead -
                                                                 r->states[i].after->found.lead);
    if (count < FEWEST_BIAS_SAMPLES)
        return 0;
    qsort(falls, (size_t)count, sizeof *falls, by_value);
    return (falls[(count - 1) / 2] + falls[count / 2]) / 2;
}

static double unbiased_lead(const tg_appraisal *found, double bias)
{
    return found->lead - (is_estimate(found) ? tg_gain_for(found->to_move, bias / 2) : 0);
}

/* The engine's choice promises no more than the search of the position after it confirms. */
static void begin_shown(tg_review_position *at, double bias)
{
    if (!at)
        return;
    const tg_appraisal *after_best = &at->after_best.found;
    at->shown = at->found;
    at->shown.lead = unbiased_lead(&at->found, bias);
    double confirmed = unbiased_lead(after_best, bias);
    if (after_best->visits && tg_gain_for(at->colour, at->shown.lead - confirmed) > 0) {
        at->shown.lead = confirmed;
        at->shown.win_rate = after_best->win_rate;
    }
}

static double surprise_of(const tg_review_state *r, int32_t index)
{
    const tg_move_state *state = &r->states[index];
    if (!tg_move_is_known(state))
        return 0;
    double change = state->after->shown.lead - state->before->shown.lead;
    return is_own_choice(r, index) || tg_gain_for(r->moves[index].colour, change) > 0 ? change : 0;
}

/* Whether a move leads to the very position that the next is played in, and both are known. */
static bool runs_into_next(const tg_review_state *r, int32_t index)
{
    const tg_move_state *state = &r->states[index];
    return index >= 0 && index + 1 < r->view.move_count && tg_move_is_known(state) &&
           tg_move_is_known(state + 1) && state->after == state[1].before;
}

static void correct(tg_review_position *at, double points)
{
    if (is_estimate(&at->found))
        at->shown.lead += points;
}

/* The share of a correction that goes back across a move. Where the move lost, and the lead then
 * went on falling, the engine was probably slow to see how bad it was: the fall belongs to the
 * move. */
static double share_carried_across(const tg_review_state *r, int32_t index, double correction)
{
    const tg_move_state *state = &r->states[index];
    if (!runs_into_next(r, index))
        return 0;
    double change = state->after->shown.lead - correction - state->before->shown.lead;
    bool is_cause = state->surprise == 0 && change * correction > 0;
    return is_cause ? HALVING_LOSS / (HALVING_LOSS + fabs(change)) : 1;
}

/* Nothing is carried past setup stones or an illegal move. */
static void carry_surprises_back(tg_review_state *r)
{
    double brief = 0, lasting = 0;
    for (int32_t i = r->view.move_count - 1; i >= 0; i--) {
        const tg_move_state *state = &r->states[i];
        if (!tg_move_is_known(state))
            continue;
        double carried = share_carried_across(r, i, brief + lasting);
        brief = BRIEF_ERROR.share * state->surprise + carried * BRIEF_ERROR.decay * brief;
        lasting = LASTING_ERROR.share * state->surprise + carried * LASTING_ERROR.decay * lasting;
        correct(state->before, brief + lasting);
        correct(state->after, -ERROR_AFTER * state->surprise);
    }
}

static double mean_surprise_near(const tg_review_state *r, int32_t index)
{
    double sum = 0, weights = 0;
    for (int32_t i = TG_MAX(0, index - BIAS_REACH); i <= index + BIAS_REACH; i++)
        if (i < r->view.move_count && tg_move_is_known(&r->states[i])) {
            double weight = pow(NEARBY, abs(i - index));
            sum += weight * fabs(r->states[i].surprise);
            weights += weight;
        }
    return weights > 0 ? sum / weights : 0;
}

/* A correction never takes the lead past what the whole board would give. The win rate is the
 * search's, unless the lead has changed sides. */
static const tg_appraisal *finish(const tg_review_state *r, tg_review_position *at, int32_t index)
{
    if (!at || !at->found.visits)
        return NULL;
    tg_appraisal *shown = &at->shown;
    if (!is_estimate(shown))
        return shown;
    double board = tg_graph_point_count(r->view.graph), found = at->found.lead;
    shown->lead = fmax(shown->lead, fmin(found, -board - at->komi));
    shown->lead = fmin(shown->lead, fmax(found, board - at->komi));
    if (shown->lead * found < 0 && shown->lead * (at->found.win_rate - 0.5) < 0)
        shown->win_rate = 0.5;
    shown->uncertainty = LEAST_UNCERTAINTY + BY_SEARCH * at->found.uncertainty +
                         BY_SURPRISE * mean_surprise_near(r, index);
    return shown;
}

void tg_review_estimate_leads(tg_review_state *r)
{
    int32_t moves = r->view.move_count;
    for (tg_review_position *at = r->positions; at < r->positions + r->position_count; at++)
        at->shown = at->found = combine_looks(at);
    for (int32_t i = 0; i < moves; i++) {
        double bias = bias_near(r, i);
        begin_shown(r->states[i].before, bias);
        begin_shown(r->states[i].after, bias);
    }
    for (int32_t i = 0; i < moves; i++)
        r->states[i].surprise = surprise_of(r, i);
    carry_surprises_back(r);
    r->view.start = finish(r, r->start, 0);
    for (int32_t i = 0; i < moves; i++) {
        r->moves[i].before = finish(r, r->states[i].before, i);
        r->moves[i].after = finish(r, r->states[i].after, i + 1);
    }
}
