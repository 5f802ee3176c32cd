"""One address takes all that it can, and the others and the host are still served."""

import contextlib
import json
import socket
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from serving import ServerTest

GREEDY, OTHER = "127.0.0.2", "127.0.0.3"
LIVE = "(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi];B[ci])"
RING = "\n".join(f"point{i} point{(i + 1) % 2000}" for i in range(2000))


@unittest.skipUnless(sys.platform == "linux", "it needs several loopback addresses")
class Shares(ServerTest):
    def take_all(self, path, bodies):
        """Returns how many requests were granted, and the refusal of the next."""
        for granted, body in enumerate(bodies):
            reply = self.request("POST", f"/api/{path}", json.dumps(body))
            if reply.status >= 400:
                return granted, reply.json
        return self.fail("none was refused")

    def queue_analyses(self):
        """Asks for far more than a test could wait for. Returns their path and connections."""
        self.start("--max-thinking", 400)
        path = f"studies/{self.post('studies', {'board': '19'}, status=201)['id']}/analyse"
        body, headers = json.dumps({"key": 0, "time": 3}), {"Content-Type": "application/json"}
        connections = [self.connect() for _ in range(150)]
        for connection in connections:
            connection.request("POST", f"/api/{path}", body, headers)
        return path, connections

    def test_games_and_the_hosts_deleting_in_bulk(self):
        self.start("--max-games", 20)
        self.address = OTHER
        kept = self.new_game()
        self.address = GREEDY
        played = self.new_game()
        played.play("E5")
        study = self.post("studies", {}, status=201)
        granted, refusal = self.take_all("games", [{"opponent": "friend"}] * 20)
        self.assertEqual((granted, refusal["code"]), (9, "full"))
        self.post("games", {}, self.host_key, 201)
        self.address = OTHER
        self.new_game()
        self.post("host/delete", {"ids": kept.id}, kept.token, 403)
        most = self.host_get("makers")["makers"][0]
        self.assert_fields(most, games=10, others=1, host=False)
        stream = self.watch(played.id)
        for unplayed, deleted in [(True, 9), (False, 2)]:
            selection = {"maker": most["maker"], "unplayed": unplayed}
            self.assertEqual(self.post("host/delete", selection, self.host_key)["deleted"], deleted)
        stream.until(lambda game: game["phase"] == "gone")
        self.get(f"studies/{study['id']}", status=404)
        self.assertEqual(self.host_get("games")["total"], 3)
        self.assertEqual(kept.play("E5")["moves"], 1)
        self.address = GREEDY
        self.new_game()

    def test_storage_which_games_on_graphs_count_towards(self):
        self.start("--max-storage", 2)
        self.address = GREEDY
        granted, refusal = self.take_all("games", [{"opponent": "local", "graph": RING}] * 99)
        self.assertGreater(granted, 10)
        self.assertIn("its share of the server's storage", refusal["error"])
        self.upload("studies/upload", f"(;C[{'a' * 99999}])", status=503)
        self.new_game()
        self.address = OTHER
        self.new_game(graph=RING)
        self.post("studies", {}, status=201)

    def test_games_past_the_share_of_the_memory_are_still_played_and_watched(self):
        self.start()
        streams = []
        for _ in range(4):
            games = [self.new_game(board="21x21x21") for _ in range(50)]
            streams.append(self.watch(*(game.id for game in games)))
        last = self.new_game()
        stream = self.watch(last.id)
        for point, moves in [("E5", 1), ("C3", 2)]:
            time.sleep(0.5)  # so that it has left memory
            last.play(point)
            stream.until(lambda state, moves=moves: state["moves"] == moves)
        time.sleep(0.5)
        self.post("host/delete", {"ids": last.id}, self.host_key)
        stream.until(lambda state: state["phase"] == "gone")

    def test_readers_of_a_large_study_wait_their_turn(self):
        self.start()
        study = self.upload("studies/upload", f"(;C[{'a' * 1_900_000}])")
        with ThreadPoolExecutor(40) as pool:
            records = pool.map(self.record_of, [f"studies/{study['id']}"] * 40)
            self.assertEqual({each.count("aa") for each in records}, {950_000})

    def test_connections_that_say_nothing(self):
        self.start("--max-connections", 20)
        with contextlib.ExitStack() as stack:
            for _ in range(600):
                place = ("127.0.0.1", self.port)
                stack.enter_context(socket.create_connection(place, source_address=(GREEDY, 0)))
            self.address = GREEDY
            self.assertEqual(self.get("server", status=503)["code"], "crowded")
            self.assertEqual(self.request("GET", "/").status, 200)
            self.assertEqual(self.host_get("games")["total"], 0)
            self.address = OTHER
            game = self.new_game()
            stream = self.watch(game.id)
            game.play("E5")
            stream.until(lambda state: state["moves"] == 1)

    def test_requests(self):
        self.start("--rate", 0.1)
        self.get("server")
        self.get("server", status=429)
        self.host_get("games")
        self.address = OTHER
        self.get("server")

    def test_the_computers_queue_is_served_fairly(self):
        self.start("--max-thinking", 40)
        self.address = GREEDY
        long_thought = {"board": "19", "level": 10, "colour": "W"}
        granted, refusal = self.take_all("games", [long_thought] * 99)
        self.assertEqual(refusal["code"], "busy")
        self.assertLess(granted, 40)
        self.address = OTHER
        game = self.new_game("computer", level=1, colour="W")
        game.until(lambda state: state["moves"])
        before = self.host_get("games")["games"][1:11]
        self.assertEqual([state["moves"] for state in before], [0] * 10)

    def test_work_ends_when_its_client_has_gone(self):
        path, waiting = self.queue_analyses()
        for connection in waiting:
            connection.close()
        self.assertIn("lead", self.post(path, {"key": 0, "time": 0.01}))

    def test_stopping_does_not_wait_for_work(self):
        _, waiting = self.queue_analyses()
        self.get("server")
        self.stop()
        self.assertEqual({each.getresponse().status for each in waiting[-9:]}, {503})

    def test_a_class_answers_at_once_and_one_address_cannot_fill_the_set(self):
        self.start("--rate", 200)  # the default
        made = self.post("sets", {}, status=201)
        path = f"sets/{made['id']}"
        self.upload(f"{path}/upload", LIVE, made["token"], 200)

        def pupil(number):
            who = {"problem": 1, "pupil": f"{number:22}", "name": f"{number}"}
            self.get(path)
            self.post(f"{path}/check", {"problem": 1})
            self.post(f"{path}/try", who)
            return [self.post(f"{path}/try", {**who, "answer": at})["mark"] for at in ["B1", "C1"]]

        with ThreadPoolExecutor(40) as pool:
            self.assertEqual(list(pool.map(pupil, range(40))), [["wrong", "right"]] * 40)
        self.address = GREEDY
        invented = ({"problem": 1, "pupil": f"{number:22}"} for number in range(100, 600))
        granted, refusal = self.take_all(f"{path}/try", invented)
        self.assertEqual((granted, refusal["code"]), (230, "too-long"))
        self.address = OTHER
        self.assertEqual(pupil(41), ["wrong", "right"])
