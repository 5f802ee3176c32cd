/* Go on a graph of one's own: a triangle with a tail.
 *
 *     left
 *      |   \
 *      |    hub -- tail -- tip
 *      |   /
 *     right
 */
#include <stdio.h>
#include <tengen/tengen.h>

int main(void)
{
    const char *names[] = {"left", "right", "hub", "tail", "tip"};
    const tg_line lines[] = {{0, 1}, {0, 2}, {1, 2}, {2, 3}, {3, 4}};
    const char *moves[] = {"hub", "tip", "tail", "tip"};
    tg_graph *board = NULL;
    tg_game *game = NULL;
    tg_error err;
    bool failed = tg_graph_new(&board, 5, lines, 5, names, NULL, &err) ||
                  tg_game_new(&game, board, &tg_preset_find("chinese")->rules, 0, &err);
    for (int i = 0; i < 4 && !failed; i++) {
        char text[TG_MESSAGE_SIZE];
        tg_ruling ruling;
        failed = tg_game_play_named(game, moves[i], &ruling, &err);
        if (!failed && ruling.reason != TG_LEGAL)
            puts(tg_game_explain(game, &ruling, TG_LABELS_STANDARD, text));
        else if (!failed)
            printf("%s at %s takes %d\n", tg_colour_name(ruling.colour), moves[i], ruling.captured);
    }
    if (failed)
        fprintf(stderr, "%s\n", err.message);
    tg_game_free(game);
    tg_graph_free(board);
    return failed;
}
