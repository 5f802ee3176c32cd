#include "list/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "output/columns.h"
#include "output/json_lines.h"

static char *text_of_value(const json_t *value)
{
    if (json_is_string(value))
        return make_printable(text_of("%s", json_string_value(value)), false);
    if (json_is_number(value))
        return text_of("%.12g", json_number_value(value));
    return text_of("%s", json_is_true(value) ? "yes" : json_is_false(value) ? "no" : "");
}

/* A spreadsheet runs a cell that starts like a formula, so such text gets an apostrophe. */
static void say_csv_cell(tg_buffer *out, const char *text, bool is_text)
{
    bool is_quoted = strpbrk(text, ",;\"");
    tg_buffer_text(out, is_quoted ? "\"" : "");
    if (is_text && text[strspn(text, " ")] && strchr("=+-@", text[strspn(text, " ")]))
        say(out, "'");
    for (; *text; text++) {
        if (*text == '"')
            say(out, "\"");
        tg_buffer_append(out, text, 1);
    }
    tg_buffer_text(out, is_quoted ? "\"" : "");
}

static void say_line(tg_buffer *out, const column *columns, row_format format, const json_t *row)
{
    for (const column *c = columns; c->key; c++) {
        if (format == AS_TABLE && c->width < 0)
            continue;
        const json_t *value = row ? json_object_get(row, c->key) : NULL;
        char *text = row ? text_of_value(value) : text_of("%s", c->key);
        tg_buffer_text(out, c == columns ? "" : format == AS_CSV ? "," : "  ");
        if (format == AS_CSV)
            say_csv_cell(out, text, json_is_string(value));
        else if (c->width == 0 || (c->never_cut && text_width(text) > c->width))
            tg_buffer_text(out, text);
        else
            say_padded(out, text, c->width);
        free(text);
    }
    tg_buffer_text(out, format == AS_CSV ? "\r\n" : "\n");
}

void print_heading(const column *columns, row_format format)
{
    tg_buffer line = {0};
    if (format != AS_JSON)
        say_line(&line, columns, format, NULL);
    print_buffer(stdout, &line);
}

void say_row(tg_buffer *out, const column *columns, row_format format, json_t *row)
{
    if (format == AS_JSON) {
        json_write_line(out, row);
        return;
    }
    say_line(out, columns, format, present(row));
    json_decref(row);
}

void print_row(const column *columns, row_format format, json_t *row)
{
    tg_buffer line = {0};
    say_row(&line, columns, format, row);
    print_buffer(stdout, &line);
}
