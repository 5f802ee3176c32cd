/* What results say about strength: Elo with its interval, and the sequential test. */
#ifndef APP_MATCH_STATISTICS_H
#define APP_MATCH_STATISTICS_H

#include <stdbool.h>

#define SAMPLE_KINDS 5

/* One engine's results. A sample is a pair of games, or one game if they are not paired, and
 * samples[i] counts those in which it took i quarters of the points. */
typedef struct tally {
    long long wins, losses, draws;
    long long samples[SAMPLE_KINDS];
} tally;

/* A difference in Elo and its 95% interval: infinite at a score of 0 or 1, NaN with no sample. */
typedef struct rating {
    double elo, low, high;
} rating;

/* The test of "the difference is elo1" against "it is elo0", with its two rates of error. */
typedef struct sprt {
    bool is_set;
    double elo0, elo1, alpha, beta;
} sprt;

typedef struct sprt_state {
    double ratio, lower, upper; /* the log-likelihood ratio and its bounds */
    const char *accepted;       /* "H0", "H1" or NULL */
} sprt_state;

rating rating_of(const tally *results);

bool sprt_is_valid(const sprt *test);
sprt_state sprt_state_of(const sprt *test, const tally *results);

#endif
