/* Which fights are played out, and what follows for their chains.
 *
 * Each status is put to the test of the line that the other side begins: a living chain has to
 * survive an attack, and a dead one has to fail to save itself. The line that its own side begins
 * shows less, since in a seki whoever is made to begin loses. */
#include <math.h>

#include "judge/fight.h"

enum {
    MOST_ROUNDS = 3, /* for a fight whose first round goes against a status */
    LARGEST_DAME = 4 /* the neutral points that a finished game may leave beside one group */
};

/* In stones: the least that is played for, that a line may kill, and that the solver alone may put
 * in doubt. A capture of fewer is often just a sacrifice. */
enum {
    SMALLEST_FIGHT = 2,
    SMALLEST_KILL = 4,
    SMALLEST_DISPUTED = 8
};

/* Ownerships of a chain, on the side of its status. It is at stake if the playouts or the network
 * give it less than the first. A line with less than the second leaves it in doubt, as does the
 * first estimate if there is no line. */
static const float CLEAR = 0.6F, CONVINCING = 0.3F;

/* Where the network gives a chain this much, and nothing is against it, no line is needed. */
static const float SURE = 0.9F;

static float side_of(const tg_judged_chain *c)
{
    return c->is_dead ? -1 : 1;
}

/* Whether the solver has finished a search in which a living chain dies. */
static bool is_read_against(const tg_judging *j, int32_t chain)
{
    const tg_chain_evidence *e = &j->evidence[chain];
    return !j->chains[chain].is_dead && j->survey->blocks[chain].size >= SMALLEST_DISPUTED &&
           (tg_is_read_dead(&e->owner_first) || tg_is_read_dead(&e->opponent_first));
}

/* A bent four dies by a rule or after all ko threats are gone, which no line of play shows. */
static bool is_at_stake(const tg_judging *j, int32_t chain)
{
    const tg_judged_chain *c = &j->chains[chain];
    const tg_chain_evidence *e = &j->evidence[chain];
    if (!j->survey->blocks[chain].colour || c->basis >= TG_BASIS_CONDITIONAL ||
        c->status == TG_FATE_UNSTABLE || c->makes_bent_four || c->grounds == TG_GROUNDS_BENT_FOUR)
        return false;
    float by_network = side_of(c) * (2 * e->ownership - e->playout_ownership);
    float by_playouts = side_of(c) * e->playout_ownership;
    if (j->network && by_network >= SURE && by_playouts > 0 && !is_read_against(j, chain))
        return false;
    return fminf(by_playouts, by_network) < CLEAR ||
           (e->looks_like_seki && c->grounds != TG_GROUNDS_READING);
}

/* A chain's ownership at the end of the lines that its owner begins, or of the others. */
static float ownership_after(const tg_judging *j, int32_t chain, bool owner_begins)
{
    const tg_block *block = &j->survey->blocks[chain];
    tg_colour first = owner_begins ? block->colour : tg_opponent(block->colour);
    float sum = 0;
    for (int32_t i = 0; i < block->size; i++)
        sum += j->evidence[chain].fight->ownership[first - 1][block->points[i]];
    return tg_sign(block->colour) * sum / (float)block->size;
}

static bool was_played(const tg_judging *j, int32_t chain)
{
    return j->evidence[chain].fight && j->evidence[chain].fight->rounds;
}

/* The network is poor at sekis, so a life that the solver has read out passes unless the line is
 * clearly against it. */
static bool passes_test(const tg_judging *j, int32_t chain)
{
    const tg_judged_chain *c = &j->chains[chain];
    bool is_read_alive = !c->is_dead && c->grounds == TG_GROUNDS_READING;
    return was_played(j, chain) && side_of(c) * ownership_after(j, chain, c->is_dead) >=
                                       (is_read_alive ? -CONVINCING : CONVINCING);
}

static bool needs_round(const tg_judging *j, const tg_fight *fight)
{
    int32_t failing = 0;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (j->evidence[i].fight == fight && (!passes_test(j, i) || is_read_against(j, i)))
            failing += j->survey->blocks[i].size;
    return failing >= SMALLEST_FIGHT;
}

static int32_t largest_waiting(const tg_judging *j, const bool *is_waiting)
{
    int32_t largest = -1;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (is_waiting[i] &&
            (largest < 0 || j->survey->blocks[i].size > j->survey->blocks[largest].size))
            largest = i;
    return largest;
}

