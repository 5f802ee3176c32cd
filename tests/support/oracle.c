/* One player, the forcer, must end the fight, and the other wins by endless play. A situation is
 * taken to be the other's until it is shown to be the forcer's. So the other tries one move at a
 * time, and the forcer all. When nothing is left to try, what is not shown is the other's. */
#include "oracle.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFENDER,
    ATTACKER,
    NOBODY,
    POINTS = 32,
    PASS = POINTS,
    NO_KO = POINTS,
    MOST_THREATS = 3
};

typedef struct situation {
    oracle_set stones[2];
    uint8_t mover, ko;
    int8_t threats;
} situation;

typedef struct entry {
    situation at;
    oracle_set tried; /* by a mover who is not the forcer */
    bool has_passed, is_started, is_forced;
    int waiters; /* a list of the entries that depend on this one; 0 ends it */
} entry;

typedef struct waiter {
    int entry, next;
} waiter;

/* Arrays that grow, and are kept for the next question. Item 0 of the first two is not used. */
#define ARRAY(type)      \
    struct {             \
        type *items;     \
        int count, room; \
    }
#define APPEND(array, ...)                                                              \
    ((array).items =                                                                    \
         with_room((array).items, (array).count, &(array).room, sizeof *(array).items), \
     (array).items[(array).count++] = (__VA_ARGS__))

static ARRAY(entry) entries;
static ARRAY(waiter) waiters;
static ARRAY(int) pending;
static int *places, place_count; /* a hash table of entries */

static oracle_question question;
static int forcer;
static oracle_set all, beside[POINTS / 8][256];

static void *with_room(void *items, int count, int *room, size_t size)
{
    if (count == *room && !(items = realloc(items, (size_t)(*room = 2 * *room + 1024) * size)))
        abort();
    return items;
}

static oracle_set bit(int point)
{
    return point >= 0 && point < POINTS ? 1U << point : 0;
}

static oracle_set lowest(oracle_set set)
{
    return set & -set;
}

static oracle_set around(oracle_set set)
{
    return beside[0][set & 255] | beside[1][set >> 8 & 255] | beside[2][set >> 16 & 255] |
           beside[3][set >> 24];
}

static oracle_set joined(oracle_set set, oracle_set within)
{
    set &= within;
    for (oracle_set more; (more = around(set) & within & ~set);)
        set |= more;
    return set;
}

static oracle_set empty_in(const situation *s)
{
    return all & ~s->stones[0] & ~s->stones[1];
}

static oracle_set without_liberty(const situation *s, int side)
{
    return s->stones[side] & ~joined(around(empty_in(s)) | question.safe, s->stones[side]);
}

/* Benson's test. */
static bool is_unconditional(const situation *s)
{
    oracle_set own = s->stones[DEFENDER], empty = empty_in(s), safe = joined(question.safe, own);
    for (oracle_set alive = own, before = 0; alive & bit(question.target);) {
        if (alive == before)
            return true;
        before = alive;
        oracle_set leaks = (empty & ~around(own)) | around(own & ~alive) | question.safe;
        oracle_set regions = all & ~own & ~joined(leaks, all & ~own);
        for (oracle_set rest = alive & ~safe, chain; rest; rest &= ~chain) {
            chain = joined(lowest(rest), own);
            oracle_set vital = regions & ~joined(empty & ~around(chain), regions);
            if (!(vital & empty & ~joined(lowest(vital & empty), vital)))
                alive &= ~chain;
        }
    }
    return false;
}

/* Returns whether the move is legal. */
static bool move(situation *next, const situation *s, int point)
{
    int mover = s->mover, sign = mover == DEFENDER ? 1 : -1;
    *next = (situation){{s->stones[0], s->stones[1]}, !mover, NO_KO, s->threats};
    if (point == PASS) {
        next->threats -= mover == ATTACKER && s->threats > 0;
        return true;
    }
    if (!(empty_in(s) & bit(point)) || (point == s->ko && s->threats * sign <= 0))
        return false;
    next->threats -= point == s->ko ? sign : 0;
    next->stones[mover] |= bit(point);
    oracle_set captured = without_liberty(next, !mover);
    next->stones[!mover] &= ~captured;
    if (captured && captured == lowest(captured) && !(around(bit(point)) & ~s->stones[!mover]))
        next->ko = __builtin_ctz(captured);
    return !without_liberty(next, mover);
}

/* The point of a single stone that has just been captured, and that its owner must put back. */
static int point_to_retake(const situation *s)
{
    int point = s->mover == DEFENDER ? question.target : question.rival;
    return bit(point) & ~s->stones[s->mover] ? point : PASS;
}

