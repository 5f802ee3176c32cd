/* The results of a match so far, added up from the lines of its logs in any order. */
#ifndef APP_MATCH_LEDGER_H
#define APP_MATCH_LEDGER_H

#include "base/memory.h"
#include "match/plan.h"

/* Starts as {0}. */
typedef struct ledger {
    json_t *header; /* the first that was entered */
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
} ledger;

typedef enum entry_status {
    LINE_NEW,
    LINE_KNOWN, /* a repeat, or a line that adds nothing */
    LINE_DAMAGED,
    LINE_FOREIGN /* of another match, or of one whose header has not been seen */
} entry_status;

/* Enters a header or a game. A game that repeats another's moves gains "duplicate_of". */
entry_status ledger_enter(ledger *results, json_t *line);
void ledger_release(ledger *results);

/* The name of a setting in which a header differs from the ledger's, or NULL. */
const char *ledger_difference(const ledger *results, const json_t *header);

bool ledger_has(const ledger *results, long long number);

/* An engine's results against one opponent, or with ALL_OPPONENTS against them all. */
#define ALL_OPPONENTS (-1)
tally ledger_tally(const ledger *results, int engine, int opponent);

/* The test of the first engine against the second; all zero if there is no test. */
sprt_state ledger_sprt(const ledger *results);

/* The text under a key, or "". */
const char *text_in(const json_t *object, const char *key);

#endif
