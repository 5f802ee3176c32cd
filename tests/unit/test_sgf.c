/* Reading SGF, sound and damaged, and writing it. */
#include <stdlib.h>

#include "support.h"

#define HEADER "(;FF[4]GM[1]CA[UTF-8]"

/* The record as it is written, without the header's start, the usual size and line breaks between
 * values. Writing what was read back must change nothing. */
static const char *cleaned(const tg_record *record)
{
    static char text[2048];
    char *to = text;
    char *first = written_sgf(record);
    assert_string_equal(first, written_sgf(record_of(first)));
    assert_memory_equal(first, HEADER, strlen(HEADER));
    const char *from = first + strlen(HEADER);
    for (from += strncmp(from, "SZ[19]", 6) ? 0 : 6; *from; from++)
        if (*from != '\n' || !strchr("])", from[-1]))
            *to++ = *from;
    to[-1] = '\0';
    return text;
}

/* The file, what it comes to, and a part of the first warning, or NULL if there must be none. */
typedef const char *const reading[3];

static void check_readings(const reading *cases, int count)
{
    for (int i = 0; i < count; i++) {
        tg_record *record = record_of(cases[i][0]);
        assert_string_equal(cleaned(record), cases[i][1]);
        const char *warning = tg_record_warning_count(record) ? tg_record_warning(record, 0) : NULL;
        if (cases[i][2])
            assert_contains(warning, cases[i][2]);
        else if (warning)
            fail_msg("%s: %s", cases[i][0], warning);
    }
}

#define CHECK_READINGS(...)                       \
    static const reading cases[] = {__VA_ARGS__}; \
    check_readings(cases, TG_COUNT_OF(cases))

TEST(sound_files_keep_all_that_they_hold)
{
    CHECK_READINGS({"(;)", ""}, {" ( ; B [aa] ; W\n[bb]\r\n) \n", ";B[aa];W[bb]"},
                   {"(;SZ[5:9];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ei])))",
                    "SZ[5:9];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ei]))"},
                   {"(;B[aa](;W[bb](;B[cc])))", ";B[aa];W[bb];B[cc]"},
                   {"(;AB[aa:bb][cc]MULTIGOGM[1]XY[a][b];AE[aa]LB[aa:x:y])",
                    "AB[aa:bb][cc]MULTIGOGM[1]XY[a][b];AE[aa]LB[aa:x:y]"},
                   {"(;C[a\\]b\\\\ soft\\\r\nbreak\n\rhard \\q (;) [x\\]])",
                    "C[a\\]b\\\\ softbreak\nhard q (;) [x\\]]"},
                   {"(;XX[a\\:b:c\\:d]AP[x:1])", "XX[a\\:b:c\\:d]AP[x:1]"},
                   {"(;C[open [ bracket];B[aa])", "C[open \\[ bracket];B[aa]"},
                   {"(;PB[ two\nlines ]RE[]KM[-0.5]DT[1996-12-27,28,1997-01])",
                    "PB[two lines]KM[-0.5]DT[1996-12-27,28,1997-01]"},
                   {"(;B[tt];W[]TB[]TW[aa])", ";B[];W[]TW[aa]"},
                   {"(;HA[1];W[]TB[]TW[]C[x])", "TGH[1];W[]TGC[1]C[x]"},
                   {"(;TGH[1]HA[0];W[]TGC[1]TW[aa])", "HA[0];W[]TW[aa]"},
                   {"(;SZ[21];B[tt])", "SZ[21];B[tt]"}, {"(;SZ[52];B[ZA])", "SZ[52];B[ZA]"},
                   {"(;AB[cc:aa][dd:dd])", "AB[aa:cc][dd]"},
                   {"\xEF\xBB\xBF(;PB[é])\r\n\x1A", "PB[é]"});
}

