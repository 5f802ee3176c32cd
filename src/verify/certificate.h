/* A certificate in memory.
 *
 * An answer rests on claims. A claim says that one player, its winner, wins one fight, and shows it
 * by a graph of nodes. A node has a pattern, which gives the colours of some points (its zone) and
 * leaves the rest unknown. It says that the winner wins from every position that fits the pattern.
 */
#ifndef TG_VERIFY_CERTIFICATE_H
#define TG_VERIFY_CERTIFICATE_H

#include <tengen/text.h>
#include <tengen/verify.h>

#include "base/memory.h"

enum {
    TG_UNKNOWN = 3, /* in a pattern, beside the three of tg_colour */
    TG_NO_NODE = -1,
    TG_MOST_CLAIMS = 2,
    TG_ENOUGH_LIBERTIES = 5
};

/* A small text can ask for much work, so the checker counts its visits to points and lines. */
#define TG_MOST_STEPS ((int64_t)1 << 34)

/* The defender has the stone that the fight is about, and the attacker is the other player. */
typedef enum tg_aim {
    TG_AIM_CAPTURE, /* the attacker must capture it, so endless play is the defender's win */
    TG_AIM_TWO_EYES /* the defender must make it safe for good, so it is the attacker's */
} tg_aim;

typedef enum tg_node_kind {
    TG_NODE_END,    /* a rule of end_rules.h holds; each edge is a pair of points that it uses */
    TG_NODE_PLAY,   /* the winner moves, by the one edge */
    TG_NODE_REPLIES /* the loser moves, and each legal move has an edge */
} tg_node_kind;

/* Points in nodes and edges are indices into the claim's area. */
typedef struct tg_edge {
    int32_t move; /* among replies, TG_PASS also stands for every play outside the zone */
    int32_t next; /* a node, or TG_NO_NODE if the move ends the fight */
} tg_edge;

typedef struct tg_proof_node {
    const uint8_t *pattern;
    const tg_edge *edges; /* in rising order of moves, but for pairs */
    int32_t edge_count;
    tg_node_kind kind;
    tg_colour mover;
    int32_t lead; /* the least in ko threats that the winner needs; after paying for a retake */
    int32_t ko;   /* where the loser must be under a ban, or TG_NO_POINT */
} tg_proof_node;

typedef struct tg_claim {
    tg_colour defender, winner;
    tg_aim aim;
    int32_t lead; /* the winner's at the start */
    int32_t area_size, safe_count, node_count;
    const tg_point *area;
    const tg_point *safe;       /* a stone of each chain that the nodes treat as uncapturable */
    const tg_proof_node *nodes; /* the last is the root */
} tg_claim;

typedef struct tg_certified_answer {
    tg_verified_answer stated;
    tg_point ko; /* a ban on the player to move, or TG_NO_POINT */
    int32_t claim_count;
    tg_claim claims[TG_MOST_CLAIMS];
} tg_certified_answer;

typedef struct tg_certified_question {
    const tg_position *position;
    tg_topic topic;
    tg_colour owner;
    tg_point stone, rival;
    int32_t enough_liberties; /* with which a chain has escaped; 0 for the other topics */
    int64_t most_steps;       /* to check one claim; 0 for TG_MOST_STEPS */
} tg_certified_question;

typedef struct tg_certificate {
    tg_certified_question question;
    int32_t answer_count;
    tg_certified_answer answers[2];

    /* What tg_certificate_read() allocates. */
    tg_position *position;
    tg_arena arena;
} tg_certificate;

/* Checks all but the list of assumed stones. Sets is_assumed, by point, for those that it needs.
 * A fault is TG_ERROR_FORMAT, and too many steps are TG_ERROR_LIMIT. */
tg_status tg_check_answer(bool *is_assumed, const tg_certified_question *question,
                          const tg_certified_answer *answer, tg_error *err);

void tg_certificate_write(tg_buffer *text, const tg_certificate *certificate);

/* Every number that it accepts is in range. Release the certificate even after a failure. */
tg_status tg_certificate_read(tg_certificate *certificate, const char *text, size_t size,
                              tg_error *err);
void tg_certificate_release(tg_certificate *certificate);

/* The checksum of a text, which does not depend on the kind or amount of white space. */
uint32_t tg_certificate_checksum(const char *text, size_t size);

#endif
