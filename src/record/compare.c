/* Hashes of records, by which two copies of a game are told to be the same, however each is turned.
 */
#include "record/tree.h"

#include "base/random.h"
#include "board/symmetry.h"
#include "record/points.h"

uint64_t tg_hash_mix(uint64_t hash, uint64_t value)
{
    tg_random mixer = {hash * 31 + value};
    return tg_random_next(&mixer);
}

/* A number for the image of a point. */
static uint64_t image_of(const tg_graph *graph, tg_point point, int symmetry)
{
    if (symmetry == 0 && graph->shape != TG_SHAPE_GRID)
        return (uint64_t)point;
    tg_cell cell = tg_symmetry_cell(graph->extent, graph->cells[point], symmetry);
    return (uint64_t)cell.row * TG_MAX_SIDE + (uint64_t)cell.column;
}

static uint64_t hash_of_board(const tg_graph *graph, int symmetry)
{
    tg_cell extent = tg_symmetry_extent(graph->extent, symmetry);
    if (graph->shape == TG_SHAPE_GRID)
        return tg_hash_mix(tg_hash_mix(0, (uint64_t)extent.column), (uint64_t)extent.row);
    uint64_t hash = graph->shape;
    for (tg_point p = 0; p < graph->size; p++) {
        hash = tg_hash_mix(hash, (uint64_t)graph->first[p]);
        TG_EACH_NEIGHBOUR (q, graph, p)
            hash = tg_hash_mix(hash, (uint64_t)q);
    }
    return hash;
}

/* A sum, so that neither the order of the stones nor their grouping into rectangles matters. */
static uint64_t hash_of_setup(const tg_graph *graph, const tg_node *node, int symmetry)
{
    uint64_t sum = 0;
    tg_colour colour;
    TG_EACH_PROPERTY (property, node) {
        if (!tg_sets_stones(property, &colour))
            continue;
        tg_span span = tg_span_of(graph, tg_value(property));
        for (int32_t i = 0; i < span.count; i++)
            sum += tg_hash_mix(image_of(graph, tg_span_point(span, i), symmetry), colour);
    }
    return sum;
}

uint64_t tg_hash_of_board(const tg_graph *graph)
{
    return hash_of_board(graph, 0);
}

uint64_t tg_hash_of_setup(const tg_graph *graph, const tg_node *node)
{
    return hash_of_setup(graph, node, 0);
}

uint64_t tg_record_fingerprint(const tg_record *record)
{
    const tg_graph *graph = record->graph;
    int count = graph->shape == TG_SHAPE_GRID ? TG_SYMMETRIES : 1;
    uint64_t hashes[TG_SYMMETRIES], least = UINT64_MAX;
    for (int s = 0; s < count; s++)
        hashes[s] = hash_of_board(graph, s);
    for (const tg_node *node = record->root; node; node = node->child) {
        tg_point point;
        tg_colour colour = tg_record_move(record, node, &point);
        for (int s = 0; s < count; s++)
            if (!colour)
                hashes[s] += hash_of_setup(graph, node, s);
            else if (point >= 0)
                hashes[s] = tg_hash_mix(hashes[s], 4 * image_of(graph, point, s) + colour);
    }
    for (int s = 0; s < count; s++)
        least = TG_MIN(hashes[s], least);
    return least;
}
