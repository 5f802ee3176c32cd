/* The solver's answers in words: the life of a group, a capture race (semeai),
 * the capture of a chain. */
#ifndef SERVICE_WORDING_LIFE_AND_DEATH_H
#define SERVICE_WORDING_LIFE_AND_DEATH_H

#include "service/wording/text.h"

/* A question about a game's position, with its solution once it has one. */
typedef struct life_query {
    const tg_game *game;
    tg_labels labels;
    tg_question question;
    tg_solution *solution;
    bool is_no_race; /* from tg_solution_is_no_race() */
} life_query;

/* As POINT_NAME(), on a query's board and by its labels. */
#define QUERY_POINT(query, point) POINT_NAME(tg_game_graph((query)->game), point, (query)->labels)

/* As tg_fate_describe(), but two groups that are in no race are not called a seki. */
const char *fate_words(const life_query *query, tg_fate fate);

/* "a guess", "an estimate", "conditional" or "proved". */
const char *basis_words(tg_basis basis);

/* A status is as sure as the less sure of its findings. */
tg_basis status_basis(const tg_solution *solution);

/* "the chains at A5 and E7 are safe": a stone of each chain that a finding assumes. */
void say_assumed(tg_buffer *out, const life_query *query, const tg_finding *finding);

/* " (proved)", or " (conditional: if the chain at E7 is safe)". */
void say_basis(tg_buffer *out, const life_query *query, const tg_finding *finding);

/* Each appends whole lines. */
void say_status(tg_buffer *out, const life_query *query);
void say_finding(tg_buffer *out, const life_query *query, const tg_finding *finding);
void say_findings_briefly(tg_buffer *out, const life_query *query); /* for a small screen */
void say_main_line(tg_buffer *out, const life_query *query, const tg_finding *finding);

/* The eyes of a group, or the liberties and eyes in a race. */
void say_shape(tg_buffer *out, const life_query *query);

#endif
