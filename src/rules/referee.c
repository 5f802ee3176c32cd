/* Rulings. A move is tried on the board, ruled on, and then either entered in the history or taken
 * back. */
#include <string.h>

#include "base/error.h"
#include "rules/game.h"

/* Whether a play takes back exactly the one stone that has just taken exactly one stone. */
TG_ALWAYS_INLINE bool retakes_ko(const tg_game *game, const tg_trial_play *trial)
{
    const tg_history_step *last = tg_history_top(game);
    return trial->removal.count == 1 && last->change_count == 2 && tg_step_is_play(last) &&
           trial->removal.colour != trial->placed.after && trial->removal.colour == last->colour &&
           trial->removal.points[0] == last->point &&
           game->changes[last->first_change + 1].point == trial->placed.point;
}

static bool was_just_emptied(const tg_game *game, tg_point point, tg_colour mover)
{
    const tg_history_step *last = tg_history_top(game);
    if (!tg_step_is_play(last) || last->colour == mover)
        return false;
    for (int32_t i = 1; i < last->change_count; i++)
        if (game->changes[last->first_change + i].point == point)
            return true;
    return false;
}

/* The step whose position the ko rule does not let this play bring back, or TG_NO_STEP. */
static int32_t forbidden_step(const tg_game *game, int32_t same_position, tg_colour mover,
                              bool retakes)
{
    const tg_history_step *then = &game->steps[same_position];
    switch (game->rules.ko) {
    case TG_KO_POSITIONAL:
        return same_position;
    case TG_KO_SITUATIONAL: /* the retake matters only where a colour moved twice running */
        return retakes ? same_position : then->left_by[mover - 1];
    case TG_KO_NATURAL_SITUATIONAL:
        return then->made_by[mover - 1];
    default:
        return retakes ? same_position : TG_NO_STEP;
    }
}

TG_ALWAYS_INLINE void rule_on_play(const tg_game *game, const tg_trial_play *trial,
                                   int32_t same_position, tg_ruling *ruling)
{
    const tg_rules *rules = &game->rules;
    bool is_suicide = trial->removal.colour == ruling->colour;
    ruling->lost = is_suicide ? trial->removal.count : 0;
    ruling->captured = trial->removal.count - ruling->lost;
    if (trial->placed.before != TG_EMPTY) {
        ruling->reason = TG_OCCUPIED;
        return;
    }
    if (same_position != TG_NO_STEP)
        ruling->cycle_length = ruling->number - game->steps[same_position].number;
    if (is_suicide && (rules->suicide == TG_SUICIDE_NONE ||
                       (rules->suicide == TG_SUICIDE_MULTI && ruling->lost == 1))) {
        ruling->reason = TG_SUICIDE;
        return;
    }
    if (same_position != TG_NO_STEP) {
        bool retakes = retakes_ko(game, trial);
        int32_t forbidden = forbidden_step(game, same_position, ruling->colour, retakes);
        if (forbidden != TG_NO_STEP) {
            ruling->reason = retakes ? TG_KO : TG_SUPERKO;
            ruling->repeats = game->steps[forbidden].number;
            return;
        }
    }
    if (rules->emptied_point_ban && was_just_emptied(game, ruling->point, ruling->colour))
        ruling->reason = TG_KO;
}

/* A move that has been ruled on. A board play is on the board. */
typedef struct attempt {
    tg_ruling ruling;
    tg_trial_play trial;
    int32_t same_position;
    bool is_play;
} attempt;

/* For a board play, move->trial says what it did. */
static void rule_on_move(attempt *move, tg_game *game, tg_colour colour, tg_point point)
{
    const tg_history_step *last = tg_history_top(game);
    move->ruling =
        (tg_ruling){.colour = colour, .point = point, .number = last->number + 1, .repeats = -1};
    move->is_play = tg_graph_holds(game->position->graph, point);
    if (move->is_play) {
        move->same_position = tg_history_find_position(game, &move->trial);
        rule_on_play(game, &move->trial, move->same_position, &move->ruling);
    } else if (point != TG_PASS) {
        move->ruling.reason = TG_OFF_BOARD;
    }
    if (move->ruling.reason == TG_LEGAL && colour != last->to_move)
        move->ruling.reason = TG_OUT_OF_TURN;
}

