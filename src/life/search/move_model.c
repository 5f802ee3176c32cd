#include "life/search/move_model.h"

#include <math.h>
#include <string.h>

#include "life/search/features.h"

static void start_role(float *weights, bool is_defender)
{
    static const float BY_LIBERTIES[] = {-1.5F, -0.2F, 0, 0.2F, 0.2F};
    static const float BY_NEARNESS[] = {0.6F, 0.3F, -0.3F, -1.5F};
    static const float BY_ANSWER[] = {0.6F, 0.4F, 0};
    static const float BY_URGENCY[] = {1, 0.4F, 0.1F, 0};
    for (int i = 0; i < CONTACT - RESULT; i++)
        weights[RESULT + i] = BY_LIBERTIES[i / 6] * (i / 3 % 2 ? 1.5F : 1) + 0.3F * (i % 3);
    for (int i = 0; i < EYE - CONTACT; i++)
        weights[CONTACT + i] = BY_URGENCY[i / 12] + BY_URGENCY[i / 3 % 4];
    for (int i = 0; i < PLACE - EYE; i++) {
        int beside = i / 5 % 5;
        bool fills_eye = is_defender && i >= 25 && beside == 0;
        weights[EYE + i] = fills_eye ? -2 : 0.6F * beside + 0.2F * (i % 5);
    }
    for (int i = 0; i < SHAPE - PLACE; i++)
        weights[PLACE + i] = BY_NEARNESS[i / 12] + BY_ANSWER[i / 4 % 3];
}

void tg_move_model_start(tg_move_model *move_model)
{
    memset(move_model, 0, sizeof *move_model);
    start_role(move_model->weights, true);
    start_role(move_model->weights + ROLE_SIZE, false);
}

void tg_move_model_judge(const tg_move_model *move_model, tg_candidates *candidates)
{
    float logit = 0;
    for (int i = 0; i < TG_POSITION_FEATURE_COUNT; i++)
        logit += move_model->outcome_weights[candidates->position_features[i]];
    candidates->odds = expf(fmaxf(-5, fminf(5, logit)));
    float best = -INFINITY, total = 0;
    tg_candidate *end = candidates->list + candidates->count;
    tg_candidate *first =
        candidates->list + (candidates->count && candidates->list[0].site == TG_SITE_PASS);
    for (tg_candidate *candidate = first; candidate < end; candidate++) {
        float score = 0;
        for (int i = 0; i < TG_FEATURE_COUNT; i++)
            score += move_model->weights[candidate->features[i]];
        candidate->chance = score;
        best = score > best ? score : best;
    }
    for (tg_candidate *candidate = first; candidate < end; candidate++) {
        /* Near enough to the exponential, and with a longer tail. */
        float gap = best - candidate->chance;
        float root = 1 + gap / 8, square = root * root;
        candidate->chance = 1 / (square * square * square * square);
        root = 1 + gap * 0.15F;
        candidate->cost_factor = root * root * root * root;
        total += candidate->chance;
    }
    for (tg_candidate *candidate = first; candidate < end; candidate++)
        candidate->chance /= total;
    if (first > candidates->list) {
        candidates->list[0].chance = 0;
        candidates->list[0].cost_factor = candidates->pass_gains ? 16 : 2;
    }
}

/* One step of gradient ascent on the likelihood of the winning move. */
void tg_move_model_learn(tg_move_model *move_model, const tg_candidates *candidates,
                         const tg_candidate *winner)
{
    if (winner->site == TG_SITE_PASS)
        return;
    for (const tg_candidate *candidate = candidates->list;
         candidate < candidates->list + candidates->count; candidate++) {
        float error = (candidate == winner) - candidate->chance;
        if (fabsf(error) < 0.01F)
            continue;
        for (int i = 0; i < TG_FEATURE_COUNT; i++)
            move_model->weights[candidate->features[i]] += error * (i < 5 ? 0.03F : 0.2F);
    }
}

void tg_move_model_learn_outcome(tg_move_model *move_model, const tg_candidates *candidates,
                                 bool wins)
{
    float error = wins - candidates->odds / (1 + candidates->odds);
    for (int i = 0; i < TG_POSITION_FEATURE_COUNT; i++)
        move_model->outcome_weights[candidates->position_features[i]] += 0.1F * error;
}
