/* The formats other than SGF. The files are the fuzzers' seeds. */
#include "support.h"

static const char *as_sgf(const tg_record *record)
{
    return sgf_from(record, "SZ[");
}

TEST(gib_has_passes_and_an_implied_handicap)
{
    assert_string_equal(
        as_sgf(record_of(file_text("fuzz/seeds/gib/game.gib"))),
        "SZ[9]BR[5K]PB[Black]DT[2020-01-02]C[Hello]KM[6.5]RE[W+2.5]TM[600]OT[3x30 byo-yomi]"
        "GN[Cup]PC[Here]PW[White]HA[2]AB[cg][gc];W[ee];B[];W[cc])");
}

TEST(ngf_adds_the_half_point_of_an_even_game)
{
    assert_string_equal(as_sgf(record_of(file_text("fuzz/seeds/ngf/game.ngf"))),
                        "SZ[9]GN[Cup]WR[3D]PW[White]BR[2K]PB[Black]PC[Here]KM[6.5]DT[2020-01-02]RE["
                        "B+2.5];B[ee];W[];B[cd])");
    assert_string_equal(as_sgf(record_of(file_text("fuzz/seeds/ngf/older.ngf"))),
                        "SZ[9]GN[Cup]PW[White]PB[Black]DT[2020-01-02]HA[2]KM[0]AB[cg][gc];W[ee])");
}

TEST(ugf_has_setup_comments_and_review_variations)
{
    assert_string_equal(as_sgf(record_of(file_text("fuzz/seeds/ugf/game.ugi"))),
                        "SZ[9]HA[2]KM[0.50]RE[W+2.5]RU[JPN]DT[2020-01-02]PW[White]WR[2k]AB[cg][gc]"
                        ";W[ee]LB[bh:A]C[Good](;B[])(;B[ai]C[Hello]))");
}

TEST(a_file_that_is_cut_short_says_so)
{
    tg_record *record = record_of("\\HS\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 3 3\r\nSTO 0 3 2 4");
    assert_contains(tg_record_warning(record, 0), "line 5, column 1: this stone lacks");
    assert_contains(tg_record_warning(record, 1), "ends before");
    assert_string_equal(as_sgf(record), "SZ[19];B[dd])");
}

TEST(files_joined_end_to_end_are_a_collection)
{
    static const char *const paths[] = {"fuzz/seeds/gib/game.gib", "fuzz/seeds/ngf/game.ngf",
                                        "fuzz/seeds/ugf/game.ugi"};
    for (int i = 0; i < TG_COUNT_OF(paths); i++) {
        char twice[4096];
        const char *alone = as_sgf(record_of(file_text(paths[i])));
        snprintf(twice, sizeof twice, "%s%s", file_text(paths[i]), file_text(paths[i]));
        tg_reader *reader;
        tg_record *record;
        assert_ok(tg_reader_new(&reader, NULL, NULL));
        tg_reader_start(reader, twice, strlen(twice));
        for (int game = 0; game < 3; game++) {
            assert_ok(tg_reader_next(&record, reader, NULL));
            assert_string_equal(record ? as_sgf(OWNED(tg_record, record)) : "",
                                game < 2 ? alone : "");
        }
        tg_reader_free(reader);
    }
}

TEST(a_damaged_header_or_a_missing_line_is_noticed)
{
    char text[2048];
    snprintf(text, sizeof text, "Subject: game\n\n%s", file_text("fuzz/seeds/ngf/game.ngf"));
    assert_contains(as_sgf(record_of(text)), "SZ[9]GN[Cup]WR[3D]PW[White]");
    assert_contains(as_sgf(record_of("[Header]\nHdcp = 0,6,50\n[Data]\n")), "KM[6.5]");
    tg_record *record = record_of("\\GS\nSTO 0 2 1 3 3\nSTO 0 4 1 4 4\nSTO 0 5 2 4 1");
    assert_contains(tg_record_warning(record, 0), "jump from 2 to 4");
    assert_string_equal(as_sgf(record), "SZ[19];B[dd];B[ee])");
}

