"""A GTP engine for the tests of `tengen match`, which misbehaves to order.

Its arguments are KEY=VALUE:
  B, W      the moves to answer with as that colour, with commas between; then it passes
  lists     further commands to list and accept
  fault     what to do wrong, at the command that begins with `at` (default: genmove)
  once      a file: the fault happens only if it is missing, and makes it
  after     how many such commands go well first
  heard     a file that gets every command
  pids      a file that gets the process's id, and those of any children
  children  start two: one in its process group, and one that leaves it
Any other key is a command, and its value the reply.
"""

import os
import signal
import sys
import time

OPTIONS = dict(argument.split("=", 1) for argument in sys.argv[1:])
BASIC = ["name", "version", "list_commands", "boardsize", "clear_board", "komi", "play", "genmove"]
REPLIES = {key: value for key, value in OPTIONS.items() if "_" in key}
COMMANDS = [*BASIC, "quit", *REPLIES, *OPTIONS.get("lists", "").split()]
FOREVER = 300  # seconds; it ends in any case, should a test fail


def write(text):
    os.write(1, text.encode())


def note(key, text):
    if key in OPTIONS:
        with open(OPTIONS[key], "a") as file:
            print(text, file=file)


def start_children():
    for leaves_group in (False, True):
        child = os.fork()
        if child == 0:
            if leaves_group:
                os.setsid()
            time.sleep(FOREVER)
            os._exit(0)
        note("pids", child)


def crash():
    print("starting\nout of \033[31mcheese", file=sys.stderr)
    sys.exit(3)


def hang():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(FOREVER)


def flood(descriptor, start, text, times):
    os.write(descriptor, start)
    for _ in range(times):
        os.write(descriptor, text * 4096)


FAULTS = {
    "crash": crash,
    "abort": lambda: os.kill(os.getpid(), signal.SIGUSR1),
    "hang": hang,
    "stray": lambda: write("thinking \033]0;title\a\0\n= pass\n\n"),
    "trailing": lambda: write("= pass\n\n= pass\n\n"),
    "refuse": lambda: write("? no thanks\n\n"),
    "flood": lambda: flood(1, b"= ", b"x", 10**9),
    "blanks": lambda: flood(1, b"", b"\n", 10**9),
    "chatter": lambda: (flood(2, b"", b"\033[2J", 200), write("\r\n= pass \r\n\r\n")),
}


def is_due():
    OPTIONS["after"] = int(OPTIONS.get("after", 0)) - 1
    if OPTIONS["after"] >= 0 or os.path.exists(OPTIONS.get("once", "")):
        return False
    note("once", "")
    return True


def main():
    note("pids", os.getpid())
    if "children" in OPTIONS:
        start_children()
    moves = {}
    for line in sys.stdin:
        note("heard", line.strip())
        name, *words = line.split()
        if "fault" in OPTIONS and line.startswith(OPTIONS.get("at", "genmove")) and is_due():
            FAULTS[OPTIONS["fault"]]()
        elif name == "genmove":
            write(f"= {next(moves[words[0]], '') or 'pass'}\n\n")
        elif name == "list_commands":
            write("= " + "\n".join(COMMANDS) + "\n\n")
        elif name in COMMANDS:
            write(f"= {'Stand-in' if name == 'name' else REPLIES.get(name, '')}\n\n")
        else:
            write("? unknown command\n\n")
        if name == "clear_board":
            moves = {colour: iter(OPTIONS.get(colour, "").split(",")) for colour in "BW"}


main()