TEST(damage_to_the_grammar_is_repaired_with_a_warning_and_its_place)
{
    CHECK_READINGS({"From: a (b) (;-)\n\n(;B[aa])", ";B[aa]", "line 1, column 1: text before"},
                   {"(;B[aa])\n-- \nbye", ";B[aa]", "line 2, column 1: text after"},
                   {"(;B[aa]))", ";B[aa]", "text after"},
                   {"(\nSZ[9];B[aa])", "SZ[9];B[aa]", "line 2, column 1: a ';' is missing"},
                   {";SZ[9];B[aa])", "SZ[9];B[aa]", "a '(' is missing"},
                   {"(;SZ[9];B[aa]W[bb]B[cc])", "SZ[9];B[aa];W[bb];B[cc]", "a second move"},
                   {"(;;B[aa]B[aa])", ";B[aa]", "given twice"},
                   {"(;;B[aa;W[bb];B[cc)", ";B[aa];W[bb];B[cc]", "a ']' is missing"},
                   {"(;;B[a;[babW]", ";B[a];", "a ']' is missing"},
                   {"(;KM[6.5 PB[A PW[B];B[aa])", "KM[6.5]PB[A]PW[B];B[aa]", "a ']' is missing"},
                   {"(;C[hello;B[aa];W[bb])", "C[hello];B[aa];W[bb]", "a ']' is missing"},
                   {"(;C[al [3k]: hi\nbo [2d]: yo];B[aa])", "C[al [3k\\]: hi\nbo [2d\\]: yo];B[aa]",
                    "not escaped"},
                   {"(;;B[aa]);W[bb])", ";B[aa];W[bb]", "goes on after"},
                   {"(;;B[aa]()(;W[bb]))", ";B[aa];W[bb]", "empty variation"},
                   {"(;;B[aa], 12 ;W[bb])", ";B[aa];W[bb]", "no part of SGF"},
                   {"(;;B[aa]X1[bb])", ";B[aa]", "no property's name"},
                   {"(;;B[aa];W[bb]", ";B[aa];W[bb]", "ends before"},
                   {"(;;B[aa];W[b", ";B[aa];", "ends within"},
                   {"(;;B[aa]C[half a comm", ";B[aa]C[half a comm]", "ends within"},
                   {"(;SiZe[9]CoPyright[x];Black[aa];w[bb]Comment[c])",
                    "SZ[9]CP[x];B[aa];W[bb]C[c]", "SiZe is read as SZ"},
                   {"(;sz[9]Komi[5];b[aa])", "SZ[9]KM[5];B[aa]", "sz is read as SZ"});
}

TEST(wrong_values_are_repaired_and_the_originals_kept)
{
    CHECK_READINGS(
        {"(;SZ[];B[aa])", ";B[aa]", "SZ is empty"}, {"(;SZ[9x13])", "SZ[9:13]"},
        {"(;AB[aa]AW[bb]AB[cc])", "AB[aa][cc]AW[bb]", "AB is repeated"},
        {"(;AB[aa]AB[cc])", "AB[aa][cc]", "column 9: AB is repeated"},
        {"(;;B[aa]TR[aa] TR[cc])", ";B[aa]TR[aa][cc]", "TR is repeated"},
        {"(;AB[aa:bb]AW[bb])", "AB[aa:bb]AW[bb]", "another colour too: AW counts"},
        {"(;HA[3];B[aa];W[bb])", "HA[3];B[aa];W[bb]", "HA[3] does not match the 0 handicap stones"},
        {"(;AB[aa,bb cc])", "AB[aa][bb][cc]", "a list of points"},
        {"(;SZ[5]AB[aa][zz])", "SZ[5]AB[aa]", "AB[zz] is not on the board"},
        {"(;C[a]PB[]C[b]PB[x]PB[y])", "C[a\nb]PB[x]TGO[PB:y]", "more than once"},
        {"(;;B[P D];W[Q4];B[pass])", ";B[pd];W[pp];B[]", "B[P D] is read as B[pd]"},
        {"(;;AB[aa]W[bb]C[x])", ";AB[aa];W[bb]C[x]", "it is split"},
        {"(;PL[2];L[aa][bb]M[cc])", "PL[W];LB[aa:A][bb:B]MA[cc]", "PL[2] is read as W"},
        {"(;HA[7.5])", "TGO[HA:7.5]", "not a number of stones"},
        {"(;HA[2];W[aa])", "HA[2]AB[dp][pd];W[aa]", "standard points"},
        {"(;HA[3];W[dd])", "HA[3]AB[dp][pd][pp];W[dd]", "standard points"},
        {"(;HA[2];B[aa];B[bb];W[cc])", "HA[2];B[aa];B[bb];W[cc]"},
        {"(;KO[6.5]RD[2001-02-03]TE[Cup]HD[0])", "KM[6.5]DT[2001-02-03]EV[Cup]HA[0]",
         "KO stands in for KM"},
        {"(;;SZ[9];B[aa](;W[bb])(;;FF[4]))", "SZ[9];;B[aa](;W[bb])(;;TGO[FF:4])", "in the root"},
        {"(;GC[Final\nSZ[9];B[cc])", "SZ[9]GC[Final];B[cc]", "a ']' is missing"},
        {"(;;B[cc]C[(bo [3k]) and al [2k] hi];W[dd])",
         ";B[cc]C[(bo [3k\\]) and al [2k\\] hi];W[dd]", "not escaped"},
        {"(;C[x];KM[6.5];HA[2];W[cc])", "C[x]KM[6.5]HA[2]AB[dp][pd];;;W[cc]", "standard points"},
        {"(;SIZE[9];WHITE[ff])", "SZ[9];W[ff]", "SIZE is read as SZ"},
        {"(;;B[aa];KM[375]TGR[aga]AB[cc]W[bb])", ";B[aa];KM[375]TGR[aga]AB[cc];W[bb]",
         "it is split"},
        {"(;KM[1x2]KO[6.5])", "TGO[KM:1x2]KO[6.5]", "not a number of points"},
        {"(;KO[][6.5][7])", "KM[6.5]TGO[KM:7]", "KO stands in for KM"},
        {"(;;B[aa]BL[0:07:42])", ";B[aa]BL[462]", "462 seconds"},
        {"(;TM[10 min + 30 sec/move])", "TM[600]OT[30 sec/move]TGO[TM:10 min + 30 sec/move]",
         "600 seconds"},
        {"(;CA[UTF-8]PB[a\x1B[2Jb])", "PB[a\xEF\xBF\xBD\\[2Jb]", "control character"});
}

