/* The copy of a position that is judged: on a grid, the least of its eight images that is no taller
 * than it is wide. */
#include <string.h>

#include "judge/hearing.h"

static bool lies_flat(const tg_graph *grid, int symmetry)
{
    tg_cell extent = tg_symmetry_extent(grid->extent, symmetry);
    return extent.column >= extent.row;
}

static void make_image(const tg_position *position, int symmetry, uint8_t *image)
{
    for (tg_point p = 0; p < position->graph->size; p++)
        image[tg_symmetry_point(position->graph->extent, p, symmetry)] = position->colour[p];
}

/* `room` is for two images. */
static int least_symmetry(const tg_position *position, uint8_t *room)
{
    size_t size = (size_t)position->graph->size;
    int least = -1;
    for (int symmetry = 0; symmetry < TG_SYMMETRIES; symmetry++) {
        make_image(position, symmetry, room);
        if (lies_flat(position->graph, symmetry) &&
            (least < 0 || memcmp(room, room + size, size) < 0)) {
            memcpy(room + size, room, size);
            least = symmetry;
        }
    }
    return least;
}

static unsigned own_symmetries(const tg_position *position, uint8_t *room)
{
    unsigned found = 0;
    for (int symmetry = 1; symmetry < TG_SYMMETRIES; symmetry++) {
        make_image(position, symmetry, room);
        if (lies_flat(position->graph, symmetry) &&
            memcmp(room, position->colour, (size_t)position->graph->size) == 0)
            found |= 1U << symmetry;
    }
    return found;
}

static bool set_out(tg_hearing *h, const tg_game *game, const tg_graph *graph, tg_stone *stones)
{
    for (tg_point p = 0; p < graph->size; p++)
        stones[h->turned[p]] = (tg_stone){h->turned[p], (tg_colour)game->position->colour[p]};
    tg_rules rules = game->rules;
    rules.komi = rules.handicap_komi = TG_SCORE_UNIT / 2; /* the game's own would sway a network */
    rules.button = false;
    if (tg_game_new_bare(&h->game, graph, &rules, 0, NULL) ||
        tg_game_set_up(h->game, stones, graph->size, TG_BLACK, NULL))
        return false;
    h->position = h->game->position;
    h->graph = h->position->graph;
    return !tg_position_survey(&h->survey, h->position, NULL);
}

bool tg_hear_position(tg_hearing *h, const tg_game *game)
{
    const tg_graph *graph = game->position->graph;
    bool is_grid = graph->shape == TG_SHAPE_GRID;
    tg_graph *transposed = NULL;
    tg_stone *stones = TG_NEW(tg_stone, graph->size);
    uint8_t *images = TG_NEW(uint8_t, 2 * graph->size);
    bool is_done = stones && images;
    int symmetry = is_done && is_grid ? least_symmetry(game->position, images) : 0;
    for (tg_point p = 0; p < graph->size; p++)
        h->turned[p] = symmetry ? tg_symmetry_point(graph->extent, p, symmetry) : p;
    if (symmetry & TG_TRANSPOSE && graph->extent.column != graph->extent.row)
        is_done = !tg_graph_grid(&transposed, graph->extent.row, graph->extent.column, NULL);
    is_done = is_done && set_out(h, game, transposed ? transposed : graph, stones);
    if (is_done && is_grid)
        h->symmetries = own_symmetries(h->position, images);
    tg_graph_free(transposed);
    tg_free(images);
    tg_free(stones);
    return is_done;
}
