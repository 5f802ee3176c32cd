/* The reasons that are about stones which fare much better after the better move: the player's own
 * that are lost or left in danger, and the opponent's that are let off. */
#include <tengen/tactics.h>

#include "review/reasons/reasons.h"

enum {
    MOST_STAKES = 3,    /* that are looked into */
    MANY_LIBERTIES = 5, /* from which the solver says that a chain has escaped */
    SMALLEST_GROUP = 3, /* stones; of fewer, nobody says that they live or die */
    CLOSE = 3           /* steps from a chain to a move that is aimed at it */
};

/* The swing from which a point near a chain is taken to go with it. */
static const double POINT_SWING = 0.2;

/* The ownership of stones for their owner: below which they are in danger, and by which it must be
 * on the side of each fate that the solver gives. */
static const double IN_DANGER = 0.3, AGREES = 0.2;

/* A chain of the position before the move. */
typedef struct stake {
    tg_point stone;
    bool is_own;
    const tg_sequel *worse, *safer; /* for the chain */
} stake;

static double chain_swing(const tg_inquiry *q, tg_point stone)
{
    return tg_owned_share(q->before, stone, &q->better) -
           tg_owned_share(q->before, stone, &q->played);
}

static double safety(const tg_inquiry *q, const stake *s, const tg_sequel *sequel)
{
    return (s->is_own ? 1 : -1) * tg_owned_share(q->before, s->stone, sequel);
}

static bool is_at_stake(const tg_inquiry *q, tg_point head)
{
    return q->before->colour[head] && q->before->head[head] == head &&
           chain_swing(q, head) >= TG_CHAIN_SWING;
}

/* Writes the chains that swing the most in all, and returns how many there are. */
static int32_t find_stakes(const tg_inquiry *q, stake out[MOST_STAKES])
{
    double sizes[MOST_STAKES] = {0};
    int32_t count = 0;
    for (tg_point p = 0; p < q->graph->size; p++) {
        double size = is_at_stake(q, p) ? chain_swing(q, p) * q->before->chains[p].size : 0;
        if (size <= sizes[MOST_STAKES - 1])
            continue;
        count = TG_MIN(count + 1, MOST_STAKES);
        int32_t at = count - 1;
        for (; at && sizes[at - 1] < size; at--) {
            sizes[at] = sizes[at - 1];
            out[at] = out[at - 1];
        }
        sizes[at] = size;
        out[at] = q->before->colour[p] == q->request.colour
                      ? (stake){p, true, &q->played, &q->better}
                      : (stake){p, false, &q->better, &q->played};
    }
    return count;
}

bool tg_has_stones_at_stake(const tg_inquiry *q)
{
    stake stakes[MOST_STAKES];
    return find_stakes(q, stakes);
}

/* Whether a fair part of the loss lies in a chain and the points that swing with it. Those are
 * left in q->queue, up to a TG_NO_POINT. */
static bool matters(tg_inquiry *q, const stake *s)
{
    double sum = 0;
    int32_t count = 1;
    for (tg_point p = 0; p < q->graph->size; p++)
        q->steps[p] = p == s->stone;
    q->queue[0] = s->stone;
    for (int32_t done = 0; done < count; done++) {
        sum += tg_swing(q, q->queue[done]);
        TG_EACH_NEIGHBOUR (next, q->graph, q->queue[done])
            if (!q->steps[next] && tg_swing(q, next) >= POINT_SWING) {
                q->steps[next] = 1;
                q->queue[count++] = next;
            }
    }
    q->queue[count] = TG_NO_POINT;
    return tg_is_fair_part(q, sum);
}

/* After matters(): names the chain, and the others of its colour that swing with it. */
static void name_group(tg_inquiry *q, const stake *s)
{
    tg_name_chain(q, q->before, s->stone);
    for (const tg_point *p = q->queue + 1; *p != TG_NO_POINT; p++)
        if (q->before->colour[*p] == q->before->colour[s->stone] && is_at_stake(q, *p))
            tg_name_chain(q, q->before, *p);
}

