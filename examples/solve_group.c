/* Solves a problem of life and death, for each side to play. */
#include <stdio.h>
#include <string.h>
#include <tengen/tengen.h>

static const char DIAGRAM[] = ". . . O X . .\n"
                              "O O O O X . X\n"
                              "X X X X X X .\n"
                              ". X . X . . .\n";

static void report(const tg_solution *solution, const tg_graph *board)
{
    char name[TG_NAME_SIZE];
    printf("The group is %s\n", tg_fate_name(solution->status));
    for (int32_t i = 0; i < solution->finding_count; i++) {
        const tg_finding *finding = &solution->findings[i];
        printf("%s plays %s: %s, %s\n", tg_colour_name(finding->to_play),
               tg_graph_point_name(board, finding->move, TG_LABELS_STANDARD, name),
               tg_fate_name(finding->fate),
               finding->basis == TG_BASIS_PROOF         ? "proved"
               : finding->basis == TG_BASIS_CONDITIONAL ? "if the stones around it are safe"
                                                        : "it seems");
    }
}

int main(void)
{
    tg_record *record = NULL;
    tg_replay *replay = NULL;
    tg_solution *solution = NULL;
    tg_question question = tg_question_about(TG_TOPIC_GROUP, TG_NO_POINT);
    question.time = 0; /* a budget of nodes gives the same answer on a slow machine */
    question.nodes = 100000;
    tg_error err;
    bool failed = tg_record_parse(&record, DIAGRAM, strlen(DIAGRAM), &err) ||
                  tg_record_replay(&replay, record, NULL, NULL, &err) ||
                  tg_graph_find_point(&question.stone, tg_record_graph(record), "A3",
                                      TG_LABELS_STANDARD, &err) ||
                  tg_solve(&solution, tg_game_position(replay->game), &question, &err);
    if (failed)
        fprintf(stderr, "%s\n", err.message);
    else
        report(solution, tg_record_graph(record));
    tg_solution_free(solution);
    tg_replay_free(replay);
    tg_record_free(record);
    return failed;
}
