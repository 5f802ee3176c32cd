/* Pandanet's UGF and UGI: sections in brackets. [Header] has Key=value lines, and [Data] a line for
 * each stone, "QP,B1,1,0", whose number 0 marks a setup stone. [Figure] may comment on moves; a
 * review's [ReviewNode] repeats the game with variations, and [ReviewComment] comments on those. */
#include <stdio.h>

#include "base/scan.h"
#include "record/free_text.h"
#include "record/line_formats.h"

enum {
    DEEPEST_REVIEW = 256
};

typedef struct ugf {
    tg_read_state *state;
    tg_node *root, *last;
    tg_text_line line;
    int32_t size, stated_moves, moves;
    bool rows_go_up;
    tg_node **numbered; /* by the number that comments use, or NULL */
    int32_t numbered_count, numbered_capacity;
    tg_node *review_line[DEEPEST_REVIEW]; /* the latest node at each depth of variation */
    int32_t depth;
    tg_node *commented; /* the node whose comment is being gathered */
    tg_buffer comment;
    bool in_figure;
} ugf;

static bool is_header_line(const char *line)
{
    return tg_same_word(line, "[Header]");
}

static bool is_data_line(const char *line)
{
    return tg_same_word(line, "[Data]") || tg_scan_word(&line, "Hdcp=") ||
           tg_scan_word(&line, "PlayerB=");
}

bool tg_ugf_recognise(const char *text, const char *end)
{
    return tg_has_early_line(text, end, is_header_line) &&
           tg_has_early_line(text, end, is_data_line);
}

static void add_field(ugf *u, const char *name, const char *list, int index)
{
    char field[TG_LINE_SIZE];
    tg_line_add_info(u->state, u->line.at, name, "%s", tg_line_field(field, list, ',', index));
}

/* "B,2.50", "W,C" for a resignation, "B,T" on time, "D" for a draw. */
static void add_winner(ugf *u, const char *list)
{
    char how[TG_LINE_SIZE], text[TG_RESULT_TEXT_SIZE];
    tg_result result = {TG_OUTCOME_WIN, *list == 'B' ? TG_BLACK : TG_WHITE, 0};
    tg_line_field(how, list, ',', 1);
    if (*list == 'D')
        result = (tg_result){TG_OUTCOME_DRAW, TG_EMPTY, 0};
    else if (*list != 'B' && *list != 'W')
        return;
    else if (*how == 'C' || *how == 'R')
        result.outcome = TG_OUTCOME_RESIGNATION;
    else if (*how == 'T' || *how == 'F')
        result.outcome = *how == 'T' ? TG_OUTCOME_TIME : TG_OUTCOME_FORFEIT;
    else if (tg_score_parse(&result.margin, how, NULL) == TG_OK && result.margin > 0)
        result.outcome = TG_OUTCOME_COUNT;
    tg_line_add_info(u->state, u->line.at, "RE", "%s", tg_result_format(result, text));
}

