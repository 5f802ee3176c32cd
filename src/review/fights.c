/* The moves that miss the same point as a listed mistake, so that a fight is listed once.
 *
 * If a point is urgent, whoever is to move loses by playing elsewhere. So it is a fight only if
 * both players miss it. Where one alone keeps losing, the moves are bad in themselves, and the
 * engine's choice merely stays the same. */
#include <math.h>
#include <stdlib.h>

#include "board/graph.h"
#include "review/review.h"

/* A move is not counted in a fight if it loses less than this share of the largest loss in it, or
 * than these points, which are within any engine's errors. */
static const double SHARE_OF_A_FIGHT = 0.25, LEAST_LOSS = 2;

/* An urgent point is missed again and again, but for runs of forcing moves. After the first of
 * these many moves without a miss, the next is taken for a new fight; after the second, if a stone
 * has been played near it. */
enum {
    LONGEST_GAP = 20,
    LONGEST_GAP_IF_CHANGED = 6
};

typedef struct fight {
    /* The key points: for the player of the listed mistake, and for the other or TG_NO_POINT. */
    tg_point points[2];
    double least_loss;
    tg_missed_point missed;
    int32_t misses_of_second;
    bool has_both_players;
} fight;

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

static bool is_near_either(const tg_graph *graph, const tg_point points[2], tg_point point)
{
    return are_near(graph, point, points[0]) || are_near(graph, point, points[1]);
}

/* The other's point is the one that punishes the mistake, if the mistake was to play elsewhere. */
static fight fight_of(const tg_graph *graph, const tg_reviewed_move *move)
{
    tg_point better = move->before->line[0];
    tg_point answer = move->after->line_length ? move->after->line[0] : TG_NO_POINT;
    bool is_other = answer >= 0 && answer != better &&
                    !is_near_either(graph, (tg_point[]){better, answer}, move->point);
    return (fight){{better, is_other ? answer : TG_NO_POINT},
                   fmax(LEAST_LOSS, SHARE_OF_A_FIGHT * move->loss),
                   {better, 1, move->number, move->number}};
}

/* Which of the open points a move lost by not playing, or -1. While the fight is as it was, one
 * near it counts for it. */
static int32_t point_missed(const tg_graph *graph, const tg_point open[2],
                            const tg_reviewed_move *move, bool is_changed)
{
    if (move->loss == 0)
        return -1;
    tg_point better = move->before->line[0];
    for (int32_t i = 0; i < 2; i++)
        if (better == open[i])
            return i;
    for (int32_t i = 0; i < 2 && !is_changed; i++)
        if (are_near(graph, better, open[i]))
            return i;
    return -1;
}

/* Goes one way from a listed mistake, for as long as its key points are open, and counts the
 * misses. If asked, it also marks them. */
static void extend(tg_review_state *r, fight *f, const tg_reviewed_move *listed, int32_t step,
                   bool marks)
{
    const tg_graph *graph = r->view.graph;
    tg_point open[2] = {f->points[0], f->points[1]};
    bool is_changed = is_near_either(graph, open, listed->point);
    int32_t *end = step < 0 ? &f->missed.first : &f->missed.last;
    for (int32_t i = listed->number - 1 + step; i >= 0 && i < r->view.move_count; i += step) {
        const tg_reviewed_move *move = &r->moves[i];
        if (abs(move->number - *end) > (is_changed ? LONGEST_GAP_IF_CHANGED : LONGEST_GAP))
            return;
        is_changed |= is_near_either(graph, open, move->point);
        for (int32_t k = 0; k < 2; k++)
            open[k] = open[k] == move->point ? TG_NO_POINT : open[k];
        int32_t which = point_missed(graph, open, move, is_changed);
        if (which < 0 || r->states[i].is_in_listed_fight)
            continue;
        r->states[i].is_in_listed_fight = marks;
        if (move->loss < f->least_loss)
            continue;
        f->missed.misses++;
        f->misses_of_second += which;
        f->has_both_players |= move->colour != listed->colour;
        *end = move->number;
    }
}

static fight find_fight(tg_review_state *r, const tg_reviewed_move *listed, bool marks)
{
    fight f = fight_of(r->view.graph, listed);
    extend(r, &f, listed, -1, marks);
    extend(r, &f, listed, 1, marks);
    if (2 * f.misses_of_second > f.missed.misses)
        f.missed.point = f.points[1];
    return f;
}

static bool is_in_fight(tg_review_state *r, const tg_reviewed_move *move)
{
    return move->before->line[0] != TG_PASS && find_fight(r, move, false).has_both_players;
}

/* Whether a move's own fight is at the same point and the same time as one that is listed. The
 * listed one's misses did not reach these, as the other player's point had changed. */
static bool overlaps(tg_review_state *r, const tg_reviewed_move *move,
                     const tg_missed_point *listed)
{
    fight own = fight_of(r->view.graph, move);
    if (!listed->misses || (listed->point != own.points[0] && listed->point != own.points[1]) ||
        !is_in_fight(r, move))
        return false;
    tg_missed_point found = find_fight(r, move, false).missed;
    return listed->point == found.point && listed->first <= found.last &&
           found.first <= listed->last;
}

bool tg_review_join_listed_fight(tg_review_state *r, int32_t index)
{
    for (int32_t i = 0; i < r->view.mistake_count; i++) {
        tg_missed_point *listed = &r->moves[r->mistakes[i] - 1].missed;
        if (!overlaps(r, &r->moves[index], listed))
            continue;
        r->states[index].is_in_listed_fight = true;
        tg_missed_point found = find_fight(r, &r->moves[index], true).missed;
        *listed =
            (tg_missed_point){found.point, listed->misses + found.misses,
                              TG_MIN(listed->first, found.first), TG_MAX(listed->last, found.last)};
        return true;
    }
    return false;
}

void tg_review_gather_fight(tg_review_state *r, int32_t index)
{
    tg_reviewed_move *move = &r->moves[index];
    r->states[index].is_in_listed_fight = true;
    if (is_in_fight(r, move))
        move->missed = find_fight(r, move, true).missed;
}
