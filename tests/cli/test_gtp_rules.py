"""Which rules, and which handicap, `tengen gtp` counts by."""

import json

from speaking_gtp import GtpTest

# Black holds columns A to D, and White the rest and a dead stone at B4. Black has 28 points to 21
# by area, and 22 to 14 by territory. As the board stands, Black has 7 to 22.
ENDED = "(;SZ[7]KM[0.5]{}AB[da:dg]AW[ea:eg][bd];B[];W[])"
BY_AREA, BY_TERRITORY, AS_IT_STANDS = "= B+6.5", "= B+7.5", "= W+15.5"


class RulesOfRecords(GtpTest):
    def setUp(self) -> None:
        super().setUp()
        for name in ["Chinese", "Japanese", "Tromp-Taylor"]:
            self.write(name, ENDED.format(f"RU[{name}]"))
        self.write("plain", ENDED.format(""))

    def test_each_record_brings_its_own_rules_and_komi(self) -> None:
        for commands, score in [
            ("loadsgf Chinese", BY_AREA),
            ("loadsgf Tromp-Taylor", AS_IT_STANDS),
            ("loadsgf Chinese; loadsgf Japanese", BY_TERRITORY),
            ("loadsgf Chinese; loadsgf plain", BY_TERRITORY),
            ("komi 9; tengen-rules; kata-get-rules; loadsgf Chinese", BY_AREA),
            ("loadsgf Chinese; komi 1.5", "= B+5.5"),
        ]:
            self.assertEqual(self.last(f"{commands}; final_score"), score, commands)

    def test_a_rule_set_that_was_chosen_outranks_them(self) -> None:
        count = "loadsgf Chinese; final_score"
        self.assertEqual(self.last(count, "--rules", "japanese"), BY_TERRITORY)
        for choice in [
            "kgs-rules japanese",
            "tengen-rules ko=simple japanese",
            "kata-set-rules korean",
            'kata-set-rules {"scoring":"TERRITORY"}',
        ]:
            self.assertEqual(self.last(f"{choice}; {count}"), BY_TERRITORY, choice)
        self.assertEqual(self.replies(f"kgs-rules martian; {count}")[-1], BY_AREA)

    def test_a_single_option_that_was_chosen_changes_only_itself(self) -> None:
        load, wanted = "loadsgf Chinese; tengen-rules", "= chinese-official ko=simple"
        self.assertEqual(self.last(load, "--ko", "simple"), wanted)
        for choice in ["tengen-rules ko=simple", "kata-set-rule ko SIMPLE"]:
            self.assertEqual(self.last(f"{choice}; {load}", "--ko", "situational"), wanted)


