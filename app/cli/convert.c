/* tengen convert: writes records as clean SGF or as JSON, joined, split or merged. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "convert/replacement.h"
#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "platform/new_file.h"

enum {
    LONGEST_STEM = 120,
    PART_SIZE = 64 << 10
};

typedef struct converter {
    bool main_line_only, merges, as_json, may_replace;
    const char *folder; /* to split into, or NULL */
    new_file *joined;   /* the output file, or NULL for standard output */
    replacement old_output;
    tg_record *merged;
    bool is_cut_short; /* the merged tree could not take a game, and may hold a part of it */
    long long written;
    long long earlier_parts; /* files in the folder to split into, which were passed over */
} converter;

static json_t *json_properties(const tg_node *node)
{
    json_t *properties = json_object();
    for (const tg_property *p = tg_node_properties(node); p; p = tg_property_next(p)) {
        json_t *values = json_object_get(properties, tg_property_name(p));
        if (!values)
            json_put(properties, tg_property_name(p), values = json_array());
        json_add(values, json_text(tg_property_value(p)));
    }
    return properties;
}

/* Moves text to a file, or with NULL to standard output. */
static void send_text(tg_buffer *text, new_file *file, const batch_game *game)
{
    if (file) {
        move_to_file(file, text);
        return;
    }
    tg_buffer_append(game->out, checked_text(text), text->size);
    tg_buffer_release(text);
    print_if_long(game);
}

/* The nodes are a flat list, each with its parent's index, so no reader meets deep nesting.
 * They are sent in parts, so that a large record is not held twice. */
static void print_json(new_file *file, const batch_game *game, const tg_record *record)
{
    tg_buffer text = {0}, *out = &text;
    json_t *head = json_of_game(game);
    json_put(head, "size", json_size(tg_record_graph(record)));
    json_put(head, "board", json_text(tg_graph_description(tg_record_graph(record))));
    json_put(head, "warnings", json_warnings(record));
    say(out, "{");
    json_write(out, head, JSON_EMBED);
    say(out, ", \"nodes\": [");
    json_int_t index = 0, *line = NULL; /* the indices from the root down */
    size_t depth = 0, capacity = 0;
    for (const tg_node *node = tg_record_root(record), *last = NULL; node;
         last = node, node = tg_node_following(node)) {
        for (; last != tg_node_parent(node); last = tg_node_parent(last))
            depth--;
        line = grow(line, &capacity, depth + 1, sizeof *line);
        json_t *object =
            json_pack("{so}", "parent", depth ? json_integer(line[depth - 1]) : json_null());
        tg_point point;
        tg_colour colour = tg_record_move(record, node, &point);
        if (colour) {
            json_put(object, "colour", json_colour(colour));
            json_put(object, "point", json_point(tg_record_graph(record), point));
        }
        json_put(object, "properties", json_properties(node));
        tg_buffer_text(out, index ? ", " : "");
        json_write(out, object, 0);
        if (text.size >= PART_SIZE)
            send_text(&text, file, game);
        line[depth++] = index++;
    }
    say(out, "]}\n");
    send_text(&text, file, game);
    free(line);
}

static void print_record(new_file *file, converter *self, const batch_game *game,
                         const tg_record *record)
{
    self->written++;
    if (self->as_json) {
        print_json(file, game, record);
        return;
    }
    char *text;
    REQUIRE(tg_record_write, &text, record);
    if (file)
        write_to_file(file, text, strlen(text));
    else
        tg_buffer_text(game->out, text);
    tg_free(text);
}

/* Only the last part of the input's name is used, and only its harmless characters, so that no
 * name from an archive can lead out of the folder. */
static char *stem_of(const char *path)
{
    const char *name = base_name(path);
    size_t length = strlen(name) - strlen(extension_of(name)) - (*extension_of(name) != '\0');
    char *stem = text_of("%.*s", length > LONGEST_STEM ? LONGEST_STEM : (int)length,
                         length && strcmp(path, "-") != 0 ? name : "game");
    make_printable(stem, false);
    for (char *c = stem; *c; c++)
        if (strchr("\\:*?\"<>|", *c) || (c == stem && (*c == '.' || *c == '-')))
            *c = '_';
    return stem;
}

/* The numbers of the input file and of the game in it keep names apart, on every shard. */
static void write_own_file(converter *self, batch_game *game)
{
    char *stem = stem_of(game->file);
    char *path = text_of("%s/%06lld-%06d-%s.%s", self->folder, game->file_index + 1, game->game,
                         stem, self->as_json ? "json" : "sgf");
    new_file file;
    const char *problem = begin_file(&file, path, self->may_replace);
    if (!problem) {
        print_record(&file, self, game, game->record);
        problem = finish_file(&file);
    }
    if (problem)
        game_failed(game, "%s: %s", path, problem);
    game->is_last = problem && problem != FILE_EXISTS; /* the next file would fare no better */
    free(path);
    free(stem);
}

