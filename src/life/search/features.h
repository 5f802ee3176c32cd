/* The features of moves, which moves.c finds and move_model.c weighs. */
#ifndef TG_LIFE_SEARCH_FEATURES_H
#define TG_LIFE_SEARCH_FEATURES_H

/* Where each feature's values lie among the weights. The defender and the attacker have a set each
 * of the general ones; the particular ones, which name sites, are hashed into the rest. */
enum {
    RESULT = 0,            /* liberties gained (5), joins (2), stones captured (3) */
    CONTACT = RESULT + 30, /* fewest liberties of own (4) and opposing chains (4), joins (3) */
    EYE = CONTACT + 48,    /* is an eye site (2), eye sites beside it (5), empty sites (5) */
    PLACE = EYE + 50,   /* nearness to the defender (4) and the last move (3), its liberties (4) */
    SHAPE = PLACE + 48, /* nearby: own stones (4), opposing stones (4), eye sites (6) */
    PASS = SHAPE + 96,  /* is a probe (2) */
    UNUSED = PASS + 2,
    ROLE_SIZE = UNUSED + 1,
    PARTICULAR = 2 * ROLE_SIZE
};

#endif
