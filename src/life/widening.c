/* Reading ever wider areas. On each, the fate is read with a guess at the boundary and with the
 * walls taken to be safe, and then a proof is tried. Without one, the widest reading is the answer.
 */
#include "life/solver.h"

enum {
    QUICK_NODES = 10000, /* after which plays are pruned, if they can be */

    /* The choice of a move may take so many nodes, and as many as the reading did; in a race, which
     * has many moves that win, several times as many. */
    LEAST_MOVE_NODES = 20000,
    RACE_MOVE_FACTOR = 16
};

static const double NARROWEST_SHARE = 0.1;

/* The moves that the network likes, as far as the area has them. */
static void list_preferred_moves(tg_solver *s, const tg_attempt *a, tg_fate fate)
{
    const tg_rating *rating = fate == TG_FATE_KO && a->by_ko.count ? &a->by_ko : &a->clean;
    s->reader.preferred_count = 0;
    for (const tg_rated_move *rated = rating->moves; rated < rating->moves + rating->count; rated++)
        if (tg_site_of_move(s, rated->move) < TG_SITE_PASS && rated->value > -1)
            s->reader.preferred[s->reader.preferred_count++] = tg_site_of_move(s, rated->move);
    for (int i = 0; i < a->proposed_count && rating->count == 0; i++)
        if (tg_site_of_move(s, a->proposed[i]) < TG_SITE_PASS)
            s->reader.preferred[s->reader.preferred_count++] = tg_site_of_move(s, a->proposed[i]);
}

void tg_adopt_reading(tg_solver *s, tg_attempt *a, tg_reading reading, int64_t nodes)
{
    tg_finding *finding = a->finding;
    tg_state state = tg_opening_state(s, a);
    tg_finding before = *finding;
    bool is_next = a->reading.progress == TG_READ && reading.progress == TG_READ &&
                   a->plan.width < s->chooser.plan.width;
    bool is_same_area = a->plan.width == s->chooser.plan.width && reading.fate == before.fate;
    s->reader.pruning = reading.objective.pruning;
    list_preferred_moves(s, a, reading.fate);
    tg_allow(&s->dfpn, s->end, 0.4,
             (s->reader.topic == TG_TOPIC_RACE ? RACE_MOVE_FACTOR : 1) * nodes + LEAST_MOVE_NODES);
    if (reading.progress != TG_UNREAD)
        tg_settle_move(&s->reader, &state, &reading);
    tg_show_reading(s, a, &reading);
    finding->basis = reading.progress == TG_UNREAD ? TG_BASIS_GUESS : TG_BASIS_ESTIMATE;
    if (is_same_area && a->same_fates)
        return;
    a->same_fates = 1 + (is_next && finding->fate == before.fate ? a->same_fates : 0);
    a->same_moves = 1 + (a->same_fates > 1 && finding->move == before.move ? a->same_moves : 0);
}

/* Whether a reading of a wider area, or a closer one of the same, should replace the answer. */
static bool is_better(const tg_attempt *a, const tg_reading *reading)
{
    const tg_reading *old = &a->reading;
    if (a->plan.width == TG_NO_WIDTH || reading->progress >= old->progress)
        return true;
    if (reading->progress == TG_UNREAD || reading->fate == TG_FATE_ESCAPES || a->same_fates >= 3)
        return reading->fate == old->fate && reading->progress != TG_UNREAD;
    /* What is half read may yet come to the ko or the seki that was found before. */
    if (old->fate == TG_FATE_SEKI)
        return reading->fate != TG_FATE_ALIVE;
    return old->fate != TG_FATE_KO;
}

/* Whether an unfinished reading has at least refuted the move of the answer, which was to win. */
static bool overturns(tg_solver *s, const tg_attempt *a, const tg_reading *reading)
{
    tg_state state = tg_opening_state(s, a);
    int move = tg_site_of_move(s, a->finding->move);
    return reading->progress == TG_UNREAD && s->reader.topic == TG_TOPIC_GROUP &&
           move != TG_NO_SITE && a->finding->fate != TG_FATE_KO &&
           tg_is_known_to_fail(&s->reader, &reading->objective, &state, move);
}

