"""The client of load.py that takes all it can from one address: greedy.py PORT SECONDS

It keeps every kind of costly request waiting at once, and sends each again as soon as it is
answered or refused. It opens event streams on games that it keeps changing until it gets no more,
and then goes on opening connections that say nothing.
"""

from __future__ import annotations

import asyncio
import collections
import contextlib
import itertools
import json
import re
import sys
from collections.abc import Awaitable, Callable
from typing import Any

SOURCE = "127.2.0.1", 0
AFTER_REFUSAL = 0.02  # seconds
BRANCHES = ("(;SZ[19]" + ";" * 400_000 + "(;)" * 400_000 + ")").encode()
LARGE_STUDY = ("(;SZ[19]" + "".join(f"(;B[dd]C[{i:080}])" for i in range(20_000)) + ")").encode()
RING = "\n".join(f"point{i} point{(i + 1) % 10_000}" for i in range(10_000))

port = int(sys.argv[1])
granted: collections.Counter[str] = collections.Counter()
refused: collections.Counter[str] = collections.Counter()


class Line:
    """A connection that is opened again whenever the server has closed it."""

    ends: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: object, token: str) -> tuple[bytes, asyncio.StreamReader]:
        is_file = isinstance(body, bytes)
        data = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        self.ends = self.ends or await asyncio.open_connection("127.0.0.1", port, local_addr=SOURCE)
        reader, writer = self.ends
        writer.write(
            f"{'POST' if data else 'GET'} /api/{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Content-Type: application/{'octet-stream' if is_file else 'json'}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        return await reader.readuntil(b"\r\n\r\n"), reader

    def close(self) -> None:
        if self.ends:
            self.ends[1].transport.abort()
        self.ends = None

    async def ask(self, kind: str, path: str, body: object = None, token: str = "") -> Any:
        """Asks until it is granted, and returns the reply if that is small."""
        while True:
            with contextlib.suppress(OSError, asyncio.IncompleteReadError):
                head, reader = await self.send(path, body, token)
                text = await reader.readexactly(int(re.findall(rb"Length: (\d+)", head)[0]))
                if b"Connection: close" in head:
                    self.close()
                if head.startswith(b"HTTP/1.1 20"):
                    granted[kind] += 1
                    return json.loads(text) if len(text) < 1_000_000 else text
                code = json.loads(text)["code"]
                refused[code] += 1
                await asyncio.sleep(AFTER_REFUSAL)
                if code in ("too-long", "stale"):
                    return json.loads(text)
                continue
            self.close()


async def upload_problems(line: Line) -> None:
    made = await line.ask("sets", "sets", {"title": "a"})
    while True:
        await line.ask("uploads", f"sets/{made['id']}/upload", BRANCHES, made["token"])


async def edit_large_study(line: Line) -> None:
    made = await line.ask("uploads", "studies/upload", LARGE_STUDY)
    study, token = (re.findall(rf'"{name}":"(\w+)"', made.decode())[0] for name in ("id", "token"))
    for key in itertools.cycle([1, 19_999]):
        await line.ask(
            "large edits", f"studies/{study}/edit", {"key": key, "edit": "promote"}, token
        )


async def make_computer_think(line: Line) -> None:
    await line.ask("computer games", "games", {"board": "19", "level": 10, "colour": "W"})


async def make_graph_game(line: Line) -> None:
    made = await line.ask("graph games", "games", {"opponent": "local", "graph": RING})
    await line.ask("graph layouts", f"games/{made['id']}/board")


async def analyse(line: Line) -> None:
    made = await line.ask("studies", "studies", {"board": "19"})
    while True:
        await line.ask("analyses", f"studies/{made['id']}/analyse", {"key": 0, "time": 3})


async def change_marks(line: Line) -> None:
    state = made = await line.ask("games", "games", {"opponent": "local", "board": "52"})
    path, token = f"games/{made['id']}", made["token"]
    for point in ["A1", "C3", "pass", "pass"]:
        state = await line.ask(
            "moves", f"{path}/play", {"stamp": state["stamp"], "point": point}, token
        )
    while state["phase"] != "count":
        await asyncio.sleep(0.2)
        state = await line.ask("states", path)
    while "stamp" in state:
        mark = {"stamp": state["stamp"], "point": "A1", "dead": "A1" not in state["count"]["dead"]}
        state = await line.ask("marks", f"{path}/mark", mark, token)


async def watch(game: str) -> None:
    line = Line()
    with contextlib.suppress(OSError, asyncio.IncompleteReadError):
        head, reader = await line.send(f"events?games={game}", None, "")
        granted["streams"] += head.startswith(b"HTTP/1.1 200")
        while head.startswith(b"HTTP/1.1 200") and (piece := await reader.read(1 << 16)):
            granted["events"] += piece.count(b"event: ")
    line.close()


async def take_connections(line: Line) -> None:
    made = await line.ask("games", "games", {"opponent": "local"})
    tasks, silent = set(), collections.deque[asyncio.StreamWriter]()
    for turn in itertools.count():
        await line.ask("names", f"games/{made['id']}/name", {"name": f"{turn}"}, made["token"])
        for _ in range(5):
            tasks.add(task := asyncio.create_task(watch(made["id"])))
            task.add_done_callback(tasks.discard)
        if refused["crowded"] or turn > 100:
            silent.append((await asyncio.open_connection("127.0.0.1", port, local_addr=SOURCE))[1])
            granted["silent connections"] += 1
        if len(silent) > 3000:
            silent.popleft().transport.abort()


async def repeat(work: Callable[[Line], Awaitable[None]]) -> None:
    line = Line()
    while True:
        await work(line)


async def main() -> None:
    crew = {
        upload_problems: 6,
        edit_large_study: 3,
        make_computer_think: 3,
        make_graph_game: 3,
        analyse: 20,
        change_marks: 3,
        take_connections: 6,
    }
    tasks = [asyncio.create_task(repeat(work)) for work, size in crew.items() for _ in range(size)]
    failed, _ = await asyncio.wait(tasks, timeout=float(sys.argv[2]), return_when="FIRST_EXCEPTION")
    for task in failed:
        task.result()
    for title, counts in [("got", granted), ("was refused as", refused)]:
        print(f"the greedy client {title}:", ", ".join(f"{k} {n}" for k, n in counts.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
