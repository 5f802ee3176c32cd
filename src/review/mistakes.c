/* From the leads to the list of mistakes: what each move lost, how sure that is, and which moves
 * are past blame. */
#include <math.h>
#include <stdlib.h>

#include "review/review.h"

/* A loss is sure from so many points and a share of the leads' mean uncertainty. Of the losses
 * estimated at 2 to 3 points, a far stronger network put two in five under 2. */
static const double SURE_LOSS = 2.5, SHARE_OF_UNCERTAINTY = 0.5;

/* A move that the network would itself often play is the more likely to be misjudged. So its prior,
 * up to a limit, takes a share off the loss that it is tested and ranked by. */
static const double SHARE_A_PRIOR = 2, LARGEST_PRIOR = 0.25;

/* A lead is beyond doubt from so much of the board and of its empty points, and so many points. */
static const double DECISIVE_SHARE = 0.2, LEAST_DECISIVE = 25;

enum {
    SWING_REACH = 6 /* moves */
};

double tg_move_loss(tg_colour colour, tg_point point, const tg_appraisal *before,
                    const tg_appraisal *after)
{
    double loss = tg_gain_for(colour, before->lead - after->lead);
    return before->line_length && before->line[0] != point && loss >= TG_MIN_LOSS ? loss : 0;
}

static int by_rank(const void *left, const void *right)
{
    const tg_ranked *a = left, *b = right;
    return a->value != b->value ? (a->value < b->value) - (a->value > b->value)
                                : a->index - b->index;
}

void tg_sort_ranking(tg_ranked *ranking, int32_t count)
{
    qsort(ranking, (size_t)count, sizeof *ranking, by_rank);
}

static double decisive_lead(const tg_review_state *r, const tg_review_position *at)
{
    return fmax(LEAST_DECISIVE,
                DECISIVE_SHARE * (tg_graph_point_count(r->view.graph) + at->empty_points));
}

static double lead_at_start(const tg_review_state *r)
{
    for (int32_t i = 0; i < r->view.move_count; i++)
        if (tg_move_is_known(&r->states[i]))
            return r->states[i].before->shown.lead;
    return 0;
}

/* The index of the first move that is played with the game decided, or the count of moves. It takes
 * a decisive lead on top of any that the leader began with, since a handicap is given to make a
 * game even. And it must never fall by half: a lead that was thrown away did not decide anything.
 */
static int32_t first_decided_move(const tg_review_state *r)
{
    int32_t first = r->view.move_count;
    double start = lead_at_start(r);
    double least = INFINITY, most = -INFINITY; /* of the leads from here on */
    for (int32_t i = r->view.move_count - 1; i >= 0; i--) {
        const tg_move_state *state = &r->states[i];
        if (!tg_move_is_known(state))
            continue;
        double lead = state->before->shown.lead;
        double given = fmax(0, lead > 0 ? start : -start);
        least = fmin(least, fmin(lead, state->after->shown.lead));
        most = fmax(most, fmax(lead, state->after->shown.lead));
        if (fabs(lead) - given >= decisive_lead(r, state->before) &&
            (lead > 0 ? least : -most) >= fabs(lead) / 2)
            first = i;
    }
    return first;
}

static const tg_look *longest_look(const tg_review_position *at)
{
    return at->second_look.found.visits ? &at->second_look : &at->first_look;
}

static double discounted(double loss, const tg_move_state *state)
{
    return loss *
           (1 - SHARE_A_PRIOR * fmin(longest_look(state->before)->played_prior, LARGEST_PRIOR));
}

/* The looks are independent, so each must find the loss by itself. A suspect's uncertainty does not
 * count, since a second look may yet settle it. */
