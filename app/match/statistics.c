#include "match/statistics.h"

#include <math.h>
#include <stddef.h>

static const double Z_95 = 1.959963984540054;

/* Stands for a kind of sample that has not occurred, so that every mean remains possible. */
static const double PSEUDO_COUNT = 0.001;

static double score_of_kind(int kind)
{
    return (double)kind / (SAMPLE_KINDS - 1);
}

static double elo_of_score(double score)
{
    return score <= 0 ? -INFINITY : score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

static double sample_count(const tally *results)
{
    double count = 0;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        count += (double)results->samples[kind];
    return count;
}

/* Samples that are all alike show no spread, but prove no certainty. Wilson's interval assumes the
 * widest spread that each mean allows. */
static rating rating_without_spread(double mean, double count)
{
    double k = Z_95 * Z_95 / count;
    double centre = (mean + k / 2) / (1 + k);
    double reach = sqrt(k * mean * (1 - mean) + k * k / 4) / (1 + k);
    return (rating){elo_of_score(mean), elo_of_score(mean > 0 ? centre - reach : 0),
                    elo_of_score(mean < 1 ? centre + reach : 1)};
}

rating rating_of(const tally *results)
{
    double count = sample_count(results), mean = 0, variance = 0;
    if (count == 0)
        return (rating){NAN, NAN, NAN};
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        mean += (double)results->samples[kind] * score_of_kind(kind) / count;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        variance += (double)results->samples[kind] * pow(score_of_kind(kind) - mean, 2) / count;
    if (variance == 0)
        return rating_without_spread(mean, count);
    double reach = Z_95 * sqrt(variance / count);
    return (rating){elo_of_score(mean), elo_of_score(mean - reach), elo_of_score(mean + reach)};
}

/* The log-likelihood of the counts under the likeliest distribution with this mean, up to a term
 * that is the same for every mean. That distribution divides each observed frequency by
 * 1 + t (score - mean), for the one t that gives it the mean; bisection finds t. */
static double log_likelihood(const double counts[SAMPLE_KINDS], double mean)
{
    double low = -1 / (1 - mean), high = 1 / mean, t = 0, sum = 0;
    for (int step = 0; step < 60; step++) {
        double excess = 0;
        t = (low + high) / 2;
        for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
            double offset = score_of_kind(kind) - mean;
            excess += counts[kind] * offset / (1 + t * offset);
        }
        *(excess > 0 ? &low : &high) = t;
    }
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        sum -= counts[kind] * log1p(t * (score_of_kind(kind) - mean));
    return sum;
}

bool sprt_is_valid(const sprt *test)
{
    return -1000 <= test->elo0 && test->elo0 < test->elo1 && test->elo1 <= 1000 &&
           test->alpha > 0 && test->alpha < 0.5 && test->beta > 0 && test->beta < 0.5;
}

sprt_state sprt_state_of(const sprt *test, const tally *results)
{
    sprt_state state = {0, log(test->beta / (1 - test->alpha)),
                        log((1 - test->beta) / test->alpha)};
    double counts[SAMPLE_KINDS];
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        counts[kind] = fmax((double)results->samples[kind], PSEUDO_COUNT);
    if (sample_count(results) > 0)
        state.ratio = log_likelihood(counts, score_of_elo(test->elo1)) -
                      log_likelihood(counts, score_of_elo(test->elo0));
    state.accepted = state.ratio >= state.upper ? "H1" : state.ratio <= state.lower ? "H0" : NULL;
    return state;
}