class RulesOfClients(GtpTest):
    def score(self, commands: str, *args: str) -> str:
        self.write("a.sgf", ENDED.format(""))
        return self.last(f"loadsgf a.sgf; {commands}; final_score", *args)

    def rules(self, commands: str) -> dict:
        return json.loads(self.last(f"{commands}; kata-get-rules")[2:])

    def test_an_unfriendly_pass_keeps_dead_stones_only_under_area_scoring(self) -> None:
        for commands, score in [
            ('kata-set-rules {"scoring":"TERRITORY","friendlyPassOk":false}', BY_TERRITORY),
            ('kata-set-rules {"friendlyPassOk":false,"score":"TERRITORY"}', BY_TERRITORY),
            ("kata-set-rules koSIMPLEscoreTERRITORYtaxSEKIsui0", BY_TERRITORY),
            ("kata-set-rule friendlyPassOk false", BY_TERRITORY),
            ("kata-set-rules tromp-taylor; kata-set-rule scoring TERRITORY", BY_TERRITORY),
            ("kata-set-rule scoring AREA", BY_AREA),
            ('kata-set-rules {"friendlyPassOk":true}', BY_AREA),
            ("kata-set-rules koSIMPLEscoreAREAtaxNONEsui0whbN-1fpok1", BY_AREA),
            ("kata-set-rules {}", AS_IT_STANDS),
            ("kata-set-rule friendlyPassOk false; kata-set-rule scoring AREA", AS_IT_STANDS),
        ]:
            self.assertEqual(self.score(commands), score, commands)

    def test_keys_that_are_left_out_take_katagos_defaults(self) -> None:
        defaults = self.rules("kata-set-rules aga; kata-set-rules {}")
        self.assertEqual(
            list(defaults.values()), [False, False, "POSITIONAL", "AREA", True, "NONE", "0"]
        )
        self.assertEqual(
            self.rules('kata-set-rules {"scoring":"TERRITORY"}'),
            {**defaults, "scoring": "TERRITORY", "tax": "SEKI"},
        )

    def test_katagos_names_mean_what_they_do_there_and_read_back(self) -> None:
        for name, values in {
            "Japanese": [False, False, "SIMPLE", "TERRITORY", False, "SEKI", "0"],
            "chinese": [True, False, "SIMPLE", "AREA", False, "NONE", "N"],
            "chinese_ogs": [True, False, "POSITIONAL", "AREA", False, "NONE", "N"],
            "bga": [True, False, "SITUATIONAL", "AREA", False, "NONE", "N-1"],
            "new zealand": [True, False, "SITUATIONAL", "AREA", True, "NONE", "0"],
            "ancient-area": [True, False, "SIMPLE", "AREA", False, "ALL", "0"],
            "goe": [True, False, "POSITIONAL", "AREA", True, "NONE", "0"],
        }.items():
            found = self.rules(f"kata-set-rules {name}")
            self.assertEqual(list(found.values()), values, name)
            self.assertEqual(self.rules(f"kata-set-rules {json.dumps(found)}"), found)
        self.assertEqual(self.score("kata-set-rules ing; komi 7"), "= 0")

    def test_the_client_of_cgos_brings_its_rules_unless_others_were_chosen(self) -> None:
        greeting = "cgos-opponent_name rival"
        self.assertEqual(self.score(greeting), AS_IT_STANDS)
        self.assertEqual(self.score(greeting, "--rules", "chinese"), BY_AREA)
        self.assertEqual(
            self.last(f"{greeting}; {greeting}; tengen-rules", "--ko", "simple"),
            "= tromp-taylor ko=simple suicide=none",
        )

    def test_with_the_line_for_cgos_it_captures_dead_stones_and_wins(self) -> None:
        self.write("a.sgf", "(;SZ[7]KM[0.5]AB[da:dg]AW[ea:fg][gb][gd][gf][aa:ab])")
        moves = "; play w pass; genmove b" * 14
        flags = "--rules", "tromp-taylor", "--suicide", "none"
        found = self.replies(f"loadsgf a.sgf{moves}; gogui-rules_captured_count", *flags)
        first_pass = found.index("= pass")
        self.assertEqual((set(found[first_pass:-1]), found[-1]), ({"=", "= pass"}, "= 2 0"))

    def test_trusted_moves_may_break_ko_and_suicide_but_need_an_empty_point(self) -> None:
        ko = "boardsize 4; set_position b A2 b B1 w B2 w C1; play w A1; play b B1"
        suicide = "boardsize 4; set_position b A1 w A2 w B2 w C1; play b B1"
        for commands, taken in [(ko, "= 1 1"), (suicide, "= 0 2")]:
            self.assertEqual(self.last(commands), "? illegal move")
            found = self.replies(
                f"{commands}; gogui-rules_captured_count; play b B2; genmove w", "--trust-moves"
            )
            self.assertEqual(found[-4:-1], ["=", taken, "? illegal move"])
            self.assertEqual(found[-1][0], "=")

    def test_the_first_pass_takes_the_button_and_does_not_help_to_stop_play(self) -> None:
        for rules in [
            "kata-set-rules aga-button",
            'kata-set-rules {"hasButton":true,"friendlyPassOk":true}',
            "kata-set-rules koSIMPLEscoreAREAtaxNONEsui0button1fpok1",
            "kata-set-rules chinese; kata-set-rule hasButton true",
        ]:
            self.assertIs(self.rules(rules)["hasButton"], True)
            self.assertEqual(self.score(rules), "= B+7", rules)
            self.assertEqual(self.score(f"{rules}; gg-undo 2; play w pass"), "= B+6", rules)
        moves = "kata-set-rules aga-button; loadsgf a.sgf; gogui-rules_legal_moves"
        self.assertIn("pass", self.last(moves))
        self.assertEqual(self.last(f"{moves}; play b pass; gogui-rules_legal_moves"), "=")
        by_territory = 'kata-set-rules {"hasButton":true,"scoring":"TERRITORY"}'
        self.assertEqual(self.score(by_territory), BY_TERRITORY)


