"""Taking one game, study or set out of a server, and bringing it back, over the HTTP API."""

import json
from pathlib import Path

from serving import RunningServerTest, Seat, play_in_turn

SAMPLE = Path(__file__).resolve().parents[1] / "compatibility" / "backup-1.json"
GAME = "(;SZ[5]KM[0.5]RU[Chinese]PB[李];B[aa]C[Mine](;W[cc];B[ae];W[cd])(;W[ee])"  # unclosed
LIVE = "(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi];B[ci])"
KILL = "(;SZ[9]AW[ah:eh][ai][ei]AB[ag:fg][fh][fi];B[ci])"
KIM, LEE = "k" * 22, "l" * 22


def without(whole, *names):
    return {name: value for name, value in whole.items() if name not in names}


class Backups(RunningServerTest):
    def content(self, made, query=""):
        made = made.first if isinstance(made, Seat) else made
        return self.get(f"backup/{made['id']}{query}", made["token"])

    def add(self, content, status=201):
        return self.upload("backup", json.dumps(content), status=status)

    def merge(self, made, content, status=200, **more):
        """Returns the outcome, or the refusal's code."""
        made = made.first if isinstance(made, Seat) else made
        body = json.dumps(content | more)
        answer = self.upload(f"backup/{made['id']}", body, made["token"], status)
        return answer.get("outcome") or answer["code"]

    def assert_refuses(self, content, changes):
        kept = self.host_get("makers")
        for change, words in changes:
            with self.subTest(change):
                self.assertIn(words, self.add(content | change, 400)["error"])
        self.assertEqual(self.host_get("makers"), kept)


