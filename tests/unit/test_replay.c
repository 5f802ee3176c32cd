/* From records to games: their terms, and a ruling on every move. */
#include "support.h"

TEST(a_record_gets_the_rules_that_it_implies)
{
    static const struct {
        const char *text, *rules;
        tg_rules_source source;
    } cases[] = {
        {"(;RU[Japanese])", "japanese-official", TG_RULES_NAMED},
        {"(;RU[chinese]RE[B+R])", "chinese-official", TG_RULES_NAMED},
        {"(;RE[B+R])", "japanese-official", TG_RULES_ELSEWHERE},
        {"(;RU[Pair go]RE[Unfinished])", "japanese-official", TG_RULES_ELSEWHERE},
        {"(;)", "japanese", TG_RULES_DEFAULT},
        {"(;RE[?])", "japanese", TG_RULES_DEFAULT},
        {"(;RU[JPN])", "japanese-official", TG_RULES_NAMED},
        {"(;RU[中国规则])", "chinese-official", TG_RULES_NAMED},
        {"(;RU[Tang (Japanese + group tax)])", "stone-scoring", TG_RULES_NAMED},
        {"(;RU[GOE])", "ing", TG_RULES_NAMED},
        {"(;RU[Tromp/Taylor])", "tromp-taylor", TG_RULES_NAMED},
        {"(;;RU[NZ])", "new-zealand", TG_RULES_NAMED},
        {"(;RU[koSIMPLEscoreTERRITORYsui0])", "japanese-official", TG_RULES_NAMED},
        {"(;RU[koSIMPLEscoreTERRITORYtaxNONEsui0])", "japanese-official seki-points=yes",
         TG_RULES_NAMED},
        {"(;RU[{\"scoring\":\"TERRITORY\"}])", "japanese-official ko=positional suicide=multi",
         TG_RULES_NAMED},
        {"(;RU[koSITUATIONALscoreAREAtaxNONEsui1whbN])", "chinese-kgs ko=situational suicide=multi",
         TG_RULES_NAMED},
        {"(;RU[koSIMPLEscoreAREAtaxNONEsui0button1whbN-1])",
         "chinese-kgs ko=simple compensation=n-1 button=yes", TG_RULES_NAMED},
        {"(;RU[{\"hasButton\": true, \"scoring\": \"AREA\", \"suicide\": false}])",
         "chinese-kgs compensation=none button=yes", TG_RULES_NAMED},
        {"(;RU[{\"ko\":\"SIMPLE\",\"scoring\":\"TERRITORY\",\"suicide\":false,\"tax\":\"SEKI\"}])",
         "japanese-official", TG_RULES_NAMED},
        {"(;RU[aga_button])", "aga-button", TG_RULES_NAMED},
        {"(;RU[Chinese + button])", "chinese-official button=yes", TG_RULES_NAMED},
        {"(;RU[zh])", "chinese-official", TG_RULES_NAMED},
        {"(;RU[zh-Hans])", "chinese-official", TG_RULES_NAMED},
        {"(;RU[ko_KR])", "korean", TG_RULES_NAMED},
        {"(;RU[en-US])", "aga", TG_RULES_NAMED},
        {"(;RU[Chinese (scoring: area)])", "chinese-official", TG_RULES_NAMED},
        {"(;RU[US])", "aga", TG_RULES_NAMED},
        {"(;RU[ja])", "japanese-official", TG_RULES_NAMED},
        {"(;RU[ko])", "korean", TG_RULES_NAMED},
        {"(;RU[Ing's rules])", "ing", TG_RULES_NAMED},
        {"(;RU[Chinese]TGR[chinese ties=draw])", "chinese ties=draw", TG_RULES_EXACT},
        {"(;RU[AGA]TGR[chinese ties=draw])", "aga", TG_RULES_NAMED},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i].text);
        tg_terms terms = tg_record_terms(record);
        char text[TG_RULES_TEXT_SIZE];
        assert_string_equal(tg_rules_format(&terms.rules, false, text), cases[i].rules);
        assert_int_equal(terms.source, cases[i].source);
        assert_true(!terms.has_komi && terms.rules.komi == 0);
    }
}

/* The record as it is read after a conversion. */
static tg_record *converted(tg_record *record)
{
    return record_of(written_sgf(record));
}

