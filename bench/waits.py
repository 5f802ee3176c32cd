"""How long a user waits: for the first answer by GTP, and for a review. waits.py TENGEN MOVES"""

import statistics
import subprocess
import sys
import time


def seconds_for(words: list[str], text: str) -> float:
    began = time.monotonic()
    subprocess.run(words, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - began


def sgf_point(name: str) -> str:
    if name.lower() == "pass":
        return ""
    column, row = "ABCDEFGHJKLMNOPQRST".index(name[0]), 19 - int(name[1:])
    return chr(ord("a") + column) + chr(ord("a") + row)


def game_of(tengen: str, moves: int) -> str:
    """One between two middling players, as SGF."""
    commands = "".join(f"genmove {'BW'[move % 2]}\n" for move in range(moves))
    words = [tengen, "gtp", "--level", "6", "--seed", "1", "--no-resign"]
    replies = subprocess.run(words, input=commands, text=True, capture_output=True, check=True)
    points = replies.stdout.replace("=", "").split()
    nodes = (f";{'BW'[move % 2]}[{sgf_point(point)}]" for move, point in enumerate(points))
    return f"(;SZ[19]KM[7.5]RU[Chinese]{''.join(nodes)})"


def main() -> None:
    tengen, moves = sys.argv[1], int(sys.argv[2])
    for command in ("name", "genmove b"):
        runs = [seconds_for([tengen, "gtp", "--visits", "1"], f"{command}\n") for _ in range(21)]
        print(f"gtp, from start to exit, for `{command}`: {1000 * statistics.median(runs):.1f} ms")
    review = seconds_for([tengen, "review", "-"], game_of(tengen, moves))
    print(f"review of {moves} moves: {review:.1f} s")


if __name__ == "__main__":
    main()
