/* The values of moves in a search with a network, on small trees that are built by hand. */
#include "support.h"

#include "engine/network_backup.h"

enum {
    POINTS = 3
};

static const float EVEN[POINTS + 1];

static tg_mcts_tree tree;
static tg_backup *backup;

static void make_tree(void)
{
    backup = tg_backup_new(0);
    assert_true(tg_mcts_renew_root(&tree, EVEN, POINTS, &(tg_node_evaluation){TG_BLACK, 0.5F}));
    tg_backup_begin(backup, &tree, &(tg_utility_params){.lead_scale = 1}); /* for the win alone */
}

static void free_tree(void)
{
    tg_mcts_clear(&tree);
    assert_int_equal(TG_GET(tree.bytes), 0);
    tg_backup_free(backup);
}

/* A first visit to the end of some moves, each a digit. Returns the last edge. */
static tg_mcts_edge *visit(const char *moves, tg_node_evaluation own)
{
    tg_mcts_edge *path[8] = {&tree.root};
    int32_t length = 0;
    for (; moves[length]; length++)
        path[length + 1] = &tg_edge_node(path[length])->edges[moves[length] - '0'];
    own.colour = length % 2 ? TG_WHITE : TG_BLACK;
    assert_true(tg_mcts_expand(&tree, path[length], EVEN, POINTS, &own));
    tg_backup_add_visit(backup, path, length + 1);
    return path[length];
}

static void check_utility(const tg_mcts_edge *edge, float expected)
{
    assert_float_equal(TG_GET(edge->utility), expected, 1e-4);
}

TEST(a_poor_reply_counts_for_less)
{
    make_tree();
    tg_mcts_edge *move = visit("0", (tg_node_evaluation){.wins = 0.3F});
    check_utility(move, 0.7F);
    visit("00", (tg_node_evaluation){.wins = 0.1F});
    check_utility(move, (0.7F + 0.1F) / 2);
    visit("01", (tg_node_evaluation){.wins = 0.9F});
    /* Each is 0.4 from their mean, which makes their weights 1.3699 and 0.6301. */
    check_utility(move, (0.7F + 1.3699F * 0.1F + 0.6301F * 0.9F) / 3);
    assert_int_equal(TG_GET(move->visits), 3);
    free_tree();
}

TEST(an_error_in_one_position_is_expected_in_others_of_its_pattern)
{
    make_tree();
    visit("0", (tg_node_evaluation){.wins = 0.5F, .pattern = 7});
    visit("00", (tg_node_evaluation){.wins = 0.7F});
    check_utility(visit("1", (tg_node_evaluation){.wins = 0.6F, .pattern = 7}),
                  0.4F + 0.45F * 0.2F);
    check_utility(visit("2", (tg_node_evaluation){.wins = 0.6F, .pattern = 7 + 256}), 0.4F);
    visit("000", (tg_node_evaluation){.wins = 0.7F}); /* which takes the error back */
    check_utility(visit("3", (tg_node_evaluation){.wins = 0.6F, .pattern = 7}), 0.4F);
    free_tree();
}

TEST(a_transposition_takes_the_value_of_its_most_visited_edge)
{
    make_tree();
    visit("0", (tg_node_evaluation){.wins = 0.5F, .situation = 7});
    visit("00", (tg_node_evaluation){.wins = 0.9F});
    check_utility(visit("1", (tg_node_evaluation){.wins = 0.5F, .situation = 7}), 0.7F);
    check_utility(visit("2", (tg_node_evaluation){.wins = 0.5F, .situation = 7 + 256}), 0.5F);
    free_tree();
}

TEST(a_kept_tree_is_valued_by_the_new_utility)
{
    make_tree();
    visit("0", (tg_node_evaluation){.wins = 0.5F});
    visit("01", (tg_node_evaluation){.wins = 0.5F, .lead = 3});
    tg_mcts_edge *last = visit("012", (tg_node_evaluation){.wins = 0.5F, .lead = -3});
    tg_mcts_advance(&tree, 0);
    assert_true(tg_mcts_renew_root(&tree, EVEN, POINTS, &(tg_node_evaluation){TG_WHITE, 0.5F}));
    tg_backup_begin(backup, &tree,
                    &(tg_utility_params){.expected_lead = 2, .lead_scale = 1, .lead_share = 1});
    const tg_mcts_edge *reply = &tg_edge_node(&tree.root)->edges[1];
    assert_int_equal(TG_GET(reply->visits), 2);
    check_utility(reply, 0.25F);
    check_utility(last, 0.75F);
    free_tree();
}

TEST(unlikely_plays_are_left_out_until_their_position_is_the_root)
{
    static const float priors[POINTS + 1] = {-9, -20, 0, -30};
    tg_node_evaluation own = {TG_WHITE, 0.5F};
    make_tree();
    tg_mcts_edge *move = tg_edge_node(&tree.root)->edges;
    assert_true(tg_mcts_expand(&tree, move, priors, POINTS, &own));
    const tg_mcts_node *node = tg_edge_node(move);
    assert_true(node->count == 2 && node->edges[0].point == 2);
    visit("00", own);
    tg_mcts_advance(&tree, 0);
    assert_true(tg_mcts_renew_root(&tree, priors, POINTS, &own));
    node = tg_edge_node(&tree.root);
    assert_true(node->count == POINTS + 1 && TG_GET(node->edges[2].visits) == 1);
    free_tree();
}
