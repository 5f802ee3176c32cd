/* Choosing games by what their records say of them. */
#ifndef APP_CATALOGUE_FILTER_H
#define APP_CATALOGUE_FILTER_H

#include "options/options.h"

extern const option FILTER_OPTIONS[];

/* A range that includes both its ends. */
typedef struct range {
    long long least, most;
    bool is_set;
} range;

typedef struct filter {
    const arguments *args;
    range rank, date, komi, handicap;
    char board[40]; /* its description, or "" for any */
    char result[TG_RESULT_TEXT_SIZE];
} filter;

/* Dies if an option is wrong. */
filter filter_from(const arguments *args);
bool filter_accepts(const filter *wanted, const tg_record *record);

#endif
