/* The commands that name a file. */
#include <stdlib.h>
#include <string.h>

#include "gtp/gtp.h"
#include "input/walk.h"
#include "platform/files.h"
#include "platform/new_file.h"

/* The arguments as one path, without the quotes that GoGui puts round one with spaces. Standard
 * input and output carry the protocol, so "-" is a file like any other. Free it. */
static char *path_of(const gtp *g)
{
    char *text = gtp_arguments(g);
    int length = (int)strlen(text);
    bool is_quoted = length > 1 && text[0] == '"' && text[length - 1] == '"';
    char *path = strcmp(text, "-") == 0 ? text_of("./-")
                                        : text_of("%.*s", length - 2 * is_quoted, text + is_quoted);
    free(text);
    return path;
}

static void graph_from_file(gtp *g)
{
    bytes file = {0};
    char *path = path_of(g);
    const char *problem = read_file(&file, path);
    tg_graph *graph;
    tg_error err;
    if (problem || tg_graph_parse(&graph, file.data, file.size, &err))
        gtp_fail(g, "cannot load file: %s", problem ? problem : err.message);
    else
        gtp_start_on(g, graph);
    free(path);
    free(file.data);
}

/* The protocol fixes the words of this failure, so its cause goes to standard error. */
static tg_record *read_record(gtp *g)
{
    bytes file = {0};
    char *path = path_of(g);
    char *problem = read_input(&file, path);
    tg_record *record = NULL;
    tg_error err;
    if (problem || tg_record_parse(&record, file.data, file.size, &err)) {
        complain("%s: %s", path, problem ? problem : err.message);
        gtp_fail(g, "cannot load file");
    }
    free(problem);
    free(path);
    free(file.data);
    return record;
}

static void loadsgf(gtp *g)
{
    int32_t before = INT32_MAX;
    const char *last = g->words[g->count - 1];
    bool has_number = g->count > 1 && !last[strspn(last, "+-0123456789")];
    if (has_number && !gtp_read_integer(g, g->words[--g->count], &before))
        return;
    tg_record *record = read_record(g);
    if (!record)
        return;
    tg_rules rules = gtp_rules_for(g, record);
    tg_game *game = gtp_replay(g, record, tg_record_node_after(record, before - 1), &rules);
    if (game && tg_game_handicap_left(game)) {
        gtp_fail(g, "cannot load file: its handicap is only half placed");
        tg_game_free(game);
    } else if (game) {
        gtp_take_game(g, game);
        g->rules = rules;
        g->rules_source = tg_record_terms(record).source;
        g->assumes_rules = tg_rules_are_assumed(g->rules_source) && !g->has_chosen_rule_set &&
                           !strstr(checked_text(&g->chosen_options), "counting=");
        /* If the record states another handicap than its stones show, that one holds. */
        g->infers_handicap = tg_game_handicap(game) == gtp_handicap_by_stones(game);
    }
    tg_record_free(record);
}

/* The game as SGF, with its count if passes have stopped play. NULL after failing the command. */
static char *sgf_of_game(gtp *g)
{
    gtp_infer_handicap(g);
    tg_final_count *counted = NULL;
    if (tg_game_phase(g->game) == TG_PHASE_STOPPED && !(counted = gtp_count(g)))
        return NULL;
    const tg_count *count = counted ? counted->count : NULL;
    char *text = NULL, result[TG_RESULT_TEXT_SIZE];
    tg_record *record;
    tg_error err;
    tg_status status = tg_record_of_game(&record, g->game, count, &err);
    if (!status && count)
        status = tg_record_set(record, tg_record_root(record), "RE",
                               tg_result_format(count->result, result), &err);
    gtp_check(g, status ? status : tg_record_write(&text, record, &err), &err);
    tg_record_free(record);
    tg_final_count_free(counted);
    return text;
}

/* A game here has none of a record's names, comments or variations, so to save it over the file
 * that it came from would lose them. */
static bool may_replace(const gtp *g, const char *path)
{
    return g->may_overwrite || (g->saved_path && is_same_file(g->saved_path, path)) ||
           is_empty_file(path);
}

static void save(gtp *g, const char *text)
{
    char *path = path_of(g);
    const char *problem = write_file(path, text, may_replace(g, path));
    if (problem) {
        gtp_fail(g, "cannot save file: %s", problem);
        free(path);
    } else {
        free(g->saved_path);
        g->saved_path = path;
    }
}

static void printsgf(gtp *g)
{
    char *text = sgf_of_game(g);
    if (text && (!g->count || (g->count == 1 && strcmp(g->words[0], "-") == 0)))
        tg_buffer_text(&g->reply, text);
    else if (text)
        save(g, text);
    tg_free(text);
}

const gtp_command FILE_COMMANDS[] = {{"tengen-graph", 1, MANY, graph_from_file},
                                     {"loadsgf", 1, MANY, loadsgf},
                                     {"printsgf", 0, MANY, printsgf},
                                     {0}};
