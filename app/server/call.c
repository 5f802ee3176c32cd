#include "server/call.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "server/server.h"
#include "server/streams.h"

char *text_of_json(json_t *value)
{
    char *text = present(json_dumps(present(value), JSON_COMPACT | JSON_REAL_PRECISION(12)));
    json_decref(value);
    return text;
}

void drop_reply(call *c)
{
    free(c->text);
    free(c->file_name);
    stream_close(c->stream);
    c->text = c->file_name = NULL;
    c->stream = NULL;
    c->status = 0;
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

void append_text(bytes *out, const char *text)
{
    size_t size = strlen(text);
    memcpy(bytes_room(out, size + 1), text, size + 1);
    out->size += size;
}

void gather(call *c, const char *json)
{
    append_text(&c->gathered, c->gathered.size ? "," : "");
    append_text(&c->gathered, json);
}

void reply_with_gathered(call *c, const char *key, json_t *object)
{
    const char *comma = json_object_size(object) ? "," : "";
    char *rest = text_of_json(object);
    reply_with_text(c, MHD_HTTP_OK,
                    text_of("{\"%s\":[%s]%s%s", key, c->gathered.size ? c->gathered.data : "",
                            comma, rest + 1));
    free(rest);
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

void refuse_as_busy(call *c)
{
    refuse(c, MHD_HTTP_SERVICE_UNAVAILABLE, "busy",
           "the server has too much to do just now: try again in a moment");
}

bool refuse_faults(call *c)
{
    if (*c->given.fault)
        refuse(c, MHD_HTTP_BAD_REQUEST, "invalid", "%s", c->given.fault);
    return *c->given.fault;
}

static const char *json_fault_words(const json_error_t *fault)
{
    switch (json_error_code(fault)) {
    case json_error_invalid_utf8:
        return "it is not UTF-8";
    case json_error_premature_end_of_input:
        return "it ends too soon";
    case json_error_duplicate_key:
        return "a field is a duplicate";
    case json_error_numeric_overflow:
        return "a number is too large";
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return "a text holds the character U+0000";
    case json_error_stack_overflow:
        return "it is nested too deeply";
    default:
        return "something is malformed or out of place";
    }
}

/* Only a small body has any use for a list, and a large one would be slow to free. */
static bool is_flat(json_t *object)
{
    const size_t most_fields = 100;
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value)
        if (json_is_array(value) || json_is_object(value))
            return false;
    return json_object_size(object) <= most_fields;
}

void read_body(call *c)
{
    json_error_t fault = {0};
    json_t *body = c->upload.size
                       ? json_loadb(c->upload.data, c->upload.size, JSON_REJECT_DUPLICATES, &fault)
                       : json_object();
    if (!body)
        field_fault(&c->given, "the body is not JSON that can be used: %s, at byte %d",
                    json_fault_words(&fault), fault.position);
    else if (!json_is_object(body))
        field_fault(&c->given, "the body must be a JSON object");
    else if (c->upload.size > LARGEST_BODY && !is_flat(body))
        field_fault(&c->given, "this request takes a few texts and numbers, and no lists");
    if (refuse_faults(c))
        json_decref(body);
    else
        c->given.object = body;
}

void call_free(call *c)
{
    if (!c)
        return;
    drop_reply(c);
    json_decref(c->given.object);
    free(c->upload.data);
    free(c->gathered.data);
    free(c->damage);
    tg_stop_free(c->stop);
    free(c);
}
