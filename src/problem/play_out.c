/* Playing a fight out on a game, against the solver. */
#include "base/error.h"
#include "problem/exercise.h"

void tg_question_set_turn(tg_question *question, tg_game *game, tg_colour to_play)
{
    bool is_banned = !to_play || to_play == tg_game_to_move(game);
    question->to_play = to_play;
    question->ko = is_banned ? tg_game_ko_point(game) : TG_NO_POINT;
}

tg_point tg_finding_resistance(const tg_finding *finding)
{
    if (finding->move != TG_NO_POINT || finding->fate == TG_FATE_UNKNOWN)
        return finding->move;
    return finding->line_length ? finding->line[0] : TG_PASS;
}

static tg_status resume_if_stopped(tg_game *game, tg_error *err)
{
    bool is_stopped = tg_game_phase(game) == TG_PHASE_STOPPED;
    return is_stopped ? tg_game_set_turn(game, tg_game_to_move(game), err) : TG_OK;
}

tg_status tg_game_play_on(tg_game *game, tg_point point, tg_ruling *ruling, tg_error *err)
{
    int32_t steps = tg_game_step_count(game), moves = tg_game_move_count(game);
    bool was_stopped = tg_game_phase(game) == TG_PHASE_STOPPED;
    tg_status status = resume_if_stopped(game, err);
    if (!status && !(status = tg_game_play(game, tg_game_to_move(game), point, ruling, err)))
        status = resume_if_stopped(game, err);
    while ((status || (was_stopped && tg_game_move_count(game) == moves)) &&
           tg_game_step_count(game) > steps)
        tg_game_undo(game);
    return status;
}

static tg_status play_named(tg_game *game, const char *name, tg_error *err)
{
    char why[TG_MESSAGE_SIZE];
    tg_ruling ruling;
    tg_point point;
    tg_status status;
    if ((status =
             tg_graph_find_point(&point, tg_game_graph(game), name, TG_LABELS_STANDARD, err)) ||
        (status = tg_game_play_on(game, point, &ruling, err)) || !ruling.reason)
        return status;
    return TG_FAIL(err, TG_ERROR_ARGUMENT, "%s",
                   tg_game_explain(game, &ruling, TG_LABELS_STANDARD, why));
}

tg_status tg_game_play_out(tg_game *game, const char *moves, tg_error *err)
{
    int32_t steps = tg_game_step_count(game);
    char name[TG_WORD_SIZE];
    tg_status status = TG_OK;
    for (int32_t count = 0; !status && tg_next_word(&moves, name); count++)
        status = count < TG_MAX_PLAYED_OUT
                     ? play_named(game, name, err)
                     : TG_FAIL(err, TG_ERROR_LIMIT, "at most %d moves can be played out",
                               TG_MAX_PLAYED_OUT);
    while (status && tg_game_step_count(game) > steps)
        tg_game_undo(game);
    return status;
}
