"""tengen match: who plays whom, what the engines are told, and how games end."""

import json
import re
import unittest

from harness import GNUGO
from matches import MatchTest, engine, loser

# On 7x7 Black holds columns A to D, and White the rest with one dead stone at B4.
WALLS = {"B": "D1,D2,D3,D4,D5,D6,D7,B2,B6,B5,B3", "W": "E1,E2,E3,E4,E5,E6,E7,B4,F2,F4,F6"}


def seats(games):
    return [game["black"]["name"] + game["white"]["name"] for game in games]


class ScheduleTest(MatchTest):
    def test_two_engines_alternate_and_keep_running(self):
        games = self.play(engine("a", pids="pids"), loser("b"), games=4)
        self.assertEqual(seats(games), ["ab", "ba", "ab", "ba"])
        self.assertEqual([game["result"] for game in games], ["B+R", "W+R", "B+R", "W+R"])
        self.assertEqual(len(self.heard("pids")), 1)
        self.assertEqual(games[0]["black"]["program"], "Stand-in")
        self.assertIn("PB[b]PW[a]", self.record(games[1]))

    def test_round_robin_and_gauntlet(self):
        field = [loser("a"), engine("b"), engine("c")]
        self.assertEqual(seats(self.play(*field, "-j", 2)), ["ab", "ba", "ac", "ca", "bc", "cb"])
        self.assertEqual([row["wins"] for row in self.summary["engines"]], [0, 3, 3])
        self.assertEqual(seats(self.play(*field, "--gauntlet")), ["ab", "ba", "ac", "ca"])
        self.assertEqual(seats(self.play(*field, "--no-swap", games=1)), ["ab", "ac", "bc"])

    def test_each_job_has_engines_of_its_own(self):
        self.play(loser("a", pids="pids"), engine("b"), "-j", 2)
        self.assertEqual(len(self.heard("pids")), 2)

    def test_duplicates_are_noticed_however_the_board_is_turned(self):
        games = self.play(engine("a", B="B2"), engine("b", B="D4"), games=4)
        self.assertEqual([game.get("duplicate_of") for game in games], [None, None, 1, 2])
        self.assertEqual(games[0]["fingerprint"], games[1]["fingerprint"])
        self.assertIn("Duplicate games: 2", self.tengen("match", "--report", self.out))

    def openings(self, *args, **options):
        games = self.play(engine("a", heard="a"), engine("b"), *args, **options)
        return [re.findall(r";[BW]\[(\w\w)\]", self.record(game)) for game in games]

    def test_random_openings_are_paired_and_seeded(self):
        first = self.openings("--opening-moves", 3, games=4, size=9)
        self.assertEqual([len(moves) for moves in first], [3] * 4)
        self.assertEqual((first[0], first[2]), (first[1], first[3]))
        self.assertNotEqual(first[0], first[2])
        self.assertEqual(self.openings("--opening-moves", 3, "-j", 2, games=4, size=9), first)
        self.assertNotEqual(self.openings("--opening-moves", 3, "--seed", 2, size=9), first[:2])

    def test_book_openings(self):
        book = self.write("book.sgf", "(;SZ[5];B[cc];W[bb];B[dd])(;SZ[5]AB[aa]AW[ee];W[cb])")
        found = self.openings("--openings", book, "--opening-moves", 2, games=6)
        self.assertEqual(found, [["cc", "bb"]] * 2 + [["cb"]] * 2 + [["cc", "bb"]] * 2)
        told = [line for line in self.heard("a", "play") if "pass" not in line]
        self.assertEqual(
            told[2:7], ["play B C3", "play W B4", "play W E1", "play B A5", "play W C4"]
        )

    def test_a_setup_is_not_sent_as_if_it_were_a_handicap(self):
        book = self.write("book.sgf", "(;SZ[5]AB[aa][ba][ee]AW[cc])")
        self.one_game("--openings", book, engine("a", heard="a"), engine("b"))
        self.assertEqual(self.heard("a", "play")[0], "play W C3")

    def test_commands_are_split_but_not_expanded(self):
        quoted = engine("a") + r""" heard='$HOME; x'\ "y \"z" """
        self.play(quoted, engine("b"))
        self.assertIn("name", self.heard('$HOME; x y "z'))
        self.play(engine("a") + " heard=$HOME/by-shell", engine("b"), "--shell")
        self.assertIn("name", self.heard("by-shell"))

    def test_wrong_usage(self):
        self.write("19.sgf", "(;SZ[19];B[aa])")
        self.write("illegal.sgf", "(;SZ[19];B[aa];W[aa])")
        self.write("over.sgf", "(;SZ[19];B[];W[])")
        for args, words in [
            (["a"], "too few"),
            (["a", "'b"], "quote"),
            (["a", "b="], "no command"),
            (["n=a", "n=b"], "named 'n'"),
            (["a", "b", "-n", 3], "even"),
            (["a", "b", "--clock", "soon"], "--clock"),
            (["a", "b", "--shard", "3/2"], "--shard"),
            *[(["a", "b", "--sprt", s], "--sprt") for s in ("5", "5,0", "0,", "0,5,.1", "0,5,1,1")],
            (["a", "b", "c", "--sprt", "0,5"], "two engines"),
            (["a", "b", "--openings", "19.sgf", "--size", 9], "19x19"),
            (["a", "b", "--openings", "illegal.sgf"], "move 2"),
            (["a", "b", "--openings", "over.sgf"], "--opening-moves"),
            (["a", "b", "--graph", "my board"], "no space"),
            (["--report"], "needs the logs"),
            (["--report", "19.sgf"], "no log"),
            (["--report", "x", "--size", 9], "only reads"),
        ]:
            with self.subTest(args=args):
                self.assert_refused(["match", *args], words)
        self.assertFalse((self.folder / "match").exists())