TEST(free_text_is_read_where_its_meaning_is_plain)
{
    static const char *const cases[][3] = {
        {"KM[6,5]", "KM", "6.5"},
        {"KM[六目半]", "KM", "6.5"},
        {"KM[\u20136.5]", "KM", "-6.5"},
        {"KM[\u2014 6,5]", "KM", "-6.5"},
        {"KM[- 6.5]", "KM", "-6.5"},
        {"KM[\u22126目半]", "KM", "-6.5"},
        {"KM[\uFF0D６．５]", "KM", "-6.5"},
        {"KM[\u2013½]", "KM", "-0.5"},
        {"KM[minus 3]", "KM", "-3"},
        {"RE[Black wins\u20142.5]", "RE", "B+2.5"},
        {"AP[x]AP[foxwq]RU[Chinese]KM[0]RE[B+3]", "RE", "B+6"},
        {"AP[foxwq]RU[Chinese]KM[350]RE[W+1.50]", "RE", "W+3"},
        {"AP[foxwq]RU[Chinese]KM[0]RE[黑胜3子]", "RE", "B+6"},
        {"AP[foxwq]RU[Chinese]KM[375]RE[B+2.5]", "RE", "B+2.5"},
        {"AP[foxwq]RU[Japanese]KM[0]RE[B+3]", "RE", "B+3"},
        {"RU[Chinese]KM[0]RE[B+3]", "RE", "B+3"},
        {"KM[逆コミ５目半]", "KM", "-5.5"},
        {"RE[白二十三目半勝ち]", "RE", "W+23.5"},
        {"RE[黒十目勝ち]", "RE", "B+10"},
        {"RE[Withdrawn]", "RE", "Withdrawn"},
        {"RE[Black wins after 211 moves]", "RE", "B+"},
        {"RE[B+1.5 (150 moves)]", "RE", "B+1.5"},
        {"RE[White 40 Black 45 wins]", "RE", "White 40 Black 45 wins"},
        {"DT[Round 3, May 2001]", "DT", "Round 3, May 2001"},
        {"DT[2001/02/31]", "DT", "2001/02/31"},
        {"KM[6目半]", "KM", "6.5"},
        {"KM[3又3/4子]", "KM", "7.5"},
        {"KM[3.75]", "KM", "7.5"},
        {"KM[-3.75]", "KM", "-7.5"},
        {"KM[375]", "KM", "7.5"},
        {"KM[325]", "KM", "6.5"},
        {"KM[750]", "KM", "7.5"},
        {"KM[550]", "KM", "5.5"},
        {"AP[x]AP[foxwq]KM[50]", "KM", "0.5"},
        {"KM[50]", "KM", "50"},
        {"KM[none]", "KM", NULL},
        {"KM[375]RE[B+0.75]", "RE", "B+1.5"},
        {"RE[White resigns.]", "RE", "B+R"},
        {"RE[Black wins by 3,5 points]", "RE", "B+3.5"},
        {"RE[White lost on time]", "RE", "B+T"},
        {"RE[w + R]", "RE", "W+R"},
        {"RE[Jigo]", "RE", "0"},
        {"RE[294수 흑0.5집승]", "RE", "B+0.5"},
        {"RE[257手完, 白中押し勝ち]", "RE", "W+R"},
        {"RE[黒半目勝ち]", "RE", "B+0.5"},
        {"RE[黑胜1又3/4子]", "RE", "B+3.5"},
        {"RE[Both lost]", "RE", "Both lost"},
        {"RE[B+3?]", "RE", "B+3?"},
        {"DT[2001/8/25 13:07:29]", "DT", "2001-08-25"},
        {"DT[25.08.2001]", "DT", "2001-08-25"},
        {"DT[August 5, 2001]", "DT", "2001-08-05"},
        {"DT[2001年8月5日]", "DT", "2001-08-05"},
        {"DT[20010805]", "DT", "2001-08-05"},
        {"DT[03/04/2001]", "DT", "03/04/2001"},
        {"DT[1933-10-16..1934-01-29]", "DT", "1933-10-16..1934-01-29"},
        {"TM[2h30m]", "TM", "9000"},
        {"TM[1.5h]", "TM", "5400"},
        {"TM[1시간]", "TM", "3600"},
        {"TM[30s/mv]", "TM", "30s/mv"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "(;CA[UTF-8]%s)", cases[i][0]);
        tg_record *record = record_of(text);
        const char *value = tg_record_info(record, cases[i][1]);
        assert_string_equal(value ? value : "(none)", cases[i][2] ? cases[i][2] : "(none)");
        cleaned(record);
    }
}

