/* A record as the API shows it: every node with the points that it changes, so that a page can step
 * through the whole tree without knowing a rule. Nodes are numbered in the order of the file. */
#ifndef APP_SERVER_STUDY_OUTLINE_H
#define APP_SERVER_STUDY_OUTLINE_H

#include "server/fields.h"

/* The JSON text of an object with "nodes" and "info" added; or NULL, with a fault, for a record
 * that is past the limits. It takes the reference. */
char *outline_text(json_t *object, const tg_record *record, fields *f);

/* Whether a property draws on the board; and adding what those of a replay's last node draw. */
bool is_markup(const char *name);
void put_markup(json_t *object, const tg_record *record, const tg_replay *line);

/* NULL if there are not so many. */
const tg_node *node_numbered(const tg_record *record, int64_t number);
int32_t number_of_node(const tg_record *record, const tg_node *node);

#endif
