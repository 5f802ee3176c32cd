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

#endif
