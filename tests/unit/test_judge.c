/* Dead stones by estimate. */
#include "support.h"

#include "judge/dead.h"

static const char *dead_in(const char *rows)
{
    tg_game *game = game_from(rows, "japanese", TG_BLACK);
    tg_verdict *verdict;
    assert_ok(tg_game_find_dead(&verdict, game, NULL));
    assert_true(verdict->is_estimate);
    const char *names = names_of(tg_game_graph(game), verdict->dead, verdict->dead_count);
    tg_verdict_free(verdict);
    tg_game_free(game);
    return names;
}

TEST(stones_inside_territory_are_dead)
{
    assert_string_equal(dead_in("..XXO../O.XOO../O.XO.../..XO..X/XXXO.../.X.XOOO/X.XXO.O"),
                        "A6 A5 G4");
}

TEST(a_seki_with_an_eye_each_stands)
{
    assert_string_equal(dead_in(".X.O.OX./XXXOOOXX/OOOXXXX./.O.OXX.X/OOOOXXXX"), "");
}

TEST(a_group_with_one_eye_is_dead_and_one_with_two_is_not)
{
    assert_string_equal(dead_in(".OX..../OOX.X../XXX..../...X.../..XXXXX/..XOOOO/..XO.O."),
                        "B7 A6 B6");
}

TEST(a_seki_stays_alive)
{
    assert_string_equal(dead_in(".XXX.OX/OOOOOOX/XXXXXXX/......./.X.X.X./......./......."), "");
    /* In an eye of three points, Black can fill up to a shape that kills. */
    assert_string_equal(dead_in(".X.OX../OOOOX../XXXXX../......./.X.X.X./......./......."),
                        "D7 A6 B6 C6 D6");
}

TEST(an_empty_board_and_one_colour_alone_have_no_dead)
{
    assert_string_equal(dead_in("...../...../....."), "");
    assert_string_equal(dead_in(".X.X./XXXXX/....."), "");
    assert_string_equal(dead_in("XX/XX"), "");
}

TEST(of_two_touching_chains_the_firmer_is_spared)
{
    tg_game *game = game_from(".XXOO.", "", TG_BLACK);
    const float ownership[] = {0, -0.9F, -0.7F, 0.6F, 0.6F, 0};
    tg_point dead[6];
    int32_t count = tg_list_dead(tg_game_position(game), ownership, dead);
    assert_string_equal(names_of(tg_game_graph(game), dead, count), "B1 C1");
    tg_game_free(game);
}

static void check_consistent(const tg_game *game, const tg_verdict *verdict)
{
    const tg_position *position = tg_game_position(game);
    bool is_dead[32] = {false};
    for (int32_t i = 0; i < verdict->dead_count; i++)
        is_dead[verdict->dead[i]] = true;
    for (int32_t i = 0; i < verdict->dead_count; i++) {
        tg_colour colour = tg_position_colour(position, verdict->dead[i]);
        assert_int_not_equal(colour, TG_EMPTY);
        const tg_point *near;
        int32_t count = tg_graph_neighbours(tg_game_graph(game), verdict->dead[i], &near);
        for (int32_t j = 0; j < count; j++)
            assert_int_equal(is_dead[near[j]], tg_position_colour(position, near[j]) == colour);
    }
}

TEST(any_colouring_of_any_graph_gets_one_consistent_verdict)
{
    tg_random random = {3};
    tg_rules rules = rules_of("chinese");
    int32_t dead = 0;
    for (int i = 0; i < 25; i++) {
        tg_graph *graph = random_graph(&random, 16);
        tg_game *game;
        tg_stone stones[16];
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            stones[p] = (tg_stone){p, (tg_colour)tg_random_below(&random, 3)};
        assert_ok(tg_game_new(&game, graph, &rules, 0, NULL));
        assert_ok(tg_game_set_up(game, stones, tg_graph_point_count(graph), TG_BLACK, NULL));
        tg_verdict *first, *second;
        assert_ok(tg_game_find_dead(&first, game, NULL));
        assert_ok(tg_game_find_dead(&second, game, NULL));
        check_consistent(game, first);
        assert_memory_equal(first->ownership, second->ownership,
                            (size_t)tg_graph_point_count(graph) * sizeof(float));
        dead += first->dead_count;
        tg_verdict_free(first);
        tg_verdict_free(second);
        tg_game_free(game);
        tg_graph_free(graph);
    }
    assert_true(dead > 0);
}

TEST(the_verdict_depends_on_the_position_and_not_on_its_history)
{
    tg_game *games[] = {new_game("5", "chinese", 0), new_game("5", "chinese", 0)};
    play(games[0], "A2 A4 B2 B4 C2 C4 D2 D4");
    play(games[1], "D2 C4 B2 A4 A2 D4 C2 B4");
    tg_verdict *verdicts[2];
    for (int i = 0; i < 2; i++)
        assert_ok(tg_game_find_dead(&verdicts[i], games[i], NULL));
    assert_memory_equal(verdicts[0]->ownership, verdicts[1]->ownership, 25 * sizeof(float));
    for (int i = 0; i < 2; i++) {
        tg_verdict_free(verdicts[i]);
        tg_game_free(games[i]);
    }
}

TEST(each_failed_allocation_is_an_error)
{
    tg_game *game = game_from(".X./XXO", "", TG_BLACK);
    for (long allowed = 0;; allowed++) {
        tg_verdict *verdict;
        heap_fail_after(allowed);
        tg_status status = tg_game_find_dead(&verdict, game, NULL);
        bool has_failed = heap_has_failed();
        heap_fail_after(-1);
        assert_int_equal(status, has_failed ? TG_ERROR_MEMORY : TG_OK);
        assert_int_equal(verdict == NULL, has_failed);
        tg_verdict_free(verdict);
        if (!has_failed)
            break;
    }
    tg_game_free(game);
}

RUN_TESTS(CASE(stones_inside_territory_are_dead), CASE(a_seki_with_an_eye_each_stands),
          CASE(a_group_with_one_eye_is_dead_and_one_with_two_is_not), CASE(a_seki_stays_alive),
          CASE(an_empty_board_and_one_colour_alone_have_no_dead),
          CASE(of_two_touching_chains_the_firmer_is_spared),
          CASE(any_colouring_of_any_graph_gets_one_consistent_verdict),
          CASE(the_verdict_depends_on_the_position_and_not_on_its_history),
          CASE(each_failed_allocation_is_an_error))
