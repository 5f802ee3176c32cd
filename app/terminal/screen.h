/* The full-screen game: screen.c takes the keys and the mouse, board_view.c draws the board and
 * panel.c the words round it. */
#ifndef APP_TERMINAL_SCREEN_H
#define APP_TERMINAL_SCREEN_H

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "terminal/sitting.h"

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
    const char *command;
} button;

typedef struct screen {
    sitting *sitting;
    bool has_colour, has_unicode, shows_help;
    tg_point cursor;
    char typed[LONGEST_TYPED];

    /* As last drawn. The view is the part of the sketch that fits. */
    tg_sketch *sketch;
    int view_width, view_height, scroll_x, scroll_y;
    button buttons[MOST_BUTTONS];
    int button_count;
} screen;

void start_colours(screen *view);
attr_t ink(const screen *view, int pair);

/* Draws the board at the top left, in at most this much room, and notes the view. */
void draw_board(screen *view, const tg_diagram *diagram, int width, int height);

void draw_stone(const screen *view, int y, int x, tg_colour colour);

/* Draws the whole screen. */
void draw_screen(screen *view);

#endif
