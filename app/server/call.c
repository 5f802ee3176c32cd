#include "server/call.h"

#include <stdarg.h>
#include <stdlib.h>

#include "server/streams.h"

char *text_of_json(json_t *value)
{
    char *text = present(json_dumps(present(value), JSON_COMPACT | JSON_REAL_PRECISION(12)));
    json_decref(value);
    return text;
}

static void drop_reply(call *c)
{
    free(c->text);
    free(c->file_name);
    stream_close(c->stream);
    c->text = c->file_name = NULL;
    c->stream = NULL;
}

void reply(call *c, unsigned status, json_t *object)
{
    reply_with_text(c, status, text_of_json(object));
}

void reply_with_text(call *c, unsigned status, char *json)
{
    drop_reply(c);
    c->status = status;
    c->type = "application/json";
    c->text = json;
}

void reply_with_file(call *c, const char *type, char *text, const char *file_name)
{
    drop_reply(c);
    c->status = MHD_HTTP_OK;
    c->type = type;
    c->text = text;
    c->file_name = text_of("%s", file_name);
}

json_t *refusal(const char *code, const char *sentence)
{
    return present(json_pack("{ss so}", "code", code, "error", json_text(sentence)));
}

void refuse(call *c, unsigned status, const char *code, const char *format, ...)
{
    char sentence[2 * TG_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(sentence, sizeof sentence, format, values);
    va_end(values);
    reply(c, status, refusal(code, sentence));
}

void refuse_move(call *c, tg_reason reason, const char *sentence)
{
    json_t *answer = refusal("illegal", sentence);
    json_put(answer, "reason", json_text(tg_reason_name(reason)));
    reply(c, MHD_HTTP_CONFLICT, answer);
}

bool refuse_faults(call *c)
{
    if (*c->given.fault)
        refuse(c, MHD_HTTP_BAD_REQUEST, "invalid", "%s", c->given.fault);
    return *c->given.fault;
}

void call_free(call *c)
{
    if (!c)
        return;
    drop_reply(c);
    json_decref(c->given.object);
    free(c->upload.data);
    free(c);
}
