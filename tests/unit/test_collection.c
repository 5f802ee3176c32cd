/* Ranks, dates, filters and win rates. */

#include "support.h"

TEST(ranks_rise_with_strength)
{
    static const struct {
        const char *text;
        int32_t rank; /* 0 for none */
    } cases[] = {{"15k?", -15}, {"5級", -5},  {"3 dan", 3}, {"三段", 3}, {"9p", 109},
                 {"P9", 109},   {"2dp", 102}, {"7", 0},     {"100k", 0}, {"pro", 0}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        int32_t rank = 0;
        assert_int_equal(tg_rank_parse(&rank, cases[i].text, NULL) == TG_OK, cases[i].rank != 0);
        assert_int_equal(rank, cases[i].rank);
    }
}

TEST(a_filter_accepts_or_rejects_a_game_or_says_what_is_wrong)
{
    static const char *const cases[][3] = {{"player", "SHUSA", "yes"},
                                           {"white", "shusa", "no"},
                                           {"event", "ear", "yes"},
                                           {"rank", "5d..", "yes"},
                                           {"rank", "..1d", "no"},
                                           {"rank", "2d..5k", "rising range"},
                                           {"date", "1846-09", "yes"},
                                           {"date", "..1845", "no"},
                                           {"date", "1846-13", "date takes"},
                                           {"komi", "0..0.5", "yes"},
                                           {"handicap", "2..", "no"},
                                           {"result", "black", "yes"},
                                           {"result", "B+R", "no"},
                                           {"result", "X", "B+0.5"},
                                           {"size", "19", "yes"},
                                           {"size", "x", "size: "},
                                           {"colour", "B", "not a condition"}};
    tg_record *record =
        record_of("(;SZ[19]PB[Shusaku]BR[4d]WR[8d]GN[Ear-reddening]DT[1846-09-11,14]KM[0]RE[B+2])");
    assert_int_equal(tg_record_date(record), 18460911);
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_filter *filter;
        tg_error err;
        assert_ok(tg_filter_new(&filter, NULL));
        if (tg_filter_add(filter, cases[i][0], cases[i][1], &err))
            assert_true(strlen(cases[i][2]) > 3 && strstr(err.message, cases[i][2]));
        else
            assert_string_equal(tg_filter_accepts(filter, record) ? "yes" : "no", cases[i][2]);
        tg_filter_free(filter);
    }
}

TEST(win_rates_are_kept_apart_by_board_and_handicap)
{
    static const char *const games[] = {"(;SZ[19]RE[B+R])", "(;SZ[9]HA[2]RE[W+1])",
                                        "(;SZ[19]RE[0])", "(;SZ[9]RE[W+T])"};
    tg_win_rates rates = {0};
    for (int i = 0; i < TG_COUNT_OF(games); i++) {
        tg_record *record = record_of(games[i]);
        assert_ok(tg_win_rates_add(&rates, record, NULL));
    }
    const tg_win_rate *rows = rates.rows;
    assert_true(rates.count == 3 && rows[0].white_wins == 1 && rows[1].has_handicap);
    assert_true(rows[2].games == 2 && rows[2].black_wins == 1 && rows[2].draws == 1);
    tg_free(rates.rows);
}
