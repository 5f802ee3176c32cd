#include "support.h"

/* Makes moves of these lengths in milliseconds, up to a negative one, and shows the clock. */
static const char *after(const char *spec, const tg_milliseconds *moves)
{
    static char text[TG_TIME_TEXT_SIZE];
    tg_time_control control;
    assert_ok(tg_time_control_parse(&control, spec, NULL));
    tg_clock clock = tg_clock_start(&control);
    for (; *moves >= 0; moves++)
        clock = tg_clock_move(&control, clock, *moves);
    return clock.expired ? "lost" : tg_clock_format(&control, clock, text);
}

#define AFTER(spec, ...) after(spec, (const tg_milliseconds[]){__VA_ARGS__, -1})

TEST(absolute_time_runs_out_at_exactly_zero)
{
    assert_string_equal(AFTER("1h30m", 1000), "1:29:59");
    assert_string_equal(AFTER("10s", 4000, 5999), "0:01");
    assert_string_equal(AFTER("10s", 4000, 6000), "lost");
    assert_string_equal(AFTER("none", 99999999), "");
}

TEST(fischer_adds_after_the_move_and_then_caps)
{
    assert_string_equal(AFTER("10s+5s", 9000), "0:06");
    assert_string_equal(AFTER("10s+5s", 10000), "lost");
    assert_string_equal(AFTER("10s+5s:12s", 1000, 0), "0:12");
}

TEST(byoyomi_loses_each_period_that_runs_out)
{
    assert_string_equal(AFTER("10s+3x30s", 9000), "0:01");
    assert_string_equal(AFTER("10s+3x30s", 39900), "0:30 (3)");
    assert_string_equal(AFTER("10s+3x30s", 40000), "0:30 (2)");
    assert_string_equal(AFTER("10s+3x30s", 99999, 29999), "0:30 (1)");
    assert_string_equal(AFTER("10s+3x30s", 100000), "lost");
}

TEST(canadian_time_starts_again_on_the_last_stone)
{
    assert_string_equal(AFTER("10s+3/1m", 15000), "0:55 /2");
    assert_string_equal(AFTER("0+3/1m", 10000, 10000, 10000), "1:00 /3");
    assert_string_equal(AFTER("0+3/1m", 30000, 30000), "lost");
}

TEST(time_controls_are_written_as_they_are_read)
{
    static const char *const good[] = {"none",          "90s",      "2h",       "5m+10s",
                                       "5m+0.500s:10m", "0s+5x30s", "10m+25/5m"};
    static const char *const bad[] = {"",        "10",        "0s",    "5m+",   "5m+0x30s",
                                      "5m+3x0s", "5m+10s:1m", "1001h", "5x30s", "-5m"};
    tg_time_control control;
    char text[TG_TIME_TEXT_SIZE];
    for (int i = 0; i < TG_COUNT_OF(good); i++) {
        assert_ok(tg_time_control_parse(&control, good[i], NULL));
        assert_string_equal(tg_time_control_format(&control, text), good[i]);
    }
    static const char *const typed[][2] = {{"5m + 10s : 10m", "5m+10s:10m"},
                                           {"10 min + 3 × 30 s", "10m+3x30s"},
                                           {"10m + 25 / 5m", "10m+25/5m"}};
    for (int i = 0; i < TG_COUNT_OF(typed); i++) {
        assert_ok(tg_time_control_parse(&control, typed[i][0], NULL));
        assert_string_equal(tg_time_control_format(&control, text), typed[i][1]);
    }
    for (int i = 0; i < TG_COUNT_OF(bad); i++)
        assert_int_equal(tg_time_control_parse(&control, bad[i], NULL), TG_ERROR_ARGUMENT);
}
