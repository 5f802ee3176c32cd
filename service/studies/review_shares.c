#include "service/studies/review_shares.h"

#include <string.h>

/* A share has no result if the study has its review already, and then it has answered. */
static void gather_share(service *s, job *j)
{
    (void)s;
    request *r = j->request;
    if (j->result)
        request_gather(r, json_incref(j->result));
    if (r->jobs_out || !r->gathered.size)
        return;
    clear_answer(&r->io);
    retry_request(r);
}

static void start_shares(request *r, job whole, int shares)
{
    for (int share = 0; share < shares; share++) {
        job part = whole;
        part.input = json_made(json_copy(whole.input));
        part.finish = gather_share;
        json_put(part.input, "share", json_integer(share));
        json_put(part.input, "shares", json_integer(shares));
        start_job(r, POOL_ANALYSIS, part);
    }
    job_release(&whole);
}

static json_t *take_findings(request *r)
{
    tg_buffer list = {0};
    tg_buffer_format(&list, "[%s]", tg_buffer_view(&r->gathered));
    tg_buffer_release(&r->gathered);
    json_t *findings = json_loads(tg_buffer_view(&list), 0, NULL);
    tg_buffer_release(&list);
    return findings;
}

void start_review_jobs(request *r, job whole)
{
    int shares = r->service->options.review_workers;
    if (shares > 1 && !r->gathered.size && !is_refused(&r->io)) {
        start_shares(r, whole, shares);
        return;
    }
    if (r->gathered.size && !is_refused(&r->io))
        json_put(whole.input, "findings", take_findings(r));
    start_job(r, POOL_ANALYSIS, whole);
}

bool is_review_share(const json_t *input)
{
    return number_at(input, "shares");
}

const tg_review_search *next_review_search(const json_t *input, const tg_review *review,
                                           int64_t made)
{
    int64_t index = number_at(input, "share") + made * number_at(input, "shares");
    return index < review->wanted_count ? &review->wanted[index] : NULL;
}

bool add_findings_of_shares(tg_buffer *progress, const json_t *input, const char *heading)
{
    const json_t *findings = json_object_get(input, "findings");
    size_t length = strlen(heading);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const char *found = text_at(json_array_get(findings, i), "found");
        if (strncmp(found, heading, length) == 0)
            tg_buffer_text(progress, found + length);
    }
    return findings;
}
