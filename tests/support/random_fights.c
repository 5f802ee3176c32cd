#include "random_fights.h"

/* What is there before the chains that are asked about. */
typedef enum backdrop {
    NOTHING,
    LIVING_GROUP,
    OPEN_WALL
} backdrop;

typedef struct setting {
    const char *board;
    tg_topic topic;
    backdrop backdrop;
} setting;

static const setting SETTINGS[] = {{"4x4", TG_TOPIC_GROUP},
                                   {"5x3", TG_TOPIC_GROUP},
                                   {"5x4", TG_TOPIC_GROUP},
                                   {"5x5", TG_TOPIC_GROUP, LIVING_GROUP},
                                   {"6x5", TG_TOPIC_GROUP, LIVING_GROUP},
                                   {"4x4", TG_TOPIC_GROUP, OPEN_WALL},
                                   {"4x5", TG_TOPIC_GROUP, OPEN_WALL},
                                   {"3x6", TG_TOPIC_GROUP, OPEN_WALL},
                                   {"4x3", TG_TOPIC_CAPTURE},
                                   {"4x4", TG_TOPIC_CAPTURE},
                                   {"4x4", TG_TOPIC_CAPTURE, OPEN_WALL},
                                   {"4x3", TG_TOPIC_RACE},
                                   {"4x4", TG_TOPIC_RACE},
                                   {"5x4", TG_TOPIC_RACE},
                                   {"5x5", TG_TOPIC_RACE},
                                   {"6x4", TG_TOPIC_RACE},
                                   {"6x5", TG_TOPIC_RACE},
                                   {"6x5", TG_TOPIC_RACE, LIVING_GROUP},
                                   {"4x5", TG_TOPIC_RACE, OPEN_WALL}};

static int point_count(const tg_position *position)
{
    return tg_graph_point_count(tg_position_graph(position));
}

static int neighbours_of(const tg_position *position, tg_point point, oracle_set set)
{
    const tg_point *neighbours;
    int count = 0;
    for (int32_t i = tg_graph_neighbours(tg_position_graph(position), point, &neighbours); i-- > 0;)
        count += set >> neighbours[i] & 1;
    return count;
}

/* Adds a stone to a chain, or begins it. */
static tg_point grow(tg_position *position, oracle_set *chain, oracle_set taken, tg_colour colour,
                     tg_random *random)
{
    for (int tries = 0; tries < 200; tries++) {
        tg_point point = (tg_point)tg_random_below(random, point_count(position));
        if ((taken | *chain) >> point & 1 || (*chain && !neighbours_of(position, point, *chain)))
            continue;
        tg_position_set(position, point, colour);
        *chain |= 1U << point;
        return point;
    }
    return TG_NO_POINT;
}

/* The top row has the eyes, at its second and fourth points. */
static oracle_set add_living_group(tg_position *position, tg_colour colour, oracle_set *stones)
{
    int width = tg_graph_extent(tg_position_graph(position)).column;
    oracle_set rows = (1U << 2 * width) - 1;
    *stones = rows & ~(1U << 1 | 1U << 3);
    for (tg_point point = 0; point < 2 * width; point++)
        if (*stones >> point & 1)
            tg_position_set(position, point, colour);
    return rows;
}

/* The second row is the wall, at times with a gap, and the top row has its outside liberties. */
static oracle_set add_open_wall(tg_position *position, tg_colour colour, tg_random *random)
{
    int width = tg_graph_extent(tg_position_graph(position)).column;
    tg_point gap = (tg_point)tg_random_below(random, 6 * width);
    for (tg_point point = width; point < 2 * width; point++)
        tg_position_set(position, point, point == gap ? TG_EMPTY : colour);
    if (gap < width)
        tg_position_set(position, gap, tg_opponent(colour));
    return (1U << 2 * width) - 1;
}

