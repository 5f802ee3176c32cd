"""Times `tengen check` beside a bare read of the same files: records.py TENGEN READ_LOOP FOLDER"""

import os
import statistics
import subprocess
import sys
import time

ROUNDS = 9
MAXRSS_PER_MB = 1 << (20 if sys.platform == "darwin" else 10)


def run(command: list[str]) -> tuple[float, float]:
    """Returns the seconds that a command takes, and its peak memory in MB."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return time.perf_counter() - start, usage.ru_maxrss / MAXRSS_PER_MB


def main() -> None:
    tengen, read_loop, folder = sys.argv[1:]
    check = [tengen, "check", "--jobs", "1"]
    run([read_loop, folder])  # warms the cache
    rounds = [(run([read_loop, folder])[0], run([*check, folder])[0]) for _ in range(ROUNDS)]
    floor, ours = (statistics.median(times) for times in zip(*rounds))
    ratios = sorted(checking / reading for reading, checking in rounds)
    print(f"read loop {floor:.2f} s, check {ours:.2f} s")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")
    seconds, memory = run([*check, *[folder] * 10])
    print(f"ten times the input: {seconds / ours:.1f} times as long, in {memory:.0f} MB")


if __name__ == "__main__":
    main()
