"""How many moves of the held-out professional games are a network's first choice.

The library itself runs the network: once for each position, under a symmetry taken at random.
"""

import argparse
import math
import tempfile
from pathlib import Path

import numpy

import corpus
import shards
from rows import layout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", type=Path)
    parser.add_argument("--labeller", type=Path, required=True, help="the built label.c")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of archives")
    args = parser.parse_args()
    games = corpus.read(args.corpus, 19).held_out
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows"
        shards.label(args.labeller, shards.HELD_OUT, 1, games, args.network, path)
        rows = numpy.fromfile(path, layout(19))
    share = (rows["surprise"].argmin(1) == rows["move"]).mean()
    error = math.sqrt(share * (1 - share) / len(rows))
    print(f"{share:.2%} ± {2 * error:.2%} of {len(rows)} moves in {len(games)} held-out games")


if __name__ == "__main__":
    main()
