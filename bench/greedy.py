"""The client of load.py that takes all it can from one address: greedy.py PORT SECONDS

It keeps every kind of costly request waiting at once, and sends each again as soon as it is
answered or refused. It opens event streams on games that it keeps changing until it gets no more,
and then goes on opening connections that say nothing.
"""

from __future__ import annotations

import asyncio
import collections
import contextlib
import functools
import itertools
import json
import re
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from load import request

SOURCE = "127.2.0.1", 0
AFTER_REFUSAL = 0.02  # seconds
BRANCHES = ("(;SZ[19]" + ";" * 400_000 + "(;)" * 400_000 + ")").encode()
LARGE_STUDY = ("(;SZ[19]" + "".join(f"(;B[dd]C[{i:080}])" for i in range(20_000)) + ")").encode()
RING = "\n".join(f"point{i} point{(i + 1) % 10_000}" for i in range(10_000))

port = int(sys.argv[1])
granted: collections.Counter[str] = collections.Counter()
refused: collections.Counter[str] = collections.Counter()
connect = functools.partial(asyncio.open_connection, "127.0.0.1", port, local_addr=SOURCE)


class Client:
    """A connection that is opened again whenever the server has closed it."""

    streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, body: object, token: str) -> tuple[bytes, asyncio.StreamReader]:
        self.streams = self.streams or await connect()
        reader, writer = self.streams
        writer.write(request(path, body, token))
        return await reader.readuntil(b"\r\n\r\n"), reader

    def close(self) -> None:
        if self.streams:
            self.streams[1].transport.abort()
        self.streams = None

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


async def upload_problems(client: Client) -> None:
    made = await client.ask("sets", "sets", {"title": "a"})
    while True:
        await client.ask("uploads", f"sets/{made['id']}/upload", BRANCHES, made["token"])


async def edit_large_study(client: Client) -> None:
    made = await client.ask("uploads", "studies/upload", LARGE_STUDY)
    study, token = (re.findall(rf'"{name}":"(\w+)"', made.decode())[0] for name in ("id", "token"))
    for key in itertools.cycle([1, 19_999]):
        edit = {"key": key, "edit": "promote"}
        await client.ask("large edits", f"studies/{study}/edit", edit, token)


async def make_computer_think(client: Client) -> None:
    await client.ask("computer games", "games", {"board": "19", "level": 10, "colour": "W"})


async def make_graph_game(client: Client) -> None:
    made = await client.ask("graph games", "games", {"opponent": "local", "graph": RING})
    await client.ask("graph layouts", f"games/{made['id']}/board")


async def analyse(client: Client) -> None:
    made = await client.ask("studies", "studies", {"board": "19"})
    while True:
        await client.ask("analyses", f"studies/{made['id']}/analyse", {"key": 0, "time": 3})


async def change_marks(client: Client) -> None:
    state = made = await client.ask("games", "games", {"opponent": "local", "board": "52"})
    path, token = f"games/{made['id']}", made["token"]
    for point in ["A1", "C3", "pass", "pass"]:
        move = {"stamp": state["stamp"], "point": point}
        state = await client.ask("moves", f"{path}/play", move, token)
    while state["phase"] != "count":
        await asyncio.sleep(0.2)
        state = await client.ask("states", path)
    while "stamp" in state:
        mark = {"stamp": state["stamp"], "point": "A1", "dead": "A1" not in state["count"]["dead"]}
        state = await client.ask("marks", f"{path}/mark", mark, token)


async def watch(game: str) -> None:
    client = Client()
    with contextlib.suppress(OSError, asyncio.IncompleteReadError):
        head, reader = await client.send(f"events?games={game}", None, "")
        granted["streams"] += head.startswith(b"HTTP/1.1 200")
        while head.startswith(b"HTTP/1.1 200") and (piece := await reader.read(1 << 16)):
            granted["events"] += piece.count(b"event: ")
    client.close()


async def take_connections(client: Client) -> None:
    made = await client.ask("games", "games", {"opponent": "local"})
    tasks, silent = set(), collections.deque[asyncio.StreamWriter]()
    for turn in itertools.count():
        await client.ask("names", f"games/{made['id']}/name", {"name": f"{turn}"}, made["token"])
        for _ in range(5):
            tasks.add(task := asyncio.create_task(watch(made["id"])))
            task.add_done_callback(tasks.discard)
        if refused["crowded"] or turn > 100:
            silent.append((await connect())[1])
            granted["silent connections"] += 1
        if len(silent) > 3000:
            silent.popleft().transport.abort()


async def repeat(work: Callable[[Client], Awaitable[None]]) -> None:
    client = Client()
    while True:
        await work(client)


async def main() -> None:
    copies = {
        upload_problems: 6,
        edit_large_study: 3,
        make_computer_think: 3,
        make_graph_game: 3,
        analyse: 20,
        change_marks: 3,
        take_connections: 6,
    }
    tasks = [asyncio.create_task(repeat(work)) for work, n in copies.items() for _ in range(n)]
    failed, _ = await asyncio.wait(tasks, timeout=float(sys.argv[2]), return_when="FIRST_EXCEPTION")
    for task in failed:
        task.result()
    for title, counts in [("got", granted), ("was refused as", refused)]:
        print(f"the greedy client {title}:", ", ".join(f"{k} {n}" for k, n in counts.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
