"""What the server keeps: through a kill, a full disk, and databases of every version."""

import json
import resource
import shutil
import sqlite3
import time
import unittest
from contextlib import closing

from harness import ROOT
from serving import RunningServerTest, play_in_turn

DATABASES = ROOT / "tests/cli/databases"


def cut_to(found, wanted):
    """Without the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {key: cut_to(found[key], wanted[key]) for key in wanted if key in found}
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return list(map(cut_to, found, wanted))
    return found


class Storage(RunningServerTest):
    def select(self, query):
        with closing(sqlite3.connect(self.folder / "games.db")) as db:
            return db.execute(query).fetchall()

    def open_sample(self, version, more_sql=""):
        """Serves a stored database. Returns the answers that were stored beside it."""
        self.stop()
        (self.folder / "games.db").unlink()
        self.sql((DATABASES / f"{version}.sql").read_text(encoding="utf-8") + more_sql)
        if (indexes := DATABASES / f"{version}-collections").exists():
            shutil.copytree(indexes, self.folder / "games.db-collections", dirs_exist_ok=True)
        self.start()
        return [*map(json.loads, (DATABASES / f"{version}.jsonl").read_bytes().splitlines())]

    def test_after_a_kill_every_game_is_as_it_was(self):
        black, white = self.friends(board="torus:7", rules="aga suicide=multi", coords="book")
        black.play("D4")
        black.act("undo")
        counting = self.new_game(board="5")
        counting.play("C3", "pass", "pass")
        counting.until_count()
        counting.act("mark", point="C3", dead=True)
        seats = [black, white, counting, self.new_game("friend"), self.new_game(graph="a b\nb c")]
        before, key = [seat.state for seat in seats], self.host_key
        self.restart(kill=True)
        self.assertEqual(([seat.state for seat in seats], self.host_key), (before, key))
        self.assertEqual(white.act("answer-undo", grant=True)["moves"], 0)

    def test_the_computer_takes_up_the_move_that_a_kill_cut_short(self):
        white = self.new_game("computer", colour="W", level=5)
        self.restart(kill=True)
        self.assertEqual(white.until(lambda game: game["moves"])["to_play"], "W")

    def test_downtime_is_charged_to_nobody(self):
        began = time.monotonic()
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
        black, white = self.friends(clock="10m")
        play_in_turn([black, white], "A1 A9 E5")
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
        self.assertEqual(self.host_get("games")["total"], 1)

    def test_a_database_of_each_version_opens_whole(self):
        self.stop()
        [(latest,)] = self.select("PRAGMA user_version")
        self.assertGreater(latest, 1)
        for version in range(2, latest + 1):
            for wanted in self.open_sample(version):
                found = self.get(wanted.pop("path"), token=wanted.pop("token"))
                self.assertEqual(cut_to(found, wanted), wanted)
            self.post("studies", {}, status=201)  # which needs the latest tables

    def test_a_stored_review_opens_as_it_was_and_seeks_its_reasons_once(self):
        [study] = self.open_sample(4)
        path, stored = f"{study['path']}/review", {"mistakes": [1], "start": 19.9}
        while not (review := self.post(path, {}, study["token"]))["complete"]:
            self.assert_fields(review, **stored)
        self.assert_fields(self.post(path, {}), complete=True, progress="", **stored)

    def test_what_the_released_version_stored_can_be_worked_on(self):
        study, problems, *_ = self.open_sample(2)
        self.assertEqual(self.get(study["path"])["keys"], [0, 1, 2])  # as its links have them
        before = self.record_of(study["path"])
        for edit in [{"key": 1, "edit": "drop"}, {"stamp": 2, "edit": "undo"}]:
            self.post(f"{study['path']}/edit", edit, study["token"])
        self.assertEqual(self.record_of(study["path"]), before)
        self.assertTrue(self.get(f"{problems['path']}?pupil={'k' * 22}")["problems"][0]["solved"])
        kept = self.host_get("kept")["kept"]
        games = self.host_get("games")["games"]
        ids = ",".join(each["id"] for each in kept + games)
        self.assertEqual(
            self.post("host/delete", {"ids": ids}, self.host_key)["deleted"], 2 + len(games)
        )
        self.stop()
        self.assertEqual(self.select("SELECT * FROM usage"), [(-1, 0, 0, 0)])

    def test_two_who_were_one_pupil_in_the_released_version_keep_both_names(self):
        second_name = f"INSERT INTO attempts VALUES (2, '{'k' * 22}', 'Oz', 3, 0)"
        problems = self.open_sample(2, second_name)[1]
        [row] = self.get(problems["path"], self.host_key)["pupils"]
        self.assert_fields(row, name="Kim, Oz", attempts=[[1, 1, 1], [2, 0, 3]])

    def test_marks_that_were_replaced_are_read_back_without_ending_the_game(self):
        black, white = self.friends(board="5")
        play_in_turn([black, white], "C3 A1 pass pass")
        black.until_count()
        for dead in [False, True, False]:
            black.act("accept")
            white.act("mark", point="A1", dead=dead)
            white.act("mark", point="C3", dead=not dead)
            white.act("accept")
            black.act("mark", point="C3", dead=dead)
        white.act("accept")
        before = black.state
        self.restart(kill=True)
        self.assertEqual(black.state, before)
        self.assertEqual(black.act("accept")["result"], before["count"]["result"])

    def test_a_file_that_is_not_this_versions_is_refused_and_left_alone(self):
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
        study, game = self.post("studies", {}, status=201), self.new_game()
        self.stop()
        [(size,)] = self.select("PRAGMA page_size")
        [(page,)] = self.select("SELECT rootpage FROM sqlite_master WHERE name = 'studies'")
        with (self.folder / "games.db").open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(bytes(size))
        self.start()
        self.assertEqual(self.get(f"studies/{study['id']}", status=500)["code"], "damaged")
        self.assertEqual(game.play("E5")["moves"], 1)
        self.assertIn("the database cannot be read", self.stop())

    def test_a_damaged_game_is_named_and_spoils_no_other(self):
        damaged, sound = self.new_game(), self.new_game()
        damaged.play("E5", "C3")
        self.stop()
        self.sql("UPDATE events SET point = 9999 WHERE kind = 'play'")
        self.start()
        self.assertEqual(self.get(damaged.path, status=500)["code"], "damaged")
        self.assertEqual(sound.play("E5")["moves"], 1)
        self.assertEqual((self.folder / "games.db").stat().st_mode & 0o077, 0)
