/* The evaluator that needs no knowledge of the board but its lines. */
#include "eval/playout.h"
#include "rules/game.h"

typedef struct playout_evaluator {
    tg_evaluator interface;
    tg_playout *playout;
} playout_evaluator;

static tg_playout *playout_of(tg_evaluator *self)
{
    return ((playout_evaluator *)self)->playout;
}

static void priors(tg_evaluator *self, tg_game *game, float *out)
{
    tg_playout_load(playout_of(self), game);
    tg_playout_priors(playout_of(self), &game->rules, out);
}

static float black_wins_of_tie(const tg_game *game)
{
    const tg_rules *rules = &game->rules;
    /* By territory, a lead of 0 is mostly a guess between two that are half a point either way. */
    bool is_guess = rules->counting == TG_COUNTING_TERRITORY && tg_game_komi(game) % TG_SCORE_UNIT;
    return is_guess || !tg_tie_winner(game) ? 0.5F : tg_tie_winner(game) == TG_BLACK;
}

static tg_evaluation evaluate(tg_evaluator *self, tg_game *game)
{
    tg_playout *playout = playout_of(self);
    tg_playout_load(playout, game);
    tg_colour captor = tg_playout_run(playout);
    float lead = captor ? 0 : tg_playout_lead(playout, game);
    float wins = captor ? captor == TG_BLACK : lead != 0 ? lead > 0 : black_wins_of_tie(game);
    return (tg_evaluation){wins, lead, playout->ownership, playout->first_player};
}

static void seed(tg_evaluator *self, uint64_t value)
{
    playout_of(self)->random = (tg_random){value};
}

static void release(tg_evaluator *self)
{
    tg_playout_free(playout_of(self));
    tg_free(self);
}

tg_evaluator *tg_playout_evaluator_new(const tg_graph *graph)
{
    playout_evaluator *evaluator = TG_NEW(playout_evaluator, 1);
    if (!evaluator || !(evaluator->playout = tg_playout_new(graph))) {
        tg_free(evaluator);
        return NULL;
    }
    evaluator->interface = (tg_evaluator){
        priors, evaluate, seed, release, .samples = 128, .expand_after = 4, .exploration = 0.15F};
    return &evaluator->interface;
}
