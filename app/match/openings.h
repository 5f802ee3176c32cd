/* How the games of a match begin: from the empty board, a book of records, or random moves. */
#ifndef APP_MATCH_OPENINGS_H
#define APP_MATCH_OPENINGS_H

#include "base/allocation.h"
#include "options/options.h"

typedef struct openings {
    tg_game *start; /* before any opening: it holds the board, the rules and the handicap */
    LIST_OF(tg_record *) book;
    uint64_t book_hash;
    int32_t moves; /* random ones, or the most to take from a record */
    uint64_t seed;
} openings;

/* Reads the options, and dies if an opening cannot be played. */
openings openings_from(const arguments *args);
void openings_release(openings *set);

/* A new game after the opening of a round, from 0: the same one on every machine. */
tg_game *opening_game(const openings *set, long long round);

/* Folds text into a hash that starts as 0. */
uint64_t hash_text(uint64_t hash, const char *text);

uint64_t hash_graph(const tg_graph *graph);

#endif
