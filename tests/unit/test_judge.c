/* The verdict when play stops: dead stones, their reasons, and what is still open. */
#include "support.h"

#include "judge/judge.h"
#include "judge/judging.h"

static const char *dead_in(const char *rows)
{
    tg_game *game = game_from(rows, "japanese", TG_BLACK);
    tg_verdict *verdict = NEW(tg_verdict, tg_game_find_dead, game, NULL);
    return names_of(tg_game_graph(game), verdict->dead, verdict->dead_count);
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
}

static void check_consistent(const tg_game *game, const tg_verdict *verdict)
{
    const tg_position *position = tg_game_position(game);
    bool is_dead[32] = {false};
    for (const tg_judged_group *g = verdict->groups; g < verdict->groups + verdict->group_count;
         g++) {
        assert_int_equal(g->is_proved, g->basis == TG_BASIS_PROOF);
        assert_int_equal(g->assumed_count > 0, g->basis == TG_BASIS_CONDITIONAL);
        for (int32_t i = 0; i < g->assumed_count; i++) {
            const tg_judged_group *named = &verdict->groups[verdict->group_of[g->assumed[i]]];
            assert_false(named->is_dead || named->is_doubtful);
        }
    }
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
        tg_stone stones[16];
        for (tg_point p = 0; p < tg_graph_point_count(graph); p++)
            stones[p] = (tg_stone){p, (tg_colour)tg_random_below(&random, 3)};
        tg_game *game = NEW(tg_game, tg_game_new, graph, &rules, 0);
        assert_ok(tg_game_set_up(game, stones, tg_graph_point_count(graph), TG_BLACK, NULL));
        tg_verdict *first = NEW(tg_verdict, tg_game_find_dead, game, NULL);
        tg_verdict *second = NEW(tg_verdict, tg_game_find_dead, game, NULL);
        check_consistent(game, first);
        assert_memory_equal(first->ownership, second->ownership,
                            (size_t)tg_graph_point_count(graph) * sizeof(float));
        dead += first->dead_count;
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
        verdicts[i] = NEW(tg_verdict, tg_game_find_dead, games[i], NULL);
    assert_memory_equal(verdicts[0]->ownership, verdicts[1]->ownership, 25 * sizeof(float));
}

/* The stage, the gaps and the defences; or with a point, its group's status and reason. */
static const char *verdict_text(const char *rows, const char *rules, const char *point)
{
    static char text[2 * TG_MESSAGE_SIZE];
    char reason[TG_MESSAGE_SIZE];
    tg_game *game = game_from(rows, rules, TG_BLACK);
    const tg_graph *graph = tg_game_graph(game);
    tg_verdict *v = NEW(tg_verdict, tg_game_find_dead, game, NULL);
    if (point) {
        const tg_judged_group *group = &v->groups[v->group_of[at(game, point)]];
        snprintf(text, sizeof text, "%d %s%s: %s", group->stone_count, tg_fate_name(group->status),
                 group->basis >= TG_BASIS_CONDITIONAL ? ", checked" : "",
                 tg_judged_group_explain(group, graph, TG_LABELS_STANDARD, reason));
    } else {
        snprintf(reason, sizeof reason, "%s", names_of(graph, v->unsealed, v->unsealed_count));
        snprintf(text, sizeof text, "%s/%s/%s", tg_stage_name(v->stage), reason,
                 names_of(graph, v->defences, v->defence_count));
    }
    return text;
}

TEST(each_group_has_its_reason)
{
    const char *corner = "..OX.../..OX.X./OOOX.../XXXX.../...XXXX/..XXOOO/..XOO.O";
    assert_contains(verdict_text(corner, "", "C7"),
                    "5 dead, checked: one eye only; if White plays");
    assert_contains(verdict_text(corner, "", "E1"), "6 dead, checked: ");
    assert_contains(verdict_text(corner, "", "D7"), "alive: it has room for two eyes, with ");
    assert_contains(verdict_text(".X.X./XXXXX/.O.../.....", "", "B4"),
                    "7 alive, checked: two eyes");
    assert_contains(verdict_text(".X.O.OX./XXXOOOXX/OOOXXXX./.O.OXX.X/OOOOXXXX", "", "B5"),
                    "4 seki, checked: it has no two eyes, but whoever fills");
}

