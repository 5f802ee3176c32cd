#include "problem/outlook.h"

#include <stdio.h>

#include "base/memory.h"
#include "board/position.h"
#include "tactics/tactics.h"

enum {
    DEFAULT_NODES = 100000,
    DEFAULT_CAPTURE_NODES = 3000,
    DEFAULT_MEMORY = 32 << 20
};

static const tg_outlook UNKNOWN = {.move = TG_NO_POINT, .line = {TG_PASS}};

tg_question tg_question_within(const tg_exercise_options *options, tg_topic topic, tg_point stone)
{
    tg_question question = tg_question_about(topic, stone);
    if (topic == TG_TOPIC_CAPTURE)
        question.nodes = options->capture_nodes ? options->capture_nodes : DEFAULT_CAPTURE_NODES;
    else
        question.nodes = options->nodes ? options->nodes : DEFAULT_NODES;
    question.time = options->time;
    question.memory = options->memory ? options->memory : DEFAULT_MEMORY;
    question.stop = options->stop;
    question.network = options->network;
    question.without_network = options->without_network;
    return question;
}

/* Whether the solver can be given a step as one of its question's moves: it must be legal there
 * too, and must not place a stone of the goal. */
static bool can_be_asked(const tg_grading *g, int32_t index)
{
    const tg_point *stones = g->exercise->prompt.stones;
    tg_step step = tg_game_step(g->game, index), before = tg_game_step(g->game, index - 1);
    if (step.kind != TG_STEP_MOVE)
        return step.kind == TG_STEP_TURN && step.to_move == before.to_move;
    bool is_suicide =
        step.change_count == 0 || (step.change_count > 1 && step.changes[1].before == step.colour);
    return step.colour == before.to_move &&
           (step.point == TG_PASS ||
            (!is_suicide && step.point != stones[0] && step.point != stones[1]));
}

/* Takes back up to `most` moves, writes them in the order of play, and returns how many. */
static int32_t take_back_moves(tg_grading *g, int32_t most, tg_point *moves)
{
    int32_t steps = tg_game_step_count(g->game), first = steps, count = 0;
    for (int32_t left = most; left > 0 && first > 1 && can_be_asked(g, first - 1);)
        left -= tg_game_step(g->game, --first).kind == TG_STEP_MOVE;
    for (int32_t i = first; i < steps; i++)
        if (tg_game_step(g->game, i).kind == TG_STEP_MOVE)
            moves[count++] = tg_game_step(g->game, i).point;
    tg_take_back_to(g, first);
    return count;
}

/* Asks about the position some moves ago, and gives the solver those moves. Returns NULL after a
 * failure. */
static tg_solution *solve(tg_grading *g, bool asks_for_both, int32_t moves_ago)
{
    const tg_exercise *x = g->exercise;
    tg_question question = tg_question_within(&x->options, x->goal->topic, x->prompt.stones[0]);
    tg_solution *solution = NULL;
    tg_point moves[TG_MAX_PLAYED_OUT];
    int32_t steps = tg_game_step_count(g->game);
    question.rival = x->prompt.stones[1];
    question.moves = moves;
    question.move_count = take_back_moves(g, TG_MIN(moves_ago, TG_MAX_PLAYED_OUT), moves);
    tg_question_set_turn(&question, g->game, asks_for_both ? TG_EMPTY : tg_game_to_move(g->game));
    if (!g->status)
        g->status = tg_solve(&solution, tg_game_position(g->game), &question, g->err);
    while (tg_game_step_count(g->game) < steps && tg_game_redo(g->game)) {
    }
    g->nodes += solution ? solution->nodes : 0;
    return solution;
}

/* Keeps the first stone of each chain. */
static void note_assumed(tg_outlook *outlook, const tg_position *position,
                         const tg_finding *finding)
{
    for (int32_t i = 0; i < finding->assumed_count; i++) {
        tg_point stone = finding->assumed[i];
        int32_t first = 0;
        while (position->head[finding->assumed[first]] != position->head[stone])
            first++;
        if (first == i && outlook->assumed_count++ < TG_NAMED_CHAINS)
            outlook->assumed[outlook->assumed_count - 1] = stone;
    }
}

static tg_outlook outlook_of(const tg_grading *g, const tg_finding *finding)
{
    tg_outlook outlook = UNKNOWN;
    if (!finding || !tg_finding_read_fate(finding))
        return outlook;
    outlook.fate = finding->fate;
    outlook.without_threats = finding->without_threats;
    outlook.basis = finding->basis;
    outlook.move = finding->move;
    for (int32_t i = 0; i < finding->line_length && i < TG_MAX_REFUTATION; i++)
        outlook.line[outlook.line_length++] = finding->line[i];
    note_assumed(&outlook, tg_game_position(g->game), finding);
    return outlook;
}

/* The solver takes a race for the life of one side if the other is a few stones inside it, as it
 * may come to be. So a race is always asked about from its start, and stays one question. */
static tg_outlook search(tg_grading *g)
{
    const tg_exercise *x = g->exercise;
    int32_t earlier = TG_MIN(x->options.earlier_answers, TG_MAX_PLAYED_OUT);
    int32_t moves_ago =
        x->goal->topic == TG_TOPIC_RACE
            ? 2 * TG_MAX(earlier, 0) + tg_game_move_count(g->game) - tg_game_move_count(x->game)
            : tg_lost_colour(g) != TG_EMPTY;
    tg_solution *solution = solve(g, false, moves_ago);
    tg_outlook outlook = outlook_of(g, solution ? solution->findings : NULL);
    tg_solution_free(solution);
    return outlook;
}

static tg_colour first_colour_at(const tg_exercise *x, int which)
{
    return tg_position_colour(tg_game_position(x->game), x->prompt.stones[which]);
}

