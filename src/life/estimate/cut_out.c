#include "life/estimate/cut_out.h"

#include <math.h>

#include "board/position.h"

enum {
    MEMO_COUNT = 512
};

/* A network plays the whole board, so it is trusted only so far. */
static const float TRUST = 0.5F, LEAST_SHARE = 0.002F;

typedef struct memo {
    uint64_t key;
    float bias[TG_MAX_SITES];
} memo;

struct tg_guide {
    tg_predictor *predictor;
    tg_game *game; /* at the position of the question */
    memo memos[MEMO_COUNT];
};

static bool set_up(tg_game *game, const tg_position *position)
{
    int32_t size = position->graph->size;
    tg_stone *stones = TG_NEW(tg_stone, size);
    for (tg_point point = 0; stones && point < size; point++)
        stones[point] = (tg_stone){point, position->colour[point]};
    bool is_done = stones && !tg_game_set_up(game, stones, size, TG_BLACK, NULL) &&
                   !tg_game_set_turn(game, TG_BLACK, NULL); /* so that later setups can be undone */
    tg_free(stones);
    return is_done;
}

tg_guide *tg_guide_new(const tg_network *network, const tg_position *position)
{
    tg_guide *guide = TG_NEW(tg_guide, 1);
    if (guide && !tg_predictor_new(&guide->predictor, network, position->graph, 1, NULL) &&
        !tg_game_new(&guide->game, position->graph, &tg_preset_at(0)->rules, 0, NULL) &&
        set_up(guide->game, position))
        return guide;
    tg_guide_free(guide);
    return NULL;
}

void tg_guide_free(tg_guide *guide)
{
    if (guide) {
        tg_predictor_free(guide->predictor);
        tg_game_free(guide->game);
    }
    tg_free(guide);
}

static const float *predict(tg_guide *guide, const tg_search_area *area, const tg_state *state)
{
    tg_stone stones[TG_MAX_SITES];
    for (int site = 0; site < area->size; site++)
        stones[site] = (tg_stone){area->points[site], tg_has(state->stones[0], site)   ? TG_BLACK
                                                       : tg_has(state->stones[1], site) ? TG_WHITE
                                                                                        : TG_EMPTY};
    if (tg_game_set_up(guide->game, stones, area->size, tg_colour_of(state->mover), NULL))
        return NULL;
    tg_status status =
        tg_predictor_add(guide->predictor, guide->game, (tg_view){.hides_history = true}, NULL);
    tg_game_undo(guide->game);
    return status ? NULL : tg_predictor_run(guide->predictor)->policy;
}

const float *tg_guide_ask(tg_guide *guide, const tg_search_area *area, const tg_state *state)
{
    uint64_t key = (state->hash ^ area->digest) * 2 + state->mover;
    memo *known = &guide->memos[key % MEMO_COUNT];
    if (known->key == key)
        return known->bias;
    const float *policy = predict(guide, area, state);
    if (!policy)
        return NULL;
    float best = 1e-30F;
    for (int site = 0; site < area->size; site++)
        best = fmaxf(best, policy[area->points[site]]);
    for (int site = 0; site < area->size; site++)
        known->bias[site] = TRUST * logf(fmaxf(policy[area->points[site]] / best, LEAST_SHARE));
    known->key = key;
    return known->bias;
}