TEST(open_borders_unstable_groups_and_defences_are_reported)
{
    assert_string_equal(
        verdict_text("..XO.../..XO.../..XO.../..XO.../..XO.../..XO.../..XO...", "", NULL),
        "finished//");
    assert_string_equal(verdict_text("...XO..../...XO..../...XO..../...XO..../....O..../...XO..../"
                                     "...XO..../...XO..../...XO....",
                                     "", NULL),
                        "unfinished/D5/");
    const char *three = "...XO.O/...XOOO/...XO.O/XXXXOOO/OOOOOOO/XXXXXOO/X...XOO";
    assert_string_equal(verdict_text(three, "", "A1"),
                        "7 unstable, checked: Black saves it at C1, or White attacks at C1");
    assert_contains(verdict_text(three, "", NULL), "unfinished");
    assert_string_equal(
        verdict_text("..XO.../..XO.../..XO.../..XO.../..XOO../..XOO../...X.O.", "", NULL),
        "finished//C1");
    assert_string_equal(verdict_text("........./........./..X....../........./........./........./"
                                     "......O../........./.........",
                                     "", NULL),
                        "midway//");
}

/* The playouts take it for a seki, and White has too many forcing moves for a short proof. */
TEST(a_bent_four_whose_reading_is_not_checked_leaves_no_doubt)
{
    const char *rows =
        ".XOOOO.../.XXOO.O../..XOO.O../X.XXOO.O./OXX.XO.O./OOOXXXOO./X.OOXXXOO/XOOXXX.XX/X.OOOOX.X";
    tg_verdict *v = NEW(tg_verdict, tg_game_find_dead, game_from(rows, "japanese", TG_BLACK), NULL);
    assert_int_equal(v->dead_count, 12);
    assert_int_equal(v->doubt, TG_COUNT_DOUBT_NONE);
    assert_contains(verdict_text(rows, "japanese", "A5"), "12 dead: bent four");
}

TEST(bent_four_in_the_corner_follows_the_rules)
{
    const char *alone =
        "XX.OX..../XOOOX..../.OXXX..../OOX....../XXX....../........./.X.X.X.X./........./.........";
    const char *with_seki =
        "XX.OX..../XOOOX..../.OXXX..../OOX....../XXX....../........./XXXXXXX../OOOOOOX../.XXX.OX..";
    assert_contains(verdict_text(alone, "japanese", "B8"), "dead, checked: bent four");
    assert_contains(verdict_text(alone, "", "A9"),
                    "alive: the stones that it is fighting are dead");
    assert_string_equal(verdict_text(alone, "", NULL), "finished//");
    assert_contains(verdict_text(alone, "chinese", "B8"), "dead, checked: bent four");
    assert_contains(verdict_text(with_seki, "japanese", "B8"), "dead, checked: bent four");
    assert_contains(verdict_text(with_seki, "chinese", "B8"),
                    "unstable: bent four in the corner: these");
}

static tg_verdict *verdict_on_image(const tg_graph *grid, const tg_stone *stones, int symmetry)
{
    tg_cell extent = tg_graph_extent(grid), image = tg_symmetry_extent(extent, symmetry);
    tg_stone turned[42];
    tg_graph *graph = NEW(tg_graph, tg_graph_grid, image.column, image.row);
    for (tg_point p = 0; p < tg_graph_point_count(grid); p++)
        turned[p] = (tg_stone){tg_symmetry_point(extent, p, symmetry), stones[p].colour};
    tg_game *game = NEW(tg_game, tg_game_new, graph, &tg_preset_at(0)->rules, 0);
    assert_ok(tg_game_set_up(game, turned, tg_graph_point_count(grid),
                             symmetry % 2 ? TG_WHITE : TG_BLACK, NULL));
    return NEW(tg_verdict, tg_game_find_dead, game, &(tg_judge_options){.nodes = 1});
}

