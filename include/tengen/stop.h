/* Ending long work from another thread. */
#ifndef TENGEN_STOP_H
#define TENGEN_STOP_H

#include <tengen/base.h>

/* A flag that ends searches. It stays raised until it is lowered, so raising it before a search
 * has begun ends that search too. Any thread may raise or lower it. */
typedef struct tg_stop tg_stop;

TG_API tg_status tg_stop_new(tg_stop **out, tg_error *err);
TG_API void tg_stop_free(tg_stop *stop);
TG_API void tg_stop_raise(tg_stop *stop);
TG_API void tg_stop_lower(tg_stop *stop);
TG_API bool tg_stop_is_raised(const tg_stop *stop);

#endif
