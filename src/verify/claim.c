/* Each node is checked alone: from any position that fits it, the winner's move, or any move of the
 * loser's, leads to a position that fits another node or is won. So the winner can stay within the
 * graph. A player who wins by endless play needs no more. The other must also get to the end, so
 * each of that player's edges must lead to an earlier node. */
#include "verify/claim.h"

#include <string.h>

#include "base/error.h"
#include "verify/threats.h"

typedef struct checker {
    tg_fight fight;
    const tg_claim *claim;
    int32_t enough_liberties;
    bool may_repeat; /* endless play is the winner's win */
    uint8_t *before, *after;
    bool *is_alive;
    int32_t *free_moves; /* by node */
    bool lacks_memory;
} checker;

/* A position as far as it is known, with the winner's least lead in threats. */
typedef struct situation {
    const uint8_t *pattern;
    tg_colour mover;
    int32_t lead, possible_ko, sure_ko;
} situation;

static bool is_target_alive(checker *c, const uint8_t *pattern, bool is_optimistic)
{
    tg_fight *fight = &c->fight;
    c->lacks_memory |= !tg_find_living_stones(c->is_alive, &fight->layout, pattern, fight->defender,
                                              is_optimistic);
    return c->is_alive[fight->target];
}

static bool has_own_stone(const checker *c, const uint8_t *pattern)
{
    int32_t stone = tg_stone_of(&c->fight, c->claim->winner);
    return stone == TG_NO_POINT || pattern[stone] == c->claim->winner;
}

static bool has_escaped(checker *c, const uint8_t *pattern)
{
    return c->enough_liberties &&
           tg_known_chain_at(&c->fight.layout, pattern, c->fight.target).liberties >=
               c->enough_liberties;
}

/* Whether the fight is won. Sets *free_moves for the rest of it. */
static bool has_won(checker *c, const uint8_t *pattern, tg_colour mover, const tg_edge *pairs,
                    int32_t pair_count, int32_t *free_moves)
{
    tg_fight *fight = &c->fight;
    tg_colour winner = c->claim->winner;
    *free_moves = winner == fight->defender ? TG_FOREVER : 0;
    if (!has_own_stone(c, pattern))
        return false;
    if (tg_is_captured(fight, pattern, tg_opponent(winner), mover))
        return true;
    if (winner == fight->defender)
        return has_escaped(c, pattern) || is_target_alive(c, pattern, false);
    if (c->enough_liberties || !tg_has_one_eye(fight, pattern, pairs, pair_count, free_moves))
        return false;
    *free_moves -= mover == fight->attacker && *free_moves != TG_FOREVER;
    return true;
}

/* Whether the winner's move puts back a single stone that has just been captured. */
static bool puts_back(const checker *c, const tg_proof_node *node, const uint8_t *pattern)
{
    int32_t stone = tg_stone_of(&c->fight, c->claim->winner);
    bool does = node->kind == TG_NODE_PLAY && node->edges[0].move == stone;
    TG_EACH_CELL_BESIDE (next, &c->fight.layout, stone)
        does &= pattern[next] == tg_opponent(c->claim->winner);
    return does;
}

/* Whether the loser surely has not won yet, in a node that is no end. */
static bool is_undecided(checker *c, const tg_proof_node *node, const uint8_t *pattern)
{
    tg_fight *fight = &c->fight;
    if (!has_own_stone(c, pattern) && !puts_back(c, node, pattern))
        return false;
    if (c->claim->winner == fight->defender)
        return true;
    if (pattern[fight->target] != fight->defender)
        return pattern[fight->target] == TG_EMPTY;
    tg_known_chain chain = tg_known_chain_at(&fight->layout, pattern, fight->target);
    return !c->enough_liberties ||
           (!chain.touches_unknown && chain.liberties < c->enough_liberties);
}

static bool fits(const checker *c, situation s, const tg_proof_node *node)
{
    if (node->kind == TG_NODE_PLAY && node->edges[0].move == s.possible_ko) {
        if (!tg_may_retake(s.lead))
            return false;
        s.lead = tg_lead_after_retaking(s.lead);
    }
    for (int32_t cell = 0; cell < c->claim->area_size; cell++)
        if (node->pattern[cell] != TG_UNKNOWN && node->pattern[cell] != s.pattern[cell])
            return false;
    return node->mover == s.mover && node->lead <= s.lead &&
           (node->ko == TG_NO_POINT || node->ko == s.sure_ko);
}

