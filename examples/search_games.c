/* Indexes a few games, and asks how they went on from a stone on the 3-3 point. */
#include <stdio.h>
#include <string.h>

#include <tengen/tengen.h>

static const char *const GAMES[] = {"(;SZ[9]PW[Ann]RE[W+R];B[cc];W[dd])",
                                    "(;SZ[9]PW[Ann]RE[B+2.5];B[gg];W[ff])",
                                    "(;SZ[13]PB[Bo]RE[B+R];B[gg];W[kc];B[kd])"};
static const char CORNER[] = "$$ +--------\n"
                             "$$ | . . . .\n"
                             "$$ | . . . .\n"
                             "$$ | . . X .\n"
                             "$$ | . . . .\n";

/* The bytes can be saved, and opened another day. */
static tg_status make_index(void **bytes, size_t *size, tg_error *err)
{
    tg_indexer *indexer;
    tg_status failed = tg_indexer_new(&indexer, err);
    if (!failed)
        failed = tg_indexer_add_source(indexer, "examples", "", err);
    for (int i = 0; i < 3 && !failed; i++) {
        tg_record *record;
        failed = tg_record_parse(&record, GAMES[i], strlen(GAMES[i]), err);
        if (!failed)
            failed = tg_indexer_add(indexer, record, "", i + 1, err);
        tg_record_free(record);
    }
    if (!failed)
        failed = tg_indexer_write(bytes, size, indexer, "", err);
    tg_indexer_free(indexer);
    return failed;
}

static void print_continuations(const tg_search_result *found, const tg_graph *board)
{
    printf("%d games\n", found->hit_count);
    for (int32_t i = 0; i < found->continuation_count; i++) {
        const tg_continuation *next = &found->continuations[i];
        char name[TG_NAME_SIZE];
        printf("%s %s: played %lld, won %lld, most often by %s\n", tg_colour_name(next->colour),
               tg_graph_point_name(board, next->points[0], TG_LABELS_STANDARD, name),
               (long long)next->outcomes.count, (long long)next->outcomes.wins,
               next->players[0].name ? next->players[0].name : "nobody named");
    }
}

int main(void)
{
    void *bytes = NULL;
    size_t size;
    tg_index *index = NULL;
    tg_record *diagram = NULL;
    tg_pattern pattern;
    tg_search_result *found = NULL;
    tg_error err;
    bool failed = make_index(&bytes, &size, &err) || tg_index_open(&index, bytes, size, &err) ||
                  tg_record_parse(&diagram, CORNER, strlen(CORNER), &err) ||
                  tg_pattern_of_record(&pattern, diagram, NULL, &err) ||
                  tg_index_search(&found, index, &pattern, NULL, &err);
    if (failed)
        puts(err.message);
    else
        print_continuations(found, tg_record_graph(diagram));
    tg_search_result_free(found);
    tg_record_free(diagram);
    tg_index_free(index);
    tg_free(bytes);
    return failed;
}
