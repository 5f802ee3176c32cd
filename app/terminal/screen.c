/* The keys and the mouse of the full-screen game. */
#include "terminal/screen.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "terminal/front_ends.h"
#include "terminal/opponent.h"

enum {
    TICK = 100,
    ESCAPE = 27,
    ERASE_LINE = 'U' - '@',
    REDRAW = 'L' - '@',
    END_OF_INPUT = 'D' - '@'
};

static const tg_graph *graph_of(const screen *view)
{
    return tg_game_graph(tg_table_game(view->sitting->table));
}

/* Moves to the nearest point in a direction, preferring those straight ahead. */
static void move_cursor(screen *view, int right, int down)
{
    const tg_text_place *places = view->sketch->places, from = places[view->cursor];
    long best = LONG_MAX;
    for (tg_point p = 0; p < tg_graph_point_count(graph_of(view)); p++) {
        long x = places[p].x - from.x, y = 2L * (places[p].y - from.y);
        long ahead = x * right + y * down, aside = labs(x * down + y * right);
        if (ahead > 0 && ahead + 3 * aside < best) {
            best = ahead + 3 * aside;
            view->cursor = p;
        }
    }
}

/* The point under a click, or in the gap beside it. */
static tg_point point_near(const screen *view, int x, int y)
{
    tg_point nearest = TG_NO_POINT;
    int best = 3;
    for (tg_point p = 0; p < tg_graph_point_count(graph_of(view)); p++) {
        tg_text_place place = view->sketch->places[p];
        int distance = abs(place.x - x - view->scroll_x);
        if (place.y == y + view->scroll_y && distance < best && distance <= 1) {
            best = distance;
            nearest = p;
        }
    }
    return x < view->view_width && y < view->view_height ? nearest : TG_NO_POINT;
}

/* The cursor follows the last move, so that a board larger than the screen scrolls to it. */
static void follow_last_move(screen *view)
{
    const tg_game *game = tg_table_game(view->sitting->table);
    tg_point last = tg_game_last_move(game).point;
    if (view->sitting->hint >= 0)
        view->cursor = view->sitting->hint;
    else if (view->sitting->has_changed && last >= 0)
        view->cursor = last;
    view->shows_help =
        view->sitting->request == REQUEST_HELP || view->sitting->request == REQUEST_COMMENT;
}

static void command(screen *view, const char *line)
{
    view->sitting->cursor = view->sitting->record ? TG_NO_POINT : view->cursor;
    sitting_command(view->sitting, line);
    follow_last_move(view);
}

/* A '/' keeps the word a command on a graph that has a point of the same name. */
static void press_button(screen *view, const char *word)
{
    char line[32];
    snprintf(line, sizeof line, "/%s", word);
    command(view, line);
}

static void click(screen *view, const MEVENT *event)
{
    for (const button *b = view->buttons; b < view->buttons + view->button_count; b++)
        if (event->y == b->y && event->x >= b->x && event->x < b->x + b->width) {
            press_button(view, b->command);
            return;
        }
    tg_point point = point_near(view, event->x, event->y);
    if (point >= 0)
        sitting_pick(view->sitting, view->cursor = point);
}

static void press_arrow(screen *view, int key)
{
    if (view->sitting->record)
        press_button(view, key == KEY_LEFT ? "back" : key == KEY_RIGHT ? "next" : "variation");
    else
        move_cursor(view, (key == KEY_RIGHT) - (key == KEY_LEFT),
                    (key == KEY_DOWN) - (key == KEY_UP));
}

static void press_enter(screen *view)
{
    if (*view->typed || view->sitting->record)
        command(view, view->typed);
    else
        sitting_pick(view->sitting, view->cursor);
    view->typed[0] = '\0';
}

static void erase_character(char *typed)
{
    size_t length = strlen(typed);
    while (length && (typed[--length] & 0xC0) == 0x80)
        continue;
    typed[length] = '\0';
}

/* Keys that act at once while nothing has been typed. */
static const char *command_of_key(const screen *view, int key)
{
    bool is_viewing = view->sitting->record;
    switch (key) {
    case '?':
    case KEY_F(1):
        return "help";
    case '\t':
        return "hint";
    case '!':
        return "life";
    case '<':
        return "undo";
    case '>':
        return "redo";
    case KEY_PPAGE:
        return is_viewing ? "back 10" : "undo";
    case KEY_NPAGE:
        return is_viewing ? "next 10" : "redo";
    case KEY_HOME:
        return is_viewing ? "first" : NULL;
    case KEY_END:
        return is_viewing ? "last" : NULL;
    case END_OF_INPUT:
        return "quit";
    default:
        return NULL;
    }
}

