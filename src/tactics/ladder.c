/* Reading a ladder (shicho): a depth-first search with an explicit stack, since a ladder can be as
 * long as the board is large. The defender moves at even depths. */
#include "tactics/tactics.h"

#include "board/position.h"

enum {
    MOST_MOVES = 25000,
    MANY_CAPTURES = TG_MAX_LADDER_DEFENCES - 1 /* a chain with so many to choose from escapes */
};

typedef enum outcome {
    UNDECIDED,
    CAUGHT,
    ESCAPES
} outcome;

/* A move that is on the board. */
typedef struct move {
    tg_point point;
    int32_t captured;
} move;

typedef struct turn {
    tg_point options[TG_MAX_LADDER_DEFENCES];
    int32_t count, tried;
    tg_point ko;
    move made;
} turn;

struct tg_ladder {
    turn *turns;
    int32_t max_depth;
    tg_point *prisoners; /* of the moves on the board, in order */
    int32_t prisoner_count;
    tg_position *position;
    tg_point target;
    tg_colour defender;
};

tg_ladder *tg_ladder_new(const tg_graph *graph)
{
    int32_t max_depth = graph->size < MOST_MOVES ? graph->size * 3 / 2 : MOST_MOVES;
    tg_ladder *ladder = TG_NEW(tg_ladder, 1);
    if (!ladder || !(ladder->turns = TG_NEW(turn, max_depth + 1)) ||
        !(ladder->prisoners = TG_NEW(tg_point, graph->size + max_depth + 2))) {
        tg_ladder_free(ladder);
        return NULL;
    }
    ladder->max_depth = max_depth;
    return ladder;
}

void tg_ladder_free(tg_ladder *ladder)
{
    if (!ladder)
        return;
    tg_free(ladder->turns);
    tg_free(ladder->prisoners);
    tg_free(ladder);
}

/* Returns the new length of the list. */
static int32_t add_once(tg_point *list, int32_t count, tg_point point)
{
    for (int32_t i = 0; i < count; i++)
        if (list[i] == point)
            return count;
    list[count] = point;
    return count + 1;
}

int32_t tg_few_liberties(const tg_position *position, tg_point stone, tg_point *out, int32_t most)
{
    int32_t count = 0;
    uint32_t lines_left = position->chains[position->head[stone]].open_lines;
    for (; lines_left; stone = position->next[stone])
        TG_EACH_NEIGHBOUR (q, position->graph, stone) {
            if (position->colour[q] != TG_EMPTY)
                continue;
            lines_left--;
            if ((count = add_once(out, count, q)) == most)
                return count;
        }
    return count;
}

bool tg_is_self_atari(const tg_position *position, tg_point point, tg_colour colour)
{
    tg_point only = TG_NO_POINT;
    TG_EACH_NEIGHBOUR (q, position->graph, point) {
        tg_point liberties[3] = {q};
        int32_t count = position->colour[q] ? tg_few_liberties(position, q, liberties, 3) : 1;
        if (position->colour[q] == tg_opponent(colour)) {
            if (count == 1)
                return false;
            continue;
        }
        for (int32_t i = 0; i < count; i++) {
            if (liberties[i] == point || liberties[i] == only)
                continue;
            if (only != TG_NO_POINT)
                return false;
            only = liberties[i];
        }
    }
    return true;
}

/* The last liberty of a chain in atari, or TG_NO_POINT. */
static tg_point last_liberty(const tg_position *position, tg_point stone)
{
    tg_point liberties[2];
    if (position->chains[position->head[stone]].open_lines > (uint32_t)position->graph->max_degree)
        return TG_NO_POINT;
    return tg_few_liberties(position, stone, liberties, 2) == 1 ? liberties[0] : TG_NO_POINT;
}

static bool is_single_stone(const tg_position *position, tg_point stone)
{
    return position->next[stone] == stone;
}

tg_point tg_ko_after(const tg_position *position, tg_point played, int32_t captured)
{
    return captured == 1 && is_single_stone(position, played) ? last_liberty(position, played)
                                                              : TG_NO_POINT;
}

static void take_back(tg_ladder *ladder, move made)
{
    tg_colour captured_colour = tg_opponent(ladder->position->colour[made.point]);
    tg_position_set(ladder->position, made.point, TG_EMPTY);
    while (made.captured--)
        tg_position_place(ladder->position, ladder->prisoners[--ladder->prisoner_count],
                          captured_colour);
}

/* Plays unless it is a suicide, and returns whether it did. */
static bool try_play(tg_ladder *ladder, move *out, tg_point point, tg_colour colour)
{
    tg_removal removal = tg_position_play(ladder->position, point, colour);
    for (int32_t i = 0; i < removal.count; i++) {
        if (removal.colour != colour)
            ladder->prisoners[ladder->prisoner_count++] = removal.points[i];
        else if (removal.points[i] != point)
            tg_position_place(ladder->position, removal.points[i], colour);
    }
    *out = (move){point, removal.count};
    return removal.colour != colour;
}

static int32_t empty_neighbours(const tg_position *position, tg_point point)
{
    int32_t count = 0;
    TG_EACH_NEIGHBOUR (q, position->graph, point)
        count += position->colour[q] == TG_EMPTY;
    return count;
}

/* Writes the plays that capture a chain next to the stone's, and returns how many. */
static int32_t list_captures(const tg_position *position, tg_point start, tg_point *out)
{
    tg_colour attacker = tg_opponent(position->colour[start]);
    tg_point stone = start;
    int32_t count = 0;
    do {
        TG_EACH_NEIGHBOUR (q, position->graph, stone) {
            tg_point capture =
                position->colour[q] == attacker ? last_liberty(position, q) : TG_NO_POINT;
            if (capture != TG_NO_POINT && count < MANY_CAPTURES)
                count = add_once(out, count, capture);
        }
        stone = position->next[stone];
    } while (stone != start);
    return count;
}

