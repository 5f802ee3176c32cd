/* The move of a player of some rank, from one evaluation of the position.
 *
 * Each play comes to mind after a random time: sooner if it is near the last moves, has to do with
 * an atari, or is plainly the only move. The player takes the best of those that came within the
 * turn, or else the first to come. "Best" is by the policy for a strong player. For a weak one it
 * is more by instinct, which captures, runs and gives atari without reading. So a weak player
 * follows the opponent round the board, runs from a ladder, and misses the vital point of a group.
 */
#include <stdlib.h>

#include "engine/engine.h"
#include "tactics/tactics.h"

/* All of these are logarithms of odds, as the policy's are. */

/* What brings a play to mind. The first two fade with each line of distance beyond the nearest. */
static const float NEAR_THEIR_MOVE = 2.2F, NEAR_OWN_MOVE = 1.2F, FADING = 0.55F;
static const float ABOUT_ATARI = 1.5F, ONLY_MOVE = 4, ON_THE_EDGE = -1;

/* The usual first moves are learnt by heart, until this share of the board has been played on. */
static const float LEARNT_OPENING = 3, FIRST_MOVES = 0.025F;

/* What instinct makes of a play. */
static const float CAPTURES = 5, RUNS = 4, GIVES_ATARI = 2.5F, TOUCHES = 0.5F;
static const float FIRST_LINE = -3, SECOND_LINE = -1;

/* A play that looks this much worse than the best is not considered at all. */
static const float TOLERANCE = 6;

/* A share of the turns. */
static const float RARE_SLIPS = 0.15F;

/* Below this the policy no longer tells plays apart. */
static const float LEAST_PRIOR = 1e-6F;

enum {
    NEAREST = 2,
    FULL_BOARD = 19 * 19
};

typedef struct turn {
    tg_engine *engine;
    tg_point best;
    float insight; /* 0 with playouts, which have no policy to trust */
    bool is_careless;
} turn;

/* What can be seen of a play without reading. */
typedef struct sight {
    bool captures, runs, gives_atari, touches_opponent;
    int32_t line; /* from the edge: 1, 2, or 3 for any further */
} sight;

static bool is_on_edge(const tg_graph *graph, tg_point point)
{
    return tg_graph_degree(graph, point) < graph->max_degree;
}

static sight look_at(const tg_game *game, tg_point point)
{
    const tg_position *position = game->position;
    sight seen = {.line = 3};
    TG_EACH_NEIGHBOUR (q, position->graph, point) {
        if (is_on_edge(position->graph, q))
            seen.line = 2;
        if (!position->colour[q])
            continue;
        tg_point liberties[3];
        int32_t count = tg_few_liberties(position, q, liberties, 3);
        bool is_own = position->colour[q] == tg_game_to_move(game);
        seen.touches_opponent |= !is_own;
        seen.runs |= is_own && count == 1;
        seen.captures |= !is_own && count == 1;
        seen.gives_atari |= !is_own && count == 2;
    }
    if (is_on_edge(position->graph, point))
        seen.line = 1;
    return seen;
}

static float instinct_for(sight seen)
{
    float urge = seen.captures           ? CAPTURES
                 : seen.runs             ? RUNS
                 : seen.gives_atari      ? GIVES_ATARI
                 : seen.touches_opponent ? TOUCHES
                                         : 0;
    return urge + (seen.captures    ? 0
                   : seen.line == 1 ? FIRST_LINE
                   : seen.line == 2 ? SECOND_LINE
                                    : 0);
}

/* The pull of the move so many before the latest. A custom graph has no distances. */
static float nearness(const tg_game *game, int32_t back, tg_point point, float most)
{
    const tg_cell *cells = game->position->graph->cells;
    if (!cells || back >= game->step_count || !tg_step_is_play(tg_history_top(game) - back))
        return 0;
    tg_cell a = cells[(tg_history_top(game) - back)->point], b = cells[point];
    int32_t distance = abs(a.column - b.column) + abs(a.row - b.row) + abs(a.layer - b.layer);
    return fmaxf(0, most - FADING * (float)TG_MAX(0, distance - NEAREST));
}

