#include "service/wording/search.h"

#include <stdio.h>
#include <string.h>

enum {
    NAMED_CONTINUATIONS = 3
};

const char *area_text(tg_cell first, tg_cell last, int32_t height, char text[AREA_TEXT_SIZE])
{
    char left[3], right[3];
    snprintf(text, AREA_TEXT_SIZE, "%s%d:%s%d",
             tg_column_name(first.column, TG_LABELS_STANDARD, left), height - first.row,
             tg_column_name(last.column, TG_LABELS_STANDARD, right), height - last.row);
    return text;
}

tg_status crop_to_area(tg_pattern *pattern, const tg_graph *board, const char *text,
                       tg_labels labels, tg_error *err)
{
    char first[TG_NAME_SIZE];
    size_t length = strcspn(text, ":-");
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    if (!text[length]) {
        *err = (tg_error){TG_ERROR_ARGUMENT, .message = "an area is two corners, such as A19:G13"};
        return err->status;
    }
    tg_point a, b;
    tg_status status = tg_graph_find_point(&a, board, first, labels, err);
    status = status ? status : tg_graph_find_point(&b, board, text + length + 1, labels, err);
    return status ? status : tg_pattern_crop(pattern, a, b, err);
}

/* Who made the move after so many, or TG_EMPTY. */
static tg_colour move_after(const tg_record *record, int32_t moves, tg_point *point)
{
    const tg_node *node = tg_node_child(tg_record_node_after(record, moves));
    return node ? tg_record_move(record, node, point) : TG_EMPTY;
}

static bool was_played_by_others(const tg_search_result *result, tg_point point)
{
    for (int32_t i = 0; i < result->continuation_count; i++)
        for (int32_t k = 0; k < result->continuations[i].point_count; k++)
            if (result->continuations[i].points[k] == point)
                return true;
    return false;
}

int32_t first_unknown_move(const tg_record *record, int32_t move, const tg_search_result *result)
{
    tg_point point;
    if (!result || !move_after(record, move, &point))
        return 0;
    if (!was_played_by_others(result, point))
        return move + 1;
    return move_after(record, move + 1, &point) ? move + 2 : 0;
}

void say_known_play(tg_buffer *out, const tg_record *record, int32_t move,
                    const tg_search_result *result, tg_labels labels)
{
    if (!result) {
        say(out, "No other game of the collection starts from this game's position.");
        return;
    }
    const tg_graph *board = tg_record_graph(record);
    tg_point point;
    tg_colour colour = move_after(record, move, &point);
    if (colour && was_played_by_others(result, point)) {
        say(out, "The game is in known play to move %d, %s's %s. No other game goes on from there.",
            move + 1, tg_colour_name(colour), POINT_NAME(board, point, labels));
        return;
    }
    if (colour)
        say(out, "The game left known play at move %d, %s's %s. Before it, ", move + 1,
            tg_colour_name(colour), POINT_NAME(board, point, labels));
    else
        say(out, "The game is in known play to its last move. After it, ");
    say(out, "%d game%s of the collection went on with", result->hit_count,
        plural(result->hit_count));
    int count = result->continuation_count;
    for (int i = 0; i < count && i < NAMED_CONTINUATIONS; i++) {
        const tg_continuation *c = &result->continuations[i];
        say(out, "%s %s",
            !i               ? ""
            : i == count - 1 ? " or"
                             : ",",
            POINT_NAME(board, c->points[0], labels));
        if (count > 1)
            say(out, " (%lld)", (long long)c->outcomes.count);
    }
    say(out, "%s", count > NAMED_CONTINUATIONS ? " or another move." : ".");
}
