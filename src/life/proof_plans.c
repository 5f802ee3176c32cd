/* Which proofs are tried, and on which areas.
 *
 * Life needs no walls, since it ends in two eyes whatever happens outside. A capture does: the
 * stones that make it must not be captured first. So it is first proved with the walls taken to be
 * safe, which is conditional, and then with each wall either outlasting the fight or in the area.
 */
#include <string.h>

#include "life/solver.h"

enum {
    /* A proof may take so many times the nodes of the readings, and some more. */
    PROOF_FACTOR = 3,
    LEAST_PROOF_NODES = 50000,
    MOST_OUTLASTING_NODES = 500000, /* for each choice of walls */

    /* In liberties outside the area. More than the last make no difference. */
    WEAKEST_WALL = 3,
    STRONGEST_WALL = TG_MOST_FREE_MOVES + 1
};

static const double PROOF_SHARE = 0.3, WALL_CHOICE_SHARE = 0.6; /* of what is left */

static void take_proof(tg_attempt *a)
{
    const tg_verified_answer *stated = &a->proof.answer.stated;
    tg_finding *finding = a->finding;
    finding->basis = stated->assumed_count ? TG_BASIS_CONDITIONAL : TG_BASIS_PROOF;
    finding->assumed_count = stated->assumed_count;
    memcpy(a->assumed, stated->assumed, stated->assumed_count * sizeof *a->assumed);
    a->is_closed = true;
    a->is_by_network = false;
}

/* In a ko, only the captor's claim can count on walls that outlast the fight. */
static void choose_walls(void *solver, int winner)
{
    tg_solver *s = solver;
    tg_area_plan plan = s->chooser.plan;
    plan.outlasting_side = winner == s->reader.owner ? TG_NO_SIDE : winner;
    tg_use_area(s, plan);
}

tg_proof_result tg_prove_here(tg_solver *s, tg_attempt *a, tg_fate fate, tg_point move)
{
    tg_finding *finding = a->finding;
    tg_proof_request request = {&s->reader,
                                &s->chooser,
                                &s->certified,
                                tg_opening_ban(s->opening, finding->to_play),
                                tg_opening_state(s, a),
                                fate,
                                tg_site_of_move(s, move),
                                a->reading.objective.defender,
                                a->reading.threats,
                                s->proof_memory,
                                fate == TG_FATE_KO && s->chooser.plan.least_liberties ? choose_walls
                                                                                      : NULL,
                                s};
    if (move != TG_NO_POINT && request.move == TG_NO_SITE)
        return TG_PROOF_NONE;
    tg_reading shown;
    int64_t nodes_before = s->dfpn.nodes;
    tg_proof_result result = tg_prove(&a->proof, &shown, &request);
    finding->nodes += s->dfpn.nodes - nodes_before;
    if (result != TG_PROOF_FOUND)
        return result;
    a->proof_plan = s->chooser.plan;
    a->proof_nodes = s->dfpn.nodes - nodes_before;
    if (fate != finding->fate || a->proof.answer.stated.move != finding->move ||
        (finding->basis == TG_BASIS_GUESS && !finding->line_length)) {
        if (fate == TG_FATE_KO)
            shown.without_threats = finding->without_threats;
        shown.objective.counts_free_moves = false;
        tg_show_reading(s, a, &shown);
    }
    take_proof(a);
    return result;
}

void tg_prove_at_once(tg_solver *s, tg_attempt *a, tg_fate fate)
{
    tg_finding *finding = a->finding;
    bool is_alive = fate == TG_FATE_ALIVE;
    tg_colour winner = is_alive ? s->opening->owner : tg_opponent(s->opening->lost);
    finding->fate = finding->without_threats = fate;
    finding->move = finding->to_play == winner ? TG_PASS : TG_NO_POINT;
    finding->basis = TG_BASIS_ESTIMATE;
    a->is_closed = true;
    if (!is_alive)
        s->certified.position = s->opening->when_lost;
    tg_status status =
        tg_prove_end(&a->proof, &s->certified, fate, winner, is_alive ? finding->to_play : winner);
    s->dfpn.lacks_memory |= status == TG_ERROR_MEMORY;
    if (!status)
        take_proof(a);
}

bool tg_prove_pass(tg_solver *s, tg_attempt *a, const tg_attempt *other)
{
    if (other->finding->basis < a->finding->basis)
        return false;
    tg_status status =
        tg_prove_by_passing(&a->proof, tg_is_checked(a), &other->proof, &s->certified);
    s->dfpn.lacks_memory |= status == TG_ERROR_MEMORY;
    if (!status)
        take_proof(a);
    return !status || !tg_is_checked(a);
}

