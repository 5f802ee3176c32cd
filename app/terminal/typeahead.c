#include "terminal/typeahead.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "terminal/commands.h"

static bool is_in_count(const game_session *s)
{
    return tg_game_phase(session_game(s)) == TG_PHASE_STOPPED;
}

void typeahead_add(entry_queue *ahead, const game_session *s, const char *line, tg_point point)
{
    ahead->entries = grow(ahead->entries, &ahead->capacity, ahead->count + 1, sizeof(queued_entry));
    ahead->entries[ahead->count++] =
        (queued_entry){line ? text_of("%s", line) : NULL, point, is_in_count(s)};
}

void typeahead_clear(entry_queue *ahead)
{
    for (size_t i = 0; i < ahead->count; i++)
        free(ahead->entries[i].line);
    free(ahead->entries);
    *ahead = (entry_queue){0};
}

char *typeahead_text(const entry_queue *ahead, const game_session *s)
{
    char name[TG_NAME_SIZE];
    tg_buffer text = {0};
    for (size_t i = 0; i < ahead->count; i++) {
        const char *line = ahead->entries[i].line;
        say(&text, "%s%s", i ? ", " : "",
            line ? line + (*line == '/') : session_point_name(s, ahead->entries[i].point, name));
    }
    return take_text(&text);
}

/* Whether an entry is a point of the board, and so a move during play but a mark in the count. */
static bool is_point(const queued_entry *entry, const game_session *s)
{
    tg_point point;
    return !entry->line || (!tg_graph_find_point(&point, tg_game_graph(session_game(s)),
                                                 entry->line, s->labels, NULL) &&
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
    queued_entry first = ahead->entries[0];
    if (is_in_count(s) && !first.was_in_count && is_point(&first, s)) {
        drop_entries(ahead, s); /* it was meant as a move, and would change a mark */
        return false;
    }
    memmove(ahead->entries, ahead->entries + 1, --ahead->count * sizeof first);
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
    if (!ahead->count || is_point(ahead->entries, s))
        return false;
    const char *line = ahead->entries[0].line;
    const typed_command *typed = find_command(line + (*line == '/'));
    return typed && typed->interrupts;
}
