"""tengen solve, and the same questions over GTP and in a game."""

import json

from harness import ProgramTest
from models import contrary_model

# Black has a straight three in the top left corner, so B7 decides.
STONES = "SZ[7]AB[da][ab:db]AW[ea:eb][ac:ec]"
THREE = f"(;{STONES})"
# The same inside a wall that has two eyes, so that nothing need be assumed.
WALLED_STONES = "SZ[7:4]AB[da][ab:db]AW[ea:eb][ac:fc][ad:gd][fb:gb][ga]"
RACE = "(;SZ[9:5]AB[ba][ab:db][ha][gb:hb][ec:gc]AW[ea:fb][bc:dc][ad:bd][dd])"
LADDER = "(;SZ[13]AB[cj][dk][ek]AW[dj])"
CHECKED = ["conditional", "proof"]
THREE_BY_PLAY = "D7 E7 D6 E6 C6 E5 B6 D5 A6 C5 pass B5 pass A5"


class Solve(ProgramTest):
    def solve(self, record, *args):
        return self.answer("solve", "-", "--nodes", 20000, *args, stdin=record)

    def words(self, record, *args):
        return self.tengen("solve", "-", "--nodes", 20000, *args, stdin=record)

    def test_one_side_to_move(self):
        found = self.solve(THREE, "--at", "d7", "--to-play", "W", "--threads", 1)
        self.assert_fields(found, outcome="dead", move="B7", line=["B7"])
        self.assertIn(found["basis"], CHECKED)
        self.assertEqual(found["eyes"][0]["vital"], "B7")

    def test_a_game_with_starting_stones_is_asked_about_at_its_end(self):
        surrounded = ";W[ba];B[ee];W[ab];B[ef];W[ac];B[fe];W[bc];B[dg];W[cb]"
        long_game = "".join(
            f";B[{x}{y}];W[{x}{z}]" for x in "defghijklmnopq" for y, z in ["dn", "eo", "fp"]
        )
        for record, stone in [
            (f"(;SZ[7]AB[bb][ff]AW[fb][bf]{surrounded})", "E3"),
            (f"(;SZ[19]AB[aa]AW[ab]{long_game})", "D16"),
        ]:
            self.assertIn(f"Black's group at {stone}", self.words(record, "--at", stone))
        problem = f"(;{STONES};B[ba])"
        self.assertEqual(self.solve(problem, "--at", "D7")["status"], "unstable")

    def test_two_living_groups_are_no_race(self):
        walls = "(;SZ[6:5]AB[ba:be][ca:ce][ab][ad]AW[da:de][ea:ee][fb][fd])"
        with_dame = "(;SZ[7:5]AB[ba:be][ca:ce][ab][ad]AW[ea:ee][fa:fe][gb][gd])"
        for record, stones in [(walls, "C3,D3"), (with_dame, "C3,E3")]:
            text = self.words(record, "--race", stones)
            self.assertIn("is no race", text)
            self.assertIn("neither group can be captured", text)
            self.assertNotIn("seki", text)
        seki = "(;SZ[5:2]AB[ba][ab:cb]AW[da][db:eb])"
        self.assertIn("is in seki", self.words(seki, "--race", "B1,D1"))

    def test_a_conditional_answer_names_its_stones_and_is_not_called_proved(self):
        # A seki, behind an open wall.
        record = "(;SZ[19]AB[ba][ha][bb:hb]AW[da:ea][aa:ab][ia:ib][ac:ic])"
        question = (record, "--at", "B19", "--to-play", "W")
        found = self.solve(*question, "--sgf", "tree.sgf")
        self.assert_fields(found, outcome="seki", basis="conditional", proven=False)
        self.assertIn("E17", found["assumed_safe"])
        for text in [self.words(*question), self.read("tree.sgf")]:
            self.assertIn("seki (conditional: if the chain at A19 is safe).", text)
            self.assertNotIn("proved", text)
        self.assertEqual(self.solve(record, "--at", "B19")["status_basis"], "conditional")
        self.assertIn("(conditional).", self.words(record, "--at", "B19"))

    def test_a_ko_is_proved_where_its_wall_outlasts_it(self):
        record = "(;SZ[19]AB[da:dc][ac:cc]AW[ea:ed][bd:dd][ae:be])"
        text = self.words(record, "--at", "D19", "--to-play", "W")
        self.assertIn("ko; without ko threats the group is dead (proved).", text)

    def test_a_proof_has_no_condition(self):
        record = f"(;{WALLED_STONES})"
        found = self.solve(record, "--at", "D4", "--to-play", "W")
        self.assert_fields(found, outcome="dead", basis="proof", proven=True, assumed_safe=[])
        text = self.words(record, "--at", "D4")
        self.assertIn("whoever plays first decides.", text)
        self.assertIn("White first: B4, and the group is dead (proved).", text)
        self.assertNotIn("conditional", text)

    def test_each_side_in_turn(self):
        found = self.solve(THREE, "--at", "D7")
        self.assertEqual(found["status"], "unstable")
        self.assert_fields(found["black_first"], outcome="alive", move="B7")
        self.assert_fields(found["white_first"], outcome="dead", move="B7")
        self.assertIn(found["status_basis"], CHECKED)

    def test_a_ko_ban_binds_when_each_side_is_asked_about(self):
        taken = "(;SZ[7]AB[af][ae][be][cd]AW[ag][bf][cg][cf];B[bg])"  # White may not retake at A1
        question = [taken, "--move", 1, "--capture", "B1"]
        both = self.solve(*question)
        for side, key in [("B", "black_first"), ("W", "white_first")]:
            alone = self.solve(*question, "--to-play", side)
            self.assert_fields(both[key], **{k: alone[k] for k in ["outcome", "without_threats"]})
        self.assertEqual(both["white_first"]["without_threats"], "escapes")
        self.assertIn("White first: a ko threat and then A1", self.words(*question))

    def test_words_and_a_numbered_diagram(self):
        text = self.words(THREE, "--at", "D7")
        self.assertIn("Black's group at D7 is unstable", text)
        self.assertIn("White first: B7, and the group is dead (", text)
        self.assertRegex(text, r"7 +\. +O1 +\. +X +O")
        self.assertIn("first: 7B, and", self.words(THREE, "--at", "7D", "--coords", "book"))

    def test_a_try_is_refuted(self):
        text = self.words(THREE, "--at", "D7", "--to-play", "W", "--try", "A7")
        self.assertIn(
            "White's try, A7, fails. Then with Black first: B7, and the group is alive", text
        )
        self.assertRegex(text, r"7 +O1 +X2 +\. +X +O")
        tried = self.solve(THREE, "--at", "D7", "--to-play", "W", "--try", "B7,A7")["tried"]
        self.assert_fields(tried, moves=["B7", "A7"], works=True, to_play="W", outcome="dead")

    def test_a_race_has_its_liberties_counted(self):
        found = self.solve(RACE, "--race", "B5,E5", "--to-play", "W")
        self.assert_fields(found, outcome="black", move=None, shared=1)
        self.assert_fields(found["black"], outside=2, inside=1, eyes=1)
        self.assertIn(
            "White has 1 outside liberty and no eye.", self.words(RACE, "--race", "E5,B5")
        )

    def test_a_ladder_is_played_out(self):
        found = self.solve(LADDER, "--capture", "D4", "--to-play", "B")
        self.assert_fields(found, outcome="captured", move="D5", proven=True)
        self.assertGreater(len(found["line"]), 30)

    def test_a_problem_is_asked_at_its_start_and_a_game_at_its_end(self):
        problem = f"(;{STONES};W[ba])"
        self.assert_fields(self.solve(problem), at="D7", status="unstable")
        self.assertEqual(self.solve(problem, "--at", "D7", "--move", 1)["status"], "dead")
        self.assertIn("looks to be at stake", self.words(problem))
        game = "(;SZ[3:1];B[ba])"
        self.assert_fields(self.solve(game, "--at", "B1"), status="alive", unconditional=True)

    def test_all_flags_the_wrong_solution_in_a_folder(self):
        self.write("set/1.sgf", f"(;{WALLED_STONES}(;W[aa];B[ba])(;W[ba]C[+]))")
        self.write("set/2.sgf", f"(;{WALLED_STONES};W[ca])")
        self.write("set/3.sgf", f"(;{WALLED_STONES})")
        self.write("set/4.sgf", f"(;{WALLED_STONES};W[da])")
        options = ("solve", "set", "--all", "--nodes", 20000, "--threads", 2)
        found = self.lines(*options)
        self.assertEqual([one["record_is_right"] for one in found], [True, False, None, False])
        self.assertEqual([one["working_moves"] for one in found], [["B4"]] * 4)
        (check,) = found[1]["recorded"]
        self.assert_fields(check, move="C4", works=False, doubt=None)
        self.assert_fields(check["after"], move="B4", outcome="alive")
        text = self.tengen(*options)
        self.assertIn("The file's own solution, B4, works: the group is dead (proved).", text)
        self.assertIn("WRONG: the file's own solution, C4, fails to B4: the group is alive (", text)
        self.assertIn("WRONG: the file's own solution, D4, is not a legal move.", text)
        self.assertIn("Of 3 recorded solutions, 2 are wrong.\n", text)

    def test_all_is_unsure_where_the_file_may_be_about_something_else(self):
        record = "(;SZ[11:4]AW[aa][ca:ia][ka][ab:kb][ec:fd]AB[ac:dc][dd][gc:kc][gd][kd];B[id])"
        found = self.solve(record, "--all")
        self.assert_fields(found, at="G2", record_is_right=True)
        question = (record, "--all", "--at", "A2")
        found = self.solve(*question)
        self.assertIsNone(found["record_is_right"])
        self.assert_fields(found["recorded"][0], works=None, doubt="other-group", stone="G2")
        text = self.words(record * 2, *question[1:])
        self.assertIn("UNSURE: the file's own solution, J1, seems to fail to B1", text)
        self.assertIn("But it changes the fate of G2", text)
        self.assertIn("Of 2 recorded solutions, 0 are wrong. The solver is unsure of 2.", text)

    def test_all_accuses_nobody_in_an_open_position(self):
        record = "(;SZ[19]AB[jj][jk]AW[ij][ik][kj][kk];B[aa])"
        self.assertIsNot(self.solve(record, "--all")["record_is_right"], False)

    def test_the_tree_is_a_problem_file_that_checks_out(self):
        self.solve(THREE, "--at", "D7", "--to-play", "W", "--all", "--sgf", "tree.sgf")
        self.assertRegex(self.read("tree.sgf"), r"W\[aa\]C\[Wrong[^]]*\]BM\[1\]\s*;B\[ba\]")
        self.assertEqual(self.answer("check", "tree.sgf")["illegal"], [])
        found = self.answer("solve", "tree.sgf", "--all", "--nodes", 20000)
        self.assert_fields(found, recorded_moves=["B7"], record_is_right=True)
        self.assert_refused(("solve", "-", "--sgf", "tree.sgf"), "--overwrite", stdin=THREE)
        piped = self.tengen("solve", "-", "--sgf", "-", "--nodes", 20000, stdin=THREE)
        self.assertTrue(piped.startswith("(;FF[4]") and piped.endswith(")\n"), piped)

    def test_a_wide_open_group_keeps_its_budget(self):
        record = "(;SZ[19]AB[jj]AW[dd])"
        found = self.solve(record, "--at", "K10", "--to-play", "W")
        self.assertFalse(found["proven"])
        self.assertLessEqual(found["nodes"], 20000)
        self.assertEqual(found, self.solve(record, "--at", "K10", "--to-play", "W"))
        self.assertIn("status", self.answer("solve", "-", "--time", 0.05, stdin=record))

    def test_a_model_is_used_on_a_grid_only(self):
        model = ("--model", self.write("model.txt.gz", contrary_model()))
        self.assertEqual(self.solve(THREE, "--at", "D7", *model)["status"], "unstable")
        self.tengen("play", "--size", "torus:3", "--save", "torus.sgf", stdin="A1")
        done = self.run_tengen("solve", "torus.sgf", "--nodes", 100, *model)
        self.assertIn(b"needs a plain grid", done.stderr)

    def test_bad_input_is_named(self):
        for options, words in [
            (("--at", "G1"), "there is no stone at G1"),
            (("--at", "K10"), "K10"),
            (("--at", "pass"), "a stone on the board"),
            (("--race", "D7,A6"), "both Black's"),
            (("--race", "D7"), "a black stone and a white one"),
            (("--at", "D7,E7"), "one point too many"),
            (("--at", "D7", "--capture", "D7"), "--capture"),
            (("--at", "D7", "--try", "E7"), "Black cannot play E7: the point is occupied"),
            (("--to-play", "x"), "B or W"),
            (("--time", 1, "--nodes", 1), "--nodes"),
            (("--memory", 1), "--memory"),
            (("--move", 3), "there is no move 3"),
        ]:
            self.assert_refused(("solve", "-", *options), words, stdin=THREE)
        airless = "(;SZ[3]AB[aa]AW[ba][ab])"
        self.assert_refused(("solve", "-", "--at", "B3"), "A3 has no liberty", stdin=airless)
        self.assert_refused(("solve", "-"), "no stone on the board", stdin="(;SZ[5])")

    def test_gtp_gives_the_same_answers(self):
        commands = [
            f"loadsgf {self.write('three.sgf', THREE)}",
            "tengen-life D7 w 20000",
            "tengen-life D7",
            "tengen-race D7 E7 b 2000",
            "tengen-capture D7 white 2000",
            "tengen-life A1",
            "tengen-life D7 w 0",
        ]
        replies = self.tengen("gtp", stdin="\n".join(commands)).split("\n\n")[1:]
        life, both, race, capture = (json.loads(reply[2:]) for reply in replies[:4])
        self.assertLessEqual(
            life.items(), self.solve(THREE, "--at", "D7", "--to-play", "W").items()
        )
        self.assertEqual((both["status"], race["shared"]), ("unstable", 0))
        self.assert_fields(capture, outcome="captured", move="B7")
        self.assertEqual(replies[4], "? there is no stone at A1")
        self.assertRegex(replies[5], r"^\? syntax error")

    def test_a_game_answers_about_a_named_group(self):
        moves = "\n".join([*THREE_BY_PLAY.split(), "life d7", "life a1", "life z9"])
        text = self.tengen("play", "--size", 7, stdin=moves)
        self.assertIn("Black first: B7, alive (", text)
        self.assertRegex(text, r"White first: B7, dead \((proved|conditional: if the chain at E7 )")
        self.assertIn("Refused: A1 holds no stone to ask about.", text)
        self.assertEqual(text.count("Refused"), 2)
