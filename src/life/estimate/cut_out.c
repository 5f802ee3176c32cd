#include "life/estimate/cut_out.h"

#include <math.h>
#include <stdlib.h>

#include "board/position.h"
#include "network/network.h"

enum {
    REMEMBERED = 1 << 13, /* opinions */
    WALL = 2,             /* lines; the outer one has the eyes */
    EYE_SPACING = 3,
    SMALL_LIFE = 40,                /* points, which the komi leaves to the defender */
    MULTIPLICATIONS_A_NODE = 250000 /* that take as long as a node of the search */
};

typedef struct remembered {
    uint64_t key;
    tg_opinion opinion;
} remembered;

/* The first and last column and row. */
typedef struct window {
    int32_t low[2], high[2];
} window;

struct tg_cut_out {
    const tg_search_area *area;
    tg_predictor *predictor;
    tg_game *game; /* with the area's own stones */
    tg_point point_of[TG_MAX_SITES];
    int64_t cost;
    bool is_whole_board;
    int symmetry;
    size_t capacity;
    remembered memory[];
};

static void include(window *w, tg_cell cell)
{
    int32_t at[2] = {cell.column, cell.row};
    for (int axis = 0; axis < 2; axis++) {
        w->low[axis] = TG_MIN(w->low[axis], at[axis]);
        w->high[axis] = TG_MAX(w->high[axis], at[axis]);
    }
}

/* A side that comes so near the edge that a wall would not fit goes to the edge. */
static window widened(window w, int32_t lines, int32_t least_gap, tg_cell extent)
{
    int32_t last[2] = {extent.column - 1, extent.row - 1};
    for (int axis = 0; axis < 2; axis++) {
        w.low[axis] = w.low[axis] - lines < least_gap ? 0 : w.low[axis] - lines;
        w.high[axis] =
            w.high[axis] + lines > last[axis] - least_gap ? last[axis] : w.high[axis] + lines;
    }
    return w;
}

/* How many lines outside the window a cell is, along one axis. */
static int32_t beyond(const window *w, tg_cell cell, int axis)
{
    int32_t at = axis ? cell.row : cell.column;
    return at < w->low[axis] ? w->low[axis] - at : at > w->high[axis] ? at - w->high[axis] : 0;
}

static bool holds(const window *w, tg_cell cell)
{
    return !beyond(w, cell, 0) && !beyond(w, cell, 1);
}

static window window_of(const tg_position *position, const tg_search_area *area, int defender)
{
    const tg_graph *graph = position->graph;
    window all = {{0, 0}, {graph->extent.column - 1, graph->extent.row - 1}};
    window w = {{INT32_MAX, INT32_MAX}, {0, 0}};
    for (int site = 0; site < area->size; site++)
        include(&w, graph->cells[area->points[site]]);
    tg_point first = area->points[area->target[defender]], stone = first;
    do
        include(&w, graph->cells[stone]);
    while ((stone = position->next[stone]) != first);
    w = widened(w, 0, WALL + 1, graph->extent);
    window walled = widened(w, WALL, 0, graph->extent);
    for (tg_point point = 0; point < graph->size; point++)
        if (position->colour[point] == tg_colour_of(defender) &&
            holds(&walled, graph->cells[point]) && !holds(&w, graph->cells[point]))
            return all;
    return w;
}

static tg_colour colour_in_wall(const window *inner, tg_cell cell, tg_colour attacker)
{
    int32_t across = beyond(inner, cell, 0), down = beyond(inner, cell, 1);
    bool is_eye = (across == WALL && !down && cell.row % EYE_SPACING == 1) ||
                  (down == WALL && !across && cell.column % EYE_SPACING == 1);
    return is_eye ? TG_EMPTY : attacker;
}

static bool set_up(tg_cut_out *cut_out, const tg_graph *small, const tg_position *position,
                   const window *inner, tg_cell corner, int defender)
{
    const tg_graph *graph = position->graph;
    tg_rules rules = tg_preset_find("chinese")->rules;
    tg_stone *stones = TG_NEW(tg_stone, small->size);
    rules.ko = TG_KO_SIMPLE;
    for (tg_point point = 0; stones && point < small->size; point++) {
        tg_cell cell = {small->cells[point].column + corner.column,
                        small->cells[point].row + corner.row};
        stones[point] = (tg_stone){point, position->colour[tg_graph_point_at(graph, cell)]};
        if (!holds(inner, cell)) {
            stones[point].colour = colour_in_wall(inner, cell, tg_colour_of(!defender));
            rules.komi =
                (tg_score)tg_in_favour_of(!defender, small->size - SMALL_LIFE) * TG_SCORE_UNIT;
        }
    }
    bool is_done = stones && !tg_game_new(&cut_out->game, small, &rules, 0, NULL) &&
                   !tg_game_set_up(cut_out->game, stones, small->size, TG_BLACK, NULL) &&
                   !tg_game_set_turn(cut_out->game, TG_BLACK, NULL); /* which keeps it from undo */
    tg_free(stones);
    return is_done;
}

