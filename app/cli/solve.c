/* tengen solve: the life of a group, a capture race or the capture of a chain, in each game. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/model.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "platform/new_file.h"
#include "platform/signals.h"
#include "solve/solved_position.h"

typedef struct tree {
    input_place place;
    char *text;
} tree;

typedef struct solve_run {
    solve_options options;
    bool uses_stderr;     /* standard output is taken by --sgf */
    pthread_mutex_t lock; /* for the rest */
    tree *trees;
    size_t tree_count, tree_capacity;
    int checked, wrong; /* records with a solution of their own */
} solve_run;

static void note_solution(solve_run *all, const batch_game *game, const solved_position *solved)
{
    char *text = all->options.question.wants_tree ? solved_position_sgf(solved) : NULL;
    pthread_mutex_lock(&all->lock);
    if (text) {
        all->trees = grow(all->trees, &all->tree_capacity, all->tree_count + 1, sizeof(tree));
        all->trees[all->tree_count++] = (tree){{game->file_index, game->game}, text};
    }
    if (all->options.question.wants_trials && solved->recorded_count) {
        all->checked++;
        all->wrong +=
            grade_of_moves(solved, solved->recorded, solved->recorded_count) == TG_GRADE_WRONG;
    }
    pthread_mutex_unlock(&all->lock);
}

static void print_solution(const batch_game *game, tg_buffer *out, const solved_position *solved)
{
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put_solved_position(object, solved);
        json_put(object, "warnings", json_warnings(game->record));
        json_write_line(game->out, object);
        return;
    }
    say_warnings(game);
    say_game_source(out, game);
    say_solved_position(out, solved);
    say(out, "\n");
}

static void solve_game(batch_game *game, void *context)
{
    solve_run *all = context;
    solved_position solved;
    tg_error err;
    if (solve_position(&solved, &all->options, game->record, &err)) {
        game_failed(game, "%s", err.message);
    } else {
        if (all->options.question.network &&
            tg_network_check_game(tg_record_graph(game->record), NULL, &err))
            say(game->messages, "tengen: --model: %s, so it is not used\n", err.message);
        print_solution(game, all->uses_stderr ? game->messages : game->out, &solved);
        note_solution(all, game, &solved);
    }
    if (solved.hint)
        say(game->messages, "%s\n", solved.hint);
    solved_position_release(&solved);
}

static const char *write_trees(new_file *file, solve_run *all)
{
    if (!all->tree_count) {
        abandon_file(file);
        return NULL;
    }
    qsort(all->trees, all->tree_count, sizeof(tree), by_input_order);
    for (size_t i = 0; i < all->tree_count; i++) {
        write_to_file(file, all->trees[i].text, strlen(all->trees[i].text));
        tg_free(all->trees[i].text);
    }
    free(all->trees);
    return finish_file(file);
}

static int run(const arguments *args)
{
    solve_run all = {solve_options_from(args, NULL), .lock = PTHREAD_MUTEX_INITIALIZER};
    const char *path = option_text(args, "sgf", NULL), *problem;
    new_file file;
    check_batch_options(args);
    protect_named_inputs(args);
    tg_network *network = network_from(args);
    all.options.question.network = network;
    if (path && (problem = begin_output(&file, path, has_option(args, "overwrite"))))
        die("%s: %s", path, problem);
    all.uses_stderr = path && file.is_standard_output;
    if (path && !file.is_standard_output) /* so that a reader who stops early does not cost it */
        survive_closed_pipes();
    if (all.uses_stderr && has_option(args, "json"))
        die("-: standard output is taken by --json");
    int status = run_batch(args, solve_game, &all);
    tg_network_free(network);
    if (path && (problem = write_trees(&file, &all)))
        die("%s: %s", path, problem);
    if (all.checked > 1 && !has_option(args, "json"))
        fprintf(all.uses_stderr ? stderr : stdout, "Of %d recorded solutions, %d %s wrong.\n",
                all.checked, all.wrong, all.wrong == 1 ? "is" : "are");
    return status;
}

static const option OPTIONS[] = {
    {"at", "POINT", "the life of the group that holds this stone"},
    {"race", "POINT,POINT", "the capture race (semeai) between a black stone and a white one"},
    {"capture", "POINT", "whether this one chain can be captured"},
    {"to-play", "black|white", "or B or W: who moves first (default: each in turn)"},
    {"move", "N", "the position after move N (default: a problem's start, or a game's end)"},
    {"try", "POINT,...", "judge this move or line of yours, and show the answer to it"},
    {"all", NULL, "list every first move that works, and check the file's own solution"},
    {"sgf", "FILE", "write the solution tree; - for standard output"},
    {"overwrite", NULL, "replace that file if it exists"},
    {"time", "SECONDS", "for each position (default: 5)"},
    {"nodes", "N", "a budget in place of time, which gives the same answer on every run"},
    {"memory", "MB", "the most for each position (default: 256)"},
    {"model", "FILE|builtin|none", "a network in KataGo's format, to order the moves"},
    {0}};

const command SOLVE_COMMAND = {
    "solve",
    "PATH...",
    "Solve life and death (tsumego), capture races (semeai) and ladders",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "Without --at, --race or --capture it picks the group at stake.\n"
    "A group is unstable if whoever plays first decides its life. Each eye space is shown with\n"
    "its vital point, where a play inside (nakade) leaves one eye only.\n",
    {OPTIONS, THREADS_OPTIONS, JSON_OPTIONS, READING_OPTIONS, SHARD_OPTIONS, COORDS_OPTIONS},
    false,
    run};
