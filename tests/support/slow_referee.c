#include "slow_referee.h"

#include <string.h>

void slow_start(slow_referee *t, const tg_graph *graph, const tg_rules *rules)
{
    t->graph = graph;
    t->rules = *rules;
    t->moves = 0;
    t->history[0] = (slow_state){.mover = TG_WHITE};
}

int32_t slow_flood(const tg_graph *graph, const uint8_t *colour, tg_point from, uint8_t *marks)
{
    int32_t liberties = 0;
    memset(marks, 0, SLOW_POINTS);
    marks[from] = 1;
    for (bool grew = true; grew;) {
        grew = false;
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
            const tg_point *next;
            for (int32_t i = marks[p] == 1 ? tg_graph_neighbours(graph, p, &next) : 0; i-- > 0;) {
                if (marks[next[i]] || (colour[next[i]] && colour[next[i]] != colour[from]))
                    continue;
                marks[next[i]] = colour[next[i]] ? 1 : 2;
                liberties += !colour[next[i]];
                grew = true;
            }
        }
    }
    return liberties;
}

static int32_t remove_surrounded(const slow_referee *t, slow_state *state, tg_colour colour)
{
    uint8_t before[SLOW_POINTS], marks[SLOW_POINTS];
    int32_t removed = 0;
    memcpy(before, state->colour, sizeof before);
    for (tg_point p = 0; p < tg_graph_point_count(t->graph); p++)
        if (before[p] == colour && slow_flood(t->graph, before, p, marks) == 0) {
            state->colour[p] = TG_EMPTY;
            removed++;
        }
    state->prisoners[tg_opponent(colour)] += removed;
    return removed;
}

static void rule_on_repetition(const slow_referee *t, const slow_state *next, tg_ruling *ruling)
{
    const slow_state *now = next - 1;
    bool retakes = t->moves && next->captured == 1 && now->captured == 1 &&
                   memcmp(next->colour, now[-1].colour, SLOW_POINTS) == 0;
    bool is_banned = t->rules.ko == TG_KO_SIMPLE && retakes;
    int32_t button = 0; /* the move that took it */
    for (int32_t i = t->moves; i > 0 && t->rules.button; i--)
        button = t->history[i].point == TG_PASS ? i : button;
    for (int32_t i = button; i <= t->moves; i++) {
        const slow_state *then = &t->history[i];
        if (memcmp(next->colour, then->colour, SLOW_POINTS) != 0)
            continue;
        ruling->cycle_length = t->moves + 1 - i;
        is_banned |= t->rules.ko == TG_KO_POSITIONAL ||
                     (t->rules.ko == TG_KO_SITUATIONAL && then->mover == next->mover) ||
                     (t->rules.ko == TG_KO_NATURAL_SITUATIONAL && then->mover == next->mover &&
                      (then->point != TG_PASS || i == button));
    }
    if (is_banned)
        ruling->reason = retakes ? TG_KO : TG_SUPERKO;
    else if (t->rules.emptied_point_ban && t->moves &&
             (now[-1].colour[next->point] || now->point == next->point))
        ruling->reason = TG_KO;
}

tg_ruling slow_try(slow_referee *t, tg_point point)
{
    slow_state *next = &t->history[t->moves + 1];
    *next = next[-1];
    next->mover = tg_opponent(next->mover);
    next->point = point;
    next->captured = 0;
    tg_ruling ruling = {.reason = point >= 0 && next->colour[point] ? TG_OCCUPIED : TG_LEGAL};
    if (point == TG_PASS || ruling.reason)
        return ruling;
    next->colour[point] = (uint8_t)next->mover;
    next->captured = ruling.captured = remove_surrounded(t, next, tg_opponent(next->mover));
    ruling.lost = remove_surrounded(t, next, next->mover);
    rule_on_repetition(t, next, &ruling);
    if (ruling.lost && (t->rules.suicide == TG_SUICIDE_NONE ||
                        (t->rules.suicide == TG_SUICIDE_MULTI && ruling.lost == 1)))
        ruling.reason = TG_SUICIDE;
    return ruling;
}
