#include "oracle.h"

#include "tactics/tactics.h"

enum {
    DEFENDER,
    ATTACKER,
    OPEN,
    NO_KO = ORACLE_POINTS,
    KEYS = 19683 * 4 * (ORACLE_POINTS + 1) * 7,
    MOST_SITUATIONS = 400000
};

typedef struct situation {
    unsigned stones[2];
    int key, next[ORACLE_POINTS + 1];
    uint8_t mover, ko, winner, next_count;
    int8_t threats;
    bool is_awaited; /* the attacker has passed, to remove the threats */
} situation;

static situation list[MOST_SITUATIONS];
static int count, place_of[KEYS]; /* one more than the index */

static oracle_question question;
static int size;
static unsigned lines[ORACLE_POINTS];
static bool was_lone;

static unsigned around(unsigned set)
{
    unsigned more = 0;
    for (int p = 0; p < size; p++)
        more |= set >> p & 1 ? lines[p] : 0;
    return more;
}

static unsigned chain_of(unsigned stones, int point)
{
    unsigned chain = stones & 1U << point;
    while (around(chain) & stones & ~chain)
        chain |= around(chain) & stones;
    return chain;
}

static unsigned liberties_of(const situation *s, int side, int point)
{
    return around(chain_of(s->stones[side], point)) & ~s->stones[0] & ~s->stones[1];
}

static bool is_unconditional(const situation *s, tg_position *scratch, tg_unconditional *space)
{
    for (int p = 0; p < size; p++)
        tg_position_set(scratch, p,
                        s->stones[DEFENDER] >> p & 1   ? TG_BLACK
                        : s->stones[ATTACKER] >> p & 1 ? TG_WHITE
                                                       : TG_EMPTY);
    return tg_unconditional_find(space, scratch, TG_BLACK, false)[question.target] == TG_HOLD_STONE;
}

static int enter(situation s)
{
    s.key = ((s.threats + 3) * 2 + s.is_awaited) * 2 * (ORACLE_POINTS + 1) + s.ko * 2 + s.mover;
    for (int p = 0; p < size; p++)
        s.key = 3 * s.key + (s.stones[DEFENDER] >> p & 1) + 2 * (s.stones[ATTACKER] >> p & 1);
    if (!place_of[s.key]) {
        list[count] = s;
        place_of[s.key] = ++count;
    }
    return place_of[s.key] - 1;
}

/* Adds the situation after a move, if it is legal. */
static void add_move(situation *s, int point)
{
    int mover = s->mover, lead = mover == DEFENDER ? 1 : -1;
    situation next = {
        {s->stones[0], s->stones[1]}, .mover = !mover, .ko = NO_KO, .threats = s->threats};
    unsigned captured = 0;
    next.is_awaited =
        point == TG_PASS && mover == ATTACKER && s->threats > 0 && !question.needs_eyes;
    if (point == TG_PASS && s->is_awaited)
        next.threats = 0;
    if (point != TG_PASS) {
        if ((s->stones[0] | s->stones[1]) >> point & 1 ||
            (point == s->ko && s->threats * lead <= 0))
            return;
        next.threats -= point == s->ko ? lead : 0;
        next.stones[mover] |= 1U << point;
        for (int p = 0; p < size; p++)
            if (next.stones[!mover] >> p & 1 && !liberties_of(&next, !mover, p))
                captured |= 1U << p;
        next.stones[!mover] &= ~captured;
        if (!liberties_of(&next, mover, point))
            return;
        if (__builtin_popcount(captured) == 1 && !(lines[point] & ~s->stones[!mover]))
            next.ko = __builtin_ctz(captured);
    }
    s->next[s->next_count++] = enter(next);
}

static void expand(situation *s, tg_position *scratch, tg_unconditional *space)
{
    s->winner = OPEN;
    if (!(s->stones[DEFENDER] >> question.target & 1)) {
        if (was_lone && s->mover == DEFENDER && !(lines[question.target] & ~s->stones[ATTACKER]))
            add_move(s, question.target);
        s->winner = s->next_count ? OPEN : ATTACKER;
    } else if ((question.rival != TG_NO_POINT && !(s->stones[ATTACKER] >> question.rival & 1)) ||
               (question.enough_liberties &&
                __builtin_popcount(liberties_of(s, DEFENDER, question.target)) >=
                    question.enough_liberties) ||
               (question.needs_eyes && is_unconditional(s, scratch, space))) {
        s->winner = DEFENDER;
    } else {
        add_move(s, TG_PASS);
        for (int p = 0; p < size; p++)
            add_move(s, p);
    }
}

/* Marks all that the side who must make progress can force. */
static void trace_back(int side)
{
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (situation *s = list + count; s-- > list;) {
            int wins = 0;
            for (int i = 0; s->winner == OPEN && i < s->next_count; i++)
                wins += list[s->next[i]].winner == side;
            if (wins && (s->mover == side || wins == s->next_count)) {
                s->winner = side;
                has_grown = true;
            }
        }
    }
}

bool target_survives(oracle_question given)
{
    const tg_graph *graph = tg_position_graph(given.position);
    tg_colour owner = tg_position_colour(given.position, given.target);
    situation root = {
        .mover = given.to_play != owner, .ko = NO_KO, .threats = (int8_t)given.threats};
    question = given;
    size = tg_graph_point_count(graph);
    was_lone = tg_position_chain(given.position, given.target, NULL) == 1;
    for (int p = 0; p < size; p++) {
        const tg_point *neighbours;
        tg_colour colour = tg_position_colour(given.position, p);
        lines[p] = 0;
        for (int32_t i = tg_graph_neighbours(graph, p, &neighbours); i-- > 0;)
            lines[p] |= 1U << neighbours[i];
        root.stones[colour != owner] |= (unsigned)(colour != TG_EMPTY) << p;
    }
    while (count)
        place_of[list[--count].key] = 0;
    if (given.first == TG_NO_POINT)
        enter(root);
    else
        add_move(&root, given.first);

    tg_position *scratch;
    tg_unconditional *space = tg_unconditional_new(graph);
    tg_position_new(&scratch, graph, NULL);
    for (int i = 0; i < count; i++)
        expand(&list[i], scratch, space);
    tg_position_free(scratch);
    tg_unconditional_free(space);
    trace_back(given.needs_eyes ? DEFENDER : ATTACKER);
    return given.needs_eyes ? list[0].winner == DEFENDER : list[0].winner != ATTACKER;
}