static bool is_confirmed(const tg_reviewed_move *move, const tg_move_state *state)
{
    double first = state->before->first_look.found.lead - state->after->first_look.found.lead;
    double longest =
        longest_look(state->before)->found.lead - longest_look(state->after)->found.lead;
    double least = fmin(tg_gain_for(move->colour, first), tg_gain_for(move->colour, longest));
    double uncertainty =
        state->has_second_look ? (move->before->uncertainty + move->after->uncertainty) / 2 : 0;
    return discounted(fmin(least, move->loss), state) >=
           SURE_LOSS + SHARE_OF_UNCERTAINTY * uncertainty;
}

static void assess(tg_reviewed_move *move, tg_move_state *state, bool is_decided)
{
    move->loss =
        is_decided ? 0 : tg_move_loss(move->colour, move->point, move->before, move->after);
    move->missed = (tg_missed_point){0};
    move->assessment = is_decided               ? TG_ASSESSMENT_DECIDED
                       : move->loss == 0        ? TG_ASSESSMENT_SOUND
                       : state->has_second_look ? TG_ASSESSMENT_MISTAKE
                                                : TG_ASSESSMENT_SUSPECT;
    state->is_confirmed = is_confirmed(move, state);
    move->is_unsure =
        move->loss > 0 && (!state->is_confirmed || move->loss < move->after->uncertainty);
    state->is_in_listed_fight = false;
}

static bool may_be_listed(const tg_reviewed_move *move, const tg_move_state *state)
{
    if (move->assessment == TG_ASSESSMENT_SUSPECT)
        return state->is_confirmed || move->loss >= TG_LARGE_LOSS;
    return move->assessment == TG_ASSESSMENT_MISTAKE &&
           (!move->is_unsure || move->loss >= TG_LARGE_LOSS);
}

static int32_t rank_moves(tg_review_state *r)
{
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++)
        if (r->listed_colour != tg_opponent(r->moves[i].colour) &&
            may_be_listed(&r->moves[i], &r->states[i]))
            r->ranking[count++] = (tg_ranked){discounted(r->moves[i].loss, &r->states[i]), i};
    tg_sort_ranking(r->ranking, count);
    return count;
}

/* Where the engine cannot read a fight, its lead swings from move to move. The largest swing shows
 * the place, and the losses beside it that are within the uncertainty add nothing. */
static bool is_lesser_swing(const tg_review_state *r, const tg_reviewed_move *move)
{
    for (int32_t i = 0; i < r->view.mistake_count; i++)
        if (abs(r->mistakes[i] - move->number) <= SWING_REACH)
            return move->assessment == TG_ASSESSMENT_MISTAKE &&
                   move->loss < move->after->uncertainty;
    return false;
}

void tg_review_put_worst_first(tg_review_state *r)
{
    for (int32_t i = 0; i < r->view.mistake_count; i++)
        r->ranking[i] = (tg_ranked){r->moves[r->mistakes[i] - 1].loss, r->mistakes[i]};
    tg_sort_ranking(r->ranking, r->view.mistake_count);
    for (int32_t i = 0; i < r->view.mistake_count; i++)
        r->mistakes[i] = r->ranking[i].index;
}

void tg_review_list_mistakes(tg_review_state *r, bool with_suspects)
{
    int32_t decided = first_decided_move(r);
    for (int32_t i = 0; i < r->view.move_count; i++)
        if (tg_move_is_known(&r->states[i]))
            assess(&r->moves[i], &r->states[i], i >= decided);
    int32_t ranked = rank_moves(r);
    r->view.mistake_count = 0;
    for (int32_t i = 0; i < ranked && r->view.mistake_count < r->most_mistakes; i++) {
        int32_t index = r->ranking[i].index;
        /* A suspect that joins a fight gets no second look, so it must join at the end too. */
        if (r->states[index].is_in_listed_fight || tg_review_join_listed_fight(r, index) ||
            (!with_suspects && r->moves[index].assessment == TG_ASSESSMENT_SUSPECT) ||
            is_lesser_swing(r, &r->moves[index]))
            continue;
        tg_review_gather_fight(r, index);
        r->mistakes[r->view.mistake_count++] = index + 1;
    }
    tg_review_put_worst_first(r);
}
