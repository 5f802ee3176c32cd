/* The solver on the shapes of the textbooks, whose fates are common knowledge. */
#include "life_questions.h"

enum {
    SIDE = 11
};

static bool is_near(char grid[SIDE][SIDE + 1], int x, int y, char kind)
{
    for (int row = y - 1; row <= y + 1; row++)
        for (int column = x - 1; column <= x + 1; column++)
            if (row >= 0 && column >= 0 && row < SIDE && column < SIDE && grid[row][column] == kind)
                return true;
    return false;
}

static void ring(char grid[SIDE][SIDE + 1], char inside, char with)
{
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (grid[y][x] == '.' && is_near(grid, x, y, inside))
                grid[y][x] = with;
}

/* The fates of a black group around an eye space of 'e's, shut in without an outside liberty. */
static const char *eye_space(const char *shape, int left, int top)
{
    char grid[SIDE][SIDE + 1], *rows = (char *)grid, name[TG_NAME_SIZE];
    memset(grid, '.', sizeof grid);
    for (int x = left, y = top; *shape; shape++, x++) {
        if (*shape == '/')
            x = left - 1, y++;
        else
            grid[y][x] = *shape;
    }
    ring(grid, 'e', 'X');
    ring(grid, 'X', 'O');
    for (int y = 0; y < SIDE; y++)
        grid[y][SIDE] = y < SIDE - 1 ? '/' : '\0';
    for (char *c = rows; (c = strchr(c, 'e'));)
        *c = '.';
    int stone = (int)(strrchr(rows, 'X') - rows);
    snprintf(name, sizeof name, "%c%d", "ABCDEFGHJKL"[stone % (SIDE + 1)],
             SIDE - stone / (SIDE + 1));
    return fates(rows, TG_TOPIC_GROUP, name);
}

TEST(three_points_turn_on_the_middle_one)
{
    assert_string_equal(eye_space("eee", 0, 0), "unstable: alive B11, dead B11");
    assert_string_equal(eye_space("eee", 4, 0), "unstable: alive F11, dead F11");
    assert_string_equal(eye_space("eee", 4, 4), "unstable: alive F7, dead F7");
    assert_string_equal(eye_space("ee/e", 0, 0), "unstable: alive A11, dead A11");
    assert_string_equal(eye_space("ee/e", 4, 0), "unstable: alive E11, dead E11");
    assert_string_equal(eye_space("ee/e", 4, 4), "unstable: alive E7, dead E7");
}

TEST(straight_and_bent_four_live)
{
    assert_string_equal(eye_space("eeee", 0, 0), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eeee", 3, 0), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eeee", 3, 4), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eee/..e", 0, 0), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eee/e", 4, 0), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eee/e", 4, 4), "alive: alive pass, alive none");
}

TEST(square_four_is_dead)
{
    assert_string_equal(eye_space("ee/ee", 0, 0), "dead: dead none, dead pass");
    assert_string_equal(eye_space("ee/ee", 4, 0), "dead: dead none, dead pass");
    assert_string_equal(eye_space("ee/ee", 4, 4), "dead: dead none, dead pass");
}

TEST(the_killing_shapes_turn_on_their_vital_points)
{
    assert_string_equal(eye_space("eee/.e", 0, 0), "unstable: alive B11, dead B11");
    assert_string_equal(eye_space("eee/.e", 4, 0), "unstable: alive F11, dead F11");
    assert_string_equal(eye_space("eee/.e", 4, 4), "unstable: alive F7, dead F7");
    assert_string_equal(eye_space("eee/ee", 0, 0), "unstable: alive B11, dead B11");
    assert_string_equal(eye_space("eee/ee", 4, 0), "unstable: alive F11, dead F11");
    assert_string_equal(eye_space("eee/ee", 4, 4), "unstable: alive F7, dead F7");
    assert_string_equal(eye_space(".e/eee/.e", 0, 0), "unstable: alive B10, dead B10");
    assert_string_equal(eye_space(".e/eee/.e", 4, 0), "unstable: alive F10, dead F10");
    assert_string_equal(eye_space(".e/eee/.e", 4, 4), "unstable: alive F6, dead F6");
    assert_string_equal(eye_space("ee/eee/.e", 0, 0), "unstable: alive B10, dead B10");
    assert_contains(eye_space("ee/eee/.e", 4, 0), ", dead F10"); /* Black has other ways to live */
    assert_string_equal(eye_space("ee/eee/.e", 4, 4), "unstable: alive F6, dead F6");
}

