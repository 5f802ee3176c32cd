"""What the server's tests share: a server of their own, and a client for its API."""

import http.client
import itertools
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from subprocess import STDOUT

from harness import PATIENCE, ProgramTest


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Stream:
    """An event stream, read one event at a time."""

    def __init__(self, connection, ids, kind="games"):
        self.connection = connection
        connection.request("GET", f"/api/events?{kind}={','.join(ids)}")
        self.response = connection.getresponse()
        self.heard = ""

    def event(self):
        fields = {}
        while "event" not in fields or "data" not in fields:
            line = self.response.readline().decode()
            if not line:
                raise EOFError("the stream has ended")
            self.heard += line
            name, _, value = line.rstrip("\n").partition(": ")
            fields[name] = value
        return fields["event"], fields["data"]

    def until(self, condition):
        """The first state that meets a condition."""
        for _ in range(100):
            kind, data = self.event()
            if kind != "beat" and condition(json.loads(data)):
                return json.loads(data)
        raise AssertionError(f"the stream never said so:\n{self.heard}")


class Seat:
    """A player of one game."""

    def __init__(self, test, answer):
        self.test, self.id, self.token, self.first = test, answer["id"], answer["token"], answer
        self.path = f"games/{self.id}"

    @property
    def state(self):
        return self.test.get(self.path, self.token)

    def say(self, action, status=200, **body):
        return self.test.post(f"{self.path}/{action}", body, self.token, status)

    def act(self, action, **body):
        """The same about the present position."""
        return self.say(action, stamp=self.state["stamp"], **body)

    def play(self, *points, **options):
        return [self.act("play", point=point, **options) for point in points][-1]

    def until(self, condition):
        return self.test.watch(self.id).until(condition)

    def until_count(self):
        return self.until(lambda game: game["phase"] == "count")


def play_in_turn(seats, points):
    for seat, point in zip(itertools.cycle(seats), points.split()):
        seat.play(point)


class ServerTest(ProgramTest):
    server = None
    address = "127.0.0.1"  # that requests come from

    def start(self, *flags, is_seeded=True):
        defaults = {"--db": "games.db", "--threads": 1, "--rate": 100000}
        defaults |= {"--seed": 1} if is_seeded else {}
        given = [w for pair in defaults.items() if pair[0] not in flags for w in pair]
        self.server = self.spawn("serve", "--listen", "127.0.0.1:0", *given, *flags, stderr=STDOUT)
        self.addCleanup(self.stop)
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.server.stdout.readline()
            self.assertTrue(line, self.greeting)
            self.greeting += line
        self.port = int(re.search(r"serving at http://\S+:(\d+)/", self.greeting)[1])
        self.host_key = re.search(r"#/host/(\w+)", self.greeting)[1]

    def stop(self, kill=False):
        """Returns what the server printed after its greeting."""
        server, self.server = self.server, None
        if not server:
            return ""
        (server.kill if kill else server.terminate)()
        said = server.communicate(timeout=PATIENCE)[0]
        self.assertEqual(server.returncode, -9 if kill else 0, said)
        return said

    def restart(self, *flags, kill=False, **options):
        self.stop(kill)
        self.start(*flags, **options)

    def connect(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE, (self.address, 0))
        self.addCleanup(connection.close)
        return connection

    def request(self, method, path, body=None, **headers):
        connection = self.connect()
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, {"Content-Type": "application/json", **names})
        response = connection.getresponse()
        reply = Reply(response.status, response.headers, response.read())
        connection.close()
        return reply

    def call(self, method, path, body, token, status, **headers):
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.request(method, f"/api/{path}", body, **headers)
        self.assertEqual(reply.status, status, reply.body)
        return reply.json

    def get(self, path, token=None, status=200):
        return self.call("GET", path, None, token, status)

    def host_get(self, path):
        return self.get(f"host/{path}", self.host_key)

    def post(self, path, body, token=None, status=200):
        return self.call("POST", path, json.dumps(body), token, status)

    def upload(self, path, content, token=None, status=201):
        body = content.encode() if isinstance(content, str) else content
        return self.call("POST", path, body, token, status, Content_Type="application/octet-stream")

    def watch(self, *ids, kind="games"):
        return Stream(self.connect(), ids, kind)

    def sql(self, script, name="games.db"):
        with closing(sqlite3.connect(self.folder / name)) as db:
            db.executescript(script)

    def new_game(self, opponent="local", **terms):
        return Seat(self, self.post("games", {"opponent": opponent, **terms}, status=201))

    def friends(self, **terms):
        """Black and White at a game that has begun."""
        black = self.new_game("friend", **terms)
        joining = {"invitation": black.first["invitation"]}
        return black, Seat(self, self.post(f"{black.path}/join", joining))

    def record_of(self, path):
        """The SGF of a game or a study."""
        return self.request("GET", f"/api/{path}/sgf").body.decode()


class RunningServerTest(ServerTest):
    """Each test begins with a server that has the default flags."""

    def setUp(self):
        super().setUp()
        self.start()
