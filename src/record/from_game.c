/* Writing a game down as a record. */
#include <stdio.h>

#include <tengen/replay.h>

#include "record/points.h"
#include "rules/game.h"

static void add_terms(tg_record *record, const tg_game *game)
{
    char text[TG_RULES_TEXT_SIZE];
    const tg_preset *preset = game->rules.preset ? tg_preset_find(game->rules.preset) : NULL;
    tg_node *root = record->root;
    tg_tree_add(record, root, "AP", "tengen:" TG_VERSION);
    tg_tree_add(record, root, "RU", (preset ? preset : tg_preset_at(0))->sgf_name);
    tg_tree_add(record, root, "KM", tg_score_format(tg_game_komi(game), text));
    snprintf(text, sizeof text, "%d", game->handicap);
    if (game->handicap)
        tg_tree_add(record, root, "HA", text);
    if (tg_game_phase(game) == TG_PHASE_OVER)
        tg_tree_add(record, root, "RE", tg_result_format(tg_game_result(game), text));
    tg_tree_add(record, root, TG_RULES_PROPERTY, tg_rules_format(&game->rules, true, text));
    const int32_t *earlier = game->steps[0].prisoners;
    snprintf(text, sizeof text, "%d %d", earlier[0], earlier[1]);
    if (earlier[0] || earlier[1])
        tg_tree_add(record, root, "TGP", text);
}

/* Adds what the steps from `from` up to `to`, which hold no move, come to. */
static void add_setup(tg_record *record, tg_node *node, const tg_game *game, int32_t from,
                      int32_t to)
{
    static const char *const names[] = {[TG_EMPTY] = "AE", [TG_BLACK] = "AB", [TG_WHITE] = "AW"};
    const tg_history_step *last = &game->steps[to - 1];
    int32_t size = record->graph->size;
    uint8_t *colours = TG_NEW(uint8_t, size); /* plus one, for the points that changed */
    if (!colours) {
        record->status = TG_ERROR_MEMORY;
        return;
    }
    for (int32_t i = game->steps[from].first_change; i < last->first_change + last->change_count;
         i++)
        colours[game->changes[i].point] = (uint8_t)(game->changes[i].after + 1);
    tg_property *lists[TG_COUNT_OF(names)] = {0};
    for (tg_point p = 0; p < size; p++)
        if (colours[p] > (from == 0))
            tg_list_point(record, node, &lists[colours[p] - 1], names[colours[p] - 1], p);
    tg_free(colours);
    if (from > 0 || last->to_move == TG_WHITE || lists[TG_BLACK] || lists[TG_WHITE])
        tg_tree_add(record, node, "PL", last->to_move == TG_WHITE ? "W" : "B");
}

/* Returns the last node. */
static tg_node *add_steps(tg_record *record, const tg_game *game)
{
    tg_node *node = record->root;
    int32_t count = game->step_count - (tg_history_top(game)->kind == TG_STEP_END);
    for (int32_t i = 0, next = 1; i < count && node; i = next++) {
        const tg_history_step *step = &game->steps[i];
        if (i > 0)
            node = tg_tree_append_node(record, node);
        if (step->kind == TG_STEP_MOVE) {
            tg_tree_add_point(record, node, step->colour == TG_BLACK ? "B" : "W", step->point);
            continue;
        }
        while (next < count && game->steps[next].kind != TG_STEP_MOVE)
            next++;
        add_setup(record, node, game, i, next);
    }
    return node;
}

/* A dead stone is marked as the other player's even where its point is nobody's, since that is the
 * only way in which SGF says that it is dead. */
static void add_marks(tg_record *record, tg_node *node, const tg_game *game, const tg_count *count)
{
    for (tg_colour owner = TG_BLACK; owner <= TG_WHITE; owner++) {
        const char *name = owner == TG_BLACK ? "TB" : "TW";
        tg_property *last = NULL;
        for (tg_point p = 0; p < record->graph->size; p++) {
            tg_counted_point point = count->points[p];
            if (point.dead ? game->position->colour[p] != owner : point.territory == owner)
                tg_list_point(record, node, &last, name, p);
        }
        if (!last)
            tg_tree_add(record, node, name, "");
    }
}

tg_status tg_record_of_game(tg_record **out, const tg_game *game, const tg_count *count,
                            tg_error *err)
{
    tg_status status = tg_record_new(out, game->position->graph, err);
    if (status)
        return status;
    add_terms(*out, game);
    tg_node *last = add_steps(*out, game);
    if (count)
        add_marks(*out, last, game, count);
    status = tg_tree_report(*out, err);
    return TG_FREE_IF_FAILED(status, out, tg_record_free);
}