TEST(rectangular_six_lives_except_in_the_corner)
{
    assert_string_equal(eye_space("eee/eee", 4, 0), "alive: alive pass, alive none");
    assert_string_equal(eye_space("eee/eee", 4, 4), "alive: alive pass, alive none");
    const char *none = "...XO../...XO../XXXXO../OOOOO../......./......./.......";
    const char *one = "...XO../...XO../XXXXO../.OOOO../OO...../......./.......";
    const char *two = "...XO../...XO../XXXXO../..OOO../OOO..../......./.......";
    assert_string_equal(fate_for(none, TG_TOPIC_GROUP, "D7", TG_WHITE), "dead B6");
    assert_string_equal(fate_for(one, TG_TOPIC_GROUP, "D7", TG_WHITE), "ko B7");
    assert_string_equal(fate_for(two, TG_TOPIC_GROUP, "D7", TG_WHITE), "alive none");
}

TEST(bent_four_in_the_corner_is_a_ko_until_it_has_two_outside_liberties)
{
    const char *tight = "...XO../.XXXO../XXOOO../OOO..../......./......./.......";
    const char *roomy = "...X.O./.XXX.O./XXOOOO./OOO..../......./......./.......";
    assert_string_equal(fate_for(tight, TG_TOPIC_GROUP, "D7", TG_WHITE), "ko B7");
    assert_string_equal(fate_for(roomy, TG_TOPIC_GROUP, "D7", TG_WHITE), "alive none");
}

TEST(bent_four_that_only_the_attacker_can_start_is_dead)
{
    const char *rows = "OO.XO../OXXXO../.XOOO../XXO..../OOO..../......./.......";
    assert_string_equal(fates(rows, TG_TOPIC_GROUP, "D7"), "dead: dead none, dead pass");
    assert_string_equal(fates(rows, TG_TOPIC_RACE, "D7 A7"),
                        "white: white none unchecked, white pass unchecked");
}

TEST(the_l_group_is_dead_and_each_leg_helps)
{
    const char *plain = "......../..XO.O../..XO..../.XXO..../.OOO..../......../.O....../........";
    const char *one_leg = "......../..XO.O../..XO..../.XXO..../.XOO..../.OO...../......../.O......";
    const char *other_leg =
        "........./...XO.O../.XXXO..../.XOOO..../.OO....../........./.O......./........./.........";
    const char *two_legs =
        "........./...XXO.../.XXXOO.../.XOO...../.OO.O..../........./.O......./........./.........";
    assert_contains(fates(two_legs, TG_TOPIC_GROUP, "D8"), "alive: alive pass");
    assert_contains(fates(plain, TG_TOPIC_GROUP, "C7"), "dead: dead none");
    assert_contains(fates(one_leg, TG_TOPIC_GROUP, "C7"), "unstable: alive");
    assert_contains(fates(other_leg, TG_TOPIC_GROUP, "D8"), "unstable: alive");
}

TEST(shared_liberties_make_a_seki)
{
    const char *three = "OX.OOO.XO./OXXXXXXXO./OOOOOOOOO./........../..........";
    const char *eyes = ".X.O.OX../XXXOOOX../OOOXXXX../..O....../.........";
    assert_string_equal(fates(three, TG_TOPIC_GROUP, "B5"), "seki: seki pass, seki pass");
    assert_string_equal(fates(three, TG_TOPIC_RACE, "B5 D5"),
                        "seki: seki pass unchecked, seki pass unchecked");
    assert_string_equal(fates(eyes, TG_TOPIC_GROUP, "B5"), "seki: seki pass, seki pass");
    assert_string_equal(fates(eyes, TG_TOPIC_RACE, "B5 D5"), "seki: seki pass, seki pass");
}

TEST(an_eye_beats_no_eye)
{
    const char *rows = ".X..OO.X./XXXXOOXX./OOOOXXX../...O...../.........";
    assert_string_equal(fates(rows, TG_TOPIC_RACE, "B5 E5"), "black: black pass, black none");
}