/* Checks where a move leads, and raises the node's count of free moves to cover it. */
static const char *follow(checker *c, int32_t index, situation s, int32_t next, bool is_free_move)
{
    int32_t free_moves = TG_FOREVER;
    if (next == TG_NO_NODE) {
        if (!has_won(c, s.pattern, s.mover, NULL, 0, &free_moves))
            return "a move is left with no answer";
    } else if (!fits(c, s, &c->claim->nodes[next])) {
        return "a move does not lead to the node that is given for it";
    } else if (next < index) {
        free_moves = c->free_moves[next];
    } else if (!c->may_repeat) {
        return "it leads back, and the winner cannot win by endless play";
    } else if (c->claim->aim == TG_AIM_TWO_EYES && is_target_alive(c, c->before, true)) {
        /* A target that had become alive would stay so while the defender passed, and endless play
         * goes through an edge that leads back. So it is enough to look here. */
        return "the target may be alive";
    }
    free_moves = TG_MIN(free_moves + is_free_move, TG_FOREVER);
    c->free_moves[index] = TG_MAX(c->free_moves[index], free_moves);
    return NULL;
}

/* Plays on c->after. `lead` is the mover's. */
static situation after_move(checker *c, tg_colour mover, int32_t lead, int32_t cell,
                            tg_pattern_move *move)
{
    memcpy(c->after, c->before, (size_t)c->fight.layout.size);
    *move = tg_pattern_play(&c->fight.layout, c->after, mover, cell);
    if (cell == TG_PASS)
        lead = tg_lead_after_passing(lead, mover == c->fight.attacker);
    return (situation){c->after, tg_opponent(mover), mover == c->claim->winner ? lead : -lead,
                       move->possible_ko, move->sure_ko};
}

static const char *check_play(checker *c, int32_t index, const tg_proof_node *node)
{
    tg_edge edge = node->edges[0];
    tg_pattern_move move;
    if (edge.move != TG_PASS && c->before[edge.move] != TG_EMPTY)
        return "the winner plays on a point that may not be empty";
    situation s = after_move(c, node->mover, node->lead, edge.move, &move);
    return move.is_surely_legal ? follow(c, index, s, edge.next, false)
                                : "the winner's play may be suicide";
}

static const char *check_replies(checker *c, int32_t index, const tg_proof_node *node)
{
    const tg_edge *edge = node->edges, *end = edge + node->edge_count;
    /* A loser whose stone is off the board must put it back, or has lost whatever else happens. */
    int32_t stone = tg_stone_of(&c->fight, node->mover);
    bool is_off = stone != TG_NO_POINT && c->before[stone] == TG_EMPTY;
    for (int32_t cell = TG_PASS; cell < c->claim->area_size; cell++) {
        int32_t next = edge < end && edge->move == cell ? (edge++)->next : TG_NO_NODE;
        int32_t lead = -node->lead;
        tg_pattern_move move;
        if ((cell != TG_PASS && c->before[cell] != TG_EMPTY) || (is_off && cell != stone) ||
            (cell == node->ko && !tg_may_retake(lead)))
            continue;
        situation s = after_move(
            c, node->mover, cell == node->ko ? tg_lead_after_retaking(lead) : lead, cell, &move);
        const char *fault =
            move.is_surely_suicide ? NULL : follow(c, index, s, next, cell == TG_PASS);
        if (fault)
            return fault;
    }
    return NULL;
}

static const char *check_node(checker *c, int32_t index)
{
    const tg_proof_node *node = &c->claim->nodes[index];
    const tg_layout *layout = &c->fight.layout;
    for (int32_t cell = 0; cell < layout->size; cell++) {
        bool is_fixed = cell >= layout->area_size || layout->is_safe[cell];
        c->before[cell] = is_fixed ? layout->start[cell] : node->pattern[cell];
    }
    if (node->kind == TG_NODE_END)
        return has_won(c, c->before, node->mover, node->edges, node->edge_count,
                       &c->free_moves[index])
                   ? NULL
                   : "no rule ends the fight here";
    if ((node->kind == TG_NODE_PLAY) != (node->mover == c->claim->winner))
        return "it is the other player's move";
    if (!is_undecided(c, node, c->before))
        return "the loser may have won here";
    return (node->kind == TG_NODE_PLAY ? check_play : check_replies)(c, index, node);
}