static void read_header(ugf *u, const char *line)
{
    char key[TG_LINE_SIZE], tidy[TG_LINE_SIZE];
    tg_line_field(key, line, '=', 0);
    const char *text = tidy, *value = line + strlen(key);
    snprintf(tidy, sizeof tidy, "%.*s=%s", (int)strcspn(key, " \t"), key,
             tg_skip_spaces(value + (*value != '\0')));
    static const char *const plain[][2] = {{"Title=", "GN"},     {"Place=", "PC"},
                                           {"Rule=", "RU"},      {"Writer=", "US"},
                                           {"Copyright=", "CP"}, {"Comment=", "GC"}};
    char date[TG_FREE_TEXT_SIZE];
    for (int i = 0; i < TG_COUNT_OF(plain); i++)
        if (tg_scan_word(&text, plain[i][0])) {
            tg_line_add_info(u->state, u->line.at, plain[i][1], "%s", text);
            return;
        }
    if (tg_scan_word(&text, "PlayerB=")) {
        add_field(u, "PB", text, 0);
        add_field(u, "BR", text, 1);
    } else if (tg_scan_word(&text, "PlayerW=")) {
        add_field(u, "PW", text, 0);
        add_field(u, "WR", text, 1);
    } else if (tg_scan_word(&text, "Hdcp=")) {
        if (tg_line_number_field(text, ',', 0) > 0)
            add_field(u, "HA", text, 0);
        /* All the rest, since the komi may have a decimal comma. */
        tg_line_add_info(u->state, u->line.at, "KM", "%s",
                         text + strcspn(text, ",") + (strchr(text, ',') != NULL));
    } else if (tg_scan_word(&text, "Moves=")) {
        u->stated_moves = tg_line_number_field(text, ',', 0);
    } else if (tg_scan_word(&text, "Size=")) {
        add_field(u, "SZ", text, 0);
        if (tg_line_number_field(text, ',', 0) > 0)
            u->size = tg_line_number_field(text, ',', 0);
    } else if (tg_scan_word(&text, "Date=")) {
        add_field(u, "DT", tg_read_free_date(date, text) ? date : text, 0);
    } else if (tg_scan_word(&text, "Winner=")) {
        add_winner(u, text);
    } else if (tg_scan_word(&text, "CoordinateType=")) {
        u->rows_go_up = tg_same_word(text, "IGS");
    }
}

/* Numbers run upwards with few gaps, so one far beyond the others is no node's. */
static void give_number(ugf *u, int32_t number, tg_node *node)
{
    if (number < 0 || number > u->numbered_count + 10000 || number > TG_MAX_RECORD_NODES)
        return;
    if (!TG_RESERVE(u->numbered, u->numbered_capacity, number + 1)) {
        u->state->record->status = TG_ERROR_MEMORY;
        return;
    }
    while (u->numbered_count <= number)
        u->numbered[u->numbered_count++] = NULL;
    u->numbered[number] = node;
}

static int32_t row_from_top(const ugf *u, int32_t row)
{
    return u->rows_go_up ? u->size - 1 - row : row;
}

static void read_stone(ugf *u, const char *text)
{
    if (!*text || *text == '.' || strstr(text, ",MK,")) /* advertising, and the mark of the count */
        return;
    int32_t number = tg_line_number_field(text, ',', 2);
    if (number < 0 || !tg_is_upper(text[0]) || !tg_is_upper(text[1]) || text[2] != ',' ||
        (text[3] != 'B' && text[3] != 'W')) {
        tg_warn(u->state, u->line.at, "this move cannot be read, and is dropped");
        return;
    }
    int32_t column = text[0] - 'A', row = row_from_top(u, text[1] - 'A');
    bool is_black = text[3] == 'B', is_pass = text[0] >= 'Y' && column >= u->size;
    if (number > 0 || u->last != u->root) {
        u->last = tg_line_add_move(u->state, u->last, u->line.at, is_black ? TG_BLACK : TG_WHITE,
                                   is_pass ? TG_PASS : column, row);
        give_number(u, number, u->last);
        u->moves++;
    } else if (!is_pass && u->state->record->value_count < TG_MAX_SIDE * TG_MAX_SIDE) {
        tg_line_add_point(u->state, u->root, u->line.at, is_black ? "AB" : "AW", column, row, "");
    }
}

/* "NODE,number,colour,column,row". A variation goes on from the node before it. */
static void read_review_node(ugf *u, const char *text)
{
    tg_node **latest = &u->review_line[u->depth];
    if (tg_scan_word(&text, "VARIATIONEND")) {
        u->depth -= u->depth > 0;
    } else if (tg_scan_word(&text, "VARIATION")) {
        if (u->depth + 1 == DEEPEST_REVIEW)
            tg_refuse(u->state, u->line.at, TG_ERROR_LIMIT,
                      "a review's variations may be at most %d deep", DEEPEST_REVIEW - 1);
        else
            u->review_line[++u->depth] = *latest;
    } else if (tg_scan_word(&text, "NODE,") && *latest) {
        int32_t colour = tg_line_number_field(text, ',', 1),
                column = tg_line_number_field(text, ',', 2) - 1;
        int32_t row = row_from_top(u, tg_line_number_field(text, ',', 3) - 1);
        bool is_move = colour == TG_BLACK || colour == TG_WHITE;
        if (is_move && u->depth == 0 && *latest != u->last && (*latest)->child)
            *latest = (*latest)->child; /* the game itself, which [Data] gave */
        else if (is_move && u->depth > 0)
            *latest = tg_line_add_move(u->state, *latest, u->line.at, (tg_colour)colour,
                                       column < 0 || column >= u->size ? TG_PASS : column, row);
        give_number(u, tg_line_number_field(text, ',', 0), *latest);
    }
}