static int winner_at_once(const situation *s)
{
    int point = point_to_retake(s);
    situation next;
    if (point != PASS)
        return around(bit(point)) & ~s->stones[!s->mover] || !move(&next, s, point) ? !s->mover
                                                                                    : NOBODY;
    oracle_set liberties = around(joined(bit(question.target), s->stones[DEFENDER])) & empty_in(s);
    return (question.enough_liberties &&
            __builtin_popcount(liberties) >= question.enough_liberties) ||
                   is_unconditional(s)
               ? DEFENDER
               : NOBODY;
}

static int *place_of(const situation *s)
{
    uint64_t key = ((uint64_t)s->stones[0] << 32 | s->stones[1]) * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 32 ^ (uint64_t)((s->ko * 8 + s->threats + 3) * 2 + s->mover)) *
          0xD6E8FEB86659FD93;
    for (uint32_t i = key >> 32;; i++) {
        int *place = &places[i & (uint32_t)(place_count - 1)];
        const situation *t = &entries.items[*place].at;
        if (!*place || (t->stones[0] == s->stones[0] && t->stones[1] == s->stones[1] &&
                        t->mover == s->mover && t->ko == s->ko && t->threats == s->threats))
            return place;
    }
}

static void make_places(int count)
{
    free(places);
    if (!(places = calloc((size_t)(place_count = count), sizeof *places)))
        abort();
    for (int i = 1; i < entries.count; i++)
        *place_of(&entries.items[i].at) = i;
}

static int enter(const situation *s)
{
    if (2 * entries.count > place_count)
        make_places(4 * place_count);
    int *place = place_of(s);
    if (!*place) {
        int winner = winner_at_once(s);
        *place = entries.count;
        APPEND(entries, (entry){*s, .is_started = winner != NOBODY, .is_forced = winner == forcer});
    }
    return *place;
}

/* Returns whether a move is legal and not known to lead to the forcer's win; if so, the entry then
 * waits for that. Sets *is_forced if it is known to. */
static bool wait_for(bool *is_forced, int index, int point)
{
    situation next;
    if (!move(&next, &entries.items[index].at, point))
        return false;
    int child = enter(&next);
    entry *after = &entries.items[child];
    if ((*is_forced = after->is_forced))
        return false;
    APPEND(waiters, (waiter){index, after->waiters});
    after->waiters = waiters.count - 1;
    if (!after->is_started)
        APPEND(pending, child);
    return true;
}

/* The order of moves changes only the time: the liberties of the opponent's stone come first. */
static int next_move(int index)
{
    entry *e = &entries.items[index];
    const situation *s = &e->at;
    int retake = point_to_retake(s), aim = s->mover == ATTACKER ? question.target : question.rival;
    oracle_set left = (retake == PASS ? empty_in(s) : bit(retake)) & ~e->tried;
    oracle_set near = left & around(joined(bit(aim), s->stones[!s->mover]));
    if (!near && !e->has_passed && retake == PASS) {
        e->has_passed = true;
        return PASS;
    }
    e->tried |= lowest(near ? near : left);
    return left ? __builtin_ctz(near ? near : left) : -1;
}

static bool is_awaited(const entry *e)
{
    for (int w = e->waiters; w; w = waiters.items[w].next)
        if (!entries.items[waiters.items[w].entry].is_forced)
            return true;
    return false;
}

/* An entry is visited to start it, and again whenever one that it waits for is forced. */
static void visit(int index)
{
    entry *e = &entries.items[index];
    if (e->is_forced || (!e->is_started && index > 1 && !is_awaited(e)))
        return;
    bool is_forcers = e->at.mover == forcer, is_forced = is_forcers && e->is_started;
    e->is_started = true;
    int first = pending.count;
    for (int point; !(is_forcers && is_forced) && (point = next_move(index)) >= 0;)
        if (wait_for(&is_forced, index, point) && !is_forcers)
            return;
    for (int last = pending.count - 1; first < last; first++, last--) {
        int swapped = pending.items[first];
        pending.items[first] = pending.items[last];
        pending.items[last] = swapped;
    }
    if (is_forcers && !is_forced)
        return;
    entries.items[index].is_forced = true;
    for (int w = entries.items[index].waiters; w; w = waiters.items[w].next)
        APPEND(pending, -waiters.items[w].entry);
}

