"""train/label.c, with the built-in network as its teacher."""

import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

LABEL = Path(os.environ["TENGEN"]).parent / "train" / "label"
TEACHER = Path(__file__).parents[2] / "src" / "network" / "builtin.bin"
ROW = struct.Struct("<19f6fi25I26H25b")


def rows(seed, mix, *teacher, count=200):
    with tempfile.NamedTemporaryFile() as records:
        records.write(b"(;SZ[5];B[cc];W[bc];B[cb])")
        records.flush()
        words = [LABEL, 5, count, seed, mix, records.name, *teacher]
        done = subprocess.run(list(map(str, words)), stdout=subprocess.PIPE, check=True)
    return [(r[19:25], r[25], r[26:51], r[51:77]) for r in ROW.iter_unpack(done.stdout)]


class Labels(unittest.TestCase):
    def test_a_recorded_move_goes_with_the_position_before_it(self):
        found = {
            (move, tuple(point for point in range(25) if planes[point] & 6))
            for _, move, planes, _ in rows(1, "r")
        }
        self.assertEqual(found, {(12, ()), (11, (12,)), (7, (11, 12))})

    def test_a_seed_gives_the_same_rows_and_games_are_played_to_their_end(self):
        found = rows(1, "gew", TEACHER)
        self.assertEqual(len(found), 200)
        self.assertEqual(found, rows(1, "gew", TEACHER))
        self.assertNotEqual(found, rows(2, "gew", TEACHER))
        for values, _, planes, surprise in found:
            self.assertAlmostEqual(sum(values[:3]), 1, places=4)
            self.assertTrue(all(surprise[p] == 0xFFFF for p in range(25) if planes[p] & 6))
        self.assertTrue(any(surprise[25] == min(surprise) for *_, surprise in found))