class HandicapByPlay(GtpTest):
    """On 5x5 Black ends with columns A to C and White with the rest: 15 points to 10."""

    START = "boardsize 5; kata-set-rules chinese; komi 0.5"
    RUN = "play b C1; play b C2; play b C3"
    REST = (
        "play w D1; play b C4; play w D2; play b C5; play w D3; play b pass; play w D4; "
        "play b pass; play w D5; kata-set-rule friendlyPassOk false"
    )

    def score(self, opening: str, after: str = "name") -> str:
        return self.last(f"{self.START}; {opening}; {self.REST}; {after}; final_score")

    def test_it_is_compensated_however_it_is_sent(self) -> None:
        self.write("run.sgf", "(;SZ[5]KM[0.5];B[ce];B[cd];B[cc])")
        self.write("stated.sgf", "(;SZ[5]KM[0.5]HA[3];B[ce];B[cd];B[cc])")
        for opening in [
            "loadsgf run.sgf 3; play b C3",
            f"loadsgf stated.sgf 1; komi 0.5; {self.RUN}",
            f"{self.RUN}; final_score; gg-undo 3; komi 0.5; {self.RUN}",
            "set_free_handicap C1 C2 C3",
            self.RUN,
            "set_position b C1 b C2 b C3",
            f"{self.RUN}; play b A1; final_score; undo",
            f"{self.RUN}; komi 0.5",
            "play b C1; play b C2; printsgf; komi 0.5; play b C3",
        ]:
            self.assertEqual(self.score(opening), "= B+1.5", opening)

    def test_it_lasts_through_a_change_of_rules_and_a_saved_game(self) -> None:
        self.assertEqual(self.score(self.RUN, "kata-set-rule whiteHandicapBonus N-1"), "= B+2.5")
        self.assertEqual(self.score(self.RUN, "printsgf a.sgf; loadsgf a.sgf"), "= B+1.5")
        self.assertIn("HA[3]", self.read("a.sgf"))
        self.assert_fields(self.answer("check", "a.sgf"), illegal=[])

    def test_other_openings_are_no_handicap(self) -> None:
        for number, opening in enumerate(
            [
                f"{self.RUN}; play w E1",
                "set_position b C1 b C2 b C3 w E1",
                "play b C1; play w pass; play b C2; play w pass; play b C3",
                f"{self.RUN}; final_score; gg-undo 2; play w E1; play b C2; play b C3",
            ]
        ):
            self.assertEqual(self.score(opening), "= B+4.5", opening)
            saved = f"komi 0.5; printsgf {number}.sgf; loadsgf {number}.sgf"
            self.assertEqual(self.score(opening, saved), "= B+4.5", opening)

    def test_the_engine_is_told_of_it_and_the_komi_stays(self) -> None:
        played = self.last(f"{self.START}; {self.RUN}; kata-raw-nn 0")
        by_komi = f"{self.START}; kata-set-rule whiteHandicapBonus 0; komi 3.5; {self.RUN}"
        self.assertEqual(played, self.last(f"{by_komi}; kata-raw-nn 0"))
        self.assertEqual(self.last(f"{self.RUN}; printsgf; kgs-rules aga; get_komi"), "= 6.5")
