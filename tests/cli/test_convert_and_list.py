"""convert and list."""

import csv
import io

from harness import GNUGO, ROOT, ProgramTest

SEEDS = ROOT / "tests/fuzz/seeds"
TREE = "(;SZ[9]XY[z];B[aa]C[hi](;W[bb])(;W[cc]))"


class Convert(ProgramTest):
    def test_converting_twice_changes_nothing(self):
        once = self.tengen("convert", *(SEEDS / name for name in ["sgf", "gib", "ngf", "ugf"]))
        self.assertEqual(once.count("(;FF[4]GM[1]CA[UTF-8]"), 13)
        self.assertEqual(self.tengen("convert", "--strict", "-", stdin=once), once)

    def test_gnu_go_reaches_the_same_position(self):
        damaged = self.write(
            "d.sgf", "(SiZe[9]HA[2]KM[6,5]C[a [b]: c];W[ba;B[aa]W[ab];B[tt];AB[ee:ff]W[ii]"
        )
        others = [SEEDS / name for name in ["gib/game.gib", "ngf/game.ngf", "ugf/game.ugi"]]
        for source in [damaged, *others]:
            self.tengen("convert", source, "-o", "out.sgf", "--overwrite")
            script = "loadsgf out.sgf\nlist_stones b\nlist_stones w\n"
            done = self.run_here([GNUGO, "--mode", "gtp"], input=script, text=True, check=True)
            replies = done.stdout.split("\n\n")
            ours = self.answer("show", source)
            self.assertEqual(
                [reply.split()[1:] for reply in replies[1:3]],
                [ours["black_points"], ours["white_points"]],
            )

    def test_json_is_a_flat_list_of_nodes(self):
        nodes = self.answer("convert", "-", stdin=TREE)["nodes"]
        self.assertEqual([node["parent"] for node in nodes], [None, 0, 1, 1])
        self.assert_fields(nodes[1], colour="B", point="A9", properties={"B": ["aa"], "C": ["hi"]})
        self.assertEqual(nodes[0]["properties"]["XY"], ["z"])

    def test_main_line_and_merge(self):
        self.assertNotIn("cc", self.tengen("convert", "--main-line", "-", stdin=TREE))
        merged = self.tengen("convert", "--merge", "-", stdin=TREE + "(;SZ[9];B[aa];W[dd])")
        self.assertIn(";B[aa]C[hi]\n(;W[bb])\n(;W[cc])\n(;W[dd]))", merged)

    def test_splitting_stays_within_its_folder_and_joins_again(self):
        self.write_zip("a.zip", {"../../evil.sgf": TREE + "(;)", "/tmp/evil.sgf": "(;SZ[5])"})
        self.tengen("convert", "a.zip", "--split", "out/parts")
        written = sorted(str(p.relative_to(self.folder)) for p in self.folder.rglob("*.sgf"))
        self.assertEqual(
            written, [f"out/parts/00000{i}-00000{g}-evil.sgf" for i, g in ["11", "12", "21"]]
        )
        self.assertEqual(self.tengen("convert", "out"), self.tengen("convert", "a.zip"))
        self.run_tengen("convert", "a.zip", "--split", "out/parts", status=2)

    def test_nothing_is_overwritten_unasked_or_by_a_part(self):
        self.write("a.sgf", TREE + "(;GM[2])")
        self.assert_refused(["convert", "a.sgf", "-o", "a.sgf"], "exists", "--overwrite")
        self.run_tengen("convert", "a.sgf", "-o", "a.sgf", "--overwrite", status=2)
        self.assertEqual(self.read("a.sgf"), TREE + "(;GM[2])")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.sgf"])
        self.assert_refused(["convert", "a.sgf", "-o", "no/folder.sgf"], "No such file")


GAMES = """
(;PB[Ann Lee]BR[3k]PW[Bo]WR[2d]DT[1999-12-31]EV[Spring Cup]RE[B+R]SZ[9]KM[6.5];B[cc];W[gf])
(;PB[Bo]BR[9p]PW[=1+1, "x"]DT[2001-03]RE[W+0.5]SZ[9]KM[6.5];B[gc];W[dg])
(;CA[UTF-8]PB[古力]BR[9段]PW[Ann Lee]DT[2016-03-09,10]RE[B+2]KM[0]HA[2]AB[dp][pd];W[aa])
(;SZ[9]KM[6.5]RE[Black wins on time];B[ee])
"""


class List(ProgramTest):
    def test_each_filter(self):
        for flags, games in [
            ([], [1, 2, 3, 4]),
            (["--player", "ann"], [1, 3]),
            (["--player", "ann", "--player", "bo"], [1]),
            (["--black", "古力"], [3]),
            (["--white", "Bo"], [1]),
            (["--rank", "5k..1k"], [1]),
            (["--rank", "3d.."], [2, 3]),
            (["--date", "2001"], [2]),
            (["--date", "..2016-03-08"], [1, 2]),
            (["--event", "cup"], [1]),
            (["--result", "B"], [1, 3, 4]),
            (["--result", "b+t"], [4]),
            (["--size", "19"], [3]),
            (["--komi", "6,5", "--result", "W+0.5"], [2]),
            (["--handicap", "2..9"], [3]),
        ]:
            found = self.lines("list", *flags, "-", stdin=GAMES)
            self.assertEqual([game["game"] for game in found], games, flags)

    def test_a_table_lines_up_under_wide_characters(self):
        rows = self.tengen("list", "-", stdin=GAMES).splitlines()
        self.assertEqual(rows[3].index("Ann Lee") + 3, rows[1].index("Bo 2d"))
        self.assertEqual(rows[-1], "4 games")
        self.env["LC_ALL"] = "C"
        self.assertEqual(self.tengen("list", "-", stdin=GAMES).splitlines(), rows)

    def test_csv_holds_no_formula(self):
        rows = list(csv.DictReader(io.StringIO(self.tengen("list", "--csv", "-", stdin=GAMES))))
        self.assert_fields(
            rows[1], white_name='\'=1+1, "x"', komi="6.5", black_rank="9p", moves="2"
        )

    def test_duplicates_under_rotation(self):
        found = self.answer("list", "--duplicates", "-", stdin=GAMES)
        self.assert_fields(found, game=2, same_as_game=1)

    def test_win_rates_by_board_and_komi(self):
        small, large = self.lines("list", "--win-rates", "-", stdin=GAMES)
        self.assert_fields(small, board="9x9", komi=6.5, games=3, won_by_black=2, black_wins=0.667)
        self.assert_fields(large, board="19x19", has_handicap=True, black_wins=1)
