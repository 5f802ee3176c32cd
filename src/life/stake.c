/* Picking the group that a problem is about. Chains are ranked by their looks, and then read: the
 * one is that whose fate the problem's answer changes, or else whose fate turns on who moves. */
#include "life/stake.h"

#include "base/error.h"
#include "life/question.h"
#include "life/region/surroundings.h"
#include "life/shared_budget.h"

enum {
    MOST_SUSPECTS = 6,
    ROOMY = 12,      /* free points: a group with more does not look shut in */
    HINT_REACH = 4,  /* steps */
    BEST_RANK = 3,   /* of tg_fate_rank() */
    BUDGET_PARTS = 3 /* each reading may take one such part of what is left */
};

typedef struct suspect {
    tg_point stone;
    int32_t weight;
    bool is_lone; /* one stone, or two that have no others near */
} suspect;

/* The stones that are shut in with a chain, its own among them; 0 if it is not shut in. */
static int32_t count_shut_in(tg_surroundings *surroundings, int32_t chain)
{
    int32_t count = 0;
    if (tg_surroundings_is_cramped(surroundings, chain, ROOMY))
        for (int32_t i = 0; i < surroundings->queued; i++)
            count += tg_surroundings_colour(surroundings, surroundings->queue[i]) ==
                     tg_surroundings_block(surroundings, chain)->colour;
    return count;
}

/* Large chains that are shut in come first. */
static int32_t weight_of(tg_surroundings *surroundings, int32_t chain, tg_point hint)
{
    const tg_block *stones = tg_surroundings_block(surroundings, chain);
    int32_t weight = stones->size < 8 ? stones->size : 8, nearest = HINT_REACH;
    int32_t shut_in = count_shut_in(surroundings, chain);
    if (shut_in)
        weight += 4 + (shut_in < 8 ? shut_in : 8);
    if (tg_surroundings_is_strong(surroundings, chain))
        weight -= 8;
    for (int steps = HINT_REACH - 1; hint != TG_NO_POINT && steps >= 0; steps--) {
        tg_surroundings_ball(surroundings, hint, steps);
        for (int32_t i = 0; i < surroundings->queued; i++)
            TG_EACH_NEIGHBOUR (next, surroundings->graph, surroundings->queue[i])
                if (surroundings->survey->block_of[next] == chain)
                    nearest = steps;
    }
    return weight - (nearest == HINT_REACH ? 12 : nearest);
}

static bool stands_alone(tg_surroundings *surroundings, int32_t chain)
{
    const tg_block *stones = tg_surroundings_block(surroundings, chain);
    return stones->size == 1 || (stones->size == 2 && count_shut_in(surroundings, chain) == 2);
}

static int list_suspects(tg_surroundings *surroundings, tg_point hint,
                         suspect list[MOST_SUSPECTS + 1])
{
    int count = 0;
    for (int32_t chain = 0; chain < surroundings->survey->block_count; chain++) {
        const tg_block *stones = tg_surroundings_block(surroundings, chain);
        if (stones->colour == TG_EMPTY)
            continue;
        suspect next = {stones->points[0], surroundings->is_unconditional[chain]
                                               ? INT32_MIN
                                               : weight_of(surroundings, chain, hint)};
        next.is_lone = stands_alone(surroundings, chain);
        int at = count;
        for (; at > 0 && list[at - 1].weight < next.weight; at--)
            list[at] = list[at - 1];
        list[at] = next;
        count += count < MOST_SUSPECTS;
    }
    return count;
}

typedef struct stake_search {
    const tg_position *position;
    tg_question budget; /* with the problem's player to move and ko ban */
    tg_point answer;    /* a legal play, or TG_NO_POINT */
    int count;
    suspect list[MOST_SUSPECTS + 1];
    tg_status status;
    tg_error *err;
} stake_search;

/* How good a chain's fate is for the problem's player; -1 if that is unknown. */
typedef struct outlook {
    int32_t rank;
    bool is_guess;
} outlook;

/* What speaks for a chain, from the least to the most. A lone stone is seldom what a problem is
 * about: it is more often thrown in or given up, so its fate turns on the move like the group's. */
typedef enum claim {
    CLAIM_NONE,
    CLAIM_LONE_UNSETTLED,
    CLAIM_UNREAD,
    CLAIM_LONE_HELPED,
    CLAIM_GUESSED_UNSETTLED,
    CLAIM_UNSETTLED,
    CLAIM_HELPED_IN_PART, /* to a ko, or at a guess */
    CLAIM_HELPED
} claim;

