/* Answering a question within a budget. Each field is wider than the last. On each, the fate is
 * read with a guess at the fringe, and then again with the fringe at its worst; the first such
 * proof ends the work, and without one the widest reading that was finished is the answer. */
#include <string.h>

#include "base/error.h"
#include "life/lines.h"
#include "life/question.h"
#include "life/scout.h"

enum {
    ENOUGH_LIBERTIES = 5,
    LEAST_SIDE_NODES = 20000 /* that a proof, or the test of a pass, may take */
};

/* Shares of what is left of the budget. */
static const double ANSWER_SHARE = 0.96, ANSWER_SHARE_WITH_EXTRAS = 0.5;

/* The work on one finding. */
typedef struct attempt {
    tg_finding *finding;
    tg_reading reading; /* behind the finding */
    int width;          /* of that reading's field, or -1 */
    bool is_closed;     /* no wider field will be tried */
    tg_point line[TG_LONGEST_LINE];
    tg_point *area, *assumed; /* each with room for the whole board */
} attempt;

typedef struct solution {
    tg_solution shown;
    attempt attempts[2];
    tg_arena arena;
} solution;

typedef struct solver {
    const tg_question *question;
    solution *solution;
    tg_outset outset;
    tg_scout scout;
    tg_prover prover;
    tg_inquiry inquiry;
    tg_position *scratch;
    int width;      /* of the scout's field */
    tg_effort end;  /* of the budget */
    tg_effort goal; /* where reading ends, to leave something for showing the answer */
} solver;

/* The point that lies a share of the way from now to an end. */
static tg_effort part_of(const solver *s, tg_effort end, double share)
{
    if (end.nodes != INT64_MAX)
        end.nodes = s->prover.nodes + (int64_t)(share * (double)(end.nodes - s->prover.nodes));
    if (end.time != INT64_MAX) {
        tg_microseconds now = tg_steady_time();
        end.time = now + (int64_t)(share * (double)(end.time - now));
    }
    return end;
}

/* Allows a share of the way to an end, and no more than some nodes. */
static void allow(solver *s, tg_effort end, double share, int64_t most_nodes)
{
    s->prover.limit = part_of(s, end, share);
    if (most_nodes < s->prover.limit.nodes - s->prover.nodes)
        s->prover.limit.nodes = s->prover.nodes + most_nodes;
}

static tg_state opening_state(const solver *s, const attempt *a)
{
    const tg_outset *outset = &s->outset;
    int mover = tg_side_of(a->finding->to_play);
    if (outset->capture != TG_NO_POINT) {
        tg_state before = tg_state_at_start(s->scout.field, !mover);
        tg_contest contest = tg_contest_on(s->scout.field, TG_AIM_CAPTURE, mover, 0);
        contest.anchors[mover] = s->scout.field->walled[mover];
        return tg_follow(&s->inquiry, &contest, &before, s->scout.site_of[outset->capture]);
    }
    tg_state state = tg_state_at_start(s->scout.field, mover);
    if (outset->ko != TG_NO_POINT)
        state.ko = s->scout.site_of[outset->ko];
    return state;
}

static tg_exhibit exhibit_of(const solver *s, const attempt *a)
{
    return (tg_exhibit){&s->inquiry, s->outset.position, s->scratch, opening_state(s, a),
                        a->reading};
}

static void note_bounds(const solver *s, attempt *a)
{
    tg_finding *finding = a->finding;
    finding->area_size = finding->assumed_count = 0;
    for (tg_point point = 0; point < s->scratch->graph->size; point++) {
        if (s->scout.site_of[point] != TG_NO_SITE)
            a->area[finding->area_size++] = point;
        else if (tg_scout_assumes(&s->scout, point))
            a->assumed[finding->assumed_count++] = point;
    }
}

/* Makes a reading of the present field the answer. `nodes` is what it took. */
static void adopt(solver *s, attempt *a, const tg_reading *reading, int64_t nodes)
{
    tg_finding *finding = a->finding;
    tg_state state = opening_state(s, a);
    a->reading = *reading;
    a->width = s->width;
    finding->basis = reading->progress == TG_UNREAD ? TG_BASIS_GUESS : TG_BASIS_ESTIMATE;
    allow(s, s->goal, 0.25, 3 * nodes + LEAST_SIDE_NODES);
    if (reading->progress == TG_READ && tg_prove(&s->inquiry, &state, &a->reading))
        finding->basis = TG_BASIS_PROOF;
    a->is_closed = finding->basis == TG_BASIS_PROOF;

    allow(s, s->end, 0.25, 2 * nodes + LEAST_SIDE_NODES);
    if (reading->progress != TG_UNREAD)
        tg_settle_move(&s->inquiry, &state, &a->reading);
    finding->fate = a->reading.fate;
    finding->without_threats = a->reading.without_threats;
    finding->move = tg_point_of_move(s->scout.field, a->reading.move);

    allow(s, s->end, 0.5, LEAST_SIDE_NODES);
    tg_exhibit exhibit = exhibit_of(s, a);
    finding->line_length = tg_exhibit_line(&exhibit, a->line);
    note_bounds(s, a);
}

