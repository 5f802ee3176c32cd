#include "record/line_formats.h"

#include <stdio.h>

#include "record/points.h"

enum {
    EARLY_LINES = 40
};

static bool is_padding(char c)
{
    return tg_is_space(c) || c == '\0' || c == 0x1A;
}

bool tg_next_line(tg_text_line *line, const char **at, const char *end)
{
    if (*at == end)
        return false;
    const char *start = *at, *stop = start;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    for (*at = stop; *at < end && **at == '\r';) /* a text converted twice has CR CR LF */
        ++*at;
    *at = *at < end && **at == '\n' ? *at + 1 : stop + (stop < end);
    while (start < stop && is_padding(*start))
        start++;
    while (stop > start && is_padding(stop[-1]))
        stop--;
    line->at = start;
    line->is_cut = stop - start >= TG_LINE_SIZE;
    size_t length = line->is_cut ? TG_LINE_SIZE - 1 : (size_t)(stop - start);
    memcpy(line->text, start, length);
    line->text[length] = '\0';
    return true;
}

bool tg_read_line(tg_read_state *state, tg_text_line *line)
{
    if (state->record->status || !tg_next_line(line, &state->at, state->end))
        return false;
    if (line->is_cut)
        tg_warn(state, line->at, "only the first %d bytes of this line are read", TG_LINE_SIZE - 1);
    return true;
}

bool tg_has_early_line(const char *text, const char *end, bool (*test)(const char *line))
{
    tg_text_line line;
    for (int i = 0; i < EARLY_LINES && tg_next_line(&line, &text, end); i++)
        if (test(line.text))
            return true;
    return false;
}

bool tg_begin_game(tg_read_state *state, const char *at)
{
    state->start = at;
    return (state->record->root = tg_tree_node(state->record, NULL));
}

static void add_at(tg_read_state *state, tg_node *node, const char *at, const char *name,
                   const char *value)
{
    tg_property *property = tg_tree_add(state->record, node, name, value);
    if (property)
        property->offset = (uint32_t)(at - state->start);
}

void tg_line_add_info(tg_read_state *state, const char *at, const char *name, const char *format,
                      ...)
{
    char value[TG_LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(value, sizeof value, format, values);
    va_end(values);
    if (!tg_is_blank(value) && !tg_tree_find(state->record->root, name))
        add_at(state, state->record->root, at, name, value);
}

void tg_line_add_point(tg_read_state *state, tg_node *node, const char *at, const char *name,
                       int32_t column, int32_t row, const char *suffix)
{
    char value[TG_NAME_SIZE];
    snprintf(value, sizeof value, "%c%c%s", tg_index_letter(column), tg_index_letter(row), suffix);
    add_at(state, node, at, name, value);
}

tg_node *tg_line_add_move(tg_read_state *state, tg_node *parent, const char *at, tg_colour colour,
                          int32_t column, int32_t row)
{
    tg_node *node = tg_tree_append_node(state->record, parent);
    const char *name = colour == TG_BLACK ? "B" : "W";
    if (column == TG_PASS)
        add_at(state, node, at, name, "");
    else
        tg_line_add_point(state, node, at, name, column, row, "");
    return node;
}

const char *tg_line_field(char out[TG_LINE_SIZE], const char *list, char separator, int index)
{
    const char separators[] = {separator, '\0'};
    for (; index > 0 && *list; index--) {
        list += strcspn(list, separators);
        list = tg_skip_spaces(list + (*list != '\0'));
    }
    snprintf(out, TG_LINE_SIZE, "%.*s", (int)strcspn(list, separators), list);
    return out;
}

int32_t tg_line_number_field(const char *list, char separator, int index)
{
    char field[TG_LINE_SIZE];
    const char *text = tg_skip_spaces(tg_line_field(field, list, separator, index));
    int32_t number = -1;
    tg_scan_integer(&text, &number);
    return number;
}
