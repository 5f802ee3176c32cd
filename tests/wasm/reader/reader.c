/* A module that reads records as `tengen convert` does, for comparing the two. */
#include <tengen/tengen.h>

#include "bindings/wasm/runtime/wasm.h"

IMPORT(void, take_sgf)(const char *text);
IMPORT(void, take_message)(const char *line);

static void report(const tg_record *record)
{
    for (int32_t i = 0; i < tg_record_warning_count(record); i++)
        host_take_message(tg_record_warning(record, i));
    char *text;
    if (tg_record_write(&text, record, NULL) == TG_OK) {
        host_take_sgf(text);
        tg_free(text);
    }
}

/* An empty encoding leaves it to the guess. */
EXPORT(void, convert)(const char *bytes, size_t size, const char *encoding)
{
    tg_reader *reader;
    tg_error err;
    if (tg_reader_new(&reader, &(tg_reader_options){.encoding = *encoding ? encoding : NULL},
                      &err)) {
        host_take_message(err.message);
        return;
    }
    tg_reader_start(reader, bytes, size);
    for (;;) {
        tg_record *record;
        if (tg_reader_next(&record, reader, &err))
            host_take_message(err.message);
        else if (record)
            report(record);
        else
            break;
        tg_record_free(record);
    }
    tg_reader_free(reader);
}
