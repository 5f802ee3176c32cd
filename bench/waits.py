"""How long a user waits for the first answer by GTP. waits.py TENGEN"""

import statistics
import subprocess
import sys
import time


def seconds_for(words: list[str], text: str) -> float:
    began = time.monotonic()
    subprocess.run(words, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - began


def main() -> None:
    tengen = sys.argv[1]
    for command in ("name", "genmove b"):
        runs = [seconds_for([tengen, "gtp", "--visits", "1"], f"{command}\n") for _ in range(21)]
        print(f"gtp, from start to exit, for `{command}`: {1000 * statistics.median(runs):.1f} ms")


if __name__ == "__main__":
    main()
