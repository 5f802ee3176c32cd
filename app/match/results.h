/* The results of a match so far, added up from the lines of its logs in any order. */
#ifndef APP_MATCH_RESULTS_H
#define APP_MATCH_RESULTS_H

#include "base/allocation.h"
#include "match/plan.h"
#include "service/json/values.h"

/* Starts as {0}. */
typedef struct match_results {
    json_t *header; /* the first that was added */
    int engine_count;
    const char *names[MAX_ENTRANTS];
    bool is_paired;
    long long planned; /* the most that any header says */
    sprt test;         /* of the latest header that has one */

    long long played, duplicates, disputes;
    tally *tallies;               /* for each engine against each */
    json_t *faults[MAX_ENTRANTS]; /* how many of each kind */
    json_t *fingerprints;         /* the first game with each, for each Black and White */
    bytes outcomes;               /* by game number: 0, or 1 more than Black's half points */
} match_results;

typedef enum line_status {
    LINE_NEW,
    LINE_KNOWN, /* a repeat, or a line that adds nothing */
    LINE_DAMAGED,
    LINE_FOREIGN /* of another match, or of one whose header has not been seen */
} line_status;

/* Adds a header or a game. A game that repeats another's moves gains "duplicate_of". */
line_status results_add(match_results *results, json_t *line);
void results_release(match_results *results);

/* The name of a setting in which a header differs from the first one, or NULL. */
const char *results_difference(const match_results *results, const json_t *header);

bool results_has(const match_results *results, long long number);

/* An engine's results against one opponent, or with ALL_OPPONENTS against them all. */
#define ALL_OPPONENTS (-1)
tally results_tally(const match_results *results, int engine, int opponent);

/* The test of the first engine against the second; all zero if there is no test. */
sprt_state results_sprt(const match_results *results);

#endif
