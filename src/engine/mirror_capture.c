/* Reading out a capture against a mirror. The replies are known, so only one player chooses:
 *
 *   1. A target is a point at or beside the centre. The opponent's chain there loses a liberty when
 *      the player fills it, or plays its image so that the mirror does. No other move is read.
 *   2. The rules alone show which lines of a given length capture it. The shortest come first, so
 *      the next move finds one that is shorter still, and no line has to be remembered.
 *   3. The opponent may stop mirroring after any move. The evaluator, which expects good replies,
 *      gives the lead at each such stop, and the line with the best worst stop is chosen.
 *   4. A line is refused if that stop loses more than the chance of the capture is worth.
 *
 * Lines that leave stones of the player's in atari are read only if no other will do. They are a
 * move or two shorter, but lose far more at a stop than a network sees without a search. */
#include <stdlib.h>

#include "engine/mirror.h"
#include "tactics/tactics.h"

enum {
    LONGEST_LINE = 24, /* in the player's own moves */
    MOST_MOVES = 2 * LONGEST_LINE,
    MOST_TARGETS = 16,
    MOST_NODES = 200000,
    NODES_A_CHECK = 4096, /* of the clock: enough to capture a lone centre stone on any clock */
    MOST_EVALUATIONS = 96,
    MOST_SAMPLES = 16, /* playouts for one of those */
    TABLE_SIZE = 1 << 15
};

/* The shares of a move's time after which it stops evaluating, and then reading. */
static const double EVALUATING_TIME = 0.5, READING_TIME = 0.75;

/* About the least that the capture gains, in points. */
static const float GAIN = 16;

/* What is known of a position, with a target and a number of moves left. */
typedef enum finding {
    NO_CAPTURE,
    CAPTURE,
    TOO_RISKY /* it has captures, but none that is safer than the best so far */
} finding;

typedef struct table_entry {
    uint64_t key;
    finding found;
} table_entry;

typedef struct evaluated_position {
    uint64_t hash;
    float lead;
} evaluated_position;

typedef struct reading {
    tg_engine *engine;
    tg_game *game;
    tg_colour colour;
    tg_point target;
    int32_t length; /* of the lines being read */
    int32_t nodes, evaluations;
    bool allows_atari;
    bool is_over, lacks_memory;
    float bar; /* the lead that every stop of a line has to exceed */
    tg_point first, best;
    evaluated_position evaluated[MOST_EVALUATIONS];
    table_entry table[TABLE_SIZE];
} reading;

typedef struct rated_move {
    tg_point point;
    float lead;
} rated_move;

static bool has_time(const reading *r, double share)
{
    const tg_engine *engine = r->engine;
    double spent = (double)(tg_steady_time() - engine->start);
    return spent < share * (double)(engine->deadline - engine->start) &&
           !tg_search_is_cut_short(engine);
}

static bool holds_target(const reading *r)
{
    return r->game->position->colour[r->target] == tg_opponent(r->colour);
}

/* None if the chain has more liberties than there are moves left. */
static int32_t list_moves(const reading *r, int32_t left, tg_point out[MOST_MOVES])
{
    const tg_position *position = r->game->position;
    if (!holds_target(r)) {
        out[0] = tg_mirror_image(position->graph, r->target);
        return left > 1 && !position->colour[r->target] && out[0] != r->target;
    }
    int32_t liberties = tg_few_liberties(position, r->target, out, left + 1), count = liberties;
    if (liberties > left)
        return 0;
    for (int32_t i = 0; i < liberties; i++) {
        tg_point image = tg_mirror_image(position->graph, out[i]);
        bool is_listed = false;
        for (int32_t k = 0; k < liberties; k++)
            is_listed |= out[k] == image;
        if (!is_listed)
            out[count++] = image;
    }
    return count;
}

/* Returns whether the move was legal, and so was made. */
static bool try_move(reading *r, tg_point point)
{
    tg_ruling ruling;
    if (!tg_game_play(r->game, tg_game_to_move(r->game), point, &ruling, NULL))
        return ruling.reason == TG_LEGAL;
    r->is_over = r->lacks_memory = true;
    return false;
}

static void undo_to(reading *r, int32_t step_count)
{
    while (r->game->step_count > step_count)
        tg_game_undo(r->game);
}

static bool is_own_in_atari(const reading *r, tg_point point)
{
    tg_point liberties[2];
    return r->game->position->colour[point] == r->colour &&
           tg_few_liberties(r->game->position, point, liberties, 2) < 2;
}

