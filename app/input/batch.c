/* Each thread takes the next bundle of inputs with a numbered ticket, works on it into buffers of
 * its own, and prints them when its ticket comes up. If they fill, it waits for that. Memory is so
 * bounded by the threads, not by the files or the output. */
#include "input/batch.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "options/output_paths.h"
#include "options/shared_options.h"
#include "output/json_lines.h"
#include "output/running_count.h"
#include "platform/console.h"
#include "platform/files.h"
#include "platform/system.h"

enum {
    MOST_JOBS = TG_MAX_THREADS,
    BUNDLE_FILES = 128,
    BUNDLE_BYTES = 1 << 20,
    READ_AHEAD_BYTES = 128 << 10, /* so few that they stay in the processor's cache */
    GAMES_A_PRINT = 1024,
    BYTES_A_PRINT = 1 << 20, /* printed after the game that reaches it */
    LONG_OUTPUT = 4 << 20,   /* printed at once, in the middle of a game */
    PROGRESS_INTERVAL = 200
};

#define ENCODING_OPTION                                                                   \
    {                                                                                     \
        "encoding", "NAME", "the charset of the text, such as GBK, in place of the guess" \
    }
#define STRICT_OPTION                                                  \
    {                                                                  \
        "strict", NULL, "refuse a game that needs any repair or guess" \
    }

const option DECODING_OPTIONS[] = {ENCODING_OPTION, STRICT_OPTION, {0}};

const option READING_OPTIONS[] = {
    {"game", "N", "only game N of each file, from 1"}, ENCODING_OPTION, STRICT_OPTION, {0}};

const option JOBS_OPTIONS[] = {{"jobs", "N", "games to work on at once (default: all cores)", 'j'},
                               {0}};

const option THREADS_OPTIONS[] = {{"threads", "N", "threads to think with (default: 1)"}, {0}};

const option SHARD_OPTIONS[] = {{"shard", "I/N", "do only part I of N, from 1, for N machines"},
                                {0}};

typedef struct batch {
    batch_work *work;
    tg_reader_options reading;
    int only_game, shard, shard_count;
    bool json, has_one_thread; /* there is one thread, which never waits for its turn */
    bool has_one_operand;
    atomic_bool is_cut_short;

    pthread_mutex_t walk_lock;
    walk *inputs;
    long long next_ticket;

    pthread_mutex_t print_lock; /* and for all below */
    pthread_cond_t turn_passed;
    long long turn, games;
    int status;
    running_count progress;
} batch;

typedef struct batch_thread {
    batch *all;
    tg_reader *reader;
    bytes spare, ahead;
    tg_buffer out, messages, kept;
    long long ticket, games;
    tg_milliseconds last_print;
    int status;
    bool holds_output; /* it has locked standard output, where a game is partly printed */
} batch_thread;

static bool is_printable_ascii(const char *text)
{
    while (*text >= ' ' && *text < 0x7F)
        text++;
    return !*text;
}

void say_game_source(tg_buffer *out, const batch_game *game)
{
    if (game->game > 1) {
        say(out, "%s, game %d: ", game->file, game->game);
    } else if (is_printable_ascii(game->file)) { /* say() would change nothing, and is slow */
        tg_buffer_text(out, game->file);
        tg_buffer_text(out, ": ");
    } else {
        say(out, "%s: ", game->file);
    }
}

void say_warnings(const batch_game *game)
{
    for (int32_t i = 0; i < tg_record_warning_count(game->record); i++) {
        say_game_source(game->messages, game);
        say(game->messages, "warning: %s\n", tg_record_warning(game->record, i));
    }
}

json_t *json_of_game(const batch_game *game)
{
    json_t *object = present(json_object());
    json_put(object, "file", json_text(game->file));
    if (game->game)
        json_put(object, "game", json_integer(game->game));
    return object;
}

void print_game_json(const batch_game *game, json_t *object)
{
    json_put(object, "warnings", json_warnings(game->record));
    json_write_line(game->out, object);
}

