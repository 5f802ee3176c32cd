/* The phases of a game: how it starts, stops, resumes and ends. */
#include "rules/game.h"

#include "base/error.h"

tg_status tg_game_new_bare(tg_game **out, const tg_graph *graph, const tg_rules *rules,
                           int32_t handicap, tg_error *err)
{
    *out = NULL;
    if (tg_rules_check(rules, err))
        return TG_ERROR_ARGUMENT;
    tg_game *game = tg_allocate(sizeof *game + (size_t)graph->size, 1);
    if (!game || tg_position_new(&game->position, graph, err) ||
        !tg_history_grow(game, graph->size + 1)) {
        tg_game_free(game);
        return TG_FAIL_MEMORY(err);
    }
    game->marks = (uint8_t *)(game + 1);
    game->rules = *rules;
    game->handicap = handicap;
    game->fixed_count = 1;
    game->steps[0] =
        (tg_history_step){.kind = TG_STEP_SETUP, .point = TG_NO_POINT, .last_pass = TG_NO_STEP};
    tg_history_restart_repetition(game, game->steps, 0, TG_BLACK);
    tg_history_push(game);
    *out = game;
    return TG_OK;
}

void tg_game_free(tg_game *game)
{
    if (!game)
        return;
    tg_position_free(game->position);
    tg_free(game->steps);
    tg_free(game->changes);
    tg_free(game->buckets);
    tg_free(game);
}

bool tg_step_ends_second_cycle(const tg_game *game, const tg_history_step *now)
{
    const tg_history_step *step = now;
    for (int round = 0; round < 2; round++) {
        if (!tg_step_is_play(step) || step->same_position == TG_NO_STEP ||
            step->same_position < now->last_pass)
            return false;
        step = &game->steps[step->same_position];
        if (step->to_move != now->to_move)
            return false;
    }
    return true;
}

tg_result tg_game_result(const tg_game *game)
{
    const tg_history_step *now = tg_history_top(game);
    const tg_rules *rules = &game->rules;
    if (now->kind == TG_STEP_END)
        return game->declared;
    if (rules->first_capture && now->prisoners[0] + now->prisoners[1] > 0) {
        while (now[-1].prisoners[0] + now[-1].prisoners[1] > 0) /* a record may have gone on */
            now--;
        return (tg_result){TG_OUTCOME_WIN, now->prisoners[0] ? TG_BLACK : TG_WHITE, 0};
    }
    if (rules->ko == TG_KO_SIMPLE && rules->long_cycle != TG_CYCLE_PLAY_ON &&
        tg_step_ends_second_cycle(game, tg_history_top(game)))
        return (tg_result){rules->long_cycle == TG_CYCLE_DRAW ? TG_OUTCOME_DRAW
                                                              : TG_OUTCOME_NO_RESULT,
                           TG_EMPTY, 0};
    return (tg_result){0};
}

static bool passes_stop_play(const tg_game *game, const tg_history_step *step)
{
    bool white_must_pass = game->rules.pass_stones && step->to_move == TG_WHITE;
    return step->pass_run >= (game->rules.three_passes ? 3 : 2) && !white_must_pass;
}

tg_phase tg_game_phase(const tg_game *game)
{
    if (tg_game_result(game).outcome != TG_OUTCOME_UNKNOWN)
        return TG_PHASE_OVER;
    if (game->handicap_left)
        return TG_PHASE_HANDICAP;
    return passes_stop_play(game, tg_history_top(game)) ? TG_PHASE_STOPPED : TG_PHASE_PLAY;
}

bool tg_game_stones_stay(const tg_game *game)
{
    if (game->rules.ending != TG_ENDING_AGREE_OR_STAY)
        return game->rules.ending == TG_ENDING_AS_IT_STANDS;
    const tg_history_step *step = tg_history_top(game);
    step -= step->kind == TG_STEP_END;
    if (!passes_stop_play(game, step))
        return false;
    while (step->point == TG_PASS)
        step--;
    return step->kind == TG_STEP_TURN && passes_stop_play(game, step - 1);
}

tg_status tg_check_player(tg_colour player, tg_error *err)
{
    if (player != TG_BLACK && player != TG_WHITE)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "only Black and White move");
    return TG_OK;
}

tg_status tg_game_check_unfinished(const tg_game *game, tg_error *err)
{
    if (tg_history_top(game)->kind == TG_STEP_END)
        return TG_FAIL(err, TG_ERROR_STATE, "the game is over");
    return TG_OK;
}

