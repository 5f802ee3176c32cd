/* Finding eyes, and telling true from false ones and one eye from two.
 *
 * On a grid an eye is false when the opponent holds its diagonals. A graph has no diagonals,
 * so the test is their effect: the stones around the eye, its wall, are cut into parts that no
 * other eye and no single empty point joins. */
#include "tactics/tactics.h"

#include "base/memory.h"
#include "board/position.h"

enum {
    LARGEST_NAKADE = 6 /* stones; more opposing ones than that are a group of their own */
};

bool tg_eye_holds(const tg_eye *eye, tg_point point)
{
    for (int32_t i = 0; i < eye->size; i++)
        if (eye->points[i] == point)
            return true;
    return false;
}

bool tg_eye_find(tg_eye *eye, const tg_position *position, tg_colour owner, tg_point point)
{
    int32_t opposing = 0;
    *eye = (tg_eye){.size = 1, .points = {point}, .vital = TG_NO_POINT};
    for (int32_t head = 0; head < eye->size; head++) {
        opposing += position->colour[eye->points[head]] != TG_EMPTY;
        TG_EACH_NEIGHBOUR (next, position->graph, eye->points[head]) {
            if (position->colour[next] == owner || tg_eye_holds(eye, next))
                continue;
            if (eye->size == TG_MAX_EYE_SIZE)
                return false;
            eye->points[eye->size++] = next;
        }
    }
    for (int32_t i = 1; i < eye->size; i++) {
        for (int32_t at = i; at > 0 && eye->points[at - 1] > eye->points[at]; at--) {
            tg_point higher = eye->points[at - 1];
            eye->points[at - 1] = eye->points[at];
            eye->points[at] = higher;
        }
    }
    return opposing <= LARGEST_NAKADE && opposing < eye->size;
}

/* A flood fill from one stone of a wall, through its owner's stones, liberties and other eyes. */
typedef struct wall_fill {
    const tg_eye *eye;
    const tg_position *position;
    tg_colour owner;
    uint8_t *marks;
    tg_point *queue;
    int32_t queued;
} wall_fill;

static void visit(wall_fill *w, tg_point point)
{
    if (!w->marks[point]) {
        w->marks[point] = 1;
        w->queue[w->queued++] = point;
    }
}

static bool is_in_an_eye(const wall_fill *w, tg_point point)
{
    tg_eye other;
    return tg_eye_find(&other, w->position, w->owner, point);
}

static bool has_reached_wall(const wall_fill *w)
{
    for (int32_t i = 0; i < w->eye->size; i++)
        TG_EACH_NEIGHBOUR (next, w->position->graph, w->eye->points[i])
            if (w->position->colour[next] == w->owner && !w->marks[next])
                return false;
    return true;
}

/* Whether the wall is in one piece if the opponent has a point, which may be TG_NO_POINT. */
static bool is_connected(wall_fill *w, tg_point cut)
{
    const uint8_t *colour = w->position->colour;
    w->queued = 0;
    for (int32_t i = 0; i < w->eye->size; i++)
        TG_EACH_NEIGHBOUR (next, w->position->graph, w->eye->points[i])
            if (colour[next] == w->owner && !w->queued)
                visit(w, next);
    for (int32_t head = 0; head < w->queued; head++) {
        tg_point point = w->queue[head];
        bool is_stone = colour[point] == w->owner;
        TG_EACH_NEIGHBOUR (next, w->position->graph, point) {
            if (w->marks[next] || next == cut || tg_eye_holds(w->eye, next))
                continue;
            if (colour[next] == w->owner || (is_stone && colour[next] == TG_EMPTY) ||
                is_in_an_eye(w, next))
                visit(w, next);
        }
    }
    bool reaches_all = has_reached_wall(w);
    while (w->queued)
        w->marks[w->queue[--w->queued]] = 0;
    return reaches_all;
}

/* An empty point, two steps from the eye, at which the opponent would cut the wall. */
static tg_point cutting_point(wall_fill *w)
{
    const tg_position *position = w->position;
    for (int32_t i = 0; i < w->eye->size; i++)
        TG_EACH_NEIGHBOUR (stone, position->graph, w->eye->points[i])
            TG_EACH_NEIGHBOUR (point, position->graph, stone)
                if (position->colour[point] == TG_EMPTY && !is_in_an_eye(w, point) &&
                    !is_connected(w, point))
                    return point;
    return TG_NO_POINT;
}

static bool are_neighbours(const tg_graph *graph, tg_point a, tg_point b)
{
    TG_EACH_NEIGHBOUR (next, graph, a)
        if (next == b)
            return true;
    return false;
}

/* Whether an opposing stone here is a nakade, which leaves one eye. It must be beside every other
 * point, or all but an empty one with two neighbours in the eye, as in the bulky five. */
static bool is_vital(const tg_eye *eye, const tg_position *position, tg_point centre)
{
    int32_t far = 0, approaches = 0;
    for (int32_t i = 0; i < eye->size; i++) {
        tg_point point = eye->points[i];
        if (point == centre || are_neighbours(position->graph, centre, point))
            continue;
        far += position->colour[point] == TG_EMPTY ? 1 : 2;
        TG_EACH_NEIGHBOUR (next, position->graph, point)
            approaches += tg_eye_holds(eye, next);
    }
    return far == 0 || (far == 1 && approaches >= 2);
}

/* With one vital point, whoever plays there decides between one eye and two. With several, as in
 * the square four, the opponent always gets one of them. */
static void judge_shape(tg_eye *eye, const tg_position *position)
{
    int32_t vitals = 0;
    bool has_opposing = false;
    for (int32_t i = 0; i < eye->size; i++) {
        tg_point point = eye->points[i];
        bool is_taken = position->colour[point] != TG_EMPTY;
        has_opposing |= is_taken;
        if (is_vital(eye, position, point)) {
            vitals += is_taken ? 2 : 1;
            eye->vital = point;
        }
    }
    bool is_one_eye = vitals >= 2 || eye->size == 1;
    eye->least = vitals || has_opposing ? 1 : 2;
    eye->most = is_one_eye ? 1 : 2;
    eye->vital = is_one_eye ? TG_NO_POINT : eye->vital;
}

void tg_eye_judge(tg_eye *eye, const tg_position *position, tg_colour owner, uint8_t *marks,
                  tg_point *queue)
{
    wall_fill w = {eye, position, owner};
    w.marks = marks;
    w.queue = queue;
    judge_shape(eye, position);
    tg_point cut = TG_NO_POINT;
    eye->kind = !is_connected(&w, TG_NO_POINT)             ? TG_EYE_FALSE
                : (cut = cutting_point(&w)) != TG_NO_POINT ? TG_EYE_UNFINISHED
                                                           : TG_EYE_TRUE;
    if (eye->kind == TG_EYE_TRUE)
        return;
    /* Where the wall is cut, the space loses a point or two. A large one keeps an eye. */
    eye->least = eye->size > 3;
    if (eye->kind == TG_EYE_FALSE && eye->size <= 3)
        eye->most--;
    if (eye->vital == TG_NO_POINT)
        eye->vital = cut;
}

const char *tg_eye_kind_name(tg_eye_kind kind)
{
    static const char *const NAMES[] = {"true", "unfinished", "false"};
    return NAMES[(unsigned)kind < TG_COUNT_OF(NAMES) ? kind : TG_EYE_FALSE];
}
