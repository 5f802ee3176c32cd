"""Counting by the judge: reasons, unfinished games, and records whose results differ."""

from harness import ProgramTest

# A wall each on 9x9, and a white stone in Black's corner. Black has 27 points and White 36.
WALLS = "SZ[9]KM[0]AB[da:di]AW[ea:ei][aa]"
GAP = "SZ[9]KM[0]AB[da:dd][df:di]AW[ea:ei]"

# White's seven stones at the top live if White moves first, and not otherwise.
OPEN_GROUP = "SZ[9]KM[0.5]RU[Chinese]AB[ab][ib][ac][dc][cd][gd][hd][af:if]AW[da][bb:gb][ag:ig]PL[B]"
# White's six stones die in a fight that is long enough for the wall at E9 to matter.
NAKADE = "SZ[9]KM[0]AB[ad:ed][ea:ec][fe:fi][bb]AW[ac:dc][da:db][gf:gi]"


class Judging(ProgramTest):
    def score(self, text):
        return self.answer("score", "-", stdin=f"(;{text})")

    def test_each_group_has_a_status_and_a_reason(self):
        found = self.score(WALLS)
        self.assert_fields(found, result="W+8", stage="finished", unsealed=[], lead=None)
        self.assertEqual([group["status"] for group in found["groups"]], ["dead", "alive", "alive"])
        text = self.tengen("score", "-", stdin=f"(;{WALLS})")
        self.assertRegex(text, r"White's 1 stone at A9: dead \(.+\); no eye")
        self.assertNotIn("alive", text)
        self.assertIn("at D9: alive", self.tengen("score", "--groups", "-", stdin=f"(;{WALLS})"))

    def test_an_open_border_gets_an_estimate_and_no_confident_result(self):
        found = self.score(GAP)
        self.assert_fields(found, stage="unfinished", unsealed=["D5"])
        self.assertTrue(-25 < found["lead"] < -5, found["lead"])
        text = self.tengen("score", "-", stdin=f"(;{GAP})")
        self.assertRegex(text, r"^\S+: Not finished. By an estimate, White leads by about")
        self.assertIn("A border is still open at D5.", text)

    def test_a_doubtful_group_is_named_and_the_count_is_not_given_as_sure(self):
        found = self.score(OPEN_GROUP)
        self.assert_fields(found, result="B+26.5", stage="finished", doubt="winner")
        doubtful = [group for group in found["groups"] if group["doubtful"]]
        self.assertEqual([(len(g["stones"]), g["status"]) for g in doubtful], [(7, "dead")])
        self.assertEqual(self.score(WALLS)["doubt"], "none")
        self.write("game.sgf", f"(;{OPEN_GROUP})")
        doubt = "The winner is not sure.\nWhite's 7 stones at D9: dead, but in doubt.\n"
        text = self.tengen("score", "game.sgf")
        self.assertIn(doubt + "Counted that way: Black wins", text)
        self.assertIn("at D9: dead (in doubt); it is expected to be captured, but", text)
        self.assertIn(doubt, self.tengen("show", "--count", "game.sgf"))
        self.assertIn(doubt, self.tengen("play", "game.sgf", stdin="pass\npass\nquit\n"))

    def test_gtp_tells_of_a_doubt_outside_its_reply(self):
        self.write("game.sgf", f"(;{OPEN_GROUP})")
        for command in ["final_score", "final_status_list dead"]:
            done = self.run_tengen("gtp", stdin=f"loadsgf game.sgf\n{command}\n")
            self.assertNotIn(b"doubt", done.stdout)
            self.assertIn(b"White's 7 stones at D9: dead, but in doubt.", done.stderr)

    def test_a_conditional_status_names_its_stones_and_is_not_called_proved(self):
        found = self.score(NAKADE)
        (dead,) = [group for group in found["groups"] if "D9" in group["stones"]]
        self.assert_fields(dead, status="dead", proven=False, basis="conditional", assumed=["E9"])
        self.assertEqual(found["dead_from"], "estimate")
        text = self.tengen("score", "-", stdin=f"(;{NAKADE})")
        self.assertIn("dead (conditional: if the chain at E9 is safe);", text)

    def test_odd_positions_are_labelled(self):
        for text, stage in [
            ("SZ[9]", "midway"),
            ("SZ[3]AB[aa:cc]", "finished"),
            ("SZ[3]AB[ba:bc]", "finished"),
            ("SZ[19]RE[W+R];B[dd];W[pp];B[dp]", "midway"),
        ]:
            self.assert_fields(self.score(text), stage=stage, dead=[], differs=False)
        self.assertIn("not legal", str(self.score("SZ[2]AB[aa:ab]AW[ba:bb]")["notes"]))
        self.assert_refused(["score", "--dead", ",", "-"], "no point", stdin="(;SZ[3])")

    def test_an_unstable_group_is_called_so_and_the_engine_settles_it(self):
        self.write("game.sgf", "(;SZ[9]AB[ac:ec][ea:eb][fa:fi]AW[ab:db][da][ga:gi]PL[W];W[])")
        self.assertRegex(self.tengen("score", "game.sgf"), r"White's 5 stones at \w+: unstable")
        flags = ["--visits", 800, "--seed", 1, "--threads", 1]
        self.assertIn("= B9", self.tengen("gtp", *flags, stdin="loadsgf game.sgf\ngenmove B\n"))

    def test_a_collection_lists_the_results_that_differ(self):
        results = ["W+8", "B+1", "W+R", "0"]
        self.write("all.sgf", "".join(f"(;{WALLS}RE[{result}])" for result in results))
        self.assertEqual(
            [line["differs"] for line in self.lines("score", "all.sgf")], [False, True] * 2
        )
        self.assertTrue(
            self.tengen("score", "all.sgf").endswith(
                "differs from the count in 2 of 4 games:\n"
                "  all.sgf, game 2: recorded B+1, counted W+8\n"
                "  all.sgf, game 4: recorded 0, counted W+8\n"
            )
        )

    def test_the_terminal_names_open_borders_and_gives_reasons(self):
        self.write("game.sgf", f"(;{GAP}AW[aa]PL[B])")
        said = self.tengen("play", "game.sgf", stdin="pass\npass\nwhy\nwhy E5\nquit\n")
        self.assertIn("The game is not finished", said)
        self.assertRegex(said, r"open at D5(.|\n)*1 stone at A9: dead(.|\n)*9 stones at E9: alive")

    def test_the_engine_closes_a_border_and_passes_once_nothing_is_left(self):
        for position, move in [(GAP, "[C-E][4-6]"), ("SZ[9]KM[0]AB[ea:ei]AW[fa:fi][aa]", "pass")]:
            self.write("game.sgf", f"(;{position}PL[W];W[])")
            script = "loadsgf game.sgf\nkomi -30\ngenmove B\n"
            self.assertRegex(
                self.tengen("gtp", "--visits", 500, "--seed", 1, "--threads", 1, stdin=script),
                f"= {move}\n\n$",
            )
