/* An object that is written member by member, for `check`, which would otherwise spend a fifth of
 * its time on building objects. The caller writes the braces.
 * Keys must need no escapes. */
#ifndef SERVICE_JSON_MEMBERS_H
#define SERVICE_JSON_MEMBERS_H

#include "service/json/values.h"

void json_write_member(tg_buffer *out, const char *key, const char *json);
void json_write_integer(tg_buffer *out, const char *key, long long number);
void json_write_text(tg_buffer *out, const char *key, const char *text); /* as json_text() */
void json_write_value(tg_buffer *out, const char *key, json_t *value);

#endif
