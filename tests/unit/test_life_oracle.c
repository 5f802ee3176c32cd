/* The solver against exhaustive search, on tiny boards and random small graphs. */
#include "oracle.h"
#include "support.h"

#include "life/question.h"

enum {
    ROUNDS = 2000,
    MOST_THREATS = 3
};

typedef struct tally {
    int asked, proved, wrong, by_fate[TG_FATE_UNSTABLE];
} tally;

/* Whether the target survives: 1 whatever the ko threats, -1 never, and 0 if they decide. */
static int survival(oracle_question terms, bool *without_threats)
{
    *without_threats = target_survives(terms);
    terms.threats = *without_threats ? -MOST_THREATS : MOST_THREATS;
    return target_survives(terms) != *without_threats ? 0 : *without_threats ? 1 : -1;
}

static tg_fate fate_of_race(oracle_question terms)
{
    bool is_mine = tg_position_colour(terms.position, terms.target) == terms.to_play, stays,
         escapes;
    oracle_question other = terms;
    other.target = terms.rival;
    other.rival = terms.target;
    int attack = -survival(is_mine ? other : terms, &escapes);
    int defence = attack == 1 ? 1 : survival(is_mine ? terms : other, &stays);
    if (attack == 1 || (attack == -1 && defence == -1))
        return (attack == 1) == (terms.to_play == TG_BLACK) ? TG_FATE_BLACK_WINS
                                                            : TG_FATE_WHITE_WINS;
    return defence == 1 && escapes ? TG_FATE_SEKI : TG_FATE_KO;
}

static tg_fate true_fate(const tg_position *position, const tg_question *question, tg_point first)
{
    oracle_question terms = {position, question->stone, question->rival,
                             .to_play = question->to_play, .first = first};
    int liberties = tg_position_liberties(position, question->stone, NULL);
    bool stays;
    if (question->topic == TG_TOPIC_RACE)
        return fate_of_race(terms);
    if (question->topic == TG_TOPIC_CAPTURE)
        terms.enough_liberties = liberties < 5 ? 5 : liberties + 1;
    int survives = survival(terms, &stays);
    if (survives == 0)
        return TG_FATE_KO;
    if (question->topic == TG_TOPIC_CAPTURE)
        return stays ? TG_FATE_ESCAPES : TG_FATE_CAPTURED;
    terms.needs_eyes = true;
    return !stays ? TG_FATE_DEAD : target_survives(terms) ? TG_FATE_ALIVE : TG_FATE_SEKI;
}

static void describe(const tg_position *position, const tg_question *question)
{
    const tg_graph *graph = tg_position_graph(position);
    print_error("topic %d, stones %d and %d, %s to play, on %s:", question->topic, question->stone,
                question->rival, tg_colour_name(question->to_play), tg_graph_description(graph));
    for (tg_point p = 0; p < tg_graph_point_count(graph); p++) {
        const tg_point *neighbours;
        print_error(" %d%c", p, ".XO"[tg_position_colour(position, p)]);
        for (int32_t i = tg_graph_neighbours(graph, p, &neighbours); i-- > 0;)
            print_error("%d", neighbours[i]);
    }
    print_error("\n");
}

static void compare(const tg_position *position, const tg_question *question, tally *seen)
{
    tg_solution *solution = NEW(tg_solution, tg_solve, position, question);
    tg_finding found = solution->findings[0];
    free_early(solution);
    seen->asked++;
    if (found.basis != TG_BASIS_PROOF || found.assumed_count)
        return;
    seen->proved++;
    seen->by_fate[found.fate]++;
    tg_fate fate = true_fate(position, question, TG_NO_POINT);
    tg_fate after = found.move == TG_NO_POINT || fate == TG_FATE_KO
                        ? fate
                        : true_fate(position, question, found.move);
    if (found.fate != fate || after != fate) {
        describe(position, question);
        print_error("the solver says %s by %d, but it is %s, and %s after that move\n",
                    tg_fate_name(found.fate), found.move, tg_fate_name(fate), tg_fate_name(after));
        seen->wrong++;
    }
}

static tg_point random_stone(tg_random *random, const tg_position *position, tg_colour colour)
{
    tg_point point;
    do
        point =
            (tg_point)tg_random_below(random, tg_graph_point_count(tg_position_graph(position)));
    while (tg_position_colour(position, point) != colour);
    return point;
}

/* Asks each topic of a random position. */
static void compare_on(const tg_graph *graph, tg_random *random, tally *seen)
{
    int32_t size = tg_graph_point_count(graph);
    tg_position *position = NEW(tg_position, tg_position_new, graph);
    for (int32_t i = 1 + tg_random_below(random, 2 * size); i > 0; i--) {
        tg_point point = (tg_point)tg_random_below(random, size);
        if (!tg_position_colour(position, point))
            tg_position_play(position, point, tg_random_below(random, 3) ? TG_BLACK : TG_WHITE);
    }
    for (tg_topic topic = 0;
         topic <= TG_TOPIC_CAPTURE && tg_position_colour_count(position, TG_BLACK); topic++) {
        tg_question question = tg_question_about(topic, random_stone(random, position, TG_BLACK));
        question.to_play = TG_BLACK + tg_random_below(random, 2);
        question.time = 0;
        question.nodes = 20000;
        if (topic == TG_TOPIC_RACE && tg_position_colour_count(position, TG_WHITE))
            question.rival = random_stone(random, position, TG_WHITE);
        if (topic != TG_TOPIC_RACE ||
            (question.rival != TG_NO_POINT && tg_host_of_race(position, &question) == TG_NO_POINT))
            compare(position, &question, seen);
    }
}

TEST(it_agrees_on_random_graphs)
{
    tg_random random = {1};
    tally seen = {0};
    for (int i = 0; i < ROUNDS; i++) {
        tg_graph *graph = random_graph(&random, 8);
        compare_on(graph, &random, &seen);
    }
    assert_int_equal(seen.wrong, 0);
    assert_true(seen.proved > seen.asked * 8 / 10);
    for (tg_fate fate = TG_FATE_ALIVE; fate < TG_FATE_UNSTABLE; fate++)
        assert_true(seen.by_fate[fate] > 0);
}

TEST(it_agrees_on_tiny_boards)
{
    static const struct {
        const char *name;
        int rounds;
    } BOARDS[] = {{"2x2", 20}, {"1x7", 60}, {"2x3", 60},
                  {"2x4", 20}, {"3x3", 8},  {"cylinder:3x2", 20}};
    tg_random random = {2};
    tally seen = {0};
    for (int i = 0; i < TG_COUNT_OF(BOARDS); i++) {
        tg_graph *graph = board(BOARDS[i].name);
        for (int round = 0; round < BOARDS[i].rounds; round++)
            compare_on(graph, &random, &seen);
    }
    assert_int_equal(seen.wrong, 0);
    assert_true(seen.proved > seen.asked * 7 / 10);
}
