/* The help, and a reply that is too long for the footer, a page at a time. */
#include <stdlib.h>

#include "terminal/commands.h"
#include "terminal/text_box.h"

static char *help_text(void)
{
    tg_buffer text = {0};
    say(&text,
        "Surround more of the board than your opponent. Stones with no empty neighbour are "
        "captured. Click a point, or reach it by the arrows and press Enter, or type it: D4. "
        "After two passes, picking a stone marks it dead or alive. "
        "In a record, left and right step, and up and down change the variation.\n");
    say_commands(&text);
    return take_text(&text);
}

void open_pager(screen *view)
{
    close_pager(view);
    bool is_help = view->session->request == REQUEST_HELP;
    view->pager.text = is_help ? help_text() : text_of("%s", session_reply(view->session));
    view->pager.is_wide = is_help;
    view->is_unread = false;
    view->may_pick = false; /* one Enter too many must not play a move */
}

void close_pager(screen *view)
{
    free(view->pager.text);
    view->pager = (pager){0};
}

void draw_pager(screen *view, int left)
{
    pager *p = &view->pager;
    p->width = COLS - left - 1;
    p->height = LINES > 1 ? LINES - 1 : 1;
    while (p->top > 0 && !*skip_lines(p->text, p->top, p->width))
        p->top /= 2; /* the window has grown */
    text_box box = {view, left, 0, p->width, p->height};
    p->has_more = *put_text(&box, A_NORMAL, skip_lines(p->text, p->top, p->width));
    box = (text_box){view, left, p->height, p->width, LINES};
    put_text(&box, A_REVERSE, p->has_more ? "Enter: more. Esc: back." : "Enter: back.");
}

bool press_pager_key(screen *view, int key)
{
    pager *p = &view->pager;
    bool is_forward = is_enter_key(key) || key == ' ' || key == '+' || key == KEY_MOUSE;
    if (is_forward && !p->has_more)
        close_pager(view);
    else if (is_forward || key == KEY_NPAGE)
        p->top += p->has_more ? p->height : 0;
    else if (key == KEY_DOWN)
        p->top += p->has_more;
    else if (key == KEY_UP)
        p->top -= p->top > 0;
    else if (key == KEY_PPAGE)
        p->top = p->top > p->height ? p->top - p->height : 0;
    else
        return false;
    return true;
}
