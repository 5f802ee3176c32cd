/* The worth of moves in a search with a network, on small trees that are built by hand. */
#include "support.h"

#include "engine/weighing.h"

enum {
    POINTS = 3
};

static const float EVEN[POINTS + 1];

static tg_tree tree;
static tg_scales *scales;

static void plant(void)
{
    scales = tg_scales_new(0);
    assert_true(tg_tree_renew_root(&tree, EVEN, POINTS, &(tg_impression){TG_BLACK, 0.5F}));
    tg_scales_begin(scales, &tree, &(tg_aim){.spread = 1}); /* for the win alone */
}

static void fell(void)
{
    tg_tree_clear(&tree);
    assert_int_equal(TG_READ(tree.bytes), 0);
    tg_scales_free(scales);
}

/* A first visit to the end of some moves, each a digit. Returns the last branch. */
static tg_tree_branch *visit(const char *moves, tg_impression first)
{
    tg_tree_branch *path[8] = {&tree.root};
    int32_t length = 0;
    for (; moves[length]; length++)
        path[length + 1] = &tg_branch_fork(path[length])->branches[moves[length] - '0'];
    first.colour = length % 2 ? TG_WHITE : TG_BLACK;
    assert_true(tg_tree_expand(&tree, path[length], EVEN, POINTS, &first));
    tg_scales_record(scales, path, length + 1);
    return path[length];
}

static void check_utility(const tg_tree_branch *branch, float expected)
{
    assert_float_equal(TG_READ(branch->utility), expected, 1e-4);
}

TEST(a_poor_reply_counts_for_less)
{
    plant();
    tg_tree_branch *move = visit("0", (tg_impression){.wins = 0.3F});
    check_utility(move, 0.7F);
    visit("00", (tg_impression){.wins = 0.1F});
    check_utility(move, (0.7F + 0.1F) / 2);
    visit("01", (tg_impression){.wins = 0.9F});
    /* Each is 0.4 from their mean, which makes their weights 1.3699 and 0.6301. */
    check_utility(move, (0.7F + 1.3699F * 0.1F + 0.6301F * 0.9F) / 3);
    assert_int_equal(TG_READ(move->visits), 3);
    fell();
}

TEST(an_error_in_one_position_is_expected_in_others_of_its_shape)
{
    plant();
    visit("0", (tg_impression){.wins = 0.5F, .shape = 7});
    visit("00", (tg_impression){.wins = 0.7F});
    check_utility(visit("1", (tg_impression){.wins = 0.6F, .shape = 7}), 0.4F + 0.45F * 0.2F);
    check_utility(visit("2", (tg_impression){.wins = 0.6F, .shape = 7 + 256}), 0.4F);
    visit("000", (tg_impression){.wins = 0.7F}); /* which takes the error back */
    check_utility(visit("3", (tg_impression){.wins = 0.6F, .shape = 7}), 0.4F);
    fell();
}

TEST(a_situation_is_worth_what_its_most_visited_way_shows)
{
    plant();
    visit("0", (tg_impression){.wins = 0.5F, .situation = 7});
    visit("00", (tg_impression){.wins = 0.9F});
    check_utility(visit("1", (tg_impression){.wins = 0.5F, .situation = 7}), 0.7F);
    check_utility(visit("2", (tg_impression){.wins = 0.5F, .situation = 7 + 256}), 0.5F);
    fell();
}

TEST(a_kept_tree_is_weighed_for_the_new_aim)
{
    plant();
    visit("0", (tg_impression){.wins = 0.5F});
    visit("01", (tg_impression){.wins = 0.5F, .lead = 3});
    tg_tree_branch *last = visit("012", (tg_impression){.wins = 0.5F, .lead = -3});
    tg_tree_advance(&tree, 0);
    assert_true(tg_tree_renew_root(&tree, EVEN, POINTS, &(tg_impression){TG_WHITE, 0.5F}));
    tg_scales_begin(scales, &tree, &(tg_aim){.par = 2, .spread = 1, .share = 1});
    const tg_tree_branch *reply = &tg_branch_fork(&tree.root)->branches[1];
    assert_int_equal(TG_READ(reply->visits), 2);
    check_utility(reply, 0.25F);
    check_utility(last, 0.75F);
    fell();
}

TEST(unlikely_plays_are_left_out_until_their_position_is_the_root)
{
    static const float priors[POINTS + 1] = {-9, -20, 0, -30};
    tg_impression first = {TG_WHITE, 0.5F};
    plant();
    tg_tree_branch *move = tg_branch_fork(&tree.root)->branches;
    assert_true(tg_tree_expand(&tree, move, priors, POINTS, &first));
    const tg_fork *fork = tg_branch_fork(move);
    assert_true(fork->count == 2 && fork->branches[0].point == 2);
    visit("00", first);
    tg_tree_advance(&tree, 0);
    assert_true(tg_tree_renew_root(&tree, priors, POINTS, &first));
    fork = tg_branch_fork(&tree.root);
    assert_true(fork->count == POINTS + 1 && TG_READ(fork->branches[2].visits) == 1);
    fell();
}

RUN_TESTS(CASE(a_poor_reply_counts_for_less),
          CASE(an_error_in_one_position_is_expected_in_others_of_its_shape),
          CASE(a_situation_is_worth_what_its_most_visited_way_shows),
          CASE(a_kept_tree_is_weighed_for_the_new_aim),
          CASE(unlikely_plays_are_left_out_until_their_position_is_the_root))
