/* A ']' ends a value, unless it is escaped. That rule fails three ways in real files: in GBK, Big5
 * and Shift-JIS the second byte of a character can look like ']' or '\'; chat is pasted in with its
 * brackets unescaped; and a bracket goes missing. Each is settled by asking whether SGF goes on
 * after the bracket. That needs no charset, so a wrong guess at one can never cost a move. */
#include "record/sgf_scan.h"

#include "base/compiler.h"
#include "base/unicode.h"
#include "record/sgf_properties.h"

enum {
    LOOKAHEAD = 400 /* bytes: keeps the scan linear whatever the text */
};

const char *tg_sgf_skip_name(const char *at, const char *end)
{
    const char *start = at;
    while (at < end && (tg_is_letter(*at) || (at > start && (tg_is_digit(*at) || *at == '_'))))
        at++;
    return at;
}

bool tg_sgf_property_follows(const char *at, const char *end)
{
    const char *name = tg_sgf_skip_spaces(at, end);
    at = tg_sgf_skip_spaces(tg_sgf_skip_name(name, end), end);
    return at > name && at < end && *at == '[';
}

bool tg_sgf_node_follows(const char *at, const char *end)
{
    at = tg_sgf_skip_spaces(at, end);
    return at == end || *at == ';' || *at == '(' || *at == ')' || tg_sgf_property_follows(at, end);
}

/* Whether a ']' comes soon, before any '['. */
static bool closes_soon(const char *at, const char *end)
{
    for (int i = 0; i < LOOKAHEAD && at < end && *at != '['; i++, at++)
        if (*at == ']')
            return true;
    return false;
}

/* Whether SGF goes on here. In a well-formed file it does after every value. */
static bool sgf_goes_on(const char *at, const char *end)
{
    at = tg_sgf_skip_spaces(at, end);
    if (at == end || *at == '[')
        return true;
    if (*at == ')' || *at == '(' || *at == ';')
        return !closes_soon(at, end);
    const char *name_end = tg_sgf_skip_name(at, end);
    if (name_end > at && tg_sgf_skip_spaces(name_end, end) == end)
        return true;
    /* In chat a word and a bracket follow too, but with a space between. */
    return tg_sgf_property_follows(at, end) && (tg_is_upper(name_end[-1]) || *name_end == '[');
}

/* "(bob [3k]) says": a ')' with more words after it on its line. */
static bool is_aside_in_prose(const char *at, const char *end)
{
    if (at == end || *at++ != ')')
        return false;
    while (at < end && *at == ' ')
        at++;
    return at < end && !tg_is_space(*at) && !strchr("();\x1A", *at);
}

/* Where SGF resumes if the '[' here really opens another value, as in "KM[6.5;B[". Else NULL. */
static const char *resumption(const char *start, const char *open, unsigned traits)
{
    const char *name = open;
    while (name > start && open - name < 2 && tg_is_upper(name[-1]))
        name--;
    uint16_t id = name < open ? tg_id_of(name, (size_t)(open - name)) : 0;
    bool is_move = id == TG_ID_B || id == TG_ID_W;
    const char *before = name;
    while (before > start && tg_is_space(before[-1]))
        before--;
    if (before > start && before[-1] == ';' && (is_move || !(traits & TG_IS_TEXT))) {
        while (before > start && (tg_is_space(before[-1]) || strchr(";()", before[-1])))
            before--;
        if (id || (traits & (TG_IS_POINTS | TG_IS_NUMBER)))
            return before;
    }
    if (traits & (TG_IS_POINTS | TG_IS_NUMBER))
        return before;
    bool is_header = tg_traits_of(id) & (TG_OF_GAME | TG_OF_ROOT);
    bool stands_apart = name == start || !tg_is_upper(name[-1]);
    bool starts_line = name > start && (name[-1] == '\n' || name[-1] == '\r');
    if (traits & TG_IS_TEXT)
        return starts_line && (is_header || (tg_traits_of(id) & TG_OF_SETUP)) ? before : NULL;
    return (traits & TG_IS_LINE) && is_header && stands_apart ? before : NULL;
}

