/* The calls to the solver. The helper is a network, or NULL. */
#include "bindings/npm/module/records.h"
#include "service/answers/solved_position.h"

static void read_stones(call *c, solved_position *solved, const tg_graph *graph)
{
    exchange *io = c->io;
    tg_question *question = &solved->query.question;
    int named = !!field(io, "at") + !!field(io, "race") + !!field(io, "capture");
    solved->is_picked = !named;
    if (named > 1) {
        refuse_as_invalid(io, "give only one of at, race and capture");
    } else if (field(io, "race")) {
        tg_buffer stones = field_point_list(c, "race", graph);
        question->topic = TG_TOPIC_RACE;
        if (stones.size == 2 * sizeof(tg_point)) {
            question->stone = ((const tg_point *)stones.bytes)[0];
            question->rival = ((const tg_point *)stones.bytes)[1];
        } else {
            refuse_as_invalid(io, "race takes a black stone and a white one, such as ['C3', 'D3']");
        }
        tg_buffer_release(&stones);
    } else if (named) {
        question->topic = field(io, "at") ? TG_TOPIC_GROUP : TG_TOPIC_CAPTURE;
        question->stone = field_point(io, field(io, "at") ? "at" : "capture", graph);
    }
}

static void read_tried_moves(call *c, solved_position *solved, const tg_graph *graph)
{
    tg_buffer moves = field_point_list(c, "try", graph);
    if (field(c->io, "try") && (!moves.size || moves.size > sizeof solved->tried))
        refuse_as_invalid(c->io, "try takes from 1 to %d moves", MOST_TRIED);
    else
        for (size_t i = 0; i < moves.size / sizeof(tg_point); i++)
            solved->tried[solved->tried_count++] = ((const tg_point *)moves.bytes)[i];
    tg_buffer_release(&moves);
}

static tg_question question_of(call *c)
{
    exchange *io = c->io;
    tg_question question = tg_question_about(TG_TOPIC_GROUP, TG_NO_POINT);
    if (field(io, "time") && field(io, "nodes"))
        refuse_as_invalid(io, "give only one of time and nodes");
    question.nodes = field_number(io, "nodes", 1, 1LL << 50, 0);
    question.time = question.nodes ? 0 : field_time(io, "time", LONGEST_SEARCH, question.time);
    question.memory = (size_t)field_number(io, "memory", TG_MIN_SOLVER_MEMORY >> 20, MOST_MEGABYTES,
                                           (int64_t)(question.memory >> 20))
                      << 20;
    question.to_play = field_colour(io, "toPlay", TG_EMPTY);
    question.wants_trials = field_flag(io, "all", false);
    question.network = c->helper;
    question.without_network = field_flag(io, "only_playouts", false);
    return question;
}

/* The record may be NULL. */
static void solve(call *c, solved_position *solved, tg_game *game, const tg_record *record)
{
    bool wants_certificate = field_flag(c->io, "certificate", false);
    solved->query.question = question_of(c);
    read_stones(c, solved, tg_game_graph(game));
    read_tried_moves(c, solved, tg_game_graph(game));
    if (!WORKS(c, solve_position, solved, game, record, wants_certificate))
        return;
    json_t *object = json_object();
    json_put_solved_position(object, solved);
    if (wants_certificate)
        json_put(object, "certificate", json_text(solved->query.solution->certificate));
    answer(c, object);
}

CALL(solve_game)
{
    solved_position solved = {0};
    solve(c, &solved, c->subject, NULL);
    solved_position_release(&solved);
}

CALL(solve_record)
{
    solved_position solved = {0};
    if (field(c->io, "move") ? replay_as_asked(c, &solved.replay)
                             : WORKS(c, tg_record_replay_question, &solved.replay, c->subject))
        solve(c, &solved, solved.replay->game, c->subject);
    solved_position_release(&solved);
}
