"""What a released version left on disk must go on working. The samples are never changed."""

import os
import shutil
from pathlib import Path

from harness import ROOT, TENGEN, ProgramTest

KEPT = ROOT / "tests/compatibility"
MATCH = [
    *["match", "--size", 5, "--rules", "chinese", "--komi", 0.5, "--opening-moves", 1],
    *["--clock", "10m", "a=tengen gtp --level 0 --seed 1", "b=tengen gtp --level 0 --seed 2"],
]


class Stored(ProgramTest):
    def test_a_saved_game_goes_on_against_its_computer(self):
        self.write("saved.sgf", (KEPT / "records/unfinished.sgf").read_bytes())
        self.write(".data/tengen/latest", str(self.folder / "saved.sgf"))
        said = self.tengen("play", "--continue", "--no-board", stdin="C7\n")
        self.assertRegex(said, r"(?s)Black 5:10, White 5:10\..*White plays C7.*Black plays")
        self.assert_fields(self.answer("check", "saved.sgf"), moves=4, handicap=2, white_name="Bo")

    def test_a_handicap_of_one_goes_on_in_its_file_and_a_collection_is_left_alone(self):
        self.tengen("play", "--size", 5, "--handicap", 1, "--no-board", stdin="C3\n")
        (path,) = self.saved_games()
        self.assertNotIn("HA[", path.read_text())
        earlier = path.read_text().replace("TGH[1]", "HA[1]").replace(" button=no", "")
        for text, moves in [(earlier, [2]), (earlier + "(;)", [1, 0])]:
            path.write_text(text)
            self.write(".data/tengen/latest", str(path))
            self.tengen("play", "--continue", "--no-board", stdin="B2\n")
            self.assertEqual([game["moves"] for game in self.lines("check", path)], moves)

    def test_a_match_is_reported_and_resumed(self):
        self.env["PATH"] = f"{Path(TENGEN).parent}{os.pathsep}{self.env['PATH']}"
        shutil.copytree(KEPT / "match", self.folder / "match")
        _, *games, summary = self.lines("match", "--report", "match")
        self.assertEqual([game["result"] for game in games], ["W+25.5", "W+25.5"])
        self.assert_fields(summary["pairings"][0], engine="a", opponent="b", wins=1, losses=1)
        for game in games:
            self.assertEqual(self.answer("score", f"match/{game['file']}")["result"], "W+25.5")

        before = self.read("match/log.jsonl")
        _, *played, summary = self.lines(*MATCH, "--games", 4)
        self.assertEqual((played[-1]["game"], summary["games"]), (4, 4))
        self.assertTrue(self.read("match/log.jsonl").startswith(before))
        self.assertEqual(self.read("match/log.jsonl").count('"type": "game"'), 4)
