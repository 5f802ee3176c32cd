"""Compares tengen with KataGo on one model: in what the network says, and in speed."""

import argparse
import json
import math
import os
import random
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CONFIG = Path(__file__).with_name("katago.cfg")
TOLERANCE = 0.01
COLUMNS = "ABCDEFGHJKLMNOPQRST"
NAMED_RULES = [
    *("japanese", "korean", "chinese", "chinese-kgs", "aga", "bga"),
    *("new-zealand", "tromp-taylor", "stone-scoring"),
]

# The fields of kata-raw-nn that each figure covers. The last is in points, and is only shown.
FIGURES = {
    "policy": ["policy", "policyPass"],
    "value": ["whiteWin", "whiteLoss", "noResult"],
    "ownership": ["whiteOwnership"],
    "points": ["whiteLead", "whiteScoreSelfplay", "shorttermScoreError"],
}


class Engine:
    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
        )

    def ask(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        reply = ""
        while (text := self.process.stdout.readline()).strip():
            reply += text
        if not reply.startswith("="):
            raise ValueError(f"{self.process.args!r}: {line}: {reply.strip() or 'no reply'}")
        return reply[1:]


@dataclass
class Game:
    width: int
    height: int
    handicap: list[str]
    moves: list[tuple[str, str]]

    def vertex(self, point: str) -> str:
        """Returns "" for a point that is off this board."""
        if point in ("", "tt"):
            return "pass"
        column, row = (ord(letter) - ord("a") for letter in point)
        is_on_board = column < self.width and row < self.height
        return f"{COLUMNS[column]}{self.height - row}" if is_on_board else ""


def output_of(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def read_games(tengen: str, path: str) -> list[Game]:
    text = output_of([tengen, "convert", "--main-line", path])
    games = []
    for tree in re.split(r"^\(;", text, flags=re.MULTILINE)[1:]:
        size = re.search(r"SZ\[(\d+)\]", tree)
        stones = re.search(r"\bAB((?:\s*\[\w\w\])+)", tree)
        moves = re.findall(r";\s*([BW])\[(\w*)\]", tree)
        handicap = re.findall(r"\w\w", stones[1]) if stones else []
        if size and moves and len(handicap) != 1 and not re.search(r"\bA[WE]\[", tree):
            games.append(Game(int(size[1]), int(size[1]), handicap, moves))
    return games


def random_rules(chance: random.Random) -> str:
    if chance.random() < 0.5:
        return chance.choice(NAMED_RULES)
    scoring = chance.choice(["AREA", "TERRITORY"])
    rules = {
        "scoring": scoring,
        "ko": chance.choice(["SIMPLE", "POSITIONAL", "SITUATIONAL"]),
        "tax": chance.choice(["NONE", "SEKI", "ALL"] if scoring == "AREA" else ["NONE", "SEKI"]),
        "suicide": chance.random() < 0.5,
        "friendlyPassOk": chance.random() < 0.5,
        "hasButton": False,
        "whiteHandicapBonus": chance.choice(["0", "N", "N-1"]) if scoring == "AREA" else "0",
    }
    return json.dumps(rules, separators=(",", ":"))


def commands_for(game: Game, chance: random.Random) -> Iterator[str]:
    """Sets up a position from the game, under any rules and komi. One in four is the last."""
    yield f"rectangular_boardsize {game.width} {game.height}"
    yield "clear_board"
    yield f"kata-set-rules {random_rules(chance)}"
    yield f"komi {chance.randint(-20, 30) / 2}"
    if game.handicap:
        yield "set_free_handicap " + " ".join(map(game.vertex, game.handicap))
    length = len(game.moves) if chance.random() < 0.25 else chance.randint(0, len(game.moves))
    moves = [(colour, game.vertex(point)) for colour, point in game.moves[:length]]
    moves = [move for move in moves if move[1]]
    if moves and moves[-1][1] != "pass" and chance.random() < 0.1:
        moves.append(("W" if moves[-1][0] == "B" else "B", "pass"))
    yield from (f"play {colour} {vertex}" for colour, vertex in moves)


def cropped(game: Game, chance: random.Random) -> Game:
    """The moves that fall in a corner of the board, for the sizes that have no records."""
    sides = (chance.randint(5, game.width), chance.randint(5, game.height))
    part = Game(*sides, [], [])
    for colour, point in game.moves:
        follows = colour != (part.moves[-1][0] if part.moves else "W")
        if follows and part.vertex(point) not in ("", "pass"):
            part.moves.append((colour, point))
    return part


def fields_of(reply: str) -> dict[str, list[float]]:
    fields: dict[str, list[float]] = {}
    for word in reply.split():
        if word[0].islower():
            numbers = fields[word] = []
        else:
            numbers.append(-1 if word == "NAN" else float(word))
    return fields


def both_play(ours: Engine, theirs: Engine, command: str) -> bool:
    """Only tengen refuses a repetition, and only KataGo the suicide of one stone."""
    try:
        ours.ask(command)
    except ValueError:
        return False
    try:
        theirs.ask(command)
    except ValueError:
        ours.ask("undo")
        return False
    return True


def differences(ours: Engine, theirs: Engine, commands: list[str]) -> dict[str, float]:
    """A move that either refuses ends the position."""
    for command in commands[:-1]:
        if not command.startswith("play"):
            ours.ask(command)
            theirs.ask(command)
        elif not both_play(ours, theirs, command):
            break
    a, b = (fields_of(engine.ask(commands[-1])) for engine in (ours, theirs))
    if [(name, len(a[name])) for name in a] != [(name, len(b[name])) for name in b]:
        return dict.fromkeys(FIGURES, math.inf)
    return {
        figure: max(abs(x - y) for name in names for x, y in zip(a[name], b[name]))
        for figure, names in FIGURES.items()
    }


def compare_outputs(args: argparse.Namespace) -> bool:
    chance = random.Random(args.seed)
    collections = [read_games(args.tengen, path) for path in args.records]
    games = [chance.choice(chance.choice(collections)) for _ in range(args.positions)]
    games = [cropped(game, chance) for game in games] if args.crop else games
    ours = Engine([args.tengen, "gtp", "--model", args.model])
    theirs = Engine([args.katago, "gtp", "-model", args.model, "-config", str(CONFIG)])
    worst, failures = dict.fromkeys(FIGURES, 0.0), 0
    for game in sorted(games, key=lambda game: (game.width, game.height)):
        commands = [*commands_for(game, chance), f"kata-raw-nn {chance.randrange(8)}"]
        found = differences(ours, theirs, commands)
        worst = {figure: max(worst[figure], found[figure]) for figure in FIGURES}
        if max(found["policy"], found["value"], found["ownership"]) > TOLERANCE:
            failures += 1
            print(found, *commands, sep="; ", file=sys.stderr)
    print(f"{len(games) - failures} of {len(games)} positions are within {TOLERANCE}")
    print("largest differences:", ", ".join(f"{name} {worst[name]:.6f}" for name in FIGURES))
    return not failures


def speed_of_katago(args: argparse.Namespace, threads: int) -> float:
    """Its search threads only fill the batches: one thread runs the network."""
    command = [args.katago, "benchmark", "-model", args.model, "-config", str(CONFIG)]
    command += ["-boardsize", str(args.size), "-t", str(threads), "-n", "4", "-v", str(args.visits)]
    return float(re.findall(r"nnEvals/s = ([\d.]+)", output_of(command))[-1])


def speed_of_tengen(args: argparse.Namespace) -> float:
    command = [args.tengen, "bench", "network", "--model", args.model, "--size", str(args.size)]
    return float(json.loads(output_of([*command, "--threads", "1", "--json"]))["per_second"])


def compare_speed(args: argparse.Namespace) -> bool:
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    ratios = []
    for _ in range(args.rounds):
        theirs = {threads: speed_of_katago(args, threads) for threads in args.threads}
        ours = speed_of_tengen(args)
        ratios.append(ours / max(theirs.values()))
        print(f"tengen {ours:.1f}; KataGo by search threads {theirs}; ratio {ratios[-1]:.2f}")
    print(f"median ratio to KataGo's best: {statistics.median(ratios):.2f}")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("tengen", "katago", "model"):
        parser.add_argument(name)
    commands = parser.add_subparsers(required=True)
    outputs = commands.add_parser("outputs", help="compare kata-raw-nn")
    outputs.add_argument("records", nargs="+", help="files, folders or archives, drawn from evenly")
    outputs.add_argument("--positions", type=int, default=1000)
    outputs.add_argument("--crop", action="store_true", help="cut the games down to other sizes")
    outputs.add_argument("--seed", type=int, default=0)
    outputs.set_defaults(run=compare_outputs)
    speed = commands.add_parser("speed", help="time both in turn, on one core")
    speed.add_argument("--size", type=int, default=19)
    speed.add_argument("--rounds", type=int, default=5)
    speed.add_argument("--visits", type=int, default=100, help="KataGo's, on each of 4 positions")
    speed.add_argument("--threads", type=int, nargs="+", default=[1, 2, 4, 8])
    speed.set_defaults(run=compare_speed)
    args = parser.parse_args()
    return 0 if args.run(args) else 1


if __name__ == "__main__":
    sys.exit(main())