void game_failed(batch_game *game, const char *format, ...)
{
    char message[2 * TG_MESSAGE_SIZE];
    FORMAT_INTO(message, format);
    game->status = EXIT_TROUBLE;
    if (game->json) {
        json_t *object = json_of_game(game);
        json_put(object, "error", json_text(message));
        json_write_line(game->out, object);
    } else {
        say(game->messages, "tengen: ");
        say_game_source(game->messages, game);
        say(game->messages, "%s\n", make_printable(message, false));
    }
}

/* Returns whether anything went to the screen, which shows progress well enough. */
static bool drain(batch *all, tg_buffer *text, FILE *to)
{
    bool is_seen = text->size && (to == stderr || is_terminal(stdout));
    if (is_seen)
        running_count_hide(&all->progress);
    print_bytes(to, checked_text(text), text->size);
    text->size = 0;
    return is_seen;
}

/* Returns with the print lock held, once all threads with earlier tickets have printed. */
static void await_turn(const batch_thread *self)
{
    pthread_mutex_lock(&self->all->print_lock);
    while (self->all->turn != self->ticket)
        pthread_cond_wait(&self->all->turn_passed, &self->all->print_lock);
}

void print_if_long(const batch_game *game)
{
    batch_thread *self = game->thread;
    if (self->out.size < LONG_OUTPUT)
        return;
    await_turn(self);
    if (!self->holds_output) /* so that another thread's failure cannot cut the line short */
        flockfile(stdout);
    self->holds_output = true;
    drain(self->all, &self->out, stdout);
    pthread_mutex_unlock(&self->all->print_lock);
}

/* Prints what a thread has so far, which is whole games. */
static void print_in_turn(batch_thread *self, bool is_done)
{
    batch *all = self->all;
    await_turn(self);
    bool is_seen = drain(all, &self->messages, stderr);
    is_seen |= drain(all, &self->out, stdout);
    tg_buffer_append(&all->work->kept, self->kept.bytes, self->kept.size);
    all->work->kept.failed |= self->kept.failed;
    self->kept.size = 0;
    if (self->holds_output)
        funlockfile(stdout);
    self->holds_output = false;
    all->games += self->games;
    all->status = self->status > all->status ? self->status : all->status;
    self->games = 0;
    self->last_print = steady_now();
    if (!is_seen)
        running_count_show(&all->progress, all->games);
    all->turn += is_done;
    pthread_cond_broadcast(&all->turn_passed);
    pthread_mutex_unlock(&all->print_lock);
}

static bool is_in_shard(const batch *all, long long index)
{
    return index % all->shard_count == all->shard;
}

static bool holds_one_game(tg_reader *reader, const bytes *contents)
{
    int count = 0;
    tg_reader_start(reader, contents->data, contents->size);
    for (tg_record *record; count < 2 && (tg_reader_next(&record, reader, NULL) || record); count++)
        tg_record_free(record);
    return count == 1;
}

static void read_games(batch_thread *self, const input *file, const bytes *contents,
                       batch_game *game)
{
    batch *all = self->all;
    game->is_alone = all->work->asks_if_alone && all->has_one_operand && file->is_named &&
                     (all->only_game || holds_one_game(self->reader, contents));
    tg_reader_start(self->reader, contents->data, contents->size);
    for (game->game = 1;; game->game++) {
        tg_error err;
        tg_status status = tg_reader_next(&game->record, self->reader, &err);
        if (!status && !game->record)
            break;
        bool is_wanted = (!all->only_game || game->game == all->only_game) &&
                         (!file->is_named || is_in_shard(all, file->index + game->game - 1));
        if (status && (is_wanted || (all->only_game && game->game == 1 &&
                                     !tg_looks_like_record(contents->data, contents->size))))
            game_failed(game, "%s", err.message);
        else if (is_wanted)
            all->work->handle(game, all->work->context);
        tg_record_free(game->record);
        game->record = NULL;
        self->status = game->status > self->status ? game->status : self->status;
        if (game->is_last)
            all->is_cut_short = true;
        if (is_wanted &&
            (++self->games >= GAMES_A_PRINT || self->holds_output ||
             self->out.size + self->messages.size >= BYTES_A_PRINT ||
             (all->has_one_thread && steady_now() - self->last_print > PROGRESS_INTERVAL)))
            print_in_turn(self, false);
        if (game->game == all->only_game || all->is_cut_short)
            return;
    }
    int count = game->game - 1;
    game->game = 0;
    if (all->only_game && !game->status &&
        (!file->is_named || is_in_shard(all, file->index + all->only_game - 1)))
        game_failed(game, "there is no game %d: the file holds %d", all->only_game, count);
}

