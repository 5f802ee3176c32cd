"""Edits of a study over the HTTP API: keys, repeats, conflicts, undo, names and event streams."""

import random
from concurrent.futures import ThreadPoolExecutor

from serving import RunningServerTest


class Edits(RunningServerTest):
    def setUp(self):
        super().setUp()
        study = self.upload("studies/upload", "(;SZ[5]PB[Ann];B[aa](;W[bb]C[é一])(;W[cc];B[dd]))")
        self.id, self.path, self.token = study["id"], f"studies/{study['id']}", study["token"]

    def edit(self, key, edit, status=200, **body):
        body |= {"key": key, "edit": edit}
        return self.post(f"{self.path}/edit", body, self.token, status)

    @property
    def record_and_keys(self):
        return self.record_of(self.path), self.get(self.path)["keys"]

    def test_a_key_stays_with_its_node_and_is_never_given_again(self):
        self.assertEqual(self.edit(2, "play", point="E1")["keys"], [0, 1, 2, 5, 3, 4])
        self.assertEqual(self.edit(4, "promote")["keys"], [0, 1, 3, 4, 2, 5])
        self.assert_fields(self.edit(2, "drop"), keys=[0, 1, 3, 4], key=1)
        self.assertEqual(self.edit(5, "comment", 404, text="late")["code"], "no-node")
        self.assert_fields(self.edit(0, "play", point="C3"), key=6, node=4)
        copy = self.post("studies", {"study": self.id}, status=201)
        self.assert_fields(copy, keys=[0, 1, 3, 4, 6], may_undo=False)

    def test_an_edit_with_a_name_is_made_once(self):
        marking = {"point": "A1", "mark": "cross", "request": "m" * 22}
        for _ in range(2):
            self.assert_fields(self.edit(1, "mark", **marking)["nodes"][1], marks=[["A1", "cross"]])
        for _ in range(2):
            self.assert_fields(self.edit(3, "drop", stamp=1, request="d" * 22), stamp=2, key=1)
        self.restart(kill=True)
        self.assertEqual(self.edit(1, "mark", **marking)["stamp"], 2)

    def test_edits_that_come_together_are_all_made(self):
        points = [f"{column}{row}" for column in "BCDE" for row in range(1, 6)]
        with ThreadPoolExecutor(len(points)) as pool:
            list(pool.map(lambda point: self.edit(1, "mark", point=point, mark="cross"), points))
        self.assertCountEqual(
            [name for name, _ in self.get(self.path)["nodes"][1]["marks"]], points
        )

    def test_a_comment_replaces_only_the_one_that_it_was_typed_over(self):
        self.edit(1, "comment", text="newer\r\n\twords \x01", was="")
        refusal = self.edit(1, "comment", 409, text="older", was="")
        self.assert_fields(
            refusal, code="conflict", comment=self.get(self.path)["nodes"][1]["comment"]
        )
        done = self.edit(1, "comment", text="next", was="newer\r\n\twords \x01")
        self.assertEqual(done["nodes"][1]["comment"], "next")

    def test_any_edits_can_be_undone_and_redone_through_a_kill(self):
        chance, versions = random.Random(1), [self.record_and_keys]
        while len(versions) < 40:
            point = f"{chance.choice('ABCDE')}{chance.randint(1, 5)}"
            edit, body = chance.choice(
                [
                    ("stone", {"point": point, "colour": "W"}),
                    ("mark", {"point": point, "mark": "letter"}),
                    ("comment", {"text": f"{chance.choice('èé一丁')}{len(versions)}."}),
                    ("turn", {"colour": "B"}),
                    ("promote", {}),
                    ("drop", {}),
                ]
            )
            key = chance.choice(versions[-1][1])
            self.edit(key, edit if key or edit != "drop" else "promote", **body)
            versions += [self.record_and_keys] if self.record_and_keys != versions[-1] else []
        self.restart(kill=True)
        for direction, expected in [("undo", versions[-2::-1]), ("redo", versions[1:])]:
            for version in expected:
                state = self.edit(0, direction)
                self.assertEqual(self.record_and_keys, version)
            self.assertFalse(state[f"may_{direction}"])
            self.assertIn(f"no edit to {direction}", self.edit(0, direction, 409)["error"])

    def test_typing_is_one_step_and_a_new_edit_ends_redo(self):
        for text in ["a", "a b", "a b c", "gone"]:
            self.edit(1, "comment", text=text)
        self.assertEqual(self.edit(0, "undo")["nodes"][1]["comment"], "a b c")
        undone = self.edit(0, "undo")
        self.assert_fields(undone, key=1, may_undo=False, may_redo=True)
        self.assertNotIn("comment", undone["nodes"][1])
        self.assert_fields(self.edit(4, "drop"), may_undo=True, may_redo=False)
        self.assertEqual(self.edit(0, "undo", 409, stamp=1)["code"], "stale")

    def test_the_latest_hundred_steps_are_kept(self):
        for _ in range(103):
            self.edit(0, "mark", point="A1", mark="cross")
        self.assertEqual([self.edit(0, "undo")["may_undo"] for _ in range(100)].count(False), 1)

    def test_downloads_are_named_after_the_study(self):
        def name(part="sgf"):
            return self.request("GET", f"/api/{self.path}/{part}").headers["Content-Disposition"]

        self.assertIn('filename="Ann - White.sgf"', name())
        self.post(f"{self.path}/rename", {"title": "x"}, status=403)
        self.post(f"{self.path}/rename", {"title": '../"é" 1'}, self.token)
        self.assertEqual(self.get(self.path)["title"], '../"é" 1')
        self.assertEqual(
            name(), "attachment; filename=\"_._____ 1.sgf\"; filename*=UTF-8''_.__%C3%A9_%201.sgf"
        )
        self.assertTrue(name("diagram?key=4&format=text").endswith("%201%20move%203.txt"))

    def test_a_viewer_hears_of_edits_the_owners_node_and_the_end(self):
        stream = self.watch(self.id, kind="studies")
        self.assert_fields(stream.until(bool), stamp=0, shown=None, gone=False)
        self.edit(1, "comment", text="new")
        stream.until(lambda event: event["stamp"] == 1)
        self.post(f"{self.path}/show", {"key": 3}, status=403)
        self.post(f"{self.path}/show", {"key": 4}, self.token)
        self.assertEqual(stream.until(lambda event: event["shown"])["shown"], 4)
        self.post(f"{self.path}/delete", {}, self.token)
        stream.until(lambda event: event["gone"])
        self.assertNotIn(self.token, stream.heard)