static situation read_position(void)
{
    const tg_graph *graph = tg_position_graph(question.position);
    tg_colour owner = tg_position_colour(question.position, question.target);
    situation root = {.mover = question.to_play != owner,
                      .ko = question.banned ? __builtin_ctz(question.banned) : NO_KO,
                      .threats = (int8_t)question.threats};
    memset(beside, 0, sizeof beside);
    all = 0;
    if (tg_graph_point_count(graph) > POINTS || owner == TG_EMPTY)
        abort();
    for (int p = 0; p < tg_graph_point_count(graph); p++) {
        const tg_point *neighbours;
        tg_colour colour = tg_position_colour(question.position, p);
        oracle_set lines = 0, *table = beside[p / 8];
        for (int32_t i = tg_graph_neighbours(graph, p, &neighbours); i-- > 0;)
            lines |= bit(neighbours[i]);
        for (oracle_set lower = 0; lower < bit(p % 8); lower++)
            table[lower | bit(p % 8)] = table[lower] | lines;
        root.stones[colour != owner] |= colour ? bit(p) : 0;
        all |= bit(p);
    }
    return root;
}

bool target_survives(oracle_question terms)
{
    question = terms;
    forcer = terms.needs_eyes ? DEFENDER : ATTACKER;
    situation start = read_position(), root = start;
    if (terms.first != TG_NO_POINT &&
        !move(&root, &start, terms.first == TG_PASS ? PASS : terms.first))
        return start.mover == ATTACKER;
    entries.count = waiters.count = pending.count = 0;
    APPEND(entries, (entry){0});
    APPEND(waiters, (waiter){0});
    make_places(1024);
    if (!entries.items[enter(&root)].is_started)
        APPEND(pending, 1);
    while (pending.count && !entries.items[1].is_forced) {
        int item = pending.items[--pending.count];
        if (item < 0 || !entries.items[item].is_started)
            visit(abs(item));
    }
    return entries.items[1].is_forced == terms.needs_eyes;
}

/* Whether a player wins a fight with a lead, by the answer's move if it is that player's turn. */
static bool wins(oracle_question terms, tg_colour player, int lead)
{
    bool defends = tg_position_colour(terms.position, terms.target) == player;
    if (player == terms.to_play && terms.first == TG_NO_POINT)
        return false;
    terms.first = player == terms.to_play ? terms.first : TG_NO_POINT;
    terms.threats = defends ? lead : -lead;
    return target_survives(terms) == defends;
}

static bool threats_decide(oracle_question terms)
{
    return wins(terms, TG_BLACK, MOST_THREATS) && wins(terms, TG_WHITE, MOST_THREATS);
}

bool oracle_confirms(const tg_verification *shown, int answer, oracle_set safe)
{
    const tg_verified_answer *a = &shown->answers[answer];
    tg_colour owner = shown->owner, other = tg_opponent(owner), mover = a->to_play;
    bool is_race = shown->topic == TG_TOPIC_RACE;
    for (int32_t i = 0; i < a->assumed_count; i++)
        safe |= bit(a->assumed[i]);
    oracle_question fight = {shown->position,  shown->stone, shown->rival, shown->enough_liberties,
                             .to_play = mover, a->move,      bit(a->ko),   safe};
    oracle_question about[] = {fight, fight, fight}, eyes = fight;
    about[other].target = fight.rival;
    about[other].rival = fight.target;
    eyes.needs_eyes = true;
    switch (a->fate) {
    case TG_FATE_ALIVE:
        return wins(fight, owner, -MOST_THREATS) && wins(eyes, owner, 0);
    case TG_FATE_ESCAPES:
        return wins(fight, owner, -MOST_THREATS);
    case TG_FATE_DEAD:
    case TG_FATE_CAPTURED:
        return wins(fight, other, -MOST_THREATS);
    case TG_FATE_BLACK_WINS:
        return wins(about[TG_WHITE], TG_BLACK, -MOST_THREATS);
    case TG_FATE_WHITE_WINS:
        return wins(about[TG_BLACK], TG_WHITE, -MOST_THREATS);
    case TG_FATE_SEKI:
        return is_race ? wins(about[mover], mover, -MOST_THREATS) &&
                             wins(about[tg_opponent(mover)], tg_opponent(mover), 0)
                       : wins(fight, owner, -MOST_THREATS) && wins(eyes, other, 0);
    case TG_FATE_KO:
        return is_race
                   ? threats_decide(about[mover]) || (threats_decide(about[tg_opponent(mover)]) &&
                                                      wins(about[tg_opponent(mover)], mover, 0))
                   : threats_decide(fight);
    default:
        return false;
    }
}
