/* A study is a record that the service keeps as SGF. A request about one hands its row to a job,
 * which opens it, so that the service's thread spends no time on the record. The row has:
 *
 *   id, token, title   the token is its owner's, and the title "" unless it has been given one
 *   record, warnings   the SGF; and as JSON text, what was repaired in the file that it came from
 *   stamp              the edits so far
 *   keys, next_key     see node_keys.h
 *   requests           the latest edits that named themselves, with the keys that they led to
 *   step               the last undo step that is done
 *   shown              the key of the node that its owner shows to its viewers, or null */
#ifndef SERVICE_STUDIES_STUDY_H
#define SERVICE_STUDIES_STUDY_H

#include "service/state.h"
#include "service/studies/node_keys.h"

typedef struct open_study open_study;
typedef void study_user(open_study *study);

/* ---- On the service's thread */

/* The row without its record; or NULL, and the request is refused. */
json_t *find_study(request *r, const char *id);

/* A job whose input is the row, with "is_yours" in place of its token. It calls with_study() for
 * `use`. If the route takes a node, the request must give its key, or quote the stamp of the tree
 * in which it has that number. A named edit that has been made already needs neither. Any fault
 * refuses the request. */
job study_job(request *r, const char *id, study_user *use);

/* The same for a study that is yet to be made, which has an empty row and no record. */
job new_study_job(study_user *use);

/* Starts the same as a job with a name, whose work calls with_study(), on the path's study. */
void start_study_search(request *r, job_work *work);

/* What subscribers are told of a study. */
json_t *study_state(service *s, const char *id);
void publish_study(service *s, const char *id);
void remove_study(service *s, const char *id);

/* The key that an edit with this name led to, or -1 if it has not been made; and noting that. */
int32_t outcome_of_edit(const json_t *row, const char *name);
void note_edit(json_t *row, const char *name, int32_t key);

/* ---- In a job */

struct open_study {
    job *job;
    exchange *io;
    json_t *row; /* a copy of the job's input */
    tg_record *record;
    node_keys keys;
    tg_replay *replay; /* of the line to the node that the request names, if it takes one */
};

/* Opens the study that is a job's input, and calls `use` unless that refuses the job. */
void with_study(job *j, study_user *use);

/* Reads the record and its keys from the row. Returns false after a refusal. */
bool study_parse(open_study *study);

/* Makes the row's text from the record, and the record again from the text: what is shown is then
 * just what will be read back. Returns false after a refusal. */
bool study_write(open_study *study);

/* Answers with the study, added to an object whose reference is taken. */
void respond_with_study(open_study *study, unsigned status, json_t *object, bool has_layout);

#endif
