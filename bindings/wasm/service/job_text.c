/* A job with a name as text: all that it reads, and all that it writes. */
#include <stdio.h>

#include "bindings/wasm/service/host.h"

char *job_question_text(const job *j)
{
    return encode_json(json_pack("{ss sO* sO* sb}", "name", job_name(j), "input", j->input,
                                 "fields", j->io.fields, "is_query", j->io.is_query));
}

void job_read_question(job *j, const char *text)
{
    json_t *question = json_loads(text, 0, NULL);
    j->work = job_work_named(text_at(question, "name"));
    j->input = json_incref(json_object_get(question, "input"));
    j->io.fields = json_incref(json_object_get(question, "fields"));
    j->io.is_query = number_at(question, "is_query");
    json_decref(question);
}

char *job_outcome_text(const job *j)
{
    const char *answer = j->io.status ? answer_text(&j->io) : "";
    return encode_json(json_pack("{sO* si ss so}", "result", j->result, "status", j->io.status,
                                 "answer", answer, "reason", json_text(j->io.reason)));
}

/* A search answers with JSON, never with a file. */
void job_read_outcome(job *j, const char *text)
{
    json_t *outcome = json_loads(text, 0, NULL);
    unsigned status = (unsigned)number_at(outcome, "status");
    tg_buffer answer = {0};
    j->is_done = outcome;
    j->result = json_incref(json_object_get(outcome, "result"));
    if (status) {
        tg_buffer_text(&answer, text_at(outcome, "answer"));
        respond_with_text(&j->io, status, finish_text(&answer));
        snprintf(j->io.reason, sizeof j->io.reason, "%s", text_at(outcome, "reason"));
    }
    json_decref(outcome);
}
