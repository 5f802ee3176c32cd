/* Running a command over every game of its inputs: on several threads, with the output in order. */
#ifndef APP_INPUT_BATCH_H
#define APP_INPUT_BATCH_H

#include "input/walk.h"
#include "options/options.h"
#include "service/json/values.h"

/* --game, --encoding and --strict; --jobs, or --threads for the same with a default of one; and
 * --shard. */
extern const option READING_OPTIONS[], JOBS_OPTIONS[], THREADS_OPTIONS[], SHARD_OPTIONS[];

/* Only --encoding and --strict. */
extern const option DECODING_OPTIONS[];

/* The usual filter of a walk, given the arguments: it dies at an input that is also an output. */
bool is_apart_from_outputs(const source *file, void *args);

/* One game, and where its output goes. */
typedef struct batch_game {
    const char *file;
    long long file_index; /* rises with the order of the inputs */
    int game;             /* from 1 */
    tg_record *record;    /* a handler may take it, and leave NULL */
    tg_buffer *out, *messages;
    tg_buffer *kept; /* for the command to use after the last game: see batch_work */
    struct batch_thread *thread;
    bool json;
    bool is_alone; /* the inputs are one file, with no other game to do; only if the work asks */
    int status;    /* the exit status that this game calls for */
    bool is_last;  /* set by the handler, to leave the rest of the inputs undone */
} batch_game;

/* Reads --shard: *index from 0. */
void shard_from(const arguments *args, int *shard, int *shard_count);

typedef struct batch_work {
    /* It runs on several threads at once if the command takes --jobs, and otherwise in order on
     * this one. */
    void (*handle)(batch_game *game, void *context);
    void *context;
    source_filter *filter; /* or NULL, to die at an input that is also an output */
    int only_game;         /* unless --game says otherwise; 0 for all */
    bool asks_if_alone;    /* at the cost of reading a single file's first two games twice */
    tg_buffer kept;        /* afterwards: all that the games kept, in their order. Release it */
} batch_work;

/* Handles each game that the arguments name, and returns the exit status. */
int run_batch(const arguments *args, batch_work *work);

/* Dies if an option of a batch is wrong. run_batch() does so too, but a command that first makes
 * files should ask before it does. */
void check_batch_options(const arguments *args);

/* Prints what the game has written so far, if that is much. A handler whose output can be of any
 * length calls it now and then, so that memory stays bounded. */
void print_if_long(const batch_game *game);

/* Reports that a game cannot be done, in the form that the user asked for. */
void game_failed(batch_game *game, const char *format, ...) TG_PRINTF(2, 3);

/* A new object with the game's "file" and "game". */
json_t *json_of_game(const batch_game *game);

/* Ends such an object with the record's "warnings", and prints it. */
void print_game_json(const batch_game *game, json_t *object);

/* Prints "a.sgf: ", or "a.sgf, game 2: ". */
void say_game_source(tg_buffer *out, const batch_game *game);

/* Prints the record's warnings among the messages. */
void say_warnings(const batch_game *game);

/* The one game that a command's single operand and --game name. Dies if there is none. */
tg_record *read_one_game(const arguments *args);

#endif
