#include <stdio.h>
#include <tengen/tengen.h>

int main(void)
{
    const char *moves[] = {"B1", "C1", "B2", "C2", "B3", "C3", "C2", "pass", "pass"};
    char text[TG_MESSAGE_SIZE];
    tg_graph *board = NULL;
    tg_game *game = NULL;
    tg_count *count = NULL;
    tg_error err;
    tg_status failed = tg_graph_grid(&board, 4, 3, &err);
    if (!failed)
        failed = tg_game_new(&game, board, &tg_preset_find("chinese")->rules, 0, &err);
    for (int i = 0; i < 9 && !failed; i++) {
        tg_ruling ruling;
        failed = tg_game_play_named(game, moves[i], &ruling, &err);
        if (!failed && ruling.reason != TG_LEGAL)
            puts(tg_game_explain(game, &ruling, TG_LABELS_STANDARD, text));
    }
    if (!failed)
        failed = tg_game_count(&count, game, NULL, 0, &err); /* no stone is dead */
    puts(failed ? err.message : tg_result_describe(count->result, text));
    tg_count_free(count);
    tg_game_free(game);
    tg_graph_free(board);
    return failed;
}
