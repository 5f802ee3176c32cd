/* Komi, results, dates and times as people and servers write them, in four languages.
 * Each reader writes SGF's own spelling, or returns false if the meaning is not plain. */
#ifndef TG_RECORD_FREE_TEXT_H
#define TG_RECORD_FREE_TEXT_H

#include <tengen/result.h>

#define TG_FREE_TEXT_SIZE 64

/* Whether a text is one of SGF's real numbers, or its list of dates. */
bool tg_is_real(const char *text);
bool tg_is_date_list(const char *text);

/* The first amount in a text, in points: "6,5", "6目半", "3又3/4子". */
bool tg_read_free_points(tg_score *out, const char *text);

bool tg_read_free_result(tg_result *out, const char *text);
bool tg_read_free_date(char out[TG_FREE_TEXT_SIZE], const char *text);

/* A length of time, "3h" or "0:07:42", in seconds. If rest is given, more text may follow, and
 * *rest points at it. */
bool tg_read_free_time(char out[TG_FREE_TEXT_SIZE], const char *text, const char **rest);

/* Whether an amount says that it is in stones, as a Chinese count is. Each is worth two points. */
bool tg_names_stones(const char *text);

#endif
