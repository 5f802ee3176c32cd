"""The rows that label.c writes, drawn at random and turned into batches."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy
import torch
from numpy.typing import NDArray
from torch import Tensor

from model import GLOBALS, PADDED_PLANES

SURPRISE_UNIT, ILLEGAL, OWNERSHIP_UNIT = 2048, 0xFFFF, 127


class Batch(NamedTuple):
    """Positions of one size. Rows without a teacher have an outcome of all zeros."""

    planes: Tensor
    globals_: Tensor
    is_legal: Tensor
    move: Tensor  # the recorded one, or -1
    policy: Tensor  # logits
    ownership: Tensor
    outcome: Tensor
    scores: Tensor  # in points: mean, spread, lead


def layout(size: int) -> numpy.dtype[Any]:
    points = size * size
    head = [("globals", "f4", GLOBALS), ("outcome", "f4", 3), ("scores", "f4", 3), ("move", "i4")]
    return numpy.dtype(
        [
            *head,
            ("planes", "u4", points),
            ("surprise", "u2", points + 1),
            ("ownership", "i1", points),
        ]
    )


class Pile:
    """The shards in a folder of one kind and size, mapped and not read."""

    def __init__(self, folder: Path, kind: str, size: int) -> None:
        paths = sorted(folder.glob(f"{kind}-{size}-*.rows"))
        if not paths:
            raise FileNotFoundError(
                f"{folder} has no {kind} rows of size {size}: label more shards"
            )
        self.shards = [numpy.asarray(numpy.memmap(path, layout(size), "r")) for path in paths]

    def draw(self, count: int, random: numpy.random.Generator) -> NDArray[Any]:
        rows = numpy.empty(count, self.shards[0].dtype)
        for index, chosen in enumerate(random.integers(len(self.shards), size=count)):
            rows[index] = self.shards[chosen][random.integers(len(self.shards[chosen]))]
        return rows


def batch_of(rows: NDArray[Any], symmetries: NDArray[Any], device: torch.device) -> Batch:
    """Shows each row under its own symmetry, from 0 for none to 7."""
    count, points = rows["planes"].shape
    size = round(points**0.5)
    grid = numpy.arange(points).reshape(size, size)
    turns = [numpy.rot90(side, turn) for side in (grid, grid.T) for turn in range(4)]
    # For each row, where each point comes from. The pass stays last.
    source = numpy.array([[*turn.flat, points] for turn in turns])[symmetries]

    def turned(field: str) -> NDArray[Any]:
        return numpy.take_along_axis(rows[field], source[:, : rows[field].shape[1]], 1)

    bits = turned("planes").astype("<u4").view("u1").reshape(count, size, size, 4)
    surprise = turned("surprise")
    move = numpy.where(rows["move"] < 0, -1, (source == rows["move"][:, None]).argmax(1))
    arrays = (
        numpy.unpackbits(bits, 3, PADDED_PLANES, "little").astype("f4"),
        rows["globals"].copy(),
        surprise != ILLEGAL,
        move,
        surprise.astype("f4") / -SURPRISE_UNIT,
        turned("ownership").astype("f4") / OWNERSHIP_UNIT,
        rows["outcome"].copy(),
        rows["scores"].copy(),
    )
    return Batch(*(torch.from_numpy(array).to(device) for array in arrays))
