#include "server/fields.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/memory.h"
#include "options/options.h"
#include "server/server.h"

void field_fault(fields *f, const char *format, ...)
{
    if (*f->fault)
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(f->fault, sizeof f->fault, format, values);
    va_end(values);
}

json_t *field(const fields *f, const char *name)
{
    json_t *value = json_object_get(f->object, name);
    return json_is_null(value) ? NULL : value;
}

const char *field_text(fields *f, const char *name, const char *fallback)
{
    json_t *value = field(f, name);
    if (json_is_string(value))
        return json_string_value(value);
    if (value || !fallback)
        field_fault(f, value ? "%s must be a string" : "%s is missing", name);
    return fallback ? fallback : "";
}

bool field_flag(fields *f, const char *name, bool fallback)
{
    json_t *value = field(f, name);
    if (value && !json_is_boolean(value))
        field_fault(f, "%s must be true or false", name);
    return value ? json_is_true(value) : fallback;
}

int64_t field_number(fields *f, const char *name, int64_t least, int64_t most, int64_t fallback)
{
    json_t *value = field(f, name);
    long long number = json_integer_value(value);
    bool is_number = json_is_integer(value) ||
                     (f->is_query && value && read_number(json_string_value(value), &number));
    if (is_number && number >= least && number <= most)
        return number;
    if (value && most >= INT32_MAX && is_number && number > most)
        field_fault(f, "%s is too large", name);
    else if (value && most >= INT32_MAX)
        field_fault(f, "%s must be a whole number, %" PRId64 " or more", name, least);
    else if (value)
        field_fault(f, "%s must be a whole number from %" PRId64 " to %" PRId64, name, least, most);
    return fallback;
}

tg_milliseconds field_time(fields *f, const char *name, tg_milliseconds most,
                           tg_milliseconds fallback)
{
    double time = 1000 * json_number_value(field(f, name));
    if (time >= 1 && time <= (double)most)
        return llround(time);
    if (field(f, name))
        field_fault(f, "%s must be from 0.001 to %g seconds", name, (double)most / 1000);
    return fallback;
}

static int index_of(const char *word, const char *words)
{
    for (int i = 0; *words; i++) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0)
            return i;
        words += length + (words[length] == ' ');
    }
    return -1;
}

int field_choice(fields *f, const char *name, const char *words, int fallback)
{
    if (!field(f, name) && fallback >= 0)
        return fallback;
    int index = index_of(field_text(f, name, NULL), words);
    if (index < 0)
        field_fault(f, "%s must be one of: %s", name, words);
    return index < 0 ? 0 : index;
}

tg_colour field_colour(fields *f, const char *name, tg_colour fallback)
{
    return field(f, name) ? (tg_colour)(TG_BLACK + field_choice(f, name, "B W", 0)) : fallback;
}

tg_point field_point(fields *f, const char *name, const tg_graph *graph)
{
    tg_point point;
    tg_error err;
    if (!tg_graph_find_point(&point, graph, field_text(f, name, NULL), TG_LABELS_STANDARD, &err))
        return point;
    field_fault(f, "%s", err.message);
    return TG_NO_POINT;
}

char *field_name(fields *f, const char *name)
{
    const char *text = field_text(f, name, "");
    text += strspn(text, " ");
    const char *end = text + strlen(text);
    while (end > text && end[-1] == ' ')
        end--;
    int length = 0;
    for (const char *at = text; at < end; length++)
        if (!tg_is_printable(tg_utf8_next(&at, end)))
            field_fault(f, "a name cannot hold control characters");
    if (length > LONGEST_NAME)
        field_fault(f, "a name is at most %d characters", LONGEST_NAME);
    return text_of("%.*s", (int)(end - text), text);
}

const char *field_secret(fields *f, const char *name)
{
    const char *text = field_text(f, name, "");
    if (*text && strlen(text) != TOKEN_SIZE - 1)
        field_fault(f, "%s is %d random characters", name, TOKEN_SIZE - 1);
    return text;
}

int field_ids(fields *f, const char *name, char (*ids)[ID_SIZE], int most)
{
    const char *text = field_text(f, name, "");
    int count = 0;
    for (size_t length; *text && !*f->fault; text += length + (text[length] == ',')) {
        length = strcspn(text, ",");
        if (!is_id(text, length))
            field_fault(f, "%s must be ids with commas between", name);
        else if (count == most)
            field_fault(f, "%s takes at most %d ids at once", name, most);
        else
            snprintf(ids[count++], ID_SIZE, "%s", text);
    }
    return count;
}

void allow_only(fields *f, const char *words)
{
    const char *name;
    json_t *value;
    json_object_foreach (f->object, name, value)
        if (index_of(name, words) < 0)
            field_fault(f, "'%.40s' is no field of this request, which takes %s%s", name,
                        *words ? "only: " : "none", words);
}
