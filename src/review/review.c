/* Which positions a review searches, and what it makes of the answers.
 *
 *   1. Each position of the main line gets a first look.
 *   2. The positions round the largest losses get a long look, which may clear those moves and put
 *      others under suspicion.
 *   3. So does the position after each better move, which must bear out what that move promised.
 *      It has the same player to move as the one after the move played, and the same effort spent
 *      on it, so the two compare fairly.
 *   4. Steps 2 and 3 repeat until the largest losses are all mistakes, or the budget is spent.
 *
 * Each step is a round of searches that do not depend on one another. The next round is chosen only
 * when all their results are in, so the order in which those come changes nothing. */
#include "review/review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <tengen/replay.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    USUAL_MISTAKES = 5,
    USUAL_MEGABYTES = 64,
    LONG_LOOK = 5,          /* first looks */
    SUSPECTS_A_MISTAKE = 3, /* the budget of second looks */
    LOOKS_A_SUSPECT = 3
};

/* The usual first look is this many visits on 19x19 with a network of up to so many weights. Other
 * boards and networks get as many as take about the same time, within bounds. */
enum {
    USUAL_VISITS = 200,
    USUAL_POINTS = 361,
    USUAL_WEIGHTS = 300000,
    PLAYOUTS_A_PREDICTION = 3,
    FEWEST_VISITS = 4,
    MOST_PREDICTIONS = 600,
    MOST_PLAYOUTS = 3000
};

/* The bias at a position is measured on the moves this near to it, given enough samples. */
enum {
    BIAS_REACH = 20,
    FEWEST_BIAS_SAMPLES = 4
};

static const double LARGEST_LEAD = 1e9; /* far beyond any board and komi */

/* A position that is searched. Most are both after one move and before the next. */
typedef struct position {
    int32_t steps;
    tg_colour colour;
    tg_appraisal found;      /* by the longest search so far; without visits, there has been none */
    tg_appraisal after_best; /* of the position after the engine's choice, if that is searched */
    tg_appraisal shown;      /* what the two come to, less the bias */
    bool has_long_look;      /* or is waiting for one */
} position;

typedef struct move_state {
    position *before, *after; /* NULL where there is nothing to search */
    bool is_judged, has_second_look;
} move_state;

typedef struct suspect {
    double loss;
    int32_t index;
} suspect;

typedef struct review {
    tg_review view; /* first, so that the caller's pointer is ours */
    tg_arena arena;
    tg_rules rules;
    tg_reviewed_move *moves;
    move_state *states; /* one for each move */
    position *positions, *start;
    int32_t position_count;
    suspect *ranking;
    int32_t *mistakes, most_mistakes;

    /* The round under way, and where the result of each wanted search goes. */
    tg_review_search *wanted;
    tg_appraisal **destinations;
    int32_t examined[TG_MAX_REVIEW_MISTAKES], examined_count; /* the moves in steps 2 and 3 */
    bool is_at_step_2;
    int32_t second_looks_left;

    /* The share of the work that was done at the last estimate, and the visits since: expected, and
     * made. */
    double done_at_estimate, visits_expected, visits_made;
} review;

tg_review_options tg_review_defaults(void)
{
    tg_review_options options = {tg_engine_defaults(), .mistakes = USUAL_MISTAKES};
    options.engine.memory = (size_t)USUAL_MEGABYTES << 20;
    return options;
}

const char *tg_assessment_name(tg_assessment assessment)
{
    static const char *const names[] = {"sound",   "suspect", "mistake",   "handicap",
                                        "illegal", "over",    "unreached", "decided"};
    return (unsigned)assessment < (unsigned)TG_COUNT_OF(names) ? names[assessment] : "?";
}

void tg_review_free(tg_review *view)
{
    review *r = (review *)view;
    if (!r)
        return;
    tg_graph_free((tg_graph *)view->graph);
    tg_arena_release(&r->arena);
    tg_free(r);
}

static int64_t usual_visits(const tg_engine_options *options, const tg_game *game)
{
    bool predicts = tg_engine_wants_network(options, game);
    double visits = (double)USUAL_VISITS * USUAL_POINTS / tg_graph_point_count(tg_game_graph(game));
    if (!predicts)
        visits *= PLAYOUTS_A_PREDICTION;
    else if (options->network)
        visits *= fmin(1, USUAL_WEIGHTS / (double)tg_network_describe(options->network).weights);
    return llround(fmax(FEWEST_VISITS, fmin(visits, predicts ? MOST_PREDICTIONS : MOST_PLAYOUTS)));
}

