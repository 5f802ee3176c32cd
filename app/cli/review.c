/* tengen review: the lead after each move of each game, and its largest mistakes. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "input/batch.h"
#include "input/collection.h"
#include "options/model.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "output/progress_bar.h"
#include "picture/diagram_output.h"
#include "picture/review_pdf.h"
#include "platform/new_file.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "review/player.h"
#include "review/summary.h"
#include "service/json/answers.h"
#include "service/json/search.h"
#include "service/wording/game.h"
#include "service/wording/search.h"

typedef struct review_run {
    const arguments *args;
    tg_review_options options;
    tg_labels labels;
    player_choice player;
    review_summary summary;
    progress_bar bar;
    output_file sgf, svg;
    review_pdf pdf;
    page_list graphs;
    opened_collection collection; /* its index is NULL if none is named */
    int reviewed;
    bool has_used_builtin;
} review_run;

static void begin_outputs(review_run *all, const arguments *args)
{
    const char *sgf = option_text(args, "sgf", NULL), *svg = option_text(args, "svg", NULL);
    if (sgf && svg && is_same_place(sgf, svg))
        die("--sgf and --svg both name %s", sgf);
    protect_named_inputs(args);
    all->pdf = review_pdf_from(args);
    all->sgf = output_file_from(args, "sgf");
    all->svg = output_file_from(args, "svg");
}

static void open_known_play(opened_collection *collection, const arguments *args)
{
    LIST_OF(char *) paths = {0};
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "collection") == 0) {
            protect_input(args, args->options[i].value);
            *APPEND(paths) = (char *)args->options[i].value;
        }
    if (paths.count)
        *collection = open_collection(
            paths.items, (int)paths.count,
            &(collection_options){.takes_stale = has_option(args, "as-is"), .args = args});
    free(paths.items);
}

static void add_to_outputs(review_run *all, tg_record *record, const tg_review *review)
{
    if (all->sgf.file.is_open) {
        char *text;
        REQUIRE(tg_record_annotate, record, review);
        REQUIRE(tg_record_write, &text, record);
        write_to_file(&all->sgf.file, text, strlen(text));
        tg_free(text);
    }
    if (all->svg.file.is_open) {
        tg_buffer title = {0};
        say_game_title(&title, record);
        REQUIRE(tg_drawing_of_review, APPEND(all->graphs), review, checked_text(&title));
        tg_buffer_release(&title);
    }
    review_pdf_add(&all->pdf, record, review);
    all->reviewed++;
}

/* Returns whether all were written. */
static bool finish_outputs(review_run *all)
{
    if (all->graphs.count) {
        tg_buffer svg = {0};
        write_picture(&svg, FORMAT_SVG, &all->graphs, 1);
        move_to_file(&all->svg.file, &svg);
    }
    bool has_sgf = output_file_finish(&all->sgf, all->reviewed);
    bool has_svg = output_file_finish(&all->svg, all->reviewed);
    return review_pdf_finish(&all->pdf) && has_sgf && has_svg;
}

static bool show_progress(void *context, double done)
{
    progress_show(context, done);
    return !stop_signal();
}

static bool is_standard_output_taken(const review_run *all)
{
    return all->sgf.file.is_standard_output || all->svg.file.is_standard_output;
}

/* Appends where the game left known play: as a JSON object, or as a paragraph. */
static void tell_known_play(tg_buffer *out, const review_run *all, const batch_game *game)
{
    tg_search_result *known;
    int32_t move;
    REQUIRE(tg_index_known_play, &known, &move, all->collection.index, game->record, NULL);
    tg_buffer_text(out, game->json ? "{" : "\n");
    if (game->json)
        json_write_known_play(out, game->record, move, known);
    else
        say_known_play(out, game->record, move, known, all->labels);
    tg_buffer_text(out, game->json ? "}" : "\n");
    tg_search_result_free(known);
}

static void print_review(const review_run *all, const batch_game *game, const reviewed_game *done)
{
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put_review(object, done);
        if (all->collection.index) {
            tg_buffer known = {0};
            tell_known_play(&known, all, game);
            json_put(object, "known_play", json_loads(checked_text(&known), 0, NULL));
            tg_buffer_release(&known);
        }
        print_game_json(game, object);
        return;
    }
    tg_buffer *out = is_standard_output_taken(all) ? game->messages : game->out;
    say_warnings(game);
    tg_buffer_text(out, all->reviewed ? "\n" : "");
    say_game_source(out, game);
    say_review(out, done);
    if (all->collection.index)
        tell_known_play(out, all, game);
}

/* Says whether the game has the chosen player; if not, it is skipped. */
static bool choose_side(review_run *all, const batch_game *game)
{
    tg_buffer why_not = {0};
    if (find_chosen_side(&all->options.colour, &why_not, &all->player, game->record))
        return true;
    all->summary.skipped++;
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put(object, "skipped", json_text(checked_text(&why_not)));
        json_write_line(game->out, object);
    } else {
        say_game_source(game->messages, game);
        say(game->messages, "skipped: %s\n", checked_text(&why_not));
    }
    tg_buffer_release(&why_not);
    return false;
}

/* The record's own review, if it may stand for the one that has been begun; or NULL. It names no
 * network, but the usual visits differ from one to another. It does not say how many mistakes it
 * was to list either, so it serves only for one player's list, which is made anew. */
static tg_review *usable_review(const review_run *all, const tg_record *record,
                                const tg_review *begun)
{
    tg_review *stored;
    if (!all->options.colour || has_option(all->args, "again") || has_option(all->args, "seed") ||
        has_option(all->args, "model") ||
        tg_record_read_review(&stored, record, begun->rules, NULL) || !stored)
        return NULL;
    if (!stored->was_stopped && stored->visits == begun->visits &&
        stored->uses_network == begun->uses_network)
        return stored;
    tg_review_free(stored);
    return NULL;
}