TEST(without_named_rules_the_komi_may_show_a_count_by_area)
{
    static const char *const cases[][2] = {{"(;KM[7.5])", "chinese-official"},
                                           {"(;KM[7.5]RU[Pair go]RE[B+R])", "chinese-official"},
                                           {"(;KM[2.75]RE[B+R])", "chinese-official"},
                                           {"(;KM[325])", "chinese-official"},
                                           {"(;KM[2又3/4子])", "chinese-official"},
                                           {"(;KM[8]RE[B+R])", "ing"},
                                           {"(;KM[5.5]RE[B+R])", "japanese-official"},
                                           {"(;KM[650]RE[B+R])", "japanese-official"},
                                           {"(;KM[6,5])", "japanese"},
                                           {"(;KM[7.5]RU[Japanese])", "japanese-official"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        assert_string_equal(tg_record_terms(record).rules.preset, cases[i][1]);
        record = converted(record);
        assert_string_equal(tg_record_terms(record).rules.preset, cases[i][1]);
        assert_int_equal(tg_record_terms(record).source == TG_RULES_BY_KOMI, *cases[i][1] != 'j');
    }
}

TEST(compensation_follows_the_stones_that_were_placed)
{
    static const struct {
        const char *text;
        int32_t points;
        bool warns;
    } cases[] = {
        {"HA[2]AB[aa][cc];W[ee]", 2},
        {"HA[2]AB[aa][cc];B[dd];W[ee]", 2},
        {"AB[aa:ac];W[ee]", 3},
        {"HA[2]AB[aa][cc][aa];W[ee]", 2},
        {"HA[3]AB[aa:ac][ab];AB[aa][ac];W[ee]", 3},
        {"AB[aa][aa];W[ee]", 0},
        {"AB[aa][cc]PL[W]", 2},
        {"AB[aa][cc]", 0},
        {"AB[aa][cc];B[dd];W[ee]", 0},
        {"AB[aa][cc];B[];W[]", 0},
        {";B[aa];B[cc];W[ee]", 2},
        {"HA[3]AB[aa][cc];B[dd];W[ee]", 3},
        {"HA[3];B[aa];W[];B[cc];W[];B[dd];W[ee]", 3},
        {";B[aa];W[];B[cc];W[ee]", 0},
        {"HA[1];B[aa];W[ee]", 0},
        {"AB[aa][cc]AW[dd];W[ee]", 0},
        {"HA[2]AB[aa:ac]AW[dd];W[ee]", 2},
        {"TGR[chinese]AB[aa][cc];W[ee]", 0},
        {"HA[4];B[aa];W[ee]", 0, true},
        {"HA[4]AB[aa][cc];W[ee]", 2, true},
        {"HA[2]AB[aa:ac];W[ee]", 3, true},
        {"HA[0]AB[aa][cc];W[ee]", 2, true},
        {"HA[4];B[aa];B[cc];W[ee]", 2, true},
        {"AP[foxwq]KM[0]HA[2];B[aa];B[cc];W[ee]", 2},
        {"AP[x]AP[foxwq]KM[375]HA[0];B[aa];B[cc];W[ee]", 0, true},
        {"AP[foxwq]KM[375]HA[2];B[aa];B[cc];W[ee]", 0, true},
    };
    for (int i = 0; i < 2 * TG_COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "(;SZ[5]RU[Chinese]%s)", cases[i / 2].text);
        tg_record *record = i % 2 ? converted(record_of(text)) : record_of(text);
        tg_replay *replay = replay_of(record);
        tg_count *count = count_with(replay->game, "");
        if (count->white.items[TG_ITEM_COMPENSATION] !=
            (tg_score)cases[i / 2].points * TG_SCORE_UNIT)
            fail_msg("%s", text);
        int32_t warnings = tg_record_warning_count(record);
        assert_int_equal(warnings &&
                             strstr(tg_record_warning(record, warnings - 1), "handicap stones"),
                         cases[i / 2].warns);
    }
}

TEST(what_other_programs_reject_is_not_written_and_not_lost)
{
    tg_record *record = converted(record_of("(;SZ[3]HA[1];B[aa];W[cc]TB[]TW[])"));
    tg_point dead[9];
    tg_replay *replay = replay_of(record);
    assert_int_equal(tg_game_handicap(replay->game), 1);
    assert_int_equal(tg_replay_dead_stones(replay, record, dead), 0);
}

