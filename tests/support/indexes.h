/* Indexes and searches for the tests. What these functions give is owned by the test. */
#ifndef TEST_INDEXES_H
#define TEST_INDEXES_H

#include "support.h"

/* The bytes of an index of all the games in a text. */
char *index_bytes_of(const char *sgf, size_t *size);
tg_index *index_of(const char *sgf);

/* From a diagram, or the end of a record. */
tg_pattern pattern_of(const char *text);

tg_search_result *search_for(const tg_index *index, const tg_pattern *pattern,
                             tg_search_options options);

#endif
