/* Judging a position when play stops: which stones are dead and why, and whether the game is
 * finished at all. docs/counting.md describes the method. */
#ifndef TENGEN_JUDGE_H
#define TENGEN_JUDGE_H

#include <tengen/life.h>

/* What a group's status rests on. */
typedef enum tg_grounds {
    TG_GROUNDS_OWNERSHIP = 0,     /* who ends up with its points, by playouts and a network */
    TG_GROUNDS_UNCONDITIONAL = 1, /* it cannot be captured, or lies inside stones that cannot */
    TG_GROUNDS_READING = 2,       /* the solver */
    TG_GROUNDS_BENT_FOUR = 3      /* that shape, and what the rules say of it */
} tg_grounds;

#define TG_REASON_MOVES 2

/* Chains of one colour and one status that share a liberty or a territory. */
typedef struct tg_judged_group {
    tg_colour colour;
    tg_fate status; /* alive, dead, seki, or unstable if whoever moves first decides */
    tg_grounds grounds;
    bool is_dead;      /* in the count, which has to decide an unstable group too */
    bool is_proved;    /* for the whole board and with no condition: its basis is TG_BASIS_PROOF */
    bool holds_dead;   /* it touches opposing stones that are dead */
    int32_t eyes;      /* the most that its shape could make, up to 2; -1 past 2,000 points */
    int32_t territory; /* the empty points of its own that it borders on */

    /* If it is dead, its owner's best try and the answer. If it is unstable, its owner's move and
     * the opponent's. TG_NO_POINT where there is none to show. */
    tg_point moves[TG_REASON_MOVES];
    int32_t stone_count;
    const tg_point *stones;

    /* An estimate, conditional or a proof. If it is conditional, the status was checked on the
     * condition that some chains are safe, which the judge thinks they are; `assumed` has the
     * lowest stone of each. Otherwise it has none. */
    tg_basis basis;
    int32_t assumed_count;
    const tg_point *assumed;

    bool is_doubtful; /* the evidence points both ways, and the status is only the likelier one */
} tg_judged_group;

typedef enum tg_stage {
    TG_STAGE_FINISHED = 0,
    TG_STAGE_UNFINISHED = 1, /* a border is open, or a group unstable: the count may mislead */
    TG_STAGE_MIDWAY = 2      /* much is nobody's yet: only the estimated lead means anything */
} tg_stage;

/* How much depends on the doubtful groups. */
typedef enum tg_count_doubt {
    TG_COUNT_DOUBT_NONE =
        0, /* there are none, or they are a few stones that cannot change the winner */
    TG_COUNT_DOUBT_MARGIN =
        1, /* the count may be far out, though the same player wins either way */
    TG_COUNT_DOUBT_WINNER = 2
} tg_count_doubt;

/* Points are listed in rising order, and groups by their lowest. */
typedef struct tg_verdict {
    bool is_estimate; /* some group's status is not proved; say so wherever the verdict is shown */
    int32_t dead_count;
    const tg_point *dead;   /* every dead stone, as tg_game_count() takes them */
    const float *ownership; /* for each point, from 1, surely Black's, to -1, surely White's */

    tg_stage stage;
    float lead; /* Black's in points, komi included, with each point shared out by its ownership */
    int32_t group_count;
    const tg_judged_group *groups;
    const int32_t *group_of; /* for each point an index, or -1 if it is empty */

    /* The gaps in open borders; and the points of territory that will have to be filled, to save
     * stones from atari, once the neutral points are. There are none midway. */
    int32_t unsealed_count, defence_count;
    const tg_point *unsealed, *defences;

    tg_count_doubt
        doubt; /* unless it is none, name the doubtful groups, and do not call the count sure */
} tg_verdict;

/* All zero is for the usual judgement. */
typedef struct tg_judge_options {
    /* Together with playouts it says who ends up with each point, in the games that an engine would
     * use it for. NULL is for the built-in network, which tg_game_find_dead() then loads in each
     * call: to judge many games, make a tg_judge. */
    const tg_network *network;
    /* For the solver, in all; 0 for 200,000. The network's search of doubtful groups gets work in
     * proportion. */
    int64_t nodes;
    const tg_stop *stop; /* may be NULL; it ends the reading, and what is left is estimated */
    bool only_playouts;  /* in every game, with no network */
} tg_judge_options;

/* Judges the position as it stands; the options may be NULL. Chains are dead whole, and opposing
 * chains that touch are never both dead. On one kind of processor a position always gets the same
 * statuses, whatever the komi and however a grid is turned or mirrored. Whether the rules take dead
 * stones off is the caller's question: see tg_game_stones_stay(). */
TG_API tg_status tg_game_find_dead(tg_verdict **out, const tg_game *game,
                                   const tg_judge_options *options, tg_error *err);
TG_API void tg_verdict_free(tg_verdict *verdict);

/* Gives many verdicts under the same options. It loads the built-in network when a game first needs
 * it, and keeps it. Threads may share a judge. Every engine has one: see tg_engine_judge(). */
typedef struct tg_judge tg_judge;

/* The options may be NULL. It becomes an owner of their network, and borrows their stop. */
TG_API tg_status tg_judge_new(tg_judge **out, const tg_judge_options *options, tg_error *err);
TG_API void tg_judge_free(tg_judge *judge);

/* As tg_game_find_dead(). Unless it is NULL, the stop takes the place of that of the options. */
TG_API tg_status tg_judge_find_dead(tg_verdict **out, const tg_judge *judge, const tg_game *game,
                                    const tg_stop *stop, tg_error *err);

/* The judge's network, which is loaded if need be; NULL if it uses only playouts. */
TG_API tg_status tg_judge_network(const tg_network **out, const tg_judge *judge, tg_error *err);

/* Writes the reason for a group's status without a full stop, and returns text:
 * "one eye only; if White plays B1, Black answers A2". */
TG_API const char *tg_judged_group_explain(const tg_judged_group *group, const tg_graph *graph,
                                           tg_labels labels, char text[TG_MESSAGE_SIZE]);

/* "finished", "unfinished" or "midway". */
TG_API const char *tg_stage_name(tg_stage stage);

/* "none", "margin" or "winner". */
TG_API const char *tg_count_doubt_name(tg_count_doubt doubt);

#endif