/* Returns whether the reading was finished. */
static bool read_area(tg_solver *s, tg_attempt *a, tg_effort end, double share, bool may_prune)
{
    tg_state state = tg_opening_state(s, a);
    int64_t nodes_before = s->dfpn.nodes;
    end = tg_part_of(&s->dfpn, end, share);
    s->reader.pruning = NULL;
    tg_allow(&s->dfpn, end, may_prune ? 0.25 : 1, may_prune ? QUICK_NODES : INT64_MAX);
    tg_reading reading = tg_read(&s->reader, &state);
    if (reading.progress != TG_READ && may_prune) {
        s->reader.pruning = tg_pruning_for_area(s);
        s->dfpn.limit = end;
        reading = tg_read(&s->reader, &state);
    }
    if (is_better(a, &reading) || overturns(s, a, &reading))
        tg_adopt_reading(s, a, reading, s->dfpn.nodes - nodes_before);
    a->finding->nodes += s->dfpn.nodes - nodes_before;
    return reading.progress == TG_READ;
}

/* Once several areas agree, a wider one mostly adds fights that are about other groups. But a
 * death that could not be checked is one where the group reaches the boundary, so that is also read
 * on the widest. */
static bool needs_reading(const tg_solver *s, int index, int width, bool may_prune)
{
    const tg_attempt *a = &s->attempts[index];
    if (index >= s->attempt_count || a->is_closed || width < a->plan.width)
        return false;
    if (!may_prune)
        return a->reading.objective.pruning != NULL;
    if (width > a->plan.width)
        return (a->same_moves < 3 && a->same_fates < 4) ||
               (a->finding->fate == TG_FATE_DEAD && width == TG_WIDTH_COUNT - 1);
    /* The same area again: to finish it, or to try a move that the network has since proposed. */
    return a->reading.progress != TG_READ ||
           (a->clean.count && a->finding->move >= 0 && a->finding->move != a->clean.moves[0].move);
}

/* Two sides to move share the table, so the first gets a second turn with what the other leaves.
 * Returns whether both were finished. */
static bool read_for_both(tg_solver *s, tg_effort end, bool may_prune)
{
    tg_attempt *first = &s->attempts[0], *second = first + 1;
    int width = s->chooser.plan.width;
    bool is_alone = !needs_reading(s, 1, width, may_prune);
    bool is_read = !needs_reading(s, 0, width, may_prune) ||
                   read_area(s, first, end, is_alone ? 1 : 0.5, may_prune);
    if (is_alone)
        return is_read;
    return read_area(s, second, end, 1, may_prune) &&
           (is_read || read_area(s, first, end, 1, may_prune));
}

static bool is_worth_reading(tg_solver *s, tg_effort end, int width, bool may_prune)
{
    s->dfpn.limit = end;
    bool has_answer = s->attempts[0].plan.width != TG_NO_WIDTH || s->attempts[0].is_closed;
    return (needs_reading(s, 0, width, may_prune) || needs_reading(s, 1, width, may_prune)) &&
           (!tg_dfpn_is_spent(&s->dfpn) || (!has_answer && !s->dfpn.lacks_memory));
}

static void try_proofs(tg_solver *s, tg_effort end, int width)
{
    for (tg_attempt *a = s->attempts; a < s->attempts + s->attempt_count; a++)
        if (!a->is_closed && a->plan.width == width && a->reading.progress == TG_READ)
            tg_try_proofs(s, a, end);
}

static tg_area_plan plan_of_width(const tg_solver *s, int width)
{
    return (tg_area_plan){width, TG_BOTH_SIDES, .doubted = s->unsafe_wall};
}

void tg_read_areas(tg_solver *s, tg_effort end)
{
    uint64_t finished = 0; /* the digest of the latest area that was */
    int widest = TG_NO_WIDTH;
    int first_width =
        s->variant && !tg_wants_rating(s) ? TG_WIDTH_COUNT - 1 - (s->variant + 1) % 3 : 0;
    for (int width = 0; width < TG_WIDTH_COUNT; width++) {
        /* A chase runs into the boundary of any narrow area, and is little slower on a wide one. */
        bool is_skipped = s->reader.topic == TG_TOPIC_CAPTURE && width % (TG_WIDTH_COUNT - 1);
        if (is_skipped || width < first_width || !is_worth_reading(s, end, width, true) ||
            !tg_use_area(s, plan_of_width(s, width)) || s->chooser.area->digest == finished)
            continue;
        if (read_for_both(s, tg_part_of(&s->dfpn, end, width ? 1 : NARROWEST_SHARE), true))
            finished = s->chooser.area->digest;
        widest = width;
        try_proofs(s, end, width);
    }
    if (widest != TG_NO_WIDTH && is_worth_reading(s, end, widest, false) &&
        tg_use_area(s, plan_of_width(s, widest))) {
        tg_pruning_for_area(s);
        read_for_both(s, end, false);
    }
}