static void try_move(attempt *move, tg_game *game, tg_colour colour, tg_point point)
{
    if (tg_graph_holds(game->position->graph, point)) {
        move->trial.placed = (tg_change){point, game->position->colour[point], (uint8_t)colour};
        move->trial.removal = tg_position_play(game->position, point, colour);
    }
    rule_on_move(move, game, colour, point);
}

static void take_back(tg_game *game, const attempt *move)
{
    if (!move->is_play)
        return;
    const tg_removal *removal = &move->trial.removal;
    for (int32_t i = 0; i < removal->count; i++)
        tg_position_set(game->position, removal->points[i], removal->colour);
    tg_position_set(game->position, move->trial.placed.point, move->trial.placed.before);
}

TG_ALWAYS_INLINE void log_play(tg_game *game, const attempt *move, tg_history_step *step)
{
    const tg_removal *removal = &move->trial.removal;
    tg_change *changes = game->changes + step->first_change;
    changes[0] = move->trial.placed;
    for (int32_t i = 0; i < removal->count; i++) {
        changes[1 + i] = (tg_change){removal->points[i], (uint8_t)removal->colour, TG_EMPTY};
        step->prisoners[removal->colour == TG_BLACK]++;
    }
    step->change_count = 1 + removal->count;
    step->point = move->ruling.point;
    step->hash = game->position->hash;
    step->same_position = move->same_position;
    for (int i = 0; i < 2; i++) {
        step->left_by[i] =
            move->same_position < 0 ? TG_NO_STEP : game->steps[move->same_position].left_by[i];
        step->made_by[i] =
            move->same_position < 0 ? TG_NO_STEP : game->steps[move->same_position].made_by[i];
    }
    step->made_by[move->ruling.colour - 1] = game->step_count;
    step->pass_run = 0;
}

TG_ALWAYS_INLINE void enter_move(tg_game *game, const attempt *move)
{
    tg_colour colour = move->ruling.colour;
    tg_history_step *step = tg_history_begin_step(game, TG_STEP_MOVE);
    step->colour = (uint8_t)colour;
    step->to_move = (uint8_t)tg_opponent(colour);
    step->number++;
    if (move->is_play) {
        log_play(game, move, step);
    } else if (move->ruling.point == TG_PASS) {
        step->point = TG_PASS;
        step->last_pass = game->step_count;
        step->pass_run += step->pass_run < UINT8_MAX;
        /* The button is a part of the position, so once it is taken no earlier one can return. */
        if (tg_button_is_free(game))
            tg_history_restart_repetition(game, step, game->step_count, tg_opponent(colour));
    }
    step->left_by[colour - 1] = game->step_count;
    tg_history_push(game);
}

static void enter_handicap_stone(tg_game *game, const attempt *move)
{
    tg_history_step *step = tg_history_begin_step(game, TG_STEP_HANDICAP);
    log_play(game, move, step);
    tg_history_restart_repetition(game, step, game->step_count,
                                  --game->handicap_left ? TG_BLACK : TG_WHITE);
    tg_history_push(game);
}

/* As try_move, with what the phase of a live game adds. */
static void try_live_move(attempt *move, tg_game *game, tg_colour colour, tg_point point)
{
    tg_phase phase = tg_game_phase(game);
    bool is_player = colour == TG_BLACK || colour == TG_WHITE;
    bool is_live = phase == TG_PHASE_PLAY || phase == TG_PHASE_HANDICAP;
    try_move(move, game, colour, is_live && is_player ? point : TG_PASS);
    tg_ruling *ruling = &move->ruling;
    ruling->point = point;
    if (!is_live)
        ruling->reason = TG_PLAY_IS_OVER;
    else if (phase == TG_PHASE_HANDICAP && ruling->lost && ruling->reason != TG_OCCUPIED)
        ruling->reason = TG_SUICIDE;
    else if (phase == TG_PHASE_HANDICAP && point == TG_PASS && ruling->reason == TG_LEGAL)
        ruling->reason = TG_HANDICAP_FIRST;
}

