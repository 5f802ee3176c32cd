/* Spending the budget. Each area is wider than the last. On each, the fate is read with a guess at
 * the boundary, and then again with the boundary at its worst. The first such proof ends the work, and
 * without one the widest reading is the answer. */
#include "life/solver.h"

enum {
    QUICK_NODES = 10000,     /* after which an area is skimmed, if it can be */
    LEAST_SIDE_NODES = 20000 /* that a proof, or the choice of a move, may take */
};

static const double NARROWEST_SHARE = 0.1;

static tg_state opening_state(const tg_solver *s, const tg_attempt *a)
{
    const tg_opening *opening = &s->opening;
    int mover = tg_side_of(a->finding->to_play);
    if (opening->capture != TG_NO_POINT) {
        tg_state before = tg_state_at_start(s->chooser.area, !mover);
        tg_objective objective = tg_objective_on(s->chooser.area, TG_AIM_CAPTURE, mover, 0);
        objective.safe_sites[mover] = s->chooser.area->walled[mover];
        return tg_follow(&s->reader, &objective, &before, s->chooser.site_of[opening->capture]);
    }
    tg_state state = tg_state_at_start(s->chooser.area, mover);
    if (tg_opening_ban(opening, a->finding->to_play) != TG_NO_POINT)
        state.ko = s->chooser.site_of[opening->ko];
    return state;
}

/* Returns whether the area differs from the one before. */
static bool move_to(tg_solver *s, int width)
{
    uint64_t before = s->width < 0 ? 0 : s->chooser.area->digest;
    if (width == s->width || !tg_chooser_choose(&s->chooser, width))
        return false;
    s->width = width;
    if (s->chooser.area->digest == before)
        return false;
    tg_dfpn_change_area(&s->dfpn);
    s->has_pruning = false;
    s->reader.advice = NULL;
    return true;
}

/* NULL unless the fight is a chase or a race, which are all that a skim knows about. */
static const tg_pruning *pruning_of(tg_solver *s)
{
    if (s->reader.topic == TG_TOPIC_CAPTURE)
        return s->pruning;
    if (!s->has_pruning && !tg_pruning_prepare(s->pruning, s->chooser.area, s->reader.board))
        s->dfpn.lacks_memory = true;
    s->has_pruning = true;
    bool is_race = s->pruning->racers[0] != TG_NO_SITE && s->pruning->racers[1] != TG_NO_SITE;
    s->reader.advice = is_race ? s->pruning : NULL;
    return s->reader.advice;
}

bool tg_return_to(tg_solver *s, const tg_attempt *a)
{
    move_to(s, a->width < 0 ? TG_WIDTH_COUNT - 1 : a->width);
    if (s->width < 0)
        return false;
    s->reader.pruning = a->width < 0 || a->reading.objective.pruning ? pruning_of(s) : NULL;
    return true;
}

tg_exhibit tg_exhibit_of(const tg_solver *s, const tg_attempt *a)
{
    return (tg_exhibit){&s->reader, s->opening.position, s->scratch, opening_state(s, a),
                        a->reading};
}

static void note_bounds(const tg_solver *s, tg_attempt *a)
{
    tg_finding *finding = a->finding;
    finding->area_size = finding->assumed_count = 0;
    for (tg_point point = 0; point < s->scratch->graph->size; point++) {
        if (s->chooser.site_of[point] != TG_NO_SITE)
            a->area[finding->area_size++] = point;
        else if (tg_chooser_assumes(&s->chooser, point))
            a->assumed[finding->assumed_count++] = point;
    }
}

/* Whether a group's life may come from reaching a friend that is only taken to be safe. */
static bool depends_on_a_friend(tg_solver *s, const tg_reading *reading, tg_state state)
{
    if (s->reader.topic != TG_TOPIC_GROUP ||
        (reading->fate != TG_FATE_ALIVE && reading->fate != TG_FATE_KO) ||
        !tg_any(s->chooser.area->beside_friend))
        return false;
    state.threats = reading->threats;
    tg_decision decision = tg_dfpn_decide(&s->dfpn, &reading->objective, &state);
    return !decision.is_known || tg_any(decision.zone & s->chooser.area->beside_friend);
}

