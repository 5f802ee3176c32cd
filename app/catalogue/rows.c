#include "catalogue/rows.h"

#include <stdlib.h>
#include <string.h>

static char *text_of_value(const json_t *value)
{
    if (json_is_string(value))
        return make_printable(text_of("%s", json_string_value(value)), false);
    if (json_is_number(value))
        return text_of("%.12g", json_number_value(value));
    return text_of("%s", json_is_true(value) ? "yes" : json_is_false(value) ? "no" : "");
}

/* A spreadsheet runs a cell that starts like a formula, so such text gets an apostrophe. */
static void print_csv_cell(FILE *out, const char *text, bool is_text)
{
    bool is_quoted = strpbrk(text, ",;\"");
    fputs(is_quoted ? "\"" : "", out);
    if (is_text && text[strspn(text, " ")] && strchr("=+-@", text[strspn(text, " ")]))
        fputc('\'', out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text, out);
    }
    fputs(is_quoted ? "\"" : "", out);
}

static void print_line(FILE *out, const column *columns, row_format format, const json_t *row)
{
    for (const column *c = columns; c->key; c++) {
        if (format == AS_TABLE && c->width < 0)
            continue;
        const json_t *value = row ? json_object_get(row, c->key) : NULL;
        char *text = row ? text_of_value(value) : text_of("%s", c->key);
        fputs(c == columns ? "" : format == AS_CSV ? "," : "  ", out);
        if (format == AS_CSV)
            print_csv_cell(out, text, json_is_string(value));
        else if (c->width == 0 || (c->never_cut && text_width(text) > c->width))
            fputs(text, out);
        else
            say_padded(out, text, c->width);
        free(text);
    }
    fputs(format == AS_CSV ? "\r\n" : "\n", out);
}

void print_heading(FILE *out, const column *columns, row_format format)
{
    if (format != AS_JSON)
        print_line(out, columns, format, NULL);
}

void print_row(FILE *out, const column *columns, row_format format, json_t *row)
{
    if (format == AS_JSON) {
        json_print(out, row);
        return;
    }
    print_line(out, columns, format, present(row));
    json_decref(row);
}
