/* Every checked answer to random fights, against exhaustive search of the whole board.
 * TENGEN_FIGHTS=20000 runs more of them. */
#include <stdlib.h>

#include "random_fights.h"

enum {
    USUAL_FIGHTS = 1000,
    MOST_OPEN = 11
};

typedef struct tally {
    int by_basis[TG_BASIS_PROOF + 1], by_fate[TG_FATE_UNSTABLE], wrong;
} tally;

static void compare(const random_fight *fight, uint64_t seed, tally *seen)
{
    tg_solution *solution;
    tg_verification *shown;
    assert_ok(tg_solve(&solution, fight->position, &fight->question, NULL));
    const tg_finding *found = solution->findings;
    const char *text = solution->certificate;
    seen->by_basis[found->basis]++;
    assert_int_equal(text != NULL, found->basis >= TG_BASIS_CONDITIONAL);
    if (text) {
        assert_ok(tg_verify(&shown, text, strlen(text), NULL));
        const tg_verified_answer *answer = shown->answers;
        for (tg_point p = 0; p < tg_graph_point_count(tg_position_graph(fight->position)); p++)
            assert_int_equal(tg_position_colour(shown->position, p),
                             tg_position_colour(fight->position, p));
        assert_int_equal(shown->topic, fight->question.topic);
        /* A group that is alive already needs no ban. */
        assert_true(answer->ko == fight->question.ko || answer->ko == TG_NO_POINT);
        shown->answers[0].ko = fight->question.ko;
        assert_true(shown->stone == fight->question.stone && shown->rival == fight->question.rival);
        assert_true(answer->fate == found->fate && answer->move == found->move);
        assert_int_equal(answer->to_play, fight->question.to_play);
        assert_int_equal(answer->assumed_count, found->assumed_count);
        assert_int_equal(answer->assumed_count == 0, found->basis == TG_BASIS_PROOF);
        seen->by_fate[found->fate]++;
        if (!oracle_confirms(shown, 0, fight->living)) {
            print_error("fight %d is not %s by %d, assuming %d stones: ", (int)seed,
                        tg_fate_name(found->fate), found->move, found->assumed_count);
            print_fight(fight);
            seen->wrong++;
        }
        tg_verification_free(shown);
    }
    tg_solution_free(solution);
}

/* The same fight with open space in place of its living group's eyes. Only the wall is left. */
static tg_position *with_open_wall(const random_fight *fight, int32_t *offset)
{
    enum {
        MORE_ROWS = 6
    };
    tg_cell extent = tg_graph_extent(tg_position_graph(fight->position));
    char name[16];
    snprintf(name, sizeof name, "%dx%d", extent.column, extent.row + MORE_ROWS);
    tg_position *position = NEW(tg_position, tg_position_new, board(name));
    *offset = MORE_ROWS * extent.column;
    for (tg_point point = extent.column; point < extent.column * extent.row; point++)
        tg_position_set(position, point + *offset, tg_position_colour(fight->position, point));
    return position;
}

/* Behind a wall that cannot be captured, a play is no more than a pass. So the oracle answers for
 * the small board. Returns whether the answer assumes the wall. */
static bool compare_if_conditional(const random_fight *fight, uint64_t seed)
{
    int32_t offset, width = tg_graph_extent(tg_position_graph(fight->position)).column;
    tg_position *position = with_open_wall(fight, &offset);
    tg_question question = fight->question;
    question.stone += offset;
    question.rival += question.rival >= 0 ? offset : 0;
    question.ko += question.ko >= 0 ? offset : 0;
    question.nodes = 1000;
    tg_solution *solution = NEW(tg_solution, tg_solve, position, &question);
    const tg_finding *found = solution->findings;
    if (found->basis != TG_BASIS_CONDITIONAL || found->assumed[0] != offset + width)
        return false;
    NEW(tg_verification, tg_verify, solution->certificate, strlen(solution->certificate));
    oracle_set safe = fight->living;
    for (int32_t i = 0; i < found->assumed_count; i++)
        safe |= 1U << (found->assumed[i] - offset);
    tg_point move =
        found->move >= offset + width ? found->move - offset : TG_MIN(found->move, TG_PASS);
    tg_verification shown = {fight->position,
                             question.topic,
                             fight->question.stone,
                             fight->question.rival,
                             tg_position_colour(position, question.stone),
                             1,
                             {{found->to_play, found->fate, move, .ko = fight->question.ko}}};
    if (!oracle_confirms(&shown, 0, safe)) {
        print_fight(fight);
        fail_msg("fight %d is not %s by %d", (int)seed, tg_fate_name(found->fate), move);
    }
    return true;
}

static int fight_count(void)
{
    const char *asked = getenv("TENGEN_FIGHTS");
    return asked ? (int)strtol(asked, NULL, 10) : USUAL_FIGHTS;
}

/* On a small board the solver takes the walls into its area, so few answers there are conditional.
 */
TEST(no_conditional_answer_differs)
{
    int asked = 0, conditional = 0;
    for (int seed = 1; seed <= fight_count(); seed++) {
        random_fight fight = make_fight(seed, MOST_OPEN);
        asked += fight.living != 0;
        conditional += fight.living && compare_if_conditional(&fight, seed);
        tg_position_free(fight.position);
    }
    print_message("%d of %d fights behind an open wall are conditional on it\n", conditional,
                  asked);
    assert_true(conditional > asked / 20);
}

TEST(no_checked_answer_differs)
{
    int count = fight_count();
    tally seen = {0};
    for (int seed = 1; seed <= count; seed++) {
        random_fight fight = make_fight(seed, MOST_OPEN);
        compare(&fight, seed, &seen);
        tg_position_free(fight.position);
    }
    const int *by = seen.by_basis;
    print_message("%d proved, %d conditional, %d estimates, %d guesses; %d differ\n",
                  by[TG_BASIS_PROOF], by[TG_BASIS_CONDITIONAL], by[TG_BASIS_ESTIMATE],
                  by[TG_BASIS_GUESS], seen.wrong);
    for (tg_fate fate = TG_FATE_ALIVE; fate < TG_FATE_UNSTABLE; fate++)
        print_message("%d checked as %s\n", seen.by_fate[fate], tg_fate_name(fate));
    assert_int_equal(seen.wrong, 0);
    assert_true(by[TG_BASIS_PROOF] + by[TG_BASIS_CONDITIONAL] > count * 6 / 10);
    for (tg_fate fate = TG_FATE_ALIVE; fate < TG_FATE_UNSTABLE; fate++)
        assert_true(seen.by_fate[fate] > 0);
}
