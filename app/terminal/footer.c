/* The words under the board: the reply, and the line being typed. */
#include <stdlib.h>
#include <string.h>

#include "output/columns.h"
#include "terminal/text_box.h"

static void put_more_button(screen *view, text_box *box)
{
    const char *mark = view->is_unread ? "Enter: more" : "+: more";
    int width = (int)strlen(mark), x = box->width > width ? box->width - width : 0;
    put_text(&(text_box){view, x, box->y, width, box->y + 1}, A_REVERSE, mark);
    view->buttons[view->button_count++] = (button){x, box->y, width, NULL};
}

/* A reply that does not fit line by line runs on as one paragraph, unless it was asked for: that
 * goes to the pager, so that a list or a table keeps its shape. */
static void put_reply(screen *view, text_box *box)
{
    game_session *s = view->session;
    attr_t attributes = s->was_refused ? ink(view, INK_REFUSAL) : A_NORMAL;
    int room = box->bottom - box->y;
    char *reply = text_of("%s", session_reply(s));
    view->has_more = *skip_lines(reply, room, box->width);
    if (view->has_more && s->request != REQUEST_FULL_REPLY)
        view->has_more = *skip_lines(make_printable(reply, false), room, box->width);
    box->bottom -= view->has_more;
    const char *rest = put_text(box, attributes, reply);
    if (view->has_more && room > 0) {
        int beside = box->width - (int)sizeof "Enter: more";
        if (beside > 0)
            put_text(&(text_box){view, 0, box->y, beside, box->y + 1}, attributes, rest);
        put_more_button(view, box);
    }
    free(reply);
}

/* What the panel would say first, in few columns: the clocks, and the turn or the result. */
static char *brief_status(const game_session *s, int width)
{
    const tg_game *game = session_game(s);
    const tg_time_control *time = tg_table_time_control(s->table);
    char result[TG_RESULT_TEXT_SIZE];
    if (tg_game_phase(game) == TG_PHASE_STOPPED && !s->is_reviewing)
        return text_of("%s so far: accept or resume",
                       tg_result_format(tg_table_count(s->table)->result, result));
    char *prompt = session_prompt(s), *status;
    if (tg_game_phase(game) == TG_PHASE_OVER && !s->is_reviewing && text_width(prompt) > width)
        status = text_of("%s", tg_result_format(tg_game_result(game), result));
    else if (tg_game_phase(game) <= TG_PHASE_PLAY && time->system && !s->record)
        status =
            text_of("B %s W %s %s", SESSION_CLOCK(s, TG_BLACK), SESSION_CLOCK(s, TG_WHITE), prompt);
    else
        return prompt;
    free(prompt);
    return status;
}

/* The end of the typed line always shows, and the status has what room is left. */
static void put_input(screen *view, bool needs_status)
{
    int width = COLS - 1;
    char *waiting = typeahead_text(&view->ahead, view->session);
    char *line = text_of("> %s%s%s", waiting, *waiting ? ", " : "", view->typed);
    const char *shown = line, *end = line + strlen(line);
    for (int over = text_width(line) - width; over > 0 && shown < end; over--)
        tg_utf8_next(&shown, end);
    int room = width - text_width(shown);
    char *status = view->notice   ? text_of("%s", view->notice)
                   : needs_status ? brief_status(view->session, room)
                                  : text_of("%s", "");
    if (room < (int)strlen(status))
        status[room > 0 ? room : 0] = '\0';
    put_owned(&(text_box){view, 0, LINES - 1, COLS, LINES}, A_BOLD, text_of("%s%s", status, shown));
    free(status);
    free(line);
    free(waiting);
}

void draw_footer(screen *view, int top, bool needs_status)
{
    text_box box = {view, 0, top + (LINES - top > FOOTER_HEIGHT + 2), COLS - 1, LINES - 1};
    put_reply(view, &box);
    put_input(view, needs_status);
}