/* Whether a file has a name that write_own_file() gives. */
static bool has_name_of_part(const char *path)
{
    const char *name = base_name(path);
    for (int i = 0; i < 2; i++) {
        size_t digits = strspn(name, "0123456789");
        if (digits < 6 || name[digits] != '-')
            return false;
        name += digits + 1;
    }
    return true;
}

/* What this or an earlier run wrote is not read again. */
static bool is_to_be_read(const source *file, void *context)
{
    converter *self = context;
    if (!self->folder)
        return self->joined ? replacement_admits(&self->old_output, file)
                            : !is_passed_over_as_standard_output(file->path);
    bool is_part = has_name_of_part(file->path) && is_in_folder(file->path, self->folder);
    self->earlier_parts += is_part;
    return !is_part;
}

static void merge_game(converter *self, batch_game *game)
{
    tg_error err;
    tg_status status = tg_record_merge(self->merged, game->record, &err);
    if (status == TG_ERROR_ARGUMENT) {
        game_failed(game, "%s", err.message);
    } else if (status) {
        game_failed(game, "the merged tree cannot take this game, so nothing is written: %s",
                    err.message);
        game->is_last = self->is_cut_short = true;
    }
}

static void convert_game(batch_game *game, void *context)
{
    converter *self = context;
    replacement_note(&self->old_output, game);
    if (!self->as_json)
        say_warnings(game);
    if (self->main_line_only)
        tg_record_keep_main_line(game->record);
    if (self->folder) {
        write_own_file(self, game);
    } else if (!self->merges) {
        print_record(self->joined, self, game, game->record);
        game->is_last = self->joined && self->joined->cause;
    } else if (!self->merged) {
        self->merged = game->record;
        game->record = NULL;
    } else {
        merge_game(self, game);
    }
}

/* A file is not replaced by a part of what was meant to be in it: it may be one of the inputs. */
static const char *objection_to_writing(converter *self, const new_file *file, int status)
{
    if (file->cause) /* then finish_file() has the cause */
        return NULL;
    if (self->written == 0 || (status && file->replaces))
        return "not written, since some input could not be read";
    return replacement_objection(&self->old_output);
}

static int finish_output(new_file *file, const char *path, converter *self, int status)
{
    const char *problem = objection_to_writing(self, file, status);
    if (problem)
        abandon_file(file);
    else
        problem = finish_file(file);
    if (problem && !self->is_cut_short)
        complain("%s: %s", path, problem);
    return problem ? EXIT_TROUBLE : status;
}

static void refuse_other_formats(const char *path)
{
    static const char *const others[] = {"gib", "ngf", "ugf", "ugi", "zip", "tar", "gz",
                                         "tgz", "xz",  "txz", "bz2", "zst", "7z"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (strcasecmp(extension_of(path), others[i]) == 0)
            die("%s: tengen writes SGF and JSON, so end the name in .sgf or .jsonl", path);
}

static int run(const arguments *args)
{
    refuse_together(args, "split", "output");
    refuse_together(args, "split", "merge");
    expect_operands(args, 1, INT32_MAX);
    const char *path = option_text(args, "output", "-");
    converter self = {has_option(args, "main-line"), has_option(args, "merge"),
                      has_option(args, "json") || strncasecmp(extension_of(path), "json", 4) == 0,
                      has_option(args, "overwrite"), option_text(args, "split", NULL)};
    new_file file = {0};
    refuse_other_formats(path);
    check_batch_options(args);
    self.old_output = replacement_begin(args, path, self.as_json);
    if (self.folder)
        require_file(self.folder, make_folder(self.folder));
    bool has_file = strcmp(path, "-") != 0;
    if (has_file)
        require_file(path, begin_file(&file, path, self.may_replace));
    self.joined = has_file ? &file : NULL;
    int status = run_batch(args, &(batch_work){convert_game, &self, is_to_be_read});
    if (self.earlier_parts)
        complain("%s: passed over %lld file%s that --split has written", self.folder,
                 self.earlier_parts, plural(self.earlier_parts));
    if (self.merged && !self.is_cut_short) {
        if (!has_file)
            require_file(path, begin_output(&file, path, false));
        print_record(&file, &self, &(batch_game){.file = path, .game = 1}, self.merged);
    }
    tg_record_free(self.merged);
    status = file.is_open ? finish_output(&file, path, &self, status) : status;
    replacement_release(&self.old_output);
    return status;
}

static const option OPTIONS[] = {
    {"output", "FILE", "write to a file, not to standard output", 'o'},
    {"split", "FOLDER", "write each game to a numbered file of its own"},
    {"merge", NULL, "make one tree of all the games, sharing their openings"},
    {"main-line", NULL, "drop the variations"},
    {"overwrite", NULL, "replace files that exist"},
    {0}};

const command CONVERT_COMMAND = {
    "convert",
    "PATH...",
    "Write records of any format as clean SGF, or as JSON",
    "The games of all the inputs are joined into one collection, in FF[4] and UTF-8.\n"
    "Variations, comments and unknown properties are kept; repairs go to standard error.\n",
    {OPTIONS, JSON_OPTIONS, READING_OPTIONS, SHARD_OPTIONS},
    false,
    run};
