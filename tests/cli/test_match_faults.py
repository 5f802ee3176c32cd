"""tengen match against engines that misbehave, and when it is stopped itself."""

import os
import signal
import subprocess
import sys
import unittest

from matches import MatchTest, engine, loser


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


class FaultTest(MatchTest):
    def assert_costs_one_game(self, fault, reason, detail, *args, result="W+F", **options):
        bad = engine("bad", fault=fault, once=f"once-{self.runs}", pids="pids", **options)
        first, second = self.play(bad, engine("good"), *args)
        self.assert_fields(first, result=result, winner="W", reason=reason)
        self.assertIn(detail, first["black"]["detail"])
        self.assertNotIn("fault", first["white"])
        self.assertIn(f"RE[{result}]", self.record(first))
        self.assertIn(f"GC[bad, {reason}", self.record(first))
        self.assert_fields(second, result="W+6.5", reason="count")
        self.assertEqual([row["faults"] for row in self.summary["engines"]], [{reason: 1}, {}])
        pids = self.heard("pids")
        self.assertEqual([is_running(pid) for pid in pids], [False, False], "one restart")

    def test_crash(self):
        self.assert_costs_one_game("crash", "crash", "status 3 at 'genmove B': out of ?[31mcheese")
        self.assert_costs_one_game("abort", "crash", f"signal {signal.SIGUSR1:d}")

    def test_hang(self):
        self.assert_costs_one_game("hang", "hang", "within 2 s", "--timeout", 2)

    def test_endless_blank_lines_are_no_reply(self):
        bad = engine("bad", fault="blanks")
        self.assert_fields(self.one_game(bad, engine("b"), "--move-time", 0.2), result="W+T")

    def test_either_colour_loses_on_time(self):
        for limit in (["--clock", "1s"], ["--move-time", 1]):
            games = self.play(engine("slow", fault="hang"), engine("b"), *limit, "-j", 2)
            self.assertEqual([game["result"] for game in games], ["W+T", "B+T"])
            self.assertEqual([game["reason"] for game in games], ["time", "time"])

    def test_stray_output(self):
        self.assert_costs_one_game("stray", "stray-output", "'thinking ?]0;title??' in place of")
        self.assert_costs_one_game("trailing", "stray-output", "after its reply to 'genmove B'")
        self.assert_costs_one_game("flood", "stray-output", "over 1 MB")

    def test_refusal(self):
        self.assert_costs_one_game("refuse", "refusal", "'genmove B': no thanks")
        self.assert_costs_one_game("refuse", "refusal", "'play W pass'", at="play")

    def test_illegal_moves(self):
        for black, white, moves, detail in [
            ("C3,C3", "A1", 2, "C3"),
            ("F1", "", 0, "'F1' is no move"),
            ("hello", "", 0, "'hello' is no move"),
            ("E5,E4,A1", "A2,B1", 4, "suicide"),
            ("B1,C2,D1,E5,B1", "A1,B2,E4,C1", 8, "ko"),
        ]:
            with self.subTest(black=black):
                game = self.one_game(engine("a", B=black), engine("b", W=white))
                self.assert_fields(game, result="W+F", reason="illegal-move", moves=moves)
                self.assertIn(detail, game["black"]["detail"])

    def test_wrong_handicap(self):
        for stones in ("C3", "C3 C3", "C3 pass", "C3 B2 D4"):
            black = engine("a", place_free_handicap=stones)
            game = self.one_game(black, engine("b"), "--rules", "chinese", "--handicap", 2)
            self.assert_fields(game, result="W+F", reason="illegal-move")

    def test_noise_that_the_protocol_allows_is_no_fault(self):
        done = self.run_tengen("match", "-n", 2, engine("a", fault="chatter"), engine("b"))
        self.assertEqual(done.stdout.count(b"W+6.5 by count"), 2)
        self.assertNotIn(b"\033", done.stdout + done.stderr)

    def test_engine_text_is_never_shown_raw(self):
        done = self.run_tengen("match", "-n", 2, engine("a", fault="stray"), engine("b"))
        self.assertIn(b"thinking ?]0", done.stdout)
        self.assertNotIn(b"\033", done.stdout + done.stderr)

    def test_crash_after_the_count_changes_no_result(self):
        bad = engine("bad", fault="crash", at="final_score", final_score="0")
        games = self.play(bad, engine("b"))
        self.assertEqual([game["result"] for game in games], ["W+6.5", "W+6.5"])
        self.assertEqual(self.summary["engines"][0]["faults"], {"crash": 2})

    def test_unfit_engine_is_refused_before_any_game(self):
        good = engine("good")
        self.assert_refused(["match", good, "./absent"], "absent cannot play", "No such file")
        self.assert_refused(["match", good, "cat"], "cat cannot play", "wrote 'name'")
        self.assert_refused(["match", good, engine("a", fault="refuse", at="boardsize")], "19")
        self.assert_refused(["match", good, engine("a"), "--size", "torus:5"], "tengen-board")
        self.assertEqual(self.read("match/log.jsonl"), "")


@unittest.skipUnless(sys.platform == "linux", "elsewhere a child can leave its process group")
class StoppingTest(MatchTest):
    def start_until_stuck(self):
        """Starts a match that hangs in its third game, and returns it with its arguments."""
        stuck = loser("a", fault="hang", after=2, once="stuck", pids="pids", children=1)
        args = ["match", "--size", "5", "-n", "6", stuck, engine("b", pids="pids")]
        run = self.spawn(*args, stderr=subprocess.DEVNULL, start_new_session=True)
        self.wait_until((self.folder / "stuck").exists)
        self.assertEqual([is_running(pid) for pid in self.read("pids").split()], [True] * 4)
        return run, args

    def survivors(self):
        return [pid for pid in self.read("pids").split() if is_running(pid)]

    def test_killed_run_leaves_no_process_and_resumes(self):
        run, args = self.start_until_stuck()
        self.assert_refused(args, "in use by another run")
        os.killpg(run.pid, signal.SIGKILL)
        run.wait()
        self.wait_until(lambda: not self.survivors())
        self.assertEqual(self.logged(), [1, 2])
        self.assertIn("6 of 6 games", self.tengen(*args))
        self.assertEqual(self.logged(), [1, 2, 3, 4, 5, 6])
        self.assertEqual(self.survivors(), [])

    def test_interrupt_drops_the_game_and_waits_for_the_engines(self):
        run, _ = self.start_until_stuck()
        os.killpg(run.pid, signal.SIGINT)
        self.assertEqual(run.wait(), -signal.SIGINT)
        self.assertEqual(self.survivors(), [])
        self.assertEqual(self.logged(), [1, 2])

    def test_crash_is_seen_though_children_hold_the_pipe(self):
        game = self.one_game(engine("a", fault="crash", pids="pids", children=1), engine("b"))
        self.assertEqual(game["reason"], "crash")
        self.assertEqual(self.survivors(), [])
