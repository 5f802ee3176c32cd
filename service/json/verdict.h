/* The judge's verdict as JSON. */
#ifndef SERVICE_JSON_VERDICT_H
#define SERVICE_JSON_VERDICT_H

#include "service/json/values.h"

/* Adds the stage, the lead, the open borders, the defences and the groups. The verdict may be NULL.
 */
void json_put_verdict(json_t *object, const tg_graph *graph, const tg_verdict *verdict,
                      tg_labels labels);

/* An object with the same, and with the sentences for a page to show: "left_to_play", the lines of
 * say_left_to_play(), and in each group a "title" from say_group_status(). */
json_t *json_worded_verdict(const tg_graph *graph, const tg_verdict *verdict, tg_labels labels);

#endif
