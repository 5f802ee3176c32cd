/* The values of an SGF game that are more than plain ASCII: their charset, then their escapes. */
#include "base/unicode.h"
#include "record/read_state.h"

enum {
    SAMPLE_SIZE = 4096
};

/* The length of the line break here: LF, CR, CRLF and LFCR are each one. */
static size_t break_length(const char *at)
{
    if (*at != '\n' && *at != '\r')
        return 0;
    return at[1] == '\n' + '\r' - at[0] ? 2 : 1;
}

/* Undoes the escapes in place. Returns what tg_property.separator needs, as an index into text. */
static int32_t unescape(char *text)
{
    int32_t separator = TG_COLONS_ESCAPED;
    bool escaped_colon = false;
    char *to = text;
    for (const char *from = text; *from;) {
        bool is_escaped = *from == '\\';
        from += is_escaped;
        size_t line_break = break_length(from);
        if (line_break && !is_escaped)
            *to++ = '\n';
        if (line_break || !*from) {
            from += line_break;
            continue;
        }
        if (*from == ':' && !is_escaped && separator < 0)
            separator = (int32_t)(to - text);
        escaped_colon |= *from == ':' && is_escaped;
        *to++ = *from++;
    }
    *to = '\0';
    return escaped_colon ? separator : TG_COLONS_PLAIN;
}

/* Several characters of three bytes are UTF-8 for certain, even amid another charset. */
static bool is_surely_utf8(const char *text, size_t size)
{
    return tg_long_character_count(text, size) >= 3 && tg_utf8_span(text, size) == size;
}

/* The charset of the values that leave it in doubt, with a warning if that is a guess. */
static const char *choose_charset(tg_read_state *state)
{
    tg_buffer sample = {0};
    const tg_property *first = NULL;
    for (const tg_node *node = state->record->root; node && sample.size < SAMPLE_SIZE;
         node = tg_node_following(node))
        TG_EACH_PROPERTY (property, node) {
            const char *value = tg_value(property);
            size_t size = property->is_raw ? strlen(value) : 0;
            if (tg_ascii_span(value, size) == size)
                continue;
            first = first ? first : property;
            if (!is_surely_utf8(value, size))
                tg_buffer_format(&sample, "%s\n", value);
        }
    const char *declared = tg_node_value(state->record->root, "CA");
    const char *charset = tg_charset_choose(&state->charsets, declared, tg_buffer_view(&sample),
                                            sample.failed ? 0 : sample.size);
    /* A byte-order mark is a declaration too. */
    bool is_utf8 = strcmp(charset, "UTF-8") == 0;
    if (first && !(state->has_byte_order_mark && is_utf8))
        tg_warn_of_charset(state, tg_place_of(state, first), declared, charset,
                           is_utf8 && (sample.failed || tg_utf8_span(tg_buffer_view(&sample),
                                                                     sample.size) == sample.size));
    if (sample.failed)
        state->record->status = TG_ERROR_MEMORY;
    tg_buffer_release(&sample);
    return charset;
}

static void decode_value(tg_read_state *state, const char *charset, tg_property **link)
{
    const tg_property *raw = *link;
    size_t size = strlen(tg_value(raw));
    if (!*state->charsets.forced && is_surely_utf8(tg_value(raw), size))
        charset = "UTF-8";
    tg_buffer decoded = {0};
    if (!tg_charset_decode(&state->charsets, charset, &decoded, tg_value(raw), size))
        tg_warn(state, tg_place_of(state, raw),
                "%s holds a control character, or bytes that are not %s: replaced", raw->text,
                charset);
    tg_buffer_view(&decoded);
    if (decoded.failed) {
        state->record->status = TG_ERROR_MEMORY;
    } else {
        int32_t separator = unescape(decoded.bytes);
        tg_tree_replace(state->record, link, raw->text, decoded.bytes);
        (*link)->separator = separator;
    }
    tg_buffer_release(&decoded);
}

void tg_sgf_decode_values(tg_read_state *state)
{
    const char *charset = state->is_decoded ? "UTF-8" : choose_charset(state);
    for (tg_node *node = state->record->root; node; node = (tg_node *)tg_node_following(node))
        for (tg_property **link = &node->properties; *link; link = &(*link)->next)
            if ((*link)->is_raw)
                decode_value(state, charset, link);
}
