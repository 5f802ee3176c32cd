#include "service/requests/request.h"

#include <string.h>

size_t request_largest_body(const request *r)
{
    return r->route && r->route->largest_body ? r->route->largest_body : LARGEST_BODY;
}

bool request_takes_query(const request *r)
{
    return r->route->takes_file || strcmp(r->route->method, "GET") == 0;
}

static void begin_query(exchange *io)
{
    io->fields = io->fields ? io->fields : json_made(json_object());
    io->is_query = true;
}

void request_add_query(request *r, const char *key, const char *value)
{
    begin_query(&r->io);
    if (json_object_get(r->io.fields, key) ||
        json_object_set_new(r->io.fields, key, json_text(value)) != 0)
        refuse_as_invalid(&r->io, "the query repeats a field, or is not UTF-8");
}

static const char *json_error_text(const json_error_t *error)
{
    switch (json_error_code(error)) {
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

void parse_body(exchange *io, const char *bytes, size_t size)
{
    json_error_t error = {0};
    json_t *body = size ? json_loadb(bytes, size, JSON_REJECT_DUPLICATES, &error) : json_object();
    if (!body)
        refuse_as_invalid(io, "the body is not JSON that can be used: %s, at byte %d",
                          json_error_text(&error), error.position);
    else if (!json_is_object(body))
        refuse_as_invalid(io, "the body must be a JSON object");
    else if (size > LARGEST_BODY && !is_flat(body))
        refuse_as_invalid(io, "this request takes a few texts and numbers, and no lists");
    if (is_refused(io))
        json_decref(body);
    else
        io->fields = body;
}

void request_read_body(request *r)
{
    if (request_takes_query(r))
        begin_query(&r->io);
    else if (r->body.size <= LARGEST_BODY) /* a larger one is parsed by a job */
        parse_body(&r->io, r->body.bytes, r->body.size);
    if (take_out_of_memory() || r->body.failed)
        refuse_for_memory(&r->io);
}

void request_release(request *r)
{
    exchange_release(&r->io);
    tg_buffer_release(&r->body);
    tg_buffer_release(&r->gathered);
    tg_stop_free(r->stop);
}

void request_gather(request *r, json_t *value)
{
    tg_buffer_text(&r->gathered, r->gathered.size ? "," : "");
    json_write(&r->gathered, value, JSON_COMPACT);
}
