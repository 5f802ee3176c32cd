"""tengen match: resuming, shards and merging, and the statistics against worked values."""

import json
import math
import shutil
import unittest

from harness import TENGEN
from matches import MatchTest, engine, loser

PLAYERS = engine("a"), loser("b")


class ResumingTest(MatchTest):
    def test_only_missing_games_are_played(self):
        self.play(*PLAYERS, games=2, out="match")
        self.assertEqual(self.play(*PLAYERS, games=2, out="match"), [])
        self.assertEqual([g["game"] for g in self.play(*PLAYERS, games=4, out="match")], [3, 4])
        self.assert_fields(self.summary, games=4, planned=4)

    def test_a_log_cut_anywhere(self):
        self.play(*PLAYERS, games=4, out="match")
        whole = self.read("match/log.jsonl")
        last_line = whole.rindex("\n", 0, -1) + 1
        for length in (10, last_line - 1, last_line, last_line + 40, len(whole) - 2):
            self.write("match/log.jsonl", whole[:length])
            self.play(*PLAYERS, games=4, out="match")
            self.assertEqual(self.logged(), [1, 2, 3, 4])
            self.assertEqual(self.summary["pairings"][0]["wins"], 4)

    def test_other_settings_are_refused(self):
        self.play(*PLAYERS, out="match")
        before = self.read("match/log.jsonl")
        for args, setting in [
            ([*PLAYERS, "--komi", 7], "komi"),
            ([*PLAYERS, "--ko", "positional"], "rules"),
            ([*PLAYERS, "--clock", "1m"], "clock"),
            ([*PLAYERS, "--seed", 2, "--shard", "1/2"], "seed"),
            (PLAYERS[::-1], "engines"),
        ]:
            self.assert_refused(["match", "--size", 5, *args], f'"{setting}"')
        self.assertEqual(self.read("match/log.jsonl"), before)


class ShardTest(MatchTest):
    def test_logs_merge_however_they_are_joined(self):
        for shard, wanted in ((1, [1, 2, 5, 6]), (2, [3, 4])):
            games = self.play(*PLAYERS, "--shard", f"{shard}/2", games=6, out=f"m{shard}")
            self.assertEqual([game["game"] for game in games], wanted)
        one, two = self.read("m1/log-1-of-2.jsonl"), self.read("m2/log-2-of-2.jsonl")
        *merged, summary = self.lines("match", "--report", "m1", "m2", "m1/log-1-of-2.jsonl")
        self.assertEqual([line.get("game") for line in merged], [None, 1, 2, 5, 6, 3, 4])
        self.assertEqual(summary["pairings"][0]["pairs"], [0, 0, 0, 0, 3])
        for joined in (two + one + two, one + one[:-50] + two):
            self.assertEqual(self.lines("match", "--report", "-", stdin=joined)[-1], summary)
        done = self.run_tengen("match", "--report", "-", stdin=one + "{oops\n" + two)
        self.assertIn(b"1 damaged line", done.stderr)
        self.assertIn(b"6 of 6 games", done.stdout)

    def test_logs_of_different_matches_do_not_merge(self):
        self.play(*PLAYERS, out="m1")
        self.play(*PLAYERS, out="m2", size=7)
        self.assert_refused(["match", "--report", "m1", "m2"], '"board"')

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel(self):
        match = [TENGEN, "match", "--size", "5", "-n", "12", "--shard", "{}/3", *PLAYERS]
        self.run_here(["parallel", "--quote", *match, ":::", "1", "2", "3"], input=b"", check=True)
        self.assertEqual(self.logged("match/log-2-of-3.jsonl"), [3, 4, 9, 10])
        self.assertIn("12 of 12 games", self.tengen("match", "--report", "match"))
        self.assertEqual(len(list(self.folder.glob("match/*.sgf"))), 12)
        self.assertEqual(self.play(*PLAYERS, games=12, out="match"), [])


def expected_score(elo):
    return 1 / (1 + 10 ** (-elo / 400))


def best_likelihood(counts, mean):
    """The most likely distribution over three equally spaced scores with a mean, by trial."""
    most = 2 * min(mean, 1 - mean)
    middles = (most * step / 20000 for step in range(1, 20000))
    chances = ((1 - mean - middle / 2, middle, mean - middle / 2) for middle in middles)
    return max(sum(n * math.log(p) for n, p in zip(counts, three)) for three in chances)


