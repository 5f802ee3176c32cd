/* Wholly random games, by which the lean board is timed against those of other programs. */
#include <tengen/engine.h>

#include "base/error.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "eval/lean_play.h"

static const double KOMI = 7.5;

TG_KERNEL tg_site random_play(const tg_lean *board, tg_colour colour, tg_random *random,
                              bool padded)
{
    uint32_t count = board->empty_count;
    uint32_t at = (uint32_t)tg_random_below(random, (int32_t)count);
    for (uint32_t left = count; left > 0; left--) {
        if (tg_lean_is_playable(board, board->empties[at], colour, padded))
            return board->empties[at];
        at = at + 1 == count ? 0 : at + 1;
    }
    return TG_NO_SITE;
}

/* Returns the length of the game. The board is copied into a local, whose fields the compiler can
 * keep in registers. */
TG_KERNEL int32_t play_game(tg_lean *shared, tg_random *random, bool padded)
{
    tg_lean board = *shared;
    tg_colour colour = TG_BLACK;
    int32_t length = 0, limit = tg_lean_move_limit(&board);
    for (int passes = 0; passes < 2 && length < limit; length++) {
        tg_site site = random_play(&board, colour, random, padded);
        if (site) {
            tg_lean_play(&board, site, colour, padded);
            passes = 0;
        } else {
            board.ko = TG_NO_SITE;
            passes++;
        }
        colour = tg_opponent(colour);
    }
    *shared = board;
    return length;
}

static int32_t area_lead(const tg_lean *board)
{
    int32_t lead = 0;
    for (tg_site site = 0; site < board->site_count; site++)
        lead += (board->colour[site] == TG_BLACK) - (board->colour[site] == TG_WHITE);
    for (uint32_t i = 0; i < board->empty_count; i++) {
        tg_colour owner = tg_lean_owner(board, board->empties[i]);
        lead += (owner == TG_BLACK) - (owner == TG_WHITE);
    }
    return lead;
}

static tg_playout_figures measure(tg_lean *board, const tg_lean *empty, int64_t games,
                                  tg_random random)
{
    int64_t moves = 0, black_wins = 0;
    tg_microseconds start = tg_thread_time();
    for (int64_t i = 0; i < games; i++) {
        tg_lean_copy(board, empty);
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
    tg_lean *board = tg_lean_new(graph), *empty = tg_lean_new(graph);
    tg_status status = board && empty ? TG_OK : TG_FAIL_MEMORY(err);
    if (!status)
        *out = measure(board, empty, games, (tg_random){seed});
    tg_lean_free(board);
    tg_lean_free(empty);
    return status;
}