/* Whether the last move, or the reply before it, has left stones of the player's in atari. */
static bool leaves_atari(const reading *r)
{
    const tg_history_step *move = tg_history_top(r->game), *reply = move - 1;
    if (tg_step_is_play(reply))
        TG_EACH_NEIGHBOUR (q, r->engine->graph, reply->point)
            if (is_own_in_atari(r, q))
                return true;
    return is_own_in_atari(r, move->point);
}

typedef enum outcome {
    FAILS,
    GOES_ON,
    CAPTURES
} outcome;

/* Makes a move and the mirror's reply. Nobody knows the reply where the image is illegal, so only
 * the capture itself may be such a move. */
static outcome play_pair(reading *r, tg_point point)
{
    bool had_target = holds_target(r);
    if (!try_move(r, point))
        return FAILS;
    bool has_captured = had_target && !holds_target(r);
    if (!has_captured && !r->allows_atari && leaves_atari(r))
        return FAILS;
    bool is_mirrored = try_move(r, tg_mirror_image(r->engine->graph, point));
    if (tg_game_phase(r->game) == TG_PHASE_OVER) /* as by the first capture */
        return tg_game_result(r->game).winner == r->colour ? CAPTURES : FAILS;
    if (has_captured)
        return tg_outscores_mirror(r->game, r->colour) ? CAPTURES : FAILS;
    return is_mirrored ? GOES_ON : FAILS;
}

static table_entry entry_for(const reading *r, int32_t left, finding found)
{
    uint64_t question = tg_mix((uint64_t)r->target, 2 * (uint64_t)left + r->allows_atari);
    return (table_entry){r->game->position->hash ^ question, found};
}

static void remember(reading *r, table_entry entry)
{
    r->table[entry.key % TABLE_SIZE] = entry;
}

/* NOLINTBEGIN(misc-no-recursion): LONGEST_LINE bounds the depth */

static bool leads_to_capture(reading *r, tg_point point, int32_t left);

static finding find_capture(reading *r, int32_t left)
{
    tg_point moves[MOST_MOVES];
    int32_t count = list_moves(r, left, moves);
    if (!count)
        return NO_CAPTURE;
    table_entry entry = entry_for(r, left, NO_CAPTURE);
    if (r->table[entry.key % TABLE_SIZE].key == entry.key)
        return r->table[entry.key % TABLE_SIZE].found;
    for (int32_t i = 0; i < count && entry.found == NO_CAPTURE && !r->is_over; i++)
        if (leads_to_capture(r, moves[i], left))
            entry.found = CAPTURE;
    remember(r, entry);
    return entry.found;
}

/* `left` counts this move. */
static bool leads_to_capture(reading *r, tg_point point, int32_t left)
{
    if (++r->nodes % NODES_A_CHECK == 0)
        r->is_over |= r->nodes > MOST_NODES || !has_time(r, READING_TIME);
    int32_t step_count = r->game->step_count;
    outcome result = play_pair(r, point);
    bool captures = result == CAPTURES || (result == GOES_ON && find_capture(r, left - 1));
    undo_to(r, step_count);
    return captures;
}

/* The player's lead if the opponent stops mirroring here, or NAN if the budget is spent. */
static float lead_at_stop(reading *r)
{
    if (tg_game_phase(r->game) != TG_PHASE_PLAY)
        return tg_game_result(r->game).winner == r->colour ? INFINITY : -INFINITY;
    uint64_t hash = r->game->position->hash;
    for (int32_t i = 0; i < r->evaluations; i++)
        if (r->evaluated[i].hash == hash)
            return r->evaluated[i].lead;
    if (r->evaluations == MOST_EVALUATIONS || !has_time(r, EVALUATING_TIME))
        return NAN;
    tg_evaluator *evaluator = r->engine->workers[0].evaluator;
    int32_t samples = TG_MIN(evaluator->samples, MOST_SAMPLES);
    float sum = 0;
    for (int32_t i = 0; i < samples; i++)
        sum += evaluator->evaluate(evaluator, r->game).black_lead;
    float lead = tg_sign(r->colour) * sum / (float)samples;
    r->evaluated[r->evaluations++] = (evaluated_position){hash, lead};
    return lead;
}

static int compare_moves(const void *left, const void *right)
{
    const rated_move *a = left, *b = right;
    return a->lead > b->lead ? -1 : a->lead < b->lead ? 1 : a->point - b->point;
}

