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
