#include "server/marks.h"

#include <stdlib.h>

#include "base/memory.h"

/* The least mean ownership, on a scale to 1, at which an estimated status counts as sure. */
static const double SURE_OWNERSHIP = 0.5;

char *marks_text(const tg_point *dead, int32_t count)
{
    const size_t widest = 12;
    char *text = allocate((size_t)count + 1, widest), *end = text;
    for (int32_t i = 0; i < count; i++)
        end += snprintf(end, widest, i ? " %d" : "%d", dead[i]);
    return text;
}

int32_t marks_read(tg_point *dead, int32_t size, const char *text)
{
    int32_t count = 0;
    for (char *end; text && *text && count < size; text = end)
        dead[count++] = (tg_point)strtol(text, &end, 10);
    return count;
}

void marks_note(game_marks *m, int32_t size, const tg_point *dead, int32_t count, tg_colour by,
                int32_t version)
{
    bool *is_dead = allocate((size_t)size, sizeof *is_dead);
    for (int32_t i = 0; i < count; i++)
        if (dead[i] >= 0 && dead[i] < size)
            is_dead[dead[i]] = true;
    m->size = size;
    if (!m->points)
        m->points = allocate((size_t)size, sizeof *m->points);
    for (tg_point p = 0; p < size; p++)
        if (!by)
            m->points[p] = (point_mark){is_dead[p], is_dead[p]};
        else if (m->points[p].is_dead != is_dead[p])
            m->points[p] = (point_mark){is_dead[p], m->points[p].is_proposed, by, version};
    free(is_dead);
}

void marks_clear(game_marks *m)
{
    free(m->points);
    *m = (game_marks){0};
}

bool marks_are_proposed(const game_marks *m)
{
    for (tg_point p = 0; p < m->size; p++)
        if (m->points[p].is_dead != m->points[p].is_proposed)
            return false;
    return true;
}

char *marks_proposed_text(const game_marks *m)
{
    tg_point *dead = allocate((size_t)m->size + 1, sizeof *dead);
    int32_t count = 0;
    for (tg_point p = 0; p < m->size; p++)
        if (m->points[p].is_proposed)
            dead[count++] = p;
    char *text = marks_text(dead, count);
    free(dead);
    return text;
}

json_t *view_of_marks(const game_marks *m, const tg_graph *graph)
{
    json_t *list = json_array(), *known = json_object();
    for (tg_point p = 0; p < m->size; p++) {
        const point_mark *mark = &m->points[p];
        char key[16];
        if (!mark->changer)
            continue;
        snprintf(key, sizeof key, "%d %d", mark->changed_at, mark->is_dead);
        if (!json_object_get(known, key)) {
            json_put(known, key, json_array());
            json_array_append_new(list, json_pack("{so sb si sO}", "by", json_colour(mark->changer),
                                                  "dead", mark->is_dead, "stamp", mark->changed_at,
                                                  "stones", json_object_get(known, key)));
        }
        json_array_append_new(json_object_get(known, key), json_point(graph, p));
    }
    json_decref(known);
    return list;
}

static bool is_sure(const tg_verdict *verdict, const tg_judged_group *group)
{
    if (group->status == TG_FATE_UNSTABLE)
        return false;
    double blacks = 0;
    for (int32_t i = 0; i < group->stone_count; i++)
        blacks += verdict->ownership[group->stones[i]];
    bool falls_to_black = group->is_dead != (group->colour == TG_BLACK);
    return group->is_proved || group->grounds != TG_GROUNDS_OWNERSHIP ||
           (falls_to_black ? blacks : -blacks) >= SURE_OWNERSHIP * group->stone_count;
}

const tg_judged_group *marks_disputed(const game_marks *m, const tg_verdict *verdict,
                                      tg_colour computer)
{
    for (int32_t i = 0; m->points && i < verdict->group_count; i++) {
        const tg_judged_group *group = &verdict->groups[i];
        if (group->is_dead == (group->colour == computer) || !is_sure(verdict, group))
            continue;
        for (int32_t k = 0; k < group->stone_count; k++) {
            const point_mark *mark = &m->points[group->stones[k]];
            if (mark->is_dead != group->is_dead && mark->is_dead != mark->is_proposed)
                return group;
        }
    }
    return NULL;
}
