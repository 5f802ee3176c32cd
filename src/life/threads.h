/* Several threads on one question. Each has a solver of its own, with its own part of the memory,
 * and all but the first vary the work: they spend it on the network's search, each with another
 * area or symmetry, or where there is no network they begin with a wider area. The first to prove
 * all the answers ends the others. */
#ifndef TG_LIFE_THREADS_H
#define TG_LIFE_THREADS_H

#include "life/solver.h"

/* Finds each solver's answers. They must have been started. */
void tg_solve_together(tg_solver *solvers, int count);

/* The solver with the best answer for one attempt, which has then weighed the ratings of all. */
tg_solver *tg_best_solver(tg_solver *solvers, int count, int attempt);

#endif
