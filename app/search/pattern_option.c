#include "search/pattern_option.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "input/walk.h"
#include "options/shared_options.h"
#include "service/wording/search.h"

const option PATTERN_OPTIONS[] = {
    {"game", "N", "take the pattern from game or diagram N of its file (default: 1)"},
    {"move", "N", "from the position after move N (default: the last)"},
    {"area", "P:Q", "only the rectangle between two points, such as A19:G13"},
    {"any", "POINTS", "points that may hold anything, with commas between", .is_repeatable = true},
    {"any-board", NULL, "find a part of a record's board on boards of other sizes too"},
    {0}};

static tg_record *read_record(const arguments *args, const char *path)
{
    bytes file = {0};
    require_file(path, read_input(&file, path));
    if (tg_looks_like_index(file.data, file.size))
        die("%s is an index: the pattern comes first, and then the games to search", path);
    tg_reader *reader;
    tg_record *record = NULL;
    tg_error err;
    tg_reader_options options = {option_text(args, "encoding", NULL), .for_patterns = true};
    if (tg_reader_new(&reader, &options, &err))
        die("--encoding: %s", err.message);
    tg_reader_start(reader, file.data, file.size);
    int wanted = (int)option_number(args, "game", 1, INT_MAX, 1);
    for (int number = 1; number <= wanted; number++) {
        tg_record_free(record);
        tg_status status = tg_reader_next(&record, reader, &err);
        if (status && number == wanted)
            die("%s: %s", path, err.message);
        if (!status && !record)
            die("%s: there is no game %d: the file holds %d", path, wanted, number - 1);
    }
    tg_record *next = NULL;
    if (!has_option(args, "game") && (tg_reader_next(&next, reader, NULL) || next))
        die("%s holds several games or diagrams: say which is the pattern, by --game", path);
    for (int32_t i = 0; i < tg_record_warning_count(record); i++)
        complain("%s: warning: %s", path, tg_record_warning(record, i));
    tg_reader_free(reader);
    free(file.data);
    return record;
}

static void add_wildcards(tg_pattern *pattern, const tg_graph *board, const char *names,
                          tg_labels labels)
{
    while (*(names += strspn(names, ", "))) {
        int length = (int)strcspn(names, ", ");
        char *name = text_of("%.*s", length, names);
        tg_point point;
        tg_error err;
        tg_pattern trial = *pattern;
        if (tg_graph_find_point(&point, board, name, labels, &err))
            die("--any: %s", err.message);
        if (tg_pattern_crop(&trial, point, point, NULL))
            die("--any: %s is not in the pattern", name);
        pattern->cells[trial.first.row][trial.first.column] = TG_WILDCARD;
        free(name);
        names += length;
    }
}

tg_graph *pattern_from(tg_pattern *out, const arguments *args)
{
    const char *path = args->operands[0];
    tg_record *record = read_record(args, path);
    int32_t moves = tg_record_game_info(record).move_count;
    int32_t move = (int32_t)option_number(args, "move", 0, moves, moves);
    tg_error err;
    if (tg_pattern_of_record(out, record, tg_record_node_after(record, move), &err))
        die("%s: %s", path, err.message);
    tg_record_free(record);
    tg_graph *board;
    REQUIRE(tg_graph_grid, &board, out->board.column, out->board.row);
    tg_labels labels = labels_from(args);
    if (has_option(args, "area") &&
        crop_to_area(out, board, option_text(args, "area", ""), labels, &err))
        die("--area: %s", err.message);
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "any") == 0)
            add_wildcards(out, board, args->options[i].value, labels);
    out->on_any_board |= has_option(args, "any-board");
    return board;
}
