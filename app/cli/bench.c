/* tengen bench: how fast the engine's board plays random games. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "common/json.h"
#include "common/settings.h"

enum {
    USUAL_WORK = 30000000 /* games times points: a few seconds */
};

static int run(const arguments *args)
{
    expect_operands(args, 1, 1);
    if (strcmp(args->operands[0], "playouts") != 0)
        die("bench takes playouts, not '%.40s'", args->operands[0]);
    tg_graph *graph = board_from(args, "9");
    long long games =
        option_number(args, "games", 1, INT32_MAX, USUAL_WORK / (tg_graph_point_count(graph) + 10));
    tg_playout_figures figures;
    tg_error err;
    require(tg_bench_playouts(&figures, graph, games,
                              (uint64_t)option_number(args, "seed", 0, INT64_MAX, 0), &err),
            &err);
    if (has_option(args, "json"))
        json_print(stdout, json_pack("{sf sf sf sI}", "per_second", figures.per_second,
                                     "mean_length", figures.mean_length, "black_wins",
                                     figures.black_wins, "games", games));
    else
        printf("%.0f random games a second on %s; mean length %.1f; Black wins %.1f%%\n",
               figures.per_second, tg_graph_description(graph), figures.mean_length,
               100 * figures.black_wins);
    tg_graph_free(graph);
    return EXIT_SUCCESS;
}

static const option OPTIONS[] = {{"games", "N", "how many to play (default: a few seconds' worth)"},
                                 {"seed", "N", "for the random moves"},
                                 {0}};

const command BENCH_COMMAND = {
    "bench",
    "playouts",
    "Measure the speed of random games on one thread",
    "The games have simple ko, no suicide and a komi of 7.5, and nobody fills an own eye.\n",
    {BOARD_OPTIONS, OPTIONS, JSON_OPTIONS},
    false,
    run};
