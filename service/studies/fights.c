#include "service/studies/fights.h"

/* The nodes give one answer however busy the machine is. The time is for very large boards. */
tg_exercise_options solver_limits(const job *j, bool is_first_question)
{
    int64_t nodes = is_first_question ? 400000 : 150000;
    return (tg_exercise_options){is_first_question ? 20000 : 10000, nodes, nodes, 32 << 20,
                                 .stop = j->stop};
}

tg_topic field_stones(exchange *io, const tg_graph *graph, tg_point stones[2])
{
    stones[0] = field_point(io, "stone", graph);
    stones[1] = field(io, "rival") ? field_point(io, "rival", graph) : TG_NO_POINT;
    if (stones[0] == TG_PASS || stones[1] == TG_PASS)
        refuse_as_invalid(io, "a pass is no stone");
    return field(io, "rival") ? TG_TOPIC_RACE : TG_TOPIC_GROUP;
}

bool field_goal(exchange *io, const tg_position *position, tg_colour player,
                char goal[TG_GOAL_SIZE])
{
    tg_point stones[2];
    tg_error err;
    field_stones(io, tg_position_graph(position), stones);
    return !is_refused(io) &&
           succeeds(io, tg_goal_of_fight(goal, position, stones[0], stones[1], player, &err), &err);
}

bool give_turn(exchange *io, tg_game *game, tg_colour player)
{
    tg_error err;
    if (tg_game_phase(game) != TG_PHASE_PLAY || tg_game_to_move(game) != player)
        succeeds(io, tg_game_set_turn(game, player, &err), &err);
    return !is_refused(io);
}

bool play_given_moves(exchange *io, tg_game *game)
{
    const char *moves = field_text(io, "moves", "");
    tg_error err;
    return !is_refused(io) && succeeds(io, tg_game_play_out(game, moves, &err), &err);
}
