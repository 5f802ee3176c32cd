"""check, score, count and rules, and what they say to wrong usage."""

from harness import ProgramTest

KO = "(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])"
WALLS = "SZ[5:3]AB[ca:cc]AW[da:dc][ab]"


class Check(ProgramTest):
    def test_a_line_for_each_game(self):
        self.write("a.sgf", '(;SZ[9]KM[6.5]PB[Zoë "Z"]CA[UTF-8];B[ba];W[aa];B[ab])(;GM[2])(;)')
        first, second, third = self.lines("check", "a.sgf", status=2)
        self.assert_fields(
            first,
            file="a.sgf",
            game=1,
            size=[9, 9],
            komi=6.5,
            handicap=0,
            black_name='Zoë "Z"',
            moves=3,
            black_stones=2,
            white_stones=0,
            captured_by_black=1,
            captured_by_white=0,
            illegal=[],
            cycles=[],
            warnings=[],
        )
        self.assertIn("line 1, column 56: this is not Go", second["error"])
        self.assert_fields(third, game=3, komi=None, black_name=None)

    def test_an_illegal_move_is_explained_and_gives_status_1(self):
        found = self.answer("check", "-", stdin=KO, status=1)
        self.assert_fields(found["illegal"][0], move=2, reason="ko", point="B2", colour="W")
        self.assert_fields(found["cycles"][0], move=2, length=2, has_pass=False)
        self.assertEqual([c["stones"] for c in found["cycles"][0]["ko_chains"]], [["B2"], ["C2"]])
        text = self.tengen("check", "--coords", "book", "-", stdin=KO, status=1)
        self.assertIn("move 2: 2B would retake the ko at once", text)
        self.assertIn("cycle of 2 moves, without a pass; ko chains: white 2B, black 2C", text)

    def test_rule_options_override_the_record(self):
        suicide = "(;SZ[3:1]RU[Japanese]AW[ba];B[aa])"
        for flags, reasons in [
            ([], ["suicide"]),
            (["--suicide=all"], []),
            (["--ko", "positional", "--suicide", "all"], ["superko"]),
            (["--ko", "simple", "--rules", "tromp-taylor"], []),
        ]:
            found = self.answer("check", *flags, "-", stdin=suicide, status=len(reasons))
            self.assertEqual([move["reason"] for move in found["illegal"]], reasons)

    def test_strict_and_encoding(self):
        self.write("a.sgf", "(;PB[古力])".encode("gbk"))
        self.assertIn("read as GB18030", self.answer("check", "a.sgf")["warnings"][0])
        self.assert_refused(["check", "--strict", "a.sgf"], "a.sgf: line 1, column 3", "no charset")
        found = self.answer("check", "--strict", "--encoding", "latin1", "a.sgf")
        self.assert_fields(found, black_name="¹ÅÁ¦", warnings=[])

    def test_no_escape_sequence_reaches_the_terminal(self):
        name = self.write(
            "a\x1b[2J.sgf", "(;PB[\x1b\\]0;x\x07]RE[\x1b[31m]C[\u009b1m];B[aa]C[\x1b[m])"
        )
        for command in ["check", "score", "list", "show", "convert"]:
            done = self.run_tengen(command, name)
            for control in ["\x1b", "\x07", "\u009b"]:
                self.assertNotIn(control, (done.stdout + done.stderr).decode(), command)


class Score(ProgramTest):
    def test_the_items_add_up(self):
        found = self.answer("score", "--dead", "a2", "-", stdin=f"(;{WALLS}KM[6.5])")
        self.assert_fields(
            found,
            result="W+2.5",
            dead=["A2"],
            seki=[],
            rules="japanese",
            white_territory=["E3", "E2", "E1"],
            black={"territory": 6, "prisoners": 0, "dead_stones": 1, "total": 7},
            white={"territory": 3, "prisoners": 0, "dead_stones": 0, "komi": 6.5, "total": 9.5},
        )
        self.assertIn("A2", found["black_territory"])

    def test_the_records_marks_are_the_default(self):
        record = f"(;{WALLS}RU[Chinese];B[];W[]TB[aa:bc])"
        self.assert_fields(
            self.answer("score", "-", stdin=record), result="B+3", dead_from="record"
        )
        found = self.answer("score", "--dead", "none", "--komi", "-4,0", "-", stdin=record)
        self.assert_fields(found, result="0", rules="chinese-official")
        found = self.answer("score", "--dead=none", "--komi=-4", "--ties=white", "-", stdin=record)
        self.assertEqual(found["result"], "W+0")

    def test_without_marks_the_dead_stones_are_a_labelled_estimate(self):
        found = self.answer("score", "-", stdin="(;SZ[7]AB[ca:cg]AW[da:dg][aa])")
        self.assert_fields(found, dead=["A7"], dead_from="estimate", result="W+6")
        self.assertIn("estimate", found["notes"][1])
        found = self.answer("score", "-", stdin="(;SZ[9];B[ah];W[ee];B[bi];W[fe];B[];W[])")
        self.assert_fields(found, dead=[], black_territory=["A1"])

    def test_passes_between_handicap_stones_cost_no_pass_stones(self):
        record = "(;SZ[5]KM[0.5]HA[3];B[bb];W[];B[bc];W[];B[bd];W[dc];B[];W[])"
        for rules in ["aga", "bga"]:
            self.assertEqual(
                self.answer("score", "-j1", "--dead=none", "--rules", rules, "-", stdin=record)[
                    "result"
                ],
                "W+0.5",
            )

    def test_a_count_names_its_rules_and_what_it_assumed(self):
        text = self.tengen("score", "--dead", "A2", "-", stdin=f"(;{WALLS}RE[B+R])")
        for part in ["Black wins by 4 points (B+4)", "japanese-official, because", "no komi"]:
            self.assertIn(part, text)

    def test_typed_points_mean_the_labels_on_show(self):
        record = "(;AB[jj]AW[ij])"
        found = self.answer("score", "--coords", "book", "--dead", "10J", "-", stdin=record)
        self.assertEqual(found["dead"], ["K10"])
        done = self.run_tengen("score", "--dead", "10J", "-", stdin=record)
        self.assertIn("Dead stones: J10", done.stdout.decode())
        self.assertIn("--coords book", done.stderr.decode())

    def test_one_game_of_a_collection(self):
        self.write("a.sgf", "(;SZ[2]KM[1])(;SZ[2]KM[2])")
        self.assert_fields(self.answer("score", "--game", 2, "a.sgf"), game=2, result="W+2")
        self.assert_refused(["score", "--game", 3, "a.sgf"], "no game 3", "holds 2")


