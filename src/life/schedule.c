/* The order of the solver's stages, and the share of the budget that each may take. */
#include "life/solver.h"

/* Each is of what is left when its stage begins. */
static const double FIRST_READING_SHARE = 0.1, RATING_SHARE = 0.72, CONDITIONS_SHARE = 0.7;

/* That does not follow where the other side moved first under a ko ban, since a pass would lift it.
 * A checked answer changes only with its certificate. */
void tg_drop_needless_move(tg_solver *s, tg_attempt *a, const tg_finding *other)
{
    tg_finding *finding = a->finding;
    if (s->reader.topic == TG_TOPIC_CAPTURE || finding->move < 0 || finding->fate != other->fate ||
        finding->fate == TG_FATE_KO || other->basis < finding->basis ||
        tg_opening_ban(s->opening, other->to_play) != TG_NO_POINT)
        return;
    if (!tg_is_checked(a)) {
        finding->move = a->line[0] = TG_PASS;
        finding->line_length = 1;
        a->reading.move = TG_SITE_PASS;
    } else if (tg_use_area(s, a->proof_plan)) {
        tg_allow(&s->dfpn, s->goal, 0.5, 2 * (finding->nodes + other->nodes));
        tg_prove_here(s, a, finding->fate, TG_PASS);
    }
}

static void remove_conditions(tg_solver *s, tg_effort end)
{
    for (int i = 0; i < s->attempt_count; i++)
        if (s->attempts[i].finding->basis == TG_BASIS_CONDITIONAL)
            tg_try_without_conditions(s, &s->attempts[i],
                                      tg_part_of(&s->dfpn, end, 1.0 / (s->attempt_count - i)));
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
    if (tg_wants_network(s)) {
        tg_propose_moves(s);
        tg_read_areas(s, share_of_rest(s, FIRST_READING_SHARE));
        tg_rate_moves(s, share_of_rest(s, s->variant ? 1 : RATING_SHARE));
    }
    tg_read_areas(s, s->goal);
    remove_conditions(s, share_of_rest(s, CONDITIONS_SHARE));
}
