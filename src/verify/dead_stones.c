/* Capture, and death for lack of a second eye.
 *
 * The second rule is for a target that safe stones shut in. The attacker then has all the time in
 * the world, and answers whatever needs it. A point beside a safe stone is a connection: a stone
 * there is safe too, so the attacker can fill every one, and it does not matter what stands on it
 * now. The enclosure is all that the target reaches without crossing safe stones. Its other points
 * that hold no stone of the defender's are the eye points. The target is dead if, false eyes aside,
 * they make one eye. In the diagrams O is safe, and T is the target's chain. */
#include "verify/end_rules.h"

#include <string.h>

/* What a cell is to the rule. */
enum {
    SAFE = 1,
    CONNECTION = 2,
    PAIRED = 4,
    TARGET = 8,
    EYE = 16
};

/* For walks, a pattern of these. */
enum {
    OPEN,
    CLOSED
};

enum {
    MOST_EYE_POINTS = 9
};

bool tg_is_captured(tg_fight *fight, const uint8_t *pattern, tg_colour owner, tg_colour mover)
{
    tg_layout *layout = &fight->layout;
    int32_t stone = tg_stone_of(fight, owner);
    if (stone == TG_NO_POINT || pattern[stone] != TG_EMPTY)
        return false;
    /* Only a single stone can be put back, and only by a capture. */
    bool was_single = true;
    TG_EACH_CELL_BESIDE (next, layout, stone)
        was_single &= pattern[next] == tg_opponent(owner) || pattern[next] == TG_UNKNOWN;
    if (mover != owner || !was_single)
        return true;
    memcpy(fight->scratch, pattern, (size_t)layout->size);
    return tg_pattern_play(layout, fight->scratch, mover, stone).is_surely_suicide;
}

static bool touches(const tg_fight *fight, int32_t cell, int role)
{
    TG_EACH_CELL_BESIDE (next, &fight->layout, cell)
        if (fight->roles[next] & role)
            return true;
    return false;
}

static bool are_adjacent(const tg_fight *fight, int32_t a, int32_t b)
{
    TG_EACH_CELL_BESIDE (next, &fight->layout, a)
        if (next == b)
            return true;
    return false;
}

static void mark_walked(tg_fight *fight, int role)
{
    for (int32_t i = 0; i < fight->layout.walked_count; i++)
        fight->roles[fight->layout.walked[i]] |= role;
}

static bool walk_touches(const tg_fight *fight, int32_t cell)
{
    for (int32_t i = 0; i < fight->layout.walked_count; i++)
        if (are_adjacent(fight, cell, fight->layout.walked[i]))
            return true;
    return false;
}

/*     O a        A chain beside two empty connections is as good as safe: if the defender takes
 *     b o        one, the attacker takes the other. No point is in two pairs, so no move needs two
 *                answers. The attacker's first moves connect all such chains. */
static bool use_pair(tg_fight *fight, const uint8_t *pattern, tg_edge pair)
{
    int32_t cells[2] = {pair.move, pair.next};
    for (int i = 0; i < 2; i++) {
        if (pattern[cells[i]] != TG_EMPTY || fight->roles[cells[i]] & PAIRED ||
            !touches(fight, cells[i], SAFE))
            return false;
        fight->roles[cells[i]] |= PAIRED;
    }
    TG_EACH_CELL_BESIDE (stone, &fight->layout, pair.move) {
        if (tg_is_spent(&fight->layout))
            return false;
        if (pattern[stone] != fight->attacker || fight->roles[stone] & SAFE)
            continue;
        tg_known_chain_at(&fight->layout, pattern, stone);
        if (walk_touches(fight, pair.next))
            mark_walked(fight, SAFE);
    }
    return true;
}

/*     T T O      An empty point e is a false eye if each of its neighbours is T or is cut off from
 *     T e x O    T by e, some are, and all that is cut off is connections. The attacker fills those
 *     O x O      that are empty, captures at e, and connects. If the defender captures e instead,
 *       O        the attacker fills what was freed, until only a ko is left, and threats run out.
 * Here `scratch` is OPEN in the enclosure. */
static bool is_false_eye(tg_fight *fight, int32_t eye)
{
    tg_layout *layout = &fight->layout;
    bool is_false = true, cuts = false;
    fight->scratch[eye] = CLOSED;
    TG_EACH_CELL_BESIDE (next, layout, eye) {
        if (fight->roles[next] & TARGET)
            continue;
        cuts = true;
        tg_walk(layout, fight->scratch, next, TG_VALUE(OPEN));
        for (int32_t i = 0; i < layout->walked_count; i++)
            is_false &= (fight->roles[layout->walked[i]] & (CONNECTION | TARGET)) == CONNECTION;
    }
    fight->scratch[eye] = OPEN;
    return is_false && cuts;
}

