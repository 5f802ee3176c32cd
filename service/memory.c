#include "service/memory.h"

#include <jansson.h>
#include <string.h>

static _Thread_local bool has_run_out;

void note_out_of_memory(void)
{
    has_run_out = true;
}

bool is_out_of_memory(void)
{
    return has_run_out;
}

bool take_out_of_memory(void)
{
    bool had_run_out = has_run_out;
    has_run_out = false;
    return had_run_out;
}

bool fails(tg_status status)
{
    has_run_out |= status == TG_ERROR_MEMORY;
    return status != TG_OK;
}

void *memory_new(size_t count, size_t item_size)
{
    json_malloc_t allocate;
    json_get_alloc_funcs(&allocate, NULL);
    void *block = allocate(count * item_size + !count);
    has_run_out |= !block;
    return block ? memset(block, 0, count * item_size) : NULL;
}

void memory_free(void *block)
{
    json_free_t release;
    json_get_alloc_funcs(NULL, &release);
    if (block)
        release(block);
}

char *finish_text(tg_buffer *text)
{
    char *finished;
    return fails(tg_buffer_finish(&finished, text, NULL)) ? NULL : finished;
}

bool append_item(tg_buffer *array, const void *item, size_t size)
{
    tg_buffer_append(array, item, size);
    has_run_out |= array->failed;
    return !array->failed;
}
