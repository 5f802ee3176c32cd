"""The server's collections: adding, asking and deleting, their files, and each client's share."""

import gzip
import json
import resource
import sys
import tarfile
import unittest

from serving import ServerTest

GREEDY, OTHER = "127.0.0.2", "127.0.0.3"
GAMES = [
    "(;SZ[9]PB[Ann]PW[Bo]EV[Cup]DT[2001]RE[B+1];B[cc];W[gg];B[gc];W[cg])",
    "(;SZ[9]PB[Bo]PW[Cy]EV[Cup]DT[2003]RE[W+R];B[gg];W[cc];B[ee]C[Bold])",
    "(;SZ[9]PB[Ann]PW[Cy]DT[2002]RE[B+R];B[ee];W[cc])",
]
RECORDS = "".join(GAMES)
CORNER = {"board": "9", "stones": "." * 20 + "X" + "." * 60}
PROGRESS = f"collections/progress?request={'r' * 22}"
FILE_TYPE = {"Content-Type": "application/octet-stream"}


def tar_member(name, content):
    """Members that follow each other are a tar."""
    content = content.encode() if isinstance(content, str) else content
    header = tarfile.TarInfo(name)
    header.size = len(content)
    return header.tobuf() + content + bytes(-len(content) % tarfile.BLOCKSIZE)


def endless_archive():
    """It takes far longer to index than a test waits."""
    games = ("(;SZ[19]" + ";B[];W[]" * 100 + f"C[{'c' * 2000}])") * 100
    return gzip.compress(tar_member("a.sgf", games)) * 3000


class CollectionTest(ServerTest):
    def add(self, content=RECORDS, query="", **options):
        return self.upload(f"collections{query}", content, **options)

    def listed(self, *ids, token=None):
        return self.get(f"collections?ids={','.join(ids)}", token)["collections"]

    def ask(self, collection, question, body=None, **options):
        path = f"collections/{collection['id']}/{question}"
        return self.get(path, **options) if body is None else self.post(path, body, **options)

    def delete(self, collection):
        self.ask(collection, "delete", {}, token=collection["token"])

    def files(self):
        return sorted(path.name for path in self.folder.glob("games.db-collections/*"))

    def file_of(self, collection):
        return self.folder / f"games.db-collections/{collection['id']}.index"

    def begin_endless_upload(self):
        connection = self.connect()
        connection.request(
            "POST", f"/api/collections?request={'r' * 22}", endless_archive(), FILE_TYPE
        )
        self.wait_until(lambda: self.get(PROGRESS)["games"])
        return connection


