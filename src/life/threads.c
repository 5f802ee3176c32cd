#include "life/threads.h"

#include <pthread.h>

static bool has_proved_all(const tg_solver *s)
{
    return s->attempts[0].finding->basis == TG_BASIS_PROOF &&
           s->attempts[s->attempt_count - 1].finding->basis == TG_BASIS_PROOF;
}

/* The first solver's end is everybody's, since the others only help it. */
static void *run(void *solver)
{
    tg_solver *s = solver;
    tg_find_answers(s);
    if (s->variant == 0 || has_proved_all(s))
        atomic_store(s->dfpn.is_over, true);
    return NULL;
}

void tg_solve_together(tg_solver *solvers, int count)
{
    pthread_t threads[TG_MAX_SOLVER_THREADS];
    atomic_bool is_over = false;
    int running = 1;
    for (int i = 0; i < count; i++)
        solvers[i].dfpn.is_over = &is_over;
    /* If the system has no more threads to give, those that it gave do the work. */
    while (running < count && !pthread_create(&threads[running], NULL, run, &solvers[running]))
        running++;
    run(solvers);
    while (running > 1)
        pthread_join(threads[--running], NULL);
    for (int i = 0; i < count; i++)
        solvers[i].dfpn.is_over = NULL;
}

static bool is_surer(const tg_attempt *a, const tg_attempt *b)
{
    if (a->finding->basis != b->finding->basis)
        return a->finding->basis > b->finding->basis;
    return !b->is_closed && a->reading.progress == TG_READ && a->plan.width > b->plan.width;
}

tg_solver *tg_best_solver(tg_solver *solvers, int count, int attempt)
{
    tg_solver *best = solvers;
    for (tg_solver *s = solvers + 1; s < solvers + count; s++)
        if (is_surer(&s->attempts[attempt], &best->attempts[attempt]))
            best = s;
    tg_attempt *a = &best->attempts[attempt];
    for (const tg_solver *s = solvers; s < solvers + count; s++) {
        if (s != best) {
            tg_merge_ratings(&a->clean, &s->attempts[attempt].clean);
            tg_merge_ratings(&a->by_ko, &s->attempts[attempt].by_ko);
            a->finding->nodes += s->attempts[attempt].finding->nodes;
        }
    }
    tg_weigh_ratings(best, a);
    return best;
}
