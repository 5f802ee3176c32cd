"""Which requests the server answers, its limits, the page's files, and running behind a proxy."""

import gzip
import re

from harness import ROOT
from serving import RunningServerTest

NAMED_FILE = r"""(?:from |href=|src=|url\(|URL\()['"]([\w./-]+\.(?:js|css|svg))['"]"""


class Guards(RunningServerTest):
    def test_on_loopback_it_says_how_to_let_others_in(self):
        self.assertIn(f"--listen :{self.port}", self.greeting)
        self.assertIsNone(self.get("server")["url"])
        self.assert_refused(["serve", "--listen", f"127.0.0.1:{self.port}"], "in use")
        self.assert_refused(["serve", "--listen", "127.0.0.1:99999"], "port")
        self.assert_refused(["serve", "--public-url", "public/go"], "http")

    def test_other_hosts_origins_and_forms_are_turned_away(self):
        own = f"localhost:{self.port}"
        for headers, status in [
            ({"Host": own, "Origin": f"http://{own}"}, 201),
            ({"Host": "elsewhere.example"}, 421),
            ({"Host": "localhost.elsewhere.example"}, 421),
            ({"Origin": "http://elsewhere.example"}, 403),
            ({"Origin": "null"}, 403),
            ({"Host": own, "Origin": "http://localhost:1"}, 403),
            ({"Content_Type": "text/plain"}, 415),
        ]:
            self.assertEqual(self.request("POST", "/api/games", "{}", **headers).status, status)
        self.assertEqual(self.request("GET", "/", Host="elsewhere.example").status, 421)

    def test_a_request_that_makes_no_sense_is_told_why(self):
        for method, path, body, status, words in [
            ("POST", "/api/games", "{", 400, "not JSON"),
            ("POST", "/api/games", "[]", 400, "object"),
            ("POST", "/api/games", '{"komi":1,"komi":2}', 400, "duplicate"),
            ("GET", "/api/qr", None, 405, "POST"),
            ("GET", "/api/games/nothing", None, 404, "no such game"),
            ("GET", "/api/events?games=a,b", None, 400, "ids"),
            ("GET", "/../games.db", None, 404, "no such page"),
        ]:
            reply = self.request(method, path, body)
            self.assertEqual(reply.status, status, path)
            self.assertIn(words, reply.json["error"])

    def test_no_message_has_a_librarys_words_or_the_largest_integer(self):
        game = self.new_game()
        for body, words in [
            ('{"stamp": -1}', "stamp must be a whole number, 0 or more"),
            ('{"stamp": 3000000000}', "stamp is too large"),
            ('{"stamp": 99999999999999999999}', "a number is too large"),
            ('{"point": "\\u0000"}', "U+0000"),
            (b'{"point": "\xff"}', "not UTF-8"),
            ("{stamp}", "malformed"),
        ]:
            error = self.call("POST", f"{game.path}/play", body, game.token, 400)["error"]
            self.assertIn(words, error)
            self.assertNotRegex(error, r"2147483647|JSON_|near '|expected")
        self.assert_refused(["serve", "--max-games", 0], "from 1 up")

    def test_the_cookies_of_other_programs_are_no_obstacle(self):
        cookies = "; ".join(f"other{i}={'x' * 900}" for i in range(22))
        for path in ["/", "/api/server"]:
            self.assertEqual(self.request("GET", path, Cookie=cookies).status, 200)

    def test_a_large_body_is_read_like_a_small_one(self):
        for body, status in [('{"board": "5"}', 201), ('{"board": ["5"]}', 400), ("{", 400)]:
            self.assertEqual(self.request("POST", "/api/games", body.ljust(99999)).status, status)

    def test_a_body_past_the_limit_is_refused_before_it_is_sent(self):
        self.assertEqual(self.request("POST", "/api/qr", '{"text":"a"}'.ljust(16384)).status, 200)
        reply = self.request("POST", "/api/qr", Content_Length="16385")
        self.assertEqual((reply.status, reply.json["error"][-5:]), (413, "16 KB"))
        self.assertEqual(self.request("POST", "/api/qr", Transfer_Encoding="chunked").status, 411)

    def test_the_limit_on_games(self):
        self.restart("--max-games", 1)
        only = self.new_game()
        self.assertIn("--max-games", self.post("games", {}, status=503)["error"])
        only.say("delete")
        self.new_game()

    def test_the_limit_on_connections_and_that_a_lost_stream_gives_its_own_back(self):
        self.restart("--max-connections", 6)
        game = self.new_game()
        streams = []

        def opens_a_third():
            streams.append(self.watch(game.id))
            return [stream.response.status for stream in streams].count(200) == 3

        self.wait_until(opens_a_third)
        self.assertEqual(self.get("server", status=503)["code"], "crowded")
        for stream in streams:
            stream.response.close()
            stream.connection.close()
        self.wait_until(lambda: self.request("GET", "/api/server").status == 200)

    def test_the_limit_on_requests(self):
        self.restart("--rate", 0.1)
        self.get("server")
        reply = self.request("GET", "/api/server")
        self.assertEqual((reply.status, reply.headers["Retry-After"]), (429, "1"))

    def test_the_limit_on_thinking_holds_up_nobody_elses_move(self):
        self.restart("--max-thinking", 1)
        terms = '{"board": "19", "level": 10, "colour": "W"}'
        replies = [self.request("POST", "/api/games", terms) for _ in range(6)]
        self.assertIn("busy", [reply.json.get("code") for reply in replies])
        black, _ = self.friends()
        self.assertEqual(black.play("E5")["moves"], 1)
        waiting = [reply.json["id"] for reply in replies if reply.status == 201][-1]
        self.assertEqual(self.get(f"games/{waiting}")["moves"], 0)

    def test_the_first_load_is_small_and_the_page_may_load_nothing_from_elsewhere(self):
        sizes = {}
        for path in (ROOT / "web").rglob("*.*"):
            if path.suffix != ".ts":
                address = f"/{path.relative_to(ROOT / 'web')}"
                reply = self.request("GET", address, Accept_Encoding="gzip")
                self.assertEqual(gzip.decompress(reply.body), path.read_bytes())
                sizes[path] = len(reply.body)
        first = [ROOT / "web/index.html"]
        for path in first:  # all that is named, but by import()
            for name in re.findall(NAMED_FILE, path.read_text(encoding="utf-8")):
                named = (path.parent / name).resolve()
                first += [named] if named not in first else []
        self.assertIn(ROOT / "web/board/shapes.js", first)
        self.assertLess(sum(sizes[path] for path in first), 150_000)
        page = self.request("GET", "/")
        policy = page.headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertNotRegex(policy, r"unsafe|\*|http|data:")
        self.assertEqual(self.request("GET", "/", If_None_Match=page.headers["ETag"]).status, 304)

    def test_behind_a_proxy_that_keeps_its_path_or_takes_it_off(self):
        self.restart("--public-url", "https://public.example/go", "--rate", 0.1)
        public = {"Host": "public.example", "Origin": "https://public.example"}
        self.assertEqual(self.request("GET", "/go", **public).headers["Location"], "/go/")
        for path, client, status in [
            ("/go/api/server", "192.0.2.1", 200),
            ("/api/server", "192.0.2.1, 192.0.2.2", 200),
            ("/api/server", "192.0.2.3, 192.0.2.1", 429),
        ]:
            reply = self.request("GET", path, X_Forwarded_For=client, **public)
            self.assertEqual(reply.status, status)
        self.assertEqual(self.get("server")["url"], "https://public.example/go/")