/* The position of the game as it stands, or NULL if it is over or has not begun. */
static position *position_at(review *r, const tg_game *game, tg_colour colour)
{
    tg_phase phase = tg_game_phase(game);
    if (phase == TG_PHASE_OVER || phase == TG_PHASE_HANDICAP)
        return NULL;
    int32_t steps = tg_game_step_count(game), last = r->position_count - 1;
    if (last < 0 || r->positions[last].steps != steps || r->positions[last].colour != colour)
        r->positions[r->position_count++] = (position){steps, colour};
    return &r->positions[r->position_count - 1];
}

/* Enters the moves, and returns how many at the start are handicap stones. */
static int32_t list_moves(review *r, const tg_replay *replay)
{
    for (int32_t i = 0; i < tg_game_step_count(replay->game); i++) {
        tg_step step = tg_game_step(replay->game, i);
        if (step.kind == TG_STEP_MOVE)
            r->moves[step.number - 1] = (tg_reviewed_move){step.number, step.colour, step.point};
    }
    for (int32_t i = 0; i < replay->illegal_count; i++)
        r->moves[replay->illegal[i].number - 1].reason = replay->illegal[i].reason;
    int32_t run = 0;
    while (run < r->view.move_count && r->moves[run].colour == TG_BLACK &&
           r->moves[run].point >= 0 && r->moves[run].reason == TG_LEGAL)
        run++;
    return run > 1 ? run : 0;
}

