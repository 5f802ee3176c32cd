"""Puts each case of the quick grades to the npm package and the program, and compares them.

    python3 tools/grade_npm.py SUITES_FOLDER PROGRAM PACKAGE_FOLDER [SUITE...]

Of `hard`, whose cases search, it takes only the first few unless that suite is named.

The suites' own grader picks the cases and marks the package's answers. One Node process answers
them all, since starting one for each would take most of the time.
"""

import json
import os
import runpy
import subprocess
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SUITES = ["rules", "corpus", "unusual", "territory", "recount", "wild", "hard", "faults"]
FIRST_HARD_CASES = 12
ADAPTER = Path(__file__).resolve().parents[1] / "tests/npm/cli.js"


def differing_fields(native: Json, package: Json) -> list[str]:
    fields = native.keys() | package.keys()
    if "error" in native:  # the program gives no number to a file that has no game
        fields &= native.keys()
    return sorted(name for name in fields if native.get(name, ...) != package.get(name, ...))


class Comparison:
    """Takes the place of the grader's way of asking."""

    def __init__(self, grader: Any, node: "subprocess.Popen[str]") -> None:
        self.ask_program = grader.ask
        self.node = node
        self.answers = 0
        self.differences: list[str] = []
        grader.ask = self.ask

    def ask(self, *args: object, stdin: str = "") -> list[Json]:
        assert self.node.stdin and self.node.stdout
        words = list(map(str, args))
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(self.ask_program, *words, stdin=stdin)
            print(json.dumps([words, stdin]), file=self.node.stdin, flush=True)
            package: list[Json] = json.loads(self.node.stdout.readline())
        native = running.result()
        self.answers += len(native)
        case = f"{' '.join(words)} {stdin[:70]}"
        if len(native) != len(package):
            self.differences.append(f"{case}: {len(native)} lines, but {len(package)} from npm")
        for ours, theirs in zip(native, package, strict=False):
            if fields := differing_fields(ours, theirs):
                shown = (f"{f}: {ours.get(f)!s:.200} / {theirs.get(f)!s:.200}" for f in fields)
                self.differences.append(f"{case} {ours.get('file')}: {'; '.join(shown)}")
        return package


def main() -> int:
    suites, program, package, *chosen = sys.argv[1:]
    grader_class = runpy.run_path(f"{suites}/tools/grade")["Grader"]
    os.environ.update(TENGEN_MODEL="builtin", NPM_PACKAGE=package)
    is_same = True
    with subprocess.Popen(
        ["node", ADAPTER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as node:
        for suite in chosen or SUITES:
            where = ["topic=records"] if suite == "faults" else []
            first = FIRST_HARD_CASES if suite == "hard" and not chosen else None
            data = Path(suites, "data")
            grader = grader_class(
                Namespace(tengen=program, data=data, where=where, first=first, jobs=1)
            )
            comparison = Comparison(grader, node)
            verdicts = getattr(grader, suite)()
            right = sum(not verdict.faults for verdict in verdicts)
            for difference in comparison.differences:
                print(difference)
            print(
                f"{suite} through npm: {right}/{len(verdicts)} right; "
                f"{len(comparison.differences)} of {comparison.answers} answers differ",
                flush=True,
            )
            is_same &= comparison.answers > 0 and not comparison.differences
    return int(not is_same)


if __name__ == "__main__":
    sys.exit(main())
