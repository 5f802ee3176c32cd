/* Weaker play: fewer visits, and moves that go unnoticed.
 *
 * With a network, a weak level overlooks most of the board, and what lies far from the last moves
 * above all. It plays the best of what it did notice, so its mistakes are a beginner's: sensible
 * moves in the wrong place. Playouts have no such sense of shape, and there it plays at random. */
#include <stdlib.h>

#include "engine/engine.h"
#include "eval/fast_board_play.h"
#include "network/network.h"

enum {
    MOST_VISITS = 1 << 30,
    PREDICTIONS_TO_PASS = 24, /* the fewest of any level before a pass */
    LAST_LEVEL_FOR_BEGINNERS = 3,
    LAST_RANK_FOR_BEGINNERS = -15,
    NEAR = 2 /* lines from one of the last two moves */
};

/* Chances are in a hundred. */
typedef struct level {
    int32_t playouts, random_plays;
    int32_t predictions, misses_near, misses_far;
} level;

static const level LEVELS[TG_LEVEL_MAX + 1] = {[1] = {8, 98, 1, 86, 97},
                                               {16, 70, 1, 72, 92},
                                               {40, 40, 1, 56, 82},
                                               {100, 15, 1, 41, 68},
                                               {200, 5, 1, 26, 48},
                                               {500, 0, 1, 17, 34},
                                               {1200, 0, 1},
                                               {3000, 0, 6},
                                               {8000, 0, 32},
                                               {20000, 0, 500}};

static int32_t usual_visits(const tg_engine *engine, bool may_end)
{
    const level *l = &LEVELS[tg_engine_level(engine)];
    if (!tg_engine_uses_network(engine))
        return l->playouts;
    int32_t visits = engine->options.rank ? 0 : l->predictions;
    if (may_end)
        visits = TG_MAX(visits, PREDICTIONS_TO_PASS);
    /* A slower network than the built-in one gets fewer, so that a level takes about as long. */
    int64_t cost = TG_MAX(tg_network_cost(engine->network, 19, 19), TG_BUILTIN_COST);
    return (int32_t)((visits * TG_BUILTIN_COST + cost - 1) / cost);
}

int32_t tg_level_visits(const tg_engine *engine, bool may_end)
{
    const tg_request *request = engine->request;
    bool has_limit = request->visits || request->time || request->control.system != TG_TIME_NONE;
    bool is_free = request->analyse || (tg_engine_level(engine) == TG_LEVEL_MAX && has_limit);
    int32_t most = is_free ? MOST_VISITS : usual_visits(engine, may_end);
    return request->visits && request->visits < most ? (int32_t)request->visits : most;
}

bool tg_is_for_beginners(const tg_engine *engine)
{
    return engine->options.rank ? engine->options.rank <= LAST_RANK_FOR_BEGINNERS
                                : engine->options.level <= LAST_LEVEL_FOR_BEGINNERS;
}

bool tg_level_errs(const tg_engine *engine)
{
    const level *l = &LEVELS[tg_engine_level(engine)];
    return tg_engine_uses_network(engine) ? l->misses_far : l->random_plays;
}

static bool happens(tg_engine *engine, int32_t chance)
{
    return tg_random_below(&engine->random, 100) < chance;
}

static tg_point any_of(tg_engine *engine, int32_t count, tg_point otherwise)
{
    return count ? engine->points[tg_random_below(&engine->random, count)] : otherwise;
}

static tg_point random_or_best(tg_engine *engine, tg_point best)
{
    if (!happens(engine, LEVELS[tg_engine_level(engine)].random_plays))
        return best;
    if (engine->options.rank)
        return tg_rank_choice(engine, best);
    const tg_mcts_node *root = tg_engine_root(engine);
    int32_t count = 0;
    for (int32_t i = 0; i < root->count; i++)
        if (engine->penalties[i] == 0 && root->edges[i].point != TG_PASS)
            engine->points[count++] = root->edges[i].point;
    return any_of(engine, count, best);
}

static bool is_near_last_moves(const tg_game *game, tg_point point)
{
    const tg_cell *cells = game->position->graph->cells;
    for (int32_t i = game->step_count - 1; i >= 0 && i >= game->step_count - 2; i--) {
        const tg_history_step *step = &game->steps[i];
        if (tg_step_is_play(step) && abs(cells[step->point].column - cells[point].column) <= NEAR &&
            abs(cells[step->point].row - cells[point].row) <= NEAR)
            return true;
    }
    return false;
}

static bool notices(tg_engine *engine, tg_point point)
{
    const level *l = &LEVELS[tg_engine_level(engine)];
    return !happens(engine,
                    is_near_last_moves(engine->game, point) ? l->misses_near : l->misses_far);
}

/* Where nothing that it sees is better than a pass, it looks again and finds the best move. */
static tg_point best_noticed(tg_engine *engine, tg_point best)
{
    if (best == TG_PASS || notices(engine, best))
        return best;
    const tg_mcts_node *root = tg_engine_root(engine);
    const tg_mcts_edge *pass = &root->edges[root->count - 1], *chosen = pass;
    for (const tg_mcts_edge *edge = root->edges; edge < pass; edge++)
        if (edge->point != best && engine->penalties[edge - root->edges] == 0 &&
            edge->prior > chosen->prior && notices(engine, edge->point))
            chosen = edge;
    return chosen == pass ? best : chosen->point;
}

tg_point tg_level_choice(tg_engine *engine, tg_point best)
{
    if (!tg_engine_uses_network(engine))
        return random_or_best(engine, best);
    return engine->options.rank ? tg_rank_choice(engine, best) : best_noticed(engine, best);
}

bool tg_level_random_move(tg_point *out, tg_engine *engine)
{
    tg_fast_board *board = tg_fast_board_new(engine->graph);
    if (!board)
        return false;
    tg_fast_board_load(board, engine->game->position);
    tg_colour colour = tg_game_to_move(engine->game);
    int32_t legal = tg_game_legal_plays(engine->game, engine->points), count = 0;
    for (int32_t i = 0; i < legal; i++) {
        tg_point point = engine->points[i];
        if (engine->is_wanted[point] &&
            tg_fast_is_playable(board, board->vertex_of[point], colour, false))
            engine->points[count++] = point;
    }
    tg_fast_board_free(board);
    *out = any_of(engine, count, TG_PASS);
    return true;
}
