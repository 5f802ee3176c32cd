#include "eval/dynamic_komi.h"

#include "network/inputs.h"
#include "rules/game.h"

/* For an analysis. */
enum {
    MOST_STEPS = 8,
    LARGE_LEAD = 12, /* points */
    EVENED_LEAD = 6
};

/* Bounds on the leader's first win rate, which keep the odds finite and on the leader's side. */
static const float LEAST_WINS = 0.75F, MOST_WINS = 0.9999F;

float tg_even_komi(tg_game *copy, const tg_komi_goal *goal, float lead, int64_t *shift)
{
    for (int32_t i = 0; i < goal->most_steps && fabsf(lead) > goal->close_lead; i++) {
        float room = goal->largest_komi - copysignf(1, lead) * tg_komi_by_area(copy);
        if (room < 1)
            break;
        int64_t step = llrintf(copysignf(fminf(fabsf(lead) - goal->target_lead, room), lead));
        tg_game_shift_komi(copy, step);
        *shift += step;
        lead = goal->estimate_lead(goal->context, copy);
    }
    return lead;
}

static float evaluate_lead(void *context, tg_game *copy)
{
    tg_evaluator *evaluator = context;
    return evaluator->evaluate(evaluator, copy).black_lead;
}

tg_dynamic_komi tg_dynamic_komi_apply(tg_game *copy, tg_evaluator *evaluator, int64_t last_shift)
{
    evaluator->seed(evaluator, 0); /* so that the komi does not vary by chance */
    tg_evaluation first = evaluator->evaluate(evaluator, copy);
    float lead = first.black_lead, points = (float)copy->position->graph->size;
    int64_t shift = 0;
    if (fabsf(lead) > EVENED_LEAD && lead * (float)last_shift > 0) {
        tg_game_shift_komi(copy, shift = last_shift);
        lead = evaluate_lead(evaluator, copy);
    }
    tg_komi_goal goal = {evaluate_lead, evaluator,   MOST_STEPS,
                         LARGE_LEAD,    EVENED_LEAD, TG_LARGEST_KOMI * points};
    lead = tg_even_komi(copy, &goal, lead, &shift);
    lead += (float)shift;
    float wins = lead > 0 ? first.black_wins : 1 - first.black_wins;
    wins = fminf(MOST_WINS, fmaxf(LEAST_WINS, wins));
    return (tg_dynamic_komi){shift, logf(wins / (1 - wins)) / fmaxf(LARGE_LEAD, fabsf(lead))};
}

void tg_dynamic_komi_undo(const tg_dynamic_komi *komi, tg_colour colour, double *lead,
                          double *win_rate)
{
    if (!komi->shift)
        return;
    *lead += tg_sign(colour) * (double)komi->shift;
    *win_rate = 1 / (1 + exp(-komi->odds_a_point * *lead));
}
