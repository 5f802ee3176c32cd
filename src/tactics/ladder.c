/* Reading a ladder: a search in depth, on a stack of its own, since a ladder can be as long as the
 * board is large. The defender moves at even depths. */
#include "tactics/ladder.h"

#include "board/position.h"

enum {
    BUDGET = 25000,
    FREE = 3,         /* liberties */
    MOST_DEFENCES = 8 /* at one turn; a chain with so many captures to choose from escapes */
};

typedef enum fate {
    OPEN,
    CAUGHT,
    ESCAPES
} fate;

/* A move that is on the board. */
typedef struct move {
    tg_point point;
    int32_t captured;
} move;

typedef struct turn {
    tg_point options[MOST_DEFENCES];
    int32_t count, tried;
    tg_point ko;
    move made;
} turn;

struct tg_ladder {
    turn *turns;
    int32_t deepest;
    tg_point *captives; /* of the moves on the board, in order */
    int32_t captive_count;
    tg_position *position;
    tg_point prey;
    tg_colour defender;
};

tg_ladder *tg_ladder_new(const tg_graph *graph)
{
    int32_t deepest = graph->size < BUDGET ? graph->size * 3 / 2 : BUDGET;
    tg_ladder *ladder = TG_NEW(tg_ladder, 1);
    if (!ladder || !(ladder->turns = TG_NEW(turn, deepest + 1)) ||
        !(ladder->captives = TG_NEW(tg_point, graph->size + deepest + 2))) {
        tg_ladder_free(ladder);
        return NULL;
    }
    ladder->deepest = deepest;
    return ladder;
}

