/* Finds the dead stones of a finished game, and counts it without them. */
#include <stdio.h>
#include <string.h>
#include <tengen/tengen.h>

static const char DIAGRAM[] = ". X . X O . .\n"
                              "X X X X O . .\n"
                              ". X . X O O O\n"
                              "X X X X O . O\n"
                              ". . X O O O O\n"
                              "O . X O . O .\n"
                              ". . X O O O O\n";

static void report(const tg_verdict *verdict, const tg_count *count, const tg_graph *board)
{
    char text[TG_MESSAGE_SIZE];
    for (int32_t i = 0; i < verdict->dead_count; i++)
        printf("%s is dead\n",
               tg_graph_point_name(board, verdict->dead[i], TG_LABELS_STANDARD, text));
    printf("The game is %s. %s.\n", tg_stage_name(verdict->stage),
           tg_result_describe(count->result, text));
    if (verdict->is_estimate)
        puts("Some of this is an estimate.");
}

int main(void)
{
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_verdict *verdict = NULL;
    tg_count *count = NULL;
    tg_error err;
    bool failed =
        tg_record_parse(&record, DIAGRAM, strlen(DIAGRAM), &err) ||
        tg_record_replay(&replay, record, NULL, &tg_preset_find("chinese")->rules, &err) ||
        tg_game_find_dead(&verdict, replay->game, NULL, &err) ||
        tg_game_count(&count, replay->game, verdict->dead, verdict->dead_count, &err);
    if (failed)
        fprintf(stderr, "%s\n", err.message);
    else
        report(verdict, count, tg_record_graph(record));
    tg_count_free(count);
    tg_verdict_free(verdict);
    tg_replay_free(replay);
    tg_record_free(record);
    return failed;
}