/* Returns whether the reading was finished. */
static bool read_field(solver *s, attempt *a, tg_effort end, double share)
{
    tg_state state = opening_state(s, a);
    int64_t nodes_before = s->prover.nodes;
    allow(s, end, share, INT64_MAX);
    tg_reading reading = tg_read(&s->inquiry, &state, 0);
    if (a->width < 0 || reading.progress >= a->reading.progress)
        adopt(s, a, &reading, s->prover.nodes - nodes_before);
    return reading.progress == TG_READ;
}

/* Two sides to move share the table, so the first gets a second turn with what the other leaves. */
static void read_for_both(solver *s, tg_effort end)
{
    attempt *first = &s->solution->attempts[0], *second = first + 1;
    bool is_read = first->is_closed || read_field(s, first, end, second->is_closed ? 1 : 0.5);
    if (!second->is_closed && read_field(s, second, end, 1) && !is_read)
        read_field(s, first, end, 1);
}

static bool has_budget(solver *s)
{
    s->prover.limit = s->goal;
    return !tg_prover_is_spent(&s->prover);
}

static void widen(solver *s)
{
    const attempt *attempts = s->solution->attempts;
    int last_size = 0;
    for (int width = 0; width < TG_WIDTH_COUNT; width++) {
        if ((attempts[0].is_closed && attempts[1].is_closed) || (last_size && !has_budget(s)) ||
            !tg_scout_choose(&s->scout, width))
            return;
        s->width = width;
        if (s->scout.field->size == last_size && attempts[0].reading.progress == TG_READ &&
            (attempts[1].is_closed || attempts[1].reading.progress == TG_READ))
            continue;
        if (s->scout.field->size != last_size)
            tg_prover_change_field(&s->prover);
        last_size = s->scout.field->size;
        read_for_both(s, part_of(s, s->goal, width == 0 ? 0.3 : 1));
    }
}

static bool add_extras(solver *s, attempt *a, double share)
{
    const tg_question *question = s->question;
    tg_finding *finding = a->finding;
    tg_effort end = part_of(s, s->end, share);
    tg_branch *branches = TG_ARENA_NEW(&s->solution->arena, tg_branch, TG_MOST_BRANCHES);
    tg_trial *trials = TG_ARENA_NEW(&s->solution->arena, tg_trial, TG_MAX_SITES + 1);
    if (!branches || !trials)
        return false;
    finding->branches = branches;
    finding->trials = trials;
    if (a->width >= 0 && s->width != a->width) {
        tg_scout_choose(&s->scout, s->width = a->width);
        tg_prover_change_field(&s->prover);
    }
    if (a->width >= 0) {
        tg_exhibit exhibit = exhibit_of(s, a);
        allow(s, end, question->wants_trials ? 0.5 : 1, INT64_MAX);
        if (question->wants_tree)
            finding->branch_count = tg_exhibit_tree(&exhibit, branches);
        allow(s, end, 1, INT64_MAX);
        if (question->wants_trials)
            finding->trial_count = tg_exhibit_trials(&exhibit, trials);
    }
    if (question->wants_tree && finding->branch_count == 0)
        for (; finding->branch_count < finding->line_length; finding->branch_count++)
            branches[finding->branch_count] =
                (tg_branch){finding->line[finding->branch_count], finding->branch_count - 1};
    return true;
}

static bool start_solution(solver *s)
{
    solution *made = s->solution = TG_NEW(solution, 1);
    if (!made)
        return false;
    tg_colour to_play = s->outset.to_play;
    int32_t points = s->outset.position->graph->size;
    made->shown.finding_count = to_play == TG_EMPTY ? 2 : 1;
    made->attempts[1].is_closed = true;
    for (int i = 0; i < made->shown.finding_count; i++) {
        attempt *a = &made->attempts[i];
        *a = (attempt){.finding = &made->shown.findings[i], .width = -1};
        a->area = tg_arena_take(&made->arena, points * sizeof(tg_point));
        a->assumed = tg_arena_take(&made->arena, points * sizeof(tg_point));
        if (!a->area || !a->assumed)
            return false;
        *a->finding = (tg_finding){.to_play = to_play == TG_EMPTY ? tg_colour_of(i) : to_play,
                                   .move = TG_NO_POINT,
                                   .line = a->line,
                                   .area = a->area,
                                   .assumed = a->assumed};
    }
    return true;
}