tg_colour tg_lost_colour(const tg_grading *g)
{
    const tg_exercise *x = g->exercise;
    for (int i = 0; i < x->prompt.stone_count; i++)
        if (tg_position_colour(tg_game_position(g->game), x->prompt.stones[i]) !=
            first_colour_at(x, i))
            return first_colour_at(x, i);
    return TG_EMPTY;
}

/* What the referee shows: the loser's chain is captured, or `move` captures it. */
static tg_outlook loss_of(const tg_grading *g, tg_colour loser, tg_point move)
{
    tg_topic topic = g->exercise->goal->topic;
    tg_fate fate = topic == TG_TOPIC_GROUP     ? TG_FATE_DEAD
                   : topic == TG_TOPIC_CAPTURE ? TG_FATE_CAPTURED
                   : loser == TG_BLACK         ? TG_FATE_WHITE_WINS
                                               : TG_FATE_BLACK_WINS;
    return (tg_outlook){fate, fate, TG_BASIS_PROOF, move, move >= 0, {move >= 0 ? move : TG_PASS}};
}

/* A single stone may be put back at once, by a ko or a snapback. The solver allows for that when it
 * is given the position before the capture. Any larger capture ends the fight. */
static tg_outlook outlook_after_capture(tg_grading *g, tg_colour loser)
{
    tg_step last = tg_game_last_move(g->game);
    return last.colour != loser && last.change_count == 2 ? search(g)
                                                          : loss_of(g, loser, TG_NO_POINT);
}

/* A legal play that captures two or more stones with one of the goal among them, or TG_NO_POINT. */
static tg_point deciding_capture(const tg_grading *g)
{
    const tg_position *position = tg_game_position(g->game);
    const tg_prompt *prompt = &g->exercise->prompt;
    tg_colour mover = tg_game_to_move(g->game);
    for (int i = 0; i < prompt->stone_count; i++) {
        tg_point stone = prompt->stones[i], liberties[2];
        if (tg_position_colour(position, stone) != mover &&
            tg_few_liberties(position, stone, liberties, 2) == 1 &&
            tg_position_chain(position, stone, NULL) > 1 &&
            !tg_game_try(g->game, mover, liberties[0]).reason)
            return liberties[0];
    }
    return TG_NO_POINT;
}

tg_outlook tg_outlook_now(tg_grading *g)
{
    if (g->status)
        return UNKNOWN;
    tg_colour mover = tg_game_to_move(g->game), loser = tg_lost_colour(g);
    if (loser)
        return outlook_after_capture(g, loser);
    tg_point capture = deciding_capture(g), ko = tg_game_ko_point(g->game);
    if (capture >= 0)
        return loss_of(g, tg_opponent(mover), capture);
    uint64_t hash = tg_position_hash(tg_game_position(g->game));
    for (int i = 0; i < TG_KEPT_OUTLOOKS; i++)
        if (g->kept[i].to_move == mover && g->kept[i].hash == hash && g->kept[i].ko == ko)
            return g->kept[i].outlook;
    int slot = g->search_count++ % TG_KEPT_OUTLOOKS;
    g->kept[slot].hash = hash;
    g->kept[slot].to_move = mover;
    g->kept[slot].ko = ko;
    return g->kept[slot].outlook = search(g);
}

tg_outlook tg_outlook_after(tg_grading *g, tg_point move)
{
    int32_t steps = tg_game_step_count(g->game);
    tg_outlook outlook = tg_play_if_legal(g, move) ? tg_outlook_now(g) : UNKNOWN;
    tg_take_back_to(g, steps);
    return outlook;
}

tg_fate tg_outlooks_of_both(tg_grading *g, tg_outlook out[2])
{
    tg_solution *solution = solve(g, true, 0);
    for (int i = 0; i < 2; i++)
        out[i] = outlook_of(g, solution ? &solution->findings[i] : NULL);
    tg_fate status = solution && out[0].fate && out[1].fate ? solution->status : TG_FATE_UNKNOWN;
    tg_solution_free(solution);
    return status;
}

bool tg_outlook_is_sure(const tg_outlook *outlook)
{
    return outlook->basis >= TG_BASIS_CONDITIONAL;
}

int32_t tg_rank_for_pupil(const tg_exercise *x, tg_fate fate)
{
    return tg_fate_rank(fate, x->goal->topic, first_colour_at(x, 0), x->pupil);
}

const char *tg_outlook_caveat(const tg_grading *g, const tg_outlook *outlook,
                              char text[TG_MESSAGE_SIZE])
{
    char names[TG_NAMED_CHAINS][TG_NAME_SIZE];
    int32_t count = outlook->assumed_count;
    for (int i = 0; i < count && i < TG_NAMED_CHAINS; i++)
        tg_graph_point_name(tg_game_graph(g->game), outlook->assumed[i], TG_LABELS_STANDARD,
                            names[i]);
    if (outlook->basis != TG_BASIS_CONDITIONAL)
        snprintf(text, TG_MESSAGE_SIZE, "%s",
                 outlook->basis == TG_BASIS_PROOF ? "" : ", as far as the solver can read");
    else if (count == 1)
        snprintf(text, TG_MESSAGE_SIZE, ", if the chain at %s is safe", names[0]);
    else if (count == 2)
        snprintf(text, TG_MESSAGE_SIZE, ", if the chains at %s and %s are safe", names[0],
                 names[1]);
    else if (count == TG_NAMED_CHAINS)
        snprintf(text, TG_MESSAGE_SIZE, ", if the chains at %s, %s and %s are safe", names[0],
                 names[1], names[2]);
    else
        snprintf(text, TG_MESSAGE_SIZE, ", if the surrounding stones are safe");
    return text;
}
