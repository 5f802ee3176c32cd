/* The history of a game: a log of changes for undo and redo, and a hash table of positions.
 * Equal hashes are confirmed by checking that the changes between the two positions cancel out, so
 * a collision never forbids a legal move. */
#include <string.h>

#include "base/error.h"
#include "rules/game.h"

enum {
    FIRST_STEPS = 512,  /* enough for nearly every real game */
    BUCKETS_A_STEP = 4, /* at least */
    MANY_CHANGES = 16   /* from here on, rebuilding all chains beats keeping them up to date */
};

static bool grow_steps(tg_game *game)
{
    int32_t capacity = game->step_capacity, bucket_count = 0, *buckets = NULL;
    if (!TG_RESERVE(game->steps, capacity, capacity ? capacity + 1 : FIRST_STEPS) ||
        !TG_RESERVE(buckets, bucket_count, (int64_t)capacity * BUCKETS_A_STEP))
        return false;
    tg_free(game->buckets);
    game->buckets = memset(buckets, 0xFF, (size_t)bucket_count * sizeof *buckets); /* TG_NO_STEP */
    game->bucket_mask = (uint32_t)bucket_count - 1;
    game->step_capacity = capacity;
    for (int32_t i = 0; i < game->step_count; i++)
        tg_history_link(game, i);
    return true;
}

static int32_t log_length(const tg_game *game)
{
    if (game->step_count == 0)
        return 0;
    return tg_history_top(game)->first_change + tg_history_top(game)->change_count;
}

bool tg_history_grow(tg_game *game, int32_t change_count)
{
    if (game->step_count == game->step_capacity && !grow_steps(game))
        return false;
    int64_t needed = (int64_t)log_length(game) + change_count;
    return needed <= game->change_capacity ||
           TG_RESERVE(game->changes, game->change_capacity, needed + FIRST_STEPS);
}

/* Marks hold the colour that a point had when it first changed, plus one. */
static void note_first_colour(uint8_t *marks, tg_point point, tg_colour before)
{
    if (!marks[point])
        marks[point] = (uint8_t)(before + 1);
}

/* Clears a point's mark, and says whether the point is back to the colour noted in it. */
static bool is_back(tg_game *game, tg_point point)
{
    uint8_t mark = game->marks[point];
    game->marks[point] = 0;
    return !mark || mark - 1 == game->position->colour[point];
}

/* Whether all the changes since a step, the trial's included, cancel out. */
static bool changes_cancel(tg_game *game, int32_t since, const tg_trial_play *trial)
{
    const tg_history_step *then = &game->steps[since];
    const tg_removal *removal = &trial->removal;
    int32_t from = then->first_change + then->change_count, to = log_length(game);
    for (int32_t i = from; i < to; i++)
        note_first_colour(game->marks, game->changes[i].point, game->changes[i].before);
    note_first_colour(game->marks, trial->placed.point, trial->placed.before);
    for (int32_t i = 0; i < removal->count; i++)
        note_first_colour(game->marks, removal->points[i], removal->colour);

    bool same = is_back(game, trial->placed.point);
    for (int32_t i = from; i < to; i++)
        same &= is_back(game, game->changes[i].point);
    for (int32_t i = 0; i < removal->count; i++)
        same &= is_back(game, removal->points[i]);
    return same;
}

/* The same play from the same position gives the same position. This spares a long cycle that is
 * played round many times from being compared in full at each move. */
static bool repeats_play(const tg_game *game, int32_t candidate, const tg_trial_play *trial)
{
    const tg_history_step *step = &game->steps[candidate];
    return tg_step_is_play(step) && tg_history_top(game)->same_position == candidate - 1 &&
           step->point == trial->placed.point && step->colour == trial->placed.after;
}

bool tg_history_has_position(tg_game *game, int32_t index, tg_trial_play trial)
{
    return repeats_play(game, index, &trial) || changes_cancel(game, index, &trial);
}

