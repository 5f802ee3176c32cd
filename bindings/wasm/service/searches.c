/* What a worker that searches does: it runs the jobs that come as text, on engines of its own. */
#include <stdlib.h>

#include "bindings/wasm/service/host.h"

enum {
    TREE_MEMORY = 32 << 20 /* far more than any level or analysis fills on a phone */
};

/* The user's network and the built-in one, each with its engine once a job has needed that. */
static struct {
    tg_engine_options options;
    tg_engine *engine;
} slots[2];

static void *allocate_or_trap(size_t size)
{
    void *block = malloc(size);
    if (!block)
        __builtin_trap();
    return block;
}

void trap_without_memory(void)
{
    json_set_alloc_funcs(allocate_or_trap, free);
}

tg_engine_options device_engine_options(void)
{
    tg_engine_options options = tg_engine_defaults();
    options.memory = TREE_MEMORY;
    return options;
}

EXPORT(void, start_searching)(uint32_t seed)
{
    trap_without_memory();
    for (int i = 0; i < COUNT_OF(slots); i++) {
        slots[i].options = device_engine_options();
        slots[i].options.seed = seed;
    }
}

/* Takes the user's network, once. Gives {name, blocks, channels, memory}, or {error}. */
EXPORT(char *, load_network)(const void *bytes, size_t size)
{
    tg_network *network;
    tg_error err;
    if (tg_network_parse(&network, bytes, size, &err))
        return encode_json(json_pack("{so}", "error", json_text(err.message)));
    tg_network_facts facts = tg_network_describe(network);
    slots[true].options.network = network;
    return encode_json(json_pack("{so si si sI}", "name", json_text(facts.name), "blocks",
                                 facts.blocks, "channels", facts.channels, "memory",
                                 (json_int_t)facts.memory));
}

/* Nothing here can raise the stop: a search is stopped by ending its worker. */
EXPORT(char *, search)(const char *question, bool uses_own_network)
{
    static tg_stop *never;
    tg_engine **engine = &slots[uses_own_network].engine;
    const tg_engine_options *options = &slots[uses_own_network].options;
    if ((!never && tg_stop_new(&never, NULL)) || (!*engine && tg_engine_new(engine, options, NULL)))
        __builtin_trap();
    job j = {.stop = never};
    job_read_question(&j, question);
    job_run(&j, *engine, options);
    char *outcome = job_outcome_text(&j);
    job_release(&j);
    return outcome;
}
