/* Tygem's GIB. Header lines are \[KEY=value\], some of them lists of KEY:value; then each line is
 * a command: INI with the handicap, STO for a stone, SKI for a pass. */

#include <tengen/result.h>

#include "base/scan.h"
#include "record/line_formats.h"

typedef struct gib {
    tg_read_state *state;
    tg_node *last;
    tg_colour to_move;
    int32_t sequence; /* the number of the last command, or 0 */
    tg_text_line line;
} gib;

static bool is_gib_line(const char *line)
{
    return strcmp(line, "\\HS") == 0 || strcmp(line, "\\GS") == 0;
}

bool tg_gib_recognise(const char *text, const char *end)
{
    return tg_has_early_line(text, end, is_gib_line);
}

/* The value of "KEY:" in a list, or "". */
static const char *item(char out[TG_LINE_SIZE], const char *list, const char *key)
{
    while (*list && !tg_scan_word(&list, key)) {
        list += strcspn(list, ",");
        list += *list != '\0';
    }
    return tg_line_field(out, list, ',', 0);
}

static int32_t number_item(const char *list, const char *key)
{
    char value[TG_LINE_SIZE];
    return tg_line_number_field(item(value, list, key), ',', 0);
}

static void add_info(gib *g, const char *name, const char *value)
{
    tg_line_add_info(g->state, g->line.at, name, "%s", value);
}

/* In tenths, unless it has a point. */
static void add_komi(gib *g, const char *written)
{
    char text[TG_SCORE_TEXT_SIZE];
    tg_score komi = 0;
    if (tg_score_parse(&komi, written, NULL) == TG_OK)
        add_info(g, "KM", tg_score_format(strchr(written, '.') ? komi : komi / 10, text));
}

static void add_result(gib *g, int32_t code, int32_t tenths)
{
    /* Codes come in pairs, Black's win first; 2 is a draw. */
    static const tg_outcome outcomes[] = {TG_OUTCOME_COUNT, TG_OUTCOME_RESIGNATION,
                                          TG_OUTCOME_FORFEIT, TG_OUTCOME_TIME};
    if (code < 0 || code > 8 || code == 2)
        return;
    int index = code - (code > 2);
    tg_result result = {outcomes[index / 2], index % 2 ? TG_WHITE : TG_BLACK, 0};
    if (result.outcome == TG_OUTCOME_COUNT && tenths > 0)
        result.margin = (tg_score)tenths * (TG_SCORE_UNIT / 10);
    else if (result.outcome == TG_OUTCOME_COUNT)
        result.outcome = TG_OUTCOME_WIN;
    char text[TG_RESULT_TEXT_SIZE];
    add_info(g, "RE", tg_result_format(result, text));
}

/* "2015- 8-29-22-56-58", or with colons. */
static void add_date(gib *g, const char *text)
{
    char separator = strchr(text, '-') ? '-' : ':';
    int32_t year = tg_line_number_field(text, separator, 0),
            month = tg_line_number_field(text, separator, 1);
    int32_t day = tg_line_number_field(text, separator, 2);
    if (year > 0 && month > 0 && day > 0)
        tg_line_add_info(g->state, g->line.at, "DT", "%04d-%02d-%02d", year, month, day);
}

/* "Name (5K)". */
static void add_player(gib *g, char *text, const char *name, const char *rank)
{
    char *open = strrchr(text, '('), *end = text + strlen(text);
    if (open && open > text && end[-1] == ')') {
        *open = end[-1] = '\0';
        add_info(g, rank, open + 1);
    }
    add_info(g, name, text);
}

static void read_main_info(gib *g, const char *list)
{
    char value[TG_LINE_SIZE];
    int32_t size = number_item(list, "LINE:");
    if (size > 0)
        tg_line_add_info(g->state, g->line.at, "SZ", "%d", size);
    add_komi(g, item(value, list, "GONGJE:"));
    add_result(g, number_item(list, "GRLT:"), number_item(list, "ZIPSU:"));
    item(value, list, "GTIME:");
    int32_t main_time = tg_line_number_field(value, '-', 0);
    int32_t period = tg_line_number_field(value, '-', 1),
            periods = tg_line_number_field(value, '-', 2);
    if (main_time >= 0)
        tg_line_add_info(g->state, g->line.at, "TM", "%d", main_time);
    if (periods > 0)
        tg_line_add_info(g->state, g->line.at, "OT", "%dx%d byo-yomi", periods, period);
}

/* The oldest files have only this summary, whose keys are single letters. */
static void read_tag(gib *g, const char *list)
{
    char value[TG_LINE_SIZE];
    add_komi(g, item(value, list, "G"));
    add_result(g, number_item(list, "W"), number_item(list, "Z"));
    add_date(g, item(value, list, "C"));
    add_info(g, "PW", item(value, list, "A:"));
    add_info(g, "PB", item(value, list, "B:"));
}

