/* A game: a position with its rules and history. This is the referee.
 * An illegal move is an answer, not an error: the call succeeds and the ruling gives the reason. */
#ifndef TENGEN_GAME_H
#define TENGEN_GAME_H

#include <tengen/position.h>
#include <tengen/result.h>
#include <tengen/rules.h>

typedef struct tg_game tg_game;

typedef enum tg_phase {
    TG_PHASE_HANDICAP = 0, /* Black is placing a free handicap */
    TG_PHASE_PLAY = 1,
    TG_PHASE_STOPPED = 2, /* by passes: count the game or resume it */
    TG_PHASE_OVER = 3
} tg_phase;

typedef enum tg_reason {
    TG_LEGAL = 0,
    TG_OFF_BOARD = 1,
    TG_OCCUPIED = 2,
    TG_SUICIDE = 3,
    TG_KO = 4,
    TG_SUPERKO = 5,
    TG_OUT_OF_TURN = 6,
    TG_HANDICAP_FIRST = 7, /* a pass while handicap stones are still to be placed */
    TG_PLAY_IS_OVER = 8
} tg_reason;

typedef struct tg_ruling {
    tg_reason reason; /* of those from TG_OFF_BOARD to TG_OUT_OF_TURN, the first that applies */
    tg_colour colour;
    tg_point point;
    int32_t number;       /* the move's, from 1 */
    int32_t captured;     /* the opposing stones that it takes */
    int32_t lost;         /* the mover's own, in a suicide */
    int32_t repeats;      /* ko and superko: the move whose position it would repeat; else -1 */
    int32_t cycle_length; /* the moves since the position after this play last stood, or 0 */
} tg_ruling;

typedef struct tg_stone {
    tg_point point;
    tg_colour colour;
} tg_stone;

typedef struct tg_change {
    tg_point point;
    uint8_t before, after; /* colours */
} tg_change;

typedef enum tg_step_kind {
    TG_STEP_MOVE = 0,     /* a board play or a pass */
    TG_STEP_SETUP = 1,    /* points coloured without play */
    TG_STEP_HANDICAP = 2, /* one stone of a free handicap */
    TG_STEP_TURN = 3,     /* play resumed, or the turn given to a player */
    TG_STEP_END = 4       /* a result declared */
} tg_step_kind;

/* One entry of a game's history. */
typedef struct tg_step {
    tg_step_kind kind;
    tg_colour colour;  /* who moved; TG_EMPTY for the other kinds */
    tg_colour to_move; /* afterwards */
    tg_point point;
    int32_t number; /* the moves so far, this one included */
    int32_t change_count;
    const tg_change *changes; /* a play's stone, then the removals; valid until the next step */
} tg_step;

/* A chain captured within a cycle. */
typedef struct tg_ko_chain {
    tg_colour colour;
    int32_t captured_at; /* the move's number */
    int32_t size;
    const tg_point *points;
} tg_ko_chain;

/* A move sequence that ends in the position it began from. */
typedef struct tg_cycle {
    int32_t last_move, length;
    bool has_pass; /* without one it is a cyclical move sequence */
    int32_t chain_count;
    const tg_ko_chain *chains;
} tg_cycle;

/* Starts a game with the rules' own starting stones, or with a handicap placed as they say.
 * A handicap of 1 is no stone: Black starts, and the komi is that of a handicap game. */
TG_API tg_status tg_game_new(tg_game **out, const tg_graph *graph, const tg_rules *rules,
                             int32_t handicap, tg_error *err);
TG_API void tg_game_free(tg_game *game);

/* The same game with the same history, but nothing to redo: one for another thread to work on. */
TG_API tg_status tg_game_copy(tg_game **out, const tg_game *game, tg_error *err);

/* Rules on a move and plays it if it is legal. The point may be TG_PASS, and ruling NULL.
 * In the handicap phase this places Black's next stone. */
TG_API tg_status tg_game_play(tg_game *game, tg_colour colour, tg_point point, tg_ruling *ruling,
                              tg_error *err);

/* The same, for whoever is to move and a point by its standard name: "D4" or "pass". */
TG_API tg_status tg_game_play_named(tg_game *game, const char *name, tg_ruling *ruling,
                                    tg_error *err);

/* Rules on a move and plays it regardless, as a viewer must for a record: out of turn, on an
 * occupied point or after play has stopped. A move off the board changes no point. */
TG_API tg_status tg_game_force(tg_game *game, tg_colour colour, tg_point point, tg_ruling *ruling,
                               tg_error *err);

