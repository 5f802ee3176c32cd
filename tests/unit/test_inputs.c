/* A game as a network's inputs. */
#include "support.h"

#include "network/inputs.h"

static tg_inputs encoded;
static uint32_t planes[TG_MAX_SIDE * TG_MAX_SIDE];

/* Encodes a game into the two above, and checks its legal plays against the referee's. */
static void encode(tg_game *game, tg_view view)
{
    int32_t size = tg_graph_point_count(tg_game_graph(game));
    tg_encoder *encoder = tg_encoder_new(tg_game_graph(game));
    tg_encoder_begin(encoder, game, view);
    encoded = *tg_encoder_finish(encoder, game);
    memcpy(planes, encoded.planes, (size_t)size * sizeof *planes);
    for (tg_point p = 0; p < size && !view.colour && tg_game_phase(game) == TG_PHASE_PLAY; p++) {
        tg_ruling ruling = tg_game_try(game, encoded.colour, p);
        assert_int_equal(encoded.is_legal[p], ruling.reason == TG_LEGAL && ruling.lost != 1);
    }
    tg_encoder_free(encoder);
}

static const char *plane(tg_game *game, int index)
{
    tg_point points[TG_MAX_SIDE * TG_MAX_SIDE];
    int32_t count = 0;
    encode(game, (tg_view){0});
    for (tg_point p = 0; p < tg_graph_point_count(tg_game_graph(game)); p++)
        if (planes[p] >> index & 1)
            points[count++] = p;
    return names_of(tg_game_graph(game), points, count);
}

static const char *plane_in(const char *rows, const char *rules, int index)
{
    tg_game *game = game_from(rows, rules, TG_BLACK);
    return plane(game, index);
}

TEST(stones_liberties_ko_and_moves)
{
    tg_game *game = new_game("5x4", "japanese", 0);
    play(game, "A2 D2 B3 C3 B1 C1 pass B2 C2");
    assert_string_equal(plane(game, TG_PLANE_OWN), "C3 D2 C1");
    assert_string_equal(plane(game, TG_PLANE_OPPOSING), "B3 A2 C2 B1");
    assert_string_equal(plane(game, TG_PLANE_LIBERTIES), "C2 C1");
    assert_string_equal(plane(game, TG_PLANE_LIBERTIES + 1), "C3 B1");
    assert_string_equal(plane(game, TG_PLANE_LIBERTIES + 2), "B3 A2 D2");
    assert_string_equal(plane(game, TG_PLANE_KO), "B2");
    static const char *const moves[] = {"C2", "B2", "", "C1", "B1"};
    for (int i = 0; i < TG_HISTORY; i++) {
        assert_string_equal(plane(game, TG_PLANE_MOVES + i), moves[i]);
        assert_true(encoded.globals[TG_GLOBAL_PASSES + i] == (i == 2));
    }
    encode(game, (tg_view){TG_BLACK});
    assert_int_equal(planes[at(game, "C2")] >> TG_PLANE_MOVES & 1, 0);
    assert_int_equal(planes[at(game, "C2")] >> TG_PLANE_OWN & 1, 1);
}

TEST(ladders_now_and_before_a_breaker)
{
    tg_game *game =
        game_from("......./..X..../.XO..../.X...../......./......./.......", "japanese", TG_WHITE);
    assert_string_equal(plane(game, TG_PLANE_LADDERS + 2), "C5");
    assert_string_equal(plane(game, TG_PLANE_LADDER_START), "");
    play(game, "pass");
    assert_string_equal(plane(game, TG_PLANE_LADDER_START), "D5");
    play(game, "pass");
    assert_ok(tg_game_set_turn(game, TG_WHITE, NULL));
    play(game, "F2");
    assert_string_equal(plane(game, TG_PLANE_LADDERS), "");
    assert_string_equal(plane(game, TG_PLANE_LADDERS + 1), "C5");
}

TEST(area_is_told_under_area_rules_alone)
{
    const char *alive = ".X.OX.O./XXXXXXOO", *seki = ".X.O./XXXOO";
    assert_string_equal(plane_in(alive, "chinese", TG_PLANE_OWN_AREA),
                        "A2 B2 C2 D2 E2 A1 B1 C1 D1 E1 F1");
    assert_string_equal(plane_in(alive, "chinese", TG_PLANE_OPPOSING_AREA), "G2 H2 G1 H1");
    assert_string_equal(plane_in(alive, "japanese", TG_PLANE_OWN_AREA), "");
    assert_string_equal(plane_in(seki, "bga", TG_PLANE_OPPOSING_AREA), "D2 E2 D1 E1");
    assert_string_equal(plane_in(seki, "stone-scoring", TG_PLANE_OPPOSING_AREA), "D2 D1 E1");
}

