/* A network understates a large lead, and cares little what is played there. So an analysis
 * searches the game under a komi that makes it closer, and adds that back to what it reports. */
#include "engine/engine.h"
#include "rules/copy.h"

enum {
    MOST_KOMIS = 8,
    LARGE_LEAD = 12, /* points */
    EVENED_LEAD = 6
};

/* Bounds on the leader's first win rate, which keep the odds finite and on the leader's side. */
static const float LEAST_WINS = 0.75F, MOST_WINS = 0.9999F;

/* Returns Black's lead after the move. */
static float move_komi(tg_game *copy, tg_evaluator *evaluator, int64_t points)
{
    tg_game_shift_komi(copy, points);
    return evaluator->evaluate(evaluator, copy).black_lead;
}

tg_evening tg_even_komi(tg_game *copy, tg_evaluator *evaluator, int64_t last_shift)
{
    evaluator->seed(evaluator, 0); /* so that the komi does not vary by chance */
    tg_evaluation first = evaluator->evaluate(evaluator, copy);
    float lead = first.black_lead, points = (float)copy->position->graph->size;
    int64_t shift = 0;
    if (fabsf(lead) > EVENED_LEAD && lead * (float)last_shift > 0)
        lead = move_komi(copy, evaluator, shift = last_shift);
    for (int round = 0; round < MOST_KOMIS && fabsf(lead) > LARGE_LEAD; round++) {
        int64_t step = llroundf(copysignf(fminf(fabsf(lead) - EVENED_LEAD, points), lead));
        if (fabsf((float)shift) >= points && step * shift > 0)
            break;
        lead = move_komi(copy, evaluator, step);
        shift += step;
    }
    lead += (float)shift;
    float wins = lead > 0 ? first.black_wins : 1 - first.black_wins;
    wins = fminf(MOST_WINS, fmaxf(LEAST_WINS, wins));
    return (tg_evening){shift, logf(wins / (1 - wins)) / fmaxf(LARGE_LEAD, fabsf(lead))};
}

void tg_evening_undo(const tg_evening *evening, tg_colour colour, double *lead, double *win_rate)
{
    if (!evening->shift)
        return;
    *lead += tg_sign(colour) * (double)evening->shift;
    *win_rate = 1 / (1 + exp(-evening->odds_a_point * *lead));
}
