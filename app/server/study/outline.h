/* A record as the API shows it: every node with the points that it changes, so that a page can step
 * through the whole tree without knowing a rule. Nodes are numbered in the order of the file. */
#ifndef APP_SERVER_STUDY_OUTLINE_H
#define APP_SERVER_STUDY_OUTLINE_H

#include "server/fields.h"

/* The JSON text of an object with "nodes" and "info" added; or NULL, with a fault, for a record
 * that is past the limits. It takes the reference. A stop leaves out the nodes that remain. */
char *outline_text(json_t *object, const tg_record *record, fields *f, const tg_stop *stop);

/* Whether a property draws on the board; and adding what those of a replay's last node draw. */
bool is_markup(const char *name);
void put_markup(json_t *object, const tg_record *record, const tg_replay *line);

#endif
