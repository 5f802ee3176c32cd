/* The layout of the screen, and the panel beside the board: players, clocks, count and buttons. */
#include <string.h>

#include "service/wording/count.h"
#include "service/wording/game.h"
#include "terminal/rematch.h"
#include "terminal/text_box.h"

static void put_player(text_box *box, tg_colour colour, bool is_brief)
{
    const game_session *s = box->view->session;
    const tg_game *game = session_game(s);
    bool is_to_move = tg_table_to_move(s->table) == colour;
    char title[200];
    text_box beside = {box->view, box->x + 4, box->y, box->width - 4,
                       box->y + 1 < box->bottom ? box->y + 1 : box->bottom};
    if (box->y < box->bottom)
        draw_stone(box->view, box->y, box->x, colour);
    put_text(&beside, is_to_move ? A_BOLD : A_NORMAL,
             player_title(title, sizeof title, tg_table_name(s->table, colour), colour));
    beside.bottom = box->bottom;
    if (!is_brief)
        put_owned(&beside, A_NORMAL,
                  text_of("%d prisoner%s   %s", tg_game_prisoners(game, colour),
                          plural(tg_game_prisoners(game, colour)), SESSION_CLOCK(s, colour)));
    box->y = beside.y;
}

static void put_count(text_box *box, const tg_count *count, bool is_final)
{
    char words[TG_RESULT_TEXT_SIZE];
    tg_buffer text = {0};
    say_count_table(&text, count);
    if (!is_final)
        say(&text, "So far: %s", tg_result_describe(count->result, words));
    put_owned(box, A_NORMAL, take_text(&text));
}

static void put_cursor_point(text_box *box)
{
    const game_session *s = box->view->session;
    const tg_graph *graph = session_graph(s);
    tg_buffer text = {0};
    say(&text, "Cursor: %s", POINT_NAME(graph, box->view->cursor, s->labels));
    const tg_point *neighbours;
    int32_t count = tg_graph_neighbours(graph, box->view->cursor, &neighbours);
    if (tg_graph_shape(graph) == TG_SHAPE_CUSTOM && count) {
        say(&text, ", next to ");
        say_points(&text, graph, neighbours, count < 12 ? count : 12, s->labels);
    }
    put_owned(box, A_DIM, take_text(&text));
}

static void put_buttons(text_box *box, const char *const *commands)
{
    screen *view = box->view;
    int x = box->x;
    attrset(A_REVERSE);
    for (; *commands && view->button_count < MOST_BUTTONS - 1; commands++) {
        int width = (int)strlen(*commands) + 2;
        if (x + width > box->x + box->width) {
            x = box->x;
            box->y += 2;
        }
        if (box->y >= box->bottom)
            break;
        view->buttons[view->button_count++] = (button){x, box->y, width, *commands};
        mvprintw(box->y, x, " %s ", *commands);
        x += width + 1;
    }
    box->y++;
}

static const char *const *buttons_for(const game_session *s)
{
    static const char *const viewing[] = {"back", "next", "review", "help", "quit", NULL};
    static const char *const playing[] = {"pass", "undo", "hint", "estimate", "help", NULL};
    static const char *const capturing[] = {"pass", "undo", "hint", "help", NULL};
    static const char *const corrected[] = {"retry", "better", "continue", NULL};
    static const char *const counting[] = {"accept", "resume", "help", "quit", NULL};
    static const char *const reviewed[] = {"mistake", "back", "next", "rematch",
                                           "help",    "quit", NULL};
    static const char *const over[] = {"review", "rematch", "undo", "help", "quit", NULL};
    static const char *const won[] = {"review", "rematch", "harder", "undo", "help", "quit", NULL};
    static const char *const lost[] = {"review", "rematch", "easier", "undo", "help", "quit", NULL};
    tg_phase phase = session_phase(s);
    if (s->teaching.correction.kind)
        return corrected;
    if (s->record)
        return s->mistake_count ? reviewed : viewing;
    if (phase == TG_PHASE_OVER)
        return !offered_change(s) ? over : offered_change(s) > 0 ? won : lost;
    if (phase == TG_PHASE_STOPPED)
        return counting;
    return tg_game_rules(session_game(s))->first_capture ? capturing : playing;
}

/* Returns whether there was room for all down to the turn or the result. */
static bool draw_panel(text_box *box)
{
    const game_session *s = box->view->session;
    const tg_game *game = session_game(s);
    const tg_count *count = tg_table_count(s->table);
    char komi[TG_SCORE_TEXT_SIZE];
    put_owned(box, A_DIM,
              text_of("%s, %s, komi %s", tg_graph_description(tg_game_graph(game)),
                      tg_game_rules(game)->preset, tg_score_format(tg_game_komi(game), komi)));
    box->y++;
    put_player(box, TG_BLACK, count);
    put_player(box, TG_WHITE, count);
    box->y++;
    if (count)
        put_count(box, count, tg_game_phase(game) == TG_PHASE_OVER);
    else
        put_owned(box, A_NORMAL, text_of("Move %d", tg_game_move_count(game)));
    put_owned(box, A_BOLD, session_prompt(s));
    bool has_status = box->y <= box->bottom;
    box->y++;
    put_buttons(box, buttons_for(s));
    if (!s->record && tg_game_phase(game) != TG_PHASE_OVER) {
        box->y++;
        put_cursor_point(box);
    }
    return has_status;
}

static void draw_layout(screen *view)
{
    erase();
    view->button_count = 0;
    bool has_panel = COLS >= 2 * PANEL_WIDTH;
    if (view->pager.text && (view->pager.is_wide || !has_panel)) {
        draw_pager(view, 0);
        return;
    }
    int height = LINES > FOOTER_HEIGHT ? LINES - FOOTER_HEIGHT : 1;
    tg_diagram *diagram = session_diagram(view->session);
    draw_board(view, diagram, has_panel ? COLS - PANEL_WIDTH - 1 : COLS, height);
    tg_diagram_free(diagram);
    if (view->pager.text) {
        draw_pager(view, view->view_width + 2);
        return;
    }
    text_box panel = {view, view->view_width + 2, 0, PANEL_WIDTH - 1, height};
    bool has_status = has_panel && draw_panel(&panel);
    int used = panel.y < height ? panel.y : height;
    draw_footer(view, used > view->view_height ? used : view->view_height, !has_status);
}

void draw_screen(screen *view)
{
    draw_layout(view);
    if (!view->pager.text && view->has_more && view->is_unread &&
        view->session->request == REQUEST_FULL_REPLY) {
        open_pager(view);
        draw_layout(view);
    }
    refresh();
}
