"""What the server keeps: through a kill, a full disk, and databases of every version."""

import json
import resource
import sqlite3
import time
import unittest
from contextlib import closing

from harness import ROOT
from serving import ServerTest

DATABASES = ROOT / "tests/cli/databases"


def cut_to(found, wanted):
    """Without the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {key: cut_to(found[key], wanted[key]) for key in wanted if key in found}
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return list(map(cut_to, found, wanted))
    return found


class Storage(ServerTest):
    def test_after_a_kill_every_game_is_as_it_was(self):
        self.start()
        black, white = self.friends(board="torus:7", rules="aga suicide=multi", coords="book")
        black.play("D4")
        black.act("undo")
        counting = self.new_game(board="5")
        counting.play("C3", "pass", "pass")
        self.watch(counting.id).until(lambda game: game["phase"] == "count")
        counting.act("mark", point="C3", dead=True)
        seats = [black, white, counting, self.new_game("friend"), self.new_game(graph="a b\nb c")]
        before, key = [seat.state for seat in seats], self.host_key
        self.stop(kill=True)
        self.start()
        self.assertEqual(([seat.state for seat in seats], self.host_key), (before, key))
        self.assertEqual(white.act("answer-undo", grant=True)["moves"], 0)

    def test_the_computer_takes_up_the_move_that_a_kill_cut_short(self):
        self.start()
        white = self.new_game("computer", colour="W", level=5)
        self.stop(kill=True)
        self.start()
        self.assertEqual(self.watch(white.id).until(lambda game: game["moves"])["to_play"], "W")

    def test_downtime_is_charged_to_nobody(self):
        began = time.monotonic()
        self.start()
        black = self.new_game(clock="10m")
        self.wait_until(lambda: black.state["black"]["clock"]["left"] < 597.5)
        self.stop(kill=True)
        time.sleep(1.5)
        self.start()
        charged = 600 - black.state["black"]["clock"]["left"]
        self.assertLess(charged, time.monotonic() - began - 1.5)
        self.assertGreater(charged, 0.5)  # the time before the kill is not given back

    @unittest.skipUnless(hasattr(resource, "prlimit"), "it sets the limit of a running process")
    def test_a_full_disk_is_an_error_that_the_players_see_and_that_passes(self):
        self.start()
        black, white = self.friends(clock="10m")
        for seat, point in [(black, "A1"), (white, "A9"), (black, "E5")]:
            seat.play(point)
        stream = self.watch(black.id)
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (1, most))
        refusal = white.play("C3", status=507)
        self.assertEqual(refusal["error"], "the server's disk is full, so nothing was changed")
        self.post("games", {}, status=507)
        stalled = stream.until(lambda game: game["trouble"])
        self.assertEqual((stalled["moves"], stalled["white"]["clock"]["running"]), (3, False))
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (most, most))
        self.assert_fields(white.play("G7"), moves=4)
        self.assertNotIn('"C3"', stream.heard + str(stream.until(lambda game: game["moves"] == 4)))
        self.assertIn("disk is full", self.stop(kill=True))
        self.start()
        self.assertEqual(black.state["last"]["point"], "G7")
        self.assertEqual(self.get("host/games", token=self.host_key)["total"], 1)

    def test_a_database_of_each_version_opens_whole(self):
        self.start()
        self.stop()
        with closing(sqlite3.connect(self.folder / "games.db")) as db:
            (latest,) = db.execute("PRAGMA user_version").fetchone()
        self.assertGreater(latest, 1)
        for version in range(2, latest + 1):
            self.sql((DATABASES / f"{version}.sql").read_text(encoding="utf-8"), f"{version}.db")
            self.start("--db", f"{version}.db")
            for line in (DATABASES / f"{version}.jsonl").read_text(encoding="utf-8").splitlines():
                wanted = json.loads(line)
                found = self.get(wanted.pop("path"), token=wanted.pop("token"))
                self.assertEqual(cut_to(found, wanted), wanted)
            self.post("studies", {}, status=201)  # which needs the latest tables
            self.stop()

    def test_what_the_released_version_stored_can_be_worked_on(self):
        self.sql((DATABASES / "2.sql").read_text(encoding="utf-8"))
        self.start()
        study, problems = map(json.loads, (DATABASES / "2.jsonl").read_bytes().splitlines()[:2])
        self.assertEqual(self.get(study["path"])["keys"], [0, 1, 2])  # as its links have them
        before = self.request("GET", f"/api/{study['path']}/sgf").body
        for edit in [{"key": 1, "edit": "drop"}, {"stamp": 2, "edit": "undo"}]:
            self.post(f"{study['path']}/edit", edit, study["token"])
        self.assertEqual(self.request("GET", f"/api/{study['path']}/sgf").body, before)
        self.assertTrue(self.get(f"{problems['path']}?pupil={'k' * 22}")["problems"][0]["solved"])
        kept = self.get("host/kept", self.host_key)["kept"]
        games = self.get("host/games", self.host_key)["games"]
        ids = ",".join(each["id"] for each in kept + games)
        self.assertEqual(
            self.post("host/delete", {"ids": ids}, self.host_key)["deleted"], 2 + len(games)
        )
        self.stop()
        with closing(sqlite3.connect(self.folder / "games.db")) as db:
            self.assertEqual(db.execute("SELECT * FROM usage").fetchall(), [(-1, 0, 0, 0)])

    def test_two_who_were_one_pupil_in_the_released_version_keep_both_names(self):
        self.sql((DATABASES / "2.sql").read_text(encoding="utf-8"))
        self.sql(f"INSERT INTO attempts VALUES (2, '{'k' * 22}', 'Oz', 3, 0)")
        self.start()
        problems = json.loads((DATABASES / "2.jsonl").read_bytes().splitlines()[1])
        [row] = self.get(problems["path"], self.host_key)["pupils"]
        self.assert_fields(row, name="Kim, Oz", attempts=[[1, 1, 1], [2, 0, 3]])

    def test_marks_that_were_replaced_are_read_back_without_ending_the_game(self):
        self.start()
        black, white = self.friends(board="5")
        for seat, point in zip([black, white] * 2, ["C3", "A1", "pass", "pass"]):
            seat.play(point)
        self.watch(black.id).until(lambda game: game["phase"] == "count")
        for dead in [False, True, False]:
            black.act("accept")
            white.act("mark", point="A1", dead=dead)
            white.act("mark", point="C3", dead=not dead)
            white.act("accept")
            black.act("mark", point="C3", dead=dead)
        white.act("accept")
        before = black.state
        self.stop(kill=True)
        self.start()
        self.assertEqual(black.state, before)
        self.assertEqual(black.act("accept")["result"], before["count"]["result"])

    def test_a_file_that_is_not_this_versions_is_refused_and_left_alone(self):
        self.start()
        self.assert_refused(["serve", "--listen", "127.0.0.1:0", "--db", "games.db"], "already")
        self.stop()
        self.sql("PRAGMA user_version = 99")
        self.sql("CREATE TABLE notes (text)", "notes.db")
        self.sql("PRAGMA application_id = 0x74656E67; PRAGMA user_version = 1", "1.db")
        self.write("game.sgf", "(;GM[1]SZ[9];B[ee])" * 20)
        for name, words in [
            ("games.db", "newer tengen"),
            ("1.db", "no release"),
            ("notes.db", "some other program"),
            ("game.sgf", "not a database"),
        ]:
            before = (self.folder / name).read_bytes()
            self.assert_refused(["serve", "--listen", "127.0.0.1:0", "--db", name], name, words)
            self.assertEqual((self.folder / name).read_bytes(), before)

    def test_a_table_that_cannot_be_read_is_not_taken_for_an_empty_one(self):
        self.start()
        study, game = self.post("studies", {}, status=201), self.new_game()
        self.stop()
        with closing(sqlite3.connect(self.folder / "games.db")) as db:
            (size,) = db.execute("PRAGMA page_size").fetchone()
            (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'studies'")
        with (self.folder / "games.db").open("r+b") as file:
            file.seek((page[0] - 1) * size)
            file.write(bytes(size))
        self.start()
        self.assertEqual(self.get(f"studies/{study['id']}", status=500)["code"], "damaged")
        self.assertEqual(game.play("E5")["moves"], 1)
        self.assertIn("the database cannot be read", self.stop())

    def test_a_damaged_game_is_named_and_spoils_no_other(self):
        self.start()
        damaged, sound = self.new_game(), self.new_game()
        damaged.play("E5", "C3")
        self.stop()
        self.sql("UPDATE events SET point = 9999 WHERE kind = 'play'")
        self.start()
        self.assertEqual(self.get(f"games/{damaged.id}", status=500)["code"], "damaged")
        self.assertEqual(sound.play("E5")["moves"], 1)
        self.assertEqual((self.folder / "games.db").stat().st_mode & 0o077, 0)
