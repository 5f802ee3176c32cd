/* The plan of a match: who plays whom, and with what settings. A game's number alone says all about
 * it, so that shards and resumed runs agree without talking. */
#ifndef APP_MATCH_PLAN_H
#define APP_MATCH_PLAN_H

#include "match/openings.h"
#include "match/statistics.h"
#include "service/json/values.h"

enum {
    MAX_ENTRANTS = 64,
    MAX_GAMES = 10000000
};

typedef struct entrant {
    char *name;
    const char *command;
    char **words; /* what is run */
} entrant;

typedef struct plan {
    entrant entrants[MAX_ENTRANTS];
    int entrant_count;
    bool is_gauntlet, is_paired, uses_shell;
    bool engines_mark_dead;
    tg_network *network; /* for the referee's estimate of dead stones, or NULL */
    bool only_playouts;
    tg_judge *judge;
    openings openings;
    const char *graph_path;
    tg_time_control time;
    tg_milliseconds move_time, timeout; /* move_time is 0 for no limit */
    int32_t max_moves;

    /* These may differ between the runs of one match. */
    long long game_count;
    sprt test;
    const char *folder;
    int jobs, shard, shard_count;
    bool is_resumed; /* this shard's log was there before this run */
} plan;

typedef struct scheduled_game {
    long long number; /* from 1 */
    long long round;  /* from 0; a round has one opening */
    const entrant *black, *white;
} scheduled_game;

/* Dies if an option is wrong. */
plan plan_from(const arguments *args);
void plan_release(plan *match);

/* Reads --sprt. */
sprt sprt_from(const arguments *args);

scheduled_game schedule_game(const plan *match, long long number);
bool is_in_shard(const plan *match, long long number);

/* The log's line that describes the match. */
json_t *plan_header(const plan *match);

#endif
