/* Counting all legal positions, or all games, of a tiny board by trying each one. */
#include <inttypes.h>

#include <tengen/census.h>

#include "base/error.h"
#include "rules/game.h"

/* The legal colourings of the points from `point` on. They are empty so far, so a chain that a new
 * stone leaves without a liberty stays so, and that branch is dropped. The stack holds spare
 * positions: copying a tiny board is quicker than taking a stone back. */
/* NOLINTNEXTLINE(misc-no-recursion): one level for each of at most 20 points */
static uint64_t count_colourings(tg_position *const *stack, const tg_position *position,
                                 tg_point point)
{
    if (point == position->graph->size)
        return 1;
    uint64_t count = count_colourings(stack, position, point + 1);
    /* Swapping the colours pairs the positions off, so the first stone need only be black. */
    bool is_first = position->counts[TG_EMPTY] == position->graph->size;
    for (int colour = TG_BLACK; colour <= (is_first ? TG_BLACK : TG_WHITE); colour++) {
        tg_position_copy(*stack, position);
        if (tg_position_play(*stack, point, (tg_colour)colour).count == 0)
            count += (is_first ? 2 : 1) * count_colourings(stack + 1, *stack, point + 1);
    }
    return count;
}

tg_status tg_census_positions(uint64_t *out, const tg_graph *graph, tg_error *err)
{
    if (graph->size > TG_MAX_CENSUS_POSITION_POINTS)
        return TG_FAIL(err, TG_ERROR_LIMIT,
                       "positions are counted one by one, so the board may have at most %d points, "
                       "not %d",
                       TG_MAX_CENSUS_POSITION_POINTS, graph->size);
    tg_position *stack[TG_MAX_CENSUS_POSITION_POINTS + 1] = {0};
    tg_status status = TG_OK;
    for (int32_t i = 0; i <= graph->size && !status; i++)
        status = tg_position_new(&stack[i], graph, err);
    if (!status && stack[0])
        *out = count_colourings(stack + 1, stack[0], 0);
    for (int32_t i = 0; i <= graph->size; i++)
        tg_position_free(stack[i]);
    return status;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each move of a game on 3 points */
static tg_status count_games(tg_game *game, uint64_t *count, uint64_t budget, tg_error *err)
{
    if (tg_game_phase(game) != TG_PHASE_PLAY) {
        if (++*count > budget)
            return TG_FAIL(err, TG_ERROR_LIMIT, "there are more than %" PRIu64 " games", budget);
        return TG_OK;
    }
    tg_status status = TG_OK;
    for (tg_point point = TG_PASS; point < game->position->graph->size && !status; point++) {
        tg_ruling ruling;
        status = tg_game_play(game, tg_game_to_move(game), point, &ruling, err);
        if (!status && ruling.reason == TG_LEGAL) {
            status = count_games(game, count, budget, err);
            tg_game_undo(game);
        }
    }
    return status;
}

tg_status tg_census_games(uint64_t *out, const tg_graph *graph, const tg_rules *rules,
                          uint64_t budget, tg_error *err)
{
    if (graph->size > TG_MAX_CENSUS_GAME_POINTS)
        return TG_FAIL(err, TG_ERROR_LIMIT,
                       "games are counted one by one, so the board may have at most %d points, "
                       "not %d (1x4 already has over two billion games)",
                       TG_MAX_CENSUS_GAME_POINTS, graph->size);
    if (rules->ko == TG_KO_SIMPLE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "under simple ko a game need never end: choose a superko rule");
    tg_game *game;
    uint64_t count = 0;
    tg_status status = tg_game_new(&game, graph, rules, 0, err);
    if (!status)
        status = count_games(game, &count, budget, err);
    if (!status)
        *out = count;
    tg_game_free(game);
    return status;
}
