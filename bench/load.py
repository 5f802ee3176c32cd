"""Loads a server of its own on loopback, and then kills it under that load: load.py TENGEN

Each 19x19 game has a clock and two players, and each player an event stream and a connection for
moves, as a browser has. A move's delay runs from when it was due to be sent, so a stall cannot hide
by holding the load back, until the opponent's stream tells of it. With --students, so many people
keep a review waiting at all times, and as many a proof that uses its whole budget. With --greedy,
greedy.py takes all that it can meanwhile, and newcomers play and count games beside it. The server
has its default limits, and each game comes from an address of its own.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SIDE = 19
COLUMNS = "ABCDEFGHJKLMNOPQRST"
MOVES_IN_STATE = re.compile(rb'"moves":(\d+)')


def request(path: str, body: object, token: str) -> bytes:
    """A GET if the body is None, an upload if it is bytes, and otherwise a POST of it as JSON."""
    kind = "octet-stream" if isinstance(body, bytes) else "json"
    data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    return (
        f"{'POST' if data else 'GET'} /api/{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\nContent-Type: application/{kind}\r\n"
        f"Content-Length: {len(data)}\r\n\r\n"
    ).encode() + data


class Server:
    def __init__(self, tengen: str, database: Path) -> None:
        flags = ["--listen", "127.0.0.1:0", "--db", str(database)]
        self.process = subprocess.Popen([tengen, "serve", *flags], stdout=subprocess.PIPE)
        assert self.process.stdout
        self.port = int(re.findall(rb":(\d+)/", self.process.stdout.readline())[0])
        self.connecting = asyncio.Semaphore(100)  # to stay within the listen queue

    def peak_memory(self) -> float:
        """In MB."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class Connection(asyncio.Protocol):
    """Just enough HTTP/1.1 for one request at a time, cheap enough to leave the server a core."""

    transport: asyncio.Transport
    answer: asyncio.Future[Any] | None = None
    received = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(ConnectionError())

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, _, body = self.received.partition(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)\r\n", head + b"\r\n")
        if self.answer and length and body and len(body) == int(length[1]):
            self.received = b""
            if self.answer.cancelled():
                return
            if head.startswith(b"HTTP/1.1 20"):
                self.answer.set_result(json.loads(body))
            else:
                self.answer.set_exception(RuntimeError(body.decode()))

    def ask(self, path: str, body: object = None, token: str = "") -> asyncio.Future[Any]:
        if self.transport.is_closing():
            raise ConnectionError
        self.answer = asyncio.get_running_loop().create_future()
        self.transport.write(request(path, body, token))
        return self.answer


class Stream(Connection):
    """Notes the delay of each move in `due`, by its number, when an event first shows it."""

    def __init__(self, delays: list[float]) -> None:
        self.delays = delays
        self.due: dict[int, float] = {}

    def data_received(self, data: bytes) -> None:
        events, _, self.received = (self.received + data).rpartition(b"\n\n")
        for moves in map(int, MOVES_IN_STATE.findall(events)):
            for number in [number for number in self.due if number <= moves]:
                self.delays.append(time.monotonic() - self.due.pop(number))
            if self.answer and not self.answer.done():
                self.answer.set_result(None)


async def connect(server: Server, connection: Connection, client: int) -> Connection:
    source = f"127.1.{client // 250}.{client % 250 + 1}", 0
    async with server.connecting:
        loop = asyncio.get_running_loop()
        await loop.create_connection(
            lambda: connection, "127.0.0.1", server.port, local_addr=source
        )
    return connection


@dataclass
class Game:
    client: int
    id: str
    tokens: list[str]
    plan: list[int]  # points, with each colour in a half of its own, so that all are legal
    stamp: int
    acknowledged: int = 0
    connections: list[Connection] = field(default_factory=list)
    streams: list[Stream] = field(default_factory=list)

    async def connect_players(self, server: Server, delays: list[float]) -> int:
        """Connects both players, and returns how many acknowledged moves the server lacks."""
        self.connections = [await connect(server, Connection(), self.client) for _ in self.tokens]
        self.streams = [Stream(delays) for _ in self.tokens]
        for stream in self.streams:
            await (await connect(server, stream, self.client)).ask(f"events?games={self.id}")
        state = await self.connections[0].ask(f"games/{self.id}")
        played = enumerate(self.plan[: self.acknowledged])
        lost: int = sum(state["stones"][point] != "XO"[i % 2] for i, point in played)
        self.stamp, self.acknowledged = state["stamp"], state["moves"]
        return lost

    async def play(self, first: float, end: float) -> None:
        """A move each second, until the end or until the server goes."""
        for due in (first + second for second in range(int(end - first) + 1)):
            await asyncio.sleep(due - time.monotonic())
            mover, path = self.acknowledged % 2, f"games/{self.id}/play"
            row, column = divmod(self.plan[self.acknowledged], SIDE)
            move = {"stamp": self.stamp, "point": f"{COLUMNS[column]}{SIDE - row}"}
            self.streams[1 - mover].due[self.acknowledged + 1] = due
            try:
                state = await self.connections[mover].ask(path, move, self.tokens[mover])
            except ConnectionError:
                return
            self.stamp, self.acknowledged = state["stamp"], state["moves"]

    def disconnect(self) -> None:
        for connection in [*self.connections, *self.streams]:
            connection.transport.abort()


