#include "life/shared_budget.h"

#include "base/stopwatch.h"

/* 0 is no limit, so a limit never falls to it. */
static int64_t part_of(int64_t limit, int parts)
{
    return limit / parts + (limit % parts > 0);
}

static int64_t left_of(int64_t limit, int64_t spent)
{
    return limit > spent ? limit - spent : limit > 0;
}

tg_status tg_solve_within(tg_solution **out, const tg_position *position, tg_question question,
                          tg_question *budget, int parts, tg_error *err)
{
    tg_microseconds start = tg_steady_time();
    question.time = part_of(budget->time, parts);
    question.nodes = part_of(budget->nodes, parts);
    question.memory = budget->memory;
    question.stop = budget->stop;
    question.network = budget->network;
    question.without_network = budget->without_network;
    question.threads = budget->threads;
    tg_status status = tg_solve(out, position, &question, err);
    budget->time = left_of(budget->time, (tg_steady_time() - start) / 1000);
    budget->nodes = left_of(budget->nodes, *out ? (*out)->nodes : 0);
    return status;
}
