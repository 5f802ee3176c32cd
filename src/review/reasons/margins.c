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
 * of loss and of swing near the better move. */
static const double LEAST_BY_PLACE = 3.5;

/* A network's choice of move is a second opinion beside its count. It disagrees that a move is
 * wasted if it would make it this often. */
static const double AT_ALL_OFTEN = 0.05;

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

bool tg_has_margin(tg_inquiry *q)
{
    double loss = q->better.lead - q->played.lead;
    bool is_sure = loss >= tg_uncertainty(q);
    if (loss < tg_least_loss(q))
        return false;
    switch (q->out->kind) {
    case TG_MISTAKE_BROKEN_LADDER: /* a network that misreads the ladder is unsure of the loss */
    case TG_MISTAKE_RAN_IN_LADDER:
    case TG_MISTAKE_EARLY_PASS:
        return true;
    case TG_MISTAKE_LEFT_IN_ATARI:
    case TG_MISTAKE_SELF_ATARI:
        return stones_swing(q);
    case TG_MISTAKE_DEAD_STONES:
    case TG_MISTAKE_SETTLED_TERRITORY:
        return is_sure && q->played_prior <= AT_ALL_OFTEN;
    case TG_MISTAKE_ALLOWED_CUT:
    case TG_MISTAKE_URGENT_POINT:
    case TG_MISTAKE_KEY_POINT:
    case TG_MISTAKE_WRONG_POINT:
    case TG_MISTAKE_LARGER_POINT:
        return is_sure && q->played_prior <= q->better_prior &&
               fmin(loss, tg_swing_near(q, q->better.move)) >= LEAST_BY_PLACE;
    default:
        return is_sure && stones_swing(q);
    }
}
