/* The full-screen game: screen.c takes the keys and the mouse, board_view.c draws the board,
 * panel.c and footer.c the words round it, and pager.c shows long text. */
#ifndef APP_TERMINAL_SCREEN_H
#define APP_TERMINAL_SCREEN_H

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "terminal/typeahead.h"

enum {
    PANEL_WIDTH = 31,
    FOOTER_HEIGHT = 3, /* at least: two lines of reply, and the line being typed */
    MOST_BUTTONS = 8,
    LONGEST_TYPED = 1024
};

/* Colour pairs. Each of the first five has a twin, CURSOR higher, on the cursor's background. */
enum {
    INK_LINE = 1,
    INK_BLACK,
    INK_WHITE,
    INK_ACCENT,
    INK_LABEL,
    CURSOR = INK_LABEL,
    INK_REFUSAL = 2 * CURSOR + 1
};

typedef struct button {
    int x, y, width;
    const char *command; /* NULL for the one that shows the rest of the reply */
} button;

typedef struct pager {
    char *text;   /* NULL while it is closed */
    bool is_wide; /* it covers the board */
    int top;      /* the first line on show */

    /* As last drawn. */
    int width, height;
    bool has_more;
} pager;

typedef struct screen {
    game_session *session;
    bool has_colour, has_unicode;
    tg_point cursor;
    bool may_pick;  /* Enter may pick the point under the cursor */
    bool has_moved; /* the user has moved the cursor since the last entry */
    bool is_unread; /* no key has followed the reply, so Enter shows any rest of it */
    bool is_busy;   /* the computer is at work */
    bool is_cancelled;
    bool is_gone;       /* the terminal has closed, and no signal said so */
    const char *notice; /* in place of the status until the next key, or NULL */
    char typed[LONGEST_TYPED];
    entry_queue ahead;
    pager pager;

    /* As last drawn. The view is the part of the sketch that fits. */
    tg_sketch *sketch;
    int view_width, view_height, scroll_x, scroll_y;
    button buttons[MOST_BUTTONS];
    int button_count;
    bool has_more; /* of the reply than the footer holds */
} screen;

void start_colours(screen *view);
attr_t ink(const screen *view, int pair);

/* Draws the board at the top left, in at most this much room, and notes the view. */
void draw_board(screen *view, const tg_diagram *diagram, int width, int height);

void draw_stone(const screen *view, int y, int x, tg_colour colour);

/* Draws the reply and the typed line, from a row down. The status is for want of a panel. */
void draw_footer(screen *view, int top, bool needs_status);

/* Opens on the help if that was asked for, and otherwise on the reply. */
void open_pager(screen *view);
void close_pager(screen *view);

/* Draws it from a column to the right edge. */
void draw_pager(screen *view, int left);

/* Returns whether the key was one of the pager's. KEY_MOUSE stands for a click. */
bool press_pager_key(screen *view, int key);

bool is_enter_key(int key);

/* Draws the whole screen. */
void draw_screen(screen *view);

#endif