class Collections(CollectionTest):
    def test_an_upload_answers_each_question(self):
        self.start()
        added = self.add(query="?name=Club%20games")
        self.assert_fields(added, name="Club games", games=3, unreadable=0, problem=None)
        games = self.ask(added, "games")
        self.assertEqual([game["index"] for game in games["listed"]], [1, 2, 0])
        self.assertEqual(self.ask(added, "games?black=Ann&offset=1")["listed"], games["listed"][2:])
        self.assertEqual(
            self.ask(added, "groups?by=event"),
            {"groups": 1, "listed": [{"name": "Cup", "games": 2}]},
        )
        path = f"/api/collections/{added['id']}"
        self.assertIn(b"C[Bold]", self.request("GET", f"{path}/sgf?index=1").body)
        found = self.ask(added, "search", CORNER)
        self.assert_fields(found, games=2, searched=3, black_wins=1, white_wins=1)
        self.assertEqual([hit["index"] for hit in found["hits"]], [1, 0])
        download = self.request("POST", f"{path}/search", json.dumps(CORNER | {"format": "sgf"}))
        self.assertEqual(download.body.count(b"SZ[9]"), 2)
        long_game = f"(;SZ[9]C[{'c' * 20000}];B[cc];W[gg];B[aa])"
        self.assert_fields(
            self.ask(added, "known-play", {"sgf": long_game}), known_until=2, left_at=3
        )

    def test_each_kind_of_file_and_what_cannot_be_read(self):
        self.start()
        self.write_zip("inner.zip", {"c.sgf": GAMES[2]})
        inner = (self.folder / "inner.zip").read_bytes()
        members = {"a.sgf": GAMES[0], "b.sgf": "(;GM[2])", "c.zip": inner, "notes.txt": "Hello"}
        archive = b"".join(tar_member(*member) for member in members.items()) + bytes(1024)
        for content in [archive, gzip.compress(archive)]:
            added = self.add(content)
            self.assert_fields(added, name="Games", games=2, unreadable=1)
            self.assertRegex(added["problem"], r"^b\.sgf: ")
        index = self.file_of(added).read_bytes()
        self.assert_fields(self.add(index, f"?name={'%C3%A9' * 101}"), games=2, name="é" * 100)
        for content, query in [("", ""), ("Hello", ""), (index[:-8], ""), (RECORDS, "?name=%0A")]:
            self.assertEqual(self.add(content, query, status=400)["code"], "invalid")
        self.assertEqual(len(self.files()), 3)

    def test_a_cut_archive_says_that_its_rest_is_missing(self):
        self.start()
        whole = tar_member("a.sgf", "junk") + tar_member("b.sgf", RECORDS) * 2
        for end in len(whole) - 500, len(whole) - 700:
            added = self.add(whole[:end])
            self.assert_fields(added, games=3, unreadable=2)
            self.assertIn("all the rest of it is missing", added["problem"])

    def test_a_game_that_no_study_could_hold_is_left_out(self):
        self.start()
        records = f"{RECORDS}(;C[{'c' * (2 << 20)}])"
        self.tengen("index", self.write("all.sgf", records), "-o", "all.index")
        for content, words in (
            (records, "2 MB"),
            ((self.folder / "all.index").read_bytes(), "large"),
        ):
            added = self.add(content)
            self.assert_fields(added, games=3, unreadable=1)
            self.assertIn(words, added["problem"])

    def test_a_long_name_is_cut_in_lists_and_whole_in_its_record(self):
        self.start()
        name = "a" + "é" * 5000
        added = self.add(f"(;CA[UTF-8]PB[{name}];B[aa])")
        self.assertEqual(self.ask(added, "games")["listed"][0]["black_name"], name[:512])
        record = self.request("GET", f"/api/collections/{added['id']}/sgf?index=0")
        self.assertIn(name, record.body.decode())

    def test_who_sees_and_who_deletes(self):
        self.start()
        first, second, third = self.add(), self.add(), self.add()
        shown = {key: first[key] for key in ["id", "name", "games", "bytes", "offered"]}
        self.assertEqual(self.listed(), [])
        self.assertEqual(self.listed(first["id"], "x" * 12, first["id"]), [shown])
        everything = self.listed(token=self.host_key)
        self.assertEqual(
            [each["id"] for each in everything], [c["id"] for c in (first, second, third)]
        )
        self.assertNotIn("token", everything[0])
        for token in [None, second["token"]]:
            refusal = self.ask(first, "delete", {}, token=token, status=403)
            self.assertEqual(refusal["code"], "not-yours")
        self.assertEqual(self.host_get("kept")["kept"], [])
        self.get(f"backup/{first['id']}", first["token"], 404)
        self.delete(first)
        self.ask(second, "delete", {}, token=self.host_key)
        self.post("host/delete", {"maker": everything[2]["maker"]}, self.host_key)
        for each in [first, second, third]:
            self.assertEqual(self.ask(each, "games", status=404)["code"], "no-collection")
        self.wait_until(lambda: not self.files())
        self.assertEqual(self.host_get("makers")["makers"], [])

    def test_the_hosts_own_keep_their_ids_and_show_no_path(self):
        self.write("private/club/a.sgf", RECORDS)
        self.write("private/club.tar.gz", gzip.compress(tar_member("a.sgf", GAMES[0])))
        self.tengen("index", "private/club", "-o", "private/all.index")
        paths = ["private/club/", "private/club.tar.gz", "private/all.index"]
        flags = [word for path in paths for word in ("--collection", path)]
        self.start(*flags)
        offered = self.listed()
        self.assertEqual(
            [(each["name"], each["games"], each["offered"]) for each in offered],
            [("club", 3, True), ("club", 1, True), ("all", 3, True)],
        )
        self.assertEqual(len({each["id"] for each in offered}), 3)
        for each in offered:
            answers = [offered, self.ask(each, "games"), self.ask(each, "search", CORNER)]
            self.assertNotIn("private", json.dumps(answers))
            self.ask(each, "delete", {}, token=self.host_key, status=403)
        self.restart(*flags)
        self.assertEqual(self.listed(), offered)
        self.write("private/club/b.sgf", RECORDS)
        self.assert_refused(["serve", "--collection", paths[2]], "out of date")
        self.restart(*flags, "--as-is")
        is_same = [now["id"] == was["id"] for now, was in zip(self.listed(), offered)]
        self.assertEqual(is_same, [False, True, True])

    def test_after_a_kill_leftovers_go_and_a_damaged_one_can_be_deleted(self):
        self.start()
        sound, damaged, lost = self.add(), self.add(), self.add()
        self.stop(kill=True)
        kept = [self.file_of(sound).name, "notes.txt"]
        self.file_of(damaged).write_bytes(self.file_of(damaged).read_bytes()[:-1] + b"!")
        self.file_of(lost).unlink()
        for name in [".tengen-1-0", f"{'x' * 12}.index", "notes.txt"]:
            self.write(f"games.db-collections/{name}", "")
        self.start()
        self.assertCountEqual(self.files(), [*kept, self.file_of(damaged).name])
        self.assertEqual(self.file_of(sound).parent.stat().st_mode & 0o077, 0)
        self.assertEqual(self.ask(sound, "search", CORNER)["games"], 2)
        for each in [damaged, lost]:
            refusal = self.ask(each, "games", status=500)
            self.assertEqual(refusal["code"], "damaged")
            self.assertNotIn("games.db", refusal["error"])
            self.delete(each)
        self.assertEqual(self.stop(), "")
        self.assertCountEqual(self.files(), kept)

    def test_deleting_during_searches(self):
        self.start()
        added = self.add(RECORDS * 1000)
        path, headers = f"/api/collections/{added['id']}", {"Content-Type": "application/json"}
        connections = [self.connect() for _ in range(20)]
        for connection in connections:
            connection.request("POST", f"{path}/search", json.dumps(CORNER), headers)
        self.delete(added)
        for connection in connections[5:]:
            answer = json.load(connection.getresponse())
            self.assertIn(answer.get("games", answer.get("code")), [2000, "no-collection"])
        for connection in connections:
            connection.close()
        self.wait_until(lambda: not self.files())

    @unittest.skipUnless(hasattr(resource, "prlimit"), "it sets the limit of a running process")
    def test_a_full_disk_leaves_nothing_behind(self):
        self.start()
        size = self.add(GAMES[0])["bytes"]
        kept = self.files()
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        for room in [size - 1, size]:  # the index cannot be written; then only its row cannot
            resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (room, most))
            self.assertEqual(self.add(GAMES[0], status=507)["code"], "storage")
            self.wait_until(lambda: self.files() == kept)
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (most, most))
        self.assertEqual(len(self.listed(token=self.host_key)), 1)