static void read_header_line(gib *g, char *key)
{
    static const char *const plain[][2] = {
        {"GAMENAME", "GN"}, {"GAMEPLACE", "PC"}, {"GAMECONDITION", "GC"}, {"GAMECOMMENT", "C"}};
    char *value = strchr(key, '='), *end = key + strlen(key), field[TG_LINE_SIZE];
    if (!value)
        return;
    *value++ = '\0';
    if (end > value && end[-1] == ']')
        *(end - value > 1 && end[-2] == '\\' ? end - 2 : end - 1) = '\0';
    for (int i = 0; i < TG_COUNT_OF(plain); i++)
        if (strcmp(key, plain[i][0]) == 0)
            add_info(g, plain[i][1], value);
    if (strcmp(key, "GAMEBLACKNAME") == 0) {
        add_player(g, value, "PB", "BR");
    } else if (strcmp(key, "GAMEWHITENAME") == 0) {
        add_player(g, value, "PW", "WR");
    } else if (strcmp(key, "BUSERINFO") == 0) {
        add_info(g, "PB", item(field, value, "BNICK:"));
    } else if (strcmp(key, "WUSERINFO") == 0) {
        add_info(g, "PW", item(field, value, "WNICK:"));
    } else if (strcmp(key, "GAMEGONGJE") == 0) {
        add_komi(g, value);
    } else if (strcmp(key, "GAMEDATE") == 0) {
        add_date(g, value);
    } else if (strcmp(key, "GAMEINFOMAIN") == 0) {
        read_main_info(g, value);
    } else if (strcmp(key, "GAMEINFOSUB") == 0) {
        add_date(g, item(field, value, "GDATE:"));
        add_info(g, "GN", item(field, value, "GNAME:"));
        add_info(g, "PC", item(field, value, "GPLC:"));
    } else if (strcmp(key, "GAMETAG") == 0) {
        read_tag(g, value);
    }
}

static void add_move(gib *g, tg_colour colour, int32_t column, int32_t row)
{
    g->last = tg_line_add_move(g->state, g->last, g->line.at, colour, column, row);
    g->to_move = tg_opponent(colour);
}

/* Commands are three capitals, and numbered in order. */
static bool check_command(gib *g, const char *text)
{
    int32_t number = tg_line_number_field(text, ' ', 2);
    if (!*text || *text == '\\' || tg_is_digit(*text))
        return false;
    if (!tg_is_upper(text[0]) || !tg_is_upper(text[1]) || !tg_is_upper(text[2]) || text[3] != ' ' ||
        strstr(text + 3, "STO ")) {
        if (g->sequence)
            tg_warn(g->state, g->line.at, "this line cannot be read, and is dropped");
        return false;
    }
    if (g->sequence && number - 1 > g->sequence)
        tg_warn(g->state, g->line.at, "the numbers jump from %d to %d: a move may be missing",
                g->sequence, number);
    g->sequence = TG_MAX(number, g->sequence);
    return true;
}

static void read_command(gib *g, const char *text)
{
    if (!check_command(g, text))
        return;
    bool may_be_cut = g->line.at + strlen(text) == g->state->end;
    int32_t third = tg_line_number_field(text, ' ', 3);
    if (tg_scan_word(&text, "INI ") && third >= 2) {
        tg_line_add_info(g->state, g->line.at, "HA", "%d", third);
        g->to_move = TG_WHITE;
    } else if (tg_scan_word(&text, "SKI ")) {
        add_move(g, g->to_move, TG_PASS, 0);
    } else if (tg_scan_word(&text, "STO ")) {
        text = tg_skip_spaces(text);
        int32_t column = tg_line_number_field(text, ' ', 3),
                row = tg_line_number_field(text, ' ', 4);
        if ((third == 1 || third == 2) && column >= 0 && row >= 0 && !(may_be_cut && row == 1))
            add_move(g, third == 1 ? TG_BLACK : TG_WHITE, column, row);
        else
            tg_warn(g->state, g->line.at,
                    "this stone lacks a colour or a whole point, and is dropped");
    }
}

void tg_gib_read(tg_read_state *state)
{
    if (!tg_begin_game(state, state->at))
        return;
    gib g = {state, state->record->root, .to_move = TG_BLACK};
    bool is_closed = false;
    while (!is_closed && tg_read_line(state, &g.line)) {
        if (strncmp(g.line.text, "\\[", 2) == 0)
            read_header_line(&g, g.line.text + 2);
        else
            read_command(&g, g.line.text);
        is_closed |= strcmp(g.line.text, "\\GE") == 0;
    }
    if (!is_closed)
        tg_warn(state, state->end, "the file ends before the game's closing \\GE");
}
