/* A game, a study or a set as one JSON object, its "content", which docs/formats.md describes: how
 * its owner gets that, and how it comes back as a new item or is merged into one of their own.
 *
 * Content holds no secret, and decides no id or token: a new item gets random ones, as any other
 * does. So nothing that is sent can take the place of someone else's item, even of a deleted one.
 *
 * Content that comes in is checked by a job. Its fields are that job's, and its input is what
 * read() gave of the item to merge into, or NULL. */
#ifndef SERVICE_BACKUP_BACKUP_H
#define SERVICE_BACKUP_BACKUP_H

#include "service/state.h"

typedef struct item_kind {
    const char *name;

    /* The content of the path's item, with what only a merge needs as "stored". It is NULL unless
     * the request's token owns the item. */
    json_t *(*read)(request *r);

    /* Tells one state of an item from another, on any host. NULL if the content itself does. */
    json_t *(*fingerprint)(const json_t *content);

    /* In the job: refuses it, or answers it, and gives it a result if there is anything to store.
     */
    job_work *check;

    /* Stores that result, or refuses the request, or has it run again if the item has changed. */
    void (*store)(service *s, job *j);
} item_kind;

extern const item_kind GAME_KIND, STUDY_KIND, SET_KIND;

/* ---- In the job */

/* A field that must be a list of at most so many. After a refusal it is NULL. */
const json_t *field_list(exchange *io, const char *name, size_t most);

/* Whether the item that is merged into stands as the content once stood. */
bool is_ancestor(job *j, const item_kind *kind);

/* Each answers, with the members of an object added, whose reference is taken. */
void respond_as_present(job *j, json_t *object);
void respond_as_updated(job *j, json_t *object);
void respond_as_added(job *j, json_t *object, const char *id, const char *token);
void refuse_as_diverged(job *j);

/* ---- Anywhere */

/* The fingerprint of a value, whose reference is taken. */
json_t *fingerprint_of(json_t *value);

/* For store(): takes the job's answer back, and has the request run again. */
void merge_again(request *r);

#endif