/* A named file may be a large collection, so shards share its games; other files go whole. */
static bool is_to_be_read(const batch *all, const input *file)
{
    return !all->is_cut_short &&
           (is_in_shard(all, file->index) || (file->is_named && !file->problem));
}

/* As input_contents(), or NULL for a file that is not to be read. */
static const bytes *contents_of(batch_thread *self, input *file, held_folder *held)
{
    if (!is_to_be_read(self->all, file))
        return NULL;
    if (file->is_pending && read_through_folder(&self->spare, held, file->name))
        return &self->spare;
    return input_contents(file, &self->spare);
}

/* Gets the contents of one or more files, and returns of how many; a file that cannot be read is
 * left with its problem. Calls to the system and work on games each run faster when the other does
 * not come between. What is read lasts until the next call. */
static int read_ahead(batch_thread *self, input *files, int count, bytes *contents)
{
    char *room = bytes_room(&self->ahead, READ_AHEAD_BYTES);
    held_folder held = {0};
    int done = 0;
    for (size_t used = 0; done < count;) {
        const bytes *got = contents_of(self, &files[done], &held);
        bytes *kept = &contents[done++];
        *kept = got ? *got : (bytes){0};
        if (got != &self->spare)
            continue;
        if (got->size > READ_AHEAD_BYTES - used)
            break; /* the last stays where it is, so a large file is never copied */
        kept->data = memcpy(room + used, got->data, got->size);
        used += got->size;
    }
    release_folder(&held);
    return done;
}

static void work_on(batch_thread *self, const input *file, const bytes *contents)
{
    const batch *all = self->all;
    if (!is_to_be_read(all, file))
        return;
    batch_game game = {
        file->name,          file->index,    .out = &self->out, .messages = &self->messages,
        .kept = &self->kept, .thread = self, .json = all->json};
    if (!file->problem)
        read_games(self, file, contents, &game);
    else
        game_failed(&game, "%s", file->problem);
    self->status = game.status > self->status ? game.status : self->status;
}

static int take_bundle(batch_thread *self, input bundle[BUNDLE_FILES])
{
    batch *all = self->all;
    int count = 0;
    size_t size = 0;
    pthread_mutex_lock(&all->walk_lock);
    /* Bundles start small, so that a few slow games are spread over the threads too. */
    long long most = all->next_ticket < BUNDLE_FILES ? 1 + all->next_ticket / 4 : BUNDLE_FILES;
    while (count < most && size < BUNDLE_BYTES && !all->is_cut_short &&
           walk_next(all->inputs, &bundle[count]))
        size += bundle[count++].contents.size;
    self->ticket = count ? all->next_ticket++ : 0;
    pthread_mutex_unlock(&all->walk_lock);
    return count;
}

static void *run_thread(void *shared)
{
    batch_thread self = {.all = shared, .last_print = steady_now()};
    REQUIRE(tg_reader_new, &self.reader, &self.all->reading);
    input bundle[BUNDLE_FILES];
    bytes contents[BUNDLE_FILES];
    for (int count; (count = take_bundle(&self, bundle));) {
        for (int i = 0, read = 0; i < count; i++) {
            if (i == read)
                read += read_ahead(&self, bundle + i, count - i, contents + i);
            work_on(&self, &bundle[i], &contents[i]);
            input_release(&bundle[i]);
        }
        print_in_turn(&self, true);
    }
    tg_buffer_release(&self.out);
    tg_buffer_release(&self.messages);
    tg_buffer_release(&self.kept);
    free(self.spare.data);
    free(self.ahead.data);
    tg_reader_free(self.reader);
    return NULL;
}

