"""The C part of train/, called as its Python calls it."""

import ctypes
import unittest
from pathlib import Path

from harness import ROOT, TENGEN

LIBRARY = Path(TENGEN).parent / "train" / "training.so"
NETWORK = ROOT / "src/network/builtin.bin"
GAMES = b"(;SZ[19];B[pd];W[dp];B[];W[dd])(;SZ[9];B[ee];W[cc])"
CANVAS, GLOBALS = 361, 19
ON_BOARD, STONES, LEGAL = 1, 6, 1 << 30


def array(kind, count, value=0):
    return (kind * count)(*[value] * count)


@unittest.skipUnless(LIBRARY.exists(), "Python cannot load a library that is built with sanitizers")
class Training(unittest.TestCase):
    def setUp(self):
        self.c = ctypes.CDLL(str(LIBRARY))
        self.c.corpus_new.restype = self.c.pool_new.restype = ctypes.c_void_p
        self.games = self.corpus_of(GAMES)

    def corpus_of(self, text):
        return ctypes.c_void_p(self.c.corpus_new(text, ctypes.c_size_t(len(text))))

    def test_a_recorded_move_goes_with_the_position_before_it(self):
        self.assertEqual(self.c.show_recorded(None, None, None, self.games, 2, 0, 1), 2)
        points, moves = array(ctypes.c_uint32, 4 * CANVAS), array(ctypes.c_int16, 4)
        globals_ = array(ctypes.c_float, 4 * GLOBALS)
        self.assertEqual(self.c.show_recorded(points, globals_, moves, self.games, 1, 0, 1), 4)
        stones = [[p for p in range(CANVAS) if points[i * CANVAS + p] & STONES] for i in range(4)]
        self.assertEqual(list(moves), [60, CANVAS, 288, 72])
        self.assertEqual(stones, [[72, 288], [72, 288], [72], []])

    def test_moves_that_nobody_plays_are_not_counted_as_predicted(self):
        model, asked = NETWORK.read_bytes(), ctypes.c_int32()
        # Only the last move, which saves ten stones and captures nine, is one to be found.
        text = b"(;SZ[19]AB[aj:jj][ah:ih]AW[ai:ii][ak:jk][kj]PL[W];W[sa];B[ji])"
        size = ctypes.c_size_t(len(model))
        named = self.c.count_predicted(ctypes.byref(asked), self.corpus_of(text), 1, model, size)
        self.assertEqual((named, asked.value), (1, 2))

    def kept_positions(self, seed, width=50, steps=120):
        """Under a policy that likes every move alike."""
        pool = ctypes.c_void_p(self.c.pool_new(self.games, width, ctypes.c_uint64(seed)))
        points, kinds = array(ctypes.c_uint32, width * CANVAS), array(ctypes.c_int8, width)
        globals_ = array(ctypes.c_float, width * GLOBALS)
        logits = array(ctypes.c_float, width * (CANVAS + 1), -4)
        zeros, kept = array(ctypes.c_float, width * CANVAS), []
        for _ in range(steps):
            self.c.pool_show(pool, points, globals_, kinds)
            kept += [
                (k, points[i * CANVAS : (i + 1) * CANVAS]) for i, k in enumerate(kinds) if k >= 0
            ]
            self.c.pool_advance(pool, logits, zeros, zeros)
        return kept

    def test_a_seed_gives_the_same_positions_of_every_kind(self):
        kept = self.kept_positions(1)
        self.assertEqual({kind for kind, _ in kept}, set(range(8)))
        self.assertEqual(kept, self.kept_positions(1))
        self.assertNotEqual(kept, self.kept_positions(2))
        for _, points in kept:
            self.assertTrue(all(p & ON_BOARD for p in points if p))
            self.assertFalse(any(p & STONES and p & LEGAL for p in points))
