#include "recorded.h"

/* Goes back through one game after another. */
typedef struct walk {
    const record_list *games;
    int32_t stride, next_game, game_stride, seen;
    tg_game *game;
    tg_step move;
} walk;

/* Leaves the game just before the next move that is taken. */
static bool walk_on(walk *w)
{
    do {
        while (!w->game || !tg_game_move_count(w->game)) {
            tg_game_free(w->game);
            if (w->next_game >= w->games->count)
                return false;
            w->game = replayed(w->games->records[w->next_game], NULL);
            w->next_game += w->game_stride;
        }
        w->move = tg_game_last_move(w->game);
        while (tg_game_move_count(w->game) == w->move.number)
            tg_game_undo(w->game);
    } while (w->seen++ % w->stride);
    return true;
}

static int16_t index_of(tg_point move)
{
    return (int16_t)(move == TG_PASS ? CANVAS : move);
}

int32_t show_recorded(uint32_t (*points)[SIDE][SIDE], float (*globals)[TG_GLOBALS], int16_t *moves,
                      const corpus *games, int32_t stride, int32_t share, int32_t shares)
{
    tg_encoder *encoder = tg_encoder_new(tg_record_graph(games->full.records[0]));
    require(!encoder);
    int32_t count = 0;
    for (walk w = {&games->full, stride, share, shares}; walk_on(&w); count++)
        if (moves) {
            write_inputs(points[count], globals[count], encoder, w.game, (tg_view){w.move.colour});
            moves[count] = index_of(w.move.point);
        }
    tg_encoder_free(encoder);
    return count;
}

int32_t count_predicted(int32_t *asked, const corpus *games, int32_t stride, const void *model,
                        size_t size)
{
    tg_network *network;
    tg_predictor *predictor;
    require(tg_network_parse(&network, model, size, NULL));
    require(
        tg_predictor_new(&predictor, network, tg_record_graph(games->full.records[0]), 1, NULL));
    int32_t named = 0;
    *asked = 0;
    for (walk w = {&games->full, stride, 0, 1}; walk_on(&w); ++*asked) {
        tg_view view = {w.move.colour, *asked % TG_SYMMETRIES};
        require(tg_predictor_add(predictor, w.game, view, NULL));
        const float *policy = tg_predictor_run(predictor)->policy;
        int32_t best = 0;
        for (int32_t i = 1; i <= CANVAS; i++)
            best = policy[i] > policy[best] ? i : best;
        named += best == index_of(w.move.point);
    }
    tg_predictor_free(predictor);
    tg_network_free(network);
    return named;
}
