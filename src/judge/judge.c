/* A judge: the options for verdicts, and the network that they share. */
#include <pthread.h>

#include "base/error.h"
#include "base/memory.h"
#include "judge/judge.h"
#include "network/network.h"

struct tg_judge {
    tg_judge_options options;
    tg_network *network;  /* that of the options, or the built-in one once it is loaded */
    pthread_mutex_t lock; /* of the network, so that threads that arrive together load one copy */
};

tg_status tg_judge_new(tg_judge **out, const tg_judge_options *options, tg_error *err)
{
    *out = NULL;
    tg_judge_options chosen = options ? *options : (tg_judge_options){0};
    if (chosen.nodes < 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the judge's budget of nodes cannot be negative");
    tg_judge *judge = TG_NEW(tg_judge, 1);
    if (!judge || pthread_mutex_init(&judge->lock, NULL)) {
        tg_free(judge);
        return TG_FAIL_MEMORY(err);
    }
    chosen.nodes = chosen.nodes ? chosen.nodes : TG_VERDICT_NODES;
    judge->options = chosen;
    judge->network = chosen.only_playouts ? NULL : tg_network_retain(chosen.network);
    *out = judge;
    return TG_OK;
}

void tg_judge_free(tg_judge *judge)
{
    if (!judge)
        return;
    tg_network_free(judge->network);
    pthread_mutex_destroy(&judge->lock);
    tg_free(judge);
}

tg_status tg_judge_network(const tg_network **out, const tg_judge *judge, tg_error *err)
{
    tg_judge *shared = (tg_judge *)judge;
    tg_status status = TG_OK;
    pthread_mutex_lock(&shared->lock);
    if (!shared->network && !judge->options.only_playouts)
        status = tg_network_builtin(&shared->network, err);
    *out = shared->network;
    pthread_mutex_unlock(&shared->lock);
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
