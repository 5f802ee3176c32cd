/* The order of the solver's stages, and the share of the budget that each may take. */
#include "life/solver.h"

/* Each is of what is left when its stage begins. */
static const double FIRST_READING_SHARE = 0.1, RATING_SHARE = 0.72, CONDITIONS_SHARE = 0.9;
static const double DOUBTING_SHARE = 0.3;

/* That does not follow where the other side moved first under a ko ban, since a pass would lift it.
 * A checked answer changes only with its certificate. */
void tg_drop_needless_move(tg_solver *s, tg_attempt *a, const tg_attempt *other)
{
    tg_finding *finding = a->finding;
    if (s->reader.topic == TG_TOPIC_CAPTURE || finding->move < 0 ||
        finding->fate != other->finding->fate || finding->fate == TG_FATE_KO ||
        (!tg_is_checked(other) && other->finding->basis < finding->basis) ||
        tg_opening_ban(s->opening, other->finding->to_play) != TG_NO_POINT ||
        (tg_is_checked(other) && !tg_prove_pass(s, a, other)))
        return;
    finding->move = a->line[0] = TG_PASS;
    finding->line_length = 1;
    a->reading.move = TG_SITE_PASS;
}

void tg_reconcile_pass(const tg_solver *s, tg_attempt *a, tg_attempt *other)
{
    tg_finding *finding = a->finding, *second = other->finding;
    if (finding->move != TG_PASS || second->move < 0 ||
        tg_rank_for_mover(s, a, second->fate) >= tg_rank_for_mover(s, a, finding->fate))
        return;
    if (finding->basis == TG_BASIS_PROOF) {
        second->fate = second->without_threats = finding->fate;
        second->basis = TG_BASIS_ESTIMATE;
        second->move = finding->fate == TG_FATE_SEKI ? TG_PASS : TG_NO_POINT;
        second->line_length = 0;
        other->reading.move = TG_NO_SITE;
        return;
    }
    bool is_rated = a->clean.count && a->clean.moves[0].move >= 0;
    finding->move = a->line[0] = is_rated ? a->clean.moves[0].move : second->move;
    finding->line_length = 1;
    finding->basis = TG_BASIS_GUESS;
    a->reading.move = TG_NO_SITE;
}

typedef void stage(tg_solver *s, tg_attempt *a, tg_effort end);

static void for_conditional_answers(tg_solver *s, stage *run, tg_effort end)
{
    for (int i = 0; i < s->attempt_count; i++)
        if (s->attempts[i].finding->basis == TG_BASIS_CONDITIONAL)
            run(s, &s->attempts[i], tg_part_of(&s->dfpn, end, 1.0 / (s->attempt_count - i)));
}

static tg_effort share_of_rest(const tg_solver *s, double share)
{
    return tg_part_of(&s->dfpn, s->goal, share);
}

/* Returns whether the question needs no search. */
static bool is_answered_at_once(tg_solver *s)
{
    const tg_opening *opening = s->opening;
    tg_fate winner = opening->lost == TG_BLACK ? TG_FATE_WHITE_WINS : TG_FATE_BLACK_WINS;
    tg_fate losses[] = {TG_FATE_DEAD, winner, TG_FATE_CAPTURED};
    bool is_alive = s->reader.topic == TG_TOPIC_GROUP && opening->capture == TG_NO_POINT &&
                    !opening->lost &&
                    s->chooser.surroundings.is_unconditional[s->chooser.targets[s->reader.owner]];
    for (int i = 0; i < s->attempt_count && (opening->lost || is_alive); i++)
        tg_prove_at_once(s, &s->attempts[i], is_alive ? TG_FATE_ALIVE : losses[s->reader.topic]);
    return opening->lost || is_alive;
}

void tg_find_answers(tg_solver *s)
{
    if (is_answered_at_once(s))
        return;
    for (int i = 0; i < s->attempt_count; i++)
        tg_try_ladder(s, &s->attempts[i]);
    tg_propose_moves(s);
    if (tg_wants_rating(s)) {
        tg_read_areas(s, share_of_rest(s, FIRST_READING_SHARE));
        for_conditional_answers(s, tg_read_with_walls, share_of_rest(s, DOUBTING_SHARE));
        tg_rate_moves(s, share_of_rest(s, s->variant ? 1 : RATING_SHARE));
    }
    tg_read_areas(s, s->goal);
    for_conditional_answers(s, tg_read_with_walls, share_of_rest(s, DOUBTING_SHARE));
    for_conditional_answers(s, tg_try_without_conditions, share_of_rest(s, CONDITIONS_SHARE));
}
