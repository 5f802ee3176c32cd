/* Neural networks in KataGo's format, run on the processor. One is built in. To play with
 * another, put it in tg_engine_options. A predictor evaluates positions with no search. */
#ifndef TENGEN_NETWORK_H
#define TENGEN_NETWORK_H

#include <tengen/game.h>

#define TG_MAX_BATCH 64
#define TG_MAX_SPLIT 16 /* the threads that can share one position */
#define TG_SYMMETRIES 8
#define TG_MIN_BUILTIN_SIDE 5 /* of the grids that the built-in network knows */

/* A network never changes once it is loaded, so engines and threads share it freely. */
typedef struct tg_network tg_network;

/* The working space in which one thread runs a network on one grid. */
typedef struct tg_predictor tg_predictor;

typedef struct tg_network_facts {
    const char *name;
    int32_t version; /* of the file's format */
    int32_t blocks, channels;
    int64_t weights;
    size_t memory; /* bytes */
    /* The multiply-adds for one position on 19x19, to which its time is nearly proportional. */
    int64_t multiplications;
} tg_network_facts;

/* How a position is shown to the network. All zero: as it stands, for the player to move. */
typedef struct tg_view {
    tg_colour colour; /* whose move; TG_EMPTY for the player whose turn it is */
    /* The sum of 1 to flip the rows, 2 the columns, and 4 to then transpose a square board.
     * The prediction is turned back. */
    int32_t symmetry;
    bool hides_history; /* the last moves, and that a pass would end play */
} tg_view;

/* All for the player whose move it is. Scores are in points, komi included. */
typedef struct tg_prediction {
    tg_colour colour;
    float win, loss, no_result; /* these add up to 1 */
    float lead;                 /* by which the komi would have to change for an even game */
    float score, score_square;  /* the mean final score in self-play, and the mean of its square */
    /* How long the winner will stay in doubt, and how far win less loss and the score are likely to
     * move soon. Each is -1 from a network of version 8. */
    float doubt, value_error, score_error;
    const float *policy;    /* for each point and then the pass; -1 where the move is illegal */
    const float *ownership; /* for each point, from 1, the player's, to -1 */
} tg_prediction;

/* Reads a model file, binary or text, gzipped or not, of format version 8 to 17. The whole file is
 * checked before memory is taken for it. */
TG_API tg_status tg_network_parse(tg_network **out, const void *bytes, size_t size, tg_error *err);

/* Loads the library's own network. Each call takes some milliseconds and megabytes, so share it. */
TG_API tg_status tg_network_builtin(tg_network **out, tg_error *err);

/* Owners are counted as for a graph: an engine or a predictor keeps its network alive. */
TG_API tg_network *tg_network_retain(const tg_network *network);
TG_API void tg_network_free(tg_network *network);

TG_API tg_network_facts tg_network_describe(const tg_network *network);

/* Fails, with the reason, where networks are of no use: off a plain grid, and in Capture Go.
 * The rules may be NULL. */
TG_API tg_status tg_network_check_game(const tg_graph *graph, const tg_rules *rules, tg_error *err);

/* The instructions that networks run with here: "avx512-vnni", "avx512", "avx2", "neon" or
 * "portable"; in WebAssembly "wasm", or with relaxed SIMD "wasm-relaxed". */
TG_API const char *tg_network_kernels(void);

/* For batches of up to `capacity` positions, from 1 to TG_MAX_BATCH. */
TG_API tg_status tg_predictor_new(tg_predictor **out, const tg_network *network,
                                  const tg_graph *graph, int32_t capacity, tg_error *err);
TG_API void tg_predictor_free(tg_predictor *predictor);

/* Lets each run split its work among so many threads, the caller's included, which it starts and
 * ends itself. It takes no more than the network and the grid make worth while, and at most
 * TG_MAX_SPLIT. The predictions are exactly the same. A new predictor has 1. */
TG_API tg_status tg_predictor_set_threads(tg_predictor *predictor, int32_t threads, tg_error *err);

/* Adds a game's position, in any phase, to the batch. It tries moves and takes them back; the game
 * is free to change afterwards. The grid must be of the predictor's size. */
TG_API tg_status tg_predictor_add(tg_predictor *predictor, tg_game *game, tg_view view,
                                  tg_error *err);

/* Empties the batch, and returns a prediction for each position in the order of adding. They last
 * until the next position is added, and do not depend on what else was in the batch. */
TG_API const tg_prediction *tg_predictor_run(tg_predictor *predictor);

#endif