TEST(a_diagram_that_is_only_partly_understood_is_refused)
{
    static const char *const cases[][2] = {{". X .\n. O .\n. @ .\n. . .", "line 3"},
                                           {"a . .\n. X .\n. O .", "line 1"},
                                           {"X.OO\n.XO.\nXXOQ", "line 3"},
                                           {"XXOQ\n.XO.\nX.OO", "line 1"},
                                           {"X.OO\n.XO.\nXX@O\n.XO.\n.XO.", "line 3"},
                                           {"X.OO\n.XO.\nXXO…", "line 3"},
                                           {"19 . X\n18 O .", "rows 19 to 18"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record;
        assert_fails(tg_record_parse(&record, cases[i][0], strlen(cases[i][0]), ERR),
                     TG_ERROR_FORMAT, cases[i][1]);
    }
}

TEST(diagrams_are_positions)
{
    static const char *const cases[][2] = {
        {"X O .\n. . O\n", "SZ[3:2]AB[aa]AW[ba][cb])"},
        {"Look:\r\n\r\nxo.\r\n+.o\r\n\r\nNice?", "SZ[3:2]AB[aa]AW[ba][cb])"},
        {"   A B C\n 2 ● ○ · 2\n 1 . .(O)1   WHITE (O) has captured 0 stones\n",
         "SZ[3:2]AB[aa]AW[ba][cb])"},
        {"$$ -------\n$$ | X . |\n$$ | . O |\n$$ -------", "SZ[2]AB[aa]AW[bb])"},
        {"$$B\n$$ X 1 |\n$$ a 2 |\n$$ ----+", "SZ[19]PL[B]AB[rr]LB[rs:a];B[sr];W[ss])"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++)
        assert_string_equal(as_sgf(record_of(cases[i][0])), cases[i][1]);
    assert_string_equal(
        as_sgf(record_of(file_text("fuzz/seeds/diagram/both.txt"))),
        "SZ[9]GN[A corner]PL[W]LB[da:a]AB[ab][cb][db]AW[bb]CR[cb][cc]SQ[db];W[ba];B[ca])");
    tg_record *record;
    assert_true(tg_record_parse(&record, "X O .\n. O\n. . .", 15, ERR));
    assert_string_equal(test_error.message,
                        "line 2, column 1: this row has 2 points, but the first has 3");
}

TEST(a_diagram_that_was_pasted_or_spaced_keeps_every_row)
{
    /* The text, its first board, and a part of the first warning or NULL for none. */
    static const char *const cases[][3] = {
        {"X…\n.O..\n…O\n….", "SZ[4]AB[aa]AW[bb][dc])"},
        {"X\x85\n.O..\n\x85O\n\x85.", "SZ[4]AB[aa]AW[bb][dc])"},
        {"X…\n.O.\n..O", "SZ[3]AB[aa]AW[bb][cc])", "line 1, column 1: '…' is read as two"},
        {"\u00A0X\u00A0.\u00A0.\n．Ｏ．\n・・Ｏ", "SZ[3]AB[aa]AW[bb][cc])"},
        {"$$ \u2013\u2014\n$$ | X… |\n$$ |…O |\n$$ \u2014", "SZ[4:2]AB[aa]AW[db])"},
        {"X..\n.O.\n\n..O", "SZ[3]AB[aa]AW[bb][cc])",
         "line 3, column 1: the rows before and after this blank line are read as one"},
        {"X..\r\n\r\n.O.\r\n\r\n..O\r\n", "SZ[3]AB[aa]AW[bb][cc])", "are read as one"},
        {"X...\n.O..\n\n..O.", "SZ[4:2]AB[aa]AW[bb])", "not read as one"},
        {"..O.\n\nX...\n.O..", "SZ[4:2]AB[aa]AW[bb])", "not read as one"},
        {"X.\n.O\n\nO.", "SZ[2]AB[aa]AW[bb])", "not read as one"},
        {"X.\n.O\n\nO.\n.X", "SZ[2]AB[aa]AW[bb])"},
        {"$$ ---\n$$ | X . |\n\n$$ | . O |\n\n$$ ---", "SZ[2]AB[aa]AW[bb])", "are read as one"},
        {"$$ ---\n$$ | X . |\n$$ ---\n\n$$ ---\n$$ | . O |\n$$ ---", "SZ[2:1]AB[aa])"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        assert_int_equal(tg_record_warning_count(record), cases[i][2] != NULL);
        if (cases[i][2])
            assert_contains(tg_record_warning(record, 0), cases[i][2]);
        assert_string_equal(as_sgf(record), cases[i][1]);
    }
}

TEST(only_what_begins_as_a_record_looks_like_one)
{
    static const char *const records[] = {"\xEF\xBB\xBF \n(;B[aa])", "(\nSZ[9];", "\\HS\n",
                                          "$$B\n$$ X ."};
    static const char *const others[] = {"", "An example: (;B[aa])", "(define x 1)",
                                         "[Header]\nx=1", "\x89PNG"};
    for (int i = 0; i < TG_COUNT_OF(records); i++)
        assert_true(tg_looks_like_record(records[i], strlen(records[i])));
    for (int i = 0; i < TG_COUNT_OF(others); i++)
        assert_false(tg_looks_like_record(others[i], strlen(others[i])));
    assert_true(tg_looks_like_record("\xFF\xFE(\0;\0B\0[\0", 10));
}
