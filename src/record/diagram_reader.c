/* Text diagrams, each read as one game: Sensei's Library markup, whose lines start with $$, and
 * plain rows of X, O and dots, with or without coordinates round them. */

#include "base/scan.h"
#include "record/line_formats.h"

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
    const char *gap; /* the first blank line within it, or NULL */
} diagram;

/* One row as it is written. */
typedef struct row {
    char cells[TG_MAX_SIDE + 2];
    int32_t width; /* above TG_MAX_SIDE if it is too wide */
    bool left, right;
} row;

/* As tg_next_line(), with the characters that were typed. */
static bool next_typed_line(tg_text_line *line, const char **at, const char *end)
{
    if (!tg_next_line(line, at, end))
        return false;
    tg_undo_typography(line, "...");
    return true;
}

/* Steps past blank lines, and gives the line after them without stepping past that. */
static bool peek_past_blanks(tg_text_line *line, const char **at, const char *end)
{
    for (const char *next = *at; next_typed_line(line, &next, end); *at = next)
        if (*line->text)
            return true;
    return false;
}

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

bool tg_is_border(const char *text)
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

static bool add_row(tg_read_state *state, diagram *d, const row *r, const char *at)
{
    if (r->width > TG_MAX_SIDE || d->height == TG_MAX_SIDE) {
        tg_refuse(state, at, TG_ERROR_LIMIT, "a diagram may be at most %d points each way",
                  TG_MAX_SIDE);
        return false;
    }
    if (d->height && r->width != d->width) {
        tg_refuse(state, at, TG_ERROR_FORMAT, "this row has %d points, but the first has %d",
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
static void read_heading(diagram *d, const char *end)
{
    const char *again = d->heading.at;
    tg_next_line(&d->heading, &again, end); /* the title keeps its own dashes and dots */
    const char *text = strstr(d->heading.text, "$$");
    if (!text)
        return;
    text += 2;
    int32_t first_number = 0;
    d->first = *text == 'W' ? TG_WHITE : *text == 'B' ? TG_BLACK : TG_EMPTY;
    text += d->first != TG_EMPTY;
    text += *text == 'c';
    tg_scan_integer(&text, &d->side);
    if (tg_scan_word(&text, "m"))
        tg_scan_integer(&text, &first_number);
    d->title = tg_is_space(*text) || (uint8_t)*text >= 0x80 ? text : "";
}

/* Whether the first line is already a part of the board: its border, or spaced symbols. */
static bool lacks_heading(const char *text)
{
    row r;
    if (strspn(text, "0123456789") == 2 && strchr(" m", text[2])) /* a size, as in $$13 */
        return false;
    for (const char *c = text; *c; c++)
        if ((tg_is_letter(c[0]) && (tg_is_lower(c[1]) || (c == text && !strchr("XO", *c)))) ||
            (tg_is_digit(c[0]) && c[1] == '-' && tg_is_digit(c[2]))) /* a title such as 3-3 */
            return false;
    return tg_is_border(text) || (read_sensei_row(&r, text) && r.width > 1);
}

/* Whether the markup after blank lines is more of a diagram that has no bottom edge yet: a row of
 * its width, or a border that no such row follows, which would make it the top of another. */
static bool continues_sensei(const diagram *d, const char *at, const char *end)
{
    tg_text_line line;
    row r;
    if (d->bottom || !next_typed_line(&line, &at, end) || strncmp(line.text, "$$", 2) != 0 ||
        !lacks_heading(line.text + 2))
        return false;
    if (!d->height)
        return true;
    if (!tg_is_border(line.text + 2))
        return read_sensei_row(&r, line.text + 2) && r.width == d->width;
    return !next_typed_line(&line, &at, end) || strncmp(line.text, "$$", 2) != 0 ||
           !read_sensei_row(&r, line.text + 2);
}

/* The diagram's next line of markup, if it has another. */
static bool next_sensei_line(tg_text_line *line, tg_read_state *state, diagram *d)
{
    const char *next = state->at;
    if (!peek_past_blanks(line, &next, state->end) || strncmp(line->text, "$$", 2) != 0)
        return false;
    if (next != state->at && !continues_sensei(d, next, state->end))
        return false;
    if (next != state->at && !d->gap)
        d->gap = state->at;
    state->at = next;
    return next_typed_line(line, &state->at, state->end);
}

static void read_sensei(tg_read_state *state, diagram *d)
{
    if (lacks_heading(d->heading.text + 2))
        state->at = d->heading.at;
    else
        read_heading(d, state->end);
    tg_text_line line;
    while (next_sensei_line(&line, state, d)) {
        const char *text = tg_skip_spaces(line.text + 2);
        row r;
        if (tg_is_border(text))
            *(d->height ? &d->bottom : &d->top) = true;
        else if (state->for_patterns && d->bottom && read_sensei_row(&r, text))
            tg_refuse(state, line.at, TG_ERROR_FORMAT, "this row is below the board's bottom edge");
        else if (read_sensei_row(&r, text))
            add_row(state, d, &r, line.at);
        else if (*text && *text != '[' && *text != '{') /* links and arrows */
            tg_refuse(state, line.at, TG_ERROR_FORMAT, "this line of the diagram is no row");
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
static void check_numbering(tg_read_state *state, const diagram *d, const char *last_row)
{
    int32_t first = tg_line_number_field(d->heading.text, ' ', 0),
            last = tg_line_number_field(last_row, ' ', 0);
    if (first >= 0 && !(first == d->height && last == 1) &&
        !(last - first + 1 == d->height && first <= 1))
        tg_refuse(
            state, d->heading.at, TG_ERROR_FORMAT,
            "rows %d to %d are not a whole board: for a part, use the markup of Sensei's Library",
            first, last);
}

/* Whether a line next to rows of this width is one more with a slip in it: it is about as long, and
 * most of it is points; or it is a whole row with a remark after it. */
static bool is_mistyped_row(const char *text, int32_t width)
{
    int32_t symbols = 0, points = 0;
    bool has_dot = false;
    text += strspn(text, "0123456789");
    for (const char *end = text + strlen(text); text < end;) {
        int32_t c = tg_utf8_next(&text, end);
        symbols += c != ' ' && c != '\t' && c != '|';
        points += plain_cell(c) && c != '+'; /* borders have those too */
        has_dot |= c == '.';
        if (has_dot && width > 2 && points == width && symbols == width)
            return true;
    }
    return 2 * points > symbols && symbols >= width - 1 && symbols <= width + 2;
}

/* Lines that are meant as the rows of one board. */
typedef struct block {
    const char *end;
    const char *gap; /* the first blank line within it, or NULL */
    int32_t rows, width, points, stones;
    bool is_width_sure; /* it is that of a row without an ellipsis */
} block;

/* Takes in the rows that follow the block directly. */
static void extend(block *b, const char *end)
{
    tg_text_line line;
    row r;
    for (const char *next = b->end; tg_next_line(&line, &next, end); b->end = next) {
        bool has_ellipsis = tg_undo_typography(&line, "...");
        if (!read_plain_row(&r, line.text) && !resembles_row(line.text) &&
            !(b->rows && is_mistyped_row(line.text, b->width)))
            break;
        if (!b->rows++ || (!b->is_width_sure && !has_ellipsis)) {
            b->width = r.width;
            b->is_width_sure = !has_ellipsis;
        }
        b->points += r.width;
        for (int32_t i = 0; i < r.width; i++)
            b->stones += r.cells[i] != '.';
    }
}

/* Where a row of the block's width follows it after blank lines, or NULL. */
static const char *row_after_gap(const block *b, const char *end)
{
    tg_text_line line;
    row r;
    const char *next = b->end;
    bool follows = peek_past_blanks(&line, &next, end) && next != b->end &&
                   (read_plain_row(&r, line.text) ? r.width == b->width
                                                  : is_mistyped_row(line.text, b->width));
    return follows ? next : NULL;
}

/* A blank line ends a board, unless the rows after it are just those that make the board square. */
static block block_at(const char *start, const char *end)
{
    block first = {.end = start};
    extend(&first, end);
    block joined = first;
    for (const char *next; joined.rows < joined.width && (next = row_after_gap(&joined, end));) {
        joined.gap = joined.gap ? joined.gap : joined.end;
        joined.end = next;
        extend(&joined, end);
    }
    return joined.rows == joined.width ? joined : first;
}

/* Dots in prose are no board. A single row is one only if it is numbered 1. */
static bool is_board(const block *b, const char *first_row)
{
    bool is_numbered = tg_is_digit(*first_row);
    if (b->stones == b->points || (b->rows == 1 && (b->points < 2 || *first_row != '1')))
        return false;
    return is_numbered || b->points >= (b->stones ? 2 : 5) * b->rows;
}

/* A blank line plainly separates two boards only if both are square; else it gets a warning. */
static void warn_of_blank_line(tg_read_state *state, const block *b)
{
    const char *next = b->width > 1 ? row_after_gap(b, state->end) : NULL;
    if (!next)
        return;
    block after = block_at(next, state->end);
    if (b->rows != b->width || after.rows != after.width)
        tg_warn(state, b->end,
                "the rows before and after this blank line are not read as one board: remove it if "
                "they are one");
}

/* An ellipsis is three points. It is two, with a warning, where only that gives the row its width.
 */
static bool read_row_to_fit(row *out, tg_read_state *state, tg_text_line *line, int32_t width)
{
    tg_text_line shorter = *line;
    row other;
    bool has_ellipsis = tg_undo_typography(line, "...");
    if (!read_plain_row(out, line->text))
        return false;
    if (has_ellipsis && out->width != width && tg_undo_typography(&shorter, "..") &&
        read_plain_row(&other, shorter.text) && other.width == width) {
        tg_warn(state, line->at,
                "'…' is read as two points, so that the row has %d like the others", width);
        *out = other;
    }
    return true;
}

/* Reads the rows that start with the heading line, if they are a board. `before` is the line above.
 */
static void read_plain(tg_read_state *state, diagram *d, const tg_text_line *before)
{
    static const char *const no_row = "this row holds something other than X, O and dots";
    block b = block_at(d->heading.at, state->end);
    if (!b.rows)
        return;
    state->at = b.end;
    warn_of_blank_line(state, &b);
    if (!is_board(&b, d->heading.text))
        return;
    if (is_mistyped_row(before->text, b.width))
        tg_refuse(state, before->at, TG_ERROR_FORMAT, "%s", no_row);
    tg_text_line line;
    row r;
    for (const char *next = d->heading.at; tg_next_line(&line, &next, b.end);) {
        bool is_row = read_row_to_fit(&r, state, &line, b.width);
        if (!is_row && *line.text)
            tg_refuse(state, line.at, TG_ERROR_FORMAT, "%s", no_row);
        else if (is_row && !add_row(state, d, &r, line.at))
            break;
    }
    check_numbering(state, d, line.text);
    d->gap = b.gap;
    d->left = d->right = d->top = d->bottom = true;
}

/* The board's length one way, and in *offset where on it the diagram lies. */
static int32_t place_on_board(int32_t *offset, int32_t shown, bool near, bool far, int32_t side)
{
    side = (near && far) || shown > side ? shown : side;
    *offset = near ? 0 : far ? side - shown : (side - shown) / 2;
    return side;
}

static void add_cell_to_record(tg_read_state *state, const char *at, char cell, int32_t column,
                               int32_t row_index)
{
    static const char *const meanings[][2] = {{"XB#YZ", "AB"}, {"OW@QP", "AW"}, {"BWC", "CR"},
                                              {"#@S", "SQ"},   {"YQT", "TR"},   {"ZPM", "MA"}};
    tg_node *root = state->record->root;
    for (int i = 0; i < TG_COUNT_OF(meanings); i++)
        if (strchr(meanings[i][0], cell))
            tg_line_add_point(state, root, at, meanings[i][1], column, row_index, "");
    if (tg_is_lower(cell))
        tg_line_add_point(state, root, at, "LB", column, row_index,
                          (const char[]){':', cell, '\0'});
}

static void note_shown_part(tg_read_state *state, const diagram *d, tg_cell corner)
{
    int32_t count = d->width * d->height;
    tg_shown_part *shown = tg_arena_take(&state->record->arena, sizeof *shown + (size_t)count);
    if (!shown) {
        state->record->status = TG_ERROR_MEMORY;
        return;
    }
    *shown = (tg_shown_part){
        corner, {d->width, d->height}, d->left, d->right, d->top, d->bottom, d->side > 0};
    for (int32_t i = 0; i < count; i++) {
        char cell = d->cells[i / d->width][i % d->width];
        shown->is_wildcard[i] = cell == '?';
        if (state->for_patterns && strchr("xo*_", cell))
            tg_refuse(state, d->heading.at, TG_ERROR_FORMAT,
                      "'%c' is unclear in a pattern: write X, O, . for empty, or ? for anything",
                      cell);
    }
    state->record->shown = shown;
}

static void build_game(tg_read_state *state, const diagram *d)
{
    const char *at = d->heading.at;
    int32_t side = d->side               ? d->side
                   : d->left && d->right ? d->width
                   : d->top && d->bottom ? d->height
                                         : USUAL_SIDE;
    int32_t left, top, moves[NUMBERED_MOVES][2] = {{0}};
    int32_t width = place_on_board(&left, d->width, d->left, d->right, side);
    int32_t height = place_on_board(&top, d->height, d->top, d->bottom, side);
    if (!tg_begin_game(state, at))
        return;
    if (d->gap)
        tg_warn(state, d->gap, "the rows before and after this blank line are read as one board");
    if (!state->for_patterns && !d->side && (width != d->width || height != d->height))
        tg_warn(state, at, "the diagram shows a part of a board, taken to be %dx%d", width, height);
    note_shown_part(state, d, (tg_cell){left, top});
    tg_node *node = state->record->root;
    tg_line_add_info(state, at, "SZ", "%d:%d", width, height);
    tg_line_add_info(state, at, "GN", "%s", d->title);
    tg_line_add_info(state, at, "PL", "%s", !d->first ? "" : d->first == TG_WHITE ? "W" : "B");
    for (int32_t i = 0; i < d->width * d->height; i++) {
        char cell = d->cells[i / d->width][i % d->width];
        int32_t column = left + i % d->width, row_index = top + i / d->width;
        int32_t *move = tg_is_digit(cell) ? moves[(cell - '0' + 9) % 10] : NULL; /* 0 is ten */
        if (move && move[0])
            tg_refuse(state, at, TG_ERROR_FORMAT, "the diagram has two moves numbered %c", cell);
        else if (move)
            move[0] = column + 1, move[1] = row_index;
        else
            add_cell_to_record(state, at, cell, column, row_index);
    }
    tg_colour colour = d->first ? d->first : TG_BLACK;
    for (int i = 1; i < NUMBERED_MOVES && state->for_patterns; i++)
        if (moves[i][0] && !moves[i - 1][0])
            tg_refuse(state, at, TG_ERROR_FORMAT,
                      "move %d is not shown, so the position is unclear", i);
    for (int i = 0; i < NUMBERED_MOVES; i++, colour = tg_opponent(colour))
        if (moves[i][0])
            node = tg_line_add_move(state, node, at, colour, moves[i][0] - 1, moves[i][1]);
}

static void check_as_pattern(tg_read_state *state, const diagram *d, const tg_text_line *before)
{
    tg_text_line after = {0};
    const char *at = state->at;
    next_typed_line(&after, &at, state->end);
    bool is_markup = strncmp(d->heading.text, "$$", 2) == 0;
    bool has_heading = is_markup && !lacks_heading(d->heading.text + 2);
    tg_refuse_doubtful_pattern(state, &(tg_diagram_lines){d->heading.at,
                                                          state->at,
                                                          is_markup,
                                                          has_heading ? &d->heading : NULL,
                                                          {before, &after}});
}

void tg_diagram_read(tg_read_state *state)
{
    diagram d = {.title = ""};
    tg_text_line before = {0};
    while (!d.height && !state->error.status &&
           next_typed_line(&d.heading, &state->at, state->end)) {
        d.top = d.bottom = false;
        d.gap = NULL;
        if (strncmp(d.heading.text, "$$", 2) == 0)
            read_sensei(state, &d);
        else
            read_plain(state, &d, &before);
        if (d.height && state->for_patterns)
            check_as_pattern(state, &d, &before);
        before = d.heading;
    }
    if (d.height)
        build_game(state, &d);
}
