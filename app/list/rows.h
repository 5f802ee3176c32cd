/* One row of values, printed as a line of a table, of CSV or of JSON. */
#ifndef APP_LIST_ROWS_H
#define APP_LIST_ROWS_H

#include "service/json/values.h"

typedef enum row_format {
    AS_TABLE,
    AS_CSV,
    AS_JSON
} row_format;

typedef struct column {
    const char *key; /* NULL ends the list */
    int width;       /* in a table; 0 for as wide as it is, and negative to leave it out there */
    bool never_cut;
} column;

void print_heading(const column *columns, row_format format);

/* Each takes the reference to the object. print_row() is for standard output. */
void print_row(const column *columns, row_format format, json_t *row);
void say_row(tg_buffer *out, const column *columns, row_format format, json_t *row);

#endif