static bool play_new_fights(tg_judging *j, bool *is_waiting)
{
    for (int32_t i = 0; i < j->survey->block_count; i++)
        is_waiting[i] = !j->evidence[i].fight && is_at_stake(j, i);
    for (int32_t chain; j->evaluations_left > 0 && (chain = largest_waiting(j, is_waiting)) >= 0;) {
        tg_fight *fight = tg_judging_new_fight(j, chain, is_waiting);
        if (!fight)
            return false;
        for (int32_t i = 0; i < MOST_ROUNDS && needs_round(j, fight); i++)
            if (!tg_judging_play_round(j, fight))
                return false;
    }
    return true;
}

/* Whether a living chain is captured when the opponent begins. Where the solver has finished a
 * search that saves it even then, the two disagree, and it is only in doubt. */
static bool can_be_killed(const tg_judging *j, int32_t chain)
{
    const tg_judged_chain *c = &j->chains[chain];
    return was_played(j, chain) && !c->is_dead && is_at_stake(j, chain) &&
           c->grounds != TG_GROUNDS_READING && ownership_after(j, chain, false) < 0;
}

/* Whether a chain cannot afford a capture: it does not surely outlast the attack that it begins, or
 * it is in seki with a third chain, which would then take it. */
static bool is_weak_wall(const tg_judging *j, int32_t wall)
{
    const tg_block *block = &j->survey->blocks[wall];
    if (was_played(j, wall) && ownership_after(j, wall, true) < CONVINCING)
        return true;
    for (int32_t i = 0; j->evidence[wall].looks_like_seki && i < block->liberty_count; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, block->liberties[i])
            if (tg_standing_at(j, q) == tg_opponent(block->colour) && j->count->points[q].seki &&
                !can_be_killed(j, j->survey->block_of[q]))
                return true;
    return false;
}

/* The space round a chain that can be killed, up to the opponent's living stones. */
typedef struct enclosure {
    int32_t size;       /* its points, which are in the queue */
    int32_t stones;     /* those of them with a stone of the chain's colour */
    int32_t neutral;    /* those of them that are empty and nobody's */
    bool has_support;   /* it borders on a stone of the chain's colour that cannot be killed */
    bool has_weak_wall; /* or on an opposing chain that cannot afford to capture it */
} enclosure;

static enclosure enclosure_of(const tg_judging *j, int32_t chain, bool *is_seen)
{
    const tg_block *block = &j->survey->blocks[chain];
    enclosure found = {1};
    j->queue[0] = block->points[0];
    is_seen[block->points[0]] = true;
    for (int32_t i = 0; i < found.size; i++) {
        const tg_counted_point *counted = &j->count->points[j->queue[i]];
        found.stones += j->position->colour[j->queue[i]] == block->colour;
        found.neutral +=
            !j->position->colour[j->queue[i]] && !counted->territory && !counted->withheld;
        TG_EACH_NEIGHBOUR (q, j->graph, j->queue[i]) {
            tg_colour there = tg_standing_at(j, q);
            if (there == block->colour && !can_be_killed(j, j->survey->block_of[q])) {
                found.has_support = true;
            } else if (there == tg_opponent(block->colour)) {
                found.has_weak_wall |= is_weak_wall(j, j->survey->block_of[q]);
            } else if (!is_seen[q]) {
                is_seen[q] = true;
                j->queue[found.size++] = q;
            }
        }
    }
    for (int32_t i = 0; i < found.size; i++)
        is_seen[j->queue[i]] = false;
    return found;
}

static void overturn(tg_judged_chain *c)
{
    *c = (tg_judged_chain){c->ownership, .is_dead = !c->is_dead, .is_doubtful = true,
                           .is_overturned = true, .moves = {TG_NO_POINT, TG_NO_POINT}};
}

/* Beside living stones of its own, a line may give a chain up by choice. So there it takes the
 * solver's word too, and the chain has to die without saving any other. */
static bool is_captured_alone(const tg_judging *j, int32_t chain)
{
    const tg_block *block = &j->survey->blocks[chain];
    for (int32_t i = 0; i < block->size; i++)
        TG_EACH_NEIGHBOUR (q, j->graph, block->points[i])
            if (tg_judged_chain_at(j, q)->is_dead)
                return false;
    return block->size >= SMALLEST_KILL && tg_is_read_dead(&j->evidence[chain].owner_first);
}

/* A chain that dies whoever begins is dead. If its owner could save it by beginning, the players'
 * stopping decides. Had they taken it for alive, they would have drawn a border round it; so one
 * that lies in open space, with only the opponent's stones beyond, has been given up. The opposing
 * stones in that space then stay. */