void tg_ladder_free(tg_ladder *ladder)
{
    if (!ladder)
        return;
    tg_free(ladder->turns);
    tg_free(ladder->captives);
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

/* The last liberty of a chain in atari, or TG_NO_POINT. */
static tg_point atari_at(const tg_position *position, tg_point stone)
{
    tg_point liberties[2];
    if (position->chains[position->head[stone]].open_lines > (uint32_t)position->graph->max_degree)
        return TG_NO_POINT;
    return tg_few_liberties(position, stone, liberties, 2) == 1 ? liberties[0] : TG_NO_POINT;
}

static bool is_lone(const tg_position *position, tg_point stone)
{
    return position->next[stone] == stone;
}

tg_point tg_ko_after(const tg_position *position, tg_point played, int32_t captured)
{
    return captured == 1 && is_lone(position, played) ? atari_at(position, played) : TG_NO_POINT;
}

static void take_back(tg_ladder *ladder, move made)
{
    tg_colour captive = tg_opponent(ladder->position->colour[made.point]);
    tg_position_set(ladder->position, made.point, TG_EMPTY);
    while (made.captured--)
        tg_position_place(ladder->position, ladder->captives[--ladder->captive_count], captive);
}

/* Plays unless it is a suicide, and returns whether it did. */
static bool try_play(tg_ladder *ladder, move *out, tg_point point, tg_colour colour)
{
    tg_removal removal = tg_position_play(ladder->position, point, colour);
    for (int32_t i = 0; i < removal.count; i++) {
        if (removal.colour != colour)
            ladder->captives[ladder->captive_count++] = removal.points[i];
        else if (removal.points[i] != point)
            tg_position_place(ladder->position, removal.points[i], colour);
    }
    *out = (move){point, removal.count};
    return removal.colour != colour;
}

static int32_t open_neighbours(const tg_position *position, tg_point point)
{
    int32_t count = 0;
    TG_EACH_NEIGHBOUR (q, position->graph, point)
        count += position->colour[q] == TG_EMPTY;
    return count;
}

/* Adds the plays that capture a chain next to the prey, as far as there is room. */
static void list_captures(const tg_ladder *ladder, turn *now)
{
    const tg_position *position = ladder->position;
    tg_point stone = ladder->prey;
    do {
        TG_EACH_NEIGHBOUR (q, position->graph, stone) {
            tg_point capture = position->colour[q] == tg_opponent(ladder->defender)
                                   ? atari_at(position, q)
                                   : TG_NO_POINT;
            if (capture != TG_NO_POINT && now->count < MOST_DEFENCES)
                now->count = add_once(now->options, now->count, capture);
        }
        stone = position->next[stone];
    } while (stone != ladder->prey);
}

static fate list_defences(const tg_ladder *ladder, turn *now)
{
    tg_point liberty = atari_at(ladder->position, ladder->prey);
    if (liberty == TG_NO_POINT || now->ko != TG_NO_POINT ||
        open_neighbours(ladder->position, liberty) >= FREE)
        return ESCAPES;
    list_captures(ladder, now);
    if (now->count == MOST_DEFENCES)
        return ESCAPES;
    now->count = add_once(now->options, now->count, liberty);
    return OPEN;
}

/* Whether the attacker would take a ko here, and the defender gain no liberty by filling it. */
static bool is_idle_ko(tg_ladder *ladder, tg_point point)
{
    const tg_position *position = ladder->position;
    int32_t ataris = 0;
    TG_EACH_NEIGHBOUR (q, position->graph, point) {
        if (position->colour[q] != ladder->defender)
            return false;
        if (atari_at(position, q) != TG_NO_POINT)
            ataris += is_lone(position, q) ? 1 : 2;
    }
    move filling;
    if (ataris != 1 || !try_play(ladder, &filling, point, ladder->defender))
        return false;
    tg_point liberties[FREE];
    bool is_idle = tg_few_liberties(position, point, liberties, FREE) < FREE;
    take_back(ladder, filling);
    return is_idle;
}

static bool is_lost_in_double_ko(tg_ladder *ladder, const tg_point *liberties)
{
    if (!is_idle_ko(ladder, liberties[0]) || !is_idle_ko(ladder, liberties[1]))
        return false;
    turn captures = {0};
    list_captures(ladder, &captures);
    return !captures.count;
}

/* The side with more room is blocked first. */
static fate list_ataris(tg_ladder *ladder, turn *now)
{
    tg_point liberties[FREE];
    int32_t count = tg_few_liberties(ladder->position, ladder->prey, liberties, FREE);
    if (count != 2)
        return count < 2 ? CAUGHT : ESCAPES;
    int32_t first = open_neighbours(ladder->position, liberties[0]);
    int32_t second = open_neighbours(ladder->position, liberties[1]);
    if (!first && !second && is_lost_in_double_ko(ladder, liberties))
        return CAUGHT;
    now->options[0] = liberties[second > first];
    now->options[1] = liberties[second <= first];
    now->count = 2;
    return OPEN;
}

static fate begin_turn(tg_ladder *ladder, int32_t depth, tg_point ko)
{
    turn *now = &ladder->turns[depth];
    now->count = now->tried = 0;
    now->ko = ko;
    if (depth == ladder->deepest) /* the defender is only going round a cycle */
        return CAUGHT;
    return depth % 2 ? list_ataris(ladder, now) : list_defences(ladder, now);
}

/* Makes the next legal move of a turn, and returns whether there was one. */
static bool advance(tg_ladder *ladder, turn *now, tg_colour mover)
{
    while (now->tried < now->count) {
        tg_point point = now->options[now->tried++];
        if (point != now->ko && try_play(ladder, &now->made, point, mover))
            return true;
    }
    return false;
}

static fate aim_at(int32_t depth)
{
    return depth % 2 ? CAUGHT : ESCAPES;
}

static fate read_out(tg_ladder *ladder)
{
    int32_t depth = 0, budget = BUDGET;
    fate found = begin_turn(ladder, 0, TG_NO_POINT);
    while (found == OPEN || depth > 0) {
        turn *now = &ladder->turns[depth];
        if (found != OPEN) {
            take_back(ladder, ladder->turns[--depth].made);
            if (budget && found != aim_at(depth))
                found = OPEN;
        } else if (!advance(ladder, now,
                            depth % 2 ? tg_opponent(ladder->defender) : ladder->defender)) {
            found = aim_at(depth + 1);
        } else {
            tg_point ko = tg_ko_after(ladder->position, now->made.point, now->made.captured);
            found = begin_turn(ladder, ++depth, ko);
            found = --budget ? found : ESCAPES;
        }
    }
    return found;
}

static void take_up(tg_ladder *ladder, tg_position *position, tg_point stone)
{
    ladder->position = position;
    ladder->prey = stone;
    ladder->defender = position->colour[stone];
}

bool tg_ladder_catches(tg_ladder *ladder, tg_position *position, tg_point stone)
{
    take_up(ladder, position, stone);
    return read_out(ladder) == CAUGHT;
}

int32_t tg_ladder_starts(tg_ladder *ladder, tg_position *position, tg_point stone, tg_point ko,
                         tg_point out[2])
{
    take_up(ladder, position, stone);
    tg_point liberties[FREE];
    int32_t count = 0;
    if (tg_few_liberties(position, stone, liberties, FREE) != 2)
        return 0;
    for (int i = 0; i < 2; i++) {
        move atari;
        if (liberties[i] == ko ||
            !try_play(ladder, &atari, liberties[i], tg_opponent(ladder->defender)))
            continue;
        if (read_out(ladder) == CAUGHT)
            out[count++] = liberties[i];
        take_back(ladder, atari);
    }
    return count;
}