static void apply_changes(tg_game *game, const tg_history_step *step, bool forwards)
{
    bool many = step->change_count >= MANY_CHANGES;
    for (int32_t i = 0; i < step->change_count; i++) {
        tg_change change =
            game->changes[step->first_change + (forwards ? i : step->change_count - 1 - i)];
        (many ? tg_position_paint : tg_position_set)(game->position, change.point,
                                                     forwards ? change.after : change.before);
    }
    if (many)
        tg_position_rebuild(game->position);
}

bool tg_game_undo(tg_game *game)
{
    if (game->step_count <= game->fixed_count)
        return false;
    const tg_history_step *step = &game->steps[--game->step_count];
    game->buckets[step->hash & game->bucket_mask] = step->same_bucket;
    game->handicap_left += step->kind == TG_STEP_HANDICAP;
    apply_changes(game, step, false);
    return true;
}

bool tg_game_redo(tg_game *game)
{
    if (game->step_count == game->redo_limit)
        return false;
    const tg_history_step *step = &game->steps[game->step_count];
    tg_history_link(game, game->step_count++);
    game->handicap_left -= step->kind == TG_STEP_HANDICAP;
    apply_changes(game, step, true);
    return true;
}

static tg_status check_stones(const tg_game *game, const tg_stone *stones, int32_t count,
                              tg_colour to_move, tg_error *err)
{
    if (count < 0 || (to_move != TG_BLACK && to_move != TG_WHITE))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a setup needs 0 or more stones, and Black or White to move");
    for (int32_t i = 0; i < count; i++)
        if (!tg_graph_holds(game->position->graph, stones[i].point) ||
            (unsigned)stones[i].colour > TG_WHITE)
            return TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "stone %d of the setup needs a colour and a point on the board", i + 1);
    return tg_game_check_unfinished(game, err);
}

tg_status tg_game_set_up(tg_game *game, const tg_stone *stones, int32_t count, tg_colour to_move,
                         tg_error *err)
{
    tg_status status = check_stones(game, stones, count, to_move, err);
    if (status)
        return status;
    if (!tg_history_reserve(game, count))
        return TG_FAIL_MEMORY(err);
    tg_history_step *step = tg_history_begin_step(game, TG_STEP_SETUP);
    /* Backwards, so that where a point is given twice the later colour stands. */
    for (int32_t i = count - 1; i >= 0; i--) {
        tg_change change = {stones[i].point, game->position->colour[stones[i].point],
                            (uint8_t)stones[i].colour};
        if (!game->marks[change.point] && change.before != change.after)
            game->changes[step->first_change + step->change_count++] = change;
        game->marks[change.point] = 1;
    }
    for (int32_t i = 0; i < count; i++)
        game->marks[stones[i].point] = 0;
    apply_changes(game, step, true);
    tg_history_restart_repetition(game, step, game->step_count, to_move);
    if (game->step_count == game->fixed_count)
        game->fixed_count++;
    tg_history_push(game);
    return TG_OK;
}

void tg_history_restart_repetition(const tg_game *game, tg_history_step *step, int32_t index,
                                   tg_colour to_move)
{
    int waiting = (int)tg_opponent(to_move) - 1;
    step->hash = game->position->hash;
    step->to_move = (uint8_t)to_move;
    step->pass_run = 0;
    step->floor = step->left_by[waiting] = step->made_by[waiting] = index;
    step->same_position = step->left_by[1 - waiting] = step->made_by[1 - waiting] = TG_NO_STEP;
}

void tg_game_give_first_move(tg_game *game, tg_colour to_move)
{
    tg_history_restart_repetition(game, tg_history_top(game), game->step_count - 1, to_move);
}

int32_t tg_game_step_count(const tg_game *game)
{
    return game->step_count;
}

tg_step tg_game_step(const tg_game *game, int32_t index)
{
    const tg_history_step *step = &game->steps[index];
    return (tg_step){step->kind,
                     step->colour,
                     step->to_move,
                     step->point,
                     step->number,
                     step->change_count,
                     game->changes + step->first_change};
}

tg_step tg_game_last_move(const tg_game *game)
{
    int32_t index = game->step_count - 1;
    while (index > 0 && game->steps[index].kind != TG_STEP_MOVE)
        index--;
    return tg_game_step(game, index);
}
