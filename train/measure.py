"""How many moves of the held-out professional games are a network's first choice."""

import argparse
import ctypes
import math
from pathlib import Path

import corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", type=Path)
    parser.add_argument("--library", type=Path, required=True, help="the built training.so")
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of archives")
    parser.add_argument("--stride", type=int, default=8, help="ask for one move in so many")
    args = parser.parse_args()
    library = ctypes.CDLL(str(args.library.resolve()))
    games = corpus.load(library, args.corpus, held_out=True)
    model, asked = args.network.read_bytes(), ctypes.c_int32()
    size = ctypes.c_size_t(len(model))
    named = library.count_predicted(ctypes.byref(asked), games, args.stride, model, size)
    share = named / asked.value
    error = math.sqrt(share * (1 - share) / asked.value)
    print(f"{share:.2%} ± {2 * error:.2%} of {asked.value} held-out moves")


if __name__ == "__main__":
    main()
