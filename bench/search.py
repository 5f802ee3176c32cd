"""Times an index and searches of it, and of ten times the games:
search.py TENGEN SEARCH_TIMES ARCHIVE CASES FOLDER"""

import json
import subprocess
import sys
import time
from pathlib import Path


def corner(side: int, stone: tuple[int, ...]) -> str:
    rows = [
        " ".join("X" if (column, row) == stone else "." for column in range(side))
        for row in range(side)
    ]
    return "$$ +--\n" + "".join(f"$$ | {row}\n" for row in rows)


# The slowest corners are those that nearly every game has.
COMMON = {
    "empty-corner": corner(7, ()),
    "4-4-corner": corner(7, (3, 3)),
    "3-4-corner": corner(4, (2, 3)),
    "3-4-quarter": corner(10, (2, 3)),
    "empty-strip": "$$ +--\n$$ | . . . . . .\n$$ | . . . . . .\n",
}


def main() -> None:
    tengen, search, archive, cases, folder = sys.argv[1:]
    lines = Path(cases).read_text(encoding="utf-8").splitlines()
    patterns = {case["id"]: case["pattern"] for case in map(json.loads, lines)} | COMMON
    for name, pattern in patterns.items():
        Path(folder, name).write_text(pattern, encoding="utf-8")
    for copies in 1, 10:
        index = Path(folder, f"{copies}.index")
        start = time.perf_counter()
        subprocess.run([tengen, "index", *[archive] * copies, "-o", index], check=True)
        print(f"made in {time.perf_counter() - start:.2f} s", flush=True)
        subprocess.run([search, index, *patterns], cwd=folder, check=True)
        index.unlink()


if __name__ == "__main__":
    main()
