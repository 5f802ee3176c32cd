/* The score of a playout. It fills territory and captures dead stones, which costs nothing only
 * when area is counted. So it is counted by area, and that is turned into the game's own count by
 * what had happened before the playout began. */
#include "base/union_find.h"
#include "eval/playout.h"
#include "rules/game.h"

static float pass_stone_lead(const tg_game *game)
{
    float lead = tg_game_to_move(game) == TG_WHITE; /* White must make the last move */
    for (int32_t i = tg_history_top(game)->last_pass; i != TG_NO_STEP;
         i = game->steps[i - 1].last_pass)
        lead -= tg_sign(game->steps[i].colour);
    return lead;
}

/* Territory is area, less a point for each stone that a player has put down. Of those still to
 * come, the player to move puts down as many as the other or one more; after a pass, as many. */
static float territory_shift(const tg_game *game)
{
    const tg_history_step *now = tg_history_top(game);
    const int32_t *stones = game->position->counts;
    float shift =
        (float)(now->prisoners[0] - now->prisoners[1] - stones[TG_BLACK] + stones[TG_WHITE]);
    if (game->rules.pass_stones)
        return shift + pass_stone_lead(game);
    return now->point == TG_PASS ? shift : shift - tg_sign(now->to_move) / 2;
}

/* What Black pays, less what White pays. */
static float group_tax(tg_playout *playout)
{
    const tg_graph *graph = playout->board->graph;
    const float *owner = playout->ownership;
    int32_t *groups = playout->work;
    tg_sets_init(groups, graph->size);
    for (tg_point p = 0; p < graph->size; p++)
        TG_EACH_NEIGHBOUR (q, graph, p)
            if (q < p && owner[p] == owner[q])
                tg_sets_join(groups, p, q);
    float tax = 0;
    for (tg_point p = 0; p < graph->size; p++)
        tax += groups[p] == p ? TG_EYES_OF_A_GROUP * owner[p] : 0;
    return tax;
}

static float corner_bonus(const tg_graph *graph, const float *owner)
{
    if (graph->shape != TG_SHAPE_GRID)
        return 0;
    int32_t width = graph->extent.column, size = graph->size;
    float holder = owner[0];
    if (owner[width - 1] != holder || owner[size - width] != holder || owner[size - 1] != holder)
        return 0;
    bool has_centre = size % 2 && owner[size / 2] == holder;
    return holder * (float)(TG_CORNER_BONUS + (has_centre ? TG_CENTRE_BONUS : 0));
}

float tg_playout_lead(tg_playout *playout, const tg_game *game)
{
    const tg_rules *rules = &game->rules;
    const tg_graph *graph = playout->board->graph;
    int32_t area = 0;
    for (tg_point p = 0; p < graph->size; p++)
        area += (int32_t)playout->ownership[p];
    float lead = (float)area - (float)tg_game_komi(game) / TG_SCORE_UNIT;
    lead += rules->counting == TG_COUNTING_TERRITORY ? territory_shift(game)
                                                     : -(float)tg_compensation_points(game);
    if (rules->counting == TG_COUNTING_STONES)
        lead -= group_tax(playout);
    if (rules->corner_bonus)
        lead += corner_bonus(graph, playout->ownership);
    if (rules->first_pass_point && tg_first_to_pass(game) == TG_WHITE)
        lead -= 1;
    if (tg_button_holder(game))
        lead += tg_sign(tg_button_holder(game)) / 2;
    return lead;
}
