/* The port for what is kept. A host defines these functions and the type.
 *
 * Rows are JSON objects with the members that are named here. A read returns a new reference that
 * is the caller's to change, or NULL if there is no such row; a write keeps nothing that it is
 * given. Reads see all writes, committed or not. A write that fails shows at the commit. */
#ifndef SERVICE_PORTS_STORE_H
#define SERVICE_PORTS_STORE_H

#include "service/client.h"
#include "service/json/values.h"

typedef struct store store;

/* 0 if nothing has been written since the last commit; otherwise it rises with each write. */
int64_t store_write_count(const store *st);

/* Returns NULL once all writes and the service's time are safe. Otherwise none is, and it says why.
 * A host that can only write in the background holds back the round's answers and publications
 * until it has. */
const char *store_commit(store *st, tg_milliseconds time);
void store_roll_back(store *st);

/* The time of the last commit; 0 before the first. */
tg_milliseconds store_time(const store *st);

/* Why a read has failed since the last call, or NULL. Such a read seems to find nothing. */
const char *store_take_read_error(store *st);

/* ---- Items: the games, studies and sets, each with the client that made it and about its bytes */

int64_t store_game_count(const store *st);
int64_t store_size(store *st); /* the bytes in use */

/* {kind, client, size}, where the kind is "game", "study" or "set". */
json_t *store_read_item(store *st, const char *id);

/* {id} of a client's item with the lowest id above `after`. */
json_t *store_next_item(store *st, client_id client, const char *after);

/* With all that belongs to it. */
void store_delete_item(store *st, const char *id);

/* {games, others, size}: the sums of a client's items. */
json_t *store_read_usage(store *st, client_id client);

/* Lists, the largest first: of studies and sets, {kind, id, title, size, client}; and of the known
 * clients that have items, {client, games, others, size}. */
json_t *store_largest_items(store *st, int most);
json_t *store_largest_clients(store *st, int most);

/* ---- Games */

/* Takes {id, created, terms}, and returns the game's number, which is above all others. */
int64_t store_add_game(store *st, const json_t *game, client_id client);

/* {number, created, seats}, and if wanted {terms}, which may be long. The seats are a list of what
 * store_write_seat() was given. */
json_t *store_read_game(store *st, const char *id, bool wants_terms);

/* {number, id} of the latest game whose number is below `before`. */
json_t *store_previous_game(store *st, int64_t before);

/* Adds or replaces {colour, name, token, invitation, claim, is_computer}. */
void store_write_seat(store *st, int64_t game, const json_t *seat);

/* A game may have tens of thousands of these, so they are no JSON. */
typedef struct stored_event {
    const char *kind;
    tg_colour colour;
    tg_point point;
    tg_milliseconds time;
    const char *detail; /* or NULL */
} stored_event;

typedef void event_visitor(void *context, const stored_event *e);

/* Versions count from 1, and events are visited in their order. */
void store_add_event(store *st, int64_t game, int32_t version, const stored_event *e);
void store_visit_events(store *st, int64_t game, event_visitor *visit, void *context);
bool store_has_event(store *st, const char *id, const char *kind);

/* ---- Studies: study.h, undo.h and kept_review.h in service/studies explain the members */

/* Takes {id, token, warnings, record, title, keys, next_key}. */
void store_add_study(store *st, const json_t *study, client_id client);

/* The same, with {stamp, requests, step, shown}, and the lowest and highest numbers of its steps as
 * {first_step, last_step}. Without the record the reading is quick. */
json_t *store_read_study(store *st, const char *id, bool wants_record);

/* Writes {record, keys, next_key, stamp, requests, step}, and adds or replaces a step unless that
 * is NULL. If the step has `is_new`, all later ones go, and so do the oldest past MOST_UNDO_STEPS
 * or LARGEST_UNDO_HISTORY. */
void store_update_study(store *st, const json_t *study, const json_t *step);

/* Writes {title, shown}. */
void store_update_study_view(store *st, const json_t *study);

/* {step, key_before, key_after, is_comment, start, length, text, keys} */
json_t *store_read_step(store *st, const char *study, int64_t step);

/* {record, progress}; and adding or replacing that. It counts towards the study's size. */
json_t *store_read_review(store *st, const char *study);
void store_write_review(store *st, const char *study, const char *record, const char *progress);

/* ---- Sets of problems */

/* Takes {id, token, title}. */
void store_add_set(store *st, const json_t *set, client_id client);

/* {token, title, problem_count} */
json_t *store_read_set(store *st, const char *id);

/* Takes {goal, hint, to_play, is_guess, record}, and gives it a number that no other ever had.
 * `request_name` is that of the request that adds it, or "". */
void store_add_problem(store *st, const char *set, const json_t *problem, const char *request_name);
bool store_has_problem_from(store *st, const char *set, const char *request_name);

/* The same with {number, stamp}, and once it has been checked {best, flaw}. */
json_t *store_read_problem(store *st, const char *set, int64_t number, bool wants_record);

/* A list of {number, goal, to_play, is_guess, best, flaw} by number, and the pupil's {is_solved} */
json_t *store_list_problems(store *st, const char *set, const char *pupil);

/* Writes {goal, to_play, is_guess, stamp, best, flaw} of the problem {number}. */
void store_update_problem(store *st, const json_t *problem);
void store_delete_problem(store *st, const char *set, int64_t number);

/* {name}. `pupil` is the secret by which a pupil is known. */
json_t *store_read_pupil(store *st, const char *set, const char *pupil);

/* Adds a pupil, with a number that no other ever had; or renames one. */
void store_write_pupil(store *st, const char *set, const char *pupil, const char *name,
                       client_id client);
void store_delete_pupil(store *st, const char *set, int64_t number);

/* {total, own}: all the pupils of a set, and those that a client has added. */
json_t *store_count_pupils(store *st, const char *set, client_id client);

/* {number, name, attempts} of the pupil with the lowest number above `after`. The attempts are a
 * list of [problem, is_solved, mistakes] in numbers, by problem. */
json_t *store_next_pupil(store *st, const char *set, int64_t after);

/* {is_solved, mistakes, wrong_lines} */
json_t *store_read_attempt(store *st, int64_t problem, const char *pupil);
void store_write_attempt(store *st, int64_t problem, const char *pupil, const json_t *attempt);
void store_delete_attempts(store *st, int64_t problem);

#endif
