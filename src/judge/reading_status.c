/* How far the solver's findings are followed. It answers for one chain with the rest of the board
 * as it stands, so it may call both sides of a fight dead, or a stone on a border that nobody has
 * bothered to connect. It therefore overrules ownership only as far as each kind of answer can be
 * trusted. */
#include "judge/judging.h"

/* Ownerships of a chain. A finding that it is dead is followed below the first if it was checked,
 * and below the second if not. */
static const float CHECKED_DEAD_BELOW = 0.15F, READ_DEAD_BELOW = -0.1F;

/* Below this, a chain that its owner could save stays dead even if the kill was not checked. */
static const float GIVEN_UP_BELOW = -0.5F;

enum {
    SMALLEST_KEPT = 4 /* stones, of a chain that is kept against the network */
};

static bool is_checked(const tg_chain_finding *finding)
{
    return finding->basis >= TG_BASIS_CONDITIONAL;
}

static bool survives(const tg_chain_finding *finding)
{
    return finding->basis && finding->fate != TG_FATE_DEAD && finding->fate != TG_FATE_KO;
}

static void follow_death(tg_judged_chain *c, const tg_chain_evidence *e)
{
    const tg_chain_finding *owner = &e->owner_first;
    c->is_dead |= (is_checked(owner) && e->looks_like_seki) ||
                  c->ownership < (is_checked(owner) ? CHECKED_DEAD_BELOW : READ_DEAD_BELOW);
    if (!c->is_dead)
        return;
    c->grounds = TG_GROUNDS_READING;
    c->basis = owner->basis;
    c->moves[0] = owner->line[0];
    c->moves[1] = owner->line[1];
}

/* The playouts mostly keep it, and so does a search that the opponent begins: two against one. A
 * few stones survive such a search by merely running out of its area, so it must have more. */
static bool is_dead_by_network_alone(const tg_judged_chain *c, const tg_chain_evidence *e,
                                     int32_t size)
{
    return c->is_dead && size >= SMALLEST_KEPT && e->playout_ownership > 0 &&
           survives(&e->opponent_first);
}

/* With the owner to move it does not die. If it needs that move to live, its ownership still
 * decides how it is counted: players often stop with a group given up that could be saved. */
static void follow_survival(tg_judged_chain *c, const tg_chain_evidence *e, int32_t size)
{
    const tg_chain_finding *owner = &e->owner_first, *other = &e->opponent_first;
    bool are_checked = is_checked(owner) && is_checked(other);
    c->solver_fate = owner->fate;
    if (!is_checked(owner) && owner->fate != TG_FATE_SEKI && !is_dead_by_network_alone(c, e, size))
        return;
    c->is_dead &= (are_checked || c->ownership < GIVEN_UP_BELOW) && tg_is_read_dead(other) &&
                  owner->fate == TG_FATE_ALIVE;
    if (survives(other) || are_checked) {
        c->grounds = TG_GROUNDS_READING;
        c->basis = TG_MIN(owner->basis, other->basis);
    }
    if (are_checked && !survives(other)) {
        c->status = TG_FATE_UNSTABLE;
        c->moves[0] = owner->move;
        c->moves[1] = other->move;
    }
}

/* A bent four looks like a seki, since neither player moves there. Where it does, the shape and a
 * death that was not checked bear each other out. */
static void follow_bent_four(tg_judging *j, int32_t chain)
{
    const tg_chain_finding *owner = &j->evidence[chain].owner_first;
    if (!tg_is_read_dead(owner) || (!is_checked(owner) && !j->evidence[chain].looks_like_seki))
        return;
    int32_t killer = tg_judging_bent_four_in(j, chain);
    if (killer < 0 || j->evidence[killer].is_unconditional)
        return;
    j->chains[chain] = (tg_judged_chain){-1, .grounds = TG_GROUNDS_BENT_FOUR, .basis = owner->basis,
                                         .is_dead = true, .moves = {TG_NO_POINT, TG_NO_POINT}};
    j->chains[killer] =
        (tg_judged_chain){1, .makes_bent_four = true, .moves = {TG_NO_POINT, TG_NO_POINT}};
}

void tg_judging_follow_readings(tg_judging *j)
{
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        const tg_chain_evidence *e = &j->evidence[i];
        if (survives(&e->owner_first))
            follow_survival(&j->chains[i], e, j->survey->blocks[i].size);
        else if (tg_is_read_dead(&e->owner_first))
            follow_death(&j->chains[i], e);
    }
    for (int32_t i = 0; i < j->survey->block_count; i++)
        follow_bent_four(j, i);
}

/* Whether a chain that a finding about another chain names is as safe as the finding needs. */
typedef bool safety_test(const tg_judging *j, const tg_chain_finding *finding, int32_t named);

static bool check_condition(const tg_judging *j, tg_chain_finding *finding, safety_test *is_safe)
{
    for (int32_t i = 0; finding->basis == TG_BASIS_CONDITIONAL && i < finding->assumed_count; i++)
        if (!is_safe(j, finding, j->survey->block_of[finding->assumed[i]])) {
            finding->basis = TG_BASIS_ESTIMATE;
            return true;
        }
    return false;
}

static bool check_conditions(tg_judging *j, safety_test *is_safe)
{
    bool has_failed = false;
    for (int32_t i = 0; i < j->survey->block_count; i++) {
        has_failed |= check_condition(j, &j->evidence[i].owner_first, is_safe);
        has_failed |= check_condition(j, &j->evidence[i].opponent_first, is_safe);
    }
    return has_failed;
}

/* In a race, either side is dead if the other is safe. Following such a death would spare the other
 * side, and so meet its own condition. The stones that a death names must therefore be safe on
 * evidence that does not come from that death. */
static bool is_safe_by_evidence(const tg_judging *j, const tg_chain_finding *finding, int32_t named)
{
    const tg_chain_evidence *e = &j->evidence[named];
    return finding->fate != TG_FATE_DEAD || e->ownership > 0 || survives(&e->opponent_first);
}

static bool is_safe_by_status(const tg_judging *j, const tg_chain_finding *finding, int32_t named)
{
    (void)finding;
    const tg_judged_chain *c = &j->chains[named];
    return !c->is_doubtful && (c->status == TG_FATE_ALIVE || c->status == TG_FATE_SEKI);
}

void tg_judging_check_conditions_by_evidence(tg_judging *j)
{
    check_conditions(j, is_safe_by_evidence);
}

bool tg_judging_check_conditions_by_status(tg_judging *j)
{
    return check_conditions(j, is_safe_by_status);
}
