"""No command loses or doubles a user's files by writing its own."""

import gzip
import os

from harness import TENGEN, ProgramTest
from matches import MatchTest, engine, loser

FIRST, SECOND, THIRD = (f"(;SZ[9]PB[{name}];B[{name}{name}];W[ii])" for name in "abc")
PROBLEM = "(;SZ[5]AB[ac:ec]AW[ab:eb][aa][ea])"


class Inputs(ProgramTest):
    def test_an_input_is_not_replaced_by_what_is_made_from_it(self):
        self.write("set/p.sgf", PROBLEM * 2)
        self.write("g.txt", "a b\n")
        os.symlink("set/p.sgf", self.folder / "link.sgf")
        self.write_zip("packed", {"p.sgf": PROBLEM})
        files = [self.folder / name for name in ["set/p.sgf", "g.txt", "packed"]]
        before = [file.read_bytes() for file in files]
        for command in [
            "solve set/p.sgf --game 2 --sgf set/p.sgf",
            "solve set --sgf link.sgf",
            "solve packed/p.sgf --sgf packed",
            "review packed --svg packed",
            "show set/p.sgf --format text -o link.sgf",
            "show set --sheet --format svg -o set/p.sgf",
            "show --graph g.txt -o g.txt",
            "play set/p.sgf --game 2 --save set/p.sgf",
            "convert set/p.sgf --game 2 -o set/p.sgf",
            "convert set/p.sgf --shard 1/2 -o link.sgf",
            "convert set/p.sgf --json -o set/p.sgf",
            "convert set --json -o set/p.sgf",
            "convert packed -o packed",
        ]:
            with self.subTest(command):
                self.assert_refused([*command.split(), "--overwrite"], "one of the inputs")
        self.assertEqual([file.read_bytes() for file in files], before)
        self.assertEqual(list(self.folder.rglob(".tengen*")), [])

    def test_a_game_is_continued_in_place_only_if_the_file_holds_no_more(self):
        self.write("two.sgf", FIRST + SECOND)
        again = ["play", "--continue", "two.sgf", "--save", "two.sgf", "--overwrite"]
        self.assert_refused(again, "another name", stdin="E5\n")
        self.assertEqual(self.read("two.sgf"), FIRST + SECOND)
        self.tengen("play", "--size", 9, "--save", "two.sgf", "--overwrite", stdin="C3\n")
        self.tengen(*again, stdin="E5\n")
        self.assertEqual(self.answer("check", "two.sgf")["moves"], 2)

    def test_two_outputs_do_not_share_a_file(self):
        args = ["review", "-", "--sgf", "x", "--svg", "./x", "--overwrite"]
        self.assert_refused(args, "both name", stdin=FIRST)


class Converting(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("c/a.sgf", FIRST)

    def players(self, path):
        return "".join(game["black_name"] for game in self.lines("list", path))

    def test_an_earlier_output_in_the_folder_is_not_read_again(self):
        for flags in [[], ["--merge"]]:
            for _ in range(3):
                done = self.run_tengen("convert", "c", *flags, "-o", "c/all.sgf", "--overwrite")
                self.assertEqual(done.stderr, b"")
                self.assertEqual(self.read("c/all.sgf").count("PB["), 1)
        self.write("c/b.sgf", SECOND)
        self.tengen("convert", "c", "-o", "c/all.sgf", "--overwrite")
        self.assertEqual(self.players("c/all.sgf"), "ab")

    def test_a_record_in_the_folder_is_not_taken_for_an_earlier_output(self):
        for text in [SECOND, FIRST + SECOND, "notes"]:
            self.write("c/b.sgf", text)
            self.assert_refused(["convert", "c", "-o", "c/b.sgf", "--overwrite"], "would be lost")
            self.assertEqual(self.read("c/b.sgf"), text)

    def test_a_named_output_is_added_to_but_not_doubled(self):
        self.write("all.sgf", SECOND + THIRD)
        self.tengen("convert", "all.sgf", "-o", "all.sgf", "--overwrite")
        add = ["convert", "all.sgf", "c/a.sgf", "-o", "all.sgf", "--overwrite"]
        self.tengen(*add)
        self.assert_refused(add, "doubled")
        self.assertEqual(self.players("all.sgf"), "bca")

    def test_the_file_that_the_shell_opened_for_the_output_is_not_read(self):
        for mode, players in [("w", "a"), ("a", "aa")]:
            with open(self.folder / "c/all.sgf", mode) as out:
                self.run_here([TENGEN, "convert", "c"], stdout=out, check=True)
            self.assertEqual(self.players("c/all.sgf"), players)

    def test_parts_are_not_split_again(self):
        self.write("c/z.sgf.gz", gzip.compress(SECOND.encode()))
        for folder in ["c/parts", "c"]:
            for _ in range(2):
                self.tengen("convert", "c", "--split", folder, "--overwrite")
            parts = sorted((self.folder / folder).glob("0*"))
            self.assertEqual(
                [part.name for part in parts], ["000001-000001-a.sgf", "000002-000001-z.sgf.sgf"]
            )
            for part in parts:
                part.unlink()

    def test_a_name_that_promises_another_format_is_refused(self):
        for name in ["a.GIB", "a.zip", "a.sgf.gz"]:
            self.assert_refused(["convert", "c", "-o", name], "writes SGF and JSON")

    def test_a_replaced_file_keeps_its_permissions(self):
        self.addCleanup(os.umask, os.umask(0o022))
        (self.folder / "c/a.sgf").chmod(0o660)
        self.tengen("convert", "c/a.sgf", "-o", "c/a.sgf", "--overwrite")
        self.assertEqual((self.folder / "c/a.sgf").stat().st_mode & 0o777, 0o660)


class Matches(MatchTest):
    players = engine("a"), loser("b")

    def test_a_folder_with_games_and_no_log_is_refused(self):
        self.play(*self.players, out="m")
        before = self.read("m/game-000001.sgf")
        (self.folder / "m/log.jsonl").unlink()
        self.write("m/notes.jsonl", '{"type": "note"}\n')
        for shard in [[], ["--shard", "1/2"]]:
            args = ["match", "--size", 7, "-o", "m", *shard, *self.players]
            self.assert_refused(args, "game-000001.sgf", "no log")
        self.assertEqual(self.read("m/game-000001.sgf"), before)
        self.assertEqual(list(self.folder.glob("m/log*")), [])

    def test_another_programs_log_is_left_alone(self):
        self.write("m/log.jsonl", '{"loss": 1}\n{"loss"')
        self.assert_refused(["match", "-o", "m", *self.players], "not the log of a match")
        self.assertEqual(self.read("m/log.jsonl"), '{"loss": 1}\n{"loss"')

    def test_a_resumed_match_replaces_only_its_own_unlogged_game(self):
        self.play(*self.players, out="m")
        self.write("m/log.jsonl", "".join(self.read("m/log.jsonl").splitlines(True)[:-1]))
        self.write("m/game-000003.sgf", FIRST)
        games = self.play(*self.players, games=4, out="m")
        self.assertEqual(
            [game["file"] for game in games],
            ["game-000002.sgf", "game-000003-2.sgf", "game-000004.sgf"],
        )
        self.assertEqual(self.read("m/game-000003.sgf"), FIRST)
        self.assertIn("GN[Game 3]", self.record(games[1]))
