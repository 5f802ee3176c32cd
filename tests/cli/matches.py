"""What the tests of `tengen match` share."""

import json
import shlex
import sys
from pathlib import Path

from harness import ProgramTest

STAND_IN = Path(__file__).with_name("stand_in.py")


def engine(name, **options):
    """A stand-in engine as an argument. Without options it always passes."""
    settings = [f"{key}={value}" for key, value in options.items()]
    return f"{name}={shlex.join([sys.executable, '-IS', str(STAND_IN), *settings])}"


def loser(name, **options):
    return engine(name, B="resign", W="resign", **options)


class MatchTest(ProgramTest):
    runs = 0

    def play(self, *args, games=2, size=5, out=None):
        """Runs a match, by default in a new folder. Returns its games, and keeps its summary."""
        self.runs += 1
        self.out = out or f"run-{self.runs}"
        board = ["--size", size] if size else []
        _, *played, self.summary = self.lines("match", *board, "-n", games, "-o", self.out, *args)
        return sorted(played, key=lambda game: game["game"])

    def one_game(self, *args, **options):
        (game,) = self.play("--no-swap", *args, games=1, **options)
        return game

    def record(self, game):
        return self.read(f"{self.out}/{game['file']}")

    def logged(self, path="match/log.jsonl"):
        """The numbers of the games in a log, every line of which must be whole."""
        lines = map(json.loads, self.read(path).splitlines())
        return [line["game"] for line in lines if line["type"] == "game"]

    def heard(self, name, *starts):
        """The commands that a stand-in wrote down, which are then forgotten."""
        lines = self.read(name).splitlines()
        (self.folder / name).unlink()
        return [line for line in lines if line.startswith(starts or "")]
