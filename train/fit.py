"""Trains the network on a folder of rows, on a GPU if there is one.

It saves a checkpoint and the network as it goes, and a second run takes up from the checkpoint.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy
import torch

import convolution
import model_file
from losses import NEVER, losses, total
from model import Network
from rows import Pile, batch_of
from soap import Soap

# Every step has these rows of 19x19, and takes the next in turn of the smaller boards.
TAUGHT, RECORDED = 72, 18
SMALLER = [(9, 36), (13, 24), (9, 36), (7, 16), (9, 36), (13, 24), (5, 8), (9, 36), (15, 8)]
PARTS = 3  # of the 19x19 rows, so that a part stays in the processor's cache
WARM_UP, STEPS_A_SAVE = 100, 250


def rate_at(step: int, steps: int, peak: float) -> float:
    """It rises, holds, and over the last 70% falls to nothing."""
    return peak * min((step + 1) / WARM_UP, 1, (steps - step) / (0.7 * steps))


def open_piles(folder: Path) -> dict[tuple[str, int], Pile]:
    wanted = [("recorded", 19), ("taught", 19), *(("taught", size) for size, _ in SMALLER)]
    return {key: Pile(folder, *key) for key in set(wanted)}


def learn(net: Network, piles: dict[tuple[str, int], Pile], step: int) -> dict[str, float]:
    """Leaves the gradients of one step in the network, and returns the mean losses on 19x19."""
    random = numpy.random.default_rng(step)
    size, count = SMALLER[step % len(SMALLER)]
    full = [piles["taught", 19].draw(TAUGHT, random), piles["recorded", 19].draw(RECORDED, random)]
    parts = numpy.array_split(numpy.concatenate(full), PARTS)
    means: Counter[str] = Counter()
    for rows in [*parts, piles["taught", size].draw(count, random)]:
        batch = batch_of(rows, random.integers(8, size=len(rows)), net.stem.device)
        found = losses(net(batch.planes, batch.globals_), batch)
        (total(found) / TAUGHT).backward()
        if rows.dtype == full[0].dtype:
            means.update({name: loss.item() / TAUGHT for name, loss in found.items()})
    return dict(means)


@torch.no_grad()
def predicted_share(net: Network, held_out: Pile, count: int) -> float:
    """Of recorded moves, those that are the policy's first choice."""
    random, hits, all_rows = numpy.random.default_rng(0), 0, held_out.shards[0][:count]
    for rows in numpy.array_split(all_rows, len(all_rows) // 32):
        batch = batch_of(rows, random.integers(8, size=len(rows)), net.stem.device)
        logits = net(batch.planes, batch.globals_).policy.where(batch.is_legal, NEVER)
        hits += int((logits.argmax(1) == batch.move).sum())
    return hits / len(all_rows)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=Path, required=True, help="the folder that shards.py fills")
    parser.add_argument("--output", type=Path, required=True, help="the network's file")
    parser.add_argument("--steps", type=int, default=36000, help="in all")
    parser.add_argument("--rate", type=float, default=2e-3, help="of learning, at its peak")
    parser.add_argument("--start", type=Path, help="a network to go on from, not random weights")
    parser.add_argument("--kernels", type=Path, help="the built winograd.c")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    convolution.use_kernels(args.kernels)
    net = Network().to("cuda" if torch.cuda.is_available() else "cpu")
    optimiser, earlier = Soap(net.parameters()), 0
    if args.start:
        earlier = int(model_file.read(net, args.start).rpartition("-s")[2])
    checkpoint = args.output.with_suffix(".checkpoint")
    if checkpoint.exists():
        weights, optimiser.steps, optimiser.states = torch.load(checkpoint, net.stem.device)
        net.load_state_dict(weights)

    held_out = Pile(args.rows, "held-out", 19)
    while optimiser.steps < args.steps:
        piles = open_piles(args.rows)  # anew, since labelling may still be going on
        steps = range(optimiser.steps, min(optimiser.steps + STEPS_A_SAVE, args.steps))
        sums: Counter[str] = Counter()
        began = time.monotonic()
        for step in steps:
            sums.update(learn(net, piles, earlier + step))
            torch.nn.utils.clip_grad_norm_(net.parameters(), 10, error_if_nonfinite=True)
            optimiser.step(rate_at(step, args.steps, args.rate))
        pace = (time.monotonic() - began) / len(steps)

        part = checkpoint.with_suffix(".part")
        torch.save((net.state_dict(), optimiser.steps, optimiser.states), part)
        part.replace(checkpoint)
        shape = f"b{len(net.blocks)}c{net.stem.shape[1]}"
        model_file.write(net, f"tengen-{shape}-s{earlier + optimiser.steps}", args.output)
        share = predicted_share(net, held_out, 2000)
        report = " ".join(f"{name} {value / len(steps):.4f}" for name, value in sums.items())
        print(f"step {optimiser.steps}: {report} predicted {share:.1%}, {pace:.3f} s", flush=True)


if __name__ == "__main__":
    main()