static void end_comment(ugf *u)
{
    if (u->comment.failed)
        u->state->record->status = TG_ERROR_MEMORY;
    if (u->commented && u->comment.size)
        tg_tree_add(u->state->record, u->commented, "C", tg_buffer_view(&u->comment));
    u->commented = NULL;
    u->comment.size = 0;
}

static void read_comment(ugf *u, const char *text)
{
    if (u->in_figure) {
        u->in_figure = !tg_scan_word(&text, ".EndFig");
    } else if (tg_scan_word(&text, ".Fig,")) {
        u->in_figure = true;
        tg_warn(u->state, u->line.at, "a figure apart from the game is dropped");
    } else if (tg_scan_word(&text, ".Comment,") || tg_scan_word(&text, ".Text,")) {
        end_comment(u);
        int32_t number = tg_line_number_field(text, ',', 0);
        u->commented = number >= 0 && number < u->numbered_count ? u->numbered[number] : NULL;
        if (!u->commented)
            tg_warn(u->state, u->line.at, "a comment on no move of the game is dropped");
    } else if (tg_scan_word(&text, ".EndText")) {
        end_comment(u);
    } else if (tg_scan_word(&text, ".#,")) {
        char field[TG_LINE_SIZE], label[16];
        snprintf(label, sizeof label, ":%.8s", tg_line_field(field, text, ',', 2));
        tg_line_add_point(u->state, u->commented, u->line.at, "LB",
                          tg_line_number_field(text, ',', 0) - 1,
                          row_from_top(u, tg_line_number_field(text, ',', 1) - 1), label);
    } else if (*text || u->comment.size) {
        tg_buffer_format(&u->comment, "%s%s", u->comment.size ? "\n" : "", text);
    }
}

typedef void section_reader(ugf *u, const char *text);

static section_reader *reader_of_section(const char *title)
{
    return is_header_line(title)                    ? read_header
           : tg_same_word(title, "[Data]")          ? read_stone
           : tg_same_word(title, "[ReviewNode]")    ? read_review_node
           : tg_same_word(title, "[ReviewComment]") ? read_comment
           : tg_same_word(title, "[Figure]")        ? read_comment
                                                    : NULL;
}

static bool is_title(const char *text)
{
    if (*text++ != '[' || !tg_is_letter(*text))
        return false;
    while (tg_is_letter(*text))
        text++;
    return strcmp(text, "]") == 0;
}

void tg_ugf_read(tg_read_state *state)
{
    if (!tg_begin_game(state, state->at))
        return;
    tg_node *root = state->record->root;
    ugf u = {state, root, root, .size = 19, .review_line = {root}};
    give_number(&u, 0, root);
    section_reader *read = NULL;
    /* Other sections hold pictures, on lines of any length. */
    while (read ? tg_read_line(state, &u.line) : tg_next_line(&u.line, &state->at, state->end)) {
        if (is_header_line(u.line.text) && root->properties) { /* the next game's */
            state->at = u.line.at;
            break;
        }
        if (is_title(u.line.text)) {
            end_comment(&u);
            read = reader_of_section(u.line.text);
        } else if (read) {
            read(&u, u.line.text);
        }
    }
    end_comment(&u);
    if (u.stated_moves > u.moves + 1) /* the mark of the count is numbered too */
        tg_warn(state, state->at, "the game ends after %d of its %d moves", u.moves,
                u.stated_moves);
    tg_buffer_release(&u.comment);
    tg_free(u.numbered);
}
