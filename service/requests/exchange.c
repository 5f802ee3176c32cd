#include "service/requests/exchange.h"

#include <stdio.h>

#define JSON_TYPE "application/json"
#define OUT_OF_MEMORY "tengen is out of memory: try again in a moment"

void exchange_release(exchange *io)
{
    clear_answer(io);
    json_decref(io->fields);
}

const char *answer_text(const exchange *io)
{
    return io->text ? io->text : "{\"code\":\"memory\",\"error\":\"" OUT_OF_MEMORY "\"}";
}

void clear_answer(exchange *io)
{
    tg_free(io->text);
    tg_free(io->file_name);
    io->text = io->file_name = NULL;
    io->status = STATUS_NONE;
}

void move_answer(exchange *to, exchange *from)
{
    exchange moved = *from;
    moved.fields = to->fields;
    clear_answer(to);
    *to = moved;
    from->text = from->file_name = NULL;
}

void refuse_for_memory(exchange *io)
{
    clear_answer(io);
    io->status = STATUS_UNAVAILABLE;
    io->type = JSON_TYPE;
    snprintf(io->reason, sizeof io->reason, OUT_OF_MEMORY);
}

static void set_answer(exchange *io, unsigned status, const char *type, char *text)
{
    clear_answer(io);
    io->status = status;
    io->type = type;
    io->text = text;
    if (!text)
        refuse_for_memory(io);
}

void respond(exchange *io, unsigned status, json_t *object)
{
    respond_with_text(io, status, encode_json(object));
}

void respond_with_text(exchange *io, unsigned status, char *json)
{
    if (is_refused(io))
        tg_free(json);
    else
        set_answer(io, status, JSON_TYPE, json);
}

void respond_with_file(exchange *io, const char *type, char *text, const char *file_name)
{
    tg_buffer name = {0};
    respond_with_text(io, STATUS_OK, text);
    if (is_refused(io))
        return;
    tg_buffer_text(&name, file_name);
    io->type = type;
    io->file_name = finish_text(&name);
}

void respond_with_list(exchange *io, unsigned status, json_t *object, const char *key,
                       tg_buffer *items)
{
    tg_buffer text = {0};
    const char *comma = json_object_size(object) ? "," : "";
    char *rest = encode_json(object);
    tg_buffer_format(&text, "{\"%s\":[", key);
    tg_buffer_text(&text, tg_buffer_view(items));
    tg_buffer_format(&text, "]%s%s", comma, rest ? rest + 1 : "");
    text.failed |= items->failed;
    tg_buffer_release(items);
    tg_free(rest);
    respond_with_text(io, status, finish_text(&text));
}

/* The sentence is the exchange's reason. */
static json_t *refusal(const exchange *io, const char *code)
{
    return json_pack("{ss so}", "code", code, "error", json_text(io->reason));
}

void refuse(exchange *io, unsigned status, const char *code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(io->reason, sizeof io->reason, format, values);
    va_end(values);
    set_answer(io, status, JSON_TYPE, encode_json(refusal(io, code)));
}

void refuse_with(exchange *io, const char *code, const char *sentence, const char *key,
                 json_t *value)
{
    snprintf(io->reason, sizeof io->reason, "%s", sentence);
    json_t *object = refusal(io, code);
    json_put(object, key, value);
    set_answer(io, STATUS_CONFLICT, JSON_TYPE, encode_json(object));
}

void refuse_move(exchange *io, tg_reason reason, const char *sentence)
{
    refuse_with(io, "illegal", sentence, "reason", json_text(tg_reason_name(reason)));
}

void refuse_as_busy(exchange *io)
{
    refuse(io, STATUS_UNAVAILABLE, "busy",
           "tengen has too much to do just now: try again in a moment");
}

void refuse_as_invalid(exchange *io, const char *format, ...)
{
    char sentence[TG_MESSAGE_SIZE];
    if (is_refused(io))
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(sentence, sizeof sentence, format, values);
    va_end(values);
    refuse(io, STATUS_INVALID, "invalid", "%s", sentence);
}

bool succeeds(exchange *io, tg_status status, const tg_error *err)
{
    if (fails(status))
        refuse_as_invalid(io, "%s", err->message);
    return status == TG_OK;
}
