/* The repairs of single values. */
#include "record/read_state.h"

#include <stdio.h>

#include "record/free_text.h"
#include "record/points.h"
#include "record/sgf_properties.h"

static void trim_to_one_line(char *value)
{
    char *to = value;
    const char *from = tg_skip_spaces(value);
    while (from == to && (uint8_t)*from >= ' ') /* nothing has changed so far */
        from = ++to;
    for (; *from; from++)
        *to++ = (char)(tg_is_space(*from) ? ' ' : *from);
    while (to > value && to[-1] == ' ')
        to--;
    *to = '\0';
}

/* The point that a misspelt one plainly means: "P D", "PD" on a small board, or "Q16". */
static tg_point meant_point(const tg_graph *graph, const char *value, size_t length)
{
    char text[8];
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (used == sizeof text - 1)
            return TG_NO_POINT;
        if (!tg_is_space(value[i]))
            text[used++] = value[i];
    }
    text[used] = '\0';
    if (!tg_graph_is_rectangle(graph))
        return tg_point_of(graph, text);
    if (used == 2 && graph->extent.column <= 26 && graph->extent.row <= 26 &&
        tg_is_letter(text[0]) && tg_is_letter(text[1])) {
        text[0] = tg_index_letter(tg_letter_index(text[0]) % 26);
        text[1] = tg_index_letter(tg_letter_index(text[1]) % 26);
    }
    tg_point point = tg_point_of(graph, text);
    if (point == TG_NO_POINT && strcmp(text, "tt") == 0 && graph->extent.column <= 19 &&
        graph->extent.row <= 19)
        return TG_PASS;
    if (point == TG_NO_POINT && tg_is_letter(text[0]))
        tg_graph_find_point(&point, graph, text, TG_LABELS_STANDARD, NULL);
    return point;
}

static void repair_move(tg_read_state *state, tg_property **link)
{
    tg_record *record = state->record;
    const char *value = tg_value(*link);
    if (tg_point_of(record->graph, value) != TG_NO_POINT)
        return;
    tg_point point = meant_point(record->graph, value, strlen(value));
    if (point == TG_NO_POINT)
        return; /* it stays, and replay calls it off the board */
    char text[TG_NAME_SIZE];
    tg_record_spell(record, point, text);
    if (strcmp(value, "tt") != 0)
        tg_warn(state, tg_place_of(state, *link), "%s[%.20s] is read as %s[%s]", (*link)->text,
                value, (*link)->text, text);
    tg_tree_replace(record, link, (*link)->text, text);
}

static bool may_be_empty(const tg_property *list)
{
    return list->id == TG_ID('T', 'B') || list->id == TG_ID('T', 'W') ||
           list->id == TG_ID('V', 'W') || list->id == TG_ID('D', 'D');
}

/* A rectangle is spelt from its upper left corner, and has more than one point. */
static void normalise_rectangle(const tg_record *record, char *value, tg_span span)
{
    char corner[TG_NAME_SIZE];
    memcpy(value, tg_record_spell(record, span.first, corner), 2);
    memcpy(value + 3, tg_record_spell(record, tg_span_point(span, span.count - 1), corner), 2);
    if (span.count == 1)
        value[2] = '\0';
}

/* Returns false if the entry is gone, and another stands at *link. */
static bool repair_points(tg_read_state *state, tg_property **link)
{
    tg_record *record = state->record;
    tg_property *list = *link, *last = list;
    char *value = tg_value(list);
    tg_span span = tg_span_of(record->graph, value);
    if (span.count && span.stride)
        normalise_rectangle(record, value, span);
    if (span.count || (!*value && may_be_empty(list)))
        return true;
    const char *separators = ",; \t\n";
    bool all_read = *value;
    for (const char *at = value; *(at += strspn(at, separators)); at += strcspn(at, separators)) {
        tg_point point = meant_point(record->graph, at, strcspn(at, separators));
        all_read &= point >= 0;
        if (point >= 0 && last)
            tg_list_point(record, NULL, &last, list->text, point);
    }
    tg_warn(state, tg_place_of(state, list), "%s[%.30s] %s", list->text, value,
            all_read       ? "is read as a list of points"
            : last == list ? "is not on the board, and is dropped"
                           : "is partly not on the board, and that part is dropped");
    *link = list->next;
    return false;
}

static void repair_player(tg_read_state *state, tg_property **link)
{
    const char *value = tg_value(*link);
    if (strcmp(value, "B") == 0 || strcmp(value, "W") == 0)
        return;
    char first = tg_to_upper(*value);
    const char *meant = first == 'B' || first == '1'   ? "B"
                        : first == 'W' || first == '2' ? "W"
                                                       : NULL;
    tg_warn(state, tg_place_of(state, *link), "PL[%.20s] is %s%s", value,
            meant ? "read as " : "no player, and is set aside", meant ? meant : "");
    if (meant)
        tg_tree_replace(state->record, link, "PL", meant);
    else
        tg_repair_value(state, link, NULL);
}

