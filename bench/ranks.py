"""Measures the ranks, or fits them to the built-in network. MATCH is the program in ranks/.

    ranks.py MATCH MODEL measure [--only yardstick|ladder|first-day]
    ranks.py MATCH MODEL fit > TABLE

MODEL is KataGo's b10c128, on which the yardstick plays. Every game is played to its end, under
Japanese rules, and counted by the judge. Fitting and measuring use different seeds.
"""

import argparse
import itertools
import json
import math
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Game = dict[str, Any]

TABLE = Path(__file__).resolve().parents[1] / "src/engine/fitted_ranks.inc"
MEASURED = ["15k", "10k", "5k", "1k", "3d"]
FIFTHS = ["25k", "20k", "15k", "10k", "5k", "1d"]
LADDER_GAMES = {9: 60, 13: 40, 19: 30}
STEPS = [("capture", 0), *(("japanese", stones) for stones in (5, 4, 3, 2, 0))]

# A move is weighed only while the game is open, since a network misjudges a large lead.
OPEN_LEAD = 30
BLUNDER = 10

FITTING_SEED, MEASURING_SEED = 1_000_000, 2_000_000
BATCH = 10
# About what one more unit of attention adds to the share of games won.
SLOPE = 1.0
# In fitting, a win by this many points counts as 0.73 of a win: a close game says little.
CLOSE_MARGIN = 10


class Matches:
    def __init__(self, program: str, model: str, seed: int, is_trial: bool) -> None:
        self.command = [program, model]
        self.seeds = itertools.count(seed)
        self.is_trial = is_trial

    def play(
        self,
        first: str,
        second: str,
        games: int,
        board: int = 19,
        rules: str = "japanese",
        handicap: int = 0,
        weighed: int = 0,
    ) -> list[Game]:
        if self.is_trial:
            games, board = 1, 9
        terms = [board, rules, handicap, next(self.seeds), games, weighed, first, second]
        lines = subprocess.check_output([*self.command, *map(str, terms)], text=True)
        return [json.loads(line) for line in lines.splitlines()]


def won(games: list[Game]) -> str:
    return f"{sum(game['score'] for game in games):g} of {len(games)}"


def losses(games: list[Game], player: int) -> Iterator[float]:
    """Each lead is for the player to move, so the next one is the opponent's."""
    for game in games:
        for move, reply in zip(game["moves"], game["moves"][1:]):
            if move["by"] == player and abs(move.get("lead", math.inf)) < OPEN_LEAD:
                yield move["lead"] + reply["lead"]


def mistakes(games: list[Game], player: int) -> str:
    lost = list(losses(games, player))
    blunders = sum(loss >= BLUNDER for loss in lost) / len(lost)
    return f"{statistics.mean(lost):.2f}, {blunders:.1%}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: object) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def measure_yardstick(matches: Matches) -> None:
    heading(
        "Rank",
        "Won against the yardstick",
        "Mean loss, blunders",
        "The yardstick's",
        "Would have resigned, but won",
    )
    for rank in MEASURED:
        games = matches.play(rank, f"yardstick-{rank}", 100, weighed=16)
        resigned = [game for game in games if any(move["resigns"] for move in game["moves"])]
        row(rank, won(games), mistakes(games, 0), mistakes(games, 1), won(resigned))


def measure_ladder(matches: Matches) -> None:
    heading("Won", *(f"{side}x{side}" for side in LADDER_GAMES))
    for weaker, stronger in zip(FIFTHS, FIFTHS[1:]):
        played = (matches.play(stronger, weaker, n, side) for side, n in LADDER_GAMES.items())
        row(f"{stronger} against {weaker}", *map(won, played))


def measure_first_day(matches: Matches) -> None:
    heading("Rules on 9x9", "Handicap", "Won by the first-day player against 25k", "Mean moves")
    for rules, stones in STEPS:
        games = matches.play(
            "first-day", "25k", 200 if rules == "capture" else 60, 9, rules, stones
        )
        row(rules, stones, won(games), round(statistics.mean(len(g["moves"]) for g in games)))


def fitted_attention(matches: Matches, rank: str, attention: float, batches: int) -> float:
    """By Robbins and Monro's method, whose steps shrink so that every batch counts alike."""
    for done in range(1, batches + 1):
        games = matches.play(f"{rank}@{attention}", f"yardstick-{rank}", BATCH)
        share = statistics.mean(1 / (1 + math.exp(-g["margin"] / CLOSE_MARGIN)) for g in games)
        print(f"{rank} at {attention:.2f}: {share:.0%}", file=sys.stderr)
        attention += (0.5 - share) / SLOPE / done
    return attention


def fit(matches: Matches, batches: int) -> None:
    """Prints the table with each row fitted anew, starting from its present value."""
    text = TABLE.read_text(encoding="utf-8")
    print(text[: text.index("{")], end="")
    for number, start in re.findall(r"\{(-?\d+), (-?[\d.]+)F\}", text):
        rank = f"{number[1:]}k" if int(number) < 0 else f"{number}d"
        print(f"{{{number}, {fitted_attention(matches, rank, float(start), batches):.2f}F}},")


def main() -> None:
    parts = {
        "yardstick": measure_yardstick,
        "ladder": measure_ladder,
        "first-day": measure_first_day,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("match")
    parser.add_argument("model")
    parser.add_argument("task", choices=["measure", "fit"])
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--batches", type=int, default=15, help=f"of {BATCH} games, to fit a rank")
    parser.add_argument("--trial", action="store_true", help="one small game for each match")
    args = parser.parse_args()
    if args.task == "fit":
        fit(Matches(args.match, args.model, FITTING_SEED, args.trial), args.batches)
        return
    for number, (name, part) in enumerate(parts.items()):
        if args.only in (None, name):
            part(Matches(args.match, args.model, MEASURING_SEED + 1000 * number, args.trial))


if __name__ == "__main__":
    main()