static void kill_if_lost(tg_judging *j, int32_t chain, bool *is_seen)
{
    tg_colour colour = j->survey->blocks[chain].colour;
    enclosure space = enclosure_of(j, chain, is_seen);
    bool is_lost = ownership_after(j, chain, true) <= -CONVINCING &&
                   ownership_after(j, chain, false) <= -CONVINCING;
    if (is_lost && space.has_support && !space.has_weak_wall && is_captured_alone(j, chain))
        overturn(&j->chains[chain]);
    if (space.stones < SMALLEST_KILL || space.has_support || space.has_weak_wall ||
        (!is_lost && space.neutral <= LARGEST_DAME))
        return;
    for (int32_t i = 0; i < space.size; i++) {
        tg_judged_chain *c = tg_judged_chain_at(j, j->queue[i]);
        tg_colour there = (tg_colour)j->position->colour[j->queue[i]];
        if (there && c->is_dead != (there == colour))
            overturn(c);
    }
}

/* A dead chain that survives whoever begins is alive. */
static bool is_saved(const tg_judging *j, int32_t chain)
{
    const tg_judged_chain *c = &j->chains[chain];
    return was_played(j, chain) && c->is_dead && !c->is_overturned && is_at_stake(j, chain) &&
           fminf(ownership_after(j, chain, true), ownership_after(j, chain, false)) >= CONVINCING;
}

/* The dead chains that it reaches over empty points live with it. By the same argument as before,
 * they do not if that leaves them in open space, or if most of their stones are lost all the same.
 */
static void revive_if_enclosed(tg_judging *j, int32_t chain, bool *is_seen)
{
    const tg_block *blocks = j->survey->blocks;
    tg_colour colour = blocks[chain].colour;
    int32_t size = 1, neutral = 0, lost = 0, saved = 0;
    j->queue[0] = blocks[chain].points[0];
    is_seen[j->queue[0]] = true;
    for (int32_t i = 0; i < size; i++) {
        int32_t block = j->survey->block_of[j->queue[i]];
        neutral += !blocks[block].colour && blocks[block].surrounded_by != colour;
        saved += is_saved(j, block);
        lost += blocks[block].colour && !is_saved(j, block);
        TG_EACH_NEIGHBOUR (q, j->graph, j->queue[i])
            if (!is_seen[q] && !tg_standing_at(j, q) &&
                j->position->colour[q] != tg_opponent(colour)) {
                is_seen[q] = true;
                j->queue[size++] = q;
            }
    }
    for (int32_t i = 0; i < size; i++) {
        tg_judged_chain *c = tg_judged_chain_at(j, j->queue[i]);
        if (c->is_dead && neutral <= 2 * LARGEST_DAME && saved >= lost)
            overturn(c);
        is_seen[j->queue[i]] = false;
    }
}

/* A line is the network's word again, so it does not confirm a death that has no other support. */
static bool lacks_second_opinion(const tg_judging *j, int32_t chain)
{
    const tg_chain_evidence *e = &j->evidence[chain];
    return j->chains[chain].is_dead && j->survey->blocks[chain].size >= SMALLEST_KILL &&
           e->playout_ownership >= CONVINCING && !tg_is_read_dead(&e->owner_first) &&
           !tg_is_read_dead(&e->opponent_first);
}

static bool is_doubtful(const tg_judging *j, int32_t chain)
{
    const tg_judged_chain *c = &j->chains[chain];
    if (!is_at_stake(j, chain))
        return false;
    if (is_read_against(j, chain) || lacks_second_opinion(j, chain))
        return true;
    if (was_played(j, chain))
        return !passes_test(j, chain);
    return c->grounds == TG_GROUNDS_OWNERSHIP && side_of(c) * c->ownership < CONVINCING;
}

bool tg_judging_settle_fights(tg_judging *j)
{
    if (j->is_midway)
        return true;
    bool *is_waiting = TG_BY_POINT(j, bool), *is_seen = TG_BY_POINT(j, bool);
    if (!is_waiting || !is_seen || !play_new_fights(j, is_waiting))
        return false;
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (is_saved(j, i))
            revive_if_enclosed(j, i, is_seen);
    for (int32_t i = 0; i < j->survey->block_count; i++)
        if (!j->chains[i].is_overturned && can_be_killed(j, i))
            kill_if_lost(j, i, is_seen);
    for (int32_t i = 0; i < j->survey->block_count; i++)
        j->chains[i].is_doubtful |= is_doubtful(j, i);
    return true;
}

void tg_judging_take_ownership_from_fights(tg_judging *j)
{
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        if (!j->chains[i].is_overturned || !was_played(j, i))
            continue;
        const tg_fight *fight = j->evidence[i].fight;
        tg_colour owner = j->survey->blocks[i].colour;
        tg_colour gainer = j->chains[i].is_dead ? tg_opponent(owner) : owner;
        for (tg_point p = 0; p < j->graph->size; p++)
            if (fight->is_inside[p])
                j->ownership[p] = fight->ownership[gainer - 1][p];
    }
}