static void repair_time_left(tg_read_state *state, tg_property **link)
{
    char seconds[TG_FREE_TEXT_SIZE];
    if (tg_is_real(tg_value(*link)) || !tg_read_free_time(seconds, tg_value(*link), NULL))
        return;
    tg_warn(state, tg_place_of(state, *link), "%s[%.20s] is read as %s seconds", (*link)->text,
            tg_value(*link), seconds);
    tg_tree_replace(state->record, link, (*link)->text, seconds);
}

/* FF[1] had L for points lettered in order, and M for marked ones. */
static void repair_old_mark(tg_read_state *state, tg_property **link, int *letters_used)
{
    char label[TG_NAME_SIZE + 4];
    bool is_letter = (*link)->id == TG_ID('L', 0);
    if (tg_point_of(state->record->graph, tg_value(*link)) < 0)
        return;
    snprintf(label, sizeof label, "%s:%c", tg_value(*link), 'A' + *letters_used % 26);
    *letters_used += is_letter;
    if (!(*link)->next || (*link)->next->id != (*link)->id)
        tg_warn(state, tg_place_of(state, *link), "the old property %s is read as %s",
                (*link)->text, is_letter ? "LB" : "MA");
    tg_tree_replace(state->record, link, is_letter ? "LB" : "MA",
                    is_letter ? label : tg_value(*link));
}

static void join_texts(tg_read_state *state, tg_property **link)
{
    tg_property *first = *link;
    tg_buffer joined = {0};
    tg_buffer_text(&joined, tg_value(first));
    for (; first->next && first->next->id == first->id; first->next = first->next->next)
        tg_buffer_format(&joined, "\n%s", tg_value(first->next));
    tg_tree_replace(state->record, link, first->text, tg_buffer_view(&joined));
    if (joined.failed)
        state->record->status = TG_ERROR_MEMORY;
    tg_buffer_release(&joined);
}

/* Of several values where one belongs, the first that says anything stands. */
static void keep_one_value(tg_read_state *state, tg_property **link)
{
    uint16_t id = (*link)->id;
    bool is_text = tg_traits_of(id) & TG_IS_TEXT;
    tg_warn(state, tg_place_of(state, (*link)->next), "%s is given more than once: %s",
            (*link)->text, is_text ? "the texts are joined" : "the first counts");
    if (is_text) {
        join_texts(state, link);
        return;
    }
    while (tg_is_blank(tg_value(*link)) && (*link)->next && (*link)->next->id == id)
        *link = (*link)->next;
    for (tg_property **other = &(*link)->next; *other && (*other)->id == id;) {
        if (tg_is_blank(tg_value(*other)) || strcmp(tg_value(*other), tg_value(*link)) == 0) {
            *other = (*other)->next;
            continue;
        }
        tg_repair_value(state, other, NULL);
        if (*other)
            other = &(*other)->next;
    }
}

/* Left where it is, it would look like the start of another game. */
static void set_aside_root_property(tg_read_state *state, tg_property **link)
{
    tg_warn(state, tg_place_of(state, *link), "%s belongs in the root, not here", (*link)->text);
    tg_repair_value(state, link, NULL);
}

void tg_repair_values(tg_read_state *state, tg_node *node)
{
    int letters_used = 0;
    for (tg_property **link = &node->properties; *link && !state->record->status;) {
        uint16_t id = (*link)->id;
        unsigned traits = tg_traits_of(id);
        if ((traits & TG_IS_SINGLE) && (*link)->next && (*link)->next->id == id)
            keep_one_value(state, link);
        if ((traits & (TG_IS_LINE | TG_IS_NUMBER)) && (*link)->separator == TG_COLONS_PLAIN)
            trim_to_one_line(tg_value(*link));
        if ((traits & TG_OF_ROOT) && node->parent)
            set_aside_root_property(state, link);
        else if (tg_is_move(*link))
            repair_move(state, link);
        else if ((traits & TG_IS_POINTS) && !repair_points(state, link))
            continue;
        else if (id == TG_ID('P', 'L'))
            repair_player(state, link);
        else if (id == TG_ID('B', 'L') || id == TG_ID('W', 'L'))
            repair_time_left(state, link);
        else if (id == TG_ID('L', 0) || id == TG_ID('M', 0))
            repair_old_mark(state, link, &letters_used);
        if (*link)
            link = &(*link)->next;
    }
}
