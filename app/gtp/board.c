/* Setting up the board, playing and undoing. */
#include <stdlib.h>

#include "gtp/gtp.h"

static void boardsize(gtp *g)
{
    int32_t width, height;
    tg_graph *graph;
    if (!gtp_read_integer(g, g->words[0], &width) ||
        !gtp_read_integer(g, g->words[g->count - 1], &height))
        return;
    if (tg_graph_grid(&graph, width, height, NULL))
        gtp_fail(g, "unacceptable size");
    else
        gtp_start_on(g, graph);
}

static void named_board(gtp *g)
{
    tg_graph *graph;
    tg_error err;
    if (gtp_check(g, tg_graph_named(&graph, g->words[0], &err), &err))
        gtp_start_on(g, graph);
}

static void clear_board(gtp *g)
{
    gtp_start_on(g, tg_graph_retain(gtp_graph(g)));
}

static void play(gtp *g)
{
    tg_colour colour;
    tg_point point;
    if (!gtp_read_colour(g, g->words[0], &colour))
        return;
    if (tg_graph_find_point(&point, gtp_graph(g), g->words[1], TG_LABELS_STANDARD, NULL) ||
        !gtp_try_move(g, colour, point))
        gtp_fail(g, "illegal move");
}

static void undo(gtp *g)
{
    int32_t count = 1, moves = tg_game_move_count(g->game);
    if (g->count && !gtp_read_integer(g, g->words[0], &count))
        return;
    if (count > moves) {
        gtp_fail(g, "cannot undo");
        return;
    }
    /* A move out of turn came with a step that gave the turn. */
    while (tg_game_move_count(g->game) > moves - count ||
           (count && tg_game_step(g->game, tg_game_step_count(g->game) - 1).kind == TG_STEP_TURN))
        tg_game_undo(g->game);
}

static bool is_board_empty(gtp *g)
{
    return tg_position_colour_count(tg_game_position(g->game), TG_EMPTY) ==
               tg_graph_point_count(gtp_graph(g)) ||
           gtp_fail(g, "board not empty");
}

/* Starts a game with these handicap stones, and after them as many more as the engine chooses. */
static bool place_handicap(gtp *g, tg_point *points, int32_t given, int32_t count,
                           const char *failure)
{
    tg_game *game = count >= 2 && count < tg_graph_point_count(gtp_graph(g))
                        ? gtp_new_game(g, gtp_graph(g), count)
                        : NULL;
    tg_ruling ruling = {.reason = game ? TG_LEGAL : TG_OFF_BOARD};
    for (int32_t i = 0; i < count && !ruling.reason; i++) {
        tg_answer answer;
        if (i >= given) {
            REQUIRE(tg_engine_search, &answer, g->engine, game, NULL);
            points[i] = answer.point;
        }
        REQUIRE(tg_game_play, game, TG_BLACK, points[i], &ruling);
    }
    if (ruling.reason) {
        tg_game_free(game);
        return gtp_fail(g, "%s", failure);
    }
    gtp_take_game(g, game);
    return true;
}

enum {
    FIXED,
    FREE
};

static void choose_handicap(gtp *g)
{
    const char *failure = "invalid number of stones";
    int32_t count, given = 0;
    if (!gtp_read_integer(g, g->words[0], &count) || !is_board_empty(g))
        return;
    tg_point *points = allocate((size_t)tg_graph_point_count(gtp_graph(g)), sizeof *points);
    if (tg_fixed_handicap(points, gtp_graph(g), count, TG_ORDER_EUROPEAN, NULL) == TG_OK)
        given = count;
    if (g->variant == FIXED && !given)
        gtp_fail(g, "%s", failure);
    else if (place_handicap(g, points, given, count, failure))
        gtp_reply_points(g, points, count);
    free(points);
}

static void set_free_handicap(gtp *g)
{
    tg_point *points = allocate((size_t)g->count, sizeof *points);
    for (int i = 0; i < g->count; i++) /* what is no point is TG_NO_POINT, which cannot be played */
        tg_graph_find_point(&points[i], gtp_graph(g), g->words[i], TG_LABELS_STANDARD, NULL);
    if (is_board_empty(g))
        place_handicap(g, points, g->count, g->count, "bad vertex list");
    free(points);
}

static bool read_stones(gtp *g, tg_stone *stones)
{
    for (int i = 0; i < g->count / 2; i++)
        if (!gtp_read_colour(g, g->words[2 * i], &stones[i].colour) ||
            !gtp_read_point(g, g->words[2 * i + 1], &stones[i].point))
            return false;
    return g->count % 2 == 0 ||
           gtp_fail(g, "syntax error: expected pairs of a colour and a vertex");
}

static void set_position(gtp *g)
{
    tg_stone *stones = allocate((size_t)g->count / 2, sizeof *stones);
    tg_game *game = read_stones(g, stones) ? gtp_new_game(g, gtp_graph(g), 0) : NULL;
    tg_error err;
    if (game && gtp_check(g, tg_game_set_up(game, stones, g->count / 2, TG_BLACK, &err), &err) &&
        (tg_position_is_legal(tg_game_position(game)) ||
         gtp_fail(g, "illegal position: a chain has no liberty")))
        gtp_take_game(g, game);
    else
        tg_game_free(game);
    free(stones);
}

/* GoGui would otherwise send a position as moves, which could look like a handicap. */
static void gogui_setup(gtp *g)
{
    if (is_board_empty(g))
        set_position(g);
}

static void gogui_setup_player(gtp *g)
{
    tg_colour colour;
    tg_error err;
    if (gtp_read_colour(g, g->words[0], &colour))
        gtp_check(g,
                  tg_game_move_count(g->game) ? tg_game_set_turn(g->game, colour, &err)
                                              : tg_game_set_up(g->game, NULL, 0, colour, &err),
                  &err);
}

static void showboard(gtp *g)
{
    tg_diagram *diagram;
    char *text;
    REQUIRE(tg_diagram_new, &diagram, tg_game_position(g->game));
    REQUIRE(tg_diagram_write_text, &text, diagram);
    say(&g->reply, "\n%s%s to move. Prisoners: Black has taken %d, White %d.", text,
        tg_colour_name(tg_game_to_move(g->game)), tg_game_prisoners(g->game, TG_BLACK),
        tg_game_prisoners(g->game, TG_WHITE));
    tg_free(text);
    tg_diagram_free(diagram);
}

static void game_over(gtp *g)
{
    tg_engine_forget(g->engine);
}

const gtp_command BOARD_COMMANDS[] = {{"boardsize", 1, 2, boardsize},
                                      {"rectangular_boardsize", 2, 2, boardsize},
                                      {"tengen-board", 1, 1, named_board},
                                      {"clear_board", 0, 0, clear_board},
                                      {"play", 2, 2, play},
                                      {"undo", 0, 0, undo},
                                      {"gg-undo", 0, 1, undo},
                                      {"fixed_handicap", 1, 1, choose_handicap, FIXED},
                                      {"place_free_handicap", 1, 1, choose_handicap, FREE},
                                      {"set_free_handicap", 0, MANY, set_free_handicap},
                                      {"set_position", 0, MANY, set_position},
                                      {"gogui-setup", 0, MANY, gogui_setup},
                                      {"gogui-setup_player", 1, 1, gogui_setup_player},
                                      {"showboard", 0, 0, showboard},
                                      {"kgs-game_over", 0, MANY, game_over},
                                      {0}};
