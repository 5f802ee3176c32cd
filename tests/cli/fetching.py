"""What the tests of `tengen model` share: a web server on loopback that misbehaves to order."""

from __future__ import annotations

import hashlib
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import PATIENCE
from models import contrary_model
from serving import ServerTest

MODEL: bytes = contrary_model()
HALF = len(MODEL) // 2


class Request(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        self.start = int(self.headers.get("Range", "bytes=0-")[len("bytes=") : -1])
        self.server.asked.append((self.path, self.start))
        script = self.server.script
        with suppress(ConnectionError):
            (script.pop(0) if len(script) > 1 else script[0])(self)

    def log_message(self, format: str, *args: object) -> None:
        pass

    def answer(self, status: int, body: bytes, length: int | None, **headers: str) -> None:
        self.send_response(status, "\x1b[31mthe server's words")
        if length is not None:
            self.send_header("Content-Length", str(length))
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)


Behaviour = Callable[[Request], None]


def serves(content: bytes = MODEL, until: int | None = None, stalls: bool = False) -> Behaviour:
    """It honours a range. At the offset `until` it hangs up, or waits until the site's `go_on`."""

    def behave(request: Request) -> None:
        start, size = request.start, len(content)
        ranged = {"Content_Range": f"bytes {start}-{size - 1}/{size}"} if start else {}
        request.answer(206 if start else 200, content[start:until], size - start, **ranged)
        if stalls and request.server.go_on.wait(PATIENCE):
            request.wfile.write(content[max(start, until or 0) :])

    return behave


def answers(status: int, body: bytes = b"", has_length: bool = True, **headers: str) -> Behaviour:
    """It gives this answer, whatever was asked."""
    return lambda request: request.answer(
        status, body, len(body) if has_length else None, **headers
    )


class Site(ThreadingHTTPServer):
    """Each request gets the next behaviour of the script, and the last is repeated."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script: list[Behaviour] = [serves()]
        self.asked: list[tuple[str, int]] = []
        self.go_on = threading.Event()


class ModelTest(ServerTest):
    """The user has listed a network called `tiny`. The site is the mirror for every network, so
    that no test can reach the makers."""

    def setUp(self) -> None:
        super().setUp()
        self.site = Site()
        threading.Thread(target=self.site.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(self.site.server_close)
        self.addCleanup(self.site.shutdown)
        self.addCleanup(self.site.go_on.set)
        self.env = {k: v for k, v in self.env.items() if not k.lower().endswith("_proxy")}
        self.env["TENGEN_MODEL_MIRROR"] = self.site.url
        self.data: Path = self.folder / ".data/tengen"
        self.whole, self.part = self.data / "models/tiny.bin.gz", self.data / "models/tiny.part"
        self.entry: dict[str, object] = {
            "name": "tiny",
            "url": f"{self.site.url}/makers/contrary.txt.gz",
            "size": len(MODEL),
            "sha256": hashlib.sha256(MODEL).hexdigest(),
        }
        self.list_own(self.entry)

    def list_own(self, *entries: dict[str, object]) -> None:
        self.write(self.data / "models.jsonl", "\n\n".join(map(json.dumps, entries)))

    def listed(self, field: str) -> dict[str, object]:
        return {line["name"]: line[field] for line in self.lines("model")}

    def stored_files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.data.glob("models/*")}
