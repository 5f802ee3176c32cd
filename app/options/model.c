#include "options/model.h"

#include <stdlib.h>
#include <string.h>

#include "models/store.h"
#include "service/wording/game.h"

#define MODEL_FORM "NETWORK|FILE|builtin|none"

const option MODEL_OPTIONS[] = {
    {"model", MODEL_FORM, "a network, or playouts (default: see `tengen model`)"}, {0}};

const option COUNTING_MODEL_OPTIONS[] = {
    {"model", MODEL_FORM, "the network that helps to find dead stones (default: builtin)"}, {0}};

bool declines_network(const arguments *args)
{
    return strcmp(option_text(args, "model", ""), "none") == 0;
}

tg_judge *judge_from(const arguments *args, const tg_network *network)
{
    tg_judge *judge;
    tg_judge_options options = {network, .only_playouts = declines_network(args)};
    REQUIRE(tg_judge_new, &judge, &options);
    return judge;
}

tg_network *named_network_from(const arguments *args)
{
    if (!has_option(args, "model") || declines_network(args))
        return NULL;
    tg_network *network;
    char *problem = load_choice(&network, option_text(args, "model", ""));
    if (problem)
        die("%s", problem);
    return network;
}

tg_network *default_network_from(const arguments *args, tg_buffer *note)
{
    if (has_option(args, "model"))
        return NULL;
    char *name;
    tg_buffer line = {0};
    tg_network *network = load_default(&name);
    if (network)
        say(note ? note : &line, "Using the network %s, %s.\n", name,
            default_override() ? "by " DEFAULT_MODEL_VARIABLE : "your default");
    print_buffer(stderr, &line);
    free(name);
    return network;
}

tg_network *network_from(const arguments *args)
{
    return has_option(args, "model") ? named_network_from(args) : default_network_from(args, NULL);
}

void warn_if_network_is_unused(const tg_network *network, const tg_game *game)
{
    tg_buffer line = {0};
    say_if_network_is_unused(&line, network, game);
    print_buffer(stderr, &line);
}