/* A point where the player to move would retake a ko, or TG_NO_POINT. */
static tg_point find_ko(const tg_position *position, tg_colour mover)
{
    for (tg_point point = 0; point < point_count(position); point++) {
        const tg_point *next;
        int32_t count = tg_graph_neighbours(tg_position_graph(position), point, &next);
        int captured = 0, opposing = 0;
        for (int32_t i = 0; i < count && !tg_position_colour(position, point); i++) {
            if (tg_position_colour(position, next[i]) != tg_opponent(mover))
                break;
            opposing++;
            if (tg_position_liberties(position, next[i], NULL) == 1)
                captured += tg_position_chain(position, next[i], NULL);
        }
        if (opposing == count && captured == 1)
            return point;
    }
    return TG_NO_POINT;
}

/* Returns whether every chain has a liberty, and four points are empty. */
static bool fill(random_fight *fight, const setting *kind, int open, tg_random *random)
{
    tg_position *position = fight->position;
    tg_question *question = &fight->question;
    tg_colour owner = TG_BLACK + tg_random_below(random, 2), other = tg_opponent(owner);
    int size = point_count(position), walls = 15 + (int)tg_random_below(random, 45);
    bool is_race = kind->topic == TG_TOPIC_RACE;
    oracle_set taken = 0, target = 0, rival = 0;
    for (tg_point point = 0; point < size; point++)
        tg_position_set(position, point, TG_EMPTY);
    if (kind->backdrop == LIVING_GROUP)
        taken = add_living_group(position, other, &fight->living);
    if (kind->backdrop == OPEN_WALL) {
        taken = add_open_wall(position, other, random);
        open += 1 - __builtin_popcount(taken);
        walls /= 2;
    }
    question->stone = grow(position, &target, taken, owner, random);
    if (is_race)
        question->rival = grow(position, &rival, taken | target, other, random);
    for (int left = size - __builtin_popcount(taken | target | rival); left > open; left--)
        if ((is_race && tg_random_below(random, 2)
                 ? grow(position, &rival, taken | target, other, random)
                 : grow(position, &target, taken | rival, owner, random)) == TG_NO_POINT)
            return false;
    for (tg_point point = 0; point < size; point++) {
        int chance = (int)tg_random_below(random, 100);
        tg_colour enemy = neighbours_of(position, point, rival) > 0 ? owner : other;
        if (!((taken | target | rival) >> point & 1) && chance < walls + 8)
            tg_position_set(position, point, chance < walls ? enemy : tg_opponent(enemy));
    }
    return tg_position_is_legal(position) && tg_position_colour_count(position, TG_EMPTY) >= 4;
}

random_fight make_fight(uint64_t seed, int most_open)
{
    tg_random random = {seed};
    const setting *kind = &SETTINGS[tg_random_below(&random, TG_COUNT_OF(SETTINGS))];
    random_fight fight = {.question = tg_question_about(kind->topic, TG_NO_POINT)};
    tg_question *question = &fight.question;
    tg_graph *graph;
    assert_ok(tg_graph_named(&graph, kind->board, NULL));
    assert_ok(tg_position_new(&fight.position, graph, NULL));
    tg_graph_free(graph);
    while (!fill(&fight, kind, most_open - (int)tg_random_below(&random, 3), &random))
        continue;
    question->to_play = TG_BLACK + tg_random_below(&random, 2);
    if (tg_random_below(&random, 2))
        question->ko = find_ko(fight.position, question->to_play);
    question->time = 0;
    question->nodes = 500 << 2 * tg_random_below(&random, 4); /* a small one leaves conditions */
    question->without_network = question->wants_certificate = true;
    return fight;
}

bool are_one_chain(const tg_position *position, tg_point stone, tg_point point)
{
    tg_point chain[64];
    assert_true(point_count(position) <= TG_COUNT_OF(chain));
    for (int32_t i = tg_position_chain(position, stone, chain); i-- > 0;)
        if (chain[i] == point)
            return true;
    return false;
}

void print_fight(const random_fight *fight)
{
    const tg_question *question = &fight->question;
    int width = tg_graph_extent(tg_position_graph(fight->position)).column;
    for (tg_point point = 0; point < point_count(fight->position); point++)
        print_error("%s%c", point && point % width == 0 ? "/" : "",
                    ".XO"[tg_position_colour(fight->position, point)]);
    print_error(": topic %d, points %d and %d, %s to play, ko %d\n", question->topic,
                question->stone, question->rival, tg_colour_name(question->to_play), question->ko);
}
