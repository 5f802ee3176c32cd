#include "options/model.h"

#include <string.h>

#include "platform/files.h"
#include "service/wording/game.h"

const option MODEL_OPTIONS[] = {
    {"model", "FILE|builtin|none", "a network in KataGo's format, the built-in one, or playouts"},
    {0}};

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

tg_network *network_from(const arguments *args)
{
    const char *path = option_text(args, "model", NULL);
    if (!path || declines_network(args))
        return NULL;
    tg_network *network = NULL;
    tg_error err;
    if (strcmp(path, "builtin") == 0) {
        REQUIRE(tg_network_builtin, &network);
        return network;
    }
    mapped_file file; /* so that a wrong file is refused without being read */
    const char *problem = map_file(&file, path);
    if (problem || tg_network_parse(&network, file.contents.data, file.contents.size, &err))
        die("%s: %s", path, problem ? problem : err.message);
    unmap_file(&file);
    return network;
}

void warn_if_network_is_unused(const tg_network *network, const tg_game *game)
{
    tg_buffer line = {0};
    say_if_network_is_unused(&line, network, game);
    print_buffer(stderr, &line);
}
