/* The flag that ends searches. */
#include <stdatomic.h>

#include <tengen/stop.h>

#include "base/error.h"
#include "base/memory.h"

struct tg_stop {
    atomic_bool is_raised;
};

tg_status tg_stop_new(tg_stop **out, tg_error *err)
{
    *out = TG_NEW(tg_stop, 1);
    return *out ? TG_OK : TG_FAIL_MEMORY(err);
}

void tg_stop_free(tg_stop *stop)
{
    tg_free(stop);
}

void tg_stop_raise(tg_stop *stop)
{
    atomic_store(&stop->is_raised, true);
}

void tg_stop_lower(tg_stop *stop)
{
    atomic_store(&stop->is_raised, false);
}

bool tg_stop_is_raised(const tg_stop *stop)
{
    return atomic_load(&stop->is_raised);
}
