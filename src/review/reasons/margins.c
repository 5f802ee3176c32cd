/* By how much the searches must bear a reason out. The rules and the solver can say what happens to
 * some stones, but only a network says that it matters, and it errs by a few points. So a
 * reason needs more of a margin the more it rests on that word.
 *
 * The margins were chosen by what a stronger network made of the reasons in amateur games. */
#include <math.h>

#include "review/reasons/reasons.h"

/* The searches must find a loss of so many points themselves, and this share of the one stated. */
static const double LEAST_LOSS = 2, SHARE_FOUND = 0.3;

/* That one point is worth more than another is where they err the most. It takes so many points,
 * of loss and of swing near the better move. It also takes a multiple of their uncertainty, which
 * is less if the opponent now wants to play there too. */
static const double LEAST_BY_PLACE = 3, IF_CONTESTED = 1, IF_UNCONTESTED = 1.8;

/* A network's choice of move is a second opinion beside its count. It disagrees if it would often
 * make the move itself, or at all often one that is said to be wasted. */
static const double OFTEN = 0.2, AT_ALL_OFTEN = 0.05;

double tg_least_loss(const tg_inquiry *q)
{
    return fmax(LEAST_LOSS, SHARE_FOUND * q->loss);
}

static bool stones_swing(const tg_inquiry *q)
{
    double sum = 0;
    for (int32_t i = 0; i < q->out->point_count; i++)
        sum += tg_swing(q, q->out->points[i]);
    return sum >= TG_CHAIN_SWING * q->out->point_count;
}

static bool place_is_larger(tg_inquiry *q, double loss)
{
    double swing = tg_swing_near(q, q->better.move);
    tg_point reply = tg_reply(&q->played);
    bool is_contested = reply != TG_PASS && q->steps[reply] <= TG_ANSWERS;
    return q->played_prior <= fmin(OFTEN, q->better_prior) && fmin(loss, swing) >= LEAST_BY_PLACE &&
           loss >= (is_contested ? IF_CONTESTED : IF_UNCONTESTED) * tg_uncertainty(q);
}

bool tg_has_margin(tg_inquiry *q)
{
    double loss = q->better.lead - q->played.lead;
    if (loss < tg_least_loss(q))
        return false;
    switch (q->out->kind) {
    case TG_MISTAKE_BROKEN_LADDER: /* a network that misreads the ladder likes the move */
    case TG_MISTAKE_RAN_IN_LADDER:
    case TG_MISTAKE_EARLY_PASS:
        return true;
    case TG_MISTAKE_DEAD_STONES:
    case TG_MISTAKE_SETTLED_TERRITORY:
        return q->played_prior <= AT_ALL_OFTEN && loss >= tg_uncertainty(q);
    case TG_MISTAKE_ALLOWED_CUT:
    case TG_MISTAKE_URGENT_POINT:
    case TG_MISTAKE_KEY_POINT:
    case TG_MISTAKE_WRONG_POINT:
    case TG_MISTAKE_LARGER_POINT:
        return place_is_larger(q, loss);
    default:
        return q->played_prior <= OFTEN && stones_swing(q);
    }
}
