/* A worker: a process that referees one game at a time, and keeps its two engines between games.
 * It takes a game's number and answers with one line of JSON. Closing its orders ends it and its
 * engines at once, even in mid-game, and that happens too if the runner is killed. */
#ifndef APP_MATCH_WORKER_H
#define APP_MATCH_WORKER_H

#include <sys/types.h>

#include "common/report.h"
#include "match/plan.h"

/* In place of a game: try every engine. The answer has "notes", and a "problem" if one is unfit. */
#define ORDER_TRIAL 0

typedef struct worker {
    pid_t pid;
    int orders;
    FILE *answers;
    bool is_busy;
} worker;

worker worker_start(const plan *match);
void worker_order(worker *w, long long number);

/* Waits for the answer to the order. NULL if the worker has ended instead. */
json_t *worker_answer(worker *w);

/* Returns when they and all their engines are gone. */
void workers_stop(worker *workers, int count);

#endif