/* Takes the game back to its start and forward again, to find the positions round each move. */
static void find_positions(review *r, const tg_replay *replay)
{
    tg_game *game = replay->game;
    int32_t handicap = list_moves(r, replay);
    if (!r->view.move_count) {
        r->start = position_at(r, game, tg_game_to_move(game));
        return;
    }
    while (tg_game_move_count(game) > 0)
        tg_game_undo(game);
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        move_state *state = &r->states[i];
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

static double gain_for(tg_colour colour, double black_gain)
{
    return colour == TG_BLACK ? black_gain : -black_gain;
}

static bool is_known(const move_state *state)
{
    return state->is_judged && state->before->found.visits && state->after->found.visits;
}

static bool has_better_move(const tg_appraisal *before, tg_point played)
{
    return before->line_length && before->line[0] != played;
}

static bool is_own_choice(const review *r, int32_t index)
{
    const tg_appraisal *before = &r->states[index].before->found;
    return before->line_length && before->line[0] == r->moves[index].point;
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* At few visits the lead is biased by a point or two towards one side to move, so that it seems to
 * swing with each move. The engine's own choices lose nothing, so the median fall across them
 * measures that bias. */
static double bias_near(const review *r, int32_t index)
{
    double falls[2 * BIAS_REACH + 1];
    int32_t count = 0;
    for (int32_t i = index - BIAS_REACH; i <= index + BIAS_REACH; i++)
        if (i >= 0 && i < r->view.move_count && is_known(&r->states[i]) && is_own_choice(r, i))
            falls[count++] = gain_for(r->moves[i].colour, r->states[i].before->found.lead -
                                                              r->states[i].after->found.lead);
    if (count < FEWEST_BIAS_SAMPLES)
        return 0;
    qsort(falls, (size_t)count, sizeof *falls, by_value);
    return (falls[(count - 1) / 2] + falls[count / 2]) / 2;
}

/* An appraisal with no line is a count, and needs no correction. */
static double unbiased_lead(const tg_appraisal *found, double bias)
{
    return found->lead - (found->line_length ? gain_for(found->to_move, bias / 2) : 0);
}

/* The engine's choice promises no more than the search of the position after it confirms. */
static const tg_appraisal *update_shown(position *at, double bias)
{
    if (!at || !at->found.visits)
        return NULL;
    at->shown = at->found;
    at->shown.lead = unbiased_lead(&at->found, bias);
    double lead_after_best = unbiased_lead(&at->after_best, bias);
    if (at->after_best.visits && gain_for(at->colour, at->shown.lead - lead_after_best) > 0) {
        at->shown.lead = lead_after_best;
        at->shown.win_rate = at->after_best.win_rate;
    }
    return &at->shown;
}

double tg_move_loss(tg_colour colour, tg_point point, const tg_appraisal *before,
                    const tg_appraisal *after)
{
    double loss = gain_for(colour, before->lead - after->lead);
    return has_better_move(before, point) && loss >= TG_MIN_LOSS ? loss : 0;
}

static int by_loss(const void *left, const void *right)
{
    const suspect *a = left, *b = right;
    return a->loss != b->loss ? by_value(&b->loss, &a->loss) : a->index - b->index;
}

/* Brings the moves up to date with the searches, ranks those that lose, and returns their count. */
static int32_t assess(review *r)
{
    r->view.start = update_shown(r->start, 0);
    for (int32_t i = 0; i < r->view.move_count; i++) {
        double bias = bias_near(r, i);
        r->moves[i].before = update_shown(r->states[i].before, bias);
        r->moves[i].after = update_shown(r->states[i].after, bias);
    }
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        if (!is_known(&r->states[i]))
            continue;
        move->loss = tg_move_loss(move->colour, move->point, move->before, move->after);
        move->assessment = move->loss == 0                ? TG_ASSESSMENT_SOUND
                           : r->states[i].has_second_look ? TG_ASSESSMENT_MISTAKE
                                                          : TG_ASSESSMENT_SUSPECT;
        if (move->loss > 0)
            r->ranking[count++] = (suspect){move->loss, i};
    }
    qsort(r->ranking, (size_t)count, sizeof *r->ranking, by_loss);
    return count;
}

static void want_search(review *r, position *at, tg_point move, int64_t visits)
{
    r->destinations[r->view.wanted_count] = move == TG_NO_POINT ? &at->found : &at->after_best;
    r->wanted[r->view.wanted_count++] = (tg_review_search){at->steps, at->colour, move, visits};
}

static void want_long_look(review *r, position *at)
{
    if (!at->has_long_look)
        want_search(r, at, TG_NO_POINT, LONG_LOOK * r->view.visits);
    at->has_long_look = true;
}

double tg_review_share_done(const tg_review *view, int64_t visits)
{
    const review *r = (const review *)view;
    double of_rest = fmin(1, (r->visits_made + (double)visits) / fmax(1, r->visits_expected));
    return r->done_at_estimate + (1 - r->done_at_estimate) * of_rest;
}

/* It allows for as many suspects again, in place of those that a second look clears. */
static void estimate_work(review *r, int32_t first_looks, int32_t suspects)
{
    double looks = first_looks + 2.0 * suspects * LOOKS_A_SUSPECT * LONG_LOOK;
    r->done_at_estimate = tg_review_share_done(&r->view, 0);
    r->visits_expected = looks * (double)r->view.visits;
    r->visits_made = 0;
}

static void begin_step_1(review *r)
{
    for (position *at = r->positions; at < r->positions + r->position_count; at++)
        want_search(r, at, TG_NO_POINT, r->view.visits);
    estimate_work(r, r->position_count, TG_MIN(r->most_mistakes, r->view.move_count));
}

/* Ends the second looks that were under way, and chooses the moves for the next, if any. */
static void begin_step_2(review *r)
{
    while (r->examined_count)
        r->states[r->examined[--r->examined_count]].has_second_look = true;
    int32_t ranked = assess(r);
    for (int32_t i = 0; i < ranked && i < r->most_mistakes && r->second_looks_left; i++) {
        move_state *state = &r->states[r->ranking[i].index];
        if (state->has_second_look)
            continue;
        r->examined[r->examined_count++] = r->ranking[i].index;
        r->second_looks_left--;
        want_long_look(r, state->before);
        want_long_look(r, state->after);
    }
    estimate_work(r, 0, r->examined_count);
    r->is_at_step_2 = r->examined_count > 0;
}

/* Also for a move that step 2 has cleared, as a new measure of the bias may bring it back. */
static void begin_step_3(review *r)
{
    for (int32_t i = 0; i < r->examined_count; i++) {
        position *before = r->states[r->examined[i]].before;
        if (has_better_move(&before->found, r->moves[r->examined[i]].point))
            want_search(r, before, before->found.line[0], LONG_LOOK * r->view.visits);
    }
    r->is_at_step_2 = false;
}

/* A step may need no search, so this goes on until one is wanted or the review is complete. */
static void begin_next_round(review *r)
{
    do {
        if (r->is_at_step_2)
            begin_step_3(r);
        else
            begin_step_2(r);
    } while (!r->view.wanted_count && r->examined_count);
}

static bool is_same_search(const tg_review_search *a, const tg_review_search *b)
{
    return a->steps == b->steps && a->colour == b->colour && a->move == b->move &&
           a->visits == b->visits;
}

static void take_result(review *r, const tg_review_result *result)
{
    int32_t i = 0;
    while (i < r->view.wanted_count && !is_same_search(&r->wanted[i], &result->search))
        i++;
    if (i == r->view.wanted_count)
        return;
    if (result->found.visits)
        *r->destinations[i] = result->found;
    r->visits_made += (double)result->search.visits;
    size_t later = (size_t)(--r->view.wanted_count - i);
    memmove(&r->wanted[i], &r->wanted[i + 1], later * sizeof *r->wanted);
    memmove(&r->destinations[i], &r->destinations[i + 1], later * sizeof(tg_appraisal *));
    if (!r->view.wanted_count)
        begin_next_round(r);
}

static void update_view(review *r)
{
    int32_t ranked = assess(r);
    bool is_complete = !r->view.wanted_count;
    r->view.mistake_count = 0;
    for (int32_t i = 0; i < ranked && r->view.mistake_count < r->most_mistakes; i++)
        if (!is_complete || r->states[r->ranking[i].index].has_second_look)
            r->mistakes[r->view.mistake_count++] = r->ranking[i].index + 1;
    r->view.done = is_complete ? 1 : tg_review_share_done(&r->view, 0);
    r->view.was_stopped &= !is_complete;
}

/* A result may have come from a file or another process. */
static bool is_valid(const tg_appraisal *found, const tg_graph *graph)
{
    if ((unsigned)found->line_length > TG_MAX_VARIATION || !(fabs(found->lead) < LARGEST_LEAD) ||
        !(found->win_rate >= 0 && found->win_rate <= 1) || found->visits < 0 ||
        (unsigned)found->to_move > TG_WHITE)
        return false;
    for (int32_t i = 0; i < found->line_length; i++)
        if (found->line[i] < TG_PASS || found->line[i] >= tg_graph_point_count(graph))
            return false;
    return true;
}

tg_status tg_review_add_results(tg_review *view, const tg_review_result *results, int32_t count,
                                tg_error *err)
{
    for (int32_t i = 0; i < count; i++)
        if (!is_valid(&results[i].found, view->graph))
            return TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "result %d is not that of a search on this board", i + 1);
    if (!view->wanted_count)
        return TG_OK;
    for (int32_t i = 0; i < count; i++)
        take_result((review *)view, &results[i]);
    update_view((review *)view);
    return TG_OK;
}

