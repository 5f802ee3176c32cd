/* What the rules, the ladder reader and the solver say of some stones after one move. */
#include <string.h>

#include "base/error.h"
#include "review/reasons/reasons.h"
#include "tactics/tactics.h"

enum {
    NODES_A_PLAYOUT = 100, /* for each visit of the searches */
    NODES_A_PREDICTION = 400,
    FEWEST_NODES = 2000,
    MOST_NODES = 2000000,
    SHORTEST_LADDER = 6 /* moves; a player would call a shorter chase a capture */
};

tg_reading tg_read_fate(tg_inquiry *q, const tg_sequel *sequel, tg_topic topic, tg_point stone)
{
    tg_reading reading = {.check = TG_CHECK_SOLVER};
    if (sequel->position->colour[stone] == TG_EMPTY)
        return (tg_reading){topic == TG_TOPIC_GROUP ? TG_FATE_DEAD : TG_FATE_CAPTURED,
                            TG_CHECK_RULES};
    /* A record may set up a chain without a liberty, which the solver refuses. */
    if (q->status || !tg_position_is_legal(sequel->position))
        return reading;
    tg_question question = tg_question_about(topic, stone);
    question.to_play = tg_opponent(q->request.colour);
    question.ko = tg_game_ko_point(sequel->game);
    question.time = 0;
    int64_t each = q->uses_network ? NODES_A_PREDICTION : NODES_A_PLAYOUT;
    question.nodes = TG_MAX(FEWEST_NODES, each * TG_MIN(q->request.visits, MOST_NODES / each));
    question.memory = TG_MIN_SOLVER_MEMORY;
    question.without_network = true; /* the searches have given its opinion */
    question.stop = q->request.stop;
    tg_solution *solution;
    if ((q->status = tg_solve(&solution, sequel->position, &question, q->err)))
        return reading;
    const tg_finding *found = solution->findings;
    if (found->basis != TG_BASIS_GUESS) {
        reading.fate = found->fate;
        reading.line_length = TG_MIN(found->line_length, TG_MAX_EXPLAINING_LINE);
        for (int32_t i = 0; i < reading.line_length; i++)
            reading.line[i] = found->line[i];
    }
    tg_solution_free(solution);
    return reading;
}

/* The liberties that a chain has once its owner has played a point; 0 if that is suicide. */
static int32_t liberties_after(tg_position *trial, const tg_position *position, tg_point stone,
                               tg_point move)
{
    tg_position_copy(trial, position);
    tg_position_play(trial, move, position->colour[stone]);
    return tg_position_liberties(trial, stone, NULL);
}

/* An atari that works; or else the one that leaves the runner with two liberties, as a player who
 * trusts the ladder would go on. TG_NO_POINT if there is neither. */
static tg_point next_atari(tg_ladder *ladder, tg_position *position, tg_position *trial,
                           tg_point stone)
{
    tg_point liberties[3], starts[2];
    int32_t count = tg_few_liberties(position, stone, liberties, 3);
    if (count != 2)
        return count == 1 ? liberties[0] : TG_NO_POINT;
    if (tg_ladder_starts(ladder, position, stone, TG_NO_POINT, starts))
        return starts[0];
    for (int32_t i = 0; i < 2; i++) {
        tg_position_copy(trial, position);
        tg_position_play(trial, liberties[i], tg_opponent(position->colour[stone]));
        if (tg_position_liberties(trial, liberties[i], NULL) < 2)
            continue;
        tg_position_play(trial, liberties[1 - i], position->colour[stone]);
        if (tg_position_liberties(trial, stone, NULL) == 2)
            return liberties[i];
    }
    return TG_NO_POINT;
}

/* The defence that gives a chain in atari the most liberties, or TG_NO_POINT. */
static tg_point next_defence(const tg_position *position, tg_position *trial, tg_point stone)
{
    tg_point defences[TG_MAX_LADDER_DEFENCES], best = TG_NO_POINT;
    if (tg_position_liberties(position, stone, NULL) != 1)
        return TG_NO_POINT;
    for (int32_t i = tg_ladder_defences(position, stone, defences), most = 0; i-- > 0;) {
        int32_t liberties = liberties_after(trial, position, stone, defences[i]);
        best = liberties > most ? defences[i] : best;
        most = TG_MAX(most, liberties);
    }
    return best;
}

/* The fate is the reader's, who tries every atari and defence. The line is just one of them. */
static tg_reading chase(tg_ladder *ladder, tg_position *position, tg_position *trial,
                        tg_point stone, tg_colour mover)
{
    tg_colour owner = position->colour[stone];
    tg_point starts[2];
    bool is_caught = mover == owner
                         ? tg_ladder_catches(ladder, position, stone)
                         : tg_ladder_starts(ladder, position, stone, TG_NO_POINT, starts);
    tg_reading reading = {is_caught ? TG_FATE_CAPTURED : TG_FATE_ESCAPES, TG_CHECK_LADDER};
    for (; reading.line_length < TG_MAX_EXPLAINING_LINE && position->colour[stone] == owner;
         mover = tg_opponent(mover)) {
        tg_point move = mover == owner ? next_defence(position, trial, stone)
                                       : next_atari(ladder, position, trial, stone);
        if (move == TG_NO_POINT)
            break;
        tg_position_play(position, move, mover);
        reading.line[reading.line_length++] = move;
    }
    if (reading.line_length < SHORTEST_LADDER)
        reading.fate = TG_FATE_UNKNOWN;
    return reading;
}

tg_reading tg_read_ladder(tg_inquiry *q, const tg_sequel *sequel, tg_point stone)
{
    tg_reading reading = {0};
    tg_colour mover = tg_opponent(q->request.colour);
    int32_t liberties = sequel->position->colour[stone] == mover ? 1 : 2;
    if (q->status || tg_position_liberties(sequel->position, stone, NULL) != liberties ||
        tg_game_ko_point(sequel->game) != TG_NO_POINT)
        return reading;
    tg_position *position = NULL, *trial = NULL;
    tg_ladder *ladder = tg_ladder_new(q->graph);
    if (!ladder || tg_position_new(&position, q->graph, NULL) ||
        tg_position_new(&trial, q->graph, NULL)) {
        q->status = TG_FAIL_MEMORY(q->err);
    } else {
        tg_position_copy(position, sequel->position);
        reading = chase(ladder, position, trial, stone, mover);
    }
    tg_position_free(trial);
    tg_position_free(position);
    tg_ladder_free(ladder);
    return reading;
}