class Games(Backups):
    def copy(self, seat):
        return Seat(self, self.add(self.content(seat)))

    def test_a_game_comes_back_whole(self):
        game = self.new_game(graph="a b\nb c\nc d\nd a\nd e", name="李", other_name="Bo", komi=2.5)
        game.play("a", "c")
        game.act("undo")
        game.play("d", "pass", "pass")
        game.until_count()
        game.act("mark", point="a", dead=True)
        game.act("accept")
        copy = self.copy(game)
        self.assertNotIn(copy.id, [game.id, copy.token])
        for _ in range(2):
            self.assertEqual(without(copy.state, "id"), without(game.state, "id"))
            self.assertEqual(self.record_of(copy.path), self.record_of(game.path))
            self.restart(is_seeded=False)

    def test_the_computer_plays_on(self):
        game = self.new_game("computer", board="5", level=1, colour="W")
        game.until(lambda state: state["moves"] == 1)
        copy = self.copy(game)
        self.assertEqual((copy.first["you"], copy.state["stones"]), (["W"], game.state["stones"]))
        copy.play("pass")
        copy.until(lambda state: state["moves"] == 3)

    def test_clocks_stand_as_they_stood_whatever_the_time_of_the_other_host(self):
        content = self.content(self.new_game(clock="10h"))
        hour = 3_600_000
        for start in [0, 10**12]:
            events = [["start", None, 0, start], ["play", "B", 40, start + hour]]
            copy = Seat(self, self.add(content | {"events": events, "time": start + 4 * hour}))
            for _ in range(2):
                black, white = (copy.state[side]["clock"] for side in ["black", "white"])
                self.assertEqual((black["left"], white["running"]), (9 * 3600, True))
                self.assertTrue(6.5 * 3600 < white["left"] <= 7 * 3600, white)
                self.restart(is_seeded=False)

    def test_the_first_moves_between_friends_stay_free(self):
        content = self.content(self.friends(clock="1h")[0])
        day = 86_400_000
        moves = [["play", "B", 1, day], ["play", "W", 2, 2 * day], ["play", "B", 3, 2 * day + 5000]]
        events = [["start", None, 0, 1], *moves, ["play", "W", 4, 2 * day + 6000]]
        events += [["resign", "B", 0, 2 * day + 7000]]
        state = Seat(self, self.add(content | {"events": events, "time": 3 * day})).state
        left = [state[side]["clock"]["left"] for side in ["black", "white"]]
        self.assertEqual((left, state["result"]), ([3595, 3599], "W+R"))

    def test_no_secret_leaves_and_only_a_player_is_answered(self):
        black = self.new_game("friend")
        invitation = black.first["invitation"]
        white = self.post(f"{black.path}/join", {"invitation": invitation, "claim": KIM})
        text = json.dumps(self.content(black))
        for secret in [black.token, white["token"], invitation, KIM]:
            self.assertNotIn(secret, text)
        for token in [None, invitation, self.host_key]:
            self.assertEqual(self.get(f"backup/{black.id}", token, 403)["code"], "not-yours")
            self.upload(f"backup/{black.id}", text, token, 403)
        self.assertEqual(self.get("backup/nowhere", black.token, 404)["code"], "no-item")

    def test_a_game_with_a_friend_becomes_one_at_one_screen_and_is_itself_never_changed(self):
        black, white = self.friends(name="Al")
        play_in_turn([black, white], "E5 C3")
        white.act("undo")
        copy = self.copy(black)
        self.assertEqual(
            (copy.state["terms"]["opponent"], copy.state["you"]), ("local", ["B", "W"])
        )
        self.assertEqual((copy.state["black"]["name"], copy.state["undo_asked_by"]), ("Al", None))
        self.assertEqual(self.merge(black, self.content(copy)), "present")
        black.act("answer-undo", grant=False)
        before, copy = black.state, self.copy(black)
        copy.say("resign", colour="W")
        self.assertEqual(self.merge(black, self.content(copy), 409), "diverged")
        self.assertEqual(black.state, before)

    def test_a_count_that_one_friend_has_accepted_can_be_finished(self):
        black, white = self.friends(board="5")
        play_in_turn([black, white], "C3 pass pass")
        black.until_count()
        white.act("accept")
        self.assertEqual(self.copy(black).act("accept")["phase"], "over")

    def test_a_game_that_nobody_has_joined_can_be_played(self):
        self.assertEqual(self.copy(self.new_game("friend")).play("E5")["moves"], 1)

    def test_a_rematch_is_not_followed(self):
        game = self.new_game()
        game.say("resign")
        self.assertTrue(game.say("rematch")["rematch"])
        self.assertIsNone(self.copy(game).state["rematch"])

    def test_the_later_state_wins_and_two_ways_are_refused(self):
        game = self.new_game(clock="10h")
        game.play("E5")
        old, copy = self.content(game), self.copy(game)
        for point, sides in zip(["C3", "D3", "E3"], [(copy, game), (game, copy), (copy, game)]):
            ahead, behind = sides
            ahead.play(point)
            version, stream = behind.state["version"], self.watch(behind.id)
            self.assertEqual(self.merge(behind, self.content(ahead)), "updated")
            seen = stream.until(lambda state, old=version: state["version"] > old)
            self.assertEqual(seen["stones"], ahead.state["stones"])
            self.assertEqual(self.merge(behind, self.content(ahead)), "present")
        self.assertEqual(self.merge(game, old), "present")
        game.play("A1")
        copy.play("A2", "A3")
        self.assertEqual(self.merge(game, self.content(copy), 409), "diverged")
        self.assertEqual(self.merge(game, old, 409, created=1), "diverged")
        self.restart()
        self.assertEqual((game.state["moves"], len(self.host_get("games")["games"])), (5, 2))

    def test_what_cannot_have_been_played_is_refused(self):
        start, move = ["start", None, 0, 1], ["play", "B", 40, 2]
        events = [
            ([move, ["play", "W", 40, 3]], "event 3 of the game is not possible"),
            ([move, move], "event 3 of the game is not possible"),
            ([["play", "B", 81, 2]], "event 2 of the game is not possible"),
            ([["play", "B", -9, 2]], "event 2 of the game is not possible"),
            ([["accept", "B", 0, 2]], "event 2 of the game is not possible"),
            ([["marks", None, 0, 2, "5"]], "event 2 of the game is not possible"),
            ([["play", "B", 2**32, 2]], "event 2 of the game is malformed"),
            ([["play", "B", 0, 2**62]], "malformed"),
            ([["resign", None, 0, 2]], "malformed"),
            ([["rematch", "B", 0, 2, "abcdefghijkl"]], "malformed"),
            ([["dance", "B", 0, 2]], "malformed"),
            ([7], "malformed"),
            ([move] * 30001, "at most 30000 moves"),
        ]
        self.assert_refuses(
            self.content(self.new_game()),
            [({"events": [start, *rest]}, words) for rest, words in events]
            + [
                ({"kind": "poem"}, "kind must be"),
                ({"terms": "["}, "terms are damaged"),
                ({"terms": '{"board": "99"}'}, "52"),
                ({"computer": "B"}, "computer is its colour"),
                ({"black_name": "a\nb"}, "control characters"),
                ({"events": {}}, "must be a list"),
                ({"time": None}, "time is missing"),
                ({"created": 10**18}, "too large"),
            ],
        )
        self.assertIn("not JSON", self.upload("backup", '{"kind": "ga', status=400)["error"])

    def test_a_restore_keeps_to_the_share_of_games(self):
        self.restart("--max-games", 2)
        self.assertEqual(self.add(self.content(self.new_game()), 503)["code"], "full")