@unittest.skipUnless(sys.platform == "linux", "it needs several loopback addresses")
class Shares(CollectionTest):
    def state_size(self, size):
        """Begins an upload, and returns its connection and the first status."""
        connection = self.connect()
        connection.putrequest("POST", "/api/collections")
        for header in (FILE_TYPE | {"Content-Length": size, "Expect": "100-continue"}).items():
            connection.putheader(*header)
        connection.endheaders()
        return connection, int(connection.sock.recv(100).split()[1])

    def test_indexing_holds_up_nothing_else_and_ends_with_its_client_or_the_server(self):
        self.start()
        self.address = GREEDY
        added = self.add()
        connection = self.begin_endless_upload()
        self.assertEqual(self.new_game().play("E5")["moves"], 1)
        self.upload("studies/upload", GAMES[0])
        self.ask(added, "search", CORNER)
        self.address = OTHER
        self.delete(self.add())
        self.assertGreater(self.get(PROGRESS)["games"], 0)
        self.assertEqual(self.get(PROGRESS.replace("rr", "ss"))["games"], 0)
        connection.close()
        self.wait_until(lambda: not self.get(PROGRESS)["games"])
        self.begin_endless_upload()
        self.stop()
        self.assertEqual(self.files(), [self.file_of(added).name])

    def test_the_memory_for_uploads(self):
        self.start()
        self.address = GREEDY
        largest = self.get("collections")["largest_upload"]
        self.assertEqual(self.state_size(largest + 1)[1], 413)
        connection, status = self.state_size(largest)
        self.assertEqual(status, 100)
        self.assertEqual(self.add(status=503)["code"], "busy")
        self.upload("studies/upload", f"(;C[{'c' * 20000}])")
        self.address = OTHER
        self.add()
        self.address = GREEDY
        connection.close()
        headers = {"Content_Type": FILE_TYPE["Content-Type"]}
        self.wait_until(
            lambda: self.request("POST", "/api/collections", RECORDS, **headers).status == 201
        )

    def test_a_large_upload_counts_as_one_request(self):
        self.start("--rate", 1)
        self.add(RECORDS + " " * 4_000_000)
        self.new_game()

    def test_storage(self):
        self.start("--max-storage", 2)
        self.address = GREEDY
        games = RECORDS * 1000
        first = self.add(games)
        self.assertTrue(500_000 < first["bytes"] < 900_000, first)  # a second passes half
        refusal = self.add(games, status=503)
        self.assertEqual(refusal["code"], "full")
        self.assertIn("--max-storage", refusal["error"])
        self.address = OTHER
        self.add()
        self.post("studies", {}, status=201)
        self.address = GREEDY
        self.delete(first)
        self.add(games)
        self.add(games, token=self.host_key)
        self.restart("--max-storage", 1)
        self.assertEqual(self.post("studies", {}, self.host_key, 503)["code"], "full")

    def test_the_number_of_collections(self):
        self.start()
        self.address = GREEDY
        self.add()
        self.stop()
        self.sql(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 498)"
            " INSERT INTO holdings SELECT i, kind, client, 0 FROM n, holdings;"
            "INSERT INTO collections SELECT id, '', '', 0, 0 FROM holdings WHERE size = 0"
        )
        self.start()
        self.add()
        self.assertIn("1000 collections", self.add(status=503)["error"])
        self.address = OTHER
        self.add()
