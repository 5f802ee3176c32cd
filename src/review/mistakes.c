/* From the leads to the list of mistakes: what each move lost, how sure that is, which moves are
 * past blame, and which are only the same fight again. */
#include <math.h>
#include <stdlib.h>

#include "board/graph.h"
#include "review/review.h"

/* In points. A smaller loss than the first is within any engine's errors. One of the second is
 * listed even if it is unsure, since the game may well have turned on it. */
static const double LISTED_LOSS = 2, LARGE_LOSS = 10;

/* A move that the network would itself often play is the more likely to be misjudged. So its prior,
 * up to a limit, takes a share off the loss that it is tested and ranked by. */
static const double SHARE_A_PRIOR = 2, LARGEST_PRIOR = 0.25;

/* A lead is beyond doubt from so much of the board and of its empty points, and so many points. */
static const double DECISIVE_SHARE = 0.2, LEAST_DECISIVE = 25;

/* A move that loses less than this share of the largest loss in a fight is not counted in it. */
static const double SHARE_OF_A_FIGHT = 0.25;

/* An urgent point is missed again and again, but for runs of forcing moves. After this many moves
 * without a miss, the next is taken for a new fight. */
enum {
    LONGEST_GAP = 20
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

/* The index of the first move that is played with the game decided, or the count of moves. It takes
 * a decisive lead that never again falls by half: nine stones are less than that, and a lead that
 * was thrown away after all did not decide anything. */
static int32_t first_decided_move(const tg_review_state *r)
{
    int32_t first = r->view.move_count;
    double least = INFINITY, most = -INFINITY; /* of the leads from here on */
    for (int32_t i = r->view.move_count - 1; i >= 0; i--) {
        const tg_move_state *state = &r->states[i];
        if (!tg_move_is_known(state))
            continue;
        double lead = state->before->shown.lead, decisive = decisive_lead(r, state->before);
        least = fmin(least, fmin(lead, state->after->shown.lead));
        most = fmax(most, fmax(lead, state->after->shown.lead));
        if (fabs(lead) >= decisive && (lead > 0 ? least : -most) >= decisive / 2)
            first = i;
    }
    return first;
}

static const tg_review_result *longest_look(const tg_review_position *at)
{
    return at->second_look.found.visits ? &at->second_look : &at->first_look;
}

static double discounted(double loss, const tg_move_state *state)
{
    return loss *
           (1 - SHARE_A_PRIOR * fmin(longest_look(state->before)->played_prior, LARGEST_PRIOR));
}

/* The looks are independent, so each must find the loss by itself. */
static bool is_confirmed(const tg_reviewed_move *move, const tg_move_state *state)
{
    double first = state->before->first_look.found.lead - state->after->first_look.found.lead;
    double longest =
        longest_look(state->before)->found.lead - longest_look(state->after)->found.lead;
    double least = fmin(tg_gain_for(move->colour, first), tg_gain_for(move->colour, longest));
    return discounted(fmin(least, move->loss), state) >= LISTED_LOSS;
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

/* Within two steps, which takes in the diagonals of a grid. */
static bool are_near(const tg_graph *graph, tg_point a, tg_point b)
{
    if (a < 0 || b < 0)
        return false;
    TG_EACH_NEIGHBOUR (between, graph, a) {
        if (between == b)
            return true;
        TG_EACH_NEIGHBOUR (beyond, graph, between)
            if (beyond == b)
                return true;
    }
    return false;
}

/* The key points of a fight, for the player of a listed mistake and for the other. */
typedef struct fight {
    tg_point points[2];
    double least_loss;
} fight;

/* The other's point is the one that punishes the mistake, if the mistake was to play elsewhere. */
static fight fight_of(const tg_review_state *r, const tg_reviewed_move *move)
{
    tg_point better = move->before->line[0];
    tg_point answer = move->after->line_length ? move->after->line[0] : TG_NO_POINT;
    bool is_elsewhere = !are_near(r->view.graph, move->point, better) &&
                        !are_near(r->view.graph, move->point, answer);
    return (fight){{better, is_elsewhere && answer >= 0 ? answer : better},
                   fmax(LISTED_LOSS, SHARE_OF_A_FIGHT * move->loss)};
}

static bool is_near_fight(const tg_review_state *r, const fight *f, tg_point point)
{
    return are_near(r->view.graph, point, f->points[0]) ||
           are_near(r->view.graph, point, f->points[1]);
}

/* A move that lost by not playing a key point; or, while the fight is as it was, a point near one.
 */
static bool misses(const tg_review_state *r, const fight *f, const tg_reviewed_move *move,
                   bool is_unchanged)
{
    if (move->loss == 0)
        return false;
    tg_point better = move->before->line[0];
    return better == f->points[0] || better == f->points[1] ||
           (is_unchanged && is_near_fight(r, f, better));
}

/* Goes one way from a listed mistake until a key point is played, and takes in the misses. */
static void extend_fight(tg_review_state *r, tg_reviewed_move *listed, const fight *f, int32_t step)
{
    bool is_unchanged = !is_near_fight(r, f, listed->point);
    int32_t *end = step < 0 ? &listed->missed.first : &listed->missed.last;
    for (int32_t i = listed->number - 1 + step; i >= 0 && i < r->view.move_count; i += step) {
        const tg_reviewed_move *move = &r->moves[i];
        if (move->point == f->points[0] || move->point == f->points[1] ||
            abs(move->number - *end) > LONGEST_GAP)
            return;
        is_unchanged &= !is_near_fight(r, f, move->point);
        if (r->states[i].is_in_listed_fight || !misses(r, f, move, is_unchanged))
            continue;
        r->states[i].is_in_listed_fight = true;
        if (move->loss >= f->least_loss) {
            listed->missed.misses++;
            *end = move->number;
        }
    }
}

static void list_mistake(tg_review_state *r, int32_t index)
{
    tg_reviewed_move *move = &r->moves[index];
    fight f = fight_of(r, move);
    r->mistakes[r->view.mistake_count++] = move->number;
    r->states[index].is_in_listed_fight = true;
    if (f.points[0] == TG_PASS)
        return;
    move->missed = (tg_missed_point){f.points[0], 1, move->number, move->number};
    extend_fight(r, move, &f, -1);
    extend_fight(r, move, &f, 1);
    if (move->missed.misses == 1)
        move->missed = (tg_missed_point){0};
}

/* A second look may yet settle what is uncertain about a suspect. */
static bool may_be_listed(const tg_reviewed_move *move, const tg_move_state *state,
                          bool with_suspects)
{
    if (move->assessment == TG_ASSESSMENT_SUSPECT)
        return with_suspects && (state->is_confirmed || move->loss >= LARGE_LOSS);
    return move->assessment == TG_ASSESSMENT_MISTAKE &&
           (!move->is_unsure || move->loss >= LARGE_LOSS);
}

static int32_t rank_moves(tg_review_state *r, bool with_suspects)
{
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++)
        if (may_be_listed(&r->moves[i], &r->states[i], with_suspects))
            r->ranking[count++] = (tg_ranked){discounted(r->moves[i].loss, &r->states[i]), i};
    tg_sort_ranking(r->ranking, count);
    return count;
}

static void put_worst_first(tg_review_state *r)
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
    int32_t ranked = rank_moves(r, with_suspects);
    r->view.mistake_count = 0;
    for (int32_t i = 0; i < ranked && r->view.mistake_count < r->most_mistakes; i++)
        if (!r->states[r->ranking[i].index].is_in_listed_fight)
            list_mistake(r, r->ranking[i].index);
    put_worst_first(r);
}
