/* WBaduk's NGF: twelve header lines, known by their order, then a line for each move, such as
 * PMABBREER: two letters that number it, the colour, and column and row counted from B.
 * In an older form each header line starts with GI, and they come in another order. */

#include "base/scan.h"
#include "record/free_text.h"
#include "record/line_formats.h"

typedef enum field {
    OTHER,
    TITLE,
    SIZE,
    WHITE,
    BLACK,
    PLACE,
    HANDICAP,
    KOMI,
    DATE,
    RESULT,
    MOVE_COUNT
} field;

enum {
    HEADER_LINES = 12
};

static const field USUAL_ORDER[HEADER_LINES] = {TITLE, SIZE, WHITE, BLACK, PLACE,  HANDICAP,
                                                OTHER, KOMI, DATE,  OTHER, RESULT, MOVE_COUNT};
static const field OLDER_ORDER[HEADER_LINES] = {TITLE, WHITE,    BLACK, PLACE, RESULT,    DATE,
                                                SIZE,  HANDICAP, OTHER, KOMI,  MOVE_COUNT};

static bool is_move_line(const char *line)
{
    return strlen(line) >= 7 && strlen(line) <= 9 && line[0] == 'P' && line[1] == 'M' &&
           (line[4] == 'B' || line[4] == 'W') && line[5] >= '@' && line[6] >= '@' &&
           !tg_is_lower(line[5]) && !tg_is_lower(line[6]);
}

static bool has_whole_header(const char *text, const char *end)
{
    tg_text_line line;
    for (int i = 0; i < HEADER_LINES; i++) {
        field kind = USUAL_ORDER[i];
        bool is_number = kind == SIZE || kind == HANDICAP || kind == KOMI || kind == MOVE_COUNT;
        if (!tg_next_line(&line, &text, end) || (is_number && !tg_is_real(line.text)) ||
            (kind == DATE && strspn(line.text, "0123456789") != 8) ||
            ((kind == WHITE || kind == BLACK) && tg_is_real(line.text)))
            return false;
    }
    return true;
}

bool tg_ngf_recognise(const char *text, const char *end)
{
    return tg_has_early_line(text, end, is_move_line) || has_whole_header(text, end);
}

/* "Name       9DP". */
static void add_player(tg_read_state *state, tg_text_line *line, char *text, tg_colour colour)
{
    char *rank = strrchr(text, ' ');
    if (rank && (tg_is_digit(rank[1]) || strstr(rank, "段") || strstr(rank, "단"))) {
        *rank++ = '\0';
        tg_line_add_info(state, line->at, colour == TG_BLACK ? "BR" : "WR", "%s", rank);
    }
    tg_line_add_info(state, line->at, colour == TG_BLACK ? "PB" : "PW", "%s", text);
}

static void add_komi(tg_read_state *state, const tg_text_line *line, const char *text)
{
    /* An even game's komi is written without its half point. */
    bool lacks_half =
        !tg_tree_find(state->record->root, "HA") && *text && !text[strspn(text, "0123456789")];
    tg_line_add_info(state, line->at, "KM", "%s%s", text, lacks_half ? ".5" : "");
}

static void read_field(tg_read_state *state, tg_text_line *line, char *text, field kind)
{
    static const char *const names[] = {[TITLE] = "GN",    [SIZE] = "SZ", [PLACE] = "PC",
                                        [HANDICAP] = "HA", [DATE] = "DT", [RESULT] = "RE"};
    char standard[TG_FREE_TEXT_SIZE];
    const char *value = text;
    tg_result result;
    if (kind == WHITE || kind == BLACK)
        add_player(state, line, text, kind == BLACK ? TG_BLACK : TG_WHITE);
    else if (kind == KOMI)
        add_komi(state, line, text);
    else if (kind == RESULT && tg_read_free_result(&result, text))
        value = tg_result_format(result, standard);
    else if (kind == DATE && tg_read_free_date(standard, text))
        value = standard;
    else if (kind == HANDICAP && strcmp(text, "0") == 0)
        return;
    if (kind < MOVE_COUNT && names[kind])
        tg_line_add_info(state, line->at, names[kind], "%s", value);
}

/* Steps to the first line of the header, counting back from the first move, and returns that
 * line's index in the order. *step is 2 if every line end is doubled. */
static int32_t find_header(tg_read_state *state, int32_t *step)
{
    tg_text_line line;
    int32_t count = 0;
    bool is_doubled = true, has_move = false;
    for (const char *at = state->at;
         !has_move && count < 4 * HEADER_LINES && tg_next_line(&line, &at, state->end);) {
        has_move = is_move_line(line.text);
        is_doubled &= count % 2 == 0 || !*line.text;
        count += !has_move;
    }
    *step = is_doubled && count >= 2 * HEADER_LINES ? 2 : 1;
    bool is_older = state->end - state->at > 2 && strncmp(state->at, "GI", 2) == 0;
    if (!has_move || is_older || count == *step * HEADER_LINES ||
        has_whole_header(state->at, state->end))
        return 0;
    tg_warn(state, state->at,
            "the header has %d lines, not %d: they are counted back from the first move", count,
            HEADER_LINES);
    for (; count > *step * HEADER_LINES; count--)
        tg_next_line(&line, &state->at, state->end);
    return *step == 1 ? HEADER_LINES - count : 0;
}

/* Returns how many moves it announces, or -1. */
static int32_t read_header(tg_read_state *state)
{
    tg_text_line line;
    int32_t step, stated_moves = -1, index = find_header(state, &step);
    const field *order = USUAL_ORDER;
    for (; index < step * HEADER_LINES && tg_read_line(state, &line); index++) {
        char *text = line.text;
        if (is_move_line(text)) {
            state->at = line.at;
            break;
        }
        if (index == 0 && strncmp(text, "GI", 2) == 0 && state->end - state->at > 2 &&
            strncmp(state->at, "GI", 2) == 0) {
            order = OLDER_ORDER;
            tg_warn(state, line.at, "an old form of NGF: which player is Black is a guess");
        }
        text += order == OLDER_ORDER && strncmp(text, "GI", 2) == 0 ? 2 : 0;
        field kind = index % step ? OTHER : order[index / step];
        if (kind == MOVE_COUNT)
            stated_moves = tg_line_number_field(text, ' ', 0);
        read_field(state, &line, text, kind);
    }
    return stated_moves;
}

void tg_ngf_read(tg_read_state *state)
{
    if (!tg_begin_game(state, state->at))
        return;
    tg_node *last = state->record->root;
    int32_t moves = 0, stated_moves = read_header(state);
    for (tg_text_line line; tg_read_line(state, &line);) {
        const char *text = line.text;
        if (is_move_line(text)) {
            bool is_pass = text[5] <= 'A' || text[6] <= 'A';
            last = tg_line_add_move(state, last, line.at, text[4] == 'B' ? TG_BLACK : TG_WHITE,
                                    is_pass ? TG_PASS : text[5] - 'B', text[6] - 'B');
            moves++;
        } else if (*text && has_whole_header(line.at, state->end)) { /* the next game's */
            state->at = line.at;
            break;
        } else if (*text) {
            tg_warn(state, line.at, "this line is no move, and is dropped");
        }
    }
    if (stated_moves > moves)
        tg_warn(state, state->at, "the game ends after %d of its %d moves", moves, stated_moves);
}
