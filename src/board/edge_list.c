/* The graph file: one line, lone point or place to a line of text. docs/boards.md has the format.
 * Whatever could be read in two ways, such as a third column, is refused. */
#include <string.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "board/graph.h"

enum {
    MAX_FILE_SIZE = 128 << 20,
    MAX_FIELDS = 6
};

typedef struct point_facts {
    tg_place place;
    int32_t first_line; /* of the file, where the point is first named */
    bool placed;
} point_facts;

typedef struct edge_list {
    tg_name_table names;
    point_facts *facts;
    tg_line *lines;
    int32_t facts_capacity, line_count, line_capacity, placed_count;
    int32_t line_number;        /* in the file */
    bool starts_with_bare_pair; /* two names, without -- */
    tg_error *err;
} edge_list;

#define REFUSE(list, ...) \
    TG_FAIL_AT((list)->err, TG_ERROR_FORMAT, (list)->line_number, 0, __VA_ARGS__)

/* Western words have their accented letters singly, or two together beside a plain letter, as in
 * "ção". Other runs of high bytes are Cyrillic, Greek, East Asian, or UTF-8 with some damage. */
static bool looks_like_latin1(const char *bytes, size_t size)
{
    for (size_t start = 0, end; start < size; start = end + 1) {
        for (end = start; end < size && (uint8_t)bytes[end] >= 0x80 && (uint8_t)bytes[end] != 0xA0;)
            end++;
        bool is_in_word =
            (start && tg_is_letter(bytes[start - 1])) || (end < size && tg_is_letter(bytes[end]));
        if (end - start > 2 ||
            (end - start == 2 && (!is_in_word || tg_utf8_span(bytes + start, 2) == 2)))
            return false;
    }
    return true;
}

/* Gives UTF-8 with LF for each line end. Returns false if the file's charset is in doubt. */
static bool decode(tg_buffer *out, const char *bytes, size_t size)
{
    tg_buffer wide = {0};
    if (tg_utf16_decode(&wide, bytes, size)) {
        bytes = tg_buffer_view(&wide);
        size = wide.failed ? 0 : wide.size;
    }
    bool is_utf8 = tg_utf8_span(bytes, size) == size;
    bool is_known = is_utf8 || looks_like_latin1(bytes, size);
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        int32_t c = is_utf8 ? tg_utf8_next(&at, end) : (uint8_t)*at++; /* else Latin-1 */
        if (c == '\r' && at < end && *at == '\n')
            continue;
        bool is_space = c == 0xA0 || c == 0xFEFF || (c == 0x1A && at == end);
        tg_utf8_append(out, c == '\r' ? '\n' : is_space ? ' ' : c ? c : 0x7F);
    }
    out->failed |= wide.failed;
    tg_buffer_release(&wide);
    return is_known;
}

/* Cuts a line into fields in place, up to its comment. Returns how many, at most MAX_FIELDS. */
static int split(char *line, const char *separators, char *fields[MAX_FIELDS])
{
    int count = 0;
    for (line += strspn(line, separators); *line && count < MAX_FIELDS;) {
        char *field = line;
        line += strcspn(line, separators);
        if (*line)
            *line++ = '\0';
        line += strspn(line, separators);
        if (field[strspn(field, "-<>")] && strcmp(field, "{}") != 0) /* a -- b, and NetworkX's {} */
            fields[count++] = field;
    }
    return count;
}

static const char SEPARATORS[] = " \t\v\f,;|\"";

static tg_status find_or_add(edge_list *list, const char *name, tg_point *out)
{
    *out = tg_name_table_find(&list->names, name);
    if (list->facts && *out != TG_NO_POINT)
        return TG_OK;
    const char *fault = tg_point_name_fault(name);
    if (fault)
        return REFUSE(list, "the name '%.40s' %s", name, fault);
    *out = list->names.count;
    if (*out == TG_MAX_POINTS)
        return TG_FAIL_AT(list->err, TG_ERROR_LIMIT, list->line_number, 0,
                          "a board may have at most %d points", TG_MAX_POINTS);
    if (!TG_RESERVE(list->facts, list->facts_capacity, *out + 1))
        return TG_FAIL_MEMORY(list->err);
    list->facts[*out] = (point_facts){.first_line = list->line_number};
    return tg_name_table_add(&list->names, name) ? TG_OK : TG_FAIL_MEMORY(list->err);
}

