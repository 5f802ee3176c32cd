/* Each shortcut in reading and replaying a record, against the general way, on seeded random text.
 */
#include "record/sgf_properties.h"
#include "record/sgf_scan.h"
#include "rules/game.h"
#include "support.h"

#define PICK(random, choices) (choices)[tg_random_below(random, TG_COUNT_OF(choices))]

TEST(a_simple_value_ends_where_the_general_scan_says)
{
    static const char *const parts[] = {"]",  "]", "]", "[", "\\", "a",   "ab",   "6.5",  " ",
                                        "\n", ";", "(", ")", "B[", "KM[", "\x7F", "\xB0", "é"};
    static const uint16_t ids[] = {TG_ID_LONG, TG_ID_B, TG_ID('K', 'M'), TG_ID('P', 'B'),
                                   TG_ID('C', 0)};
    tg_random random = {1};
    int simple = 0;
    for (int round = 0; round < 100000; round++) {
        char text[64] = "", *end = text;
        for (int left = tg_random_below(&random, 10); left > 0; left--)
            end += snprintf(end, 4, "%s", PICK(&random, parts));
        unsigned traits = tg_traits_of(PICK(&random, ids));
        tg_value_extent quick = tg_sgf_scan_value(text, end, traits);
        tg_value_extent general = tg_sgf_scan_any_value(text, end, traits);
        assert_true(quick.end == general.end && quick.ending == general.ending &&
                    quick.stray_bracket == general.stray_bracket);
        for (const char *c = text; quick.is_simple && c < quick.end; c++)
            assert_true(*c >= ' ' && *c < 0x7F && *c != '\\');
        simple += quick.is_simple;
    }
    assert_true(simple > 1000 || !TG_FAVOURS_SPEED);
}

/* One seed gives one game, of up to 1500 nodes. A gap after each name turns the parser's shortcuts
 * off. */
static tg_record *random_record(uint64_t seed, const char *gap)
{
    static const char *const sizes[] = {"5", "9:13", "19", "30"};
    static const char *const others[][2] = {
        {"C", "a"},  {"AB", "bb"}, {"AW", "cc"}, {"HA", "2"},  {"KM", "375"}, {"KO", "6.5"},
        {"PL", "W"}, {"TM", "2h"}, {"TGH", "1"}, {"XYZ", "b"}, {"L", "aa"},   {"LB", "ab:x"}};
    static const char *const odd_points[] = {"", "tt", "Aa", "aA", "zz", "a", "aaa", "a{", "`a"};
    tg_random random = {seed};
    tg_buffer text = {0};
    tg_buffer_format(&text, "(;SZ%s[%s]", gap, PICK(&random, sizes));
    int rarity = seed % 2 ? 20 : 2000;
    for (int i = 0, count = tg_random_below(&random, 1500); i < count; i++) {
        while (!tg_random_below(&random, i ? rarity : 2)) {
            const char *const *other = PICK(&random, others);
            tg_buffer_format(&text, "%s%s[%s]", other[0], gap, other[1]);
        }
        char point[3] = "";
        for (int letter = 0; letter < 2; letter++)
            point[letter] = (char)('a' + tg_random_below(&random, 5 + seed % 10));
        const char *value = tg_random_below(&random, rarity) ? point : PICK(&random, odd_points);
        tg_buffer_format(&text, "%s;%c%s[%s]", i % 10 ? "" : "\r\n", "BW"[i % 2], gap, value);
    }
    tg_buffer_text(&text, ")");
    tg_record *record = record_of(tg_buffer_view(&text));
    tg_buffer_release(&text);
    return record;
}

TEST(usual_names_and_plain_moves_are_read_as_any_others_are)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        tg_record *quick = random_record(seed, ""), *general = random_record(seed, " ");
        assert_string_equal(written_sgf(quick), written_sgf(general));
        assert_int_equal(tg_record_warning_count(quick), tg_record_warning_count(general));
        assert_true(quick->node_count == general->node_count &&
                    quick->value_count == general->value_count);
    }
}

TEST(a_record_knows_the_id_of_every_property_that_it_holds)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        tg_record *record = random_record(seed, "");
        assert_ok(tg_record_add(record, record->root, seed % 2 ? "RU" : "LONG", "x", NULL));
        for (const tg_node *node = record->root; node; node = tg_node_following(node))
            TG_EACH_PROPERTY (property, node)
                assert_true(tg_tree_may_hold(record, property->id));
    }
}

TEST(the_main_line_replays_as_the_line_to_its_last_node_does)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        tg_record *record = random_record(seed, "");
        const tg_node *last = tg_record_node_after(record, INT32_MAX);
        tg_replay *quick = replay_of(record);
        tg_replay *general = NEW(tg_replay, tg_record_replay, record, last, NULL);
        assert_ptr_equal(quick->node, last);
        assert_true(quick->illegal_count == general->illegal_count &&
                    quick->cycle_count == general->cycle_count);
        assert_int_equal(quick->game->step_count, general->game->step_count);
        assert_true(tg_game_continues(quick->game, general->game));
    }
}