/*     T T T T    The eye touches only T, and the attacker has a stone c in it. Every other point
 *     T . c . T  touches T, and touches c. The attacker fills the eye, and when the defender
 *     T l f T    captures, plays c again in a smaller eye. One empty point f may be further off, if
 *       T T      a stone beside it is joined to c or two empty points l could join it. The attacker
 *                then holds one of those and never fills f, so the defender must, to capture. */
static bool is_nakade(const tg_fight *fight, const uint8_t *pattern, const int32_t *eye,
                      int32_t size, int32_t centre)
{
    int32_t far = TG_NO_POINT, links = 0;
    for (int32_t i = 0; i < size; i++) {
        TG_EACH_CELL_BESIDE (next, &fight->layout, eye[i])
            if (!(fight->roles[next] & (TARGET | EYE)))
                return false;
        if (eye[i] == centre)
            continue;
        bool is_far = !are_adjacent(fight, centre, eye[i]);
        if (!touches(fight, eye[i], TARGET) || (is_far && far != TG_NO_POINT))
            return false;
        far = is_far ? eye[i] : far;
    }
    if (far == TG_NO_POINT)
        return true;
    TG_EACH_CELL_BESIDE (next, &fight->layout, far)
        if (fight->roles[next] & EYE)
            links += pattern[next] == fight->attacker ? 2 : 1;
    return pattern[far] == TG_EMPTY && links >= 2;
}

/*     T T T T    With every connection filled, T has no liberty but these empty points, and what
 *     T a b T    was captured on the way left holes among safe stones. One point is a capture. With
 *     T T T T    two, the attacker plays a; if the defender captures at b, a captures. */
static bool is_small_and_empty(const tg_fight *fight, const uint8_t *pattern, const int32_t *eye,
                               int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        if (pattern[eye[i]] != TG_EMPTY)
            return false;
    return size < 2 || (size == 2 && are_adjacent(fight, eye[0], eye[1]));
}

static bool mark_safe_stones(tg_fight *fight, const uint8_t *pattern, const tg_edge *pairs,
                             int32_t pair_count)
{
    tg_layout *layout = &fight->layout;
    memset(fight->roles, 0, (size_t)layout->size);
    for (int32_t cell = 0; cell < layout->size; cell++)
        if (pattern[cell] == fight->attacker && !fight->roles[cell] &&
            tg_known_chain_at(layout, pattern, cell).is_safe)
            mark_walked(fight, SAFE);
    /* In a race the attacker has no time to spare, unless the rival is safe already. */
    if (fight->rival != TG_NO_POINT && !fight->roles[fight->rival])
        return false;
    for (int32_t i = 0; i < pair_count; i++)
        if (!use_pair(fight, pattern, pairs[i]))
            return false;
    return true;
}

bool tg_has_one_eye(tg_fight *fight, const uint8_t *pattern, const tg_edge *pairs,
                    int32_t pair_count, int32_t *moves)
{
    tg_layout *layout = &fight->layout;
    if (pattern[fight->target] != fight->defender ||
        !mark_safe_stones(fight, pattern, pairs, pair_count))
        return false;
    tg_known_chain_at(layout, pattern, fight->target);
    mark_walked(fight, TARGET);
    bool is_single = layout->walked_count == 1;

    for (int32_t cell = 0; cell < layout->size; cell++)
        fight->scratch[cell] = fight->roles[cell] & SAFE ? CLOSED : OPEN;
    tg_walk(layout, fight->scratch, fight->target, TG_VALUE(OPEN));
    int32_t eye[MOST_EYE_POINTS], size = 0;
    *moves = pair_count;
    for (int32_t i = 0; i < layout->walked_count; i++) {
        int32_t cell = layout->walked[i];
        if (cell >= layout->area_size || layout->is_safe[cell])
            return false;
        *moves += pattern[cell] == TG_EMPTY || pattern[cell] == TG_UNKNOWN;
        if (touches(fight, cell, SAFE)) {
            fight->roles[cell] |= CONNECTION;
        } else if (pattern[cell] != fight->defender) {
            if (pattern[cell] == TG_UNKNOWN || size == MOST_EYE_POINTS)
                return false;
            fight->roles[eye[size++] = cell] |= EYE;
        }
    }
    /* A single stone could be put back, by taking a stone that is not safe. */
    if (is_single && touches(fight, fight->target, EYE))
        return false;
    if (is_small_and_empty(fight, pattern, eye, size))
        return true;

    *moves = TG_FOREVER;
    int32_t real = 0;
    for (int32_t i = 0; i < size; i++)
        if (pattern[eye[i]] != TG_EMPTY || !is_false_eye(fight, eye[i]))
            eye[real++] = eye[i];
    for (int32_t i = 0; i < real; i++)
        if (pattern[eye[i]] == fight->attacker && is_nakade(fight, pattern, eye, real, eye[i]))
            return true;
    return is_small_and_empty(fight, pattern, eye, real);
}
