/* Eyes, groups and the liberties in a race, told without search. */
#include "support.h"

/* Each eye of the group at a stone: "A1 true 1-1", with its vital point if it has one. */
static const char *eyes_of(const char *rows, const char *stone)
{
    static char text[300];
    char name[TG_NAME_SIZE];
    tg_game *game = game_from(rows, "chinese", TG_BLACK);
    const tg_graph *graph = tg_game_graph(game);
    tg_group *group;
    int length = 0;
    assert_ok(tg_group_at(&group, tg_game_position(game), at(game, stone), NULL));
    text[0] = '\0';
    for (const tg_eye *eye = group->eyes; eye && eye < group->eyes + group->eye_count; eye++)
        length += snprintf(
            text + length, sizeof text - length, "%s%s %s %d-%d%s%s", length ? ", " : "",
            names_of(graph, eye->points, eye->size), tg_eye_kind_name(eye->kind), eye->least,
            eye->most, eye->vital < 0 ? "" : " ",
            eye->vital < 0 ? "" : tg_graph_point_name(graph, eye->vital, TG_LABELS_STANDARD, name));
    snprintf(text + length, sizeof text - length, "%s",
             group->is_unconditional ? "; unconditional" : "");
    tg_group_free(group);
    return text;
}

TEST(one_diagonal_makes_an_eye_false_on_the_edge)
{
    assert_string_equal(eyes_of("..X.X../..XXX../......./......./.......", "C5"), "D5 true 1-1");
    assert_string_equal(eyes_of("..X.X../..XX.../......./......./.......", "C5"),
                        "D5 unfinished 0-1 E4");
    assert_string_equal(eyes_of("..X.X../..XXO../......./......./.......", "C5"), "D5 false 0-0");
}

TEST(two_diagonals_make_one_false_in_the_centre)
{
    assert_string_equal(eyes_of("......./...X.../..X.X../...X.../.......", "C3"), "D3 true 1-1");
    assert_string_equal(eyes_of("......./..OXX../..X.X../..XXX../.......", "C3"), "D3 true 1-1");
    assert_string_equal(eyes_of("......./..OXX../..X.X../..XX.../.......", "C3"),
                        "D3 unfinished 0-1 E2");
    assert_string_equal(eyes_of("......./..OXX../..X.X../..XXO../.......", "C3"), "D3 false 0-0");
}

TEST(eyes_that_hold_each_other_together_are_true)
{
    assert_string_equal(eyes_of(".XXO.../X.XO.../XXOO.../OOO..../.......", "A3"),
                        "A5 true 1-1, B4 true 1-1; unconditional");
}

TEST(eye_space_is_judged_by_its_shape)
{
    assert_string_equal(eyes_of("...X.../XXXX.../......./......./.......", "D5"),
                        "A5 B5 C5 true 1-2 B5");
    assert_string_equal(eyes_of(".O.X.../XXXX.../......./......./.......", "D5"),
                        "A5 B5 C5 true 1-1");
    assert_string_equal(eyes_of("....X../XXXXX../......./......./.......", "E5"),
                        "A5 B5 C5 D5 true 2-2");
    assert_string_equal(eyes_of("..X..../..X..../XXX..../......./.......", "C5"),
                        "A5 B5 A4 B4 true 1-1");
    assert_string_equal(eyes_of("...X.../..XX.../XXX..../......./.......", "D5"),
                        "A5 B5 C5 A4 B4 true 1-2 B5");
    assert_string_equal(eyes_of("......./...X.../......./......./.......", "D4"), "");
}

TEST(a_race_is_counted_by_kinds_of_liberty)
{
    tg_game *game =
        game_from(".X..OO.X./XXXXOOXX./.OOOXXX../OO.O...../.........", "chinese", TG_BLACK);
    const tg_position *position = tg_game_position(game);
    tg_race race;
    assert_ok(tg_race_between(&race, position, at(game, "E5"), at(game, "B5"), NULL));
    assert_memory_equal(&race.black,
                        (&(tg_racer){.outside = 2, .inside = 1, .eyes = 1, .largest_eye = 1}),
                        sizeof race.black);
    assert_memory_equal(&race.white, (&(tg_racer){.outside = 1}), sizeof race.white);
    assert_int_equal(race.shared, 1);
    assert_refused(tg_race_between(&race, position, at(game, "A4"), at(game, "B5"), ERR),
                   "A4 and B5 are both Black's");
}
