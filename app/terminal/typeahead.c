#include "terminal/typeahead.h"

#include <stdlib.h>
#include <string.h>

#include "terminal/commands.h"

void typeahead_add(entry_queue *ahead, const game_session *s, const char *line, tg_point point)
{
    *APPEND(*ahead) = (queued_entry){line ? text_of("%s", line) : NULL, point,
                                     session_phase(s) == TG_PHASE_STOPPED};
}

void typeahead_clear(entry_queue *ahead)
{
    for (size_t i = 0; i < ahead->count; i++)
        free(ahead->items[i].line);
    free(ahead->items);
    *ahead = (entry_queue){0};
}

char *typeahead_text(const entry_queue *ahead, const game_session *s)
{
    tg_buffer text = {0};
    for (size_t i = 0; i < ahead->count; i++) {
        const char *line = ahead->items[i].line;
        say(&text, "%s%s", i ? ", " : "",
            line ? line + (*line == '/') : SESSION_POINT(s, ahead->items[i].point));
    }
    return take_text(&text);
}

/* Whether an entry is a point of the board, and so a move during play but a mark in the count. */
static bool is_point(const queued_entry *entry, const game_session *s)
{
    tg_point point;
    return !entry->line ||
           (!tg_graph_find_point(&point, session_graph(s), entry->line, s->labels, NULL) &&
            point >= 0);
}

static void drop_entries(entry_queue *ahead, game_session *s)
{
    char *text = typeahead_text(ahead, s);
    say(&s->reply, "Not carried out: %s.\n", text);
    free(text);
    typeahead_clear(ahead);
}

bool typeahead_run(entry_queue *ahead, game_session *s)
{
    queued_entry first = ahead->items[0];
    if (session_phase(s) == TG_PHASE_STOPPED && !first.was_in_count && is_point(&first, s)) {
        drop_entries(ahead, s); /* it was meant as a move, and would change a mark */
        return false;
    }
    memmove(ahead->items, ahead->items + 1, --ahead->count * sizeof first);
    bool is_pick = !first.line;
    s->cursor = s->record ? TG_NO_POINT : first.point;
    if (is_pick)
        session_pick(s, first.point);
    else
        session_command(s, first.line);
    free(first.line);
    if (s->was_refused && ahead->count)
        drop_entries(ahead, s);
    return is_pick;
}

bool typeahead_interrupts(const entry_queue *ahead, const game_session *s)
{
    if (!ahead->count || is_point(ahead->items, s))
        return false;
    const char *line = ahead->items[0].line;
    const typed_command *typed = find_command(line + (*line == '/'));
    return typed && typed->interrupts;
}
