"""Checks in a few seconds what would otherwise spoil a long run without a sign."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import numpy
import torch
from numpy.typing import NDArray
from torch.testing import assert_close

import convolution
import model_file
import shards
from losses import NEVER, losses, total
from model import SCORE_UNIT, Network
from rows import SURPRISE_UNIT, batch_of, layout

CPU = torch.device("cpu")


def rows_by(labeller: Path, teacher: Path, size: int, folder: Path) -> NDArray[Any]:
    shards.label(labeller, shards.Shard("taught", size, 20, "ww"), 0, [], teacher, folder / "rows")
    return numpy.fromfile(folder / "rows", layout(size))


def check_kernels(net: Network, rows: NDArray[Any], kernels: Path) -> None:
    """winograd.c gives the gradients that PyTorch does."""
    batch = batch_of(rows, numpy.random.default_rng(0).integers(8, size=len(rows)), CPU)
    gradients = []
    for library in (kernels, None):
        convolution.use_kernels(library)
        loss = total(losses(net(batch.planes, batch.globals_), batch))
        gradients.append(torch.autograd.grad(loss, list(net.parameters())))
    for ours, theirs in zip(*gradients, strict=True):
        assert (ours - theirs).norm() <= 0.01 * theirs.norm()


@torch.no_grad()
def check_file(path: Path, rows: NDArray[Any]) -> None:
    """The file reads back, and means to the library what it does here."""
    net = Network()
    model_file.read(net, path)
    batch = batch_of(rows, numpy.zeros(len(rows), int), CPU)
    said = net(batch.planes, batch.globals_)
    policy = said.policy.where(batch.is_legal, NEVER).log_softmax(1)
    assert_close(
        policy[batch.is_legal], batch.policy[batch.is_legal], atol=4 / SURPRISE_UNIT, rtol=0
    )
    assert_close(said.ownership.tanh(), batch.ownership, atol=0.005, rtol=0)
    assert_close(said.scores[:, 2] * SCORE_UNIT, batch.scores[:, 2], atol=0.01, rtol=0)
    odds = (batch.outcome[:, 0] / batch.outcome[:, 1]).log()
    assert_close(said.outcome[:, 0] - said.outcome[:, 1], odds, atol=0.001, rtol=0)


@torch.no_grad()
def even_network() -> Network:
    """One with no bias at 0, and the same under every symmetry, as the labeller takes any."""
    net = Network()
    for weights in net.parameters():
        if weights.dim() == 1:
            weights.normal_(std=0.1)
    for weights in [net.stem, *(it for b in net.blocks for it in (b.filter1, b.filter2))]:
        taps = weights.view(3, 3, -1)
        flipped = taps + taps.flip(0) + taps.flip(1) + taps.flip(0, 1)
        taps.copy_((flipped + flipped.transpose(0, 1)) / 8)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("labeller", "kernels", "teacher"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    args = parser.parse_args()
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        model_file.write(even_network(), "even", folder / "even")
        for size in (7, 19):
            check_kernels(
                Network(), rows_by(args.labeller, args.teacher, size, folder), args.kernels
            )
            check_file(folder / "even", rows_by(args.labeller, folder / "even", size, folder))
    print("The kernels and the file agree with PyTorch")


if __name__ == "__main__":
    main()
