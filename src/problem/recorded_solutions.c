/* Which position a record asks about, and which of its lines it calls right. */
#include <tengen/problem.h>

#include <string.h>

#include "base/scan.h"
#include "board/position.h"

enum {
    LONGEST_SOLUTION = 80 /* moves */
};

/* A problem sets up stones of both colours. So do Tibetan, old Chinese and Korean games, but there
 * no stone touches another; and so does a game that was taken up from a position, but that goes on
 * for longer than a solution does. */
static bool is_problem(const tg_record *record, const tg_replay *setup)
{
    const tg_position *position = tg_game_position(setup->game);
    bool has_contact = false;
    for (tg_point p = 0; p < position->graph->size; p++)
        TG_EACH_NEIGHBOUR (q, position->graph, p)
            has_contact |= position->colour[p] && position->colour[q];
    int32_t moves = 0;
    for (const tg_node *node = setup->node; node; node = tg_node_child(node))
        moves += tg_record_move(record, node, NULL) != TG_EMPTY;
    return has_contact && moves <= LONGEST_SOLUTION && position->counts[TG_BLACK] &&
           position->counts[TG_WHITE];
}

tg_status tg_record_replay_question(tg_replay **out, const tg_record *record, tg_error *err)
{
    tg_status status = tg_record_replay(out, record, tg_record_node_after(record, 0), NULL, err);
    if (status || is_problem(record, *out))
        return status;
    tg_replay_free(*out);
    return tg_record_replay(out, record, NULL, NULL, err);
}

/* Collections mark the right line as a good move, or by a word in a comment. */
static bool is_called_right(const tg_node *node)
{
    const char *comment = tg_node_value(node, "C");
    if (!comment)
        return tg_node_value(node, "TE");
    if (strstr(comment, "不正解") || strstr(comment, "not RIGHT") || strstr(comment, "NOT RIGHT"))
        return false;
    /* Some sites run RIGHT together with their other keywords, so it need not stand alone. */
    bool has_right =
        strstr(comment, "RIGHT") && !strstr(comment, "COPYRIGHT") && !strstr(comment, "RIGHTS");
    return tg_node_value(node, "TE") || has_right || strstr(comment, "正解") ||
           strstr(comment, "정답") ||
           (tg_scan_word(&comment, "correct") && !tg_scan_word(&comment, "ion"));
}

/* The first node that is called right, from `first` on and within the tree under `top`; or NULL. */
static const tg_node *first_right(const tg_node *top, const tg_node *first)
{
    const tg_node *end = top;
    while (end && !tg_node_sibling(end))
        end = tg_node_parent(end);
    end = end ? tg_node_sibling(end) : NULL;
    while (first != end && !is_called_right(first))
        first = tg_node_following(first);
    return first == end ? NULL : first;
}

int32_t tg_record_solutions(const tg_record *record, const tg_node *question, tg_point *out,
                            int32_t most, tg_colour *player)
{
    int32_t count = 0;
    *player = TG_EMPTY;
    for (int needs_right = 1; needs_right >= 0 && !count && most > 0; needs_right--) {
        for (const tg_node *node = tg_node_child(question);
             node && count < (needs_right ? most : 1); node = tg_node_sibling(node)) {
            tg_colour colour = tg_record_move(record, node, &out[count]);
            bool is_wrong = tg_node_value(node, "WV") || tg_node_value(node, "BM");
            if (colour && out[count] != TG_NO_POINT && (!*player || colour == *player) &&
                (needs_right ? first_right(node, node) != NULL : !is_wrong)) {
                *player = colour;
                count++;
            }
        }
    }
    return count;
}

const tg_node *tg_node_solution_end(const tg_node *question)
{
    const tg_node *node = first_right(question, tg_node_following(question));
    while (node && tg_node_child(node) && !tg_node_sibling(tg_node_child(node)))
        node = tg_node_child(node);
    if (node)
        return node;
    node = question;
    for (const tg_node *next; (next = tg_node_child(node)); node = next)
        while (tg_node_value(next, "WV") && tg_node_sibling(next))
            next = tg_node_sibling(next);
    return node;
}
