"""Makes the rows to learn from, in shards of a minute or two each.

A shard depends only on its number, the corpus, the teacher and the network that is built in, and is
skipped if it is there. So this can be stopped and started again, and machines can share the work by
--shard.
"""

import argparse
import functools
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import corpus

GAMES_A_SHARD = 6000


@dataclass(frozen=True)
class Shard:
    kind: str  # "taught" by the teacher, or "recorded": only the move that was played
    size: int
    rows: int
    mix: str  # of episodes: see label.c


FULL = Shard("taught", 19, 8000, "g" * 11 + "e" + "ww" + "ff")
RECORDED = Shard("recorded", 19, 60000, "r")
HELD_OUT = Shard("held-out", 19, 50000, "r" * 16)

# Shard n is the entry at n modulo the length.
CYCLE = [
    FULL,
    Shard("taught", 9, 24000, "g" * 6 + "e" * 4 + "w" * 18 + "f" * 4),
    FULL,
    RECORDED,
    FULL,
    Shard("taught", 13, 10000, "ge" + "w" * 20 + "ff"),
    FULL,
    Shard("taught", 7, 4000, "w" * 32),
    FULL,
    Shard("taught", 5, 2000, "w" * 32),
    FULL,
    Shard("taught", 15, 1600, "w" * 8),
    FULL,
    FULL,
]


def label(
    labeller: Path, shard: Shard, seed: int, games: list[bytes], teacher: Path | None, to: Path
) -> None:
    """Writes a shard whole, or not at all."""
    part = to.with_suffix(".part")
    with tempfile.NamedTemporaryFile() as records, part.open("wb") as rows:
        records.write(b"\n".join(games))
        records.flush()
        words = [labeller, shard.size, shard.rows, seed, shard.mix, records.name, teacher]
        subprocess.run([str(word) for word in words if word is not None], stdout=rows, check=True)
    part.rename(to)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--labeller", type=Path, required=True, help="the built label.c")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of archives")
    parser.add_argument("--teacher", type=Path, required=True, help="a KataGo model")
    parser.add_argument("--rows", type=Path, required=True, help="the folder to fill")
    parser.add_argument("--count", type=int, required=True, help="shards in all")
    parser.add_argument("--shard", default="1/1", metavar="I/N", help="this process's share")
    args = parser.parse_args()
    share, shares = map(int, args.shard.split("/"))
    games_on = functools.cache(functools.partial(corpus.read, args.corpus))

    args.rows.mkdir(parents=True, exist_ok=True)
    held_out = args.rows / "held-out-19-0.rows"
    if share == 1 and not held_out.exists():
        label(args.labeller, HELD_OUT, 0, games_on(19).held_out, None, held_out)
    for number in range(args.count):
        shard = CYCLE[number % len(CYCLE)]
        path = args.rows / f"{shard.kind}-{shard.size}-{number}.rows"
        if (number + number // len(CYCLE)) % shares != share - 1 or path.exists():
            continue
        games = games_on(shard.size).training
        games = random.Random(number).sample(games, min(len(games), GAMES_A_SHARD))
        teacher = args.teacher if shard.kind == "taught" else None
        label(args.labeller, shard, number, games, teacher, path)
        print(path.name, flush=True)


if __name__ == "__main__":
    main()