tg_cut_out *tg_cut_out_new(const tg_network *network, const tg_position *position,
                           const tg_search_area *area, size_t memory, int symmetry)
{
    const tg_graph *graph = position->graph;
    int defender = area->target[0] == TG_NO_SITE;
    window inner = window_of(position, area, defender);
    window outer = widened(inner, WALL, 0, graph->extent);
    tg_cell corner = {outer.low[0], outer.low[1]};
    int32_t columns = outer.high[0] - corner.column + 1, rows = outer.high[1] - corner.row + 1;
    size_t capacity = 1 + TG_MIN(memory / sizeof(remembered), REMEMBERED);
    tg_cut_out *cut_out = tg_allocate(1, sizeof *cut_out + capacity * sizeof(remembered));
    tg_graph *small = NULL;
    if (!cut_out || tg_graph_grid(&small, columns, rows, NULL) ||
        tg_predictor_new(&cut_out->predictor, network, small, 1, NULL) ||
        !set_up(cut_out, small, position, &inner, corner, defender)) {
        tg_cut_out_free(cut_out);
        cut_out = NULL;
    }
    for (int site = 0; cut_out && site < area->size; site++) {
        tg_cell cell = graph->cells[area->points[site]];
        cut_out->point_of[site] = (cell.row - corner.row) * columns + cell.column - corner.column;
    }
    if (cut_out) {
        cut_out->area = area;
        cut_out->is_whole_board = small->size == graph->size;
        cut_out->capacity = capacity;
        cut_out->symmetry = symmetry;
        cut_out->cost = 1 + tg_network_cost(network, columns, rows) / MULTIPLICATIONS_A_NODE;
    }
    tg_graph_free(small);
    return cut_out;
}

void tg_cut_out_free(tg_cut_out *cut_out)
{
    if (cut_out) {
        tg_predictor_free(cut_out->predictor);
        tg_game_free(cut_out->game);
    }
    tg_free(cut_out);
}

bool tg_cut_out_is_whole_board(const tg_cut_out *cut_out)
{
    return cut_out->is_whole_board;
}

static tg_status place(tg_cut_out *cut_out, const tg_state *state)
{
    const tg_search_area *area = cut_out->area;
    tg_stone stones[TG_MAX_SITES];
    int count = 0;
    tg_sites changed = (state->stones[0] ^ area->stones[0]) | (state->stones[1] ^ area->stones[1]);
    for (int site; (site = tg_take_site(&changed)) >= 0;)
        stones[count++] =
            (tg_stone){cut_out->point_of[site], tg_has(state->stones[0], site)   ? TG_BLACK
                                                : tg_has(state->stones[1], site) ? TG_WHITE
                                                                                 : TG_EMPTY};
    return tg_game_set_up(cut_out->game, stones, count, tg_colour_of(state->mover), NULL);
}

/* The network judges better for seeing the last move. */
static tg_status show(tg_cut_out *cut_out, const tg_state *before, const tg_state *state)
{
    tg_status status = TG_ERROR_STATE;
    int32_t steps = tg_game_step_count(cut_out->game);
    if (before && state->last != TG_SITE_PASS && !(status = place(cut_out, before)))
        status = tg_game_play(cut_out->game, tg_colour_of(before->mover),
                              cut_out->point_of[state->last], NULL, NULL);
    if (status && status != TG_ERROR_MEMORY) {
        while (tg_game_step_count(cut_out->game) > steps && tg_game_undo(cut_out->game))
            continue;
        status = place(cut_out, state);
    }
    tg_view view = {tg_colour_of(state->mover),
                    (int32_t)((state->hash + cut_out->symmetry) % TG_SYMMETRIES)};
    if (!status)
        status = tg_predictor_add(cut_out->predictor, cut_out->game, view, NULL);
    while (tg_game_step_count(cut_out->game) > steps && tg_game_undo(cut_out->game))
        continue;
    return status;
}

static void read_prediction(tg_opinion *opinion, const tg_cut_out *cut_out, const tg_state *state,
                            const tg_prediction *prediction)
{
    const tg_search_area *area = cut_out->area;
    float total = 0, best = 0;
    for (int site = 0; site < area->size; site++) {
        opinion->policy[site] = prediction ? prediction->policy[cut_out->point_of[site]] : 1;
        best = fmaxf(best, opinion->policy[site]);
    }
    /* It knows nothing of threats, so a ko that may be retaken looks illegal to it. */
    if (state->ko != TG_NO_SITE)
        opinion->policy[state->ko] = best;
    for (int site = 0; site < area->size; site++)
        total += opinion->policy[site] = fmaxf(opinion->policy[site], 1e-12F);
    for (int site = 0; site < area->size; site++)
        opinion->policy[site] /= total;
    int target = TG_MIN(area->target[0], area->target[1]);
    opinion->value = prediction ? prediction->ownership[cut_out->point_of[target]] : 0;
}

const tg_opinion *tg_cut_out_ask(tg_cut_out *cut_out, const tg_state *before, const tg_state *state,
                                 int64_t *nodes)
{
    uint64_t key = state->hash ^ (state->ko * 2U + state->mover + 1) * 0x9E3779B97F4A7C15U;
    remembered *known = &cut_out->memory[key % cut_out->capacity];
    if (known->key == key)
        return &known->opinion;
    tg_status status = show(cut_out, before, state);
    if (status == TG_ERROR_MEMORY)
        return NULL;
    *nodes += cut_out->cost;
    known->key = key;
    read_prediction(&known->opinion, cut_out, state,
                    status ? NULL : tg_predictor_run(cut_out->predictor));
    return &known->opinion;
}