/* Each game's size, or its error. */
static const char *games_in(const char *text, bool strict)
{
    static char list[1024];
    tg_reader *reader;
    assert_ok(tg_reader_new(&reader, &(tg_reader_options){.strict = strict}, NULL));
    tg_reader_start(reader, text, strlen(text));
    list[0] = '\0';
    for (;;) {
        tg_record *record;
        tg_error err;
        tg_status status = tg_reader_next(&record, reader, &err);
        if (!status && !record)
            break;
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s; ",
                 status ? err.message : tg_graph_description(tg_record_graph(record)));
        tg_record_free(record);
    }
    tg_reader_free(reader);
    return list;
}

TEST(one_bad_game_does_not_stop_a_collection)
{
    assert_string_equal(
        games_in("(;SZ[5])\n(;GM[4])\nnote\n(;SZ[99])(;SZ[7])", false),
        "5x5; line 2, column 3: this is not Go, which is GM[1], but GM[4]; line 4, column 3: "
        "SZ[99]: each side of this board must be from 1 to 52; 7x7; ");
    assert_string_equal(games_in("(;SZ[5];B[aa]\n(;GM[1]SZ[7];B[bb])", false), "5x5; 7x7; ");
    assert_string_equal(games_in("(;KM[6,5])(;SZ[7])", true),
                        "line 1, column 3: KM[6,5] is read as 6.5 points; 7x7; ");
    assert_contains(games_in("(;SZ[5]HA[2];W[aa])", false), "no standard points");
    assert_contains(games_in("", false),
                    "line 1, column 1: this is no Go record: the file is empty");
    assert_contains(games_in("Dear all (you too),\n...\n...\nbye (;)", false), "no Go record");
}

TEST(a_million_nested_variations_are_read_written_and_replayed)
{
    enum {
        DEPTH = 1000000
    };
    char *text = malloc(14 * DEPTH + 16), *end = text + sprintf(text, "(;SZ[3]");
    for (int i = 0; i < DEPTH; i++)
        end += sprintf(end, "(;%c[]", "BW"[i % 2]);
    for (int i = 0; i < DEPTH; i++)
        end += sprintf(end, ")(;)");
    sprintf(end, ")");
    tg_record *record = record_of(text);
    char *written = written_sgf(record);
    free_early(record);
    record = record_of(written);
    tg_replay *replay = replay_of(record);
    assert_int_equal(tg_game_move_count(replay->game), DEPTH);
    free(text);
}

TEST(past_the_limits_a_record_is_refused_and_warnings_are_capped)
{
    char *text = calloc(TG_MAX_RECORD_NODES + 4, 1);
    text[0] = '(';
    memset(text + 1, ';', TG_MAX_RECORD_NODES + 1);
    assert_contains(games_in(text, false), "at most 4000000 nodes");
    for (int i = 0; i < 1000; i++)
        sprintf(text + 3 + 2 * i, "!;");
    tg_record *record = record_of(text);
    assert_int_equal(tg_record_warning_count(record), TG_MAX_WARNINGS + 1);
    free(text);
}

