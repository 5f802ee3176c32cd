/* Reading the members of a JSON object. The first fault is kept, and reading goes on with the
 * fallbacks, so that a caller checks once. A member that is null counts as absent. */
#ifndef APP_SERVER_FIELDS_H
#define APP_SERVER_FIELDS_H

#include "output/json_lines.h"
#include "server/tokens.h"

typedef struct fields {
    json_t *object;
    bool is_query;               /* whose numbers come as text */
    char fault[TG_MESSAGE_SIZE]; /* "" while there is none */
} fields;

void field_fault(fields *f, const char *format, ...) TG_PRINTF(2, 3);

/* The member, or NULL. */
json_t *field(const fields *f, const char *name);

/* With the fallback NULL the member must be there; "" is returned if it is not. */
const char *field_text(fields *f, const char *name, const char *fallback);
bool field_flag(fields *f, const char *name, bool fallback);
int64_t field_number(fields *f, const char *name, int64_t least, int64_t most, int64_t fallback);

/* Seconds, more than none; the other values here are in milliseconds. */
tg_milliseconds field_time(fields *f, const char *name, tg_milliseconds most,
                           tg_milliseconds fallback);

/* Which of the words in "a b c" it is, from 0. With a negative fallback it must be there. */
int field_choice(fields *f, const char *name, const char *words, int fallback);

/* "B" or "W". */
tg_colour field_colour(fields *f, const char *name, tg_colour fallback);

/* A point by its standard name, or "pass". It must be there. */
tg_point field_point(fields *f, const char *name, const tg_graph *graph);

/* A player's name, without spaces round it; "" if absent. Free it. */
char *field_name(fields *f, const char *name);

/* As many random characters as a token has, of the caller's own making; "" if absent. */
const char *field_secret(fields *f, const char *name);

/* Ids with commas between. Returns how many there are. */
int field_ids(fields *f, const char *name, char (*ids)[ID_SIZE], int most);

/* Finds fault with any member that is not among the words in "a b c". */
void allow_only(fields *f, const char *words);

#endif
