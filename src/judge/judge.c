/* A judge: the options for verdicts, and the network that they share. */
#include <stdatomic.h>

#include "base/error.h"
#include "base/memory.h"
#include "judge/judge.h"
#include "network/network.h"

struct tg_judge {
    tg_judge_options options;
    _Atomic(tg_network *) network; /* that of the options, or the built-in one once it is loaded */
};

tg_status tg_judge_new(tg_judge **out, const tg_judge_options *options, tg_error *err)
{
    *out = NULL;
    tg_judge_options chosen = options ? *options : (tg_judge_options){0};
    if (chosen.nodes < 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the judge's budget of nodes cannot be negative");
    if (!(*out = TG_NEW(tg_judge, 1)))
        return TG_FAIL_MEMORY(err);
    chosen.nodes = chosen.nodes ? chosen.nodes : TG_VERDICT_NODES;
    (*out)->options = chosen;
    atomic_init(&(*out)->network, chosen.only_playouts ? NULL : tg_network_retain(chosen.network));
    return TG_OK;
}

void tg_judge_free(tg_judge *judge)
{
    if (judge)
        tg_network_free(judge->network);
    tg_free(judge);
}

tg_status tg_judge_network(const tg_network **out, const tg_judge *judge, tg_error *err)
{
    tg_judge *shared = (tg_judge *)judge;
    *out = shared->network;
    if (*out || judge->options.only_playouts)
        return TG_OK;
    /* Threads that arrive together each load a copy, and all but the first give theirs up. */
    tg_network *loaded, *none = NULL;
    tg_status status = tg_network_builtin(&loaded, err);
    if (!status && !atomic_compare_exchange_strong(&shared->network, &none, loaded))
        tg_network_free(loaded);
    *out = status ? NULL : shared->network;
    return status;
}

tg_status tg_judge_find_dead(tg_verdict **out, const tg_judge *judge, const tg_game *game,
                             const tg_stop *stop, tg_error *err)
{
    *out = NULL;
    const tg_judge_options *options = &judge->options;
    const tg_network *network = NULL;
    if (!options->only_playouts &&
        tg_network_suits(options->network, tg_game_graph(game), tg_game_rules(game)) &&
        tg_judge_network(&network, judge, NULL))
        return TG_FAIL_MEMORY(err);
    *out = tg_verdict_new(game, network, options->nodes, stop ? stop : options->stop);
    return *out ? TG_OK : TG_FAIL_MEMORY(err);
}

tg_status tg_game_find_dead(tg_verdict **out, const tg_game *game, const tg_judge_options *options,
                            tg_error *err)
{
    *out = NULL;
    tg_judge *judge;
    tg_status status = tg_judge_new(&judge, options, err);
    if (!status)
        status = tg_judge_find_dead(out, judge, game, NULL, err);
    tg_judge_free(judge);
    return status;
}
