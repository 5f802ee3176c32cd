/* Which positions a review searches, and what it makes of the answers.
 *
 *   1. Each position of the main line gets a first look.
 *   2. The positions round the largest losses get a long look, which may clear those moves and put
 *      others under suspicion.
 *   3. So does the position after each better move, which must bear out what that move promised.
 *      It has the same player to move as the one after the move played, and the same effort spent
 *      on it, so the two compare fairly.
 *   4. Steps 2 and 3 repeat until the largest losses are all mistakes, or the budget is spent. */
#include <tengen/review.h>

#include <math.h>
#include <stdlib.h>

#include <tengen/replay.h>

#include "base/error.h"
#include "base/memory.h"
#include "engine/review_crew.h"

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

/* The swing at a position is measured on the moves this near to it, if enough of them tell. */
enum {
    SWING_REACH = 20,
    FEWEST_SWINGS = 4
};

/* A position that is searched. Most are both after one move and before the next. */
typedef struct station {
    int32_t steps;
    tg_colour colour;
    tg_appraisal found;  /* by the longest search so far; without visits, there has been none */
    tg_appraisal sequel; /* of the position after the engine's choice, if that has had a look */
    tg_appraisal shown;  /* what the two come to, less the swing */
    bool has_long_look;  /* or has been sent for one */
} station;

typedef struct passage {
    station *before, *after; /* NULL where there is nothing to search */
    bool is_judged, has_second_look;
} passage;

typedef struct suspect {
    double loss;
    int32_t index;
} suspect;

typedef struct review {
    tg_review view; /* first, so that the caller's pointer is ours */
    tg_arena arena;
    tg_reviewed_move *moves;
    passage *passages; /* one for each move */
    station *stations, *start;
    int32_t station_count;
    suspect *ranking;
    int32_t *mistakes;
    tg_look *looks;
    int32_t look_count;
} review;

tg_review_options tg_review_defaults(void)
{
    tg_review_options options = {tg_engine_defaults(), .mistakes = USUAL_MISTAKES};
    options.engine.memory = (size_t)USUAL_MEGABYTES << 20;
    return options;
}