class Studies(Backups):
    def setUp(self):
        super().setUp()
        self.study = self.upload("studies/upload", GAME)

    def change(self, study, action, **body):
        return self.post(f"studies/{study['id']}/{action}", body, study["token"])

    def comment(self, study, text, **more):
        return self.change(study, "edit", edit="comment", key=0, text=text, **more)

    def shown(self, study):
        whole = self.get(f"studies/{study['id']}", study["token"])
        return without(whole, "id", "stamp", "may_undo")

    def test_a_study_comes_back_with_its_title_warnings_keys_and_review(self):
        self.change(self.study, "edit", edit="play", key=0, point="B2")
        self.change(self.study, "edit", edit="play", key=1, point="B2", request=KIM)
        self.change(self.study, "rename", title="Überblick")
        review, progress = {"complete": False}, ""
        while not review["complete"]:
            review = self.change(self.study, "review", progress=progress)
            progress += review["progress"]
        content = self.content(self.study)
        copy = self.add(content)
        shown = self.shown(copy)
        self.assertEqual(shown, self.shown(self.study))
        self.assertTrue(shown["warnings"] and shown["keys"] != sorted(shown["keys"]))
        self.assertEqual(self.change(copy, "review"), review | {"progress": ""})
        self.assertEqual(self.content(copy), content | {"id": copy["id"]})
        self.change(copy, "edit", edit="drop", key=1, request=KIM)  # the name of one that is made
        self.assertEqual(self.shown(copy), shown)
        self.assertNotIn(self.study["token"], json.dumps(content))
        self.get(f"backup/{copy['id']}", self.study["token"], 403)

    def test_a_later_state_is_an_edit_that_can_be_undone(self):
        first, before = self.content(self.study), self.shown(self.study)
        copy = self.add(first)
        self.change(copy, "edit", edit="play", key=0, point="B2")
        self.comment(copy, "On the phone")
        self.change(copy, "rename", title="New")
        later = self.content(copy) | {"ancestors": [first["fingerprint"]]}
        self.assertEqual([self.merge(self.study, later) for _ in "ab"], ["updated", "present"])
        self.assertEqual(self.shown(self.study), self.shown(copy))
        self.assertEqual(self.merge(self.study, first), "present")
        self.assertEqual(self.merge(copy, first, is_known=True), "present")
        self.change(self.study, "edit", edit="undo", key=0)
        self.assertEqual(self.shown(self.study), before | {"title": "New", "may_redo": True})

    def test_no_work_is_overwritten(self):
        first = self.content(self.study)
        copy = self.add(first)
        self.comment(copy, "There")
        there = self.content(copy) | {"ancestors": [first["fingerprint"]]}
        self.assertEqual(self.merge(self.study, there, 409, is_known=True), "diverged")
        self.assertEqual(self.merge(self.study, there, 409, ancestors=[]), "diverged")
        self.comment(self.study, "Here")
        self.assertEqual(self.merge(self.study, there, 409), "diverged")
        rolled_back = {"id": self.study["id"], "stamp": 9}
        self.assertEqual(self.merge(self.study, there, 409, **rolled_back), "diverged")
        self.assertEqual(self.merge(self.study, self.content(self.new_game()), 400), "invalid")
        self.assertIn("C[Here]", self.record_of(f"studies/{self.study['id']}"))

    def test_a_study_that_could_not_be_used_is_refused(self):
        self.assert_refuses(
            self.content(self.study),
            [
                ({"record": "hello"}, "cannot be read"),
                ({"record": None}, "record is missing"),
                ({"record": f"(;C[{'a' * 2**21}])"}, "at most 2 MB"),
                ({"record": f"(;SZ[3]{';' * 100001})"}, "100000"),
                ({"keys": "0-2 1-3"}, "keys repeat"),
                ({"next_key": 3}, "reach next_key"),
                ({"keys": "9" * 20}, "keys are malformed"),
                ({"warnings": [{}]}, "a warning must be"),
                ({"review": "hello"}, "review cannot be read"),
                ({"title": "a" * 41}, "at most 40"),
            ],
        )


