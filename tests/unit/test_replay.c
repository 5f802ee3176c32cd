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
        tg_record_free(record);
    }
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
        tg_replay *replay;
        char list[128] = "";
        assert_ok(tg_record_replay(&replay, record, NULL, NULL, NULL));
        for (int32_t j = 0; j < replay->illegal_count; j++)
            snprintf(list + strlen(list), sizeof list - strlen(list), "%d %s, ",
                     replay->illegal[j].number, tg_reason_name(replay->illegal[j].reason));
        assert_string_equal(list, cases[i][1]);
        assert_string_equal(rows_of(replay->game), cases[i][2]);
        assert_string_equal(tg_colour_name(tg_game_to_move(replay->game)), cases[i][3]);
        tg_replay_free(replay);
        tg_record_free(record);
    }
}

TEST(any_line_can_be_replayed_to_any_node)
{
    tg_record *record = record_of("(;SZ[4:1]AB[aa](;W[ca];B[])(;W[da]))");
    const tg_node *nodes[] = {tg_record_node_after(record, 0), tg_record_node_after(record, 1),
                              tg_node_sibling(tg_record_node_after(record, 1))};
    const char *const rows[] = {"X...", "X.O.", "X..O"};
    for (int i = 0; i < TG_COUNT_OF(nodes); i++) {
        tg_replay *replay;
        assert_ok(tg_record_replay(&replay, record, nodes[i], NULL, NULL));
        assert_string_equal(rows_of(replay->game), rows[i]);
        assert_int_equal(tg_game_to_move(replay->game), i ? TG_BLACK : TG_WHITE);
        tg_replay_free(replay);
    }
    tg_record_free(record);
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
        tg_replay *replay;
        tg_point dead[5];
        assert_ok(tg_record_replay(&replay, record, NULL, NULL, NULL));
        int32_t count = tg_replay_dead_stones(replay, record, dead);
        assert_string_equal(count < 0 ? "none" : names_of(tg_record_graph(record), dead, count),
                            cases[i][1]);
        tg_replay_free(replay);
        tg_record_free(record);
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
        tg_record_free(record);
    }
}

RUN_TESTS(CASE(a_record_gets_the_rules_that_it_implies),
          CASE(replay_plays_every_move_and_lists_the_illegal_ones),
          CASE(any_line_can_be_replayed_to_any_node), CASE(marks_of_territory_name_the_dead_stones),
          CASE(the_servers_time_controls_are_understood))
