/* The words on the screen: players, clocks and the count beside the board; the reply and the line
 * being typed under it; and the help. */
#include <stdlib.h>
#include <string.h>

#include "common/wording.h"
#include "terminal/commands.h"
#include "terminal/screen.h"

/* A column of text that is filled from the top. */
typedef struct column {
    screen *view;
    int x, y, width, bottom;
} column;

/* Writes the start of one line of UTF-8, up to a space if it must be cut. Returns the rest. */
static const char *put_line(column *c, const char *text)
{
    const char *end = text + strcspn(text, "\n"), *fits = text, *after_space = NULL;
    int width = 0;
    for (const char *at = text; at < end; fits = at) {
        char character[8];
        tg_utf8_next(&at, end);
        snprintf(character, sizeof character, "%.*s", (int)(at - fits), fits);
        after_space = *fits == ' ' ? at : after_space;
        if ((width += text_width(character)) > c->width && fits > text)
            break;
    }
    const char *rest = fits == end ? end + (*end == '\n') : after_space ? after_space : fits;
    fits = rest < fits ? rest : fits;
    move(c->y, c->x);
    for (const char *at = text; at < fits && c->y < c->bottom;) {
        const char *start = at;
        int32_t character = tg_utf8_next(&at, fits);
        if (tg_is_printable(character) && (character < 0x80 || c->view->has_unicode))
            addnstr(start, (int)(at - start));
        else
            addch('?');
    }
    c->y++;
    return rest;
}

static void put_text(column *c, attr_t attributes, const char *text)
{
    attrset(attributes);
    while (*text && c->y < c->bottom)
        text = put_line(c, text);
}

/* Takes the text. */
static void put_owned(column *c, attr_t attributes, char *text)
{
    put_text(c, attributes, text);
    free(text);
}

static void put_player(column *c, tg_colour colour, bool is_brief)
{
    const sitting *s = c->view->sitting;
    const tg_game *game = tg_table_game(s->table);
    const tg_time_control *time = tg_table_time_control(s->table);
    bool is_to_move = tg_game_phase(game) <= TG_PHASE_PLAY && tg_game_to_move(game) == colour;
    char title[200], clock[TG_TIME_TEXT_SIZE];
    column beside = {c->view, c->x + 4, c->y, c->width - 4,
                     c->y + 1 < c->bottom ? c->y + 1 : c->bottom};
    if (c->y < c->bottom)
        draw_stone(c->view, c->y, c->x, colour);
    put_text(&beside, is_to_move ? A_BOLD : A_NORMAL,
             player_title(title, sizeof title, tg_table_name(s->table, colour), colour));
    beside.bottom = c->bottom;
    if (!is_brief)
        put_owned(&beside, A_NORMAL,
                  text_of("%d prisoner%s   %s", tg_game_prisoners(game, colour),
                          plural(tg_game_prisoners(game, colour)),
                          tg_clock_format(time, tg_table_clock(s->table, colour, sitting_now(s)),
                                          clock)));
    c->y = beside.y;
}

static void put_sum(column *c, const tg_count *count, bool is_final)
{
    char *text = NULL, words[TG_RESULT_TEXT_SIZE];
    size_t size = 0;
    FILE *out = present(open_memstream(&text, &size));
    say_sum(out, count);
    if (!is_final)
        say(out, "So far: %s", tg_result_describe(count->result, words));
    fclose(out);
    put_owned(c, A_NORMAL, text);
}

static void put_cursor_facts(column *c)
{
    const sitting *s = c->view->sitting;
    const tg_graph *graph = tg_game_graph(tg_table_game(s->table));
    char *text = NULL, name[TG_NAME_SIZE];
    size_t size = 0;
    FILE *out = present(open_memstream(&text, &size));
    say(out, "Cursor: %s", tg_graph_point_name(graph, c->view->cursor, s->labels, name));
    const tg_point *neighbours;
    int32_t count = tg_graph_neighbours(graph, c->view->cursor, &neighbours);
    if (tg_graph_shape(graph) == TG_SHAPE_CUSTOM && count) {
        say(out, ", next to ");
        say_points(out, graph, neighbours, count < 12 ? count : 12, s->labels);
    }
    fclose(out);
    put_owned(c, A_DIM, text);
}

static void put_buttons(column *c, const char *const *commands)
{
    screen *view = c->view;
    int x = c->x;
    attrset(A_REVERSE);
    for (; *commands && view->button_count < MOST_BUTTONS; commands++) {
        int width = (int)strlen(*commands) + 2;
        if (x + width > c->x + c->width) {
            x = c->x;
            c->y += 2;
        }
        if (c->y >= c->bottom)
            break;
        view->buttons[view->button_count++] = (button){x, c->y, width, *commands};
        mvprintw(c->y, x, " %s ", *commands);
        x += width + 1;
    }
    c->y++;
}