tg_ruling tg_game_try(tg_game *game, tg_colour colour, tg_point point)
{
    attempt move;
    try_live_move(&move, game, colour, point);
    take_back(game, &move);
    return move.ruling;
}

tg_ruling tg_game_try_board(tg_game *game, tg_colour colour, tg_point point)
{
    attempt move;
    try_move(&move, game, colour, point);
    take_back(game, &move);
    if (move.ruling.reason == TG_OUT_OF_TURN)
        move.ruling.reason = TG_LEGAL;
    return move.ruling;
}

static tg_status prepare(tg_game *game, tg_colour colour, tg_error *err)
{
    if (colour != TG_BLACK && colour != TG_WHITE)
        return tg_check_player(colour, err);
    return tg_history_reserve(game, game->position->graph->size + 1) ? TG_OK : TG_FAIL_MEMORY(err);
}

tg_status tg_game_play(tg_game *game, tg_colour colour, tg_point point, tg_ruling *ruling,
                       tg_error *err)
{
    tg_status status = prepare(game, colour, err);
    if (status)
        return status;
    attempt move;
    try_live_move(&move, game, colour, point);
    if (move.ruling.reason != TG_LEGAL)
        take_back(game, &move);
    else if (game->handicap_left)
        enter_handicap_stone(game, &move);
    else
        enter_move(game, &move);
    if (ruling)
        *ruling = move.ruling;
    return TG_OK;
}

tg_status tg_game_play_named(tg_game *game, const char *name, tg_ruling *ruling, tg_error *err)
{
    tg_point point;
    tg_status status =
        tg_graph_find_point(&point, game->position->graph, name, TG_LABELS_STANDARD, err);
    return status ? status : tg_game_play(game, tg_game_to_move(game), point, ruling, err);
}

TG_ALWAYS_INLINE bool is_new_hash(const tg_history_step *steps, int32_t latest_in_bucket,
                                  uint64_t hash)
{
    for (int32_t i = latest_in_bucket; i != TG_NO_STEP; i = steps[i].same_bucket)
        if (steps[i].hash == hash)
            return false;
    return true;
}

TG_ALWAYS_INLINE bool is_play_by(const tg_position *position, tg_stone move, tg_colour colour)
{
    return move.colour == colour && (uint32_t)move.point < (uint32_t)position->graph->size;
}

/* Nine moves in ten are quiet: they are in turn, on an empty point, remove nothing and give a hash
 * that has not been seen. They need no ruling. This enters them as enter_move() would, up to the
 * first that is not, and returns how many. *has_placed says that the stone of that one is on the
 * board, as by tg_position_place(). The history must have room for all, and `moves` must hold one
 * more, to look ahead to. */
TG_NOINLINE static int32_t enter_quiet_plays(tg_game *game, const tg_stone *moves, int32_t count,
                                             bool *has_placed)
{
    tg_position *position = game->position;
    const tg_history_step *last = tg_history_top(game);
    const tg_history_step common = {.kind = TG_STEP_MOVE,
                                    .change_count = 1,
                                    .prisoners = {last->prisoners[0], last->prisoners[1]},
                                    .last_pass = last->last_pass,
                                    .floor = last->floor,
                                    .same_position = TG_NO_STEP,
                                    .left_by = {TG_NO_STEP, TG_NO_STEP},
                                    .made_by = {TG_NO_STEP, TG_NO_STEP}};
    tg_history_step *step = game->steps + game->step_count;
    int32_t first_change = last->first_change + last->change_count, number = last->number + 1;
    int32_t first_index = game->step_count, i = 0;
    tg_colour colour = last->to_move;
    if (!is_play_by(position, moves[0], colour))
        return 0;
    tg_tag friends = tg_position_friends(position, moves[0].point, colour);
    for (; i < count; i++, step++, colour = tg_opponent(colour)) {
        tg_point point = moves[i].point;
        if (position->colour[point] != TG_EMPTY ||
            !is_play_by(position, moves[i + 1], tg_opponent(colour)))
            break;
        tg_tag own_friends = friends;
        friends = tg_position_friends(position, moves[i + 1].point, tg_opponent(colour));
        bool may_remove = tg_position_place_by(position, point, colour, own_friends);
        uint64_t hash = position->hash;
        int32_t *bucket = &game->buckets[hash & game->bucket_mask];
        if (may_remove || !is_new_hash(game->steps, *bucket, hash)) {
            *has_placed = true;
            break;
        }
        memcpy(step, &common, sizeof common);
        step->hash = hash;
        step->point = point;
        step->colour = (uint8_t)colour;
        step->to_move = (uint8_t)tg_opponent(colour);
        step->number = number + i;
        step->first_change = first_change + i;
        step->same_bucket = *bucket;
        *bucket = step->left_by[colour - 1] = step->made_by[colour - 1] = first_index + i;
        game->changes[first_change + i] = (tg_change){point, TG_EMPTY, (uint8_t)colour};
    }
    game->redo_limit = game->step_count = first_index + i;
    return i;
}

