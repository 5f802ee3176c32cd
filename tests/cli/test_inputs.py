"""Folders, archives, threads and shards."""

import gzip
import io
import json
import lzma
import os
import re
import tarfile
import zipfile
from pathlib import Path

from harness import ROOT, TENGEN, ProgramTest
from matches import engine, loser

MEMBERS = {
    "a.sgf": "(;SZ[5])",
    "b/broken.sgf": "nothing",
    "b/no-extension": "(;SZ[6])",
    "b/对局.SGF": "(;SZ[7])(;SZ[8])",
    "readme.md": "An example: (;B[aa])",
    ".hidden.sgf": "(;SZ[9])",
    "__MACOSX/._a.sgf": "\0\5",
}


class Inputs(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, text in MEMBERS.items():
            self.write(f"games/{name}", text)

    def assert_reads_the_members(self, path, **options):
        done = self.run_tengen("check", "--json", path, status=2, **options)
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(
            [(line["file"], line.get("size", [0])[0]) for line in lines],
            [
                (f"{path}/a.sgf", 5),
                (f"{path}/b/broken.sgf", 0),
                (f"{path}/b/no-extension", 6),
                (f"{path}/b/对局.SGF", 7),
                (f"{path}/b/对局.SGF", 8),
            ],
        )
        self.assertIn("skipped 3 files", done.stderr.decode())

    def archive(self, name):
        self.run_here(["bsdtar", "-acf", name, "-C", "games", *MEMBERS], check=True)
        return (self.folder / name).read_bytes()

    def test_a_folder(self):
        self.assert_reads_the_members("games")

    def test_every_kind_of_archive_from_a_file_and_a_pipe(self):
        for name in ["g.zip", "g.tar", "g.tar.gz", "g.tar.xz", "g.7z"]:
            with self.subTest(name):
                packed = self.archive(name)
                self.assert_reads_the_members(name)
                if name == "g.7z":
                    self.assert_refused(["check", "-"], "7z", "pipe", stdin=packed)
                else:
                    self.assert_reads_the_members("-", stdin=packed)

    def test_every_path_that_is_listed_opens(self):
        for name in ["g.zip", "g.tar.gz", "g.7z"]:
            self.archive(name)
            for game in self.lines("list", name, status=2):
                if "error" not in game:
                    shown = self.answer("show", game["file"], "--game", game["game"])
                    self.assertEqual(shown["size"], game["size"])
            self.assertEqual(len(self.lines("check", f"{name}/b/", status=2)), 4)
            self.assertEqual(self.answer("check", f"{name}/.hidden.sgf")["size"], [9, 9])
            for missing in ["a", "a.sgf/b", "c.sgf"]:
                self.assert_refused(["show", f"{name}/{missing}"], f"/{missing}", "no such member")
        self.assert_refused(["show", "games/a.sgf/b"], "games/a.sgf/b", "Not a directory")

    def test_a_member_opens_in_each_command_however_its_name_is_spelt(self):
        names = ["./a.sgf", "/b.sgf", "c\x1b.sgf", "d e/f.sgf"]
        self.write_zip("g.zip", {name: f"(;SZ[{n}];B[aa])" for n, name in enumerate(names, 5)})
        rows = self.tengen("list", "g.zip").splitlines()[1:-1]
        paths = [row[row.index("g.zip") :] for row in rows]
        self.assertEqual([self.answer("show", path)["size"][0] for path in paths], [5, 6, 7, 8])
        self.assertEqual(self.answer("review", "g.zip/a.sgf", "--visits", 2)["game"], 1)
        self.assertIn("Step through", self.tengen("play", "g.zip/b.sgf"))
        loaded = self.tengen("gtp", stdin="loadsgf g.zip/b.sgf\nfinal_status_list alive\n")
        self.assertIn("= A6", loaded)
        players = engine("a"), loser("b")
        self.tengen("match", "--size", 5, "-n", 2, "--openings", "g.zip/a.sgf", *players)
        self.assertIn(";B[aa]", self.read("match/game-000001.sgf"))

    def test_no_row_of_a_diagram_is_dropped(self):
        rows = ["..X..", ".XO..", ".X...", "..XO.", "..O.."]
        for i in range(len(rows)):
            remarked = [*rows[:i], rows[i] + " <- Black plays here", *rows[i + 1 :]]
            self.assert_refused(["check", "-"], f"line {i + 1},", stdin="\n".join(remarked))
        typeset = "\n".join(rows).replace("...", "⋯")
        self.assert_fields(self.answer("check", "-", stdin=typeset), size=[5, 5], black_stones=4)

    def test_a_second_request_is_never_dropped(self):
        for command in [
            "check --game 1 --game 2",
            "score --dead A1 --dead B2",
            "solve --at A1 --at B2",
            "convert -o a.sgf -o b.sgf",
            "list --date 2001 --date 2002",
        ]:
            self.assert_refused([*command.split(), "games/a.sgf"], "only one can hold")
        settings = ["--komi", 1, "--komi", 2, "--game", 1, "--game", 1]
        self.assertEqual(self.answer("check", "games/a.sgf", *settings)["komi"], 2)

    def test_a_compressed_record_is_known_by_its_content(self):
        self.write("one", gzip.compress(b"(;SZ[5])"))
        self.write("more/two.sgf.xz", lzma.compress(b"(;SZ[6])"))
        found = self.lines("check", "one", "more")
        self.assertEqual(
            [(g["file"], g["size"][0]) for g in found], [("one", 5), ("more/two.sgf.xz", 6)]
        )

    def test_a_cut_archive_gives_what_it_has_and_the_rest_goes_on(self):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for name in ["1.sgf", "2.sgf"]:
                archive.add(self.folder / self.write(name, f"(;C[{'x' * 2000}])"), name)
        self.write(
            "cut.tar",
            packed.getvalue()[: -3000 - packed.tell() + packed.getvalue().rindex(b"x") + 2000],
        )
        found = self.lines("check", "cut.tar", "games/a.sgf", status=2)
        self.assertEqual(["error" in game for game in found], [False, True, False])

    def test_a_member_past_the_limit_is_refused(self):
        with zipfile.ZipFile(
            self.folder / "big.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive:
            with archive.open("big.sgf", "w") as member:
                for _ in range(257):
                    member.write(bytes(1 << 20))
            archive.writestr("small.sgf", "(;)")
        big, small = self.lines("check", "big.zip", status=2)
        self.assertIn("limit of 256 MB", big["error"])
        self.assertEqual(small["moves"], 0)

    def test_links_and_pipes_in_a_folder_do_not_trap_it(self):
        self.write("loop/a.sgf", "(;)")
        os.symlink(".", self.folder / "loop/again")
        os.symlink("a.sgf", self.folder / "loop/b.sgf")
        os.mkfifo(self.folder / "loop/pipe.sgf")
        self.assertEqual(
            [g["file"] for g in self.lines("check", "loop/")], ["loop/a.sgf", "loop/b.sgf"]
        )

    def test_a_folder_without_records_says_so(self):
        (self.folder / "empty").mkdir()
        self.assert_refused(["check", "empty"], "no records")

    def test_a_folder_is_read_in_the_order_of_its_names_bytes(self):
        starts = ["", "1234567", "12345678", "123456789", "Z", "a", "é", "対局対局"]
        names = [f"{start}{end}.sgf" for start in starts for end in ["-", "0", "b", "é"]]
        paths = [self.write(f"order/{name}", "(;)") for name in names]
        found = [game["file"] for game in self.lines("check", "order")]
        self.assertEqual(found, sorted(paths, key=str.encode))

    def test_files_of_any_size_that_are_read_ahead_keep_their_own_games(self):
        sizes = [0, 3000, 50_000, 10, 70_000, 0, 200_000]
        for i in range(150):
            self.write(f"sizes/{i:03}.sgf", f"(;C[{'x' * sizes[i % 7]}]{';B[];W[]' * i})")
        os.symlink("nowhere", self.folder / "sizes/100-broken.sgf")
        found = [game.get("moves") for game in self.lines("check", "sizes", status=2)]
        self.assertEqual(found, [*range(0, 200, 2), None, *range(200, 300, 2)])

    def many(self):
        for i in range(600):
            self.write(f"many/{i:03}.sgf", f"(;KM[{i}.5])" * (1 + i % 3))
        self.write("all.sgf", "(;)" * 3000)
        return ["many", "all.sgf"]

    def test_threads_keep_the_order(self):
        paths = self.many()
        one = self.lines("check", "--jobs", 1, *paths)
        self.assertEqual(len(one), 4200)
        self.assertEqual(self.lines("check", "--jobs", 7, *paths), one)

    def test_the_manuals_parallel_recipe_does_each_game_once(self):
        paths = self.many()
        manual = (ROOT / "docs/records.md").read_text(encoding="utf-8")
        recipe = re.search(r"^    (seq .*\| parallel .*)$", manual, re.MULTILINE)[1]
        self.env["PATH"] = f"{Path(TENGEN).parent}:{self.env['PATH']}"
        recipe = recipe.replace(" games", " " + " ".join(paths))
        self.run_here(recipe, check=True)
        whole = self.tengen("check", "--json", *paths).splitlines()
        self.assertEqual(sorted(self.read("checked.jsonl").splitlines()), sorted(whole))
        self.assertLess(len(self.lines("check", "--shard", "2/4", *paths)), len(whole) / 3)