TEST(editing_keeps_values_together_and_as_text)
{
    tg_record *record = record_of("(;PB[a];B[aa](;W[bb])(;W[cc]))");
    const tg_node *root = tg_record_root(record), *added;
    assert_ok(tg_record_add(record, root, "AB", "dd", NULL));
    assert_ok(tg_record_set(record, root, "C", "x];B[ee\\\r\n\x1B", NULL));
    assert_ok(tg_record_add(record, root, "AB", "ee", NULL));
    assert_ok(tg_record_set(record, root, "PB", NULL, NULL));
    assert_int_equal(tg_record_add(record, root, "A]", "", NULL), TG_ERROR_ARGUMENT);
    tg_record_keep_main_line(record);
    assert_ok(tg_record_add_node(&added, record, root, NULL));
    assert_ok(tg_record_set(record, added, "B", "", NULL));
    assert_string_equal(cleaned(record),
                        "AB[dd][ee]C[x\\];B\\[ee\\\\\n\xEF\xBF\xBD](;B[aa];W[bb])(;B[])");
}

TEST(merging_shares_openings_and_keeps_each_games_information)
{
    tg_record *tree = record_of("(;PB[A];B[aa]C[one];W[bb])"),
              *second = record_of("(;PB[B];B[aa]C[two](;W[cc])(;W[bb]TR[aa]))");
    tg_record *small = record_of("(;SZ[9])"), *handicap = record_of("(;AB[aa])");
    assert_ok(tg_record_merge(tree, second, NULL));
    assert_true(tg_record_merge(tree, small, NULL) && tg_record_merge(tree, handicap, NULL));
    assert_string_equal(cleaned(tree), ";B[aa]C[one\n\ntwo](;W[bb]TR[aa];PB[A])(;W[cc];PB[B])");
    assert_string_equal(tg_record_info(tree, "PB"), "A");
}

static void merge_text(tg_record *tree, const char *text)
{
    assert_ok(tg_record_merge(tree, record_of(text), NULL));
}

TEST(merging_drops_a_comment_only_if_it_is_there_whole)
{
    tg_record *tree = record_of("(;C[Game 10])");
    merge_text(tree, "(;C[Game 1])");
    merge_text(tree, "(;C[Game 10])");
    merge_text(tree, "(;C[Game 1])");
    assert_string_equal(tg_node_value(tg_record_root(tree), "C"), "Game 10\n\nGame 1");
}

/* Games with 100 first moves, each with a value of its own in the root. */
static void merge_openings(tg_record *tree)
{
    for (int i = 0; i < 100; i++) {
        char text[64];
        snprintf(text, sizeof text, "(;XI[%d]C[%d];B[%c%c])", i, i, 'a' + i % 10, 'a' + i / 10);
        merge_text(tree, text);
    }
}

TEST(merging_into_a_wide_node_shares_all_that_is_still_there)
{
    tg_record *tree = record_of("(;)");
    const tg_node *root = tg_record_root(tree);
    for (int round = 0; round < 5; round++) {
        if (round == 2)
            tg_record_drop_node(tree, tg_node_child(root));
        if (round == 3)
            assert_ok(tg_record_set(tree, root, "XI", NULL, NULL));
        if (round == 4)
            tg_record_keep_main_line(tree);
        merge_openings(tree);
        int children = 0, values = 0;
        for (const tg_node *node = tg_node_child(root); node; node = tg_node_sibling(node))
            children++;
        for (const tg_property *p = tg_node_properties(root); p; p = tg_property_next(p))
            values += strcmp(tg_property_name(p), "XI") == 0;
        assert_int_equal(children, 100);
        assert_int_equal(values, 100);
    }
}

static uint64_t fingerprint_of(const char *text)
{
    return tg_record_fingerprint(record_of(text));
}

TEST(a_fingerprint_sees_through_turning_and_mirroring_only)
{
    uint64_t game = fingerprint_of("(;SZ[5:3]AB[aa:ba];B[cb];W[eb])");
    assert_true(game == fingerprint_of("(;SZ[5:3]PB[x];AB[dc][ec];B[cb]C[y];W[ab];B[];W[])"));
    assert_true(game == fingerprint_of("(;SZ[3:5]AB[aa][ab];B[bc];W[be])"));
    assert_true(game != fingerprint_of("(;SZ[5:3]AB[aa:ba];B[eb];W[cb])"));
    assert_true(game != fingerprint_of("(;SZ[5:3]AB[aa:ba];B[cb];W[ab])"));
    assert_true(game != fingerprint_of("(;SZ[5:4]AB[aa:ba];B[cb];W[eb])"));
}