const char *tg_assessment_name(tg_assessment assessment)
{
    static const char *const names[] = {"sound",   "suspect", "mistake",  "handicap",
                                        "illegal", "over",    "unreached"};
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

/* The station for the game as it stands, or NULL if it is over or has not begun. */
static station *station_at(review *r, const tg_game *game, tg_colour colour)
{
    tg_phase phase = tg_game_phase(game);
    if (phase == TG_PHASE_OVER || phase == TG_PHASE_HANDICAP)
        return NULL;
    int32_t steps = tg_game_step_count(game), last = r->station_count - 1;
    if (last < 0 || r->stations[last].steps != steps || r->stations[last].colour != colour)
        r->stations[r->station_count++] = (station){steps, colour};
    return &r->stations[r->station_count - 1];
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
static void plan(review *r, const tg_replay *replay)
{
    tg_game *game = replay->game;
    int32_t handicap = list_moves(r, replay);
    if (!r->view.move_count) {
        r->start = station_at(r, game, tg_game_to_move(game));
        return;
    }
    while (tg_game_move_count(game) > 0)
        tg_game_undo(game);
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        passage *way = &r->passages[i];
        while (tg_game_move_count(game) == i)
            tg_game_redo(game);
        tg_game_undo(game);
        if (i >= handicap && (move->reason == TG_LEGAL || i == 0))
            way->before = station_at(r, game, move->colour);
        tg_game_redo(game);
        if (i >= handicap - 1)
            way->after = station_at(r, game, tg_opponent(move->colour));
        way->is_judged = way->before && way->after && move->reason == TG_LEGAL;
        move->assessment = i < handicap               ? TG_ASSESSMENT_HANDICAP
                           : move->reason != TG_LEGAL ? TG_ASSESSMENT_ILLEGAL
                           : way->is_judged           ? TG_ASSESSMENT_UNREACHED
                                                      : TG_ASSESSMENT_OVER;
    }
    r->start = r->passages[0].before;
    while (tg_game_redo(game))
        continue;
}

static double gain_for(tg_colour colour, double black_gain)
{
    return colour == TG_BLACK ? black_gain : -black_gain;
}

static bool is_known(const passage *way)
{
    return way->is_judged && way->before->found.visits && way->after->found.visits;
}

static bool is_own_choice(const review *r, int32_t index)
{
    const tg_appraisal *before = &r->passages[index].before->found;
    return before->line_length && before->line[0] == r->moves[index].point;
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* A short search favours, or wrongs, whoever is to move, so that the lead seems to swing with each
 * move. The engine's own choices lose nothing, so the usual fall across them is that swing. */
static double swing_near(const review *r, int32_t index)
{
    double falls[2 * SWING_REACH + 1];
    int32_t count = 0;
    for (int32_t i = index - SWING_REACH; i <= index + SWING_REACH; i++)
        if (i >= 0 && i < r->view.move_count && is_known(&r->passages[i]) && is_own_choice(r, i))
            falls[count++] = gain_for(r->moves[i].colour, r->passages[i].before->found.lead -
                                                              r->passages[i].after->found.lead);
    if (count < FEWEST_SWINGS)
        return 0;
    qsort(falls, (size_t)count, sizeof *falls, by_value);
    return (falls[(count - 1) / 2] + falls[count / 2]) / 2;
}

/* An appraisal with no line is a count, and needs no correction. */
static double steady_lead(const tg_appraisal *found, double swing)
{
    return found->lead - (found->line_length ? gain_for(found->to_move, swing / 2) : 0);
}

static const tg_appraisal *show(station *at, double swing)
{
    if (!at || !at->found.visits)
        return NULL;
    at->shown = at->found;
    at->shown.lead = steady_lead(&at->found, swing);
    double borne_out = steady_lead(&at->sequel, swing);
    if (at->sequel.visits && gain_for(at->colour, at->shown.lead - borne_out) > 0) {
        at->shown.lead = borne_out;
        at->shown.win_rate = at->sequel.win_rate;
    }
    return &at->shown;
}

static double loss_of(const review *r, int32_t index)
{
    const passage *way = &r->passages[index];
    double loss =
        gain_for(r->moves[index].colour, way->before->shown.lead - way->after->shown.lead);
    bool has_better = way->before->found.line_length && !is_own_choice(r, index);
    return has_better && loss >= TG_MIN_LOSS ? loss : 0;
}

static int by_loss(const void *left, const void *right)
{
    const suspect *a = left, *b = right;
    return a->loss != b->loss ? by_value(&b->loss, &a->loss) : a->index - b->index;
}

/* Brings the moves up to date with the searches, ranks those that lose, and returns their count. */
static int32_t assess(review *r)
{
    r->view.start = show(r->start, 0);
    for (int32_t i = 0; i < r->view.move_count; i++) {
        double swing = swing_near(r, i);
        r->moves[i].before = show(r->passages[i].before, swing);
        r->moves[i].after = show(r->passages[i].after, swing);
    }
    int32_t count = 0;
    for (int32_t i = 0; i < r->view.move_count; i++) {
        tg_reviewed_move *move = &r->moves[i];
        if (!is_known(&r->passages[i]))
            continue;
        move->loss = loss_of(r, i);
        move->assessment = move->loss == 0                  ? TG_ASSESSMENT_SOUND
                           : r->passages[i].has_second_look ? TG_ASSESSMENT_MISTAKE
                                                            : TG_ASSESSMENT_SUSPECT;
        if (move->loss > 0)
            r->ranking[count++] = (suspect){move->loss, i};
    }
    qsort(r->ranking, (size_t)count, sizeof *r->ranking, by_loss);
    return count;
}

static void add_look(review *r, const station *at, tg_point instead, int64_t visits,
                     tg_appraisal *out)
{
    r->looks[r->look_count++] = (tg_look){at->steps, at->colour, instead, visits, out};
}

static void add_long_look(review *r, station *at)
{
    if (!at->has_long_look)
        add_look(r, at, TG_NO_POINT, LONG_LOOK * r->view.visits, &at->found);
    at->has_long_look = true;
}

static tg_status take_looks(review *r, tg_crew *crew, tg_error *err)
{
    tg_status status = tg_crew_run(crew, r->looks, r->look_count, err);
    r->look_count = 0;
    r->view.was_stopped = tg_crew_was_stopped(crew);
    return status;
}

static tg_status look_again(review *r, tg_crew *crew, const int32_t *indices, int32_t count,
                            tg_error *err)
{
    for (int32_t i = 0; i < count; i++) {
        add_long_look(r, r->passages[indices[i]].before);
        add_long_look(r, r->passages[indices[i]].after);
    }
    tg_status status = take_looks(r, crew, err);
    if (status)
        return status;
    assess(r);
    for (int32_t i = 0; i < count; i++) {
        passage *way = &r->passages[indices[i]];
        /* Also for a move that is now cleared, as a new measure of the swing may bring it back. */
        if (way->before->found.line_length && !is_own_choice(r, indices[i]))
            add_look(r, way->before, way->before->found.line[0], LONG_LOOK * r->view.visits,
                     &way->before->sequel);
    }
    status = take_looks(r, crew, err);
    for (int32_t i = 0; i < count; i++)
        r->passages[indices[i]].has_second_look = !r->view.was_stopped;
    return status;
}

/* It allows for as many suspects again, in place of those that a second look clears. */
static void expect_work(const review *r, tg_crew *crew, int32_t positions, int32_t suspects)
{
    double looks = positions + 2.0 * suspects * LOOKS_A_SUSPECT * LONG_LOOK;
    tg_crew_expect(crew, looks * (double)r->view.visits);
}

static tg_status search(review *r, tg_crew *crew, int32_t wanted, tg_error *err)
{
    for (station *at = r->stations; at < r->stations + r->station_count; at++)
        add_look(r, at, TG_NO_POINT, r->view.visits, &at->found);
    expect_work(r, crew, r->station_count,
                wanted < r->view.move_count ? wanted : r->view.move_count);
    tg_status status = take_looks(r, crew, err);
    for (int32_t budget = SUSPECTS_A_MISTAKE * wanted; !status && !r->view.was_stopped;) {
        int32_t ranked = assess(r), indices[TG_MAX_REVIEW_MISTAKES], count = 0;
        for (int32_t i = 0; i < ranked && i < wanted && count < budget; i++)
            if (!r->passages[r->ranking[i].index].has_second_look)
                indices[count++] = r->ranking[i].index;
        if (!count)
            break;
        budget -= count;
        expect_work(r, crew, 0, count);
        status = look_again(r, crew, indices, count, err);
    }
    return status;
}

static void list_mistakes(review *r, int32_t wanted)
{
    int32_t ranked = assess(r);
    for (int32_t i = 0; i < ranked && r->view.mistake_count < wanted; i++)
        if (r->view.was_stopped || r->passages[r->ranking[i].index].has_second_look)
            r->mistakes[r->view.mistake_count++] = r->ranking[i].index + 1;
}

static review *review_new(const tg_game *game, const tg_review_options *options)
{
    review *r = TG_NEW(review, 1);
    if (!r)
        return NULL;
    int32_t moves = tg_game_move_count(game), most_stations = 2 * moves + 1;
    r->view.graph = tg_graph_retain(tg_game_graph(game));
    r->view.uses_network = tg_engine_wants_network(&options->engine, game);
    r->view.visits = options->visits ? options->visits : usual_visits(&options->engine, game);
    r->view.move_count = moves;
    if ((r->view.moves = r->moves = TG_ARENA_NEW(&r->arena, tg_reviewed_move, moves + 1)) &&
        (r->view.mistakes = r->mistakes = TG_ARENA_NEW(&r->arena, int32_t, moves + 1)) &&
        (r->passages = TG_ARENA_NEW(&r->arena, passage, moves + 1)) &&
        (r->ranking = TG_ARENA_NEW(&r->arena, suspect, moves + 1)) &&
        (r->stations = TG_ARENA_NEW(&r->arena, station, most_stations)) &&
        (r->looks = TG_ARENA_NEW(&r->arena, tg_look, most_stations)))
        return r;
    tg_review_free(&r->view);
    return NULL;
}

static tg_status review_replay(tg_review **out, const tg_replay *replay,
                               const tg_review_options *options, tg_error *err)
{
    review *r = review_new(replay->game, options);
    if (!r)
        return TG_FAIL_MEMORY(err);
    plan(r, replay);
    tg_crew *crew = tg_crew_new(replay->game, options);
    tg_status status = crew ? search(r, crew, options->mistakes, err) : TG_FAIL_MEMORY(err);
    tg_crew_free(crew);
    if (status) {
        tg_review_free(&r->view);
        return status;
    }
    list_mistakes(r, options->mistakes);
    if (options->progress && !r->view.was_stopped)
        options->progress(options->context, 1);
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

tg_status tg_record_review(tg_review **out, const tg_record *record, const tg_rules *rules,
                           const tg_review_options *options, tg_error *err)
{
    *out = NULL;
    tg_review_options chosen = options ? *options : tg_review_defaults();
    tg_replay *replay;
    tg_status status = check_options(&chosen, err);
    if (status || (status = tg_record_replay(&replay, record, NULL, rules, err)))
        return status;
    status = tg_game_rules(replay->game)->first_capture
                 ? TG_FAIL(err, TG_ERROR_ARGUMENT,
                           "Capture Go has no lead in points, so it cannot be reviewed")
                 : review_replay(out, replay, &chosen, err);
    tg_replay_free(replay);
    return status;
}