class BriefingTest(MatchTest):
    def told(self, lists, starts, *args, **options):
        """What an engine that lists these commands hears last of each kind, as Black."""
        self.one_game(
            engine("a", lists=lists, heard="a"), engine("b", lists=lists), *args, **options
        )
        return list({line.split()[0]: line for line in self.heard("a", *starts)}.values())

    def test_clocks_in_each_dialect(self):
        plain, kgs, kata = "time_settings", "kgs-time_settings", "kata-time_settings"
        for clock, lists, settings, left in [
            ("90.5s", [plain], "90 0 0", "90 0"),
            ("1m+5s", [plain], "60 0 0", "60 0"),
            ("0+3x30s", [plain], "0 30 1", "30 1"),
            ("0+25/5m", [plain], "0 300 25", "300 25"),
            ("0+3x30s", [plain, kgs], "byoyomi 0 30 3", "30 3"),
            ("1m+25/5m", [plain, kgs], "canadian 60 300 25", "60 0"),
            ("60.5s+0.25s", [plain, kgs, kata], "fischer 60.5 0.25", "60.5 0"),
            ("1m+5s:2m", [kata], "fischer-capped 60 5 120 -1", "60 0"),
        ]:
            listed = " ".join([*lists, "time_left"])
            told = self.told(listed, ("time", "kgs", "kata"), "--clock", clock)
            self.assertEqual(told, [f"{lists[-1]} {settings}", f"time_left B {left}"])
        self.assertEqual(self.told("time_settings time_left", ("time",)), [])

    def test_rules_in_each_dialect(self):
        starts = ("kgs", "kata", "tengen", "komi")
        self.assertEqual(
            self.told("kgs-rules", starts, "--rules", "aga"), ["kgs-rules aga", "komi 7.5"]
        )
        kata, _ = self.told("kgs-rules kata-set-rules", starts, "--rules", "tromp-taylor")
        self.assert_fields(
            json.loads(kata.split()[1]), ko="POSITIONAL", scoring="AREA", tax="NONE", suicide=True
        )
        self.assert_fields(json.loads(kata.split()[1]), friendlyPassOk=False)
        kata, _ = self.told("kata-set-rules", starts, "--rules", "chinese")
        self.assert_fields(json.loads(kata.split()[1]), friendlyPassOk=True)
        exact, _ = self.told("kgs-rules tengen-rules", starts, "--ko", "situational")
        self.assertRegex(exact, "^tengen-rules japanese .*ko=situational")

    def test_boards(self):
        self.write("ring", "a b\nb c\nc a\n")
        for lists, args, wanted in [
            ("", ["--size", "5x7"], "boardsize 5 7"),
            ("rectangular_boardsize", ["--size", "5x7"], "rectangular_boardsize 5 7"),
            ("tengen-board", ["--size", "torus:5"], "tengen-board torus:5x5"),
            ("tengen-graph", ["--graph", "ring"], "tengen-graph ring"),
        ]:
            told = self.told(lists, ("board", "rect", "tengen"), *args, size=None)
            self.assertEqual(told, [wanted])

    def test_handicaps(self):
        free, placing = ["--rules", "chinese"], {"place_free_handicap": "A1 B2"}
        for black, lists, args, wanted in [
            ({}, "set_free_handicap", [], ["set_free_handicap G7 C3"]),
            ({}, "", [], ["play B G7", "play B C3"]),
            (placing, "set_free_handicap", free, ["set_free_handicap A1 B2"]),
            ({"B": "E5,F6"}, "", free, ["play B E5", "play B F6"]),
        ]:
            white = loser("b", lists=lists, heard="b")
            game = self.one_game(engine("a", **black), white, "--handicap", 2, *args, size=9)
            self.assertEqual(self.heard("b", "set", "play", "gen"), [*wanted, "genmove W"])
            self.assertIn("KM[0.5]HA[2]", self.record(game))


