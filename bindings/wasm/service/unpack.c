/* In place of app/input/packed_records.c, which runs in a module of its own. The way there is
 * ../collections/archives.js. */
#include "bindings/wasm/service/unpack.h"

#include <stdio.h>

#include "bindings/wasm/runtime/wasm.h"

typedef struct unpacking {
    archive_visitor *visit;
    void *context;
    tg_error *err;
} unpacking;

/* Calls visit_packed_record() for each record, then set_unpack_problem(). Gives a tg_status. */
IMPORT(int, unpack)(unpacking *u, const char *file, size_t size, size_t most);

EXPORT(bool, visit_packed_record)(unpacking *u, const char *bytes, size_t size)
{
    return u->visit(u->context, bytes, size);
}

EXPORT(void, set_unpack_problem)(unpacking *u, const char *message)
{
    snprintf(u->err->message, sizeof u->err->message, "%s", message);
}

EXPORT(bool, is_packed)(const char *start, size_t size)
{
    return is_packed(start, size);
}

tg_status unpack_records(const char *file, size_t size, size_t most, archive_visitor *visit,
                         void *context, tg_error *err)
{
    *err = (tg_error){0};
    return err->status =
               (tg_status)host_unpack(&(unpacking){visit, context, err}, file, size, most);
}
