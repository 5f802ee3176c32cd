/* The state of one thread's work on a question. solve.c sets it up and hands over the answer, and
 * schedule.c divides the budget among the stages that are declared here. */
#ifndef TG_LIFE_SOLVER_H
#define TG_LIFE_SOLVER_H

#include "life/budget.h"
#include "life/lines.h"
#include "life/proof.h"
#include "life/question.h"

enum {
    TG_NO_WIDTH = -1,
    TG_MOST_RATED = 8,
    TG_MOST_PROPOSED = 4
};

/* A first move as the network's search sees it. */
typedef struct tg_rated_move {
    tg_point move, reply;
    int32_t visits;
    float value; /* for the mover, from -1 to 1 */
} tg_rated_move;

/* The result of that search for one setting of the ko threats. */
typedef struct tg_rating {
    int count;                          /* 0 if there was no search */
    tg_rated_move moves[TG_MOST_RATED]; /* the best first */
    bool is_solved, is_of_whole_board;
    int32_t line_length;
    tg_point line[TG_LONGEST_LINE];
} tg_rating;

/* The work on one finding. */
typedef struct tg_attempt {
    tg_finding *finding;
    tg_reading reading;         /* behind the finding, unless `is_by_network` */
    tg_area_plan plan;          /* of that reading's area; its width may be TG_NO_WIDTH */
    int same_fates, same_moves; /* on how many areas in a row, up to that one */
    bool is_closed;             /* no more areas will be read */
    int64_t proof_nodes;        /* that the latest proof took */
    bool has_doubted_walls;
    tg_area_plan proof_plan;
    tg_proof proof; /* if the finding's basis calls for one */

    int proposed_count;
    tg_point proposed[TG_MOST_PROPOSED]; /* what the network likes at first sight, the best first */
    tg_rating clean, by_ko;              /* with the threats against the mover, and for the mover */
    bool is_by_network;

    tg_point line[TG_LONGEST_LINE];
    tg_point *area, *assumed; /* each with room for the whole board */
} tg_attempt;

typedef struct tg_solver {
    const tg_question *question;
    const tg_opening *opening;
    tg_certified_question certified;
    int attempt_count;
    tg_attempt *attempts;

    tg_area_chooser chooser;
    bool has_area;
    tg_dfpn dfpn;
    tg_reader reader;
    tg_pruning *pruning;
    bool has_pruning;            /* it has been prepared for this area */
    const tg_block *unsafe_wall; /* one that has been seen to fall, and so stays in the area */
    bool is_long_race;           /* some area has shown the target to be in one */
    tg_position *scratch;

    tg_network *network; /* once it is needed */
    int variant;         /* 0 on the first thread; each other varies the network's search */
    size_t tree_memory, proof_memory;

    tg_effort end;  /* of the budget */
    tg_effort goal; /* where reading ends, to leave something for showing the answer */
} tg_solver;

/* solver.c */

/* Returns false when memory runs out; release it even then. */
bool tg_solver_start(tg_solver *s, size_t memory);
void tg_solver_release(tg_solver *s);

/* Returns false if there is no such area. What is known is kept if it is the present one. */
bool tg_use_area(tg_solver *s, tg_area_plan plan);

/* NULL unless the fight is a chase or a race, which are all that pruning knows about. */
const tg_pruning *tg_pruning_for_area(tg_solver *s);

tg_state tg_opening_state(const tg_solver *s, const tg_attempt *a);
tg_line_source tg_line_source_of(const tg_solver *s, const tg_attempt *a);

/* TG_NO_SITE for TG_NO_POINT, and for a point outside the area. */
int tg_site_of_move(const tg_solver *s, tg_point move);

/* Makes a reading of the present area the attempt's answer, with its move, line and area. */
void tg_show_reading(tg_solver *s, tg_attempt *a, const tg_reading *reading);

