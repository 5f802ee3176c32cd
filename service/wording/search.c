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

void say_known_play(tg_buffer *out, const tg_record *record, int32_t move,
                    const tg_search_result *result, tg_labels labels)
{
    if (!result) {
        say(out, "No other game of the collection starts from this game's position.");
        return;
    }
    const tg_graph *board = tg_record_graph(record);
    const tg_node *departure = tg_node_child(tg_record_node_after(record, move));
    tg_point point;
    tg_colour colour = departure ? tg_record_move(record, departure, &point) : TG_EMPTY;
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