/* The moves that lead to a capture, safest first. A stop that there is no budget to evaluate counts
 * as just good enough, until one line has been found: the next moves will look again. */
static int32_t rate_moves(reading *r, int32_t left, rated_move out[MOST_MOVES])
{
    tg_point moves[MOST_MOVES];
    int32_t count = 0, listed = list_moves(r, left, moves);
    for (int32_t i = 0; i < listed; i++) {
        if ((left == r->length && !r->engine->is_wanted[moves[i]]) ||
            !leads_to_capture(r, moves[i], left) || !try_move(r, moves[i]))
            continue;
        float lead = lead_at_stop(r);
        tg_game_undo(r->game);
        if (!isnan(lead) || r->best == TG_NO_POINT)
            out[count++] =
                (rated_move){moves[i], isnan(lead) ? nextafterf(r->bar, INFINITY) : lead};
    }
    qsort(out, (size_t)count, sizeof *out, compare_moves);
    return count;
}

/* Branch and bound: each line that is found raises the bar. `worst` is the worst stop so far. */
static void find_safest(reading *r, int32_t left, float worst)
{
    rated_move moves[MOST_MOVES];
    int32_t count = rate_moves(r, left, moves), step_count = r->game->step_count;
    for (const rated_move *move = moves; move < moves + count; move++) {
        float lead = fminf(worst, move->lead);
        if (lead <= r->bar)
            break;
        if (left == r->length)
            r->first = move->point;
        outcome result = play_pair(r, move->point);
        if (result == CAPTURES) {
            r->bar = lead;
            r->best = r->first;
        } else if (result == GOES_ON && find_capture(r, left - 1) == CAPTURE) {
            find_safest(r, left - 1, lead);
        }
        undo_to(r, step_count);
    }
    /* Unless the way here was to blame, another order of the same moves would do no better. */
    if (worst > r->bar && left < r->length)
        remember(r, entry_for(r, left, TOO_RISKY));
}

/* NOLINTEND(misc-no-recursion) */

/* Whether a point is its own image, or shares a neighbour with it. */
static bool is_central(const tg_graph *graph, tg_point point)
{
    tg_point image = tg_mirror_image(graph, point);
    TG_EACH_NEIGHBOUR (p, graph, point)
        TG_EACH_NEIGHBOUR (q, graph, image)
            if (p == q || p == image)
                return true;
    return false;
}

/* One point for each chain. */
static int32_t list_targets(const reading *r, tg_point out[MOST_TARGETS])
{
    const tg_position *position = r->game->position;
    int32_t count = 0;
    for (tg_point p = 0; p < position->graph->size && count < MOST_TARGETS; p++) {
        bool is_new = position->colour[p] != r->colour && is_central(position->graph, p);
        for (int32_t i = 0; is_new && i < count; i++)
            is_new = position->head[out[i]] != position->head[p];
        if (is_new)
            out[count++] = p;
    }
    return count;
}

/* By the rule of succession, one who has mirrored n moves will mirror k more at odds of n + 1 to
 * k. The loss that is worth risking is the gain times those odds. */
static void read_shortest_first(reading *r, int32_t replies)
{
    tg_point targets[MOST_TARGETS];
    int32_t count = list_targets(r, targets);
    r->nodes = 0;
    r->is_over = r->lacks_memory;
    for (r->length = 1; r->length <= LONGEST_LINE && r->best == TG_NO_POINT && !r->is_over;
         r->length++) {
        r->bar = r->engine->estimate.lead - GAIN * (float)(replies + 1) / (float)r->length;
        for (int32_t i = 0; i < count; i++) {
            r->target = targets[i];
            find_safest(r, r->length, INFINITY);
        }
    }
}

bool tg_mirror_find_capture(tg_point *out, tg_engine *engine, int32_t replies)
{
    reading *r = TG_NEW(reading, 1);
    if (!r)
        return false;
    r->engine = engine;
    r->game = engine->workers[0].game;
    r->colour = tg_game_to_move(r->game);
    r->best = TG_NO_POINT;
    read_shortest_first(r, replies);
    if (r->best == TG_NO_POINT) {
        r->allows_atari = true;
        read_shortest_first(r, replies);
    }
    *out = r->best;
    bool has_memory = !r->lacks_memory;
    tg_free(r);
    return has_memory;
}
