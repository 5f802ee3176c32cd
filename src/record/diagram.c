/* Text diagrams, each read as one game: Sensei's Library markup, whose lines start with $$, and
 * plain rows of X, O and dots, with or without coordinates round them. */
#include <stdio.h>

#include "base/scan.h"
#include "base/unicode.h"
#include "record/lines.h"

enum {
    USUAL_SIDE = 19,
    NUMBERED_MOVES = 10
};

/* The cells hold the symbols of Sensei's Library, whichever kind the diagram is. */
typedef struct diagram {
    char cells[TG_MAX_SIDE][TG_MAX_SIDE + 1];
    int32_t width, height;
    bool left, right, top, bottom; /* the edges that it shows */
    int32_t side;                  /* of the whole board, if the heading says */
    tg_colour first;               /* who plays 1, or is to move; TG_EMPTY if it is not said */
    tg_text_line heading;
    const char *title;
} diagram;

/* One row as it is written. */
typedef struct row {
    char cells[TG_MAX_SIDE + 2];
    int32_t width; /* above TG_MAX_SIDE if it is too wide */
    bool left, right;
} row;

static void add_cell(row *r, char cell)
{
    if (r->width <= TG_MAX_SIDE)
        r->cells[r->width++] = cell;
}

static char plain_cell(int32_t c)
{
    if (c == 'X' || c == 'x' || c == 'B' || c == '#' || c == 0x25CF)
        return 'X';
    if (c == 'O' || c == 'o' || c == 'W' || c == 0x25CB)
        return 'O';
    return c == '.' || c == '+' || c == ',' || c == '*' || c == 0xB7 ? '.' : '\0';
}

/* A plain row may have its number at either end, and brackets round the last move. */
static bool read_plain_row(row *out, const char *text)
{
    *out = (row){0};
    int32_t number = 0;
    bool is_numbered = tg_scan_integer(&text, &number);
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        int32_t c = tg_utf8_next(&text, end);
        if (plain_cell(c))
            add_cell(out, plain_cell(c));
        else if (tg_is_digit(*start)) /* GNU Go prints the prisoners after it */
            return out->width && (is_numbered || !text[strspn(text, "0123456789")]);
        else if (!strchr(" \t|()[]", *start))
            return false;
    }
    return out->width > 0;
}

static bool is_border(const char *text)
{
    return strchr(text, '-') && !text[strspn(text, "-+| \t")];
}

static bool read_sensei_row(row *out, const char *text)
{
    *out = (row){0};
    for (; *text; text++) {
        if (*text == '|' || *text == '-')
            *(out->width ? &out->right : &out->left) = true;
        else if (tg_is_letter(*text) || tg_is_digit(*text) || strchr(".,+#@*?_", *text))
            add_cell(out, *text);
        else if (!tg_is_space(*text))
            return false;
    }
    return out->width > 0;
}

static bool add_row(tg_reading *reading, diagram *d, const row *r, const char *at)
{
    if (r->width > TG_MAX_SIDE || d->height == TG_MAX_SIDE) {
        tg_refuse(reading, at, TG_ERROR_LIMIT, "a diagram may be at most %d points each way",
                  TG_MAX_SIDE);
        return false;
    }
    if (d->height && r->width != d->width) {
        tg_refuse(reading, at, TG_ERROR_FORMAT, "this row has %d points, but the first has %d",
                  r->width, d->width);
        return false;
    }
    memcpy(d->cells[d->height++], r->cells, (size_t)r->width);
    d->width = r->width;
    d->left |= r->left;
    d->right |= r->right;
    return true;
}

/* "$$Wc13m21 title": who plays first, coordinates, the size and the first move's number. */
static void read_heading(diagram *d)
{
    const char *text = d->heading.text + 2;
    int32_t first_number = 0;
    d->first = *text == 'W' ? TG_WHITE : *text == 'B' ? TG_BLACK : TG_EMPTY;
    text += d->first != TG_EMPTY;
    text += *text == 'c';
    tg_scan_integer(&text, &d->side);
    if (tg_scan_word(&text, "m"))
        tg_scan_integer(&text, &first_number);
    d->title = tg_is_space(*text) ? text : "";
}

/* Whether the first line is already a part of the board: its border, or spaced symbols. */
static bool lacks_heading(const char *text)
{
    row r;
    for (const char *c = text; *c; c++)
        if (tg_is_letter(c[0]) && (c == text || tg_is_lower(c[1])))
            return false;
    return is_border(text) || (read_sensei_row(&r, text) && r.width > 1);
}

static void read_sensei(tg_reading *reading, diagram *d)
{
    if (lacks_heading(d->heading.text + 2))
        reading->at = d->heading.at;
    else
        read_heading(d);
    tg_text_line line;
    for (const char *next = reading->at;
         tg_next_line(&line, &next, reading->end) && strncmp(line.text, "$$", 2) == 0;
         reading->at = next) {
        const char *text = tg_skip_spaces(line.text + 2);
        row r;
        if (is_border(text))
            *(d->height ? &d->bottom : &d->top) = true;
        else if (read_sensei_row(&r, text))
            add_row(reading, d, &r, line.at);
        else if (*text && *text != '[' && *text != '{') /* links and arrows */
            tg_refuse(reading, line.at, TG_ERROR_FORMAT, "this line of the diagram is no row");
    }
}

/* Whether a line is meant as a row, though it may hold symbols that have no meaning here: it
 * starts with single characters, of which one is a dot, or is mostly points. */
