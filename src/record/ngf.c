/* WBaduk's NGF: twelve header lines, known by their order, then a line for each move, such as
 * PMABBREER: two letters that number it, the colour, and column and row counted from B.
 * In an older form each header line starts with GI, and they come in another order. */
#include <stdio.h>

#include "base/scan.h"
#include "record/free_text.h"
#include "record/lines.h"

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
static void note_player(tg_reading *reading, tg_text_line *line, char *text, tg_colour colour)
{
    char *rank = strrchr(text, ' ');
    if (rank && (tg_is_digit(rank[1]) || strstr(rank, "段") || strstr(rank, "단"))) {
        *rank++ = '\0';
        tg_note(reading, reading->record->root, line->at, colour == TG_BLACK ? "BR" : "WR", "%s",
                rank);
    }
    tg_note(reading, reading->record->root, line->at, colour == TG_BLACK ? "PB" : "PW", "%s", text);
}

static void note_komi(tg_reading *reading, const tg_text_line *line, const char *text)
{
    tg_node *root = reading->record->root;
    /* An even game's komi is written without its half point. */
    bool lacks_half = !tg_tree_find(root, "HA") && *text && !text[strspn(text, "0123456789")];
    tg_note(reading, root, line->at, "KM", "%s%s", text, lacks_half ? ".5" : "");
}

static void read_field(tg_reading *reading, tg_text_line *line, char *text, field kind)
{
    static const char *const names[] = {[TITLE] = "GN",    [SIZE] = "SZ", [PLACE] = "PC",
                                        [HANDICAP] = "HA", [DATE] = "DT", [RESULT] = "RE"};
    char standard[TG_FREE_TEXT_SIZE];
    const char *value = text;
    tg_result result;
    if (kind == WHITE || kind == BLACK)
        note_player(reading, line, text, kind == BLACK ? TG_BLACK : TG_WHITE);
    else if (kind == KOMI)
        note_komi(reading, line, text);
    else if (kind == RESULT && tg_read_free_result(&result, text))
        value = tg_result_format(result, standard);
    else if (kind == DATE && tg_read_free_date(standard, text))
        value = standard;
    else if (kind == HANDICAP && strcmp(text, "0") == 0)
        return;
    if (kind < MOVE_COUNT && names[kind])
        tg_note(reading, reading->record->root, line->at, names[kind], "%s", value);
}

void tg_ngf_read(tg_reading *reading)
{
    if (!tg_begin_game(reading, reading->text))
        return;
    tg_node *last = reading->record->root;
    tg_text_line line;
    const field *order = USUAL_ORDER;
    int32_t index = 0, moves = 0, stated_moves = -1;
    while (tg_read_line(reading, &line)) {
        char *text = line.text;
        if (is_move_line(text)) {
            bool is_pass = text[5] <= 'A' || text[6] <= 'A';
            last = tg_note_move(reading, last, line.at, text[4] == 'B' ? TG_BLACK : TG_WHITE,
                                is_pass ? TG_PASS : text[5] - 'B', text[6] - 'B');
            moves++;
            continue;
        }
        if (index == 0 && strncmp(text, "GI", 2) == 0 && reading->end - reading->at > 2 &&
            strncmp(reading->at, "GI", 2) == 0) {
            order = OLDER_ORDER;
            tg_warn(reading, line.at, "an old form of NGF: which player is Black is a guess");
        }
        text += order == OLDER_ORDER && strncmp(text, "GI", 2) == 0 ? 2 : 0;
        field kind = moves == 0 && index < HEADER_LINES ? order[index++] : OTHER;
        if (kind == MOVE_COUNT)
            stated_moves = tg_number_field(text, ' ', 0);
        else if (moves && strncmp(text, "PM", 2) == 0)
            tg_warn(reading, line.at, "this move cannot be read, and is dropped");
        else
            read_field(reading, &line, text, kind);
    }
    if (stated_moves > moves)
        tg_warn(reading, reading->end, "the file ends after %d of its %d moves", moves,
                stated_moves);
}
