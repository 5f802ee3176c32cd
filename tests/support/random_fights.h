/* Seeded fights on small boards, among walls of few liberties, which the oracle can finish. */
#ifndef TEST_RANDOM_FIGHTS_H
#define TEST_RANDOM_FIGHTS_H

#include "oracle.h"
#include "support.h"

typedef struct random_fight {
    tg_position *position; /* free it with tg_position_free() */
    tg_question question;  /* for one side to move, with a certificate and a budget of nodes */

    /* In some, a group with two eyes fills the top two rows. It stays, as its owner wishes. */
    oracle_set living;
} random_fight;

/* From most_open - 2 to `most_open` points are outside those rows and the chains that are asked
 * about, and one more where there is a straight wall with liberties behind it. */
random_fight make_fight(uint64_t seed, int most_open);

bool are_one_chain(const tg_position *position, tg_point stone, tg_point point);

/* Prints the position's rows and the question. */
void print_fight(const random_fight *fight);

#endif
