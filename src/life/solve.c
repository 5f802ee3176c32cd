/* tg_solve(): from a question to solvers, and from their findings to a solution. */
#include "base/error.h"
#include "life/threads.h"

enum {
    LEAST_THREAD_MEMORY = 32 << 20
};

/* Shares of what is left of the budget. */
static const double ANSWER_SHARE = 0.96, ANSWER_SHARE_WITH_EXTRAS = 0.5;

typedef struct solution {
    tg_solution shown;
    char *certificate;
    tg_arena arena;
} solution;

static bool start_attempts(tg_solver *s, tg_arena *arena)
{
    tg_colour to_play = s->opening->to_play;
    int32_t points = s->opening->position->graph->size;
    int count = to_play == TG_EMPTY ? 2 : 1;
    if (!(s->attempts = TG_ARENA_NEW(arena, tg_attempt, 2)))
        return false;
    for (; s->attempt_count < count; s->attempt_count++) {
        tg_attempt *a = &s->attempts[s->attempt_count];
        a->plan.width = TG_NO_WIDTH;
        if (!(a->finding = TG_ARENA_NEW(arena, tg_finding, 1)) ||
            !(a->area = TG_ARENA_NEW(arena, tg_point, points)) ||
            !(a->assumed = TG_ARENA_NEW(arena, tg_point, points)))
            return false;
        *a->finding = (tg_finding){.to_play = to_play ? to_play : tg_colour_of(s->attempt_count),
                                   .move = TG_NO_POINT,
                                   .line = a->line,
                                   .area = a->area,
                                   .assumed = a->assumed};
    }
    return true;
}

static tg_effort end_of_budget(const tg_question *question)
{
    tg_effort end = {INT64_MAX, INT64_MAX};
    if (question->nodes > 0 && question->nodes < INT64_MAX / 2)
        end.nodes = question->nodes;
    if (question->time > 0 && question->time < INT64_MAX / 2000)
        end.time = tg_steady_time() + question->time * 1000;
    return end;
}

static bool start_solvers(tg_solver *solvers, int count, const tg_question *question,
                          const tg_opening *opening, tg_arena *arena)
{
    tg_effort end = end_of_budget(question);
    double share =
        question->wants_tree || question->wants_trials ? ANSWER_SHARE_WITH_EXTRAS : ANSWER_SHARE;
    for (int i = 0; i < count; i++) {
        tg_solver *s = &solvers[i];
        *s = (tg_solver){.question = question, .opening = opening, .variant = i, .end = end};
        if (!start_attempts(s, arena) || !tg_solver_start(s, question->memory / (size_t)count))
            return false;
        s->goal = tg_part_of(&s->dfpn, end, share);
    }
    return true;
}

static bool write_certificate(solution *made, const tg_solver *s, tg_attempt *const *attempts)
{
    tg_certificate certificate = {s->certified};
    tg_buffer text = {0};
    for (int i = 0; i < made->shown.finding_count; i++)
        if (tg_is_checked(attempts[i]))
            certificate.answers[certificate.answer_count++] = attempts[i]->proof.answer;
    if (certificate.answer_count == 0)
        return true;
    tg_certificate_write(&text, &certificate);
    tg_status status = tg_buffer_finish(&made->certificate, &text, NULL);
    made->shown.certificate = made->certificate;
    return !status;
}

/* Returns false when memory runs out. */
static bool search(solution *made, tg_solver *solvers, int solver_count)
{
    const tg_question *question = solvers->question;
    int count = made->shown.finding_count = solvers->attempt_count;
    bool has_extras =
        (question->wants_tree || question->wants_trials) && solvers->opening->lost == TG_EMPTY;
    tg_solver *best[2] = {solvers, solvers};
    tg_attempt *attempts[2] = {NULL};
    tg_solve_together(solvers, solver_count);
    for (int i = 0; i < count; i++) {
        best[i] = tg_best_solver(solvers, solver_count, i);
        attempts[i] = &best[i]->attempts[i];
    }
    for (int i = 0; i < count && count == 2; i++) {
        tg_drop_needless_move(best[i], attempts[i], attempts[!i]);
        tg_reconcile_pass(best[i], attempts[i], attempts[!i]);
    }
    for (int i = 0; i < count; i++) {
        if (has_extras && !tg_add_extras(best[i], attempts[i], &made->arena, 1.0 / (count - i)))
            return false;
        made->shown.findings[i] = *attempts[i]->finding;
    }
    for (const tg_solver *s = solvers; s < solvers + solver_count; s++) {
        made->shown.nodes += s->dfpn.nodes;
        if (s->dfpn.lacks_memory)
            return false;
    }
    return !question->wants_certificate || write_certificate(made, best[0], attempts);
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

static tg_status solve(tg_solution **out, const tg_position *position, const tg_question *question,
                       tg_error *err)
{
    size_t most = TG_MIN(question->memory / LEAST_THREAD_MEMORY, TG_MAX_SOLVER_THREADS);
    int count = TG_MAX(1, TG_MIN(question->threads, (int)most));
    tg_opening opening;
    tg_status status = tg_question_open(&opening, position, question, err);
    solution *made = status ? NULL : TG_NEW(solution, 1);
    tg_solver *solvers = made ? TG_NEW(tg_solver, count) : NULL;
    if (solvers && start_solvers(solvers, count, question, &opening, &made->arena) &&
        search(made, solvers, count))
        made->shown.status = status_of(&made->shown);
    else if (!status)
        status = TG_FAIL_MEMORY(err);
    for (int i = 0; solvers && i < count; i++)
        tg_solver_release(&solvers[i]);
    tg_free(solvers);
    tg_opening_release(&opening);
    *out = made ? &made->shown : NULL;
    return TG_FREE_IF_FAILED(status, out, tg_solution_free);
}

static tg_fate as_race(tg_fate fate, tg_colour host)
{
    if (fate != TG_FATE_ALIVE && fate != TG_FATE_DEAD)
        return fate;
    return (fate == TG_FATE_ALIVE) == (host == TG_BLACK) ? TG_FATE_BLACK_WINS : TG_FATE_WHITE_WINS;
}

static void retell_as_race(tg_solution *shown, tg_colour host)
{
    for (tg_finding *found = shown->findings; found < shown->findings + shown->finding_count;
         found++) {
        tg_trial *trials = (tg_trial *)found->trials;
        found->basis = TG_MIN(found->basis, TG_BASIS_ESTIMATE);
        found->fate = as_race(found->fate, host);
        found->without_threats = as_race(found->without_threats, host);
        for (int32_t i = 0; i < found->trial_count; i++)
            trials[i].fate = as_race(trials[i].fate, host);
    }
    shown->status = status_of(shown);
}

tg_status tg_solve(tg_solution **out, const tg_position *position, const tg_question *question,
                   tg_error *err)
{
    *out = NULL;
    tg_status status = tg_check_question(position, question, err);
    tg_point host = status ? TG_NO_POINT : tg_host_of_race(position, question);
    if (host == TG_NO_POINT)
        return status ? status : solve(out, position, question, err);
    tg_question about_host = *question;
    about_host.topic = TG_TOPIC_GROUP;
    about_host.stone = host;
    about_host.wants_certificate = false;
    status = solve(out, position, &about_host, err);
    if (*out)
        retell_as_race(*out, tg_position_colour(position, host));
    return status;
}

void tg_solution_free(tg_solution *shown)
{
    if (shown) {
        tg_arena_release(&((solution *)shown)->arena);
        tg_free(((solution *)shown)->certificate);
    }
    tg_free(shown);
}
