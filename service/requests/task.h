/* What the service's thread runs in one turn: a request, or a job that has come back. */
#ifndef SERVICE_REQUESTS_TASK_H
#define SERVICE_REQUESTS_TASK_H

#include "service/client.h"

typedef struct service service;
typedef struct task task;

/* The first member of a request and of a job. */
struct task {
    task *next; /* for whoever holds the task in a list */
    void (*run)(service *s, task *self);
    client_id client;
    bool is_urgent; /* a game waits for it, so it does not queue behind its client's other work */
};

#endif
