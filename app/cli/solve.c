/* tengen solve: the life of a group, a capture race or the capture of a chain, in each game. */
#include <stdatomic.h>
#include <string.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/model.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "platform/new_file.h"
#include "solve/solved_position.h"

typedef struct solve_run {
    solve_options options;
    int32_t threads;
    output_file sgf, certificate;
    bool is_certified;
    atomic_int positions;
    atomic_int checked, wrong, unsure; /* records with a solution of their own */
} solve_run;

static void note_solution(solve_run *all, const batch_game *game, const solved_position *solved)
{
    if (all->sgf.path)
        append_solution_sgf(game->kept, solved);
    if (all->options.question.wants_trials && solved->recorded_count) {
        tg_grade grade = grade_of_record(solved);
        all->checked++;
        all->wrong += grade == TG_GRADE_WRONG;
        all->unsure += grade == TG_GRADE_UNKNOWN;
    }
}

static void write_certificate(solve_run *all, const batch_game *game, const tg_solution *solution)
{
    const char *text = solution->certificate, *path = all->certificate.path;
    all->is_certified = text;
    if (!text) {
        say(game->messages, "tengen: %s is not written: no answer is proved or conditional\n",
            path);
        return;
    }
    write_to_file(&all->certificate.file, text, strlen(text));
    for (int32_t i = 0; i < solution->finding_count; i++)
        if (solution->findings[i].basis < TG_BASIS_CONDITIONAL)
            say(game->messages,
                "tengen: %s leaves out the answer for %s first, which is not checked\n", path,
                tg_colour_name(solution->findings[i].to_play));
}

static bool is_output_taken(const solve_run *all)
{
    return all->sgf.file.is_standard_output || all->certificate.file.is_standard_output;
}

static void print_solution(const batch_game *game, tg_buffer *out, const solved_position *solved)
{
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put_solved_position(object, solved);
        print_game_json(game, object);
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
    solve_options options = all->options;
    tg_error err;
    if (all->certificate.path && all->positions++) {
        game->is_last = true;
        return;
    }
    /* Threads that share a position race each other, so a budget of nodes would not repeat. */
    if (game->is_alone && options.question.time)
        options.question.threads = all->threads;
    if (solve_as_asked(&solved, &options, game->record, &err)) {
        game_failed(game, "%s", err.message);
    } else {
        if (all->options.question.network &&
            tg_network_check_game(tg_record_graph(game->record), NULL, &err))
            say(game->messages, "tengen: --model: %s, so it is not used\n", err.message);
        print_solution(game, is_output_taken(all) ? game->messages : game->out, &solved);
        note_solution(all, game, &solved);
        if (all->certificate.path)
            write_certificate(all, game, solved.query.solution);
    }
    if (solved.hint)
        say(game->messages, "%s\n", solved.hint);
    solved_position_release(&solved);
}

static void print_totals(FILE *out, int checked, int wrong, int unsure)
{
    fprintf(out, "Of %d recorded solutions, %d %s wrong.", checked, wrong,
            wrong == 1 ? "is" : "are");
    if (unsure)
        fprintf(out, " The solver is unsure of %d.", unsure);
    fprintf(out, "\n");
}

static const char ONE_POSITION[] =
    "--certificate is for one position: name one file, and use --game";

static void check_certificate_option(const arguments *args)
{
    const char *path = option_text(args, "certificate", NULL), *sgf = option_text(args, "sgf", "");
    if (path && args->operand_count > 1)
        die("%s", ONE_POSITION);
    if (path && (strcmp(path, sgf) == 0 || is_same_file(path, sgf)))
        die("--certificate and --sgf need a file each");
}

static int run(const arguments *args)
{
    solve_run all = {solve_options_from(args)};
    check_batch_options(args);
    protect_named_inputs(args);
    check_certificate_option(args);
    all.threads = (int32_t)option_number(args, "threads", 1, TG_MAX_THREADS, 1);
    tg_network *network = named_network_from(args);
    all.options.question.network = network;
    all.sgf = output_file_from(args, "sgf");
    all.certificate = output_file_from(args, "certificate");
    FILE *out = is_output_taken(&all) ? stderr : stdout;
    batch_work work = {solve_game, &all, .asks_if_alone = all.threads > 1};
    int status = run_batch(args, &work);
    if (all.positions > 1)
        complain("%s", ONE_POSITION);
    if (!output_file_finish(&all.certificate, all.is_certified && all.positions == 1) ||
        all.positions > 1)
        status = EXIT_TROUBLE;
    tg_network_free(network);
    bool has_trees = work.kept.size;
    move_to_file(&all.sgf.file, &work.kept);
    if (!output_file_finish(&all.sgf, has_trees))
        return EXIT_TROUBLE;
    if (all.checked > 1 && !has_option(args, "json"))
        print_totals(out, all.checked, all.wrong, all.unsure);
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
    {"certificate", "FILE",
     "write one position's proof, for `tengen verify`; - for standard output"},
    {"overwrite", NULL, "replace those files if they exist"},
    {"time", "SECONDS", "for each position (default: 5)"},
    {"nodes", "N", "a budget in place of time, which gives the same answer on every run"},
    {"memory", "MB", "the most for each position (default: 256)"},
    {"model", "NETWORK|FILE|builtin|none",
     "proposes moves, and estimates what cannot be read out (default: builtin)"},
    {0}};

const command SOLVE_COMMAND = {
    "solve",
    "PATH...",
    "Solve life and death (tsumego), capture races (semeai) and ladders",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "Without --at, --race or --capture it picks the group at stake.\n"
    "A group is unstable if whoever plays first decides its life. Each eye space is shown with\n"
    "its vital point, where a play inside (nakade) leaves one eye only.\n"
    "With one position and a budget of time, all --threads work on it. Otherwise each takes a\n"
    "position of its own.\n",
    {OPTIONS, THREADS_OPTIONS, JSON_OPTIONS, READING_OPTIONS, SHARD_OPTIONS, COORDS_OPTIONS},
    false,
    run};
