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

tg_evening tg_even_komi(tg_game *copy, tg_evaluator *evaluator)
{
    evaluator->seed(evaluator,
                    0); /* so that one position always gets one komi, and keeps its tree */
    tg_evaluation first = evaluator->evaluate(evaluator, copy);
    float lead = first.black_lead;
    int64_t shift = 0;
    float points = (float)copy->position->graph->size;
    for (int round = 0;
         round < MOST_KOMIS && fabsf(lead) > LARGE_LEAD && fabsf((float)shift) < points; round++) {
        int64_t step = llroundf(copysignf(fminf(fabsf(lead) - EVENED_LEAD, points), lead));
        tg_game_shift_komi(copy, step);
        shift += step;
        lead = evaluator->evaluate(evaluator, copy).black_lead;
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
