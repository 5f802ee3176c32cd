#include "input/problems.h"

#include <string.h>
#include <strings.h>

bool is_called_right(const tg_node *node)
{
    const char *comment = tg_node_value(node, "C");
    if (!comment || strstr(comment, "不正解") || strstr(comment, "not RIGHT") ||
        strstr(comment, "NOT RIGHT"))
        return !comment && tg_node_value(node, "TE");
    return tg_node_value(node, "TE") || strstr(comment, "RIGHT") ||
           strncasecmp(comment, "correct", 7) == 0 || strstr(comment, "正解") ||
           strstr(comment, "정답");
}

static bool leads_to_right(const tg_node *top)
{
    const tg_node *end = top;
    while (end && !tg_node_sibling(end))
        end = tg_node_parent(end);
    end = end ? tg_node_sibling(end) : NULL;
    for (const tg_node *node = top; node != end; node = tg_node_following(node))
        if (is_called_right(node))
            return true;
    return false;
}

int recorded_solutions(const tg_record *record, const tg_node *question, tg_point *out, int most,
                       tg_colour *player)
{
    int count = 0;
    *player = TG_EMPTY;
    for (int needs_mark = 1; needs_mark >= 0 && !count; needs_mark--) {
        for (const tg_node *node = tg_node_child(question); node && count < (needs_mark ? most : 1);
             node = tg_node_sibling(node)) {
            tg_colour colour = tg_record_move(record, node, &out[count]);
            bool is_wrong = tg_node_value(node, "WV") || tg_node_value(node, "BM");
            if (colour && out[count] != TG_NO_POINT && (!*player || colour == *player) &&
                (needs_mark ? leads_to_right(node) : !is_wrong)) {
                *player = colour;
                count++;
            }
        }
    }
    return count;
}
