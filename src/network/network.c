/* Loading the built-in network, counting a network's owners, and which games a network suits. */
#include "network/network.h"

#include "base/error.h"
#include "network/kernels.h"

tg_status tg_network_builtin(tg_network **out, tg_error *err)
{
    size_t size;
    const unsigned char *model = tg_builtin_model(&size);
    tg_status status = tg_network_parse(out, model, size, err);
    if (status)
        return status;
    (*out)->largest_area = 19 * 19; /* it has seen no more, and goes astray if it is told of it */
    (*out)->least_side = TG_MIN_BUILTIN_SIDE; /* below it even its teacher's leads are wrong */
    return TG_OK;
}

tg_network *tg_network_retain(const tg_network *network)
{
    tg_network *shared = (tg_network *)network;
    if (shared)
        atomic_fetch_add(&shared->owners, 1);
    return shared;
}

void tg_network_free(tg_network *network)
{
    if (!network || atomic_fetch_sub(&network->owners, 1) > 1)
        return;
    tg_arena_release(&network->arena);
    tg_free(network);
}

tg_network_facts tg_network_describe(const tg_network *network)
{
    return (tg_network_facts){network->name,
                              network->version,
                              network->blocks,
                              network->channels,
                              network->weights,
                              network->arena.total,
                              tg_network_cost(network, 19, 19)};
}

tg_status tg_network_check_game(const tg_graph *graph, const tg_rules *rules, tg_error *err)
{
    if (tg_graph_shape(graph) != TG_SHAPE_GRID)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a network needs a plain grid, which %s is not",
                       tg_graph_shape(graph) == TG_SHAPE_CUSTOM ? "this board"
                                                                : tg_graph_description(graph));
    if (rules && rules->first_capture)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "a network does not know Capture Go");
    return TG_OK;
}

bool tg_network_suits(const tg_network *network, const tg_graph *graph, const tg_rules *rules)
{
    int32_t least = network ? network->least_side : TG_MIN_BUILTIN_SIDE;
    tg_cell extent = tg_graph_extent(graph);
    return !tg_network_check_game(graph, rules, NULL) && extent.column >= least &&
           extent.row >= least;
}

const char *tg_network_kernels(void)
{
    return tg_kernels_best()->name;
}