TEST(turning_or_mirroring_a_grid_changes_nothing)
{
    tg_random random = {7};
    int dead = 0;
    for (int round = 0; round < 4; round++) {
        tg_graph *grid = board(round % 2 ? "5" : "4x6");
        int32_t size = tg_graph_point_count(grid);
        tg_stone stones[42];
        for (tg_point p = 0; p < size; p++)
            stones[p].colour = round == 3 && p > size / 2 ? stones[size - 1 - p].colour
                                                          : (tg_colour)tg_random_below(&random, 3);
        tg_verdict *first = verdict_on_image(grid, stones, 0);
        dead += first->dead_count;
        for (int symmetry = 1; symmetry < TG_SYMMETRIES; symmetry++) {
            tg_verdict *other = verdict_on_image(grid, stones, symmetry);
            for (tg_point p = 0; p < size; p++)
                if (stones[p].colour)
                    assert_int_equal(
                        first->groups[first->group_of[p]].is_dead,
                        other->groups[other->group_of[tg_symmetry_point(grid->extent, p, symmetry)]]
                            .is_dead);
            assert_float_equal(first->lead, other->lead, 0.001);
        }
    }
    assert_true(dead > 0);
}

static bool have_same_ownership(const tg_game *game, tg_judge_options one, tg_judge_options other)
{
    tg_verdict *a = NEW(tg_verdict, tg_game_find_dead, game, &one);
    tg_verdict *b = NEW(tg_verdict, tg_game_find_dead, game, &other);
    bool is_same = true;
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++)
        is_same &= a->ownership[p] == b->ownership[p];
    return is_same;
}

TEST(the_built_in_network_has_a_say_unless_it_is_declined_or_does_not_know_the_board)
{
    tg_network *builtin = builtin_network();
    tg_judge_options usual = {0}, given = {builtin}, declined = {builtin, .only_playouts = true};
    tg_game *game = game_from("..XO./..XO./..XO./..XO./..XO.", "japanese", TG_BLACK);
    assert_true(have_same_ownership(game, usual, given));
    assert_false(have_same_ownership(game, usual, declined));
    assert_true(have_same_ownership(game, declined, (tg_judge_options){.only_playouts = true}));
    game = game_from("..XO./..XO./..XO./..XO.", "japanese", TG_BLACK);
    assert_true(have_same_ownership(game, usual, declined));
}

TEST(a_judge_loads_the_network_when_it_is_needed_and_keeps_it)
{
    tg_game *tiny = game_from(".X./XXO", "", TG_BLACK);
    tg_game *game = game_from("..XO./O.XO./..XO./..XO./..XO.", "", TG_BLACK);
    tg_judge *judge;
    assert_int_equal(tg_judge_new(&judge, &(tg_judge_options){.nodes = -1}, NULL),
                     TG_ERROR_ARGUMENT);
    assert_ok(tg_judge_new(&judge, NULL, NULL));
    for (int call = 0; call < 3; call++) {
        long blocks = heap_live_blocks();
        tg_verdict *verdict = NEW(tg_verdict, tg_judge_find_dead, judge, call ? game : tiny, NULL);
        assert_true(!call || (verdict->dead_count == 1 && verdict->dead[0] == at(game, "A4")));
        free_early(verdict);
        assert_int_equal(heap_live_blocks() > blocks, call == 1);
    }
    tg_judge_free(judge);
}

TEST(a_stop_leaves_out_the_reading)
{
    tg_game *game = game_from("...XO.O/XXXXOO./OOOOOOO", "chinese", TG_BLACK);
    tg_stop *stop = new_stop();
    for (int is_stopped = 0; is_stopped <= 1; is_stopped++) {
        tg_verdict *verdict =
            NEW(tg_verdict, tg_game_find_dead, game, &(tg_judge_options){.stop = stop});
        tg_basis basis = verdict->groups[verdict->group_of[at(game, "A2")]].basis;
        assert_int_equal(basis >= TG_BASIS_CONDITIONAL, !is_stopped);
        tg_stop_raise(stop);
    }
}
