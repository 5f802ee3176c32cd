/* tengen bench: how fast the engine plays random games, and runs a network. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "options/model.h"
#include "options/shared_options.h"
#include "output/json_lines.h"

enum {
    DEFAULT_WORK = 30000000, /* games times points: a few seconds */
    DEFAULT_BATCH = 8,
    DEFAULT_SECONDS = 3
};

static const option PLAYOUT_OPTIONS[] = {
    {"games", "N", "playouts: how many (default: a few seconds' worth)"},
    {"seed", "N", "playouts: for the random moves"},
    {0}};

static const option NETWORK_OPTIONS[] = {
    {"model", "NETWORK|FILE|builtin",
     "network: one in KataGo's format (default: the built-in one)"},
    {"threads", "N", "network: threads that each run batches (default: 1)"},
    {"batch", "N", "network: positions at a time (default: 8)"},
    {"time", "SECONDS", "network: how long to run (default: 3)"},
    {0}};

static void refuse_options(const arguments *args, const option *table)
{
    for (; table->name; table++)
        if (has_option(args, table->name))
            die("--%s is not for bench %s", table->name, args->operands[0]);
}

static void bench_playouts(const arguments *args)
{
    refuse_options(args, NETWORK_OPTIONS);
    tg_graph *graph = board_from(args, "9");
    long long games = option_number(args, "games", 1, INT32_MAX,
                                    DEFAULT_WORK / (tg_graph_point_count(graph) + 10));
    tg_playout_figures figures;
    REQUIRE(tg_bench_playouts, &figures, graph, games,
            (uint64_t)option_number(args, "seed", 0, INT64_MAX, 0));
    if (has_option(args, "json"))
        json_print(stdout, json_pack("{sf sf sf sI}", "per_second", figures.per_second,
                                     "mean_length", figures.mean_length, "black_wins",
                                     figures.black_wins, "games", games));
    else
        printf("%.0f random games a second on %s; mean length %.1f; Black wins %.1f%%\n",
               figures.per_second, tg_graph_description(graph), figures.mean_length,
               100 * figures.black_wins);
    tg_graph_free(graph);
}

static void print_speed(const arguments *args, const tg_bench_options *options, double per_second)
{
    tg_network_facts facts = tg_network_describe(options->network);
    if (has_option(args, "json"))
        json_print(stdout, json_pack("{sf si si ss si si}", "per_second", per_second, "threads",
                                     options->threads, "batch", options->batch, "kernels",
                                     tg_network_kernels(), "blocks", facts.blocks, "channels",
                                     facts.channels));
    else
        print_safely(
            stdout,
            "%.1f positions a second on %s, with %d thread%s, batches of %d and %s kernels\n"
            "%s: %d blocks of %d channels, format version %d, %zu MB in memory\n",
            per_second, tg_graph_description(options->graph), options->threads,
            plural(options->threads), options->batch, tg_network_kernels(), facts.name,
            facts.blocks, facts.channels, facts.version, (facts.memory >> 20) + 1);
}

static void bench_network(const arguments *args)
{
    refuse_options(args, PLAYOUT_OPTIONS);
    if (declines_network(args))
        die("bench network needs a network, not --model none");
    tg_bench_options options = {
        .threads = (int32_t)option_number(args, "threads", 1, TG_MAX_THREADS, 1),
        .batch = (int32_t)option_number(args, "batch", 1, TG_MAX_BATCH, DEFAULT_BATCH),
        .time = option_seconds(args, "time", 86400, DEFAULT_SECONDS)};
    tg_graph *graph = board_from(args, "19");
    tg_network *network = named_network_from(args);
    if (!network)
        REQUIRE(tg_network_builtin, &network);
    options.graph = graph;
    options.network = network;
    double per_second;
    REQUIRE(tg_bench_network, &per_second, &options);
    print_speed(args, &options, per_second);
    tg_network_free(network);
    tg_graph_free(graph);
}

static int run(const arguments *args)
{
    expect_operands(args, 1, 1);
    if (strcmp(args->operands[0], "playouts") == 0)
        bench_playouts(args);
    else if (strcmp(args->operands[0], "network") == 0)
        bench_network(args);
    else
        die("bench takes playouts or network, not '%.40s'", args->operands[0]);
    return EXIT_SUCCESS;
}

const command BENCH_COMMAND = {
    "bench",
    "playouts|network",
    "Measure the speed of random games, or of a network",
    "Random games are played on one thread, by default on 9x9. They have simple ko, no suicide "
    "and\n"
    "a komi of 7.5, and nobody fills an own eye.\n"
    "A network is timed on positions from all through a game, by default on 19x19. Making its\n"
    "inputs counts, and nothing is cached.\n",
    {BOARD_OPTIONS, PLAYOUT_OPTIONS, NETWORK_OPTIONS, JSON_OPTIONS},
    false,
    run};
