/* Wholly random games, by which the fast board is timed against those of other programs. */
#include <tengen/engine.h>

#include "base/error.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "eval/fast_board_play.h"

static const double KOMI = 7.5;

TG_ALWAYS_INLINE tg_vertex random_play(const tg_fast_board *board, tg_colour colour,
                                       tg_random *random, bool padded)
{
    uint32_t count = board->empty_count;
    uint32_t at = (uint32_t)tg_random_below(random, (int32_t)count);
    for (uint32_t left = count; left > 0; left--) {
        if (tg_fast_is_playable(board, board->empties[at], colour, padded))
            return board->empties[at];
        at = at + 1 == count ? 0 : at + 1;
    }
    return TG_NO_VERTEX;
}

/* Returns whether it was a pass. */
TG_ALWAYS_INLINE bool move(tg_fast_board *board, tg_colour colour, tg_random *random, bool padded)
{
    tg_vertex vertex = random_play(board, colour, random, padded);
    if (vertex)
        tg_fast_play(board, vertex, colour, padded);
    else
        board->ko = TG_NO_VERTEX;
    return !vertex;
}

/* Returns the length of the game. */
TG_ALWAYS_INLINE int32_t play_game(tg_fast_board *board, tg_random *random, bool padded)
{
    int32_t limit = tg_fast_move_limit(board);
    bool white_passed = false;
    for (int32_t length = 0; length < limit; length += 2) {
        bool black_passed = move(board, TG_BLACK, random, padded);
        if (black_passed && white_passed)
            return length + 1;
        white_passed = move(board, TG_WHITE, random, padded);
        if (black_passed && white_passed)
            return length + 2;
    }
    return limit;
}

static int32_t area_lead(const tg_fast_board *board)
{
    static const int8_t points_of[TG_PADDING + 1] = {[TG_BLACK] = 1, [TG_WHITE] = -1};
    int32_t lead = 0;
    for (tg_vertex vertex = 0; vertex < board->vertex_count; vertex++)
        lead += points_of[board->at[vertex].colour];
    for (uint32_t i = 0; i < board->empty_count; i++)
        lead += points_of[tg_fast_owner(board, board->empties[i])];
    return lead;
}

static tg_playout_figures measure(tg_fast_board *board, const tg_fast_board *empty, int64_t games,
                                  tg_random random)
{
    int64_t moves = 0, black_wins = 0;
    tg_microseconds start = tg_thread_time();
    for (int64_t i = 0; i < games; i++) {
        tg_fast_board_copy(board, empty);
        moves += board->stride ? play_game(board, &random, true) : play_game(board, &random, false);
        black_wins += area_lead(board) > KOMI;
    }
    tg_microseconds spent = tg_thread_time() - start;
    return (tg_playout_figures){(double)games * 1e6 / (double)(spent > 0 ? spent : 1),
                                (double)moves / (double)games, (double)black_wins / (double)games};
}

tg_status tg_bench_playouts(tg_playout_figures *out, const tg_graph *graph, int64_t games,
                            uint64_t seed, tg_error *err)
{
    *out = (tg_playout_figures){0};
    if (games < 1)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the benchmark needs at least one game");
    tg_fast_board *board = tg_fast_board_new(graph), *empty = tg_fast_board_new(graph);
    tg_status status = board && empty ? TG_OK : TG_FAIL_MEMORY(err);
    if (!status)
        *out = measure(board, empty, games, (tg_random){seed});
    tg_fast_board_free(board);
    tg_fast_board_free(empty);
    return status;
}
