/* Writing JSON Lines. */
#ifndef APP_OUTPUT_JSON_LINES_H
#define APP_OUTPUT_JSON_LINES_H

#include "base/messages.h"
#include "service/json/values.h"

/* Makes jansson exit the program when memory runs out, so that none of its calls needs a check. */
void json_die_without_memory(void);

/* Each takes the object's reference, and ends the line. */
void json_write_line(tg_buffer *out, json_t *object);
void json_print(FILE *to, json_t *object);

/* An object that is written member by member, for `check`, which would otherwise spend a fifth of
 * its time on building objects. The caller writes the braces.
 * Keys must need no escapes. */
void json_write_member(tg_buffer *out, const char *key, const char *json);
void json_write_integer(tg_buffer *out, const char *key, long long number);
void json_write_text(tg_buffer *out, const char *key, const char *text); /* as json_text() */
void json_write_value(tg_buffer *out, const char *key, json_t *value);

#endif
