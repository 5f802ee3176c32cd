/* tg_verify(): reads a certificate and checks each of its answers. */
#include "base/error.h"
#include "board/position.h"
#include "verify/certificate.h"

typedef struct verification {
    tg_verification shown;
    tg_certificate certificate;
} verification;

/* An extra stone is a fault too, since a claim may rest on its capture. */
static tg_status check_assumptions(const tg_graph *graph, const bool *is_assumed,
                                   const tg_verified_answer *stated, tg_error *err)
{
    char name[TG_NAME_SIZE];
    int32_t count = 0;
    for (tg_point point = 0; point < graph->size; point++) {
        bool is_stated = count < stated->assumed_count && stated->assumed[count] == point;
        count += is_stated;
        if (is_assumed[point] != is_stated)
            return TG_FAIL(err, TG_ERROR_FORMAT,
                           is_stated ? "it assumes that %s is safe, and no claim does"
                                     : "it holds only if %s is safe, and does not say so",
                           tg_graph_point_name(graph, point, TG_LABELS_STANDARD, name));
    }
    return count == stated->assumed_count
               ? TG_OK
               : TG_FAIL(err, TG_ERROR_FORMAT, "the assumed stones are not in rising order");
}

static tg_status check(verification *made, tg_error *err)
{
    const tg_certificate *certificate = &made->certificate;
    const tg_certified_question *question = &certificate->question;
    const tg_graph *graph = question->position->graph;
    bool *is_assumed = TG_ARENA_NEW(&made->certificate.arena, bool, graph->size);
    tg_status status = is_assumed ? TG_OK : TG_FAIL_MEMORY(err);
    made->shown = (tg_verification){question->position, question->topic, question->stone,
                                    question->rival,    question->owner, certificate->answer_count};
    made->shown.enough_liberties = question->enough_liberties;
    for (int32_t i = 0; i < certificate->answer_count && !status; i++) {
        const tg_certified_answer *answer = &certificate->answers[i];
        made->shown.answers[i] = answer->stated;
        made->shown.answers[i].ko = answer->ko;
        if (!(status = tg_check_answer(is_assumed, question, answer, err)))
            status = check_assumptions(graph, is_assumed, &answer->stated, err);
    }
    return status;
}

tg_status tg_verify(tg_verification **out, const void *bytes, size_t size, tg_error *err)
{
    verification *made = TG_NEW(verification, 1);
    *out = NULL;
    if (!made)
        return TG_FAIL_MEMORY(err);
    *out = &made->shown;
    tg_status status = tg_certificate_read(&made->certificate, bytes, size, err);
    if (!status)
        status = check(made, err);
    return TG_FREE_IF_FAILED(status, out, tg_verification_free);
}

void tg_verification_free(tg_verification *shown)
{
    if (shown)
        tg_certificate_release(&((verification *)shown)->certificate);
    tg_free(shown);
}
