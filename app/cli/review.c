/* tengen review: the lead after each move of each game, and its largest mistakes. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "options/model.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "output/progress_bar.h"
#include "picture/picture_file.h"
#include "platform/new_file.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "service/json/review.h"
#include "service/wording/game.h"

enum {
    SGF,
    SVG,
    OUTPUT_COUNT
};

static const char *const OUTPUT_NAMES[] = {[SGF] = "sgf", [SVG] = "svg"};

/* A file that was asked for. It is begun before the work, and gets its name only once it is whole.
 */
typedef struct output_file {
    const char *path; /* NULL if it is not wanted */
    new_file file;
} output_file;

typedef struct review_run {
    const arguments *args;
    tg_review_options options;
    tg_labels labels;
    progress_bar bar;
    output_file outputs[OUTPUT_COUNT];
    bool uses_stderr; /* standard output is taken by --sgf or --svg */
    tg_drawing **graphs;
    size_t graph_capacity;
    int reviewed;
} review_run;

static void abandon_outputs(review_run *all)
{
    for (output_file *p = all->outputs; p < all->outputs + OUTPUT_COUNT; p++)
        if (p->file.is_open)
            abandon_file(&p->file);
}

static void open_output(review_run *all, output_file *p)
{
    const char *problem = begin_output(&p->file, p->path, has_option(all->args, "overwrite"));
    if (p->file.is_standard_output && has_option(all->args, "json"))
        problem = "standard output is taken by --json";
    if (problem)
        die("%s: %s", p->path, problem);
}

static void begin_outputs(review_run *all)
{
    const arguments *args = all->args;
    output_file *sgf = &all->outputs[SGF], *svg = &all->outputs[SVG];
    for (int i = 0; i < OUTPUT_COUNT; i++)
        all->outputs[i].path = option_text(args, OUTPUT_NAMES[i], NULL);
    if (sgf->path && svg->path && is_same_place(sgf->path, svg->path))
        die("--sgf and --svg both name %s", sgf->path);
    protect_named_inputs(args);
    for (output_file *p = all->outputs; p < all->outputs + OUTPUT_COUNT; p++) {
        if (!p->path)
            continue;
        open_output(all, p);
        all->uses_stderr |= p->file.is_standard_output;
        if (!p->file.is_standard_output) /* a reader who stops early must not cost the file */
            survive_closed_pipes();
    }
}

static void add_to_outputs(review_run *all, tg_record *record, const tg_review *review)
{
    if (all->outputs[SGF].file.is_open) {
        char *text;
        REQUIRE(tg_record_annotate, record, review);
        REQUIRE(tg_record_write, &text, record);
        write_to_file(&all->outputs[SGF].file, text, strlen(text));
        tg_free(text);
    }
    if (all->outputs[SVG].file.is_open) {
        tg_buffer title = {0};
        say_game_title(&title, record);
        all->graphs = grow(all->graphs, &all->graph_capacity, (size_t)all->reviewed + 1,
                           sizeof(tg_drawing *));
        REQUIRE(tg_drawing_of_review, &all->graphs[all->reviewed], review, checked_text(&title));
        tg_buffer_release(&title);
    }
    all->reviewed++;
}

/* Returns whether all were written. */
static bool finish_outputs(review_run *all)
{
    if (all->graphs) {
        tg_buffer svg = {0};
        write_picture(&svg, PICTURE_SVG, all->graphs, all->reviewed, 1);
        move_to_file(&all->outputs[SVG].file, &svg);
    }
    for (int i = 0; all->graphs && i < all->reviewed; i++)
        tg_drawing_free(all->graphs[i]);
    free(all->graphs);
    if (!all->reviewed)
        abandon_outputs(all);
    bool is_done = true;
    for (output_file *p = all->outputs; p < all->outputs + OUTPUT_COUNT; p++) {
        const char *problem = p->file.is_open ? finish_file(&p->file) : NULL;
        if (problem)
            complain("%s: %s", p->path, problem);
        is_done &= !problem;
    }
    return is_done;
}

static bool show_progress(void *context, double done)
{
    progress_show(context, done);
    return !stop_signal();
}

static void print_review(const review_run *all, const batch_game *game, const reviewed_game *done)
{
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put_review(object, done);
        json_put(object, "warnings", json_warnings(game->record));
        json_write_line(game->out, object);
        return;
    }
    tg_buffer *out = all->uses_stderr ? game->messages : game->out;
    say_warnings(game);
    tg_buffer_text(out, all->reviewed ? "\n" : "");
    say_game_source(out, game);
    say_review(out, done);
}

static void review_game(batch_game *game, void *context)
{
    review_run *all = context;
    catch_stop_signals(); /* no sooner, or one could not end the wait for standard input */
    tg_rules rules = rules_for(all->args, game->record);
    tg_review *review;
    tg_error err;
    all->bar = progress_begin();
    tg_status status = tg_record_review(&review, game->record, &rules, &all->options, &err);
    progress_end(&all->bar);
    game->is_last = stop_signal();
    if (status) {
        game_failed(game, "%s", err.message);
        return;
    }
    bool has_komi = tg_record_terms(game->record).has_komi || has_option(all->args, "komi");
    print_review(all, game, &(reviewed_game){game->record, review, &rules, has_komi, all->labels});
    add_to_outputs(all, game->record, review);
    tg_review_free(review);
}

static int run(const arguments *args)
{
    check_batch_options(args);
    review_run all = {args, tg_review_defaults(), labels_from(args)};
    tg_review_options *options = &all.options;
    size_t memory = options->engine.memory;
    options->engine = engine_options_from(args, TG_LEVEL_MAX, core_count(), 0);
    options->engine.memory = memory;
    options->visits = option_number(args, "visits", 1, TG_MAX_REVIEW_VISITS, 0);
    options->mistakes =
        (int32_t)option_number(args, "mistakes", 1, TG_MAX_REVIEW_MISTAKES, options->mistakes);
    options->progress = show_progress;
    options->context = &all.bar;
    tg_network *network = network_from(args);
    options->engine.network = network;
    begin_outputs(&all);
    int status = run_batch(args, review_game, &all);
    status = finish_outputs(&all) ? status : EXIT_TROUBLE;
    tg_network_free(network);
    pass_on_stop_signal();
    return status;
}

static const option OPTIONS[] = {
    {"sgf", "FILE", "write the record with the review in it; - for standard output"},
    {"svg", "FILE", "write a graph of the lead, with the mistakes marked"},
    {"overwrite", NULL, "replace those files if they exist"},
    {"mistakes", "N", "the most to list (default: 5)"},
    {"visits", "N", "for the first look at each position (default: 200 on 19x19)"},
    {"threads", "N", "threads to think with (default: all cores); the review is the same"},
    {"seed", "N", "for its random choices (default: 0)"},
    {0}};

const command REVIEW_COMMAND = {
    "review",
    "PATH...",
    "Find the largest mistakes of a game, and the lead after each move",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "Ctrl-C stops the work, and keeps what is done.\n",
    {OPTIONS, MODEL_OPTIONS, JSON_OPTIONS, READING_OPTIONS, SHARD_OPTIONS, COORDS_OPTIONS},
    true,
    run};