static tg_status add_line(edge_list *list, const char *from, const char *to)
{
    tg_line line;
    tg_status status = find_or_add(list, from, &line.from);
    if (status || (status = find_or_add(list, to, &line.to)))
        return status;
    if (line.from == line.to)
        return REFUSE(list, "a line must join two different points, but this joins '%s' to itself",
                      from);
    if (list->line_count == TG_MAX_LINES)
        return TG_FAIL_AT(list->err, TG_ERROR_LIMIT, list->line_number, 0,
                          "a board may have at most %d lines", TG_MAX_LINES);
    if (!TG_RESERVE(list->lines, list->line_capacity, list->line_count + 1))
        return TG_FAIL_MEMORY(list->err);
    list->lines[list->line_count++] = line;
    return TG_OK;
}

static bool read_coordinate(const char *text, double *out)
{
    int64_t millionths = 0;
    int32_t exponent = 0;
    if (!tg_scan_millionths(&text, &millionths))
        return false;
    *out = (double)millionths / 1e6;
    if (tg_scan_word(&text, "e")) {
        double factor = *text == '-' ? 0.1 : 10;
        text += *text == '-' || *text == '+';
        if (!tg_scan_integer(&text, &exponent) || exponent > 400)
            return false;
        while (exponent--)
            *out *= factor;
    }
    return *text == '\0' || strcmp(text, ",") == 0;
}

/* "1.5 2", "1,5 2" or "(1.5,2)": a comma separates only where nothing else does. */
static bool read_place(char *text, tg_place *out)
{
    char *fields[MAX_FIELDS];
    int count = split(text + strspn(text, SEPARATORS), " \t;|\"()", fields);
    if (count == 1)
        count = split(fields[0], ",", fields);
    else if (count == 3 && strcmp(fields[1], ",") == 0)
        fields[--count - 1] = fields[2];
    if (count != 2 || !read_coordinate(fields[0], &out->x) || !read_coordinate(fields[1], &out->y))
        return false;
    out->y = -out->y; /* a file's y points up, as on graph paper */
    return true;
}

static tg_status add_place(edge_list *list, const char *name, char *coordinates)
{
    tg_place place;
    if (!read_place(coordinates, &place))
        return REFUSE(list, "expected two numbers after the @, like '%.40s @ 1.5 2'", name);
    tg_point point;
    tg_status status = find_or_add(list, name, &point);
    if (status)
        return status;
    point_facts *facts = &list->facts[point];
    if (facts->placed && (facts->place.x != place.x || facts->place.y != place.y))
        return REFUSE(list, "'%s' already has other coordinates", name);
    list->placed_count += !facts->placed;
    facts->placed = true;
    facts->place = place;
    return TG_OK;
}

/* The headings that spreadsheets and graph programs put over an edge list. */
static bool is_heading(const char *a, const char *b)
{
    static const char *const pairs[][2] = {{"source", "target"}, {"from", "to"}, {"src", "dst"}};
    for (int i = 0; i < TG_COUNT_OF(pairs); i++)
        for (int first = 0; first < 2; first++)
            if (tg_same_word(a, pairs[i][first]) && tg_same_word(b, pairs[i][!first]))
                return true;
    return false;
}

static bool is_named(const edge_list *list, const char *name)
{
    return tg_name_table_find(&list->names, name) != TG_NO_POINT;
}

/* Whatever stands above a heading, coordinates apart, is probably a title and not a part of the
 * board. */
static tg_status skip_heading(edge_list *list, const char *a, const char *b)
{
    if (list->line_count == 0 && list->placed_count == list->names.count)
        return TG_OK;
    return REFUSE(list,
                  "this looks like a heading: put # before the lines above it, or write '%s -- %s' "
                  "if it is a line of the board",
                  a, b);
}

/* A Markdown fence, or the line that tells Excel the separator. */
static bool is_wrapping(const edge_list *list, const char *line)
{
    return strncmp(line + strspn(line, " "), "```", 3) == 0 ||
           (list->line_number == 1 && strncmp(line + strspn(line, " \""), "sep=", 4) == 0);
}

static tg_status read_line(edge_list *list, char *line)
{
    if (is_wrapping(list, line))
        return TG_OK;
    line[strcspn(line, "#")] = '\0';
    bool is_joined = strstr(line, "--") != NULL;
    char *coordinates = strchr(line, '@'), *fields[MAX_FIELDS];
    if (coordinates)
        *coordinates++ = '\0';
    int count = split(line, SEPARATORS, fields);
    tg_point lone;
    if (coordinates && count == 1)
        return add_place(list, fields[0], coordinates);
    if (coordinates || count > 2)
        return REFUSE(list, "expected 'a b' for a line, 'a' for a lone point, 'a @ 1.5 2' for "
                            "coordinates or '# ...' for a comment");
    if (count == 2 && !is_joined && is_heading(fields[0], fields[1]) &&
        !is_named(list, fields[0]) && !is_named(list, fields[1]))
        return skip_heading(list, fields[0], fields[1]);
    list->starts_with_bare_pair |= count == 2 && !is_joined && !list->names.count;
    if (count == 2)
        return add_line(list, fields[0], fields[1]);
    return count == 1 ? find_or_add(list, fields[0], &lone) : TG_OK;
}