class Sets(Backups):
    def setUp(self):
        super().setUp()
        self.set = self.post("sets", {"title": "Week 1"}, status=201)
        self.extend(self.set, KILL + LIVE)

    def extend(self, made, records):
        self.upload(f"sets/{made['id']}/upload", records, made["token"], 200)

    def problems(self, made, pupil=""):
        return self.get(f"sets/{made['id']}?pupil={pupil}")["problems"]

    def solve(self, made, place, pupil):
        problem = {"problem": self.problems(made)[place]["number"]}
        self.post(f"sets/{made['id']}/check", problem)
        answer = problem | {"answer": "C1", "pupil": pupil, "name": pupil[0]}
        self.assertEqual(self.post(f"sets/{made['id']}/try", answer)["mark"], "right")

    def solved(self, made, pupil):
        return [problem["solved"] for problem in self.problems(made, pupil)]

    def test_a_set_comes_back_with_the_results_of_the_pupils_that_were_named(self):
        self.solve(self.set, 1, KIM)
        self.solve(self.set, 1, LEE)
        content = self.content(self.set, f"?pupils={KIM},{'x' * 22}")
        self.assertEqual(content["pupils"], [{"pupil": KIM, "name": "k", "solved": [1]}])
        copy = self.add(content)
        self.assertEqual(self.get(f"sets/{copy['id']}")["title"], "Week 1")
        self.assertEqual([self.solved(copy, p) for p in [KIM, LEE]], [[False, True], [False] * 2])
        self.solve(copy, 0, KIM)
        self.get(f"backup/{copy['id']}?pupils={KIM}", None, 403)

    def test_a_merge_adds_what_is_lacking_once(self):
        first = self.content(self.set)
        copy = self.add(first)
        self.solve(self.set, 1, LEE)
        self.extend(copy, LIVE)
        self.solve(copy, 2, KIM)
        later = self.content(copy, f"?pupils={KIM}")
        self.assertEqual([self.merge(self.set, later) for _ in "ab"], ["updated", "present"])
        self.assertEqual(self.solved(self.set, KIM), [False, False, True])
        self.assertEqual(self.solved(self.set, LEE), [False, True, False])
        self.post(f"sets/{self.set['id']}/delete", {"problem": 1}, self.set["token"])
        self.assertEqual(self.merge(self.set, first, is_known=True), "present")
        self.assertEqual(len(self.problems(self.set)), 2)

    def test_a_set_that_could_not_be_used_is_refused(self):
        content = self.content(self.set)
        good = content["problems"][0]
        self.assert_refuses(
            content,
            [
                ({"problems": [good, good | {"record": "hello"}]}, "problem 2 of the set"),
                ({"problems": [good | {"record": "(;SZ[2]AB[aa:bb])"}]}, "hint"),
                ({"problems": [{"record": "(;SZ[2]AB[aa:bb])", "to_play": "B"}]}, "no liberty"),
                ({"problems": [good | {"to_play": None}]}, "to_play is missing"),
                ({"problems": [5]}, "record is missing"),
                ({"problems": [good] * 1001}, "at most 1000"),
                ({"pupils": [{"pupil": KIM, "solved": [2]}]}, "pupil 1 of the set: solved"),
                ({"pupils": [{"solved": []}]}, "pupil is missing"),
            ],
        )
        other = good | {"to_play": "W"}
        self.assertEqual(self.merge(self.set, content, 409, problems=[other] * 999), "too-long")


class Released(Backups):
    def test_the_content_of_the_first_version_opens_whole(self):
        for item in json.loads(SAMPLE.read_text())["items"]:
            given = item["content"]
            pupils = ",".join(each["pupil"] for each in given.get("pupils", []))
            found = self.content(self.add(given), f"?pupils={pupils.replace('+', '%2B')}")
            if given["kind"] == "game":
                del found["events"][len(given["events"]) :]  # which start its clock again
            self.assertEqual(without(found, "id", "time"), without(given, "id", "time"))
