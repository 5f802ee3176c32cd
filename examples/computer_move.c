/* Asks the computer for a move, and plays it. */
#include <stdio.h>
#include <tengen/tengen.h>

int main(void)
{
    tg_graph *board = NULL;
    tg_game *game = NULL;
    tg_engine *engine = NULL;
    tg_engine_options options = tg_engine_defaults();
    options.seed = 7;
    tg_request request = {.visits = 100}; /* or .time, in milliseconds */
    tg_answer answer;
    tg_ruling ruling;
    tg_error err;
    bool failed = tg_graph_grid(&board, 9, 9, &err) ||
                  tg_game_new(&game, board, &tg_preset_find("chinese")->rules, 0, &err) ||
                  tg_game_play_named(game, "E5", NULL, &err) ||
                  tg_engine_new(&engine, &options, &err) ||
                  tg_engine_search(&answer, engine, game, &request, &err) ||
                  tg_game_play(game, TG_WHITE, answer.point, &ruling, &err);
    if (failed) {
        fprintf(stderr, "%s\n", err.message);
    } else {
        char name[TG_NAME_SIZE];
        printf("White answers %s, which is %s, and expects to win %.0f%% of the time\n",
               tg_graph_point_name(board, answer.point, TG_LABELS_STANDARD, name),
               tg_reason_name(ruling.reason), 100 * answer.analysis->win_rate);
    }
    tg_engine_free(engine);
    tg_game_free(game);
    tg_graph_free(board);
    return failed;
}
