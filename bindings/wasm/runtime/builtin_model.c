/* In place of src/network/builtin.c. The built-in network is a file of its own, so that a page
 * works before it has come. Until then tg_network_builtin() fails. */
#include "bindings/wasm/runtime/wasm.h"
#include "network/network.h"

static const unsigned char *model;
static size_t model_size;
static bool was_missed;

/* Keeps the block. */
EXPORT(void, set_builtin_model)(const unsigned char *bytes, size_t size)
{
    model = bytes;
    model_size = size;
}

/* Whether the library has asked for the network in vain since this was last called. */
EXPORT(bool, take_missed_model)(void)
{
    bool answer = was_missed;
    was_missed = false;
    return answer;
}

const unsigned char *tg_builtin_model(size_t *size)
{
    was_missed |= !model;
    *size = model_size;
    return model;
}