/* Whether a line has more than ASCII before its comment, whose charset does not matter. */
static bool has_foreign_name(const char *line)
{
    size_t length = strcspn(line, "#");
    return tg_ascii_span(line, length) < length;
}

static bool is_numeral(const char *name)
{
    return !name[strspn(name, "0123456789")];
}

/* Two words that stand first, touch nothing else, and are followed by numbers alone, as "u,v" or
 * "Karate club" are, are more likely a heading than a line of the board. */
static tg_status refuse_unknown_heading(edge_list *list)
{
    if (list->line_count < 2 || list->placed_count || !list->starts_with_bare_pair)
        return TG_OK;
    for (int32_t i = 1; i < list->line_count; i++)
        if (list->lines[i].from < 2 || list->lines[i].to < 2)
            return TG_OK;
    for (tg_point p = 0; p < list->names.count; p++)
        if (is_numeral(list->names.names[p]) != (p >= 2))
            return TG_OK;
    list->line_number = list->facts[0].first_line;
    return REFUSE(list,
                  "this looks like a heading: put # before it, or write '%.40s -- %.40s' if it is "
                  "a line of the board",
                  list->names.names[0], list->names.names[1]);
}

static tg_status build(tg_graph **out, edge_list *list)
{
    int32_t size = list->names.count;
    if (size == 0)
        return TG_FAIL(list->err, TG_ERROR_FORMAT,
                       "there are no points: write 'a b' for each line of the board");
    tg_place *places = list->placed_count ? TG_NEW(tg_place, size) : NULL;
    if (list->placed_count && !places)
        return TG_FAIL_MEMORY(list->err);
    tg_status status = TG_OK;
    for (tg_point p = 0; places && p < size && !status; p++) {
        places[p] = list->facts[p].place;
        list->line_number = list->facts[p].first_line;
        if (!list->facts[p].placed)
            status = REFUSE(list, "'%s' has no coordinates: give them to every point or to none",
                            list->names.names[p]);
    }
    if (!status)
        status = tg_graph_new(out, size, list->lines, list->line_count, list->names.names, places,
                              list->err);
    tg_free(places);
    return status;
}

tg_status tg_graph_parse(tg_graph **out, const void *bytes, size_t size, tg_error *err)
{
    *out = NULL;
    if (size > MAX_FILE_SIZE)
        return TG_FAIL(err, TG_ERROR_LIMIT, "a graph file may be at most %d MB",
                       MAX_FILE_SIZE >> 20);
    tg_buffer decoded = {0};
    char *text;
    bool is_known = decode(&decoded, bytes, size);
    tg_status status = tg_buffer_finish(&text, &decoded, err);
    edge_list list = {.err = err};
    for (char *line = text, *next; line && !status; line = next) {
        next = strchr(line, '\n');
        if (next)
            *next++ = '\0';
        list.line_number++;
        if (!is_known && has_foreign_name(line))
            status = REFUSE(
                &list, "this is not UTF-8, and does not look like Latin-1: save the file as UTF-8");
        else
            status = read_line(&list, line);
    }
    if (!status)
        status = refuse_unknown_heading(&list);
    if (!status)
        status = build(out, &list);
    tg_name_table_release(&list.names);
    tg_free(list.facts);
    tg_free(list.lines);
    tg_free(text);
    return status;
}

tg_status tg_graph_write(char **out, const tg_graph *graph, tg_error *err)
{
    tg_buffer text = {0};
    char from[TG_NAME_SIZE], to[TG_NAME_SIZE];
    for (tg_point p = 0; p < graph->size; p++) {
        tg_buffer_text(&text, tg_graph_point_name(graph, p, TG_LABELS_STANDARD, from));
        if (graph->places) {
            tg_buffer_text(&text, " @ ");
            tg_buffer_decimal(&text, graph->places[p].x);
            tg_buffer_byte(&text, ' ');
            tg_buffer_decimal(&text, -graph->places[p].y);
        }
        tg_buffer_byte(&text, '\n');
    }
    for (tg_point p = 0; p < graph->size; p++) {
        tg_graph_point_name(graph, p, TG_LABELS_STANDARD, from);
        TG_EACH_NEIGHBOUR (q, graph, p) {
            if (q < p)
                continue;
            tg_graph_point_name(graph, q, TG_LABELS_STANDARD, to);
            tg_buffer_format(&text, "%s %s\n", from, to);
        }
    }
    return tg_buffer_finish(out, &text, err);
}
