#include "match/results.h"

#include <stdlib.h>
#include <string.h>

static bool is_of_this_match(const match_results *results, const json_t *line)
{
    return results->header &&
           strcmp(text_at(results->header, "match"), text_at(line, "match")) == 0;
}

static const char *key_not_in(json_t *settings, const json_t *others)
{
    const char *key;
    json_t *value;
    json_object_foreach (settings, key, value)
        if (others && !json_equal(value, json_object_get(others, key)))
            return key;
    return NULL;
}

const char *results_difference(const match_results *results, const json_t *header)
{
    json_t *ours = json_object_get(results->header, "settings");
    json_t *theirs = json_object_get(header, "settings");
    const char *key = key_not_in(ours, theirs);
    return key ? key : key_not_in(theirs, ours);
}

static bool start_results(match_results *results, json_t *header)
{
    const json_t *settings = json_object_get(header, "settings");
    const json_t *engines = json_object_get(settings, "engines");
    size_t count = json_array_size(engines);
    if (count < 2 || count > MAX_ENTRANTS)
        return false;
    *results = (match_results){.header = json_incref(header),
                               .engine_count = (int)count,
                               .is_paired = json_is_true(json_object_get(settings, "paired")),
                               .tallies = allocate(count * count, sizeof(tally)),
                               .fingerprints = json_object()};
    for (size_t i = 0; i < count; i++) {
        results->names[i] = text_at(json_array_get(engines, i), "name");
        results->faults[i] = json_object();
    }
    return true;
}

static line_status add_header(match_results *results, json_t *header)
{
    bool is_new = !results->header;
    if (is_new && !start_results(results, header))
        return LINE_DAMAGED;
    if (!is_of_this_match(results, header))
        return LINE_FOREIGN;
    long long planned = json_integer_value(json_object_get(header, "games"));
    if (planned > results->planned) {
        results->planned = planned;
        is_new = true;
    }
    sprt test = {true}, *old = &results->test;
    if (results->engine_count == 2 &&
        json_unpack(json_object_get(header, "sprt"), "[FFFF]", &test.elo0, &test.elo1, &test.alpha,
                    &test.beta) == 0 &&
        sprt_is_valid(&test)) {
        is_new |= test.elo0 != old->elo0 || test.elo1 != old->elo1 || test.alpha != old->alpha ||
                  test.beta != old->beta;
        *old = test;
    }
    return is_new ? LINE_NEW : LINE_KNOWN;
}

static int find_engine(const match_results *results, const json_t *side)
{
    for (int i = 0; i < results->engine_count; i++)
        if (strcmp(results->names[i], text_at(side, "name")) == 0)
            return i;
    return -1;
}

static int outcome_of(const match_results *results, long long number)
{
    return (size_t)number < results->outcomes.size ? results->outcomes.data[number] : 0;
}

bool results_has(const match_results *results, long long number)
{
    return outcome_of(results, number);
}

/* Points are in halves for the game, and in quarters for the sample, which is -1 if not whole. */
static void add_to_tally(match_results *results, int engine, int opponent, int points, int sample)
{
    tally *t = &results->tallies[engine * results->engine_count + opponent];
    t->wins += points == 2;
    t->draws += points == 1;
    t->losses += points == 0;
    if (sample >= 0)
        t->samples[sample]++;
}

static void add_outcome(match_results *results, long long number, int black, int white,
                        int black_points)
{
    bytes *outcomes = &results->outcomes;
    if ((size_t)number >= outcomes->size) {
        size_t more = (size_t)number + 1 - outcomes->size;
        memset(bytes_room(outcomes, more), 0, more);
        outcomes->size += more;
    }
    outcomes->data[number] = (char)(black_points + 1);
    int sample = 2 * black_points;
    if (results->is_paired) { /* this game's Black is White in the other */
        int other = outcome_of(results, number % 2 ? number + 1 : number - 1);
        sample = other ? black_points + 2 - (other - 1) : -1;
    }
    add_to_tally(results, black, white, black_points, sample);
    add_to_tally(results, white, black, 2 - black_points, sample < 0 ? -1 : 4 - sample);
    results->played++;
}

static void add_fault(json_t *faults, const json_t *side)
{
    const char *kind = text_at(side, "fault");
    if (*kind)
        json_put(faults, kind, json_integer(number_at(faults, kind) + 1));
}

static void notice_duplicate(match_results *results, json_t *line, int black, int white)
{
    if (!*text_at(line, "fingerprint"))
        return;
    char *key = text_of("%s %d %d", text_at(line, "fingerprint"), black, white);
    json_t *first = json_object_get(results->fingerprints, key);
    if (first) {
        json_put(line, "duplicate_of", json_incref(first));
        results->duplicates++;
    } else {
        json_put(results->fingerprints, key, json_incref(json_object_get(line, "game")));
        json_object_del(line, "duplicate_of");
    }
    free(key);
}

static line_status add_game(match_results *results, json_t *line)
{
    if (!is_of_this_match(results, line))
        return LINE_FOREIGN;
    const json_t *sides[] = {json_object_get(line, "black"), json_object_get(line, "white")};
    long long number = json_integer_value(json_object_get(line, "game"));
    int black = find_engine(results, sides[0]), white = find_engine(results, sides[1]);
    if (number < 1 || number > MAX_GAMES || black < 0 || white < 0 || black == white)
        return LINE_DAMAGED;
    if (results_has(results, number))
        return LINE_KNOWN;
    char winner = *text_at(line, "winner");
    add_outcome(results, number, black, white, 1 + (winner == 'B') - (winner == 'W'));
    add_fault(results->faults[black], sides[0]);
    add_fault(results->faults[white], sides[1]);
    results->disputes += json_is_true(json_object_get(line, "disputed"));
    notice_duplicate(results, line, black, white);
    return LINE_NEW;
}

line_status results_add(match_results *results, json_t *line)
{
    const char *type = text_at(line, "type");
    return strcmp(type, "match") == 0  ? add_header(results, line)
           : strcmp(type, "game") == 0 ? add_game(results, line)
           : *type                     ? LINE_KNOWN
                                       : LINE_DAMAGED;
}

void results_release(match_results *results)
{
    for (int i = 0; i < results->engine_count; i++)
        json_decref(results->faults[i]);
    json_decref(results->header);
    json_decref(results->fingerprints);
    free(results->tallies);
    free(results->outcomes.data);
}

tally results_tally(const match_results *results, int engine, int opponent)
{
    tally sum = {0};
    for (int other = 0; other < results->engine_count; other++) {
        if (opponent != ALL_OPPONENTS && other != opponent)
            continue;
        const tally *t = &results->tallies[engine * results->engine_count + other];
        sum.wins += t->wins;
        sum.losses += t->losses;
        sum.draws += t->draws;
        for (int kind = 0; kind < SAMPLE_KINDS; kind++)
            sum.samples[kind] += t->samples[kind];
    }
    return sum;
}

sprt_state results_sprt(const match_results *results)
{
    tally first = results_tally(results, 0, 1);
    return results->test.is_set ? sprt_state_of(&results->test, &first) : (sprt_state){0};
}
