/* The inside of a game: its history as an array of steps, each with the state after it.
 *
 *   history.c   taking, undoing and redoing steps; finding an earlier equal position
 *   referee.c   rulings on moves
 *   game.c      phases, results and the plain questions
 *   setups.c    handicaps and starting stones */
#ifndef TG_RULES_GAME_H
#define TG_RULES_GAME_H

#include <tengen/game.h>

#include "board/position.h"

/* Steps refer to each other by index. */
#define TG_NO_STEP (-1)

typedef struct tg_entry {
    uint64_t hash;
    tg_point point;
    uint8_t kind, colour, to_move;
    uint8_t pass_run; /* passes in a row up to here, saturating */
    int32_t number;
    int32_t first_change, change_count;
    int32_t prisoners[2]; /* by taker - 1 */
    int32_t last_pass;
    int32_t floor;       /* the latest setup: repetition is judged no further back */
    int32_t same_bucket; /* the step before this one in its bucket of the hash table */
    /* The latest earlier step with this very position; and, by colour - 1, the latest up to and
     * including this one at which a player left it by any move, and made it by a board play.
     * They are handed on from twin to twin, so that one look-up answers every ko rule. */
    int32_t twin, left_by[2], made_by[2];
} tg_entry;

struct tg_game {
    tg_rules rules;
    tg_position *position;
    int32_t handicap, handicap_left;
    tg_result declared; /* by the TG_STEP_END, which can only be the last step */

    tg_entry *steps;
    int32_t step_count, step_capacity;
    int32_t redo_limit;  /* steps from step_count up to here were undone */
    int32_t fixed_count; /* the starting steps, which are never undone */
    tg_change *changes;
    int32_t change_capacity;
    int32_t *buckets; /* by hash: the latest step, or TG_NO_STEP */
    uint32_t bucket_mask;

    uint8_t *marks; /* for comparing positions: one for each point, all 0 between calls */
};

static inline tg_entry *tg_history_top(const tg_game *game)
{
    return &game->steps[game->step_count - 1];
}

/* Whether a step put a stone on the board by play. */
static inline bool tg_entry_is_play(const tg_entry *step)
{
    return step->kind == TG_STEP_MOVE && step->point >= 0;
}

/* A game on an empty board with Black to move, whatever the rules' start. The handicap is only
 * noted, for komi and compensation. */
tg_status tg_game_new_bare(tg_game **out, const tg_graph *graph, const tg_rules *rules,
                           int32_t handicap, tg_error *err);

/* Changes who moves after the last step, which must be a setup. A record often shows that only by
 * its next move. */
void tg_game_give_first_move(tg_game *game, tg_colour to_move);

/* Makes room for one more step with this many changes. Until the step is pushed, nothing else
 * can fail. */
bool tg_history_reserve(tg_game *game, int32_t change_count);

/* The next step, as far as it follows from the last: no changes, the same player to move. */
tg_entry tg_history_draft(const tg_game *game, tg_step_kind kind);

/* Makes the step with this index the start of repetition: the position on the board counts as made
 * by a board play of the player who is not to move. */
void tg_entry_begin_anew(const tg_game *game, tg_entry *step, int32_t index, tg_colour to_move);

/* Adds a step whose changes are in the log and on the board. */
void tg_history_push(tg_game *game, const tg_entry *step);

/* A board play that is on the board, but not yet in the history. */
typedef struct tg_trial {
    tg_change placed;
    tg_removal removal;
} tg_trial;

/* The latest step whose position equals the one on the board, compared point by point. */
int32_t tg_history_find_twin(tg_game *game, const tg_trial *trial);

/* Refuses to go on with a game that has a result. */
tg_status tg_game_check_unfinished(const tg_game *game, tg_error *err);

#endif