typedef struct scan {
    const char *start, *checked; /* up to `checked`, the value is known to be UTF-8 */
    bool is_legacy;              /* it is not */
} scan;

/* Whether the byte here could be the second of a character. */
static bool could_be_trail(scan *s, const char *at)
{
    if (at == s->start || (uint8_t)at[-1] < 0x80)
        return false;
    if (!s->is_legacy) {
        size_t size = (size_t)(at - s->checked);
        s->is_legacy = tg_utf8_span(s->checked, size) < size;
        s->checked = at;
    }
    return s->is_legacy;
}

/* A point or number holds no punctuation of SGF's, so any ends it. */
static tg_value_extent scan_plain_value(const char *start, const char *end, unsigned traits)
{
    for (const char *at = start; at < end; at++) {
        if (*at == ']')
            return (tg_value_extent){at, TG_VALUE_CLOSED, NULL};
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '[')
            return (tg_value_extent){resumption(start, at, traits), TG_VALUE_UNCLOSED, NULL};
        else if (*at == ')' && tg_sgf_skip_spaces(at + 1, end) == end)
            return (tg_value_extent){at, TG_VALUE_UNCLOSED, NULL};
    }
    return (tg_value_extent){end, TG_VALUE_CUT_OFF, NULL};
}

static bool is_ascii_up_to_bracket(const char *at, const char *end)
{
    while (at < end && *at != ']' && *at != '[' && (uint8_t)*at < 0x80)
        at++;
    return at == end || (uint8_t)*at < 0x80;
}

tg_value_extent tg_sgf_scan_any_value(const char *start, const char *end, unsigned traits)
{
    if ((traits & (TG_IS_POINTS | TG_IS_NUMBER)) && is_ascii_up_to_bracket(start, end))
        return scan_plain_value(start, end, traits);
    tg_value_extent extent = {end, TG_VALUE_CUT_OFF, NULL};
    scan s = {start, start, false};
    const char *open = NULL;    /* an unescaped '[' that nothing has closed */
    const char *slashes = NULL; /* the run of backslashes just before */
    for (const char *at = start; at < end; at++) {
        const char *run = slashes ? slashes : at;
        slashes = *at == '\\' ? run : NULL;
        if (*at != '[' && *at != ']')
            continue;
        bool is_escaped = (at - run) % 2, is_doubtful = could_be_trail(&s, run);
        if (*at == '[') {
            open = is_escaped || is_doubtful ? open : at;
            continue;
        }
        if (is_escaped && !is_doubtful) {
            open = NULL;
            continue;
        }
        bool goes_on = sgf_goes_on(at + 1, end) && !(open && is_aside_in_prose(at + 1, end));
        if (!goes_on && (is_doubtful || open || closes_soon(at + 1, end))) {
            if (!is_doubtful && !extent.stray_bracket)
                extent.stray_bracket = at;
            open = NULL;
            continue;
        }
        const char *resumed = open && goes_on ? resumption(start, open, traits) : NULL;
        extent.end = resumed ? resumed : at;
        extent.ending = resumed ? TG_VALUE_UNCLOSED : TG_VALUE_CLOSED;
        break;
    }
    return extent;
}

static bool is_simple(char c)
{
    return c >= ' ' && c < 0x7F && (c < '[' || c > ']'); /* the backslash is between those */
}

/* After simple text a ']' is not escaped, is no second byte and closes no '['. So it ends the value
 * unless another could, which is one that comes soon. */
tg_value_extent tg_sgf_scan_value(const char *start, const char *end, unsigned traits)
{
    const char *at = start;
    while (at < end && is_simple(*at))
        at++;
    if (TG_FAVOURS_SPEED && at < end && *at == ']' && !closes_soon(at + 1, end))
        return (tg_value_extent){at, TG_VALUE_CLOSED, NULL, true};
    return tg_sgf_scan_any_value(start, end, traits);
}
