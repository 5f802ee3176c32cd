/* The moves of a record's main line, and the positions round them that a review searches. */
#include "network/inputs.h"
#include "review/review.h"
#include "rules/game.h"

/* The position of the game as it stands, or NULL if it is over or has not begun. */
static tg_review_position *position_at(tg_review_state *r, const tg_game *game, tg_colour colour)
{
    tg_phase phase = tg_game_phase(game);
    if (phase == TG_PHASE_OVER || phase == TG_PHASE_HANDICAP)
        return NULL;
    int32_t steps = tg_game_step_count(game), last = r->position_count - 1;
    const int32_t *stones = game->position->counts;
    int32_t empty_points = game->position->graph->size - stones[TG_BLACK] - stones[TG_WHITE];
    if (last < 0 || r->positions[last].steps != steps || r->positions[last].colour != colour)
        r->positions[r->position_count++] =
            (tg_review_position){steps, colour, empty_points, .komi = tg_komi_by_area(game)};
    return &r->positions[r->position_count - 1];
}

static void list_moves(tg_review_state *r, const tg_replay *replay)
{
    for (int32_t i = 0; i < tg_game_step_count(replay->game); i++) {
        tg_step step = tg_game_step(replay->game, i);
        if (step.kind == TG_STEP_MOVE)
            r->moves[step.number - 1] = (tg_reviewed_move){step.number, step.colour, step.point};
    }
    for (int32_t i = 0; i < replay->illegal_count; i++)
        r->moves[replay->illegal[i].number - 1].reason = replay->illegal[i].reason;
}

/* How many moves at the start give a colour its handicap: it gets a second stone or more while the
 * other has none, and only passes or is passed over. After a pass, no more stones count than the
 * record's own handicap, if it has one. The game is at its start. */
static int32_t handicap_moves(const tg_review_state *r, const tg_game *game, tg_colour colour)
{
    const int32_t *counts = game->position->counts;
    int32_t stones = counts[colour], count = 0, most = INT32_MAX;
    for (int32_t i = 0; !counts[tg_opponent(colour)] && i < r->view.move_count; i++) {
        const tg_reviewed_move *move = &r->moves[i];
        bool is_stone = move->colour == colour && move->point >= 0;
        bool is_others_pass = move->colour != colour && move->point == TG_PASS;
        if (is_others_pass && tg_game_handicap(game) > 1)
            most = tg_game_handicap(game);
        if (move->reason != TG_LEGAL || !(is_stone || is_others_pass) || stones >= most)
            break;
        if (is_stone && ++stones > 1 && i > 0)
            count = i + 1;
    }
    return count;
}

/* Takes the game back to its start and forward again. */
void tg_review_find_positions(tg_review_state *r, const tg_replay *replay)
{
    tg_game *game = replay->game;
    list_moves(r, replay);
    if (!r->view.move_count) {
        r->start = position_at(r, game, tg_game_to_move(game));
        return;
    }
    while (tg_game_move_count(game) > 0)
        tg_game_undo(game);
    int32_t handicap = handicap_moves(r, game, TG_BLACK) + handicap_moves(r, game, TG_WHITE);
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        tg_move_state *state = &r->states[i];
        while (tg_game_move_count(game) == i)
            tg_game_redo(game);
        tg_game_undo(game);
        if (i >= handicap && (move->reason == TG_LEGAL || i == 0))
            state->before = position_at(r, game, move->colour);
        tg_game_redo(game);
        if (i >= handicap - 1)
            state->after = position_at(r, game, tg_opponent(move->colour));
        state->is_judged = state->before && state->after && move->reason == TG_LEGAL;
        move->assessment = i < handicap               ? TG_ASSESSMENT_HANDICAP
                           : move->reason != TG_LEGAL ? TG_ASSESSMENT_ILLEGAL
                           : state->is_judged         ? TG_ASSESSMENT_UNREACHED
                                                      : TG_ASSESSMENT_OVER;
    }
    r->start = r->states[0].before;
    while (tg_game_redo(game))
        continue;
}
