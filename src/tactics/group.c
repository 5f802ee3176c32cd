/* Groups: chains that share eyes. And the liberties of two in a capturing race (semeai). */
#include "tactics/tactics.h"

#include "base/error.h"
#include "board/position.h"

enum {
    STONE = 1,
    LIBERTY = 2,
    IN_EYE = 4
};

typedef struct group {
    tg_group view;
    tg_eye *eyes;
    int32_t eye_capacity;
    uint8_t *roles; /* by point */
    tg_arena arena;
} group;

tg_status tg_check_stone(const tg_position *position, tg_point stone, tg_error *err)
{
    char name[TG_NAME_SIZE];
    if (!tg_graph_holds(position->graph, stone))
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the question must name a stone on the board");
    if (position->colour[stone] == TG_EMPTY)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "there is no stone at %s",
                       tg_graph_point_name(position->graph, stone, TG_LABELS_STANDARD, name));
    return TG_OK;
}

tg_status tg_check_racers(const tg_position *position, tg_point stone, tg_point rival,
                          tg_error *err)
{
    char names[2][TG_NAME_SIZE];
    tg_status status;
    if ((status = tg_check_stone(position, stone, err)) ||
        (status = tg_check_stone(position, rival, err)))
        return status;
    if (position->colour[stone] == position->colour[rival])
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a race needs a black stone and a white one, but %s and %s are both %s's",
                       tg_graph_point_name(position->graph, stone, TG_LABELS_STANDARD, names[0]),
                       tg_graph_point_name(position->graph, rival, TG_LABELS_STANDARD, names[1]),
                       tg_colour_name(position->colour[stone]));
    return TG_OK;
}

/* Marks the stones and eyes that can be reached from a stone. A space that holds the rival is no
 * eye: it is what the race is about. */
static bool mark_group(group *g, const tg_position *position, tg_point stone, tg_point rival,
                       tg_point *queue)
{
    tg_colour colour = g->view.colour;
    int32_t queued = 1;
    queue[0] = stone;
    g->roles[stone] = STONE;
    for (int32_t head = 0; head < queued; head++) {
        TG_EACH_NEIGHBOUR (next, position->graph, queue[head]) {
            tg_eye eye;
            if (position->colour[next] == colour && !g->roles[next]) {
                g->roles[next] = STONE;
                queue[queued++] = next;
            } else if (!g->roles[next] && tg_eye_find(&eye, position, colour, next) &&
                       !tg_eye_holds(&eye, rival)) {
                if (!TG_RESERVE(g->eyes, g->eye_capacity, g->view.eye_count + 1))
                    return false;
                g->view.eyes = g->eyes;
                g->eyes[g->view.eye_count++] = eye;
                for (int32_t i = 0; i < eye.size; i++)
                    g->roles[queue[queued++] = eye.points[i]] = IN_EYE;
            }
            if (position->colour[next] == TG_EMPTY && g->roles[queue[head]] == STONE)
                g->roles[next] |= LIBERTY;
        }
    }
    return true;
}

static const tg_point *list_points(group *g, int32_t size, int role, int32_t *count)
{
    tg_point *points = TG_ARENA_NEW(&g->arena, tg_point, size);
    for (tg_point point = 0; points && point < size; point++)
        if (g->roles[point] & role)
            points[(*count)++] = point;
    return points;
}

static bool build_group(group *g, const tg_position *position, tg_point stone, tg_point rival)
{
    tg_group *view = &g->view;
    int32_t size = position->graph->size;
    tg_point *queue = TG_ARENA_NEW(&g->arena, tg_point, size);
    uint8_t *marks = TG_ARENA_NEW(&g->arena, uint8_t, size);
    view->colour = position->colour[stone];
    if (!queue || !marks || !(g->roles = TG_ARENA_NEW(&g->arena, uint8_t, size)) ||
        !mark_group(g, position, stone, rival, queue) ||
        !(view->stones = list_points(g, size, STONE, &view->stone_count)) ||
        !(view->liberties = list_points(g, size, LIBERTY, &view->liberty_count)))
        return false;
    for (int32_t i = 0; i < view->eye_count; i++)
        tg_eye_judge(&g->eyes[i], position, view->colour, marks, queue);
    tg_unconditional *space = tg_unconditional_new(position->graph);
    if (!space)
        return false;
    view->is_unconditional =
        tg_unconditional_find(space, position, view->colour, false)[stone] == TG_HOLD_STONE;
    tg_unconditional_free(space);
    return true;
}

static void release(group *g)
{
    tg_free(g->eyes);
    tg_arena_release(&g->arena);
}

tg_status tg_group_at(tg_group **out, const tg_position *position, tg_point stone, tg_error *err)
{
    *out = NULL;
    tg_status status = tg_check_stone(position, stone, err);
    if (status)
        return status;
    group *g = TG_NEW(group, 1);
    *out = (tg_group *)g;
    status = g && build_group(g, position, stone, TG_NO_POINT) ? TG_OK : TG_FAIL_MEMORY(err);
    return TG_FREE_IF_FAILED(status, out, tg_group_free);
}

void tg_group_free(tg_group *view)
{
    if (view)
        release((group *)view);
    tg_free(view);
}

static void count_side(tg_race *race, const group *own, const group *other)
{
    tg_racer *racer = own->view.colour == TG_BLACK ? &race->black : &race->white;
    race->shared = 0;
    for (int32_t i = 0; i < own->view.liberty_count; i++) {
        tg_point point = own->view.liberties[i];
        if (other->roles[point] & LIBERTY)
            race->shared++;
        else if (own->roles[point] & IN_EYE)
            racer->inside++;
        else
            racer->outside++;
    }
    for (int32_t i = 0; i < own->view.eye_count; i++) {
        const tg_eye *eye = &own->eyes[i];
        racer->eyes += eye->most > 0;
        if (eye->most > 0 && eye->size > racer->largest_eye)
            racer->largest_eye = eye->size;
    }
}

tg_status tg_race_between(tg_race *out, const tg_position *position, tg_point stone, tg_point rival,
                          tg_error *err)
{
    group a = {0}, b = {0};
    *out = (tg_race){0};
    tg_status status = tg_check_racers(position, stone, rival, err);
    if (!status && build_group(&a, position, stone, rival) &&
        build_group(&b, position, rival, stone)) {
        count_side(out, &a, &b);
        count_side(out, &b, &a);
    } else if (!status) {
        status = TG_FAIL_MEMORY(err);
    }
    release(&a);
    release(&b);
    return status;
}
