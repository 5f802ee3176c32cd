/* Which position a record asks about, and which of its lines it calls right. */
#include <tengen/problem.h>

#include "board/position.h"
#include "problem/answer_marks.h"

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

static tg_colour mover_of(const tg_node *node)
{
    return tg_node_value(node, "B") ? TG_BLACK : tg_node_value(node, "W") ? TG_WHITE : TG_EMPTY;
}

/* A node that changes no stone. Books in Chinese open each variation with one, for its title. */
static bool is_label(const tg_node *node)
{
    return !mover_of(node) && !tg_node_value(node, "AB") && !tg_node_value(node, "AW") &&
           !tg_node_value(node, "AE");
}

/* The node where the lines from a question's position part. */
static const tg_node *fork_of(const tg_node *question)
{
    const tg_node *fork = question;
    for (const tg_node *node = question, *parent; is_label(node) && (parent = tg_node_parent(node));
         node = parent)
        if (tg_node_sibling(tg_node_child(parent)))
            fork = parent;
    return fork;
}

/* The next node under `top` that is not under `node`, or NULL. */
static const tg_node *node_past(const tg_node *top, const tg_node *node)
{
    while (node != top && !tg_node_sibling(node))
        node = tg_node_parent(node);
    return node == top ? NULL : tg_node_sibling(node);
}

/* The first move of the line after that of `previous`, or with NULL of the first line. */
static const tg_node *next_first_move(const tg_node *fork, const tg_node *previous)
{
    const tg_node *node = previous ? node_past(fork, previous) : tg_node_child(fork);
    while (node && !mover_of(node))
        node = is_label(node) && tg_node_child(node) ? tg_node_child(node) : node_past(fork, node);
    return node;
}

/* The mark on a first move, or else on a label whose main line it is. */
static tg_grade opening_mark(const tg_node *fork, const tg_node *first)
{
    tg_grade grade = tg_answer_mark(first, mover_of(first));
    for (const tg_node *node = first, *label;
         !grade && (label = tg_node_parent(node)) != fork && tg_node_child(label) == node;
         node = label)
        grade = tg_answer_mark(label, mover_of(first));
    return grade;
}

/* The node that marks a first move as right, or NULL. A mark at the start of a line outweighs any
 * further on, where the opponent may have gone wrong. */
static const tg_node *right_node(const tg_node *fork, const tg_node *first)
{
    tg_grade grade = opening_mark(fork, first);
    if (grade)
        return grade == TG_GRADE_RIGHT ? first : NULL;
    const tg_node *node = tg_node_child(first);
    while (node && tg_answer_mark(node, mover_of(first)) != TG_GRADE_RIGHT)
        node = tg_node_child(node) ? tg_node_child(node) : node_past(first, node);
    return node;
}

static const tg_node *only_child(const tg_node *node)
{
    const tg_node *child = tg_node_child(node);
    return child && !tg_node_sibling(child) ? child : NULL;
}

/* A mark after the line has forked is about a later move. */
static bool is_marked_wrong(const tg_node *fork, const tg_node *first)
{
    tg_grade grade = opening_mark(fork, first);
    for (const tg_node *node = only_child(first); node && !grade; node = only_child(node))
        grade = tg_answer_mark(node, mover_of(first));
    return grade == TG_GRADE_WRONG;
}

/* The first move of the first line that is marked right, or else not marked wrong; or NULL. */
static const tg_node *first_solution(const tg_node *fork)
{
    const tg_node *unmarked = NULL;
    for (const tg_node *first = NULL; (first = next_first_move(fork, first));) {
        if (right_node(fork, first))
            return first;
        if (!unmarked && !is_marked_wrong(fork, first))
            unmarked = first;
    }
    return unmarked;
}

int32_t tg_record_solutions(const tg_record *record, const tg_node *question, tg_point *out,
                            int32_t most, tg_colour *player)
{
    const tg_node *fork = fork_of(question), *solution = first_solution(fork);
    int32_t count = 0;
    for (const tg_node *first = solution; first && count < most;
         first = next_first_move(fork, first)) {
        if (tg_record_move(record, first, &out[count]) != mover_of(solution) ||
            out[count] == TG_NO_POINT || (first != solution && !right_node(fork, first)))
            continue;
        int32_t same = 0;
        while (out[same] != out[count])
            same++;
        count += same == count;
    }
    *player = count ? mover_of(solution) : TG_EMPTY;
    return count;
}

const tg_node *tg_node_solution_end(const tg_node *question)
{
    const tg_node *fork = fork_of(question), *first = first_solution(fork);
    const tg_node *node = first ? right_node(fork, first) : NULL;
    if (node && node != first) {
        while (only_child(node))
            node = only_child(node);
        return node;
    }
    tg_colour player = first ? mover_of(first) : TG_EMPTY;
    node = first ? first : question;
    for (const tg_node *next; (next = tg_node_child(node)); node = next)
        while (tg_node_sibling(next) && tg_answer_mark(next, player) == TG_GRADE_WRONG)
            next = tg_node_sibling(next);
    return node;
}
