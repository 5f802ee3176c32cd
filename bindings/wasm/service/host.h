/* The service's host in a browser. One module serves two kinds of worker: the one that owns the
 * service, and those that run its searches. ../host/service.js and job-thread.js call it. */
#ifndef BINDINGS_WASM_SERVICE_HOST_H
#define BINDINGS_WASM_SERVICE_HOST_H

#include "bindings/wasm/runtime/wasm.h"
#include "service/service.h"

/* Has jansson trap when memory runs out, on which JavaScript starts again with a new instance. */
void trap_without_memory(void);

/* Of each worker's engine. */
tg_engine_options device_engine_options(void);

/* The next task that has been posted, or NULL. */
task *take_task(void);
bool has_task(void);

/* A job with a name on its way to a worker, and on its way back: each gives text for tg_free(). */
char *job_question_text(const job *j);
char *job_outcome_text(const job *j);
void job_read_question(job *j, const char *text);
void job_read_outcome(job *j, const char *text);

#endif
