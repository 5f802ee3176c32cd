/* The logs of a match: JSON Lines that are only ever appended to, and may be joined with cat. */
#ifndef APP_MATCH_LOG_H
#define APP_MATCH_LOG_H

#include "match/results.h"

typedef struct match_log {
    char *path;
    FILE *stream;
} match_log;

/* Adds a log, or every .jsonl file of a folder; "-" is standard input. What is new is copied to
 * `echo` unless that is NULL. Dies at a line of another match. */
void read_logs(match_results *results, const char *path, FILE *echo, bool warns_of_damage);

/* Whether the folder has any log of a match, and whether this shard has. Dies if a file with the
 * name of this shard's log is something else. */
bool folder_has_log(const plan *match);
bool shard_has_log(const plan *match);

/* Opens this shard's log, and dies if another run has it. */
match_log log_open(const plan *match);

/* Drops a last line that a killed run left torn. */
void log_mend(const match_log *log);

/* Returns when the line is on disk. */
void log_append(const match_log *log, json_t *line);
void log_close(match_log *log);

#endif
