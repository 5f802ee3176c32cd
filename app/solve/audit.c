/* Judging first moves against the best result, for a player's try and for a teacher's file. */
#include "solve/case.h"

merit merit_of_fate(const solved_case *c, tg_fate fate)
{
    const tg_finding *best = c->asked.solution->findings;
    int32_t rank = fate_rank(&c->asked, fate, best->to_play);
    if (rank == 0)
        return MERIT_FAILS;
    if (rank < 0 || best->basis == TG_BASIS_GUESS)
        return rank == 3 ? MERIT_WORKS : MERIT_UNKNOWN;
    return rank >= fate_rank(&c->asked, best->fate, best->to_play) ? MERIT_WORKS : MERIT_FAILS;
}

const tg_trial *trial_of(const solved_case *c, tg_point move)
{
    const tg_finding *finding = c->asked.solution->findings;
    const tg_trial *pass = NULL;
    for (int32_t i = 0; i < finding->trial_count; i++) {
        if (finding->trials[i].move == move)
            return &finding->trials[i];
        pass = finding->trials[i].move == TG_PASS ? &finding->trials[i] : pass;
    }
    return pass;
}

merit merit_of_record(const solved_case *c)
{
    merit worst = MERIT_WORKS;
    for (int i = 0; i < c->recorded_count && worst != MERIT_FAILS; i++) {
        const tg_trial *trial = trial_of(c, c->recorded[i]);
        merit one = trial ? merit_of_fate(c, trial->fate) : MERIT_UNKNOWN;
        worst = one == MERIT_WORKS ? worst : one;
    }
    return worst;
}