/* Which kind it is that the player's own stones are captured. */
static bool give_own_capture(tg_inquiry *q, const stake *s, const tg_reading *capture)
{
    const tg_position *after = q->played.position;
    tg_reading shown = tg_read_ladder(q, &q->played, s->stone);
    tg_mistake_kind kind = TG_MISTAKE_CAUGHT_IN_LADDER;
    if (tg_position_liberties(after, s->stone, NULL) == 1) {
        shown = (tg_reading){.check = TG_CHECK_SOLVER, .line_length = 1};
        tg_position_liberties(after, s->stone, shown.line);
        kind = tg_position_liberties(q->before, s->stone, NULL) == 1 ? TG_MISTAKE_LEFT_IN_ATARI
                                                                     : TG_MISTAKE_SELF_ATARI;
    } else if (shown.fate != TG_FATE_CAPTURED) {
        shown = *capture;
        kind = TG_MISTAKE_LOST_STONES;
    }
    if (!shown.line_length || shown.line[0] == TG_PASS)
        return false;
    tg_name_chain(q, q->before, s->stone);
    return tg_give_reading(q, kind, &q->played, &shown);
}

static bool explain_capture(tg_inquiry *q, const stake *s)
{
    if (tg_position_liberties(s->worse->position, s->stone, NULL) >= MANY_LIBERTIES)
        return false;
    tg_reading capture = tg_read_fate(q, s->worse, TG_TOPIC_CAPTURE, s->stone);
    if (capture.fate != TG_FATE_CAPTURED ||
        tg_read_fate(q, s->safer, TG_TOPIC_CAPTURE, s->stone).fate != TG_FATE_ESCAPES)
        return false;
    if (s->is_own)
        return give_own_capture(q, s, &capture);
    tg_name_chain(q, q->before, s->stone);
    return tg_give_reading(q, TG_MISTAKE_MISSED_CAPTURE, s->worse, &capture);
}

/* A seki does not count as life here: a network may take it for a group with territory,
 * and then finds a loss that is not there. */
static bool explain_death(tg_inquiry *q, const stake *s)
{
    name_group(q, s);
    if (q->out->point_count >= SMALLEST_GROUP) {
        tg_reading death = tg_read_fate(q, s->worse, TG_TOPIC_GROUP, s->stone);
        tg_fate life = death.fate == TG_FATE_DEAD
                           ? tg_read_fate(q, s->safer, TG_TOPIC_GROUP, s->stone).fate
                           : TG_FATE_UNKNOWN;
        if (life == TG_FATE_ALIVE)
            return tg_give_reading(q, s->is_own ? TG_MISTAKE_GROUP_DIED : TG_MISTAKE_MISSED_KILL,
                                   s->worse, &death);
    }
    q->out->point_count = 0;
    return false;
}

static bool has_eye_space(tg_inquiry *q, const stake *s)
{
    tg_group *group = NULL;
    if (!q->status)
        q->status = tg_group_at(&group, q->before, s->stone, q->err);
    bool has_some = group && group->eye_count;
    tg_group_free(group);
    return has_some;
}

/* Where both are true, stones with an eye space are said to die, and others to be captured. */
static bool explain_fate(tg_inquiry *q, const stake *s)
{
    return has_eye_space(q, s) ? explain_death(q, s) || explain_capture(q, s)
                               : explain_capture(q, s) || explain_death(q, s);
}

/* The solver's answers here are mostly estimates, so the searches must agree with both. */
bool tg_explain_by_fate(tg_inquiry *q)
{
    stake stakes[MOST_STAKES];
    for (const stake *s = stakes, *end = s + find_stakes(q, stakes); s < end; s++)
        if (safety(q, s, s->worse) <= -AGREES && safety(q, s, s->safer) >= AGREES &&
            matters(q, s) && explain_fate(q, s))
            return true;
    return false;
}

static bool is_aimed_at(tg_inquiry *q, tg_point move, tg_point stone)
{
    if (move == TG_PASS)
        return false;
    tg_find_steps(q, move);
    tg_point next = stone;
    while (q->steps[next] > CLOSE && (next = q->before->next[next]) != stone)
        continue;
    return q->steps[next] <= CLOSE;
}

/* Only the searches speak here. So both the better move and the reply to the one played must be at
 * those stones: a swing far from any move is more often the network's error. */
bool tg_explain_by_danger(tg_inquiry *q)
{
    stake stakes[MOST_STAKES];
    for (const stake *s = stakes, *end = s + find_stakes(q, stakes); s < end; s++)
        if (safety(q, s, s->worse) <= IN_DANGER && is_aimed_at(q, q->better.move, s->stone) &&
            is_aimed_at(q, tg_reply(&q->played), s->stone) && matters(q, s)) {
            name_group(q, s);
            return tg_give_search(q, s->is_own ? TG_MISTAKE_WEAK_GROUP : TG_MISTAKE_MISSED_ATTACK,
                                  s->worse);
        }
    return false;
}