int32_t tg_ladder_defences(const tg_position *position, tg_point stone,
                           tg_point out[TG_MAX_LADDER_DEFENCES])
{
    return add_once(out, list_captures(position, stone, out), last_liberty(position, stone));
}

static outcome list_defences(const tg_ladder *ladder, turn *now)
{
    tg_point liberty = last_liberty(ladder->position, ladder->target);
    if (liberty == TG_NO_POINT || now->ko != TG_NO_POINT ||
        empty_neighbours(ladder->position, liberty) >= TG_LADDER_ESCAPE_LIBERTIES)
        return ESCAPES;
    now->count = list_captures(ladder->position, ladder->target, now->options);
    if (now->count == MANY_CAPTURES)
        return ESCAPES;
    now->count = add_once(now->options, now->count, liberty);
    return UNDECIDED;
}

/* Whether the attacker would take a ko here, and the defender gain no liberty by filling it. */
static bool is_unfillable_ko(tg_ladder *ladder, tg_point point)
{
    const tg_position *position = ladder->position;
    int32_t ataris = 0;
    TG_EACH_NEIGHBOUR (q, position->graph, point) {
        if (position->colour[q] != ladder->defender)
            return false;
        if (last_liberty(position, q) != TG_NO_POINT)
            ataris += is_single_stone(position, q) ? 1 : 2;
    }
    move filling;
    if (ataris != 1 || !try_play(ladder, &filling, point, ladder->defender))
        return false;
    tg_point liberties[3];
    bool stays_short = tg_few_liberties(position, point, liberties, 3) <= 2;
    take_back(ladder, filling);
    return stays_short;
}

/* Both liberties are such kos and there is nothing to capture, so the attacker always has one. */
static bool is_lost_in_double_ko(tg_ladder *ladder, const tg_point *liberties)
{
    if (!is_unfillable_ko(ladder, liberties[0]) || !is_unfillable_ko(ladder, liberties[1]))
        return false;
    tg_point captures[MANY_CAPTURES];
    return !list_captures(ladder->position, ladder->target, captures);
}

/* The atari on the liberty with more empty neighbours is tried first: it is the likelier to work.
 */
static outcome list_ataris(tg_ladder *ladder, turn *now)
{
    tg_point liberties[3];
    int32_t count = tg_few_liberties(ladder->position, ladder->target, liberties, 3);
    if (count != 2)
        return count < 2 ? CAUGHT : ESCAPES;
    int32_t first = empty_neighbours(ladder->position, liberties[0]);
    int32_t second = empty_neighbours(ladder->position, liberties[1]);
    if (!first && !second && is_lost_in_double_ko(ladder, liberties))
        return CAUGHT;
    now->options[0] = liberties[second > first];
    now->options[1] = liberties[second <= first];
    now->count = 2;
    return UNDECIDED;
}

static outcome begin_turn(tg_ladder *ladder, int32_t depth, tg_point ko)
{
    turn *now = &ladder->turns[depth];
    now->count = now->tried = 0;
    now->ko = ko;
    if (depth == ladder->max_depth) /* the defender is only going round a cycle */
        return CAUGHT;
    return depth % 2 ? list_ataris(ladder, now) : list_defences(ladder, now);
}

/* Makes the next legal move of a turn, and returns whether there was one. */
static bool play_next_option(tg_ladder *ladder, turn *now, tg_colour mover)
{
    while (now->tried < now->count) {
        tg_point point = now->options[now->tried++];
        if (point != now->ko && try_play(ladder, &now->made, point, mover))
            return true;
    }
    return false;
}

/* The outcome that the player who moves at a depth wants. */
static outcome win_for_mover(int32_t depth)
{
    return depth % 2 ? CAUGHT : ESCAPES;
}

static outcome search(tg_ladder *ladder)
{
    int32_t depth = 0, moves_left = MOST_MOVES;
    outcome found = begin_turn(ladder, 0, TG_NO_POINT);
    while (found == UNDECIDED || depth > 0) {
        turn *now = &ladder->turns[depth];
        if (found != UNDECIDED) {
            take_back(ladder, ladder->turns[--depth].made);
            if (moves_left && found != win_for_mover(depth))
                found = UNDECIDED;
        } else if (!play_next_option(
                       ladder, now, depth % 2 ? tg_opponent(ladder->defender) : ladder->defender)) {
            found = win_for_mover(depth + 1);
        } else {
            tg_point ko = tg_ko_after(ladder->position, now->made.point, now->made.captured);
            found = begin_turn(ladder, ++depth, ko);
            found = --moves_left ? found : ESCAPES;
        }
    }
    return found;
}

static void set_target(tg_ladder *ladder, tg_position *position, tg_point stone)
{
    ladder->position = position;
    ladder->target = stone;
    ladder->defender = position->colour[stone];
}

bool tg_ladder_catches(tg_ladder *ladder, tg_position *position, tg_point stone)
{
    set_target(ladder, position, stone);
    return search(ladder) == CAUGHT;
}

int32_t tg_ladder_starts(tg_ladder *ladder, tg_position *position, tg_point stone, tg_point ko,
                         tg_point out[2])
{
    set_target(ladder, position, stone);
    tg_point liberties[3];
    int32_t count = 0;
    if (tg_few_liberties(position, stone, liberties, 3) != 2)
        return 0;
    for (int i = 0; i < 2; i++) {
        move atari;
        if (liberties[i] == ko ||
            !try_play(ladder, &atari, liberties[i], tg_opponent(ladder->defender)))
            continue;
        if (search(ladder) == CAUGHT)
            out[count++] = liberties[i];
        take_back(ladder, atari);
    }
    return count;
}
