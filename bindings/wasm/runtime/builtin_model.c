/* In place of src/network/builtin.c. The built-in network is a file of its own, so that a page
 * works before it has come. Until then tg_network_builtin() fails. */
#include "bindings/wasm/runtime/wasm.h"
#include "network/network.h"

static const unsigned char *model;
static size_t model_size;

/* Keeps the block. */
EXPORT(void, set_builtin_model)(const unsigned char *bytes, size_t size)
{
    model = bytes;
    model_size = size;
}

const unsigned char *tg_builtin_model(size_t *size)
{
    *size = model_size;
    return model;
}