/* The ruling that tg_game_play() would give. It tries the move and takes it back. */
TG_API tg_ruling tg_game_try(tg_game *game, tg_colour colour, tg_point point);

/* Writes the legal board plays of the player to move, and returns how many there are.
 * out needs room for every point of the board. */
TG_API int32_t tg_game_legal_plays(tg_game *game, tg_point *out);

/* The point where the player to move may not retake a ko, or TG_NO_POINT. */
TG_API tg_point tg_game_ko_point(tg_game *game);

/* Writes a ruling of this game as one sentence without a full stop, and returns text. */
TG_API const char *tg_game_explain(const tg_game *game, const tg_ruling *ruling, tg_labels labels,
                                   char text[TG_MESSAGE_SIZE]);

/* "legal", "off-board", "occupied", "suicide", "ko", "superko", "turn", "handicap" or "over". */
TG_API const char *tg_reason_name(tg_reason reason);

/* Colours points without play. Repetition is judged from here on, as in a new game. */
TG_API tg_status tg_game_set_up(tg_game *game, const tg_stone *stones, int32_t count,
                                tg_colour to_move, tg_error *err);

/* Says how many of the stones that were set up or played are a handicap, for the komi and the
 * compensation. It places none, and is no step of the history. */
TG_API tg_status tg_game_set_handicap(tg_game *game, int32_t handicap, tg_error *err);

/* Gives the turn to a player, and resumes play if passes had stopped it. */
TG_API tg_status tg_game_set_turn(tg_game *game, tg_colour to_move, tg_error *err);

/* Resumes stopped play at one player's wish; the rules say who then moves. */
TG_API tg_status tg_game_resume(tg_game *game, tg_colour asker, tg_error *err);

TG_API tg_status tg_game_resign(tg_game *game, tg_colour loser, tg_error *err);

/* Ends the game with a result found elsewhere: a count, a flag fall, a forfeit. */
TG_API tg_status tg_game_finish(tg_game *game, tg_result result, tg_error *err);

/* Take back one step, or take it again; false if there is none. The starting setup stays.
 * Any new step drops those that could have been redone. */
TG_API bool tg_game_undo(tg_game *game);
TG_API bool tg_game_redo(tg_game *game);

TG_API const tg_graph *tg_game_graph(const tg_game *game);
TG_API const tg_position *tg_game_position(const tg_game *game);
TG_API const tg_rules *tg_game_rules(const tg_game *game);
TG_API tg_phase tg_game_phase(const tg_game *game);
TG_API tg_colour tg_game_to_move(const tg_game *game);
TG_API int32_t tg_game_move_count(const tg_game *game);
TG_API int32_t tg_game_handicap(const tg_game *game);
TG_API int32_t tg_game_handicap_left(const tg_game *game); /* stones still to be placed */
TG_API tg_score tg_game_komi(const tg_game *game);

/* The stones that a player has taken in play, the opponent's suicides included. */
TG_API int32_t tg_game_prisoners(const tg_game *game, tg_colour taker);

/* The number of the move that took the button; 0 if none has, or the rules have no button. */
TG_API int32_t tg_game_button_move(const tg_game *game);

/* The result once the phase is TG_PHASE_OVER; before that its outcome is unknown. */
TG_API tg_result tg_game_result(const tg_game *game);

/* Whether, with play stopped here, the rules count every stone as alive, as Tromp-Taylor's do. */
TG_API bool tg_game_stones_stay(const tg_game *game);

/* The history, from index 0, which is a setup: the empty board. */
TG_API int32_t tg_game_step_count(const tg_game *game);
TG_API tg_step tg_game_step(const tg_game *game, int32_t index);

/* The latest move, or a step of another kind with the point TG_NO_POINT if there is none. */
TG_API tg_step tg_game_last_move(const tg_game *game);

/* The cycle that a move closed. It is an error to ask of a move whose cycle_length was 0. */
TG_API tg_status tg_game_cycle(tg_cycle **out, const tg_game *game, int32_t move, tg_error *err);
TG_API void tg_cycle_free(tg_cycle *cycle);

#define TG_MAX_FIXED_HANDICAP 9

/* The largest fixed handicap on this board: 9, 4 or 0. */
TG_API int32_t tg_fixed_handicap_limit(const tg_graph *graph);

/* The points of a fixed handicap of 2 or more stones. */
TG_API tg_status tg_fixed_handicap(tg_point out[TG_MAX_FIXED_HANDICAP], const tg_graph *graph,
                                   int32_t stones, tg_handicap_order order, tg_error *err);

#endif
