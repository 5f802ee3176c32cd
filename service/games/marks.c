#include "service/games/marks.h"

#include <stdio.h>
#include <stdlib.h>

static void append_stone(tg_buffer *text, tg_point stone)
{
    tg_buffer_format(text, text->size ? " %d" : "%d", stone);
}

json_t *stones_text(const tg_point *stones, int32_t count)
{
    tg_buffer text = {0};
    for (int32_t i = 0; i < count; i++)
        append_stone(&text, stones[i]);
    return json_made(json_text_of(&text));
}

json_t *dead_stones_text(const tg_table *table)
{
    const tg_count *count = tg_table_count(table);
    tg_buffer text = {0};
    for (tg_point p = 0; count && p < tg_graph_point_count(tg_game_graph(tg_table_game(table)));
         p++)
        if (count->points[p].dead)
            append_stone(&text, p);
    return json_made(json_text_of(&text));
}

json_t *proposed_stones_text(const game_marks *m)
{
    tg_buffer text = {0};
    for (tg_point p = 0; p < m->size; p++)
        if (m->points[p].is_proposed)
            append_stone(&text, p);
    return json_made(json_text_of(&text));
}

bool next_stone(const char **text, tg_point *stone)
{
    const char *start = *text;
    char *end;
    *stone = (tg_point)strtol(start, &end, 10);
    *text = end;
    return end != start;
}

void marks_set(game_marks *m, int32_t size, const tg_point *dead, int32_t count, tg_colour by,
               int32_t version)
{
    bool *is_dead = memory_new((size_t)size, sizeof *is_dead);
    if (!m->points && (m->points = memory_new((size_t)size, sizeof *m->points)))
        m->size = size;
    for (int32_t i = 0; is_dead && i < count; i++)
        if (dead[i] >= 0 && dead[i] < size)
            is_dead[dead[i]] = true;
    for (tg_point p = 0; is_dead && m->points && p < size; p++)
        if (!by)
            m->points[p] = (point_mark){is_dead[p], is_dead[p]};
        else if (m->points[p].is_dead != is_dead[p])
            m->points[p] = (point_mark){is_dead[p], m->points[p].is_proposed, by, version};
    memory_free(is_dead);
}

void marks_clear(game_marks *m)
{
    memory_free(m->points);
    *m = (game_marks){0};
}

bool marks_are_proposed(const game_marks *m)
{
    for (tg_point p = 0; p < m->size; p++)
        if (m->points[p].is_dead != m->points[p].is_proposed)
            return false;
    return true;
}

json_t *json_marks(const game_marks *m, const tg_graph *graph)
{
    json_t *list = json_array(), *stones_by_change = json_object();
    for (tg_point p = 0; p < m->size; p++) {
        const point_mark *mark = &m->points[p];
        char key[16];
        if (!mark->changer)
            continue;
        snprintf(key, sizeof key, "%d %d", mark->changed_at, mark->is_dead);
        if (!json_object_get(stones_by_change, key)) {
            json_put(stones_by_change, key, json_array());
            json_add(list, json_pack("{so sb si sO}", "by", json_colour(mark->changer), "dead",
                                     mark->is_dead, "stamp", mark->changed_at, "stones",
                                     json_object_get(stones_by_change, key)));
        }
        json_add(json_object_get(stones_by_change, key), json_point(graph, p));
    }
    json_decref(stones_by_change);
    return list;
}
