"""A GTP engine that plays mirror Go: as Black it takes the centre, and it answers each move with
its image through the centre, and a pass with a pass. Another engine keeps the board for it."""

import argparse
import shlex
import subprocess
import sys

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


class Mirror:
    def __init__(self, command: str, passes: bool, most_replies: int | None) -> None:
        self.engine = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.passes, self.most_replies = passes, most_replies
        self.size, self.replies = 19, 0
        self.last: str | None = None

    def ask(self, command: str) -> str:
        assert self.engine.stdin and self.engine.stdout
        print(command, file=self.engine.stdin, flush=True)
        lines: list[str] = []
        while line := self.engine.stdout.readline().rstrip():
            lines.append(line)
        if not lines:
            sys.exit(f"the engine gave no reply to `{command}`")
        return "\n".join(lines)

    def image(self) -> str:
        if self.last is None:
            return f"{COLUMNS[self.size // 2]}{self.size // 2 + 1}"
        if self.last == "PASS":
            return "pass"
        column, row = COLUMNS.index(self.last[0]), int(self.last[1:])
        return f"{COLUMNS[self.size - 1 - column]}{self.size + 1 - row}"

    def generate(self, colour: str) -> str:
        if self.most_replies is None or self.replies < self.most_replies:
            self.replies += self.last is not None
            for move in [self.image(), "pass"] if self.passes else [self.image()]:
                if self.ask(f"play {colour} {move}").startswith("="):
                    return f"= {move}"
            if self.most_replies is not None:
                self.replies = self.most_replies
        return self.ask(f"genmove {colour}")

    def answer(self, words: list[str]) -> str:
        if words[0] == "genmove" and len(words) == 2:
            return self.generate(words[1])
        if words[0] == "name":
            return "= mirror"
        reply = self.ask(" ".join(words))
        if reply.startswith("="):
            if words[0] == "play":
                self.last = words[2].upper()
            if words[0] == "boardsize":
                self.size = int(words[1])
            if words[0] in ("boardsize", "clear_board"):
                self.last, self.replies = None, 0
        return reply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="its command; it moves where the image is illegal")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--passes", action="store_true", help="pass there instead")
    choice.add_argument(
        "--hand-over",
        type=int,
        metavar="N",
        help="leave the rest of the game to it there, or after N replies",
    )
    options = parser.parse_args()
    mirror = Mirror(options.engine, options.passes, options.hand_over)
    for line in sys.stdin:
        words = line.partition("#")[0].split()
        number = words.pop(0) if words and words[0].isdigit() else ""
        if not words:
            continue
        reply = mirror.answer(words)
        print(f"{reply[0]}{number}{reply[1:]}\n", flush=True)
        if words[0] == "quit":
            break


if __name__ == "__main__":
    main()
