/* Spending the budget. Each field is wider than the last. On each, the fate is read with a guess at
 * the fringe, and then again with the fringe at its worst. The first such proof ends the work, and
 * without one the widest reading is the answer. */
#include "life/solver.h"

enum {
    QUICK_NODES = 10000,     /* after which a field is skimmed, if it can be */
    LEAST_SIDE_NODES = 20000 /* that a proof, or the choice of a move, may take */
};

static const double NARROWEST_SHARE = 0.1;

static tg_state opening_state(const tg_solver *s, const tg_attempt *a)
{
    const tg_outset *outset = &s->outset;
    int mover = tg_side_of(a->finding->to_play);
    if (outset->capture != TG_NO_POINT) {
        tg_state before = tg_state_at_start(s->scout.field, !mover);
        tg_contest contest = tg_contest_on(s->scout.field, TG_AIM_CAPTURE, mover, 0);
        contest.anchors[mover] = s->scout.field->walled[mover];
        return tg_follow(&s->inquiry, &contest, &before, s->scout.site_of[outset->capture]);
    }
    tg_state state = tg_state_at_start(s->scout.field, mover);
    if (tg_outset_ban(outset, a->finding->to_play) != TG_NO_POINT)
        state.ko = s->scout.site_of[outset->ko];
    return state;
}

/* Returns whether the field differs from the one before. */
static bool move_to(tg_solver *s, int width)
{
    uint64_t before = s->width < 0 ? 0 : s->scout.field->digest;
    if (width == s->width || !tg_scout_choose(&s->scout, width))
        return false;
    s->width = width;
    if (s->scout.field->digest == before)
        return false;
    tg_prover_change_field(&s->prover);
    s->has_skim = false;
    s->inquiry.advice = NULL;
    return true;
}

/* NULL unless the fight is a chase or a race, which are all that a skim knows about. */
static const tg_skim *skim_of(tg_solver *s)
{
    if (s->inquiry.topic == TG_TOPIC_CAPTURE)
        return s->skim;
    if (!s->has_skim && !tg_skim_prepare(s->skim, s->scout.field, s->inquiry.scene))
        s->prover.lacks_memory = true;
    s->has_skim = true;
    bool is_race = s->skim->racers[0] != TG_NO_SITE && s->skim->racers[1] != TG_NO_SITE;
    s->inquiry.advice = is_race ? s->skim : NULL;
    return s->inquiry.advice;
}

bool tg_return_to(tg_solver *s, const tg_attempt *a)
{
    move_to(s, a->width < 0 ? TG_WIDTH_COUNT - 1 : a->width);
    if (s->width < 0)
        return false;
    s->inquiry.skim = a->width < 0 || a->reading.contest.skim ? skim_of(s) : NULL;
    return true;
}

tg_exhibit tg_exhibit_of(const tg_solver *s, const tg_attempt *a)
{
    return (tg_exhibit){&s->inquiry, s->outset.position, s->scratch, opening_state(s, a),
                        a->reading};
}

static void note_bounds(const tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    finding->area_size = finding->assumed_count = 0;
    for (tg_point point = 0; point < s->scratch->graph->size; point++) {
        if (s->scout.site_of[point] != TG_NO_SITE)
            a->area[finding->area_size++] = point;
        else if (tg_scout_assumes(&s->scout, point))
            a->assumed[finding->assumed_count++] = point;
    }
}

/* Whether a group's life may come from reaching a friend that is only taken to be safe. */
static bool leans_on_a_friend(tg_solver *s, const tg_reading *reading, tg_state state)
{
    if (s->inquiry.topic != TG_TOPIC_GROUP ||
        (reading->fate != TG_FATE_ALIVE && reading->fate != TG_FATE_KO) ||
        !tg_any(s->scout.field->befriended))
        return false;
    state.threats = reading->threats;
    tg_decision decision = tg_prover_decide(&s->prover, &reading->contest, &state);
    return !decision.is_known || tg_any(decision.zone & s->scout.field->befriended);
}

/* Makes a reading of the present field the answer. `nodes` is what it took. */
static void adopt(tg_solver *s, tg_attempt *a, const tg_reading *reading, int64_t nodes)
{
    tg_finding *finding = a->finding;
    tg_state state = opening_state(s, a);
    tg_finding before = *finding;
    bool is_next =
        a->reading.progress == TG_READ && reading->progress == TG_READ && a->width < s->width;
    a->reading = *reading;
    a->width = s->width;
    finding->basis = reading->progress == TG_UNREAD ? TG_BASIS_GUESS : TG_BASIS_ESTIMATE;
    tg_allow(&s->prover, s->goal, 0.2, 2 * nodes + LEAST_SIDE_NODES);
    s->inquiry.skim = NULL;
    if (reading->progress == TG_READ && tg_prove(&s->inquiry, &state, &a->reading))
        finding->basis = TG_BASIS_PROOF;
    a->is_closed = finding->basis == TG_BASIS_PROOF;
    if (a->is_closed && leans_on_a_friend(s, &a->reading, state))
        finding->basis = TG_BASIS_ESTIMATE;

    s->inquiry.skim = a->reading.contest.skim;
    tg_allow(&s->prover, s->end, 0.4,
             (s->inquiry.topic == TG_TOPIC_RACE ? 8 : 1) * nodes + LEAST_SIDE_NODES);
    if (reading->progress != TG_UNREAD)
        tg_settle_move(&s->inquiry, &state, &a->reading);
    finding->fate = a->reading.fate;
    finding->without_threats = a->reading.without_threats;
    finding->move = tg_point_of_move(s->scout.field, a->reading.move);

    a->same_fates = 1 + (is_next && finding->fate == before.fate ? a->same_fates : 0);
    a->same_moves = 1 + (a->same_fates > 1 && finding->move == before.move ? a->same_moves : 0);

    tg_allow(&s->prover, s->end, 0.5, LEAST_SIDE_NODES);
    tg_exhibit exhibit = tg_exhibit_of(s, a);
    finding->line_length = tg_exhibit_line(&exhibit, a->line);
    note_bounds(s, a);
    if (finding->basis == TG_BASIS_PROOF && finding->assumed_count)
        finding->basis = TG_BASIS_CONDITIONAL;
}

