"""Folders, archives, threads and shards."""

import gzip
import io
import json
import lzma
import os
import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

from harness import ROOT, TENGEN, ProgramTest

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
        subprocess.run(
            ["bsdtar", "-acf", f"../{name}", *MEMBERS],
            cwd=self.folder / "games",
            env=self.env,
            check=True,
        )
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
        subprocess.run(
            recipe, shell=True, cwd=self.folder, env=self.env, check=True, capture_output=True
        )
        whole = self.tengen("check", "--json", *paths).splitlines()
        self.assertEqual(sorted(self.read("checked.jsonl").splitlines()), sorted(whole))
        self.assertLess(len(self.lines("check", "--shard", "2/4", *paths)), len(whole) / 3)
