#include "output/json_lines.h"

#include <stdlib.h>

#include "base/allocation.h"

static void *allocate_for_json(size_t size)
{
    return present(malloc(size));
}

void json_die_without_memory(void)
{
    json_set_alloc_funcs(allocate_for_json, free);
}

void json_write_line(tg_buffer *out, json_t *object)
{
    json_write(out, object, 0);
    tg_buffer_text(out, "\n");
}

void json_print(FILE *to, json_t *object)
{
    tg_buffer line = {0};
    json_write_line(&line, object);
    print_buffer(to, &line);
}
