/* Writing a record as SGF, by a walk that needs no stack. */
#include "record/tree.h"

enum {
    LINE_WIDTH = 72
};

static void write_value(tg_buffer *out, const tg_property *property)
{
    const char *value = tg_value(property);
    /* Brackets that a value leaves open are escaped, so that no reader takes them for damage. */
    const char *last_close = strrchr(value, ']');
    tg_buffer_byte(out, '[');
    for (const char *c = value; *c; c++) {
        bool is_literal_colon =
            *c == ':' && property->separator != TG_COLONS_PLAIN && c - value != property->separator;
        if (*c == ']' || *c == '\\' || is_literal_colon ||
            (*c == '[' && (!last_close || c > last_close)))
            tg_buffer_byte(out, '\\');
        tg_buffer_byte(out, *c);
    }
    tg_buffer_byte(out, ']');
}

typedef struct writer {
    tg_buffer text;
    size_t line_start;
} writer;

static void new_line(writer *w)
{
    if (w->text.size > w->line_start)
        tg_buffer_byte(&w->text, '\n');
    w->line_start = w->text.size;
}

static void wrap(writer *w)
{
    if (w->text.size - w->line_start >= LINE_WIDTH)
        new_line(w);
}

static void write_node(writer *w, const tg_node *node)
{
    wrap(w);
    tg_buffer_byte(&w->text, ';');
    const tg_property *previous = NULL;
    TG_EACH_PROPERTY (property, node) {
        if (previous)
            wrap(w);
        if (!previous || !tg_same_property(previous, property))
            tg_buffer_append(&w->text, property->text, property->name_length);
        write_value(&w->text, property);
        previous = property;
    }
}

/* Whether a node starts a parenthesis: the root, and each of several variations. */
static bool opens(const tg_node *node)
{
    return !node->parent || node->parent->child->sibling;
}

tg_status tg_record_write(char **out, const tg_record *record, tg_error *err)
{
    writer w = {0};
    for (const tg_node *node = record->root; node;) {
        if (opens(node) || node->parent == record->root)
            new_line(&w);
        if (opens(node))
            tg_buffer_byte(&w.text, '(');
        write_node(&w, node);
        if (node->child) {
            node = node->child;
            continue;
        }
        for (; node; node = node->parent) {
            if (opens(node))
                tg_buffer_byte(&w.text, ')');
            if (node->sibling)
                break;
        }
        node = node ? node->sibling : NULL;
    }
    tg_buffer_byte(&w.text, '\n');
    return tg_buffer_finish(out, &w.text, err);
}