static bool start_search(solver *s)
{
    const tg_question *question = s->question;
    const tg_position *position = s->outset.before;
    tg_point rival = question->topic == TG_TOPIC_RACE ? question->rival : TG_NO_POINT;
    size_t fixed = sizeof(tg_field) + sizeof(tg_scene) + sizeof(solution) +
                   2 * sizeof(tg_branch[TG_MOST_BRANCHES]);
    if (!tg_scout_start(&s->scout, position, question->topic, question->stone, rival) ||
        !tg_prover_start(&s->prover, question->memory - fixed, question->stop) ||
        tg_position_new(&s->scratch, position->graph, NULL))
        return false;
    int32_t liberties = tg_position_liberties(position, question->stone, NULL);
    s->inquiry = (tg_inquiry){.prover = &s->prover,
                              .field = s->scout.field,
                              .topic = question->topic,
                              .owner = tg_side_of(s->outset.owner),
                              .enough_liberties =
                                  liberties < ENOUGH_LIBERTIES ? ENOUGH_LIBERTIES : liberties + 1,
                              .scene = tg_arena_take(&s->scout.terrain.arena, sizeof(tg_scene))};
    return s->inquiry.scene != NULL;
}

static bool search(solver *s)
{
    const tg_question *question = s->question;
    int count = s->solution->shown.finding_count;
    bool has_extras = question->wants_tree || question->wants_trials;
    if (!start_search(s))
        return false;
    s->goal = part_of(s, s->end, has_extras ? ANSWER_SHARE_WITH_EXTRAS : ANSWER_SHARE);
    widen(s);
    for (int i = 0; i < count && has_extras; i++)
        if (!add_extras(s, &s->solution->attempts[i], 1.0 / (count - i)))
            return false;
    s->solution->shown.nodes = s->prover.nodes;
    return !s->prover.lacks_memory;
}

static void declare_lost(const solver *s, tg_finding *finding)
{
    tg_fate winner = s->outset.lost == TG_BLACK ? TG_FATE_WHITE_WINS : TG_FATE_BLACK_WINS;
    tg_fate fates[] = {TG_FATE_DEAD, winner, TG_FATE_CAPTURED};
    finding->fate = finding->without_threats = fates[s->question->topic];
    finding->basis = TG_BASIS_PROOF;
    finding->move = finding->to_play == s->outset.lost ? TG_NO_POINT : TG_PASS;
}

static tg_fate status_of(const tg_solution *shown)
{
    tg_fate a = shown->findings[0].fate, b = shown->findings[shown->finding_count - 1].fate;
    if (a == b)
        return a;
    if (a == TG_FATE_UNKNOWN || b == TG_FATE_UNKNOWN)
        return TG_FATE_UNKNOWN;
    if (a == TG_FATE_KO || b == TG_FATE_KO)
        return TG_FATE_KO;
    /* A group that the opponent can reduce to a seki still cannot be captured. */
    bool always_lives =
        (a == TG_FATE_ALIVE && b == TG_FATE_SEKI) || (a == TG_FATE_SEKI && b == TG_FATE_ALIVE);
    return always_lives ? TG_FATE_SEKI : TG_FATE_UNSTABLE;
}

tg_status tg_solve(tg_solution **out, const tg_position *position, const tg_question *question,
                   tg_error *err)
{
    solver s = {.question = question, .end = {INT64_MAX, INT64_MAX}};
    if (question->nodes > 0 && question->nodes < INT64_MAX / 2)
        s.end.nodes = question->nodes;
    if (question->time > 0 && question->time < INT64_MAX / 2000)
        s.end.time = tg_steady_time() + question->time * 1000;
    tg_status status = tg_question_open(&s.outset, position, question, err);
    if (!status && !(start_solution(&s) && (s.outset.lost != TG_EMPTY || search(&s))))
        status = TG_FAIL_MEMORY(err);

    *out = s.solution ? &s.solution->shown : NULL;
    if (status) {
        tg_solution_free(*out);
        *out = NULL;
    } else {
        if (s.outset.lost != TG_EMPTY)
            declare_lost(&s, &s.solution->shown.findings[0]);
        s.solution->shown.status = status_of(*out);
    }
    tg_position_free(s.scratch);
    tg_prover_release(&s.prover);
    tg_scout_release(&s.scout);
    tg_outset_release(&s.outset);
    return status;
}

void tg_solution_free(tg_solution *shown)
{
    if (shown)
        tg_arena_release(&((solution *)shown)->arena);
    tg_free(shown);
}
