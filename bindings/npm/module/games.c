/* The calls to the referee. The subject is a game, unless a call says otherwise. */
#include "bindings/npm/module/call.h"
#include "service/json/board.h"

/* The subject is a graph. */
CALL(new_game)
{
    tg_rules rules = field_rules(c, tg_preset_at(0)->rules, false);
    int32_t handicap =
        (int32_t)field_number(c->io, "handicap", 0, tg_graph_point_count(c->subject), 0);
    tg_game *game;
    if (WORKS(c, tg_game_new, &game, c->subject, &rules, handicap))
        answer_game(c, game);
}

CALL(free_game)
{
    tg_game_free(c->subject);
}

CALL(game_state)
{
    static const char *const phases[] = {"handicap", "play", "stopped", "over"};
    tg_game *game = c->subject;
    char rules[TG_RULES_TEXT_SIZE], result[TG_RESULT_TEXT_SIZE];
    bool is_over = tg_game_phase(game) == TG_PHASE_OVER;
    json_t *state = json_position(game);
    json_put(state, "phase", json_text(phases[tg_game_phase(game)]));
    json_put(state, "rules", json_text(tg_rules_format(tg_game_rules(game), false, rules)));
    json_put(state, "komi", json_score(tg_game_komi(game)));
    json_put(state, "handicap", json_integer(tg_game_handicap(game)));
    json_put(state, "prisoners",
             json_pack("{si si}", "B", tg_game_prisoners(game, TG_BLACK), "W",
                       tg_game_prisoners(game, TG_WHITE)));
    json_put(state, "result",
             json_text(is_over ? tg_result_format(tg_game_result(game), result) : NULL));
    answer(c, state);
}

CALL(game_moves)
{
    json_t *moves = json_array();
    for (int32_t i = 0; i < tg_game_step_count(c->subject); i++)
        if (tg_game_step(c->subject, i).kind == TG_STEP_MOVE)
            json_add(moves, json_step(tg_game_graph(c->subject), tg_game_step(c->subject, i)));
    answer(c, moves);
}

CALL(stone_at)
{
    tg_point point = field_point(c->io, "point", tg_game_graph(c->subject));
    if (point < 0)
        refuse_as_invalid(c->io, "a pass is no point of the board");
    else
        answer(c, json_colour(tg_position_colour(tg_game_position(c->subject), point)));
}

CALL(legal_plays)
{
    const tg_graph *graph = tg_game_graph(c->subject);
    tg_point *points = memory_new((size_t)tg_graph_point_count(graph), sizeof *points);
    if (points)
        answer(c, json_points(graph, points, tg_game_legal_plays(c->subject, points)));
    memory_free(points);
}

static json_t *json_ruling(const tg_game *game, const tg_ruling *ruling)
{
    char why[TG_MESSAGE_SIZE];
    return json_pack(
        "{sb so so si so so si si si}", "legal", !ruling->reason, "reason",
        json_text(ruling->reason ? tg_reason_name(ruling->reason) : NULL), "explanation",
        json_text(ruling->reason ? tg_game_explain(game, ruling, TG_LABELS_STANDARD, why) : NULL),
        "move", ruling->number, "colour", json_colour(ruling->colour), "point",
        json_point(tg_game_graph(game), ruling->point), "captured", ruling->captured, "lost",
        ruling->lost, "cycle_length", ruling->cycle_length);
}

CALL(try_move)
{
    tg_colour colour = field_colour(c->io, "colour", tg_game_to_move(c->subject));
    tg_point point = field_point(c->io, "point", tg_game_graph(c->subject));
    if (is_refused(c->io))
        return;
    tg_ruling ruling = tg_game_try(c->subject, colour, point);
    answer(c, json_ruling(c->subject, &ruling));
}

/* The calls below change the game, and answer with how many steps that added to its history. */

static void answer_steps(call *c, int32_t steps_before, json_t *ruling)
{
    answer(c, json_pack("{si so}", "steps", tg_game_step_count(c->subject) - steps_before, "ruling",
                        ruling));
}

CALL(play_move)
{
    int32_t steps = tg_game_step_count(c->subject);
    tg_colour colour = field_colour(c->io, "colour", tg_game_to_move(c->subject));
    tg_point point = field_point(c->io, "point", tg_game_graph(c->subject));
    tg_ruling ruling;
    if (WORKS(c, tg_game_play, c->subject, colour, point, &ruling))
        answer_steps(c, steps, json_ruling(c->subject, &ruling));
}

/* The library lets the later colour stand, but the caller's lists have no order. */
static void refuse_both_colours(call *c, const tg_stone *stones, size_t count)
{
    char name[TG_NAME_SIZE];
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; stones[i].colour == TG_WHITE && j < i; j++)
            if (stones[j].colour == TG_BLACK && stones[j].point == stones[i].point) {
                refuse_as_invalid(c->io, "%s is in both black and white",
                                  tg_graph_point_name(tg_game_graph(c->subject), stones[i].point,
                                                      TG_LABELS_STANDARD, name));
                return;
            }
}

CALL(set_up)
{
    static const char *const lists[] = {
        [TG_EMPTY] = "empty", [TG_BLACK] = "black", [TG_WHITE] = "white"};
    int32_t steps = tg_game_step_count(c->subject);
    tg_colour to_move = field_colour(c->io, "toPlay", tg_game_to_move(c->subject));
    tg_buffer stones = {0};
    for (tg_colour colour = TG_EMPTY; colour <= TG_WHITE; colour++) {
        tg_buffer points = field_point_list(c, lists[colour], tg_game_graph(c->subject));
        for (size_t i = 0; i < points.size / sizeof(tg_point); i++)
            append_item(&stones, &(tg_stone){((const tg_point *)points.bytes)[i], colour},
                        sizeof(tg_stone));
        tg_buffer_release(&points);
    }
    const tg_stone *all = (const tg_stone *)stones.bytes;
    size_t count = stones.size / sizeof(tg_stone);
    refuse_both_colours(c, all, count);
    if (WORKS(c, tg_game_set_up, c->subject, all, (int32_t)count, to_move))
        answer_steps(c, steps, json_null());
    tg_buffer_release(&stones);
}

static void act_for_player(call *c, tg_status (*act)(tg_game *, tg_colour, tg_error *))
{
    int32_t steps = tg_game_step_count(c->subject);
    tg_colour colour = field_colour(c->io, "colour", tg_game_to_move(c->subject));
    if (WORKS(c, act, c->subject, colour))
        answer_steps(c, steps, json_null());
}

CALL(resume_play)
{
    act_for_player(c, tg_game_resume);
}

CALL(resign)
{
    act_for_player(c, tg_game_resign);
}

CALL(finish_game)
{
    int32_t steps = tg_game_step_count(c->subject);
    const char *text = field_text(c->io, "result", NULL);
    tg_result result;
    if (WORKS(c, tg_result_parse, &result, text) && WORKS(c, tg_game_finish, c->subject, result))
        answer_steps(c, steps, json_null());
}

CALL(undo_step)
{
    answer(c, json_boolean(tg_game_undo(c->subject)));
}

CALL(redo_step)
{
    answer(c, json_boolean(tg_game_redo(c->subject)));
}