/* With the finding's move; and if that has no proof here, and `may_change_move`, with any. */
static tg_proof_result try_plan(tg_solver *s, tg_attempt *a, tg_area_plan plan,
                                bool may_change_move)
{
    const tg_finding *finding = a->finding;
    if (tg_dfpn_is_spent(&s->dfpn))
        return TG_PROOF_UNFINISHED;
    plan.doubted = s->unsafe_wall;
    if (!tg_use_area(s, plan))
        return TG_PROOF_NONE;
    tg_proof_result result = tg_prove_here(s, a, finding->fate, finding->move);
    return result == TG_PROOF_NONE && finding->move >= 0 && may_change_move
               ? tg_prove_here(s, a, finding->fate, TG_NO_POINT)
               : result;
}

/* The side that captures, or TG_NO_SIDE for a fate in which neither surely does. */
static int captor_in(const tg_solver *s, tg_fate fate)
{
    return fate == TG_FATE_DEAD || fate == TG_FATE_CAPTURED ? !s->reader.owner
           : fate == TG_FATE_BLACK_WINS                     ? tg_side_of(TG_BLACK)
           : fate == TG_FATE_WHITE_WINS                     ? tg_side_of(TG_WHITE)
                                                            : TG_NO_SIDE;
}

void tg_try_proofs(tg_solver *s, tg_attempt *a, tg_effort end)
{
    tg_fate fate = a->finding->fate;
    int width = a->plan.width, captor = captor_in(s, fate);
    tg_allow(&s->dfpn, end, PROOF_SHARE, PROOF_FACTOR * a->finding->nodes + LEAST_PROOF_NODES);
    if (fate != TG_FATE_ALIVE && fate != TG_FATE_ESCAPES) {
        try_plan(s, a, (tg_area_plan){width, captor == TG_NO_SIDE ? TG_BOTH_SIDES : 1U << captor},
                 true);
        return;
    }
    /* Pessimism about the boundary can cost a sacrifice beside it, so the chains there come in. */
    if (try_plan(s, a, (tg_area_plan){width}, true) == TG_PROOF_NONE &&
        (width == 0 || try_plan(s, a, (tg_area_plan){width, .taken_in_below = TG_ANY_LIBERTIES},
                                true) == TG_PROOF_NONE))
        try_plan(s, a, (tg_area_plan){width, 1U << s->reader.owner}, true);
}

/* The liberties outside the present area of each chain that the answer assumes, as a set of bits.
 */
static unsigned liberties_of_walls(tg_solver *s, const tg_attempt *a)
{
    unsigned counts = 0;
    for (int32_t i = 0; i < a->finding->assumed_count; i++)
        counts |= 1U << TG_MIN(tg_chooser_liberties_at(&s->chooser, a->assumed[i]), STRONGEST_WALL);
    return counts;
}

/* The weakest wall that stays outside sets the time for the capture. So the walls come in one after
 * another, the weakest first, and at last all. Their room to run may take liberties from the
 * others.
 */
static void try_outlasting(tg_solver *s, tg_attempt *a, tg_effort end, int captor, int width)
{
    unsigned counts =
        tg_use_area(s, (tg_area_plan){width, 1U << captor}) ? liberties_of_walls(s, a) : 0;
    counts |= 1U << (counts >> STRONGEST_WALL ? STRONGEST_WALL : STRONGEST_WALL + 1);
    for (int least = WEAKEST_WALL; counts >> least && a->finding->basis != TG_BASIS_PROOF;
         least++) {
        if (!(counts >> least & 1))
            continue;
        tg_allow(&s->dfpn, end, counts >> least > 1 ? WALL_CHOICE_SHARE : 1, MOST_OUTLASTING_NODES);
        try_plan(s, a, (tg_area_plan){width, 0, captor, TG_MAX(least - 2, WEAKEST_WALL), least},
                 false);
    }
}

void tg_try_without_conditions(tg_solver *s, tg_attempt *a, tg_effort end)
{
    int captor = captor_in(s, a->finding->fate), width = a->proof_plan.width;
    if (a->finding->fate == TG_FATE_KO && s->reader.topic != TG_TOPIC_RACE)
        captor = !s->reader.owner;
    if (captor == TG_NO_SIDE) {
        tg_allow(&s->dfpn, end, 1, PROOF_FACTOR * a->proof_nodes + LEAST_PROOF_NODES);
        try_plan(s, a, (tg_area_plan){width, .taken_in_below = TG_ANY_LIBERTIES}, false);
        return;
    }
    /* What fails quickly has run into the boundary, so a wider area may do. */
    int64_t quick = s->dfpn.nodes + MOST_OUTLASTING_NODES / 4;
    for (; width < TG_WIDTH_COUNT && s->dfpn.nodes < quick && a->finding->basis != TG_BASIS_PROOF;
         width++)
        try_outlasting(s, a, end, captor, width);
}