tg_review *tg_review_new_empty(const tg_game *game, tg_arena **arena)
{
    review *r = TG_NEW(review, 1);
    if (!r)
        return NULL;
    r->rules = *tg_game_rules(game);
    r->view.rules = &r->rules;
    r->view.graph = tg_graph_retain(tg_game_graph(game));
    *arena = &r->arena;
    return &r->view;
}

static review *review_new(const tg_game *game, const tg_review_options *options)
{
    tg_arena *arena;
    review *r = (review *)tg_review_new_empty(game, &arena);
    if (!r)
        return NULL;
    int32_t moves = tg_game_move_count(game), most_positions = 2 * moves + 1;
    r->view.uses_network = tg_engine_wants_network(&options->engine, game);
    r->view.visits = options->visits ? options->visits : usual_visits(&options->engine, game);
    r->view.move_count = moves;
    r->most_mistakes = options->mistakes;
    r->second_looks_left = SUSPECTS_A_MISTAKE * options->mistakes;
    if ((r->view.moves = r->moves = TG_ARENA_NEW(&r->arena, tg_reviewed_move, moves + 1)) &&
        (r->view.mistakes = r->mistakes = TG_ARENA_NEW(&r->arena, int32_t, moves + 1)) &&
        (r->states = TG_ARENA_NEW(&r->arena, move_state, moves + 1)) &&
        (r->ranking = TG_ARENA_NEW(&r->arena, suspect, moves + 1)) &&
        (r->positions = TG_ARENA_NEW(&r->arena, position, most_positions)) &&
        (r->view.wanted = r->wanted = TG_ARENA_NEW(&r->arena, tg_review_search, most_positions)) &&
        (r->destinations = TG_ARENA_NEW(&r->arena, tg_appraisal *, most_positions)))
        return r;
    tg_review_free(&r->view);
    return NULL;
}

static tg_status begin_review(tg_review **out, const tg_replay *replay,
                              const tg_review_options *options, tg_error *err)
{
    if (tg_game_rules(replay->game)->first_capture)
        return TG_FAIL(err, TG_ERROR_ARGUMENT,
                       "Capture Go has no lead in points, so it cannot be reviewed");
    review *r = review_new(replay->game, options);
    if (!r)
        return TG_FAIL_MEMORY(err);
    find_positions(r, replay);
    begin_step_1(r);
    update_view(r);
    *out = &r->view;
    return TG_OK;
}

static tg_status check_options(const tg_review_options *options, tg_error *err)
{
    if (options->visits < 0 || options->visits > TG_MAX_REVIEW_VISITS)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the visits must number from 0 to %d",
                       TG_MAX_REVIEW_VISITS);
    if (options->mistakes < 0 || options->mistakes > TG_MAX_REVIEW_MISTAKES)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "the mistakes to list must number from 0 to %d",
                       TG_MAX_REVIEW_MISTAKES);
    tg_engine *trial;
    tg_status status = tg_engine_new(&trial, &options->engine, err);
    tg_engine_free(trial);
    return status;
}

tg_status tg_review_begin(tg_review **out, const tg_record *record, const tg_rules *rules,
                          const tg_review_options *options, tg_error *err)
{
    *out = NULL;
    tg_review_options chosen = options ? *options : tg_review_defaults();
    tg_replay *replay;
    tg_status status = check_options(&chosen, err);
    if (status || (status = tg_record_replay(&replay, record, NULL, rules, err)))
        return status;
    status = begin_review(out, replay, &chosen, err);
    tg_replay_free(replay);
    return status;
}