static const char *check_root(checker *c, const tg_certified_answer *answer)
{
    const tg_claim *claim = c->claim;
    const tg_layout *layout = &c->fight.layout;
    const tg_proof_node *root = &claim->nodes[claim->node_count - 1];
    int32_t ko = answer->ko == TG_NO_POINT ? TG_NO_POINT : layout->cell_of[answer->ko];
    if (c->fight.target >= claim->area_size || c->fight.rival >= claim->area_size)
        return "the stone that is asked about is not in the area";
    if (!fits(c, (situation){layout->start, answer->stated.to_play, claim->lead, ko, ko}, root))
        return "the position does not fit it";
    int32_t move = root->kind == TG_NODE_PLAY ? root->edges[0].move : TG_PASS;
    if (claim->winner == root->mover &&
        answer->stated.move != (move == TG_PASS ? TG_PASS : claim->area[move]))
        return "it does not begin with the answer's move";
    return NULL;
}

static int64_t most_steps(const tg_certified_question *question)
{
    return question->most_steps ? question->most_steps : TG_MOST_STEPS;
}

static bool start_checker(checker *c, const tg_certified_question *question, const bool *is_safe)
{
    const tg_claim *claim = c->claim;
    tg_fight *fight = &c->fight;
    tg_layout *layout = &fight->layout;
    if (!tg_layout_start(layout, question->position, claim->area, claim->area_size, is_safe))
        return false;
    layout->steps_left = most_steps(question);
    bool is_owner = claim->defender == question->owner;
    tg_point rival = is_owner ? question->rival : question->stone;
    fight->defender = claim->defender;
    fight->attacker = tg_opponent(claim->defender);
    fight->target = layout->cell_of[is_owner ? question->stone : question->rival];
    fight->rival = rival == TG_NO_POINT ? TG_NO_POINT : layout->cell_of[rival];
    c->enough_liberties = question->enough_liberties;
    c->may_repeat = (claim->aim == TG_AIM_CAPTURE) == (claim->winner == claim->defender);
    tg_arena *arena = &layout->arena;
    return (fight->roles = TG_ARENA_NEW(arena, uint8_t, layout->size)) &&
           (fight->scratch = TG_ARENA_NEW(arena, uint8_t, layout->size)) &&
           (c->before = TG_ARENA_NEW(arena, uint8_t, layout->size)) &&
           (c->after = TG_ARENA_NEW(arena, uint8_t, layout->size)) &&
           (c->is_alive = TG_ARENA_NEW(arena, bool, layout->size)) &&
           (c->free_moves = TG_ARENA_NEW(arena, int32_t, claim->node_count));
}

tg_status tg_check_claim(int32_t *free_moves, const tg_certified_question *question,
                         const tg_certified_answer *answer, const tg_claim *claim,
                         const bool *is_safe, tg_error *err)
{
    checker c = {.claim = claim};
    tg_layout *layout = &c.fight.layout;
    int32_t last = claim->node_count - 1, index = last;
    c.lacks_memory = !start_checker(&c, question, is_safe);
    const char *fault = c.lacks_memory ? NULL : check_root(&c, answer);
    for (int32_t i = 0; i <= last && !fault && !c.lacks_memory && !tg_is_spent(layout); i++)
        fault = check_node(&c, index = i);
    /* An end at the root stands for the answer "pass", which gives the loser a move more. */
    bool passes = claim->nodes[last].kind == TG_NODE_END && answer->stated.to_play == claim->winner;
    *free_moves = c.lacks_memory ? TG_FOREVER : TG_MIN(c.free_moves[last] + passes, TG_FOREVER);
    tg_arena_release(&layout->arena);
    if (c.lacks_memory)
        return TG_FAIL_MEMORY(err);
    if (tg_is_spent(layout))
        return TG_FAIL(err, TG_ERROR_LIMIT, "a claim may take at most %lld steps to check",
                       (long long)most_steps(question));
    return fault ? TG_FAIL(err, TG_ERROR_FORMAT, "node %d of %s's claim does not hold: %s", index,
                           tg_colour_name(claim->winner), fault)
                 : TG_OK;
}