/* Free *out after a failure too. */
static tg_status make_review(tg_review **out, bool *is_from_record, const review_run *all,
                             const tg_record *record, const tg_rules *rules, tg_error *err)
{
    tg_status status = tg_review_begin(out, record, rules, &all->options, err);
    tg_review *stored = status ? NULL : usable_review(all, record, *out);
    if ((*is_from_record = stored)) {
        tg_review_free(*out);
        *out = stored;
        status = tg_review_explain(out, record, &all->options, err);
    }
    return status ? status : tg_review_complete(*out, record, &all->options, err);
}

static void review_game(batch_game *game, void *context)
{
    review_run *all = context;
    if (!choose_side(all, game))
        return;
    catch_stop_signals(); /* no sooner, or one could not end the wait for standard input */
    tg_rules rules = rules_for(all->args, game->record);
    tg_review *review;
    bool is_from_record;
    tg_error err;
    all->bar = progress_begin();
    tg_status status = make_review(&review, &is_from_record, all, game->record, &rules, &err);
    progress_end(&all->bar);
    game->is_last = stop_signal();
    if (status) {
        game_failed(game, "%s", err.message);
        tg_review_free(review);
        return;
    }
    bool has_komi = tg_record_terms(game->record).has_komi || has_option(all->args, "komi");
    print_review(
        all, game,
        &(reviewed_game){game->record, review, &rules, has_komi, all->labels, is_from_record});
    summary_add(&all->summary, game, review, all->labels);
    add_to_outputs(all, game->record, review);
    all->has_used_builtin |= review->uses_network && !all->options.engine.network;
    tg_review_free(review);
}

/* A program that reads a line for each game gets no other, unless it asks about a player. */
static void print_summary(const review_run *all)
{
    const player_choice *player = &all->player;
    bool is_json = has_option(all->args, "json");
    bool is_usual =
        all->summary.games + all->summary.skipped > 1 && (!is_json || is_about_one_player(player));
    if (!all->summary.games || !(is_usual || has_option(all->args, "summary")))
        return;
    if (is_json) {
        json_print(stdout, json_summary(&all->summary));
        return;
    }
    tg_buffer text = {0};
    say_summary(&text, &all->summary,
                player->name     ? player->name
                : player->colour ? tg_colour_name(player->colour)
                                 : "both players");
    fputs(checked_text(&text), is_standard_output_taken(all) ? stderr : stdout);
    tg_buffer_release(&text);
}

static int run(const arguments *args)
{
    check_batch_options(args);
    review_run all = {args, tg_review_defaults(), labels_from(args), player_choice_from(args)};
    tg_review_options *options = &all.options;
    size_t memory = options->engine.memory;
    options->engine = engine_options_from(args, TG_LEVEL_MAX, core_count(), 0);
    options->engine.memory = memory;
    options->visits = option_number(args, "visits", 1, TG_MAX_REVIEW_VISITS, 0);
    options->mistakes =
        (int32_t)option_number(args, "mistakes", 1, TG_MAX_REVIEW_MISTAKES, options->mistakes);
    options->explains = true;
    options->progress = show_progress;
    options->context = &all.bar;
    tg_network *network = network_from(args);
    options->engine.network = network;
    open_known_play(&all.collection, args);
    begin_outputs(&all, args);
    int status = run_batch(args, &(batch_work){review_game, &all});
    print_summary(&all);
    if (all.summary.skipped && !all.reviewed) {
        fputs("tengen: no game was reviewed\n", stderr);
        status = EXIT_TROUBLE;
    }
    status = finish_outputs(&all) && !all.collection.unreadable ? status : EXIT_TROUBLE;
    if (all.has_used_builtin && all.bar.is_wanted && !has_option(args, "model") && !stop_signal())
        fputs("A larger network gives closer leads: see tengen model.\n", stderr);
    close_collection(&all.collection);
    summary_release(&all.summary);
    player_choice_release(&all.player);
    tg_network_free(network);
    pass_on_stop_signal();
    return status;
}

static const option OPTIONS[] = {
    {"colour", "black|white", "or B or W: list only that player's mistakes"},
    {"player", "NAME", "the same, for the player whose name has this in it"},
    {"again", NULL, "with either of those, do not use a review that the record holds"},
    {"summary", NULL, "end with the summary that several games get, also in JSON"},
    {"collection", "PATH", "say where the game left the play of this index or these games",
     .is_repeatable = true},
    AS_IS_OPTION,
    {"sgf", "FILE", "write the record with the review in it; - for standard output"},
    {"svg", "FILE", "write a graph of the lead, with the mistakes marked"},
    {"pdf", "FILE", "write the review in figures, with the graph and the better lines"},
    {"overwrite", NULL, "replace those files if they exist"},
    {"mistakes", "N", "the most to list (default: 5)"},
    {"visits", "N", "for the first look at each position (default: to suit the network)"},
    {"threads", "N", "threads to think with (default: all cores); the review is the same"},
    {"seed", "N", "for its random choices (default: 0)"},
    {0}};

const command REVIEW_COMMAND = {
    "review",
    "PATH...",
    "Find the largest mistakes of a game, their reasons, and the lead",
    "A PATH is a file, a folder, an archive or - for standard input.\n"
    "Ctrl-C stops the work, and keeps what is done.\n",
    {OPTIONS, PRINTING_OPTIONS, MODEL_OPTIONS, JSON_OPTIONS, READING_OPTIONS, SHARD_OPTIONS,
     COORDS_OPTIONS},
    true,
    run,
};
