/* tengen search: finds a pattern in a collection, and how play went on from it. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "input/collection.h"
#include "options/filter_options.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/progress_bar.h"
#include "search/pattern_option.h"
#include "search/report.h"

enum {
    USUALLY_LISTED = 10
};

static tg_search_options search_options_from(const arguments *args, const tg_filter *filter)
{
    tg_colour next = read_colour(option_text(args, "next", ""));
    if (has_option(args, "next") && !next)
        die("--next takes black or white, not '%.40s'", option_text(args, "next", ""));
    return (tg_search_options){has_option(args, "same-colours"),
                               has_option(args, "same-orientation"), has_option(args, "same-place"),
                               next, filter};
}

static void write_games(new_file *file, const tg_index *index, const tg_search_result *result)
{
    progress_bar bar = progress_begin_as("Writing", 0);
    for (int32_t i = 0; i < result->hit_count && !file->cause; i++) {
        tg_record *record;
        char *text;
        REQUIRE(tg_index_record, &record, index, result->hits[i].game);
        REQUIRE(tg_record_write, &text, record);
        write_to_file(file, text, strlen(text));
        tg_free(text);
        tg_record_free(record);
        if (!file->is_standard_output)
            progress_show(&bar, (double)i / result->hit_count);
    }
    progress_end(&bar);
}

/* The usual cause is a part of a board that was typed in plain rows, which are read as a whole one.
 */
static void explain_none_searched(const search_report *report)
{
    const tg_pattern *p = report->pattern;
    bool is_whole = !p->first.column && !p->first.row && p->last.column == p->board.column - 1 &&
                    p->last.row == p->board.row - 1;
    if (is_whole && p->on_any_board)
        complain(
            "no game is on a %s board and passes the filters; for a part of a board, start each "
            "row with $$",
            tg_graph_description(report->board));
    else
        complain("no game is on a board that the pattern fits and passes the filters");
}

static int compare_fingerprints(const void *first, const void *second)
{
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

/* The usual cause is a file that is reached twice, or an earlier output among the games. */
static int32_t copies_among_hits(const tg_index *index, const tg_search_result *result)
{
    uint64_t *fingerprints = allocate((size_t)result->hit_count + 1, sizeof *fingerprints);
    int32_t copies = 0;
    for (int32_t i = 0; i < result->hit_count; i++)
        fingerprints[i] = tg_index_game(index, result->hits[i].game).fingerprint;
    qsort(fingerprints, (size_t)result->hit_count, sizeof *fingerprints, compare_fingerprints);
    for (int32_t i = 1; i < result->hit_count; i++)
        copies += fingerprints[i] == fingerprints[i - 1];
    free(fingerprints);
    return copies;
}

static void print_report(const arguments *args, const search_report *report, FILE *to)
{
    tg_buffer text = {0};
    if (!report->result->searched)
        explain_none_searched(report);
    if (has_option(args, "json"))
        print_search_json(report);
    else
        say_search(&text, report);
    print_buffer(to, &text);
}

static int run(const arguments *args)
{
    if (args->operand_count < 2)
        die("give a pattern and then the games to search, as in: tengen search corner.txt "
            "games.zip");
    for (int i = 1; i < args->operand_count; i++)
        if (strcmp(args->operands[0], "-") == 0 && strcmp(args->operands[i], "-") == 0)
            die("standard input can give the pattern or the games, but not both");
    tg_filter *filter = filter_from(args);
    tg_search_options options = search_options_from(args, filter);
    tg_pattern pattern;
    search_report report = {.pattern = &pattern, .labels = labels_from(args)};
    report.most_games = (int32_t)option_number(args, "limit", 0, INT_MAX,
                                               has_option(args, "json") ? INT_MAX : USUALLY_LISTED);
    tg_graph *board = pattern_from(&pattern, args);
    protect_named_inputs(args);
    output_file sgf = output_file_from(args, "sgf");
    opened_collection collection = open_collection(
        args->operands + 1, args->operand_count - 1,
        &(collection_options){{option_text(args, "encoding", NULL), has_option(args, "strict")},
                              has_option(args, "as-is"),
                              args});
    tg_search_result *result;
    REQUIRE(tg_index_search, &result, collection.index, &pattern, &options);
    report.index = collection.index;
    report.board = board;
    report.result = result;
    report.copies = copies_among_hits(collection.index, result);
    report.unreadable = collection.unreadable;
    print_report(args, &report, sgf.file.is_standard_output ? stderr : stdout);
    if (sgf.file.is_open)
        write_games(&sgf.file, collection.index, result);
    if (sgf.path && !result->hit_count)
        complain("%s: not written, since no game was found", sgf.path);
    bool is_written = output_file_finish(&sgf, result->hit_count);
    tg_search_result_free(result);
    close_collection(&collection);
    tg_graph_free(board);
    tg_filter_free(filter);
    return is_written && !collection.unreadable ? 0 : EXIT_TROUBLE;
}

static const option OPTIONS[] = {
    {"next", "black|white", "only where that colour made the next move in the pattern"},
    {"same-colours", NULL, "not also with Black and White swapped"},
    {"same-orientation", NULL, "not also turned and mirrored"},
    {"same-place", NULL, "not also moved along a side or across the board"},
    {"limit", "N", "the games to list, the latest first (default: 10, or in JSON all)"},
    {"sgf", "FILE", "write all the games that are found; - for standard output"},
    {"overwrite", NULL, "replace that file if it exists"},
    AS_IS_OPTION,
    {0}};

const command SEARCH_COMMAND = {
    "search",
    "PATTERN PATH...",
    "Find a position or a part of one in a collection, and the next moves",
    "PATTERN is a file with a diagram or a record, or - for standard input. In a diagram, ? is\n"
    "anything, and a side without a drawn edge does not touch the board's.\n"
    "A PATH is a file, a folder, an archive, or for speed an index that `tengen index` has made.\n",
    {PATTERN_OPTIONS, OPTIONS, FILTER_OPTIONS, JSON_OPTIONS, DECODING_OPTIONS, COORDS_OPTIONS},
    false,
    run};
