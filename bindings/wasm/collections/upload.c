/* Making the index of an upload. indexes.js calls it. */
#include "app/input/packed_index.h"
#include "bindings/wasm/runtime/wasm.h"

IMPORT(void, note_progress)(int32_t games);
IMPORT(void, take_index)(const void *index, size_t size, int32_t games, int32_t unreadable);
IMPORT(void, take_problem)(const char *message);

/* An upload is stopped by ending its worker. */
static bool note_progress(void *context, int32_t games)
{
    (void)context;
    host_note_progress(games);
    return true;
}

/* Takes over the file's block. The index lasts as long as the instance. */
EXPORT(tg_status, make_index)(char *file, size_t size, double most_unpacked, size_t most_size)
{
    packed_index job = {(uint64_t)most_unpacked, most_size, note_progress};
    tg_error err;
    tg_status status = index_packed_file(&job, (bytes){file, size, size}, &err);
    host_take_problem(status ? err.message : job.problem);
    if (!status)
        host_take_index(job.bytes, job.size, job.games, job.unreadable);
    return status;
}