TEST(a_result_in_stones_is_doubled_only_once)
{
    tg_record *record = converted(converted(record_of("(;AP[foxwq]RU[Chinese]KM[0]RE[W+4.50])")));
    assert_string_equal(tg_record_info(record, "RE"), "W+9");
}

TEST(replay_plays_every_move_and_lists_the_illegal_ones)
{
    /* The record, its illegal moves, the position at the end and who is then to move. */
    static const char *const cases[][4] = {
        {"(;SZ[3:1];B[aa];W[aa];B[zz];W[ca];W[])", "2 occupied, 3 off-board, 5 turn, ", "O.O",
         "Black"},
        {"(;SZ[3:1];B[ba];W[aa];B[];W[];B[ca])", "2 suicide, ", ".XX", "White"},
        {"(;SZ[4:1];W[aa];B[da])", "", "O..X", "White"},
        {"(;SZ[5:1];B[aa];B[ba];W[ea];B[ca];B[])", "5 turn, ", "XXX.O", "White"},
        {"(;SZ[5:1]HA[2];B[aa];B[ba];B[ca])", "3 turn, ", "XXX..", "White"},
        {"(;SZ[5:1]AB[ea];B[aa];B[ba])", "2 turn, ", "XX..X", "White"},
        {"(;SZ[4:1];B[aa];AE[aa]AW[da];B[aa];PL[B];B[ba])", "", "XX.O", "White"},
        {"(;SZ[4:1]HA[2]AB[aa][ba])", "", "XX..", "White"},
        {"(;SZ[4:1]AB[aa]AW[da]PL[W])", "", "X..O", "White"},
    };
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        char list[128] = "";
        tg_replay *replay = replay_of(record);
        for (int32_t j = 0; j < replay->illegal_count; j++)
            snprintf(list + strlen(list), sizeof list - strlen(list), "%d %s, ",
                     replay->illegal[j].number, tg_reason_name(replay->illegal[j].reason));
        assert_string_equal(list, cases[i][1]);
        assert_string_equal(rows_of(replay->game), cases[i][2]);
        assert_string_equal(tg_colour_name(tg_game_to_move(replay->game)), cases[i][3]);
    }
}

TEST(any_line_can_be_replayed_to_any_node)
{
    tg_record *record = record_of("(;SZ[4:1]AB[aa](;W[ca];B[])(;W[da]))");
    const tg_node *nodes[] = {tg_record_node_after(record, 0), tg_record_node_after(record, 1),
                              tg_node_sibling(tg_record_node_after(record, 1))};
    const char *const rows[] = {"X...", "X.O.", "X..O"};
    for (int i = 0; i < TG_COUNT_OF(nodes); i++) {
        tg_replay *replay = NEW(tg_replay, tg_record_replay, record, nodes[i], NULL);
        assert_string_equal(rows_of(replay->game), rows[i]);
        assert_int_equal(tg_game_to_move(replay->game), i ? TG_BLACK : TG_WHITE);
    }
}

TEST(marks_of_territory_name_the_dead_stones)
{
    static const char *const cases[][2] = {{";B[ba];W[da];B[]TB[aa][ca:ea];W[])", "D1"},
                                           {";B[ba];W[da]TB[aa]TW[])", ""},
                                           {";B[ba]TB[da];W[da])", "none"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "(;SZ[5:1]%s", cases[i][0]);
        tg_record *record = record_of(text);
        tg_point dead[5];
        tg_replay *replay = replay_of(record);
        int32_t count = tg_replay_dead_stones(replay, record, dead);
        assert_string_equal(count < 0 ? "none" : names_of(tg_record_graph(record), dead, count),
                            cases[i][1]);
    }
}

TEST(the_servers_time_controls_are_understood)
{
    static const char *const cases[][2] = {{"(;TM[600])", "10m"},
                                           {"(;TM[600]OT[5x30 byo-yomi])", "10m+5x30s"},
                                           {"(;TM[0]OT[25 moves / 10 min])", "0s+25/10m"},
                                           {"(;TM[120]OT[7 fischer])", "2m+7s"},
                                           {"(;TM[60]OT[whenever])", "none"},
                                           {"(;TM[0]OT[None])", "none"}};
    for (int i = 0; i < TG_COUNT_OF(cases); i++) {
        tg_record *record = record_of(cases[i][0]);
        tg_time_control control = tg_record_time_control(record);
        char text[TG_TIME_TEXT_SIZE];
        assert_string_equal(tg_time_control_format(&control, text), cases[i][1]);
    }
}
