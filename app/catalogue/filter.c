#include "catalogue/filter.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/messages.h"

const option FILTER_OPTIONS[] = {
    {"player", "TEXT", "either player's name holds this; give it twice for both players"},
    {"black", "TEXT", "Black's name holds this"},
    {"white", "TEXT", "White's name holds this"},
    {"rank", "R[..R]", "either player's rank: 9p, 5k..2d, 1p.."},
    {"date", "D[..D]", "the first day: 1846, 2016-03, 1990..1999-06-30, ..1900"},
    {"event", "TEXT", "the event or the game's name holds this"},
    {"result", "RESULT", "B, W, B+R, W+T, B+0.5, draw or void"},
    {"size", "BOARD", "the board: 9, 13x9, torus:9"},
    {"komi", "K[..K]", "the komi: 6.5, 5..8"},
    {"handicap", "N[..N]", "the handicap: 0, 2..9"},
    {0}};

/* Reads one end of a range. A year or a month gives its first day, or as the upper end its last. */
typedef bool bound_reader(const char *text, bool is_upper, long long *out);

/* Kyu ranks rise to -1, dan ranks from 1 and professional ones from 101. */
static bool read_rank(const char *text, bool is_upper, long long *out)
{
    (void)is_upper;
    bool is_professional = (*text == 'P' || *text == 'p') && isdigit((unsigned char)text[1]);
    static const char *const dans[] = {"初段", "二段", "三段", "四段", "五段",
                                       "六段", "七段", "八段", "九段"};
    for (*out = 1; *out <= COUNT_OF(dans); ++*out)
        if (strstr(text, dans[*out - 1]) == text)
            return true;
    char *kind;
    text += is_professional;
    if (!isdigit((unsigned char)*text) || (*out = strtol(text, &kind, 10)) > 99)
        return false;
    kind += strspn(kind, " -");
    if (is_professional || tolower((unsigned char)*kind) == 'p' || strncasecmp(kind, "dp", 2) == 0)
        *out += 100;
    else if (tolower((unsigned char)*kind) == 'k' || strstr(kind, "级") == kind ||
             strstr(kind, "級") == kind || strstr(kind, "급") == kind)
        *out = -*out;
    else
        return tolower((unsigned char)*kind) == 'd' || strstr(kind, "段") == kind ||
               strstr(kind, "단") == kind;
    return true;
}

/* Steps past a date, and gives it as the number YYYYMMDD. */
static bool scan_date(const char **text, bool is_upper, long long *out)
{
    static const int most[] = {9999, 12, 31};
    *out = 0;
    for (int part = 0; part < 3; part++) {
        const char *digits = *text + (part > 0);
        size_t length = part && **text != '-' ? 0 : strspn(digits, "0123456789");
        long value = length ? strtol(digits, NULL, 10) : is_upper ? 99 : 0;
        if ((part == 0 && length != 4) || (length && value > most[part]))
            return false;
        *out = *out * 100 + value;
        *text = length ? digits + length : *text;
    }
    return true;
}

static bool read_date(const char *text, bool is_upper, long long *out)
{
    return scan_date(&text, is_upper, out) && !*text;
}

static bool read_komi(const char *text, bool is_upper, long long *out)
{
    (void)is_upper;
    tg_score komi = 0;
    bool read = tg_score_parse(&komi, text, NULL) == TG_OK;
    *out = komi;
    return read;
}

static bool read_count(const char *text, bool is_upper, long long *out)
{
    (void)is_upper;
    return read_number(text, out);
}

static range range_from(const arguments *args, const char *name, bound_reader *read,
                        const char *examples)
{
    const char *text = option_text(args, name, NULL);
    range r = {LLONG_MIN, LLONG_MAX, text != NULL};
    if (!text)
        return r;
    const char *dots = strstr(text, ".."), *upper = dots ? dots + 2 : text;
    char *lower = text_of("%.*s", (int)(dots ? (size_t)(dots - text) : strlen(text)), text);
    if ((!*lower && !*upper) || (*lower && !read(lower, false, &r.least)) ||
        (*upper && !read(upper, true, &r.most)) || r.least > r.most)
        die("--%s takes a value or a rising range, like %s, not '%.40s'", name, examples, text);
    free(lower);
    return r;
}

