/* How far a game follows the games of an index. */
#include "collection/search/search.h"

/* Another order of the same moves rejoins known play within a few. */
#define MOST_UNKNOWN_POSITIONS 12

typedef struct walk {
    const tg_index *index;
    tg_search_options options;
    tg_pattern position;
    tg_search_result *known;
    int32_t known_move;
} walk;

static tg_status look_up(walk *w, int32_t move, tg_colour next, tg_error *err)
{
    tg_search_result *found;
    w->options.next = next;
    tg_status status = tg_index_search(&found, w->index, &w->position, &w->options, err);
    if (!status && found->hit_count) {
        tg_search_result_free(w->known);
        w->known = found;
        w->known_move = move;
    } else {
        tg_search_result_free(found);
    }
    return status;
}

static tg_status walk_game(walk *w, const tg_game *game, tg_error *err)
{
    int32_t width = w->position.board.column;
    tg_status status = TG_OK;
    for (int32_t i = 0; i < tg_game_step_count(game); i++) {
        tg_step step = tg_game_step(game, i);
        if (step.kind == TG_STEP_MOVE && (status = look_up(w, step.number - 1, step.colour, err)))
            return status;
        if (step.number - w->known_move > MOST_UNKNOWN_POSITIONS)
            return TG_OK;
        for (int32_t k = 0; k < step.change_count; k++) {
            tg_change change = step.changes[k];
            w->position.cells[change.point / width][change.point % width] = change.after;
        }
    }
    return look_up(w, tg_game_move_count(game), tg_game_to_move(game), err);
}

tg_status tg_index_known_play(tg_search_result **out, int32_t *move, const tg_index *index,
                              const tg_record *record, const tg_search_options *options,
                              tg_error *err)
{
    walk w = {index, {.except = record}, .known_move = -1};
    w.options.filter = options ? options->filter : NULL;
    w.options.stop = options ? options->stop : NULL;
    tg_replay *replay;
    tg_status status = tg_record_replay(&replay, record, NULL, NULL, err);
    if (!status && tg_graph_shape(tg_record_graph(record)) == TG_SHAPE_GRID) {
        tg_cell board = tg_graph_extent(tg_record_graph(record));
        w.position = (tg_pattern){board, .last = {board.column - 1, board.row - 1}};
        status = walk_game(&w, replay->game, err);
    }
    tg_replay_free(replay);
    *out = w.known;
    if (!status)
        *move = w.known_move;
    return TG_FREE_IF_FAILED(status, out, tg_search_result_free);
}
