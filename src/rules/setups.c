/* How a game starts: handicaps, and the stones of the old Chinese and Tibetan games. */
#include "base/error.h"
#include "rules/game.h"

/* The nine handicap points, in reading order. */
enum {
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTRE,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT
};

enum {
    TIBETAN_SIDE = 17
};

static int32_t handicap_line(int32_t side, int third)
{
    return third == 0 ? tg_star_line(side) : third == 1 ? side / 2 : side - 1 - tg_star_line(side);
}

static tg_point handicap_point(const tg_graph *graph, int which)
{
    return tg_graph_point_at(graph, (tg_cell){handicap_line(graph->extent.column, which % 3),
                                              handicap_line(graph->extent.row, which / 3), 0});
}

int32_t tg_fixed_handicap_limit(const tg_graph *graph)
{
    int32_t width = graph->extent.column, height = graph->extent.row;
    if (!tg_graph_is_rectangle(graph) || width < 7 || height < 7)
        return 0;
    return width % 2 && height % 2 && width >= 9 && height >= 9 ? TG_MAX_FIXED_HANDICAP : 4;
}

tg_status tg_fixed_handicap(tg_point out[TG_MAX_FIXED_HANDICAP], const tg_graph *graph,
                            int32_t stones, tg_handicap_order order, tg_error *err)
{
    static const int sequence[] = {BOTTOM_LEFT, TOP_RIGHT, TOP_LEFT, BOTTOM_RIGHT, LEFT,
                                   RIGHT,       BOTTOM,    TOP,      CENTRE};
    int32_t limit = tg_fixed_handicap_limit(graph);
    if (limit == 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a fixed handicap needs a grid of at least 7x7: choose free placement");
    if (stones < 2 || stones > limit)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a fixed handicap on %s is 2 to %d stones: for more, choose free placement",
                       graph->description, limit);
    for (int32_t i = 0; i < stones; i++)
        out[i] = handicap_point(graph, sequence[i]);
    if (stones == 3 && order == TG_ORDER_JAPANESE)
        out[2] = handicap_point(graph, BOTTOM_RIGHT);
    if (stones >= 5 && stones % 2)
        out[stones - 1] = handicap_point(graph, CENTRE);
    return TG_OK;
}

static tg_status start_with_handicap(tg_game *game, tg_error *err)
{
    const tg_graph *graph = game->position->graph;
    int32_t count = game->handicap;
    tg_placement placement = game->rules.placement;
    if (placement != TG_PLACEMENT_FIXED &&
        (placement != TG_PLACEMENT_EITHER || count > tg_fixed_handicap_limit(graph))) {
        game->handicap_left = count;
        return TG_OK;
    }
    tg_point points[TG_MAX_FIXED_HANDICAP];
    tg_stone stones[TG_MAX_FIXED_HANDICAP];
    tg_status status = tg_fixed_handicap(points, graph, count, game->rules.handicap_order, err);
    if (status)
        return status;
    for (int32_t i = 0; i < count; i++)
        stones[i] = (tg_stone){points[i], TG_BLACK};
    return tg_game_set_up(game, stones, count, TG_WHITE, err);
}

static tg_status start_old_chinese(tg_game *game, tg_error *err)
{
    const tg_graph *graph = game->position->graph;
    if (tg_fixed_handicap_limit(graph) == 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "the old Chinese start needs a grid of at least 7x7");
    const tg_stone stones[] = {{handicap_point(graph, BOTTOM_LEFT), TG_BLACK},
                               {handicap_point(graph, TOP_RIGHT), TG_BLACK},
                               {handicap_point(graph, TOP_LEFT), TG_WHITE},
                               {handicap_point(graph, BOTTOM_RIGHT), TG_WHITE}};
    return tg_game_set_up(game, stones, TG_COUNT_OF(stones), TG_WHITE, err);
}

static tg_status start_tibetan(tg_game *game, tg_error *err)
{
    /* Round the third line, colours alternating from Black. */
    static const char *const ring[] = {"C15", "G15", "L15", "P15", "P11", "P7",
                                       "P3",  "L3",  "G3",  "C3",  "C7",  "C11"};
    const tg_graph *graph = game->position->graph;
    if (!tg_graph_is_rectangle(graph) || graph->extent.column != TIBETAN_SIDE ||
        graph->extent.row != TIBETAN_SIDE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the Tibetan start needs a 17x17 board");
    tg_stone stones[TG_COUNT_OF(ring)];
    for (int i = 0; i < TG_COUNT_OF(ring); i++) {
        tg_graph_find_point(&stones[i].point, graph, ring[i], TG_LABELS_STANDARD, NULL);
        stones[i].colour = i % 2 ? TG_WHITE : TG_BLACK;
    }
    return tg_game_set_up(game, stones, TG_COUNT_OF(stones), TG_WHITE, err);
}

/* The most black stones that can stand with a liberty each: all but one point of each component. */
static tg_status find_most_stones(int32_t *out, const tg_game *game, tg_error *err)
{
    tg_survey *survey;
    tg_status status = tg_position_survey(&survey, game->position, err);
    if (!status)
        *out = game->position->graph->size - survey->block_count;
    tg_survey_free(survey);
    return status;
}

static tg_status start(tg_game *game, tg_error *err)
{
    if (game->handicap == 0 || (game->handicap == 1 && game->rules.start == TG_START_EMPTY))
        return game->rules.start == TG_START_OLD_CHINESE ? start_old_chinese(game, err)
               : game->rules.start == TG_START_TIBETAN   ? start_tibetan(game, err)
                                                         : TG_OK;
    if (game->rules.start != TG_START_EMPTY)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a handicap needs the empty start, but these rules have starting stones");
    int32_t room = 0;
    tg_status status = find_most_stones(&room, game, err);
    if (!status && (game->handicap < 0 || game->handicap > room))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the handicap on this board must be from 0 to %d",
                       room > 1 ? room : 1);
    return status ? status : start_with_handicap(game, err);
}

tg_status tg_game_set_handicap(tg_game *game, int32_t handicap, tg_error *err)
{
    if (handicap < 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a handicap cannot be negative");
    if (game->handicap_left)
        return TG_FAIL(err, TG_ERROR_STATE, "handicap stones are still to be placed");
    game->handicap = handicap;
    return TG_OK;
}

tg_status tg_game_new(tg_game **out, const tg_graph *graph, const tg_rules *rules, int32_t handicap,
                      tg_error *err)
{
    tg_status status = tg_game_new_bare(out, graph, rules, handicap, err);
    status = status ? status : start(*out, err);
    return TG_FREE_IF_FAILED(status, out, tg_game_free);
}