/* Above 0 and below 1. */
static float random_share(tg_engine *engine)
{
    return ((float)tg_random_below(&engine->random, 1 << 23) + 0.5F) / (1 << 23);
}

static float value_of(const turn *t, const tg_mcts_edge *edge, sight seen)
{
    return t->insight * logf(edge->prior + LEAST_PRIOR) + (1 - t->insight) * instinct_for(seen);
}

/* In turns. */
static float time_to_notice(const turn *t, const tg_mcts_edge *edge, sight seen)
{
    const tg_game *game = t->engine->game;
    float pull = fmaxf(nearness(game, 0, edge->point, NEAR_THEIR_MOVE),
                       nearness(game, 1, edge->point, NEAR_OWN_MOVE)) +
                 t->insight * (ONLY_MOVE * edge->prior +
                               (tg_share_played(game) < FIRST_MOVES ? LEARNT_OPENING : 0));
    if (seen.captures || seen.runs || seen.gives_atari)
        pull += t->is_careless ? 0 : ABOUT_ATARI;
    else if (seen.line == 1)
        pull += ON_THE_EDGE;
    return -logf(random_share(t->engine)) / expf(t->engine->habits.attention + pull);
}

/* A careful mistake is never an idle play, nor one that the policy likes less than a pass. A
 * careless one may be, as a play into atari is; but then it touches an opposing stone, so it fills
 * no eye. */
static bool is_considered(const turn *t, const tg_mcts_edge *edge, sight seen)
{
    const tg_mcts_node *root = tg_engine_root(t->engine);
    float penalty = t->engine->penalties[edge - root->edges];
    if (edge->point == t->best)
        return true;
    if (t->is_careless)
        return penalty == 0 || (penalty < TG_EARLY_PASS && seen.touches_opponent);
    return penalty == 0 && (t->insight == 0 || edge->prior > root->edges[root->count - 1].prior);
}

static float least_value(const turn *t)
{
    const tg_mcts_node *root = tg_engine_root(t->engine);
    float top = -INFINITY;
    for (int32_t i = 0; !t->is_careless && i < root->count - 1; i++) {
        sight seen = look_at(t->engine->game, root->edges[i].point);
        if (is_considered(t, &root->edges[i], seen))
            top = fmaxf(top, value_of(t, &root->edges[i], seen));
    }
    return top - TOLERANCE;
}

/* A game on a small board has few turns, and a rare slip would hardly ever show. So there it comes
 * as often in a game as on the full board, up to a limit. */
static float carelessness_of(const tg_engine *engine)
{
    float usual = engine->habits.carelessness;
    return fmaxf(usual, fminf(usual * FULL_BOARD / (float)engine->graph->size, RARE_SLIPS));
}

/* It errs only while a play is wanted, so every rank closes its borders and then stops. */
tg_point tg_rank_choice(tg_engine *engine, tg_point best)
{
    if (best == TG_PASS)
        return best;
    turn t = {engine, best, tg_engine_uses_network(engine) ? engine->habits.insight : 0,
              random_share(engine) < carelessness_of(engine)};
    const tg_mcts_node *root = tg_engine_root(engine);
    tg_point chosen = best;
    float least = least_value(&t), chosen_time = INFINITY, chosen_value = -INFINITY;
    for (const tg_mcts_edge *edge = root->edges; edge->point != TG_PASS; edge++) {
        sight seen = look_at(engine->game, edge->point);
        float value = value_of(&t, edge, seen);
        if (!is_considered(&t, edge, seen) || value < least)
            continue;
        /* Instinct finds many plays equal, and the order of the points must not decide. */
        value += (1 - t.insight) * random_share(engine);
        float time = fmaxf(1, time_to_notice(&t, edge, seen));
        if (time < chosen_time || (time == chosen_time && value > chosen_value)) {
            chosen = edge->point;
            chosen_time = time;
            chosen_value = value;
        }
    }
    return chosen;
}
