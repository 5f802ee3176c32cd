/* The commands by which GoGui lets another program rule on its moves. */
#include <stdlib.h>

#include "gtp/gtp.h"

static void game_id(gtp *g)
{
    say(&g->reply, "Go");
}

/* An empty reply tells GoGui that the game is over. */
static void legal_moves(gtp *g)
{
    tg_point *points = allocate((size_t)tg_graph_point_count(gtp_graph(g)) + 1, sizeof *points);
    int32_t count = tg_game_legal_plays(g->game, points);
    points[count] = TG_PASS;
    gtp_reply_points(g, points, count + (tg_game_phase(g->game) == TG_PHASE_PLAY));
    free(points);
}

static void side_to_move(gtp *g)
{
    tg_buffer_text(&g->reply, tg_game_to_move(g->game) == TG_BLACK ? "black" : "white");
}

/* The side of the least square that holds the board, or 0 after failing the command. */
static int32_t square_side(gtp *g)
{
    tg_cell extent = tg_graph_extent(gtp_graph(g));
    if (extent.layer != 1)
        return gtp_fail(g, "this board has no rows and columns");
    return extent.column > extent.row ? extent.column : extent.row;
}

static void board_size(gtp *g)
{
    int32_t side = square_side(g);
    if (side)
        say(&g->reply, "%d", side);
}

/* GoGui's boards are square, with '?' where there is no point. A1 stays at the bottom left. */
static void board(gtp *g)
{
    tg_cell extent = tg_graph_extent(gtp_graph(g));
    int32_t side = square_side(g);
    for (int32_t row = extent.row - side; row < extent.row; row++) {
        say(&g->reply, "\n");
        for (int32_t column = 0; column < side; column++) {
            tg_point point = tg_graph_point_at(gtp_graph(g), (tg_cell){column, row, 0});
            tg_colour colour =
                point < 0 ? TG_EMPTY : tg_position_colour(tg_game_position(g->game), point);
            say(&g->reply, "%c", point < 0 ? '?' : ".XO"[colour]);
        }
    }
}

static void captured_count(gtp *g)
{
    say(&g->reply, "%d %d", tg_game_prisoners(g->game, TG_BLACK),
        tg_game_prisoners(g->game, TG_WHITE));
}

static void final_result(gtp *g)
{
    gtp_reply_result(g, tg_result_describe);
    if (!g->has_failed && tg_game_phase(g->game) != TG_PHASE_OVER && !tg_game_stones_stay(g->game))
        say(&g->reply, ", by an estimate of the dead stones");
}

const gtp_command RULER_COMMANDS[] = {{"gogui-rules_game_id", 0, 0, game_id},
                                      {"gogui-rules_legal_moves", 0, 0, legal_moves},
                                      {"gogui-rules_side_to_move", 0, 0, side_to_move},
                                      {"gogui-rules_board_size", 0, 0, board_size},
                                      {"gogui-rules_board", 0, 0, board},
                                      {"gogui-rules_captured_count", 0, 0, captured_count},
                                      {"gogui-rules_final_result", 0, 0, final_result},
                                      {0}};