class CountAndRules(ProgramTest):
    def test_the_published_numbers(self):
        self.assertEqual(self.answer("count", "positions", "--size", "4x4"), {"count": "24318165"})
        self.assertEqual(self.answer("count", "games", "--size", "1x3"), {"count": "907"})
        triangle = self.write("g.txt", "a b\nb c\nc a\n")
        self.assertEqual(self.answer("count", "positions", "--graph", triangle), {"count": "19"})

    def test_all_eight_classes_are_listed(self):
        text = self.tengen("rules")
        self.assertEqual(text.count("suicide:") + text.count("suicide allowed:") - 1, 8)
        self.assertIn("fixed handicap, suicide allowed: (none)", text)
        self.assertIn("either handicap, no suicide: aga bga", text)
        self.assertRegex(self.tengen("rules", "aga", "bga"), r"\* counting +area +territory")
        self.assertIn("approximates", self.answer("rules", "ing")["caveat"])


class WrongUsage(ProgramTest):
    def test_each_gets_one_line_with_the_cause_and_what_is_allowed(self):
        self.write("a.sgf", f"(;{WALLS})")
        self.write("notes.txt", "Dear all,\nno game here.")
        self.write("g.txt", "a b\nb b\n")
        for args, *words in [
            (["chekc"], "no command", "check"),
            (["check"], "PATH..."),
            (["check", "--jsno", "a.sgf"], "--jsno", "--json"),
            (["check", "a.sgf", "--ko"], "--ko needs a value"),
            (["check", "--ko", "super", "a.sgf"], "super", "positional"),
            (["check", "--jobs", "0", "a.sgf"], "--jobs", "1 to 256"),
            (["check", "--shard", "3/2", "a.sgf"], "I from 1 to N"),
            (["check", "--encoding", "x", "a.sgf"], "--encoding", "GBK"),
            (["check", "missing.sgf"], "missing.sgf", "No such file"),
            (["check", "notes.txt"], "notes.txt: line 1", "no Go record"),
            (["score", "--komi", "six", "a.sgf"], "six", "6,5"),
            (["score", "--rules", "martian", "a.sgf"], "martian", "chinese"),
            (["score", "--dead", "B2", "a.sgf"], "B2 holds no stone"),
            (["score", "--dead", "Z9", "a.sgf"], "Z9", "A to E"),
            (["play", "--size", "53"], "1 to 52"),
            (["play", "--handicap", "10"], "2 to 9", "--placement free"),
            (["play", "--handicap", "x"], "whole number"),
            (["play", "--clock", "10"], "5m+10s"),
            (["play", "--graph", "g.txt"], "g.txt: line 2", "itself"),
            (["play", "--continue"], "no saved game"),
            (["play", "a.sgf", "--size", "9"], "new game"),
            (["show", "a.sgf", "--move", "3"], "no move 3"),
            (["show", "a.sgf", "--crop", "middle"], "top-right"),
            (["show", "a.sgf", "-o", "a.gif"], ".png"),
            (["list", "--date", "May", "a.sgf"], "2016-03"),
            (["count", "positions", "--size", "19"], "at most 20 points"),
            (["count", "games", "--size", "2", "--ko", "simple"], "at most 3 points"),
        ]:
            with self.subTest(args):
                self.assert_refused(args, *words)

    def test_a_likely_confusion_names_the_command_to_run(self):
        for args, advice in [
            ("count game.sgf", "`tengen score game.sgf`"),
            ("count a.sgf b.sgf --komi 7", "`tengen score a.sgf`"),
            ("count territory", "`tengen score FILE`"),
            ("count games", "`tengen list`"),
            ("game.sgf", "`tengen show game.sgf`"),
            ("analyze game.sgf", "`tengen review`"),
            ("help semeai", "`tengen solve`"),
        ]:
            self.assert_refused(args.split(), advice)

    def test_the_help_has_the_usual_terms(self):
        for term in ["tsumego", "semeai", "nakade", "unstable"]:
            self.assertIn(term, self.tengen("solve", "--help"))
        for term in ["dame", "unstable"]:
            self.assertIn(term, self.tengen("score", "--help"))

    def test_every_command_has_help(self):
        overview = self.tengen("--help")
        commands = [line.split()[0] for line in overview.splitlines() if line.startswith("  ")]
        self.assertGreaterEqual(len(commands), 8)
        for command in commands:
            self.assertIn(f"Usage: tengen {command}", self.tengen(command, "--help"))