async def new_game(server: Server, client: int, chance: random.Random) -> Game:
    connection = await connect(server, Connection(), client)
    terms = {"opponent": "friend", "board": f"{SIDE}", "clock": "30m+10s"}
    black = await connection.ask("games", terms)
    white = await connection.ask(f"games/{black['id']}/join", {"invitation": black["invitation"]})
    half = SIDE * (SIDE // 2)
    pairs = zip(chance.sample(range(half), half), chance.sample(range(half), half))
    plan = [point for upper, lower in pairs for point in (upper, SIDE * SIDE - 1 - lower)]
    connection.transport.close()
    return Game(client, black["id"], [black["token"], white["token"]], plan, white["stamp"])


async def play_all(games: list[Game], seconds: float, chance: random.Random) -> int:
    """Returns how many moves were acknowledged."""
    before, start = sum(game.acknowledged for game in games), time.monotonic() + 0.1
    await asyncio.gather(*(game.play(start + chance.random(), start + seconds) for game in games))
    return sum(game.acknowledged for game in games) - before


async def study(server: Server, game: Game, action: str, answers: Counter[str]) -> None:
    """Asks about one of the games, after its first moves, until it is cancelled."""
    connection = await connect(server, Connection(), game.client)
    made = await connection.ask("studies", {"game": game.id})
    question = {"stamp": 0, "node": len(made["nodes"]) - 1}
    if action == "solve":
        question["stone"] = made["nodes"][1]["move"]["point"]
    while True:
        await connection.ask(f"studies/{made['id']}/{action}", question)
        answers[action] += 1


async def newcomers(server: Server, client: int, waits: list[float]) -> None:
    """Plays the computer and has a game counted, again and again, and notes how long both took."""
    while True:
        began, connection = time.monotonic(), await connect(server, Connection(), client)
        for opponent, points in [("computer", ["E5"]), ("local", ["E5", "C3", "pass", "pass"])]:
            state = made = await connection.ask("games", {"opponent": opponent, "level": 1})
            for point in points:
                move = {"stamp": state["stamp"], "point": point}
                state = await connection.ask(f"games/{made['id']}/play", move, made["token"])
            while state["moves"] == 1 or state["phase"] == "judging":
                await asyncio.sleep(0.05)
                state = await connection.ask(f"games/{made['id']}")
        waits.append(time.monotonic() - began)
        connection.transport.close()
        await asyncio.sleep(1)


async def measure(options: argparse.Namespace, database: Path) -> None:
    chance = random.Random(1)
    delays: list[float] = []
    server = Server(options.tengen, database)
    try:
        games = [await new_game(server, client, chance) for client in range(options.games)]
        await asyncio.gather(*(game.connect_players(server, delays) for game in games))
        await play_all(games[: options.students], 4, chance)
        delays.clear()
        answers: Counter[str] = Counter()
        students = [
            asyncio.create_task(study(server, game, action, answers))
            for game in games[: options.students]
            for action in ("analyse", "solve")
        ]
        waits: list[float] = []
        if options.greedy:
            program = str(Path(__file__).with_name("greedy.py"))
            greedy = await asyncio.create_subprocess_exec(
                sys.executable, program, f"{server.port}", f"{options.seconds + 1}"
            )
            students.append(asyncio.create_task(newcomers(server, len(games), waits)))
        moves = await play_all(games, options.seconds, chance)
        await asyncio.sleep(1)
        for student in students:
            if not student.cancel():
                student.result()  # which raises whatever ended it
        if options.greedy:
            if await greedy.wait():
                sys.exit("the greedy client failed")
            print(
                f"{len(waits)} newcomers had a reply from the computer and a count: "
                f"median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s"
            )
        if options.students:
            print(f"beside {answers['analyse']} analyses and {answers['solve']} proofs:")
        ms = sorted(1000 * delay for delay in delays) + [float("inf")] * (moves - len(delays))
        print(f"{len(games)} games, {moves} moves in {options.seconds} s, {len(delays)} delivered")
        print(
            f"delay: median {ms[moves // 2]:.1f} ms, 99% within {ms[moves * 99 // 100]:.1f} ms, "
            f"longest {ms[-1]:.1f} ms; peak memory {server.peak_memory():.0f} MB"
        )
        moves = lost = 0
        for _ in range(options.kills):
            asyncio.get_running_loop().call_later(1 + chance.random(), server.kill)
            moves += await play_all(games, 4, chance)
            for game in games:
                game.disconnect()
            server = Server(options.tengen, database)
            lost += sum(await asyncio.gather(*(game.connect_players(server, []) for game in games)))
        if options.kills:
            print(f"{options.kills} kills among {moves} more acknowledged moves: {lost} lost")
        sys.exit(1 if lost else 0)
    finally:
        server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--students", type=int, default=0)
    parser.add_argument("--greedy", action="store_true")
    options = parser.parse_args()
    gc.disable()  # or its pauses here would be counted as the server's
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * options.games + 10_000), most))
    # Beside the program, since a temporary folder may be in memory and need no wait for a disk.
    with tempfile.TemporaryDirectory(dir=Path(options.tengen).parent) as folder:
        asyncio.run(measure(options, Path(folder) / "load.db"))


if __name__ == "__main__":
    main()
