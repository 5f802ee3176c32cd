/* The solver's answers as JSON. */
#ifndef SERVICE_JSON_LIFE_AND_DEATH_H
#define SERVICE_JSON_LIFE_AND_DEATH_H

#include "service/json/values.h"
#include "service/wording/life_and_death.h"

/* Adds the solution, and the facts that say_shape() gives. */
void json_put_solution(json_t *object, const life_query *query);
void json_put_finding(json_t *object, const tg_graph *graph, const tg_finding *finding);

#endif