static void read_result(filter *wanted, const char *text)
{
    tg_result result;
    const char *spelt = strcasecmp(text, "B") == 0 || strcasecmp(text, "black") == 0   ? "B+"
                        : strcasecmp(text, "W") == 0 || strcasecmp(text, "white") == 0 ? "W+"
                                                                                       : text;
    if (tg_result_parse(&result, spelt, NULL) != TG_OK)
        die("--result takes B, W, B+R, W+T, B+0.5, draw or void, not '%.40s'", text);
    tg_result_format(result, wanted->result);
}

filter filter_from(const arguments *args)
{
    static const char *const single[] = {"rank", "date", "komi", "handicap", "result", "size"};
    for (int i = 0; i < COUNT_OF(single); i++)
        refuse_repeats(args, single[i]);
    filter wanted = {args, range_from(args, "rank", read_rank, "9p or 5k..2d"),
                     range_from(args, "date", read_date, "2016-03 or 1990..1999"),
                     range_from(args, "komi", read_komi, "6.5 or 5..8"),
                     range_from(args, "handicap", read_count, "0 or 2..9")};
    if (has_option(args, "result"))
        read_result(&wanted, option_text(args, "result", ""));
    if (has_option(args, "size")) {
        tg_graph *graph;
        tg_error err;
        if (tg_graph_named(&graph, option_text(args, "size", ""), &err))
            die("--size: %s", err.message);
        snprintf(wanted.board, sizeof wanted.board, "%s", tg_graph_description(graph));
        tg_graph_free(graph);
    }
    return wanted;
}

static bool starts_with(const char *text, const char *end, const char *part)
{
    for (const char *part_end = part + strlen(part); part < part_end;)
        if (text == end || towlower((wint_t)tg_utf8_next(&text, end)) !=
                               towlower((wint_t)tg_utf8_next(&part, part_end)))
            return false;
    return true;
}

static bool holds(const tg_record *record, const char *property, const char *part)
{
    const char *text = tg_record_info(record, property);
    for (const char *end = text ? text + strlen(text) : NULL; text != end; text++)
        if (starts_with(text, end, part))
            return true;
    return false;
}

static bool has_texts(const arguments *args, const tg_record *record)
{
    static const char *const places[][3] = {{"player", "PB", "PW"},
                                            {"black", "PB", "BT"},
                                            {"white", "PW", "WT"},
                                            {"event", "EV", "GN"}};
    for (int i = 0; i < args->option_count; i++)
        for (int j = 0; j < COUNT_OF(places); j++)
            if (strcmp(args->options[i].name, places[j][0]) == 0 &&
                !holds(record, places[j][1], args->options[i].value) &&
                !holds(record, places[j][2], args->options[i].value))
                return false;
    return true;
}

static bool is_within(range r, long long value)
{
    return value >= r.least && value <= r.most;
}

static bool has_rank(range r, const char *text)
{
    long long rank = 0;
    return text && read_rank(text, false, &rank) && is_within(r, rank);
}

static bool has_result(const char *wanted, tg_result result)
{
    char text[TG_RESULT_TEXT_SIZE];
    bool any_margin = wanted[1] == '+' && !wanted[2];
    return strncmp(tg_result_format(result, text), wanted, any_margin ? 2 : sizeof text) == 0;
}

bool filter_accepts(const filter *wanted, const tg_record *record)
{
    tg_terms terms = tg_record_terms(record);
    const char *date = tg_record_info(record, "DT");
    long long day = 0;
    return has_texts(wanted->args, record) &&
           (!wanted->rank.is_set || has_rank(wanted->rank, tg_record_info(record, "BR")) ||
            has_rank(wanted->rank, tg_record_info(record, "WR"))) &&
           (!wanted->date.is_set ||
            (date && scan_date(&date, false, &day) && is_within(wanted->date, day))) &&
           (!wanted->komi.is_set ||
            (terms.has_komi && is_within(wanted->komi, terms.rules.komi))) &&
           is_within(wanted->handicap, terms.handicap) &&
           (!*wanted->result || has_result(wanted->result, terms.result)) &&
           (!*wanted->board ||
            strcmp(wanted->board, tg_graph_description(tg_record_graph(record))) == 0);
}
