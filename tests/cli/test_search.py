"""tengen index and tengen search, and known play in a review."""

import io
import os
import shutil
import tarfile

from harness import ProgramTest

CORNER = "$$ +--------\n$$ | . . . .\n$$ | . . . .\n$$ | . . X .\n$$ | . . . .\n"
GAMES = {
    "a.sgf": "(;SZ[9]PB[Aki]PW[Ben]DT[1990]RE[W+R];B[cc];W[dc]C[tight];B[ee])",
    "b.sgf": "(;SZ[9];B[ee])(;SZ[9]PB[Cho]PW[Ben]DT[2001-05]RE[B+R];B[gg];W[gf])",
    "old/c.sgf": "(;SZ[13]PB[Aki]PW[Cho]DT[2001]RE[B+1.5];B[gg];W[kc];B[gh];W[];B[jc])",
}


class Collected(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("corner.txt", CORNER)
        for name, sgf in GAMES.items():
            self.write(f"games/{name}", sgf)

    def found(self, *args, **options):
        return self.answer("search", "corner.txt", *args, **options)["games"]


class Searching(Collected):
    def test_json(self):
        answer = self.answer("search", "-", "games", stdin=CORNER)
        self.assert_fields(answer, games=3, matches=3, searched=4, black_wins=1, white_wins=2)
        self.assert_fields(answer, board="19x19", area="A19:D16", years=[[1990, 1], [2001, 2]])
        self.assertEqual(answer["tenuki"][1], dict(colour="W", count=1, wins=1, losses=0))
        (move,) = answer["continuations"]
        self.assert_fields(move, colour="W", point="D17", points=["D17", "C16"], after_tenuki=1)
        self.assert_fields(move, count=3, wins=2, losses=1, years=[[1990, 1], [2001, 2]])
        self.assertEqual(move["players"], [dict(name="Ben", count=2), dict(name="Aki", count=1)])
        latest, swapped, _ = answer["hits"]
        self.assert_fields(latest, file="games/b.sgf", game=2, move=1, area="F4:J1", next="D17")
        self.assert_fields(swapped, black_name="Aki", move=2, swapped=True, next_colour="W")

    def test_text(self):
        self.write("games/d.sgf", "(;SZ[9]PW[\x1b[2J\nx];B[cc];W[dd])")
        self.assertEqual(
            self.tengen("search", "corner.txt", "games", "--limit", 1),
            """\
   A B C D
19 . . . . 19
18 . . . . 18
17 . . X a 17
16 . . . b 16
   A B C D

Found in a corner in 4 of 5 games.
Black won 33% of the 3 that had a winner.

                        after
   next     times  won tenuki  older 1970s 1980s 1990s 2000s  most often by
a  W D17        3  67%    33%      0     0     0     1     2  Ben (2)
b  W D16        1    -     0%      0     0     0     0     0  \ufffd[2J x (1)
   W tenuki     1 100%

date        black                 white                 result    move  file
2001-05     Cho                   Ben                   B+R          1  games/b.sgf, game 2
and 3 older: --limit lists more
""",
        )

    def test_options_and_filters_narrow_it(self):
        for count, options in [
            (2, "--same-colours"),
            (1, "--same-orientation"),
            (0, "--next black"),
            (3, "--next W"),
            (2, "--player ben"),
            (1, "--date 2000.. --size 9"),
        ]:
            self.assertEqual(self.found("games", *options.split()), count, options)

    def test_copies_are_counted_and_named_as_such(self):
        twice = ["search", "corner.txt", "games", "games/old"]
        self.assert_fields(self.answer(*twice), games=4, copies=1)
        self.assertIn("That counts 1 copy of another game", self.tengen(*twice))

    def test_a_pattern_is_cut_from_a_record(self):
        def count(*options):
            return self.answer("search", "games/a.sgf", "games", *options)["games"]

        self.assertEqual(count(), 1)
        self.assertEqual(count("--move", 2), 2)
        self.assertEqual(count("--move", 2, "--area", "a9:d6"), 2)
        self.assertEqual(count("--move", 2, "--area", "D6-A9", "--any-board"), 3)
        self.assertEqual(count("--move", 1, "--area", "B8:C7"), 3)
        self.assertEqual(count("--move", 1, "--area", "B8:C7", "--same-place"), 2)
        self.assertEqual(count("--any", "E5,D7", "--any", "C7"), 3)

    def test_the_hits_are_written_whole(self):
        self.tengen("search", "corner.txt", "games", "--sgf", "hits.sgf")
        self.assertIn("C[tight]", self.read("hits.sgf"))
        self.assertEqual([row["moves"] for row in self.lines("list", "hits.sgf")], [3, 2, 5])
        self.assertEqual(self.tengen("search", "corner.txt", "games", "--sgf", "-").count("(;"), 3)
        self.assert_refused(["search", "corner.txt", "games", "--sgf", "hits.sgf"], "--overwrite")
        self.assert_refused(
            ["search", "corner.txt", "games", "--sgf", "games/a.sgf", "--overwrite"], "inputs"
        )
        self.assertEqual(self.read("games/a.sgf"), GAMES["a.sgf"])

    def test_wrong_patterns_are_refused(self):
        self.tengen("index", "games", "-o", "x.index")
        for args, words in [
            ("corner.txt", "then the games"),
            ("x.index corner.txt", "pattern comes first"),
            ("games/b.sgf games", "--game"),
            ("games/b.sgf games --game 3", "holds 2"),
            ("games/a.sgf games --move 4", "0 to 3"),
            ("games/a.sgf games --area A9", "two corners"),
            ("corner.txt games --area A19:E5", "points of the pattern"),
            ("corner.txt games --any K10", "not in the pattern"),
            ("corner.txt games --next red", "black or white"),
            ("- -", "not both"),
        ]:
            self.assert_refused(["search", *args.split()], words)
        self.assert_refused(["search", "-", "games"], "'x' is unclear", stdin="$$\n$$ x .\n")
        self.assert_refused(["search", "-", "games"], "has 1 points", stdin="$$\n$$ X .\n$$ .\n")

    def test_a_pattern_that_fits_no_board_is_explained(self):
        done = self.run_tengen("search", "-", "games", stdin=". X .\n. O .\n")
        self.assertIn(b"3x2", done.stderr)

    def test_a_review_says_where_known_play_ended(self):
        self.write("mine.sgf", "(;SZ[9]KM[7];B[gc];W[gd];B[bb])")
        review = ["review", "mine.sgf", "--collection", "games", "--visits", 1, "--threads", 1]
        known = self.answer(*review)["known_play"]
        self.assert_fields(known, known_until=2, left_at=3, games=1)
        self.assertEqual(
            known["words"],
            "The game left known play at move 3, Black's B8. "
            "Before it, 1 game of the collection went on with E5.",
        )
        self.assertIn(known["words"], self.tengen(*review))
        self.write("mine.sgf", "(;SZ[9]KM[7];B[gc];W[gd];B[ee];W[bb])")
        known = self.answer(*review)["known_play"]
        self.assert_fields(known, known_until=2, left_at=4)
        self.assertIn("to move 3, Black's E5. No other game goes on", known["words"])


class Indexing(Collected):
    def index(self, *paths, **options):
        return self.answer("index", *paths, "-o", "x.index", **options)

    def assert_stale(self, *words):
        for others in [], ["games/a.sgf"]:
            self.assert_refused(["search", "corner.txt", "x.index", *others], "out of date", *words)

    def test_an_index_answers_as_its_files_do_from_any_folder(self):
        self.write_zip("more.zip", GAMES)
        self.assert_fields(self.index("games", "./more.zip"), games=8, files=4, unreadable=0)
        straight = self.answer(
            "search", "corner.txt", self.folder / "games", self.folder / "more.zip"
        )
        self.assertEqual(straight["hits"][1]["file"], f"{self.folder}/more.zip/b.sgf")
        self.folder /= "games/old"
        self.assertEqual(self.answer("search", "../../corner.txt", "../../x.index"), straight)
        self.assertEqual(self.answer("index", "..", "-o", "y.index")["games"], 4)
        self.assertEqual(
            self.answer("search", "../../corner.txt", "y.index", "../../x.index")["games"], 9
        )

    def test_each_change_is_noticed_and_an_update_reads_only_that(self):
        self.index("games")
        before = os.stat(self.folder / "games/a.sgf")
        self.write("games/a.sgf", GAMES["a.sgf"].replace("B[cc]", "B[cd]"))
        os.utime(self.folder / "games/a.sgf", ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assert_stale("games/a.sgf has changed", "`tengen index -o x.index`")
        self.assertEqual(self.found("x.index", "--as-is"), 3)
        self.assert_fields(self.index(), games=4, unchanged_files=2)
        self.assertEqual(self.found("x.index"), 2)
        for name in "games/0.sgf", "games/z.sgf":
            self.write(name, GAMES["a.sgf"])
            self.assert_stale(f"{name} is new")
            self.index("games")
        self.assertEqual(self.found("x.index"), 4)
        for name, left in ("games/b.sgf", 3), ("games/z.sgf", 2):
            (self.folder / name).unlink()
            self.assert_stale(f"{name} is gone")
            self.index()
            self.assertEqual(self.found("x.index"), left)

    def test_adding_a_path_reads_only_that(self):
        self.index("games/old")
        self.assert_fields(self.index("games/a.sgf", "games/old/"), games=2, unchanged_files=1)
        self.assert_fields(self.index("games", "--strict"), games=4, unchanged_files=0)

    def test_a_touch_or_another_kind_of_file_changes_nothing(self):
        self.tengen("index", "games", "-o", "games/x.index")
        os.utime(self.folder / "games/a.sgf", (1, 1))
        self.write("games/notes.txt", "nothing")
        self.assertEqual(self.found("games/x.index"), 3)

    def test_an_archive_is_watched_too(self):
        self.write_zip("more.zip", GAMES)
        self.assert_fields(self.index("more.zip/old", "more.zip/b.sgf"), games=3)
        self.assert_fields(self.index(), games=3)
        self.write_zip("more.zip", {**GAMES, "old/d.sgf": GAMES["a.sgf"]})
        self.assert_stale("more.zip has changed")
        self.assert_fields(self.index(), games=4)

    def test_an_index_outlives_its_files(self):
        self.index("games")
        shutil.rmtree(self.folder / "games")
        self.assert_stale("is gone", "make it again, or give --as-is")
        self.assert_refused(["index", "-o", "x.index"], "would lose its games")
        hits = self.tengen("search", "corner.txt", "x.index", "--as-is", "--sgf", "-")
        self.assertIn("C[tight]", hits)

    def test_standard_input_is_indexed_but_not_read_again(self):
        self.index("games", "-", stdin=GAMES["a.sgf"])
        self.assertEqual(self.found("x.index"), 4)
        self.assert_refused(["index", "-o", "x.index"], "not made from files alone")
        self.assertEqual(self.found("-", stdin=(self.folder / "x.index").read_bytes()), 4)

    def test_what_cannot_be_read_is_never_passed_over_in_silence(self):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            archive.add(self.folder / "games/a.sgf", "a.sgf")
            archive.add(self.folder / "games/b.sgf", "b.sgf")
        whole = packed.getvalue()
        self.write("games/cut.tar", whole[: whole.index(b"(;SZ[9];B[ee]") + 5])
        self.write("games/bad.sgf", "nothing")
        for _ in range(2):
            done = self.run_tengen("index", "games", "-o", "x.index", status=2)
            self.assertRegex(done.stderr.decode(), r"bad\.sgf: .*no Go record.*\n.*cut\.tar/b\.sgf")
            self.assertIn(b"the rest of the archive is missing", done.stderr)
        for path in "x.index", "games":
            answer = self.answer("search", "corner.txt", path, status=2)
            self.assert_fields(answer, games=4, unreadable=2)

    def test_a_cut_damaged_or_foreign_index_gives_no_count(self):
        self.index("games")
        whole = (self.folder / "x.index").read_bytes()
        for content, words in [
            (whole[:-1], "cut short"),
            (whole[:20], "cut short"),
            (whole[:200] + bytes([whole[200] ^ 1]) + whole[201:], "damaged"),
            (whole + b"\n", "damaged"),
            (whole[:12] + b"\x07\0\0\0" + whole[16:], "version 7"),
            (whole[:5], "no Go record"),
            (b"", "empty"),
            (b"SQLite format 3\0" + bytes(200), "no Go record"),
        ]:
            self.write("y.index", content)
            for paths in [["y.index"], ["games", "y.index"]][: 1 + content.startswith(whole[:8])]:
                done = self.run_tengen("search", "corner.txt", *paths, "--json", status=2)
                self.assertEqual(done.stdout, b"")
                self.assertIn(words, done.stderr.decode())
        self.write("x.index", whole[:99])
        self.assert_refused(["index", "-o", "x.index"], "cut short")
        self.assert_fields(self.index("games"), games=4, unchanged_files=0)

    def test_nothing_else_is_replaced(self):
        self.assert_refused(["index", "games"], "-o")
        self.assert_refused(["index", "games", "-o", "corner.txt"], "--overwrite")
        self.assert_refused(["index", "corner.txt", "-o", "corner.txt", "--overwrite"], "inputs")
        self.assert_refused(
            ["index", "games", "-o", "games/a.sgf", "--overwrite"], "another ending"
        )
        self.index("games")
        self.assert_refused(
            ["search", "corner.txt", "x.index", "--sgf", "games/a.sgf", "--overwrite"], "inputs"
        )
        self.assert_refused(["index", "x.index", "-o", "y.index"], "is an index")
        self.run_tengen("index", "missing", "-o", "x.index", status=2)
        self.assertEqual(self.found("x.index"), 3)
        self.assertEqual(self.read("games/a.sgf"), GAMES["a.sgf"])
