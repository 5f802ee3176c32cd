"""Positions of professional games, with the move that was played and no other label."""

import ctypes
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import torch
from torch import Tensor

from boards import GLOBALS, address, permuted, symmetries

SHARES = 64


class Recorded(NamedTuple):
    points: Tensor
    globals_: Tensor
    move: Tensor

    def draw(self, count: int) -> "Recorded":
        """At random, and each under a symmetry taken at random."""
        indices = torch.randint(len(self.move), (count,), device=self.move.device)
        sources = symmetries(count, 19, self.move.device)
        move = (sources == self.move[indices, None]).byte().argmax(1)
        return Recorded(permuted(self.points[indices], sources), self.globals_[indices], move)


def read(
    library: ctypes.CDLL, games: ctypes.c_void_p, stride: int, device: torch.device
) -> Recorded:
    """One move in `stride`."""

    def part(share: int) -> list[Tensor]:
        count = library.show_recorded(None, None, None, games, stride, share, SHARES)
        fields = [
            torch.zeros(count, 19, 19, dtype=torch.int32),
            torch.zeros(count, GLOBALS),
            torch.zeros(count, dtype=torch.int16),
        ]
        library.show_recorded(*map(address, fields), games, stride, share, SHARES)
        return [field.to(device) for field in fields]

    with ThreadPoolExecutor(8) as threads:
        return Recorded(*map(torch.cat, zip(*threads.map(part, range(SHARES)), strict=True)))
