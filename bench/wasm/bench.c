/* The module that bench/wasm_network.js times: the benchmark of `tengen bench network`. */
#include <tengen/tengen.h>

#include "bindings/wasm/runtime/wasm.h"

static tg_network *network;
static tg_error failure;

/* Why the last call returned false or 0. */
EXPORT(const char *, failure)(void)
{
    return failure.message;
}

EXPORT(const char *, kernels)(void)
{
    return tg_network_kernels();
}

EXPORT(bool, load_network)(const void *bytes, size_t size)
{
    tg_network_free(network);
    return !tg_network_parse(&network, bytes, size, &failure);
}

EXPORT(double, positions_a_second)(const char *board, int32_t batch, int32_t milliseconds)
{
    double speed = 0;
    tg_graph *graph;
    if (!tg_graph_named(&graph, board, &failure))
        tg_bench_network(&speed, &(tg_bench_options){network, graph, 1, batch, milliseconds},
                         &failure);
    tg_graph_free(graph);
    return speed;
}
