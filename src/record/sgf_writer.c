/* Writing a record as SGF, by a walk that needs no stack. */
#include "base/scan.h"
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

static bool is_territory(const tg_property *property)
{
    return property->id == TG_ID('T', 'B') || property->id == TG_ID('T', 'W');
}

static bool marks_territory(const tg_node *node)
{
    TG_EACH_PROPERTY (property, node)
        if (is_territory(property) && *tg_value(property))
            return true;
    return false;
}

static bool is_handicap_of_one(const tg_property *property)
{
    const char *value = tg_value(property);
    int32_t stones = 0;
    return property->id == TG_ID('H', 'A') && tg_scan_integer(&value, &stones) && stones == 1;
}

/* sgfmill, GoGui or SGFC reject HA[1] and an empty TB or TW, so these are never written. What they
 * say goes into private properties, which the reader turns back. */
static void write_node(writer *w, const tg_node *node)
{
    wrap(w);
    tg_buffer_byte(&w->text, ';');
    const tg_property *previous = NULL;
    bool shows_count = marks_territory(node);
    TG_EACH_PROPERTY (property, node) {
        bool is_empty_list = is_territory(property) && !*tg_value(property);
        if (is_empty_list && shows_count)
            continue;
        if (previous)
            wrap(w);
        if (is_empty_list) {
            tg_buffer_text(&w->text, TG_COUNTED_PROPERTY "[1]");
            shows_count = true;
        } else if (is_handicap_of_one(property)) {
            tg_buffer_text(&w->text, TG_HANDICAP_PROPERTY "[1]");
        } else {
            if (!previous || !tg_same_property(previous, property))
                tg_buffer_append(&w->text, property->text, property->name_length);
            write_value(&w->text, property);
        }
        previous = property;
    }
}

void tg_sgf_write_node(tg_buffer *out, const tg_node *node)
{
    writer w = {*out, out->size};
    write_node(&w, node);
    *out = w.text;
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