/* Makes a reading of the present area the answer. `nodes` is what it took. */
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
    tg_allow(&s->dfpn, s->goal, 0.2, 2 * nodes + LEAST_SIDE_NODES);
    s->reader.pruning = NULL;
    if (reading->progress == TG_READ && tg_prove(&s->reader, &state, &a->reading))
        finding->basis = TG_BASIS_PROOF;
    a->is_closed = finding->basis == TG_BASIS_PROOF;
    if (a->is_closed && depends_on_a_friend(s, &a->reading, state))
        finding->basis = TG_BASIS_ESTIMATE;

    s->reader.pruning = a->reading.objective.pruning;
    tg_allow(&s->dfpn, s->end, 0.4,
             (s->reader.topic == TG_TOPIC_RACE ? 8 : 1) * nodes + LEAST_SIDE_NODES);
    if (reading->progress != TG_UNREAD)
        tg_settle_move(&s->reader, &state, &a->reading);
    finding->fate = a->reading.fate;
    finding->without_threats = a->reading.without_threats;
    finding->move = tg_point_of_move(s->chooser.area, a->reading.move);

    a->same_fates = 1 + (is_next && finding->fate == before.fate ? a->same_fates : 0);
    a->same_moves = 1 + (a->same_fates > 1 && finding->move == before.move ? a->same_moves : 0);

    tg_allow(&s->dfpn, s->end, 0.5, LEAST_SIDE_NODES);
    tg_exhibit exhibit = tg_exhibit_of(s, a);
    finding->line_length = tg_exhibit_line(&exhibit, a->line);
    note_bounds(s, a);
    if (finding->basis == TG_BASIS_PROOF && finding->assumed_count)
        finding->basis = TG_BASIS_CONDITIONAL;
}

/* Whether a reading of a wider area, or a closer one of the same, should replace the answer. */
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
    if (reading->progress != TG_UNREAD || s->reader.topic != TG_TOPIC_GROUP ||
        point == TG_NO_POINT || a->finding->fate == TG_FATE_KO ||
        (point != TG_PASS && s->chooser.site_of[point] == TG_NO_SITE))
        return false;
    return tg_is_known_to_fail(&s->reader, &reading->objective, &state,
                               point == TG_PASS ? TG_SITE_PASS : s->chooser.site_of[point]);
}

/* Returns whether the reading was finished. */
static bool read_area(tg_solver *s, tg_attempt *a, tg_effort end, double share, bool may_pruning)
{
    tg_state state = opening_state(s, a);
    int64_t nodes_before = s->dfpn.nodes;
    end = tg_part_of(&s->dfpn, end, share);
    s->reader.pruning = NULL;
    tg_allow(&s->dfpn, end, may_pruning ? 0.25 : 1, may_pruning ? QUICK_NODES : INT64_MAX);
    tg_reading reading = tg_read(&s->reader, &state, 0);
    if (reading.progress != TG_READ && may_pruning) {
        s->reader.pruning = pruning_of(s);
        s->dfpn.limit = end;
        reading = tg_read(&s->reader, &state, 0);
    }
    if (is_better(a, &reading) || overturns(s, a, &reading))
        adopt(s, a, &reading, s->dfpn.nodes - nodes_before);
    a->finding->nodes += s->dfpn.nodes - nodes_before;
    return reading.progress == TG_READ;
}

/* Once several areas agree, a wider one mostly adds fights that are about other groups. */
static bool needs_reading(const tg_attempt *a, bool may_pruning)
{
    if (a->is_closed)
        return false;
    return may_pruning ? a->same_moves < 3 && a->same_fates < 4 : a->reading.objective.pruning != NULL;
}

/* Two sides to move share the table, so the first gets a second turn with what the other leaves.
 * Returns whether both were finished. */
static bool read_for_both(tg_solver *s, tg_effort end, bool may_pruning)
{
    tg_attempt *first = &s->attempts[0], *second = first + 1;
    bool is_alone = !needs_reading(second, may_pruning);
    bool is_read =
        !needs_reading(first, may_pruning) || read_area(s, first, end, is_alone ? 1 : 0.5, may_pruning);
    if (is_alone)
        return is_read;
    return read_area(s, second, end, 1, may_pruning) &&
           (is_read || read_area(s, first, end, 1, may_pruning));
}

static bool is_worth_going_on(tg_solver *s, bool may_pruning)
{
    s->dfpn.limit = s->goal;
    return (needs_reading(&s->attempts[0], may_pruning) || needs_reading(&s->attempts[1], may_pruning)) &&
           (s->width < 0 || !tg_dfpn_is_spent(&s->dfpn));
}

void tg_find_answers(tg_solver *s)
{
    bool is_read = false;
    for (int width = 0; width < TG_WIDTH_COUNT && is_worth_going_on(s, true); width++) {
        /* A chase runs into the boundary of any narrow area, and is little slower on a wide one. */
        if (s->reader.topic == TG_TOPIC_CAPTURE && width > 0)
            width = TG_WIDTH_COUNT - 1;
        if ((!move_to(s, width) && is_read) || s->width < 0)
            continue;
        double share = width == 0 ? NARROWEST_SHARE : 1;
        is_read = read_for_both(s, tg_part_of(&s->dfpn, s->goal, share), true);
    }
    if (s->width >= 0 && is_worth_going_on(s, false))
        read_for_both(s, s->goal, false);
}