class StatisticsTest(MatchTest):
    def report(self, outcomes, *args, paired=False):
        """The summary of games that the first engine won (w), lost (l) or drew (d)."""
        settings = {"engines": [{"name": "a"}, {"name": "b"}], "paired": paired}
        lines = [{"type": "match", "match": "m", "games": len(outcomes), "settings": settings}]
        for index, outcome in enumerate(outcomes):
            swap = paired and index % 2
            sides = {"black": {"name": "ab"[swap]}, "white": {"name": "ba"[swap]}}
            winner = {"w": "BW"[swap], "l": "WB"[swap], "d": None}[outcome]
            lines += [{"type": "game", "match": "m", "game": index + 1, "winner": winner, **sides}]
        log = "\n".join(map(json.dumps, lines))
        return self.lines("match", "--report", "-", *args, stdin=log)[-1]

    def assert_elo(self, summary, *wanted):
        found = [summary["pairings"][0][key] for key in ("elo", "elo_low", "elo_high")]
        self.assertEqual([value and round(value, 1) for value in found], list(wanted))

    def test_elo_of_single_games(self):
        # 0.75 ± 1.96 √(0.1875 / 100) is 0.66513 to 0.83487.
        self.assert_elo(self.report("w" * 75 + "l" * 25), 190.8, 119.2, 281.5)

    def test_elo_of_pairs(self):
        # The mean is 0.575 and the variance 0.081875, so 0.51892 to 0.63108.
        pairs = "ll" * 5 + "dl" * 20 + "wl" * 20 + "lw" * 10 + "dd" * 5 + "wd" * 20 + "ww" * 20
        summary = self.report(pairs + "w", paired=True)
        self.assert_fields(summary["pairings"][0], pairs=[5, 20, 35, 20, 20], wins=91)
        self.assert_elo(summary, 52.5, 13.2, 93.3)
        self.assertAlmostEqual(summary["engines"][1]["elo"], -52.5, 1)

    def test_results_without_spread_prove_no_certainty(self):
        # Wilson's intervals: 10 of 10 gives from 0.72247, and 5 of 10 gives 0.23659 to 0.76341.
        self.assert_elo(self.report("ww" * 10, paired=True), None, 166.2, None)
        self.assert_elo(self.report("wl" * 10, paired=True), 0, -203.5, 203.5)
        self.assert_elo(self.report("w", paired=True), None, None, None)

    def test_sprt_without_draws_is_walds(self):
        # Each win adds ln(0.571463 / 0.5) = 0.133592, and each loss ln(0.428537 / 0.5) = -0.154231.
        for wins, losses, llr, accepted in [
            (60, 40, 1.8463, None),
            (64, 36, 2.9976, "H1"),
            (43, 57, -3.0467, "H0"),
        ]:
            test = self.report("w" * wins + "l" * losses, "--sprt", "0,50")["sprt"]
            self.assertAlmostEqual(test["llr"], llr, delta=0.001)
            self.assertEqual(test["accepted"], accepted)

    def test_sprt_of_pairs(self):
        summary = self.report(
            "ll" * 20 + "wl" * 90 + "ww" * 40, "--sprt=-10,30,.05,.1", paired=True
        )
        h0, h1 = (best_likelihood([20, 90, 40], expected_score(elo)) for elo in (-10, 30))
        self.assertAlmostEqual(summary["sprt"]["llr"], h1 - h0, delta=0.001)
        self.assertAlmostEqual(summary["sprt"]["lower"], -2.2513, 4)  # ln(0.1 / 0.95)
        self.assertAlmostEqual(summary["sprt"]["upper"], 2.8904, 4)  # ln(0.9 / 0.05)

    def test_sprt_stops_a_match_for_good(self):
        # A pair won twice adds ln(0.759747 / 0.5) = 0.4184, so the eighth passes ln 19 = 2.9444.
        args = *PLAYERS, "--sprt", "0,200"
        self.assertEqual(len(self.play(*args, games=100, out="match")), 16)
        self.assertEqual(self.summary["sprt"]["accepted"], "H1")
        self.assertEqual(self.play(*args, games=100, out="match"), [])
        self.assertIn("H1 accepted", self.tengen("match", "--report", "match"))
        self.play(*PLAYERS[::-1], "--sprt", "0,200", "-j", 2, games=100)
        self.assertEqual(self.summary["sprt"]["accepted"], "H0")
        self.assertLess(self.summary["games"], 100)
