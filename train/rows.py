"""Positions with the teacher's labels, and the files that take them from label.py to fit.py."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from boards import permuted, symmetries

# The episode kinds of pool.h, and then the last position of an episode of any kind.
KINDS = ("from_record", "whole", "endgame", "small", "crop", "framed", "bare", "final")
SIDES = (19, 13)  # of the canvases that rows are stored on
FINISHED = "finished"  # the file that follows the last shard


class Positions(NamedTuple):
    points: Tensor
    globals_: Tensor
    kind: Tensor


class Rows(NamedTuple):
    points: Tensor
    globals_: Tensor
    kind: Tensor
    policy: Tensor  # logarithms
    ownership: Tensor
    outcome: Tensor
    scores: Tensor  # mean, spread and lead in points; doubt; the variances of value and score

    def draw(self, count: int) -> "Rows":
        """At random, and each under a symmetry taken at random."""
        indices = torch.randint(len(self.kind), (count,), device=self.kind.device)
        rows = Rows(*(field[indices] for field in self))
        sources = symmetries(count, self.points.shape[1], self.kind.device)
        return rows._replace(
            points=permuted(rows.points, sources),
            policy=rows.policy.gather(1, sources),
            ownership=rows.ownership.gather(1, sources[:, :-1]),
        )


def joined(parts: Sequence[Rows]) -> Rows:
    return Rows(*map(torch.cat, zip(*parts, strict=True)))


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"{number}.pt"


def write_shard(path: Path, shard: dict[int, Rows]) -> None:
    """A reader sees all of it or none."""
    torch.save({side: tuple(rows) for side, rows in shard.items()}, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def read_shard(path: Path, device: torch.device) -> dict[int, Rows]:
    return {side: Rows(*fields) for side, fields in torch.load(path, device).items()}
