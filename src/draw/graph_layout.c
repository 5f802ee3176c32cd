/* Where the points of a board go on paper.
 *
 * A graph without coordinates is laid out so that distances on paper come near to distances along
 * its lines: pairs of points are pulled to their right distance in turn, by ever smaller steps
 * (stress minimisation by stochastic gradient descent). Only the distances from some pivots are
 * used, which keeps the work linear on large graphs. */
#include <math.h>
#include <string.h>

#include <tengen/drawing.h>

#include "base/error.h"
#include "base/random.h"
#include "draw/diagram.h"

enum {
    ROUNDS = 40,
    DISTANCES_KEPT = 400000, /* at least; this many make every point of a small graph a pivot */
    LEAST_PIVOTS = 16,
    ALL_PAIRS_LIMIT = 3000,
    WIDEST = 600 /* stones across, for a graph whose nearest points almost coincide */
};

static double distance_between(tg_place a, tg_place b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Points that no path reaches get 0, like the start itself. */
static void measure_from(const tg_graph *graph, tg_point start, int32_t *distance, tg_point *queue)
{
    int32_t count = 1;
    queue[0] = start;
    for (int32_t i = 0; i < count; i++)
        TG_EACH_NEIGHBOUR (q, graph, queue[i])
            if (!distance[q] && q != start) {
                distance[q] = distance[queue[i]] + 1;
                queue[count++] = q;
            }
}

/* Moves a towards its right distance from b. Without a path between them it only keeps clear. */
static void pull(tg_place *a, tg_place b, int32_t distance, double eagerness)
{
    double wanted = distance ? distance : 1.5, actual = distance_between(*a, b) + 1e-9;
    if (!distance && actual > wanted)
        return;
    double step = fmin(1, eagerness / (wanted * wanted)) * (actual - wanted) / actual / 2;
    a->x += step * (b.x - a->x);
    a->y += step * (b.y - a->y);
}

static bool lay_out(const tg_graph *graph, tg_place *places)
{
    int32_t size = graph->size, pivots = DISTANCES_KEPT / size + LEAST_PIVOTS, farthest = 2;
    pivots = TG_MIN(pivots, size);
    int32_t *distances = TG_NEW(int32_t, ((size_t)pivots + 1) * (size_t)size);
    if (!distances)
        return false;
    for (int64_t i = 0; i < pivots; i++)
        measure_from(graph, (tg_point)(i * size / pivots), distances + i * size,
                     distances + (int64_t)pivots * size);
    for (int64_t i = 0; i < (int64_t)pivots * size; i++)
        farthest = TG_MAX(distances[i], farthest);
    tg_random random = {0};
    for (tg_point p = 0; p < size; p++)
        places[p] = (tg_place){tg_random_below(&random, 1 << 20) * sqrt(size) / (1 << 20),
                               tg_random_below(&random, 1 << 20) * sqrt(size) / (1 << 20)};
    for (int round = 0; round < ROUNDS; round++) {
        double eagerness = 0.05 * pow(20.0 * farthest * farthest, 1 - (double)round / (ROUNDS - 1));
        for (tg_point p = 0; p < size; p++) {
            for (int32_t tries = 0; tries < pivots; tries++) {
                int64_t i = tg_random_below(&random, pivots);
                pull(&places[p], places[i * size / pivots], distances[i * size + p], eagerness);
            }
            TG_EACH_NEIGHBOUR (q, graph, p)
                pull(&places[p], places[q], 1, eagerness);
        }
    }
    tg_free(distances);
    return true;
}

static double nearest_pair(const tg_graph *graph, const tg_place *places)
{
    double nearest = INFINITY;
    for (tg_point p = 0; p < graph->size; p++) {
        TG_EACH_NEIGHBOUR (q, graph, p)
            nearest = fmin(nearest, distance_between(places[p], places[q]));
        for (tg_point q = 0; q < p && graph->size <= ALL_PAIRS_LIMIT; q++)
            nearest = fmin(nearest, distance_between(places[p], places[q]));
    }
    return nearest;
}

tg_place *tg_arrange_points(const tg_graph *graph, tg_place *size)
{
    tg_place *places = TG_NEW(tg_place, graph->size);
    if (!places || (!graph->places && !lay_out(graph, places))) {
        tg_free(places);
        return NULL;
    }
    if (graph->places)
        memcpy(places, graph->places, (size_t)graph->size * sizeof *places);
    tg_place low = places[0], high = places[0];
    for (tg_point p = 0; p < graph->size; p++) {
        low = (tg_place){fmin(low.x, places[p].x), fmin(low.y, places[p].y)};
        high = (tg_place){fmax(high.x, places[p].x), fmax(high.y, places[p].y)};
    }
    double unit = 1;
    if (graph->shape == TG_SHAPE_CUSTOM) { /* with room for the lines to show, and for names */
        double span = fmax(high.x - low.x, high.y - low.y);
        unit = fmax(fmin(nearest_pair(graph, places), span) / 1.8, span / WIDEST) + 1e-12;
    }
    for (tg_point p = 0; p < graph->size; p++)
        places[p] = (tg_place){(places[p].x - low.x) / unit, (places[p].y - low.y) / unit};
    *size = (tg_place){(high.x - low.x) / unit, (high.y - low.y) / unit};
    return places;
}

tg_status tg_graph_arrange(tg_place **out, const tg_graph *graph, tg_error *err)
{
    tg_place size;
    *out = tg_arrange_points(graph, &size);
    return *out ? TG_OK : TG_FAIL_MEMORY(err);
}
