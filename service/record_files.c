#include "service/record_files.h"

#include <stdio.h>
#include <string.h>

char *sgf_of(const tg_record *record)
{
    char *text;
    return !record || fails(tg_record_write(&text, record, NULL)) ? NULL : text;
}

json_t *json_sgf(const tg_record *record)
{
    char *text = sgf_of(record);
    json_t *value = json_made(text ? json_text(text) : NULL);
    tg_free(text);
    return value;
}

const char *short_info(const tg_record *record, const char *name, char out[SHORT_INFO_SIZE])
{
    const int longest_character = 4;
    const char *text = tg_record_info(record, name), *end;
    text = end = text ? text : "";
    for (const char *limit = text + strlen(text);
         end < limit && end - text + longest_character < SHORT_INFO_SIZE;)
        tg_utf8_next(&end, limit);
    snprintf(out, SHORT_INFO_SIZE, "%.*s", (int)(end - text), text);
    return out;
}

typedef struct upload {
    upload_visitor *visit;
    void *context;
    const tg_stop *stop;
    tg_reader *reader;
    int count;
} upload;

static bool read_games(void *context, const char *bytes, size_t size)
{
    upload *u = context;
    tg_reader_start(u->reader, bytes ? bytes : "", size);
    while (!tg_stop_is_raised(u->stop) && !is_out_of_memory()) {
        tg_record *record;
        tg_error err;
        bool has_failed = fails(tg_reader_next(&record, u->reader, &err));
        if (!has_failed && !record)
            return true;
        u->visit(u->context, ++u->count, record, has_failed ? err.message : NULL);
    }
    return false;
}

static bool is_archive(const service_options *host, const tg_buffer *body)
{
    return host->is_archive && host->is_archive(body->bytes, body->size);
}

/* The reason tells the page to add the archive as a collection. */
static void refuse_as_too_large(exchange *io)
{
    char sentence[TG_MESSAGE_SIZE];
    snprintf(sentence, sizeof sentence, "an archive may unpack to at most %d MB",
             LARGEST_UNPACKED >> 20);
    refuse_with(io, "invalid", sentence, "reason", json_text("too-large"));
    io->status = STATUS_INVALID;
}

static void read_archive(job *j, upload *u)
{
    tg_error err;
    tg_status status =
        j->host->unpack(j->body->bytes, j->body->size, LARGEST_UNPACKED, read_games, u, &err);
    if (status == TG_ERROR_LIMIT)
        refuse_as_too_large(&j->io);
    else if (fails(status))
        refuse_as_invalid(&j->io, "this archive cannot be unpacked: %s", err.message);
    else if (!u->count)
        refuse_as_invalid(&j->io, "this archive holds no record");
}

int read_upload(job *j, upload_visitor *visit, void *context)
{
    upload u = {visit, context, j->stop};
    if (fails(tg_reader_new(&u.reader, NULL, NULL)))
        return 0;
    if (is_archive(j->host, j->body))
        read_archive(j, &u);
    else
        read_games(&u, j->body->bytes, j->body->size);
    tg_reader_free(u.reader);
    return u.count;
}

size_t upload_size(const request *r)
{
    return is_archive(&r->service->options, &r->body) ? LARGEST_RECORD : r->body.size;
}
