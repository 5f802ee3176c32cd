#include "options/model.h"

#include <pthread.h>
#include <string.h>

#include "base/messages.h"
#include "platform/files.h"

const option MODEL_OPTIONS[] = {
    {"model", "FILE|builtin|none", "a network in KataGo's format, the built-in one, or playouts"},
    {0}};

bool declines_network(const arguments *args)
{
    return strcmp(option_text(args, "model", ""), "none") == 0;
}

static tg_network *builtin; /* loaded once, and kept until the program ends */

static void load_builtin(void)
{
    tg_error err;
    require(tg_network_builtin(&builtin, &err), &err);
}

tg_network *builtin_network(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_builtin);
    return tg_network_retain(builtin);
}

tg_status judge_game(tg_verdict **out, const tg_game *game, tg_judge_options options, tg_error *err)
{
    tg_engine_options usual = {.only_playouts = options.only_playouts};
    tg_network *shared = NULL;
    if (!options.network && tg_engine_wants_network(&usual, game))
        options.network = shared = builtin_network();
    tg_status status = tg_game_find_dead(out, game, &options, err);
    tg_network_free(shared);
    return status;
}

tg_judge_options judging_like(const tg_engine_options *engine)
{
    return (tg_judge_options){engine->network, .only_playouts = engine->only_playouts};
}

tg_network *network_from(const arguments *args)
{
    const char *path = option_text(args, "model", NULL);
    if (!path || declines_network(args))
        return NULL;
    if (strcmp(path, "builtin") == 0)
        return builtin_network();
    tg_network *network = NULL;
    tg_error err;
    mapped_file file; /* so that a wrong file is refused without being read */
    const char *problem = map_file(&file, path);
    if (problem || tg_network_parse(&network, file.contents.data, file.contents.size, &err))
        die("%s: %s", path, problem ? problem : err.message);
    unmap_file(&file);
    return network;
}

void warn_if_network_is_idle(tg_buffer *to, const tg_network *network, const tg_game *game)
{
    tg_error err;
    if (!network || tg_engine_wants_network(&(tg_engine_options){.network = network}, game))
        return;
    tg_buffer own = {0};
    to = to ? to : &own;
    if (tg_network_check_game(tg_game_graph(game), tg_game_rules(game), &err))
        say(to, "--model: %s, so playouts are used\n", err.message);
    else
        say(to, "--model: the built-in network needs sides of %d or more, so playouts are used\n",
            TG_MIN_BUILTIN_SIDE);
    print_buffer(stderr, &own);
}