static stake_search start_search(const tg_position *position, const tg_question *question,
                                 tg_point hint, tg_error *err)
{
    stake_search s = {position, *question, TG_NO_POINT, .err = err};
    tg_surroundings surroundings;
    tg_position *after = NULL;
    if ((s.status = tg_check_setting(position, question, err)))
        return s;
    hint = tg_graph_holds(position->graph, hint) ? hint : TG_NO_POINT;
    if (tg_surroundings_survey(&surroundings, position))
        s.count = list_suspects(&surroundings, hint, s.list);
    else
        s.status = TG_FAIL_MEMORY(err);
    tg_surroundings_release(&surroundings);
    if (s.status || !question->to_play || hint == TG_NO_POINT || position->colour[hint] ||
        hint == question->ko || (s.status = tg_position_new(&after, position->graph, err)))
        return s;
    tg_position_copy(after, position);
    if (tg_position_play(after, hint, question->to_play).colour != question->to_play)
        s.answer = hint;
    tg_position_free(after);
    return s;
}

/* After the player's move or pass, or with TG_NO_POINT after the best that can be found. */
static outlook read_chain(stake_search *s, tg_point stone, tg_point move)
{
    tg_colour player = s->budget.to_play ? s->budget.to_play : TG_BLACK;
    tg_question question = tg_question_about(TG_TOPIC_GROUP, stone);
    tg_solution *solution;
    question.to_play = player;
    question.ko = s->budget.to_play ? s->budget.ko : TG_NO_POINT;
    question.moves = &move;
    question.move_count = move != TG_NO_POINT;
    if (s->status || (s->status = tg_solve_within(&solution, s->position, question, &s->budget,
                                                  BUDGET_PARTS, s->err)))
        return (outlook){-1, true};
    const tg_finding *found = solution->findings;
    outlook result = {tg_fate_rank(found->fate, TG_TOPIC_GROUP, s->position->colour[stone], player),
                      found->basis == TG_BASIS_GUESS};
    tg_solution_free(solution);
    return result;
}

static bool is_better(outlook a, outlook b)
{
    return b.rank >= 0 && a.rank > b.rank;
}

/* It does not read what could not raise the claim above `to_beat`. */
static claim claim_of(stake_search *s, suspect chain, claim to_beat)
{
    tg_point stone = chain.stone;
    bool is_lone = chain.is_lone;
    if (is_lone && to_beat >= CLAIM_LONE_HELPED)
        return CLAIM_NONE;
    outlook passed = read_chain(s, stone, TG_PASS);
    if (passed.rank == BEST_RANK && !passed.is_guess)
        return CLAIM_NONE;
    outlook answered = s->answer == TG_NO_POINT ? passed : read_chain(s, stone, s->answer);
    if (is_better(answered, passed)) {
        /* A defender's seki is life, and ranks above a ko. */
        bool is_own = s->position->colour[stone] == s->budget.to_play;
        bool is_whole = answered.rank >= BEST_RANK - is_own && !answered.is_guess;
        return is_lone ? CLAIM_LONE_HELPED : is_whole ? CLAIM_HELPED : CLAIM_HELPED_IN_PART;
    }
    if (to_beat >= (is_lone ? CLAIM_LONE_UNSETTLED : CLAIM_UNSETTLED))
        return CLAIM_NONE;
    outlook best = read_chain(s, stone, TG_NO_POINT);
    bool is_read = !best.is_guess && !passed.is_guess;
    if (is_read && !is_better(best, passed))
        return CLAIM_NONE;
    if (is_lone)
        return CLAIM_LONE_UNSETTLED;
    return is_read                   ? CLAIM_UNSETTLED
           : is_better(best, passed) ? CLAIM_GUESSED_UNSETTLED
                                     : CLAIM_UNREAD;
}

tg_status tg_position_find_stake(tg_point *out, const tg_position *position,
                                 const tg_question *question, tg_point hint, tg_error *err)
{
    stake_search s = start_search(position, question, hint, err);
    claim best = CLAIM_NONE, enough = s.answer == TG_NO_POINT ? CLAIM_UNREAD : CLAIM_HELPED_IN_PART;
    *out = TG_NO_POINT;
    if (!s.status && s.count == 0)
        return TG_FAIL(err, TG_ERROR_ARGUMENT, "there is no stone on the board to ask about");
    for (int i = 0; i < s.count && !s.status && best < enough; i++) {
        claim next = claim_of(&s, s.list[i], best);
        if (i == 0 || next > best) {
            *out = s.list[i].stone;
            best = next;
        }
    }
    return s.status;
}

tg_status tg_find_other_stake(tg_point *out, const tg_position *position,
                              const tg_question *question, tg_point move, tg_error *err)
{
    stake_search s = start_search(position, question, move, err);
    *out = TG_NO_POINT;
    for (int i = 0; i < s.count && s.answer != TG_NO_POINT && *out == TG_NO_POINT; i++) {
        tg_point stone = s.list[i].stone;
        if (position->head[stone] == position->head[question->stone])
            continue;
        outlook answered = read_chain(&s, stone, move);
        if (answered.rank > 0 && is_better(answered, read_chain(&s, stone, TG_PASS)))
            *out = stone;
    }
    return s.status;
}
