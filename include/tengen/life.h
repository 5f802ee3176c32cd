/* Life and death: whether a group lives, who wins a capture race, and whether a chain can be
 * captured, by best play on any graph. The solver chooses for itself where to look.
 *
 * It plays by simple ko without suicide, whatever the rules of a game. docs/life.md has the
 * model of ko threats, and verify.h checks a proof. Calls share nothing, so any number may run side
 * by side. */
#ifndef TENGEN_LIFE_H
#define TENGEN_LIFE_H

#include <tengen/clock.h>
#include <tengen/fate.h>
#include <tengen/network.h>
#include <tengen/position.h>
#include <tengen/stop.h>

#define TG_MIN_SOLVER_MEMORY ((size_t)8 << 20)
#define TG_MAX_SOLVER_THREADS 64

/* From the least sure to the surest. */
typedef enum tg_basis {
    TG_BASIS_GUESS = 0, /* no search was finished */
    TG_BASIS_ESTIMATE =
        1, /* one was, with a guess at what lies outside it; or a network's is sure */
    TG_BASIS_CONDITIONAL = 2, /* checked, on the condition that the `assumed` stones are safe */
    TG_BASIS_PROOF = 3        /* checked, for the whole board and with no condition */
} tg_basis;

/* Start from tg_question_about(). */
typedef struct tg_question {
    tg_topic topic;
    tg_point stone;
    tg_point rival;    /* in a race, a stone of the other colour */
    tg_colour to_play; /* TG_EMPTY asks for each side in turn */

    /* Where to_play may not retake at once, or TG_NO_POINT. Asked for each side, it binds the one
     * whose stone was taken there. */
    tg_point ko;

    /* Moves to make before asking, by to_play and the opponent in turn; TG_PASS is one. This judges
     * a suggested move, or follows a player through a proof. They may capture the stone. */
    const tg_point *moves;
    int32_t move_count;

    bool wants_trials; /* judge every first move */
    bool wants_tree;   /* answer every resistance */

    /* The first limit to be reached ends the work; 0 is none. The best answer so far is still
     * given. With no limit of time, one build gives one answer on one machine. */
    tg_milliseconds time;
    int64_t nodes;
    size_t memory;       /* bytes, besides a few dozen for each point of the board */
    const tg_stop *stop; /* may be NULL */

    /* Proposes moves, and for a group estimates what cannot be read out, on a board that
     * tg_network_check_game() allows, given 200 ms or 100,000 nodes and 32 MB. NULL is for the
     * built-in one, which is loaded when it is needed. Its working space is not in `memory`. */
    const tg_network *network;
    bool without_network;

    bool wants_certificate;

    /* They share the memory, of which each needs 32 MB, and each has the whole budget of nodes.
     * With more than 1 the answer may vary from run to run. */
    int32_t threads;
} tg_question;

/* A first move, and what comes of it. */
typedef struct tg_trial {
    tg_point move;
    tg_fate fate;
    tg_basis basis;
    tg_point reply; /* the opponent's best, as tg_finding's move */
} tg_trial;

/* A move in a tree. Each comes after its parent, and the first child is the main line. */
typedef struct tg_branch {
    tg_point move;
    int32_t parent; /* an index, or -1 for a first move */
} tg_branch;

/* What happens with one side to move. */
typedef struct tg_finding {
    tg_colour to_play;
    tg_fate fate;
    tg_basis basis;
    tg_fate without_threats; /* the same, but for a ko what happens if nobody has a threat, which
                                may be unknown */

    /* The best move: TG_PASS if none is needed, and TG_NO_POINT if none helps. A chain's capture or
     * escape gets a board play whenever one works. */
    tg_point move;

    /* Best play by both, up to where the result is plain or a ko threat is due. If no move helps,
     * it begins with the one that resists longest. */
    int32_t line_length;
    const tg_point *line;

    int32_t trial_count; /* a pass and each play where the search looked, in rising order */
    const tg_trial *trials;
    int32_t branch_count;
    const tg_branch *branches;

    /* In rising order: the points that the search covered, and the stones that the answer takes to
     * be safe. A proof has none of those, and a conditional answer has some. */
    int32_t area_size, assumed_count;
    const tg_point *area, *assumed;

    int64_t nodes; /* spent on reading it */
} tg_finding;

typedef struct tg_solution {
    tg_fate status;        /* if both sides were asked for; otherwise the one finding's fate */
    int32_t finding_count; /* Black's comes first */
    tg_finding findings[2];
    int64_t nodes;

    /* If it was asked for, the text that tg_verify() reads, of the findings that are proofs or
     * conditional. NULL if none is. If the question's moves go on after the stone's capture, it is
     * of the position just after that. */
    const char *certificate;
} tg_solution;

/* For each side in turn, within 5 seconds and 256 MB. */
TG_API tg_question tg_question_about(tg_topic topic, tg_point stone);

/* It is an error if a stone is not there, if a chain has no liberty, or if one of the question's
 * moves is illegal. A budget that runs out is not. */
TG_API tg_status tg_solve(tg_solution **out, const tg_position *position,
                          const tg_question *question, tg_error *err);
TG_API void tg_solution_free(tg_solution *solution);

/* Picks the group that a problem is about, and gives one of its stones: one whose fate depends on
 * who moves, if the question's budget finds any. `hint` is a point near the fight, or TG_NO_POINT.
 * If the question has a player to move, the hint is that player's answer, and a group that it
 * saves or kills comes first. Only the budget, to_play and ko are read. */
TG_API tg_status tg_position_find_stake(tg_point *out, const tg_position *position,
                                        const tg_question *question, tg_point hint, tg_error *err);

#endif