void shard_from(const arguments *args, int *shard, int *shard_count)
{
    const char *text = option_text(args, "shard", "1/1");
    char part[32];
    long long index = 0, count = 0;
    const char *slash = strchr(text, '/');
    snprintf(part, sizeof part, "%.*s", (int)strcspn(text, "/"), text);
    if (!slash || !read_number(part, &index) || !read_number(slash + 1, &count) || index < 1 ||
        index > count || count > INT_MAX)
        die("--shard takes I/N with I from 1 to N, such as 2/8, not '%.40s'", text);
    *shard = (int)index - 1;
    *shard_count = (int)count;
}

static int job_count(const arguments *args)
{
    for (int i = 0; i < MAX_OPTION_TABLES; i++) {
        if (args->command->tables[i] == JOBS_OPTIONS)
            return (int)option_number(args, "jobs", 1, MOST_JOBS, core_count());
        if (args->command->tables[i] == THREADS_OPTIONS)
            return (int)option_number(args, "threads", 1, MOST_JOBS, 1);
    }
    return 1;
}

static void run_threads(batch *all, int jobs)
{
    pthread_t threads[MOST_JOBS];
    int started = 0;
    all->has_one_thread = jobs == 1;
    json_object_seed(0); /* before threads, as jansson asks */
    while (started < jobs - 1 && pthread_create(&threads[started], NULL, run_thread, all) == 0)
        started++;
    run_thread(all);
    while (started)
        pthread_join(threads[--started], NULL);
}

static void configure(batch *all, const arguments *args, int default_game)
{
    expect_operands(args, 1, INT_MAX);
    if (args->command->takes_rules)
        rules_from(args, tg_preset_at(0)->rules, false);
    all->reading =
        (tg_reader_options){option_text(args, "encoding", NULL), has_option(args, "strict")};
    all->only_game = (int)option_number(args, "game", 1, INT_MAX, default_game);
    all->has_one_operand = args->operand_count == 1;
    all->json = has_option(args, "json");
    shard_from(args, &all->shard, &all->shard_count);
    tg_reader *trial;
    tg_error err;
    if (tg_reader_new(&trial, &all->reading, &err))
        die("--encoding: %s", err.message);
    tg_reader_free(trial);
}

void check_batch_options(const arguments *args)
{
    batch unused;
    configure(&unused, args, 0);
    job_count(args);
}

bool is_apart_from_outputs(const source *file, void *args)
{
    if (strcmp(option_text(args, "sgf", ""), "-") == 0 &&
        is_passed_over_as_standard_output(file->path))
        return false;
    protect_input(args, file->path);
    return true;
}

int run_batch(const arguments *args, batch_work *work)
{
    batch all = {work, .walk_lock = PTHREAD_MUTEX_INITIALIZER,
                 .print_lock = PTHREAD_MUTEX_INITIALIZER, .turn_passed = PTHREAD_COND_INITIALIZER,
                 .progress = running_count_begin()};
    configure(&all, args, work->only_game);
    all.inputs = walk_begin(args->operands, args->operand_count,
                            work->filter ? work->filter : is_apart_from_outputs,
                            work->filter ? work->context : (void *)args);
    run_threads(&all, job_count(args));
    running_count_hide(&all.progress);
    complain_of_skipped(all.inputs);
    if (all.next_ticket == 0) {
        complain("%s", NO_RECORDS_FOUND);
        all.status = EXIT_TROUBLE;
    }
    walk_end(all.inputs);
    present(work->kept.failed ? NULL : work);
    return all.status;
}

static void take_game(batch_game *game, void *context)
{
    tg_record **taken = context;
    if (*taken)
        die("there are several files of records here: name one, such as %s", game->file);
    *taken = game->record;
    game->record = NULL;
}

tg_record *read_one_game(const arguments *args)
{
    tg_record *record = NULL;
    if (run_batch(args, &(batch_work){take_game, &record, .only_game = 1}) || !record)
        exit_in_trouble();
    return record;
}
