#include "terminal/typeahead.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "terminal/commands.h"

static bool is_in_count(const sitting *s)
{
    return tg_game_phase(sitting_game(s)) == TG_PHASE_STOPPED;
}

void typeahead_add(entry_queue *ahead, const sitting *s, const char *line, tg_point point)
{
    ahead->entries = grow(ahead->entries, &ahead->capacity, ahead->count + 1, sizeof(entered));
    ahead->entries[ahead->count++] =
        (entered){line ? text_of("%s", line) : NULL, point, is_in_count(s)};
}

void typeahead_clear(entry_queue *ahead)
{
    for (size_t i = 0; i < ahead->count; i++)
        free(ahead->entries[i].line);
    free(ahead->entries);
    *ahead = (entry_queue){0};
}

char *typeahead_text(const entry_queue *ahead, const sitting *s)
{
    char name[TG_NAME_SIZE];
    tg_buffer text = {0};
    for (size_t i = 0; i < ahead->count; i++) {
        const char *line = ahead->entries[i].line;
        say(&text, "%s%s", i ? ", " : "",
            line ? line + (*line == '/') : sitting_name(s, ahead->entries[i].point, name));
    }
    return take_text(&text);
}

/* Whether an entry is a point of the board, and so a move during play but a mark in the count. */
static bool is_point(const entered *entry, const sitting *s)
{
    tg_point point;
    return !entry->line || (!tg_graph_find_point(&point, tg_game_graph(sitting_game(s)),
                                                 entry->line, s->labels, NULL) &&
                            point >= 0);
}

static void give_up(entry_queue *ahead, sitting *s)
{
    char *text = typeahead_text(ahead, s);
    say(&s->reply, "Not carried out: %s.\n", text);
    free(text);
    typeahead_clear(ahead);
}

bool typeahead_run(entry_queue *ahead, sitting *s)
{
    entered first = ahead->entries[0];
    if (is_in_count(s) && !first.was_in_count && is_point(&first, s)) {
        give_up(ahead, s); /* it was meant as a move, and would change a mark */
        return false;
    }
    memmove(ahead->entries, ahead->entries + 1, --ahead->count * sizeof first);
    bool is_pick = !first.line;
    s->cursor = s->record ? TG_NO_POINT : first.point;
    if (is_pick)
        sitting_pick(s, first.point);
    else
        sitting_command(s, first.line);
    free(first.line);
    if (s->was_refused && ahead->count)
        give_up(ahead, s);
    return is_pick;
}

bool typeahead_interrupts(const entry_queue *ahead, const sitting *s)
{
    if (!ahead->count || is_point(ahead->entries, s))
        return false;
    const char *line = ahead->entries[0].line;
    const typed_command *typed = find_command(line + (*line == '/'));
    return typed && typed->interrupts;
}
