/* Unpacking an archive for a study, with the program's own code. archives.js calls it. */
#include "app/input/packed_records.h"
#include "bindings/wasm/runtime/wasm.h"

IMPORT(void, take_record)(const char *bytes, size_t size);
IMPORT(void, take_problem)(const char *message);

static bool pass_on(void *context, const char *bytes, size_t size)
{
    (void)context;
    host_take_record(bytes, size);
    return true;
}

EXPORT(tg_status, unpack)(const char *file, size_t size, size_t most)
{
    tg_error err = {0};
    tg_status status = unpack_records(file, size, most, pass_on, NULL, &err);
    host_take_problem(err.message);
    return status;
}

/* bzip2, built without stdio, calls this when one of its assertions fails. */
void bz_internal_error(int code)
{
    (void)code;
    __builtin_trap();
}
