"""Makes rows to learn from for a given time: a quick network plays, and a strong one labels."""

import argparse
import ctypes
import os
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import corpus
import shrink
import teacher
import teacher_file
from boards import ILLEGAL_LOGIT, only_legal, set_up_device
from episodes import Episodes
from rows import FINISHED, KINDS, SIDES, Positions, Rows, joined, shard_path, write_shard

CANVASES = (9, 13, 19)  # the teacher's time goes by the area, so it gets the least that fits
SHARD_SECONDS = 10


def batches(episodes: Episodes, width: int) -> Iterator[Positions]:
    """Without end, each on one canvas, with about as many points as `width` boards of 19x19."""
    waiting: dict[int, list[Positions]] = {side: [] for side in CANVASES}
    while True:
        kept = episodes.step()
        sides = torch.maximum(kept.points[:, 0].bool().sum(1), kept.points[:, :, 0].bool().sum(1))
        for smaller, side in zip((0, *CANVASES), CANVASES, strict=False):
            fits, size = (sides > smaller) & (sides <= side), width * (361 // side**2)
            cropped = kept._replace(points=kept.points[:, :side, :side])
            waiting[side].append(Positions(*(field[fits] for field in cropped)))
            while sum(len(part.kind) for part in waiting[side]) >= size:
                fields = [torch.cat(field) for field in zip(*waiting[side], strict=True)]
                waiting[side] = [Positions(*(field[size:] for field in fields))]
                yield Positions(*(field[:size] for field in fields))


def labelled(net: teacher_file.Part, positions: Positions) -> Rows:
    outputs, scales = teacher.run(net, positions.points, positions.globals_), net["scales"]
    mean, spread, lead, doubt, value_error, score_error = outputs.scores.unbind(1)
    scores = [
        mean * scales[1],
        functional.softplus(spread) * scales[2],
        lead * scales[3],
        functional.softplus(doubt) * scales[4],
        functional.softplus(value_error / 2) ** 2 * scales[5],
        functional.softplus(score_error / 2) ** 2 * scales[6],
    ]
    return Rows(
        *positions,
        only_legal(outputs.policy, positions.points).log_softmax(1).half(),
        outputs.ownership.tanh().half(),
        outputs.outcome.softmax(1),
        torch.stack(scores, 1),
    )


def widened(rows: Rows, side: int) -> Rows:
    old = rows.points.shape[1]

    def pad(values: Tensor, fill: float = 0) -> Tensor:
        margins = (0, side - old, 0, side - old)
        return functional.pad(values.reshape(-1, old, old), margins, value=fill)

    policy = torch.cat([pad(rows.policy[:, :-1], ILLEGAL_LOGIT).flatten(1), rows.policy[:, -1:]], 1)
    ownership = pad(rows.ownership).flatten(1)
    return rows._replace(points=pad(rows.points), policy=policy, ownership=ownership)


def finite(rows: Rows) -> Rows:
    """Without the rows in which half precision overflowed."""
    labels = (rows.policy, rows.ownership, rows.outcome, rows.scores)
    is_finite = torch.stack([label.isfinite().all(1) for label in labels]).all(0)
    return Rows(*(field[is_finite] for field in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("library", "corpus", "player", "teacher", "rows"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--width", type=int, default=384, help="of a pool, and of a batch")
    args = parser.parse_args()
    began, device = time.monotonic(), set_up_device()
    library, threads = ctypes.CDLL(str(args.library.resolve())), os.cpu_count() or 1
    player = teacher.placed(teacher_file.read(args.player), device)
    net = teacher.placed(shrink.read(args.teacher), device)
    if net["version"] < 14:
        parser.error("the teacher must estimate its own errors, as those of version 14 on do")

    args.rows.mkdir(parents=True, exist_ok=True)
    number = len(list(args.rows.glob("*.pt")))  # a stopped run's shards stay, so take other seeds
    seeds = range(number * threads, (number + 1) * threads)
    games = corpus.load(library, args.corpus, held_out=False)
    source = batches(Episodes(library, games, player, seeds, args.width), args.width)
    counts: Counter[str] = Counter()
    with ThreadPoolExecutor(1) as writer:
        written = writer.submit(lambda: None)
        while (now := time.monotonic()) < began + args.seconds:
            end = min(now + SHARD_SECONDS, began + args.seconds)
            parts: dict[int, list[Rows]] = {side: [] for side in SIDES}
            while time.monotonic() < end or not all(parts.values()):
                rows = labelled(net, Positions(*(field.to(device) for field in next(source))))
                side = max(rows.points.shape[1], min(SIDES))
                parts[side].append(widened(rows, side))
            shard = {side: finite(joined(parts[side])) for side in SIDES}
            written.result()
            written = writer.submit(write_shard, shard_path(args.rows, number), shard)
            number += 1
            for rows in shard.values():
                counts.update(dict(zip(KINDS, rows.kind.long().bincount().tolist(), strict=False)))
            print(f"{time.monotonic() - began:.0f} s, {counts.total()} labelled", flush=True)
        written.result()
    print(dict(counts))
    (args.rows / FINISHED).touch()


if __name__ == "__main__":
    main()
