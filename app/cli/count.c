/* tengen count: how many positions or games a tiny board has. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "options/shared_options.h"
#include "output/json_lines.h"

enum {
    MOST_GAMES = 10000000
};

static int run(const arguments *args)
{
    expect_operands(args, 1, INT32_MAX);
    const char *first = args->operands[0];
    bool of_games = strcmp(first, "games") == 0;
    if (!of_games && strcmp(first, "positions") != 0)
        die("count takes positions or games, not '%.40s'; to count a finished game, run `tengen "
            "score %.200s`",
            first, is_path(first) ? first : "FILE");
    expect_operands(args, 1, 1);
    if (!has_option(args, "size") && !has_option(args, "graph"))
        die("count needs a board: give --size, such as --size 3x3, or --graph; to count the games "
            "in files, run `tengen list`");
    tg_rules rules = rules_from(args, tg_preset_find("tromp-taylor")->rules, false);
    tg_graph *graph = board_from(args, "");
    uint64_t count = 0;
    tg_error err;
    require(of_games ? tg_census_games(&count, graph, &rules, MOST_GAMES, &err)
                     : tg_census_positions(&count, graph, &err),
            &err);
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, count);
    if (has_option(args, "json"))
        json_print(stdout, json_pack("{ss}", "count", digits));
    else
        printf("%s %s%s on %s\n", digits, of_games ? "game" : "legal position",
               plural((long long)count), tg_graph_description(graph));
    tg_graph_free(graph);
    return EXIT_SUCCESS;
}

const command COUNT_COMMAND = {
    "count",
    "positions|games",
    "Count all legal positions or all games of a tiny board",
    "Each is tried in turn: positions on up to 20 points, games on up to 3.\n"
    "Games are played under tromp-taylor unless the rule options say otherwise.\n"
    "For the result of a finished game, see `tengen score`.\n",
    {BOARD_OPTIONS, JSON_OPTIONS},
    true,
    run};
