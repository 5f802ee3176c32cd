/* The keys and the mouse of the full-screen game. */
#include "terminal/screen.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "platform/console.h"
#include "platform/signals.h"
#include "terminal/computer_player.h"

enum {
    ESCAPE = 27,
    ERASE_LINE = 'U' - '@',
    REDRAW = 'L' - '@',
    END_OF_INPUT = 'D' - '@'
};

/* Moves to the nearest point in a direction, preferring those straight ahead. */
static void move_cursor(screen *view, int right, int down)
{
    const tg_text_place *places = view->sketch->places, from = places[view->cursor];
    long best = LONG_MAX;
    for (tg_point p = 0; p < tg_graph_point_count(session_graph(view->session)); p++) {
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
    int best = 2;
    for (tg_point p = 0; p < tg_graph_point_count(session_graph(view->session)); p++) {
        tg_text_place place = view->sketch->places[p];
        int distance = abs(place.x - x - view->scroll_x);
        if (place.y == y + view->scroll_y && distance < best) {
            best = distance;
            nearest = p;
        }
    }
    return x < view->view_width && y < view->view_height ? nearest : TG_NO_POINT;
}

/* Takes in a new reply. The cursor follows the last move, so that a board larger than the screen
 * scrolls to it, unless the user has moved it meanwhile.
 *
 * In the count that leaves it on a stone which the user did not choose. So there Enter changes a
 * mark only once the user has moved the cursor by an arrow or a click. */
static void note_reply(screen *view, bool follows_pick)
{
    const game_session *s = view->session;
    tg_point last = tg_game_last_move(session_game(s)).point;
    if (s->hint >= 0)
        view->cursor = s->hint;
    else if (s->has_changed && last >= 0 && !view->has_moved && !follows_pick)
        view->cursor = last;
    view->may_pick = session_phase(view->session) != TG_PHASE_STOPPED || follows_pick;
    view->is_unread = !view->has_moved && !*view->typed;
    view->notice = NULL;
    close_pager(view);
    if (s->request == REQUEST_HELP)
        open_pager(view);
}

/* Enters a line, or with NULL the point under the cursor. */
static void enter(screen *view, const char *line)
{
    typeahead_add(&view->ahead, view->session, line, view->cursor);
    view->has_moved = false;
}

/* A '/' keeps the word a command on a graph that has a point of the same name. */
static void press_button(screen *view, const char *word)
{
    char line[32];
    snprintf(line, sizeof line, "/%s", word);
    enter(view, line);
}

static void click(screen *view, const MEVENT *event)
{
    for (const button *b = view->buttons; b < view->buttons + view->button_count; b++)
        if (event->y == b->y && event->x >= b->x && event->x < b->x + b->width) {
            if (b->command)
                press_button(view, b->command);
            else
                open_pager(view);
            return;
        }
    tg_point point = point_near(view, event->x, event->y);
    if (point >= 0) {
        view->cursor = point;
        enter(view, NULL);
    }
}

static void press_arrow(screen *view, int key)
{
    if (view->session->record) {
        press_button(view, key == KEY_LEFT ? "back" : key == KEY_RIGHT ? "next" : "variation");
        return;
    }
    move_cursor(view, (key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP));
    view->may_pick = view->has_moved = true;
}

/* With nothing typed. While the computer is at work, only a point that was just chosen is picked:
 * otherwise the key is a second press for the move before. */
static void press_bare_enter(screen *view)
{
    if (view->is_busy) {
        if (view->has_moved)
            enter(view, NULL);
    } else if (view->has_more && view->is_unread) {
        open_pager(view);
    } else if (view->session->record) {
        enter(view, "");
    } else if (session_phase(view->session) == TG_PHASE_OVER) {
        view->notice = "The game is over";
    } else if (view->may_pick) {
        enter(view, NULL);
    } else {
        view->notice = "Pick a point by the arrows first";
    }
}

static void press_enter(screen *view)
{
    if (*view->typed)
        enter(view, view->typed);
    else
        press_bare_enter(view);
    view->typed[0] = '\0';
}

/* Takes back what was typed, and what waits; and stops a review. */
static void cancel(screen *view)
{
    view->typed[0] = '\0';
    typeahead_clear(&view->ahead);
    view->is_cancelled = view->session->is_reviewing;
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
    bool is_viewing = view->session->record;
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

bool is_enter_key(int key)
{
    return key == '\n' || key == '\r' || key == KEY_ENTER;
}

static void press_key(screen *view, int key)
{
    size_t length = strlen(view->typed);
    if (!length && command_of_key(view, key))
        press_button(view, command_of_key(view, key));
    else if (!length && key == '+' && view->has_more)
        open_pager(view);
    else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN)
        press_arrow(view, key);
    else if (is_enter_key(key) || (key == ' ' && !length))
        press_enter(view);
    else if (key == KEY_BACKSPACE || key == '\b' || key == 0x7F)
        erase_character(view->typed);
    else if (key == ERASE_LINE || (key == ESCAPE && !skip_unknown_key()))
        cancel(view);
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

/* A key that the pager has no use for closes it, and then does its usual work. */
static void handle(screen *view, int key)
{
    MEVENT event;
    if (key == KEY_RESIZE) {
        tg_sketch_free(view->sketch);
        view->sketch = NULL;
        clearok(curscr, TRUE);
        draw_screen(view); /* the next key may need the new layout */
        return;
    }
    if ((key == KEY_MOUSE && !take_press(&event)) ||
        (view->pager.text && press_pager_key(view, key)))
        return;
    close_pager(view);
    view->notice = NULL;
    if (key == KEY_MOUSE)
        click(view, &event);
    else
        press_key(view, key);
    view->is_unread = false;
}

static void take_waiting_keys(screen *view)
{
    view->is_busy = true;
    for (int key; (key = getch()) != ERR;)
        handle(view, key);
    view->is_busy = false;
}

/* Waits for a key, a new size or a signal; or with a clock, until it shows its next second. */
static void wait_for_change(screen *view, tg_milliseconds left)
{
    if (wait_for_event(true, left > 0 ? (left - 1) % 1000 + 1 : left))
        view->is_gone = !is_terminal(stdin);
}

/* While the computer thinks or reviews, keys are taken and shown, and entries wait. */
static bool watch_keys(void *context)
{
    screen *view = context;
    take_waiting_keys(view);
    draw_screen(view);
    if (view->is_gone || view->is_cancelled || typeahead_interrupts(&view->ahead, view->session))
        return false;
    tg_milliseconds left = session_time_left(view->session);
    wait_for_change(view, left ? left : NO_TIMEOUT); /* a loss on time comes after the work */
    return true;
}

static void let_computer_move(screen *view)
{
    size_t waiting = view->ahead.count;
    session_let_computer_move(view->session);
    take_waiting_keys(view);
    /* The last keys came before the move was drawn, so before any count that it began. */
    for (size_t i = waiting; i < view->ahead.count; i++)
        view->ahead.items[i].was_in_count = false;
    note_reply(view, false);
}

static void run_entry(screen *view)
{
    note_reply(view, typeahead_run(&view->ahead, view->session));
    view->is_cancelled = false;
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

bool run_screen(game_session *s)
{
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    const char *positioning = terminal ? tigetstr("cup") : NULL;
    if (!positioning) {
        endwin();
        return false;
    }
    set_up_keys();
    screen view = {s};
    wake_on_resize();
    s->watch = watch_keys;
    s->view = &view;
    start_colours(&view);
    tg_cell extent = tg_graph_extent(session_graph(s));
    tg_point middle =
        tg_graph_point_at(session_graph(s), (tg_cell){extent.column / 2, extent.row / 2, 0});
    view.cursor = middle >= 0 ? middle : 0;
    s->has_changed = true;
    note_reply(&view, false);
    while (s->request != REQUEST_QUIT && !stop_signal() && !view.is_gone) {
        draw_screen(&view);
        if (computer_is_to_move(s) && !typeahead_interrupts(&view.ahead, s)) {
            let_computer_move(&view);
            continue;
        }
        if (view.ahead.count) {
            run_entry(&view);
            continue;
        }
        int key = getch();
        if (key != ERR)
            handle(&view, key);
        else
            wait_for_change(&view, session_time_left(s));
        if (!view.ahead.count && session_tick(s))
            note_reply(&view, false);
    }
    typeahead_clear(&view.ahead);
    close_pager(&view);
    s->view = NULL;
    tg_sketch_free(view.sketch);
    endwin();
    delscreen(terminal);
    return true;
}
