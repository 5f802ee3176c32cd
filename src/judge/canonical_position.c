/* The copy of a position that is judged. On a grid it is the canonical one of the eight images: the
 * first in the order of memcmp() that is no taller than it is wide. */
#include <string.h>

#include "judge/judging.h"

static bool is_landscape(const tg_graph *grid, int symmetry)
{
    tg_cell extent = tg_symmetry_extent(grid->extent, symmetry);
    return extent.column >= extent.row;
}

static void make_image(const tg_position *position, int symmetry, uint8_t *image)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        image[tg_symmetry_point(position->graph->extent, p, symmetry)] = position->colour[p];
}

/* `scratch` has room for two images. */
static int least_symmetry(const tg_position *position, uint8_t *scratch)
{
    size_t size = (size_t)position->graph->size;
    int least = -1;
    for (int symmetry = 0; symmetry < TG_SYMMETRIES; symmetry++) {
        make_image(position, symmetry, scratch);
        if (is_landscape(position->graph, symmetry) &&
            (least < 0 || memcmp(scratch, scratch + size, size) < 0)) {
            memcpy(scratch + size, scratch, size);
            least = symmetry;
        }
    }
    return least;
}

static unsigned own_symmetries(const tg_position *position, uint8_t *scratch)
{
    unsigned found = 0;
    for (int symmetry = 1; symmetry < TG_SYMMETRIES; symmetry++) {
        make_image(position, symmetry, scratch);
        if (is_landscape(position->graph, symmetry) &&
            memcmp(scratch, position->colour, (size_t)position->graph->size) == 0)
            found |= 1U << symmetry;
    }
    return found;
}

static bool make_copy(tg_judging *j, const tg_game *game, const tg_graph *graph, tg_stone *stones)
{
    for (tg_point p = 0; p < graph->size; p++)
        stones[j->canonical[p]] = (tg_stone){j->canonical[p], (tg_colour)game->position->colour[p]};
    tg_rules rules = game->rules;
    rules.komi = rules.handicap_komi = TG_SCORE_UNIT / 2; /* the game's own would sway a network */
    rules.button = false;
    if (tg_game_new_bare(&j->game, graph, &rules, 0, NULL) ||
        tg_game_set_up(j->game, stones, graph->size, TG_BLACK, NULL))
        return false;
    j->position = j->game->position;
    j->graph = j->position->graph;
    return !tg_position_survey(&j->survey, j->position, NULL);
}

bool tg_judging_copy_position(tg_judging *j, const tg_game *game)
{
    const tg_graph *graph = game->position->graph;
    bool is_grid = graph->shape == TG_SHAPE_GRID;
    tg_graph *transposed = NULL;
    tg_stone *stones = TG_BY_POINT(j, tg_stone);
    uint8_t *images = TG_ARENA_NEW(&j->arena, uint8_t, 2 * graph->size);
    if (!stones || !images || !(j->canonical = TG_BY_POINT(j, tg_point)))
        return false;
    int symmetry = is_grid ? least_symmetry(game->position, images) : 0;
    for (tg_point p = 0; p < graph->size; p++)
        j->canonical[p] = symmetry ? tg_symmetry_point(graph->extent, p, symmetry) : p;
    if (symmetry & TG_TRANSPOSE && graph->extent.column != graph->extent.row &&
        tg_graph_grid(&transposed, graph->extent.row, graph->extent.column, NULL))
        return false;
    bool is_done = make_copy(j, game, transposed ? transposed : graph, stones);
    if (is_done && is_grid)
        j->symmetries = own_symmetries(j->position, images);
    tg_graph_free(transposed);
    return is_done;
}