tg_status tg_game_set_turn(tg_game *game, tg_colour to_move, tg_error *err)
{
    if (tg_check_player(to_move, err))
        return TG_ERROR_ARGUMENT;
    if (game->handicap_left)
        return TG_FAIL(err, TG_ERROR_STATE, "handicap stones are still to be placed");
    tg_status status = tg_game_check_unfinished(game, err);
    if (status)
        return status;
    if (!tg_history_reserve(game, 0))
        return TG_FAIL_MEMORY(err);
    tg_history_step *step = tg_history_begin_step(game, TG_STEP_TURN);
    step->to_move = (uint8_t)to_move;
    step->pass_run = 0;
    step->left_by[tg_opponent(to_move) - 1] = game->step_count;
    tg_history_push(game);
    return TG_OK;
}

tg_status tg_game_resume(tg_game *game, tg_colour asker, tg_error *err)
{
    if (tg_check_player(asker, err))
        return TG_ERROR_ARGUMENT;
    if (tg_game_phase(game) != TG_PHASE_STOPPED)
        return TG_FAIL(err, TG_ERROR_STATE, "only play that passes have stopped can resume");
    if (game->rules.ending == TG_ENDING_AS_IT_STANDS)
        return TG_FAIL(err, TG_ERROR_STATE, "under these rules play does not resume");
    bool opponent_first = game->rules.ending == TG_ENDING_OPPONENT_FIRST;
    return tg_game_set_turn(game, opponent_first ? tg_opponent(asker) : tg_game_to_move(game), err);
}

tg_status tg_game_finish(tg_game *game, tg_result result, tg_error *err)
{
    bool has_winner = result.winner == TG_BLACK || result.winner == TG_WHITE;
    bool needs_none = result.outcome == TG_OUTCOME_DRAW || result.outcome == TG_OUTCOME_NO_RESULT;
    if (result.outcome < TG_OUTCOME_COUNT || result.outcome > TG_OUTCOME_NO_RESULT ||
        result.margin < 0 || (needs_none ? result.winner != TG_EMPTY : !has_winner))
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "a result is a draw, no result, or a win for Black or White");
    if (tg_game_phase(game) == TG_PHASE_OVER)
        return TG_FAIL(err, TG_ERROR_STATE, "the game is over");
    if (!tg_history_reserve(game, 0))
        return TG_FAIL_MEMORY(err);
    tg_history_begin_step(game, TG_STEP_END);
    game->declared = result;
    tg_history_push(game);
    return TG_OK;
}

tg_status tg_game_resign(tg_game *game, tg_colour loser, tg_error *err)
{
    return tg_game_finish(game, (tg_result){TG_OUTCOME_RESIGNATION, tg_opponent(loser), 0}, err);
}

const tg_graph *tg_game_graph(const tg_game *game)
{
    return game->position->graph;
}

const tg_position *tg_game_position(const tg_game *game)
{
    return game->position;
}

const tg_rules *tg_game_rules(const tg_game *game)
{
    return &game->rules;
}

tg_colour tg_game_to_move(const tg_game *game)
{
    return tg_history_top(game)->to_move;
}

int32_t tg_game_move_count(const tg_game *game)
{
    return tg_history_top(game)->number;
}

int32_t tg_game_handicap(const tg_game *game)
{
    return game->handicap;
}

int32_t tg_game_handicap_left(const tg_game *game)
{
    return game->handicap_left;
}

tg_score tg_game_komi(const tg_game *game)
{
    return game->handicap ? game->rules.handicap_komi : game->rules.komi;
}

int32_t tg_game_prisoners(const tg_game *game, tg_colour taker)
{
    return tg_history_top(game)->prisoners[taker == TG_WHITE];
}

static const tg_history_step *first_pass(const tg_game *game)
{
    const tg_history_step *pass = NULL;
    for (int32_t i = tg_history_top(game)->last_pass; i != TG_NO_STEP; i = pass[-1].last_pass)
        pass = &game->steps[i];
    return pass;
}

tg_colour tg_first_to_pass(const tg_game *game)
{
    const tg_history_step *pass = first_pass(game);
    return pass ? pass->colour : TG_EMPTY;
}

int32_t tg_game_button_move(const tg_game *game)
{
    const tg_history_step *pass = game->rules.button ? first_pass(game) : NULL;
    return pass ? pass->number : 0;
}