class EndingTest(MatchTest):
    def walls(self, *args, black=None, white=None):
        players = engine("a", **WALLS, **black or {}), engine("b", **WALLS, **white or {})
        return self.one_game(*players, "--komi", 0, *args, size=7)

    def test_the_referee_takes_dead_stones_off(self):
        game = self.walls("--rules", "chinese")
        self.assert_fields(game, result="B+7", reason="count", dead_from="estimate")
        self.assert_fields(self.answer("score", f"{self.out}/{game['file']}"), dead=["B4"])

    def test_rules_that_count_the_board_as_it_stands(self):
        self.assert_fields(self.walls("--rules", "tromp-taylor"), result="W+11", dead_from="rules")

    def test_an_engine_that_cannot_be_told_that_dead_stones_stay_is_asked_to_clean_up(self):
        for rules, lists, wanted in [
            ("tromp-taylor", "kgs-rules", "kgs-genmove_cleanup B"),
            ("tromp-taylor", "kata-set-rules", "genmove B"),
            ("chinese", "kgs-rules", "genmove B"),
        ]:
            black = engine("a", heard="a", lists=lists, **{"kgs-genmove_cleanup": "pass"})
            self.one_game("--rules", rules, black, engine("b"))
            self.assertEqual(self.heard("a", "genmove", "kgs-genmove"), [wanted])

    def test_engines_choose_the_dead_stones_only_if_they_agree(self):
        none, one = {"final_status_list": ""}, {"final_status_list": "B4"}
        args = "--rules", "chinese", "--dead", "engines"
        for black, white, wanted in [
            (none, none, {"winner": "W", "dead_from": "engines"}),
            (one, one, {"result": "B+7", "dead_from": "engines"}),
            (one, none, {"winner": "B", "dead_from": "estimate"}),
        ]:
            self.assert_fields(self.walls(*args, black=black, white=white), **wanted)

    def test_an_engine_that_counts_another_winner_is_reported(self):
        game = self.walls("--rules", "chinese", white={"final_score": "W+1"})
        self.assert_fields(game, result="B+7", disputed=True)
        self.assertEqual((game["white"]["final_score"], self.summary["disputes"]), ("W+1", 1))
        self.assertFalse(self.walls(white={"final_score": "B+1"})["disputed"])

    def test_move_limit(self):
        game = self.walls("--rules", "tromp-taylor", "--max-moves", 14)
        self.assert_fields(game, result="B+7", reason="move-limit", moves=14)

    def test_triple_ko_has_no_result(self):
        kos = "AB[ba][ab][bc][bd][ae][bf][ce][bg][ah][bi]"
        kos += "AW[ca][db][cc][bb][cd][de][cf][cg][dh][ci][bh]"
        book = self.write("kos.sgf", f"(;SZ[9]PL[B]{kos})")
        players = engine("a", B="C8,C2,C5," * 3), engine("b", W="B5,B8,B2," * 3)
        game = self.one_game(*players, "--openings", book, "--rules", "japanese-official", size=9)
        self.assert_fields(game, result="Void", reason="cycle", moves=12)
        self.assertEqual(self.summary["pairings"][0]["draws"], 1)

    def test_draw_and_first_capture(self):
        self.play(engine("a"), engine("b"), "--rules", "chinese-kgs", "--komi", 0)
        self.assert_fields(self.summary["pairings"][0], draws=2, pairs=[0, 0, 1, 0, 0])
        game = self.one_game(engine("a", B="A2,B1"), engine("b", W="A1"), "--rules", "capture")
        self.assert_fields(game, winner="B", reason="capture")


@unittest.skipUnless(GNUGO, "GNU Go is not installed")
class GnuGoTest(MatchTest):
    command = f"{GNUGO} --mode gtp --level 0 --never-resign --seed 1"

    def test_games_are_legal_and_read_back_with_their_results(self):
        games = self.play(
            self.command, self.command, "--clock", "10m", "--opening-moves", 2, size=5
        )
        self.assertEqual(seats(games), ["gnugognugo-2", "gnugo-2gnugo"])
        self.assertEqual([game["reason"] for game in games], ["count", "count"])
        records = [f"{self.out}/{game['file']}" for game in games]
        self.assertEqual([line["illegal"] for line in self.lines("check", *records)], [[], []])
        scores = self.lines("score", *records)
        self.assertEqual([line["result"] for line in scores], [game["result"] for game in games])

    def test_a_rectangle_that_it_only_seems_to_accept(self):
        for size in ("9x7", "7x9"):
            self.assert_refused(["match", "--size", size, self.command, self.command], "square")