/* How many quiet plays the history has room for, besides a step with so many changes. */
static int32_t room_for_quiet_plays(const tg_game *game, int32_t change_count)
{
    const tg_history_step *top = tg_history_top(game);
    return TG_MIN(game->step_capacity - game->step_count - 1,
                  game->change_capacity - top->first_change - top->change_count - change_count);
}

tg_status tg_game_force_run(tg_game *game, const tg_stone *moves, int32_t count, int32_t *played,
                            tg_ruling *ruling, tg_error *err)
{
    int32_t most_changes = game->position->graph->size + 1;
    for (int32_t i = 0; i < count; i++) {
        if (!tg_history_reserve(game, most_changes))
            return TG_FAIL_MEMORY(err);
        bool has_placed = false;
        if (i + 1 < count && !game->rules.emptied_point_ban) { /* the last needs its ruling */
            int32_t room = room_for_quiet_plays(game, most_changes);
            i += enter_quiet_plays(game, moves + i, TG_MIN(count - 1 - i, room), &has_placed);
        }
        tg_point point = moves[i].point;
        tg_colour colour = moves[i].colour;
        attempt move;
        if (has_placed) {
            move.trial = (tg_trial_play){{point, TG_EMPTY, (uint8_t)colour},
                                         tg_position_finish_play(game->position, point, colour)};
            rule_on_move(&move, game, colour, point);
        } else {
            try_move(&move, game, colour, point);
        }
        enter_move(game, &move);
        if (move.ruling.reason || move.ruling.cycle_length || i + 1 == count) {
            *ruling = move.ruling;
            *played = i + 1;
            break;
        }
    }
    return TG_OK;
}

tg_status tg_game_force(tg_game *game, tg_colour colour, tg_point point, tg_ruling *ruling,
                        tg_error *err)
{
    if (game->handicap_left)
        return TG_FAIL(err, TG_ERROR_STATE, "handicap stones are still to be placed");
    tg_ruling own;
    int32_t played;
    tg_status status = tg_game_check_unfinished(game, err);
    if (status || (status = prepare(game, colour, err)))
        return status;
    return tg_game_force_run(game, &(tg_stone){point, colour}, 1, &played, ruling ? ruling : &own,
                             err);
}

int32_t tg_game_legal_plays(tg_game *game, tg_point *out)
{
    int32_t count = 0;
    for (tg_point p = 0; p < game->position->graph->size; p++)
        if (game->position->colour[p] == TG_EMPTY &&
            tg_game_try(game, tg_game_to_move(game), p).reason == TG_LEGAL)
            out[count++] = p;
    return count;
}

tg_point tg_game_ko_point(tg_game *game)
{
    const tg_history_step *last = tg_history_top(game);
    if (!tg_step_is_play(last) || last->change_count != 2)
        return TG_NO_POINT;
    tg_point emptied = game->changes[last->first_change + 1].point;
    return tg_game_try(game, last->to_move, emptied).reason == TG_KO ? emptied : TG_NO_POINT;
}