static const char *const *buttons_for(const sitting *s)
{
    static const char *const viewing[] = {"back", "next", "help", "quit", NULL};
    static const char *const playing[] = {"pass", "undo", "hint", "help", NULL};
    static const char *const counting[] = {"accept", "resume", "help", "quit", NULL};
    static const char *const over[] = {"undo", "help", "quit", NULL};
    tg_phase phase = tg_game_phase(tg_table_game(s->table));
    return s->record                   ? viewing
           : phase == TG_PHASE_STOPPED ? counting
           : phase == TG_PHASE_OVER    ? over
                                       : playing;
}

static void draw_panel(column *c)
{
    const sitting *s = c->view->sitting;
    const tg_game *game = tg_table_game(s->table);
    const tg_count *count = tg_table_count(s->table);
    char komi[TG_SCORE_TEXT_SIZE];
    put_owned(c, A_DIM,
              text_of("%s, %s, komi %s", tg_graph_description(tg_game_graph(game)),
                      tg_game_rules(game)->preset, tg_score_format(tg_game_komi(game), komi)));
    c->y++;
    put_player(c, TG_BLACK, count);
    put_player(c, TG_WHITE, count);
    c->y++;
    if (count)
        put_sum(c, count, tg_game_phase(game) == TG_PHASE_OVER);
    else
        put_owned(c, A_NORMAL, text_of("Move %d", tg_game_move_count(game)));
    put_owned(c, A_BOLD, sitting_prompt(s));
    c->y++;
    put_buttons(c, buttons_for(s));
    c->y++;
    if (!s->record)
        put_cursor_facts(c);
}

static void draw_help(screen *view)
{
    column c = {view, 1, 0, COLS - 1, LINES};
    put_text(&c, A_NORMAL,
             "Surround more of the board than your opponent. Stones with no empty neighbour are "
             "captured. "
             "Click a point, or reach it by the arrows and press Enter, or type it: D4. "
             "After two passes, picking a stone marks it dead or alive. "
             "In a record, left and right step, and up and down change the variation.");
    for (const typed_command *typed = TYPED_COMMANDS; typed->name; typed++)
        if (typed->usage)
            put_owned(&c, A_NORMAL, text_of("  %-16s%s", typed->usage, typed->help));
    c.y = c.y + 1 < LINES ? c.y + 1 : LINES - 1;
    put_text(&c, A_BOLD, "Press any key to go back.");
}

/* Under the board the reply runs on as one paragraph, so that three lines hold it. */
static void draw_footer(screen *view, int top, bool has_panel)
{
    sitting *s = view->sitting;
    column c = {view, 0, top + (LINES - top > FOOTER_HEIGHT + 1), COLS - 1, LINES - 1};
    char *reply = text_of("%s", sitting_reply(s)), *prompt = sitting_prompt(s);
    put_owned(&c, s->was_refused ? ink(view, INK_REFUSAL) : A_NORMAL,
              make_printable(reply, c.bottom - c.y > 4));
    const char *typed = view->typed, *end = typed + strlen(typed);
    while (text_width(typed) > COLS / 2)
        tg_utf8_next(&typed, end);
    c = (column){view, 0, LINES - 1, COLS - 1, LINES};
    put_owned(&c, A_BOLD, text_of("%s> %s", has_panel ? "" : prompt, typed));
    free(prompt);
}

void draw_screen(screen *view)
{
    erase();
    view->button_count = 0;
    if (view->shows_help && view->sitting->request == REQUEST_COMMENT) {
        put_text(&(column){view, 1, 0, COLS - 2, LINES}, A_NORMAL, sitting_reply(view->sitting));
    } else if (view->shows_help) {
        draw_help(view);
    } else {
        bool has_panel = COLS >= 2 * PANEL_WIDTH;
        int height = LINES > FOOTER_HEIGHT ? LINES - FOOTER_HEIGHT : 1;
        tg_diagram *diagram = sitting_diagram(view->sitting);
        draw_board(view, diagram, has_panel ? COLS - PANEL_WIDTH - 1 : COLS, height);
        tg_diagram_free(diagram);
        column panel = {view, view->view_width + 2, 0, PANEL_WIDTH - 1, height};
        if (has_panel)
            draw_panel(&panel);
        int used = panel.y < height ? panel.y : height;
        draw_footer(view, used > view->view_height ? used : view->view_height, has_panel);
    }
    refresh();
}
