#include "service/wording/game.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *player_title(char *text, size_t size, const char *name, tg_colour colour)
{
    if (name && *name && strcmp(name, tg_colour_name(colour)) != 0)
        snprintf(text, size, "%s (%s)", name, tg_colour_name(colour));
    else
        snprintf(text, size, "%s", tg_colour_name(colour));
    return text;
}

const char *rules_reason(tg_rules_source source)
{
    switch (source) {
    case TG_RULES_EXACT:
        return "the record carries tengen's exact options";
    case TG_RULES_NAMED:
        return "the record names these rules";
    case TG_RULES_BY_KOMI:
        return "the record names no known rules, and its komi is usual under these";
    case TG_RULES_ELSEWHERE:
        return "the record names no known rules but has a result, so it was played elsewhere";
    default:
        return "that is the default, and the record has neither known rules nor a result";
    }
}

void say_game_title(tg_buffer *out, const tg_record *record)
{
    char black[TG_MESSAGE_SIZE], white[TG_MESSAGE_SIZE];
    const char *result = tg_record_info(record, "RE");
    player_title(black, sizeof black, tg_record_info(record, "PB"), TG_BLACK);
    player_title(white, sizeof white, tg_record_info(record, "PW"), TG_WHITE);
    say(out, "%s against %s", make_printable(black, false), make_printable(white, false));
    if (result && *result)
        say(out, ", %s", result);
}

void say_cycle(tg_buffer *out, const tg_game *game, const tg_ruling *ruling, tg_labels labels)
{
    tg_cycle *cycle = NULL;
    if (ruling->cycle_length <= LONGEST_LISTED_CYCLE &&
        tg_game_cycle(&cycle, game, ruling->number, NULL))
        out->failed = true;
    say(out, "move %d closes a cycle of %d move%s", ruling->number, ruling->cycle_length,
        plural(ruling->cycle_length));
    if (cycle)
        say(out, ", %s a pass; ko chains:", cycle->has_pass ? "with" : "without");
    for (int32_t i = 0; cycle && i < cycle->chain_count; i++) {
        const tg_ko_chain *chain = &cycle->chains[i];
        say(out, "%s %s ", i ? "," : "", chain->colour == TG_BLACK ? "black" : "white");
        say_points(out, tg_game_graph(game), chain->points, chain->size, labels);
    }
    tg_cycle_free(cycle);
}

void say_lead(tg_buffer *out, double lead)
{
    long points = lround(fabs(lead));
    if (points)
        say(out, "%s leads by about %ld point%s", lead > 0 ? "Black" : "White", points,
            plural(points));
    else
        say(out, "the game is about even");
}

void say_if_network_is_unused(tg_buffer *out, const tg_network *network, const tg_game *game)
{
    tg_error err;
    if (!network || tg_engine_wants_network(&(tg_engine_options){.network = network}, game))
        return;
    if (tg_network_check_game(tg_game_graph(game), tg_game_rules(game), &err))
        say(out, "--model: %s, so playouts are used\n", err.message);
    else
        say(out, "--model: the built-in network needs sides of %d or more, so playouts are used\n",
            TG_MIN_BUILTIN_SIDE);
}