static bool resembles_row(const char *text)
{
    int32_t singles = 0, dots = 0, others = 0;
    text = tg_skip_spaces(text + strspn(text, "0123456789"));
    for (const char *c = text; *c && (c[1] == ' ' || !c[1]); c = tg_skip_spaces(c + 1), singles++)
        dots += *c == '.';
    if (singles >= 2 && dots)
        return true;
    for (dots = 0; *text; text++) {
        dots += *text == '.';
        others += !plain_cell(*text) && *text != ' ';
    }
    return dots >= 2 && dots > others;
}

/* Rows that are numbered must be all of the board's, upwards or downwards. */
static void check_numbering(tg_reading *reading, const diagram *d, const char *last_row)
{
    int32_t first = tg_number_field(d->heading.text, ' ', 0),
            last = tg_number_field(last_row, ' ', 0);
    if (first >= 0 && !(first == d->height && last == 1) &&
        !(last - first + 1 == d->height && first <= 1))
        tg_refuse(
            reading, d->heading.at, TG_ERROR_FORMAT,
            "rows %d to %d are not a whole board: for a part, use the markup of Sensei's Library",
            first, last);
}

/* Reads the rows that start with the heading line, if they are a diagram: dots in prose are not.
 * A single row counts only if it is numbered, as on a board one point high. */
static void read_plain(tg_reading *reading, diagram *d)
{
    tg_text_line line;
    row r;
    int32_t rows = 0, stones = 0, points = 0;
    const char *next = d->heading.at;
    for (; tg_next_line(&line, &next, reading->end); rows++) {
        if (!read_plain_row(&r, line.text) && !resembles_row(line.text))
            break;
        reading->at = next;
        points += r.width;
        for (int32_t i = 0; i < r.width; i++)
            stones += r.cells[i] != '.';
    }
    bool is_numbered = tg_is_digit(d->heading.text[0]);
    if (stones == points || (!is_numbered && (rows < 2 || points < (stones ? 2 : 5) * rows)) ||
        (rows == 1 && (points < 2 || d->heading.text[0] != '1')))
        return;
    for (next = d->heading.at; rows-- && tg_next_line(&line, &next, reading->end);)
        if (!read_plain_row(&r, line.text))
            tg_refuse(reading, line.at, TG_ERROR_FORMAT,
                      "this row holds something other than X, O and dots");
        else if (!add_row(reading, d, &r, line.at))
            break;
    check_numbering(reading, d, line.text);
    d->left = d->right = d->top = d->bottom = true;
}

/* The board's length one way, and in *offset where on it the diagram lies. */
static int32_t place_on_board(int32_t *offset, int32_t shown, bool near, bool far, int32_t side)
{
    side = (near && far) || shown > side ? shown : side;
    *offset = near ? 0 : far ? side - shown : (side - shown) / 2;
    return side;
}

static void note_cell(tg_reading *reading, const char *at, char cell, int32_t column,
                      int32_t row_index)
{
    static const char *const meanings[][2] = {{"XB#YZ", "AB"}, {"OW@QP", "AW"}, {"BWC", "CR"},
                                              {"#@S", "SQ"},   {"YQT", "TR"},   {"ZPM", "MA"}};
    tg_node *root = reading->record->root;
    for (int i = 0; i < TG_COUNT_OF(meanings); i++)
        if (strchr(meanings[i][0], cell))
            tg_note_point(reading, root, at, meanings[i][1], column, row_index, "");
    if (tg_is_lower(cell))
        tg_note_point(reading, root, at, "LB", column, row_index, (const char[]){':', cell, '\0'});
}

static void build_game(tg_reading *reading, const diagram *d)
{
    const char *at = d->heading.at;
    int32_t side = d->side               ? d->side
                   : d->left && d->right ? d->width
                   : d->top && d->bottom ? d->height
                                         : USUAL_SIDE;
    int32_t left, top, moves[NUMBERED_MOVES][2] = {{0}};
    int32_t width = place_on_board(&left, d->width, d->left, d->right, side);
    int32_t height = place_on_board(&top, d->height, d->top, d->bottom, side);
    if (!tg_begin_game(reading, at))
        return;
    if (!d->side && (width != d->width || height != d->height))
        tg_warn(reading, at, "the diagram shows a part of a board, taken to be %dx%d", width,
                height);
    tg_node *node = reading->record->root;
    tg_note(reading, node, at, "SZ", "%d:%d", width, height);
    tg_note(reading, node, at, "GN", "%s", d->title);
    tg_note(reading, node, at, "PL", "%s", !d->first ? "" : d->first == TG_WHITE ? "W" : "B");
    for (int32_t i = 0; i < d->width * d->height; i++) {
        char cell = d->cells[i / d->width][i % d->width];
        int32_t column = left + i % d->width, row_index = top + i / d->width;
        int32_t *move = tg_is_digit(cell) ? moves[(cell - '0' + 9) % 10] : NULL; /* 0 is ten */
        if (move && move[0])
            tg_refuse(reading, at, TG_ERROR_FORMAT, "the diagram has two moves numbered %c", cell);
        else if (move)
            move[0] = column + 1, move[1] = row_index;
        else
            note_cell(reading, at, cell, column, row_index);
    }
    tg_colour colour = d->first ? d->first : TG_BLACK;
    for (int i = 0; i < NUMBERED_MOVES; i++, colour = tg_opponent(colour))
        if (moves[i][0])
            node = tg_note_move(reading, node, at, colour, moves[i][0] - 1, moves[i][1]);
}

void tg_diagram_read(tg_reading *reading)
{
    diagram d = {.title = ""};
    while (!d.height && !reading->error.status &&
           tg_next_line(&d.heading, &reading->at, reading->end)) {
        d.top = d.bottom = false;
        if (strncmp(d.heading.text, "$$", 2) == 0)
            read_sensei(reading, &d);
        else
            read_plain(reading, &d);
    }
    if (d.height)
        build_game(reading, &d);
}
