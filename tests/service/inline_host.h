/* A host for the service with no socket, thread or database. Jobs run inline, and those that have a
 * name travel as text there and back, as they would to another process. */
#ifndef TEST_INLINE_HOST_H
#define TEST_INLINE_HOST_H

#include "service/service.h"

/* With `fails_allocations`, each request is first sent many times with one of its allocations
 * failing. It must then be refused and change nothing, or else have its whole effect. */
void host_start(bool fails_allocations);
void host_stop(void);

/* Makes a new service on the same store. */
void host_restart(void);

/* The same, with so many jobs to share a review. The host starts with 3. */
void host_share_reviews(int jobs);
void host_wait(tg_milliseconds span);

/* Sends "POST games" or "GET board?board=5", and runs until nothing is left to do. In the body, '
 * stands for ". The answer must have this status. It is a string unless it is JSON, and lasts until
 * the host stops. */
const json_t *send_request(unsigned status, const char *token, const char *line, const char *body);

/* The last state that was published of a game or a study, or NULL. */
const json_t *last_published(const char *id);

/* Runs a statement of the host's own, whose allocations never fail. */
#define SPARED(statement)             \
    do {                              \
        long left = pause_failures(); \
        statement;                    \
        fail_after(left);             \
    } while (false)
long pause_failures(void);
void fail_after(long count);

#endif