/* Goes back to the area of an attempt's reading, or without one to the widest, to show more of it.
 * Returns false if there is none. */
bool tg_return_to(tg_solver *s, const tg_attempt *a);

static inline bool tg_is_checked(const tg_attempt *a)
{
    return a->finding->basis >= TG_BASIS_CONDITIONAL;
}

static inline int32_t tg_rank_for_mover(const tg_solver *s, const tg_attempt *a, tg_fate fate)
{
    return tg_fate_rank(fate, s->reader.topic, s->opening->owner, a->finding->to_play);
}

/* widening.c */

/* Reads ever wider areas until `end`, and tries to prove each answer. */
void tg_read_areas(tg_solver *s, tg_effort end);

/* Makes a reading of the present area the answer, as an estimate. `nodes` is what it took. */
void tg_adopt_reading(tg_solver *s, tg_attempt *a, tg_reading reading, int64_t nodes);

/* wall_doubts.c: replaces a conditional answer if a reading shows that its walls do not hold. */
void tg_read_with_walls(tg_solver *s, tg_attempt *a, tg_effort end);

/* proof_plans.c */

/* Tries to prove the attempt's answer, or with the stones around it taken to be safe. */
void tg_try_proofs(tg_solver *s, tg_attempt *a, tg_effort end);

/* Tries to turn a conditional answer into a proof. */
void tg_try_without_conditions(tg_solver *s, tg_attempt *a, tg_effort end);

/* Tries for one fate on the present area, within the search's present limit, and makes it the
 * answer if that succeeds. The move may be TG_NO_POINT, for any. */
tg_proof_result tg_prove_here(tg_solver *s, tg_attempt *a, tg_fate fate, tg_point move);

/* The same for a fate that needs no move: the stone is captured or unconditionally alive. */
void tg_prove_at_once(tg_solver *s, tg_attempt *a, tg_fate fate);

/* Gives the attempt a certificate that begins with a pass, from that of the other side's moving
 * first to the same fate. Returns false if it has a certificate that must stay as it is. */
bool tg_prove_pass(tg_solver *s, tg_attempt *a, const tg_attempt *other);

/* ladder.c: makes a long ladder the answer if it works. */
void tg_try_ladder(tg_solver *s, tg_attempt *a);

/* estimate/rating.c */

/* Whether the question has a use for the network's search, and a budget that is worth one. */
bool tg_wants_rating(const tg_solver *s);

/* Lists the moves that the network likes at first sight, if it can be used. In a race they are
 * worse than the plain ones, so there it lists none. */
void tg_propose_moves(tg_solver *s);

/* Lets the network's search rate the first moves of each attempt that has no proof, until `end`. */
void tg_rate_moves(tg_solver *s, tg_effort end);

/* estimate/weighing.c */

/* Adds another thread's rating. */
void tg_merge_ratings(tg_rating *rating, const tg_rating *other);

/* Where the ratings outweigh the reading, makes them the answer. */
void tg_weigh_ratings(const tg_solver *s, tg_attempt *a);

/* For such an answer: writes the rated moves, and returns how many there are. */
int32_t tg_list_rated_trials(const tg_solver *s, const tg_attempt *a, tg_trial *trials);

/* schedule.c */

/* Fills in the findings, but for weighing the ratings. */
void tg_find_answers(tg_solver *s);

/* Makes the move a pass if the player does as well when the other side moves first. */
void tg_drop_needless_move(tg_solver *s, tg_attempt *a, const tg_attempt *other);

/* A pass cannot do better than letting the other side move first. If it seems to, the other finding
 * gives way to a proof, and otherwise the pass to a play. */
void tg_reconcile_pass(const tg_solver *s, tg_attempt *a, tg_attempt *other);

/* extras.c: within a share of what is left of the budget. Returns false when memory runs out. */
bool tg_add_extras(tg_solver *s, tg_attempt *a, tg_arena *arena, double share);

#endif