static void encode_new(const char *size, const char *rules, int32_t handicap, const char *moves)
{
    tg_game *game = new_game(size, rules, handicap);
    play(game, moves);
    encode(game, (tg_view){0});
}

static void check_komi(const char *size, const char *rules, int32_t handicap, const char *moves,
                       float komi, float wave)
{
    encode_new(size, rules, handicap, moves);
    assert_float_equal((encoded.globals[TG_GLOBAL_KOMI] * 20), komi, 1e-3);
    assert_float_equal(encoded.globals[TG_GLOBAL_PARITY], wave, 1e-5);
}

TEST(komi_holds_all_that_is_not_on_the_board)
{
    check_komi("9", "chinese", 0, "", -7.5F, -0.5F);
    check_komi("9", "chinese", 0, "E5", 7.5F, 0.5F);
    check_komi("8", "new-zealand", 0, "E5", 7, 0);
    check_komi("9", "chinese komi=7", 0, "E5", 7.5F, 0.5F);
    check_komi("9", "japanese", 0, "E5", 7.5F, 0);
    check_komi("9", "aga", 4, "", 3.5F, 0.5F);
    check_komi("3", "japanese komi=500", 0, "", -29, 0);
}

static void check_rules(const char *rules, const float *expected)
{
    encode_new("5", rules, 0, "");
    assert_memory_equal(encoded.globals + TG_GLOBAL_SUPERKO, expected, 6 * sizeof(float));
}

TEST(rules_are_told)
{
    check_rules("japanese", (float[]){0, 0, 0, 1, 1, 0});
    check_rules("tromp-taylor", (float[]){1, 0.5F, 1, 0, 0, 0});
    check_rules("french", (float[]){1, -0.5F, 0, 0, 0, 0});
    check_rules("stone-scoring", (float[]){0, 0, 0, 0, 1, 1});
}

TEST(a_last_pass_is_hidden_where_dead_stones_are_agreed_by_area)
{
    static const char *const rules[] = {"chinese", "tromp-taylor", "japanese"};
    for (int i = 0; i < TG_COUNT_OF(rules); i++) {
        encode_new("5", rules[i], 0, "C3 pass");
        assert_true(encoded.globals[TG_GLOBAL_PASS_ENDS] == (i > 0));
        assert_true(encoded.globals[TG_GLOBAL_PASSES] == (i > 0));
        assert_int_equal(planes[12] >> (TG_PLANE_MOVES + 1) & 1, i > 0);
    }
}

TEST(no_move_is_shown_from_before_a_cycle_came_round_twice)
{
    tg_game *game = new_game("2", "japanese long-cycle=play-on", 0);
    play(game, "A1 B2 B1 A2 A1 B1 A1 B2 B1 A2 A1 B1");
    assert_string_equal(plane(game, TG_PLANE_MOVES + 1), "A1");
    play(game, "A1");
    assert_string_equal(plane(game, TG_PLANE_MOVES), "A1");
    assert_string_equal(plane(game, TG_PLANE_MOVES + 1), "");
}

TEST(the_key_ignores_only_the_order_of_moves)
{
    encode_new("5", "tromp-taylor", 0, "A1 B2 C3");
    uint64_t key = encoded.key;
    encode_new("5", "tromp-taylor", 0, "C3 B2 A1");
    assert_true(encoded.key == key);
    encode_new("5", "tromp-taylor komi=7", 0, "C3 B2 A1");
    assert_true(encoded.key != key);
    encode_new("5", "tromp-taylor", 0, "pass B2 A1 pass C3 pass");
    assert_true(encoded.key != key);
}

TEST(legal_plays_are_the_referees_all_through_random_games)
{
    static const char *const rules[] = {"tromp-taylor", "japanese", "aga", "ing"};
    tg_random random = {3};
    int bans = 0;
    for (int round = 0; round < 200; round++) {
        tg_game *game = new_game(round % 3 ? "3x2" : "5", rules[round % 4], 0);
        tg_point legal[25];
        for (int32_t i = 0, count; i < 100 && (count = tg_game_legal_plays(game, legal)); i++) {
            play_at(game, legal[tg_random_below(&random, count)]);
            bans += *plane(game, TG_PLANE_KO) != '\0';
        }
    }
    assert_true(bans > 20);
}
