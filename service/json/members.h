/* Reading and writing JSON that the service made itself: rows of the store, and a job's data. */
#ifndef SERVICE_JSON_MEMBERS_H
#define SERVICE_JSON_MEMBERS_H

#include "service/json/values.h"

/* A member that is absent or null, or of a NULL object, is "" or 0. True is 1. */
const char *text_at(const json_t *object, const char *key);
int64_t number_at(const json_t *object, const char *key);

/* As number_at(), and releases the object. */
int64_t take_number(json_t *object, const char *key);

/* A new reference to a text, or null in place of "". */
json_t *text_or_null(const char *text);

/* Returns a value that jansson has just made, and notes NULL as a lack of memory. */
json_t *json_made(json_t *value);

/* Appends a value as compact JSON, and releases it. */
void append_json(tg_buffer *out, json_t *value);

/* The same as a new string value; and as text for tg_free(). Each may be NULL. */
json_t *json_encoded(json_t *value);
char *encode_json(json_t *value);

#endif
