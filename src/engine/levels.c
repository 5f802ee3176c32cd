/* Weaker play: fewer visits, and now and then a move made without looking. */
#include "engine/engine.h"
#include "eval/lean_play.h"

enum {
    MOST_VISITS = 1 << 30,
    /* What a prediction costs in playouts: one for so many weights, and no fewer than these. */
    WEIGHTS_A_PLAYOUT = 40000,
    FEWEST_PLAYOUTS = 25
};

typedef struct level {
    int32_t visits;
    int32_t slips; /* of a hundred moves */
} level;

static const level LEVELS[TG_LEVEL_MAX + 1] = {[1] = {8, 98}, {16, 70},  {40, 40},  {100, 15},
                                               {200, 5},      {500, 0},  {1200, 0}, {3000, 0},
                                               {8000, 0},     {20000, 0}};

/* A level takes about as long with any network as with playouts. */
static int32_t cost_of_visit(const tg_engine *engine)
{
    if (!tg_engine_uses_network(engine))
        return 1;
    int64_t playouts = tg_network_describe(engine->options.network).weights / WEIGHTS_A_PLAYOUT;
    return playouts > FEWEST_PLAYOUTS ? (int32_t)playouts : FEWEST_PLAYOUTS;
}

int32_t tg_level_visits(const tg_engine *engine)
{
    const tg_request *request = engine->request;
    int32_t level_number = engine->options.level, cost = cost_of_visit(engine);
    int32_t usual = (LEVELS[level_number].visits + cost - 1) / cost;
    bool has_limit = request->visits || request->time || request->control.system != TG_TIME_NONE;
    bool is_free = request->analyse || (level_number == TG_LEVEL_MAX && has_limit);
    int32_t most = is_free ? MOST_VISITS : usual;
    return request->visits && request->visits < most ? (int32_t)request->visits : most;
}

static tg_point any_of(tg_engine *engine, int32_t count, tg_point otherwise)
{
    return count ? engine->points[tg_random_below(&engine->random, count)] : otherwise;
}

/* A slip is never an idle move, so that the weakest level still ends a game properly. */
tg_point tg_level_slip(tg_engine *engine)
{
    if (tg_random_below(&engine->random, 100) >= LEVELS[engine->options.level].slips)
        return TG_NO_POINT;
    const tg_fork *root = tg_engine_root(engine);
    int32_t count = 0;
    for (int32_t i = 0; i < root->count; i++)
        if (engine->penalties[i] == 0 && root->branches[i].point != TG_PASS)
            engine->points[count++] = root->branches[i].point;
    return any_of(engine, count, TG_NO_POINT);
}

bool tg_level_random_move(tg_point *out, tg_engine *engine)
{
    tg_lean *board = tg_lean_new(engine->graph);
    if (!board)
        return false;
    tg_lean_load(board, engine->game->position);
    tg_colour colour = tg_game_to_move(engine->game);
    int32_t legal = tg_game_legal_plays(engine->game, engine->points), count = 0;
    for (int32_t i = 0; i < legal; i++) {
        tg_point point = engine->points[i];
        if (engine->is_wanted[point] &&
            tg_lean_is_playable(board, board->site_of[point], colour, false))
            engine->points[count++] = point;
    }
    tg_lean_free(board);
    *out = any_of(engine, count, TG_PASS);
    return true;
}