/* After an escape, drops the rest of a key that the terminal's description lacks, if it is one. */
static bool skip_unknown_key(void)
{
    int key = getch();
    if (key != '[' && key != 'O') {
        if (key != ERR)
            ungetch(key);
        return false;
    }
    while ((key = getch()) != ERR && key < '@')
        continue;
    return true;
}

static bool is_arrow(int key)
{
    return key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN;
}

static bool is_enter(const screen *view, int key)
{
    return key == '\n' || key == '\r' || key == KEY_ENTER || (key == ' ' && !*view->typed);
}

static void press_key(screen *view, int key)
{
    size_t length = strlen(view->typed);
    if (!length && command_of_key(view, key))
        press_button(view, command_of_key(view, key));
    else if (is_arrow(key))
        press_arrow(view, key);
    else if (is_enter(view, key))
        press_enter(view);
    else if (key == KEY_BACKSPACE || key == '\b' || key == 0x7F)
        erase_character(view->typed);
    else if (key == ERASE_LINE || (key == ESCAPE && !skip_unknown_key()))
        view->typed[0] = '\0';
    else if (key == REDRAW)
        clearok(curscr, TRUE);
    else if (key >= ' ' && key <= UCHAR_MAX && length + 1 < sizeof view->typed)
        snprintf(view->typed + length, 2, "%c", key);
}

/* A quick tap arrives as a press and a release together. */
static bool take_press(MEVENT *event)
{
    bool is_pressed = false;
    while (!is_pressed && getmouse(event) == OK)
        is_pressed = event->bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED);
    return is_pressed;
}

static void handle(screen *view, int key)
{
    MEVENT event;
    if (key == KEY_RESIZE) {
        tg_sketch_free(view->sketch);
        view->sketch = NULL;
        clearok(curscr, TRUE);
    } else if (key == KEY_MOUSE && !take_press(&event)) {
        return;
    } else if (view->shows_help) {
        view->shows_help = false;
    } else if (key == KEY_MOUSE) {
        click(view, &event);
    } else {
        press_key(view, key);
    }
}

/* Keys pressed while the computer thought were meant for the board as it was, so none of them makes
 * a move. The first line that was typed stays, and waits for an Enter of its own. */
static void take_early_keys(screen *view)
{
    bool is_line_whole = false;
    MEVENT event;
    for (int key; view->sitting->request != REQUEST_QUIT && (key = getch()) != ERR;) {
        if (key == KEY_MOUSE)
            take_press(&event);
        else if (is_enter(view, key))
            is_line_whole = *view->typed;
        else if (key == KEY_RESIZE || (!is_line_whole && !is_arrow(key)))
            handle(view, key);
    }
}

static void redraw(void *view)
{
    draw_screen(view);
}

static void set_up_keys(void)
{
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(50);
    define_key("\033[1~", KEY_HOME); /* as tmux and screen send them, whatever TERM says */
    define_key("\033[4~", KEY_END);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
}

bool run_screen(sitting *s)
{
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    const char *positioning = terminal ? tigetstr("cup") : NULL;
    if (!positioning) {
        endwin();
        return false;
    }
    set_up_keys();
    screen view = {s};
    s->redraw = redraw;
    s->view = &view;
    start_colours(&view);
    tg_cell extent = tg_graph_extent(graph_of(&view));
    tg_point middle =
        tg_graph_point_at(graph_of(&view), (tg_cell){extent.column / 2, extent.row / 2, 0});
    view.cursor = middle >= 0 ? middle : 0;
    s->has_changed = true;
    follow_last_move(&view);
    for (bool was_readable = false; s->request != REQUEST_QUIT && !stop_signal();) {
        draw_screen(&view);
        if (opponent_is_to_move(s)) {
            sitting_let_computer_move(s);
            follow_last_move(&view);
            take_early_keys(&view);
            continue;
        }
        int key = getch();
        if (key == ERR && was_readable && !isatty(STDIN_FILENO))
            break; /* the terminal is gone, and no signal said so */
        if (key != ERR)
            handle(&view, key);
        was_readable = key == ERR && wait_for_input(TICK);
        sitting_tick(s);
    }
    s->redraw = NULL;
    s->view = NULL;
    tg_sketch_free(view.sketch);
    endwin();
    delscreen(terminal);
    return true;
}
