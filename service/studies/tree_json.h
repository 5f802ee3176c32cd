/* A record as the API shows it: every node with the points that it changes, so that a page can step
 * through the whole tree without knowing a rule. Nodes are numbered in the order of the file. */
#ifndef SERVICE_STUDIES_TREE_JSON_H
#define SERVICE_STUDIES_TREE_JSON_H

#include "service/requests/job.h"

/* The nodes as JSON text, with commas between. A record that is past the limits refuses the job,
 * and a stop leaves out the nodes that remain. */
tg_buffer nodes_text(job *j, const tg_record *record);

json_t *json_record_info(const tg_record *record);

/* Adds what the properties of a replay's last node draw on the board. */
void json_put_markup(json_t *object, const tg_record *record, const tg_replay *line);

#endif