/* Whether a reading of a wider field, or a closer one of the same, should replace the answer. */
static bool is_better(const tg_attempt *a, const tg_reading *reading)
{
    const tg_reading *old = &a->reading;
    if (a->width < 0 || reading->progress >= old->progress)
        return true;
    if (reading->progress == TG_UNREAD || reading->fate == TG_FATE_ESCAPES)
        return reading->fate == old->fate && reading->progress != TG_UNREAD;
    /* What is half read may yet come to the ko or the seki that was found before. */
    if (old->fate == TG_FATE_SEKI)
        return reading->fate != TG_FATE_ALIVE;
    return old->fate != TG_FATE_KO;
}

/* Whether an unfinished reading has at least refuted the move of the answer, which was to win. */
static bool overturns(tg_solver *s, const tg_attempt *a, const tg_reading *reading)
{
    tg_state state = opening_state(s, a);
    tg_point point = a->finding->move;
    if (reading->progress != TG_UNREAD || s->inquiry.topic != TG_TOPIC_GROUP ||
        point == TG_NO_POINT || a->finding->fate == TG_FATE_KO ||
        (point != TG_PASS && s->scout.site_of[point] == TG_NO_SITE))
        return false;
    return tg_is_known_to_fail(&s->inquiry, &reading->contest, &state,
                               point == TG_PASS ? TG_SITE_PASS : s->scout.site_of[point]);
}

/* Returns whether the reading was finished. */
static bool read_field(tg_solver *s, tg_attempt *a, tg_effort end, double share, bool may_skim)
{
    tg_state state = opening_state(s, a);
    int64_t nodes_before = s->prover.nodes;
    end = tg_part_of(&s->prover, end, share);
    s->inquiry.skim = NULL;
    tg_allow(&s->prover, end, may_skim ? 0.25 : 1, may_skim ? QUICK_NODES : INT64_MAX);
    tg_reading reading = tg_read(&s->inquiry, &state, 0);
    if (reading.progress != TG_READ && may_skim) {
        s->inquiry.skim = skim_of(s);
        s->prover.limit = end;
        reading = tg_read(&s->inquiry, &state, 0);
    }
    if (is_better(a, &reading) || overturns(s, a, &reading))
        adopt(s, a, &reading, s->prover.nodes - nodes_before);
    a->finding->nodes += s->prover.nodes - nodes_before;
    return reading.progress == TG_READ;
}

/* Once several fields agree, a wider one mostly adds fights that are about other groups. */
static bool needs_reading(const tg_attempt *a, bool may_skim)
{
    if (a->is_closed)
        return false;
    return may_skim ? a->same_moves < 3 && a->same_fates < 4 : a->reading.contest.skim != NULL;
}

/* Two sides to move share the table, so the first gets a second turn with what the other leaves.
 * Returns whether both were finished. */
static bool read_for_both(tg_solver *s, tg_effort end, bool may_skim)
{
    tg_attempt *first = &s->attempts[0], *second = first + 1;
    bool is_alone = !needs_reading(second, may_skim);
    bool is_read =
        !needs_reading(first, may_skim) || read_field(s, first, end, is_alone ? 1 : 0.5, may_skim);
    if (is_alone)
        return is_read;
    return read_field(s, second, end, 1, may_skim) &&
           (is_read || read_field(s, first, end, 1, may_skim));
}

static bool is_worth_going_on(tg_solver *s, bool may_skim)
{
    s->prover.limit = s->goal;
    return (needs_reading(&s->attempts[0], may_skim) || needs_reading(&s->attempts[1], may_skim)) &&
           (s->width < 0 || !tg_prover_is_spent(&s->prover));
}

void tg_widen(tg_solver *s)
{
    bool is_read = false;
    for (int width = 0; width < TG_WIDTH_COUNT && is_worth_going_on(s, true); width++) {
        /* A chase runs into the fringe of any narrow field, and is little slower on a wide one. */
        if (s->inquiry.topic == TG_TOPIC_CAPTURE && width > 0)
            width = TG_WIDTH_COUNT - 1;
        if ((!move_to(s, width) && is_read) || s->width < 0)
            continue;
        double share = width == 0 ? NARROWEST_SHARE : 1;
        is_read = read_for_both(s, tg_part_of(&s->prover, s->goal, share), true);
    }
    if (s->width >= 0 && is_worth_going_on(s, false))
        read_for_both(s, s->goal, false);
}
