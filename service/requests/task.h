/* What the service's thread runs in one turn: a request, or a job that has come back. */
#ifndef SERVICE_REQUESTS_TASK_H
#define SERVICE_REQUESTS_TASK_H

#include <stdlib.h>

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

/* First in, first out. It starts as {0}. */
typedef struct {
    task *first, *last;
} task_list;

static inline void task_list_append(task_list *list, task *t)
{
    t->next = NULL;
    *(list->first ? &list->last->next : &list->first) = t;
    list->last = t;
}

/* NULL if the list is empty. */
static inline task *task_list_take(task_list *list)
{
    task *t = list->first;
    list->first = t ? t->next : NULL;
    return t;
}

#endif
