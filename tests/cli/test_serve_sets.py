"""A teacher's sets of problems over the HTTP API."""

from serving import RunningServerTest

STONES = "AB[ah:eh][ai][ei]AW[ag:fg][fh][fi]"  # Black lives or dies at C1
LIVE = f"(;SZ[9]{STONES}C[Think.];B[ci]C[The secret])"
SETTLED = "(;SZ[9]AB[ah:eh][ai][ci][ei]AW[ag:fg][fh][fi])"
KIM = {"pupil": "k" * 22, "name": "Kim"}


class Sets(RunningServerTest):
    def setUp(self):
        super().setUp()
        made = self.post("sets", {"title": "Week 1"}, status=201)
        self.path, self.token = f"sets/{made['id']}", made["token"]

    def add(self, content, status=200):
        return self.upload(f"{self.path}/upload", content, self.token, status)

    def check(self, problem=1):
        return self.post(f"{self.path}/check", {"problem": problem})

    def attempt(self, answer, who=KIM, status=200):
        return self.post(f"{self.path}/try", {"problem": 1, "answer": answer, **who}, status=status)

    @property
    def pupils(self):
        return self.get(self.path, token=self.token)["pupils"]

    @property
    def results(self):
        return [pupil["attempts"] for pupil in self.pupils]

    def test_an_answer_that_is_sent_again_is_one_mistake(self):
        self.add(LIVE)
        self.check()
        for point in ["B1", "B1", "D1", "b1"]:
            self.attempt(point)
        self.assertEqual(self.results, [[[1, 0, 2]]])

    def test_problems_that_are_sent_again_are_added_once(self):
        study = self.upload("studies/upload", LIVE)
        place = {"study": study["id"], "key": 0, "stone": "A2", "request": "a" * 22}
        for _ in range(2):
            path = f"{self.path}/upload?request={'u' * 22}"
            self.assertEqual(self.upload(path, LIVE * 2, self.token, 200)["added"], 2)
            self.assertEqual(self.post(f"{self.path}/add", place, self.token)["added"], 1)
        self.assertEqual(len(self.get(self.path)["problems"]), 3)

    def test_results_and_names_outlast_a_request_that_does_not_change_them(self):
        self.add(LIVE)
        before = self.check()
        self.attempt("C1")
        self.attempt("C1", {"pupil": KIM["pupil"]})
        same = {"problem": 1, "stone": before["goal"].split()[1], "to_play": "B"}
        self.assertEqual(self.post(f"{self.path}/change", same, self.token), before)
        self.assert_fields(self.pupils[0], name="Kim", attempts=[[1, 1, 0]])

    def test_a_pupil_has_a_row_from_the_start_until_the_teacher_removes_it(self):
        self.add("(;SZ[19]AW[aq:bq][br:dr][ds]AB[ap:cp][cq:eq][er:es];B[bs])")
        self.check()
        self.post(f"{self.path}/try", {"problem": 1, **KIM})
        self.assertEqual(self.results, [[]])
        self.assertEqual(self.attempt("B1")["mark"], "so-far")
        self.attempt("F1", {"pupil": "o" * 22, "name": "Oz"})
        self.assertEqual(self.results, [[[1, 0, 0]], [[1, 0, 1]]])
        removal = {"pupils": [self.pupils[1]["number"]]}
        self.post(f"{self.path}/remove-pupils", removal, status=403)
        self.post(f"{self.path}/remove-pupils", {"pupils": "2"}, self.token, 400)
        self.post(f"{self.path}/remove-pupils", removal, self.token)
        self.assertEqual([pupil["name"] for pupil in self.pupils], ["Kim"])
        self.post(f"{self.path}/try", {"problem": 1, "pupil": "o" * 22})
        self.assertEqual(self.results, [[[1, 0, 0]], []])

    def test_a_problem_keeps_its_ko_ban(self):
        # Black has just taken at B1, and White may not take back at A1.
        stones = "SZ[4]AB[ac][ab][bb][ca]AW[ad][bc][cd][cc]"
        study = self.upload("studies/upload", f"(;{stones};B[bd]TR[ac]C[Ko.])")
        place = {"study": study["id"], "key": 1, "stone": "B1"}
        self.post(f"{self.path}/add", place, self.token)
        checked = self.check()
        self.assert_fields(checked, comment="Ko.", marks=[["A2", "triangle"]])
        question = self.post(f"{self.path}/try", {"problem": 1})
        self.assert_fields(question["position"], ko="A1", to_play="W")
        self.assert_fields(self.attempt("A1"), mark="wrong", illegal=True)
        self.post(f"{self.path}/change", {"problem": 1, "stone": "B1", "to_play": "B"}, self.token)
        self.assertFalse(self.attempt("A1")["illegal"])

    def test_a_long_stem_with_many_branches_is_gone_through_once(self):
        many = 400_000  # which a replay for each branch would not finish
        added = self.add(f"(;SZ[9]C[White to play]{';' * many}{'(;)' * many}(;{STONES}))")
        self.assertEqual(added["added"], 1)
        self.assertEqual(self.get(self.path)["problems"][0]["to_play"], "W")
        repeated = f"(;SZ[9]C[{'a' * 1_000_000}]{f'(;{STONES})' * 900})"
        self.assertIn("4 MB", self.add(repeated, status=400)["error"])

    def test_a_pupil_sees_the_problem_and_nothing_of_its_answer_or_of_others(self):
        self.add(LIVE)
        self.assertIn("checked first", self.attempt("C1", status=400)["error"])
        checked = self.check()
        self.assert_fields(checked, flaw=None, best="alive", comment="Think.")
        self.assertRegex(checked["goal"], "^live [A-E][12]$")
        question = self.post(f"{self.path}/try", {"problem": 1})
        self.attempt("C1")
        listing = self.get(self.path)
        self.assertNotRegex(
            f"{checked['goal']} {question} {listing}", f"C1|secret|Kim|{self.token}"
        )
        self.assertTrue(self.get(f"{self.path}?pupil={KIM['pupil']}")["problems"][0]["solved"])
        self.assertFalse(listing["problems"][0]["solved"])

    def test_mistakes_count_until_it_is_solved_and_a_slip_does_not(self):
        self.add(LIVE)
        self.check()
        marks = [self.attempt(point)["mark"] for point in ["B2", "B1", "D1", "C1", "B1"]]
        self.assertEqual(marks, ["wrong", "wrong", "wrong", "right", "wrong"])
        self.attempt("B1", {"pupil": "o" * 22, "name": "Kim"})
        self.attempt("C1", {})
        self.restart(kill=True)
        self.assertCountEqual(self.results, [[[1, 1, 2]], [[1, 0, 1]]])

    def test_the_teacher_is_told_of_games_that_are_no_problems_and_of_poor_ones(self):
        added = self.add(
            "(;GM[2])(;SZ[9];B[ee])(;SZ[2]AB[aa]AW[ab][ba])(;SZ[30]AB[aa]AW[cc])" + LIVE
        )
        self.assertEqual((added["added"], [s["game"] for s in added["skipped"]]), (1, [1, 2, 3, 4]))
        study = self.upload("studies/upload", SETTLED)
        place = {"study": study["id"], "stamp": 0, "node": 0, "stone": "B2"}
        for n, to_play, flaw in [(2, "B", "no move is needed"), (3, "W", "no move that works")]:
            self.post(f"{self.path}/add", {**place, "to_play": to_play}, self.token)
            self.assertIn(flaw, self.check(n)["flaw"])
        self.post(f"{self.path}/add", {**place, "stone": "E5"}, self.token, 400)
        self.assertIn("1000", self.add(LIVE * 998, status=409)["error"])
        self.assertEqual(len(self.get(self.path)["problems"]), 3)

    def test_each_branch_is_a_problem_with_its_words_marks_and_player(self):
        self.add(f"(;SZ[9]C[White to play. Is A right?](;{STONES}LB[ci:A])(;{STONES};B[bi]))")
        first = self.check()
        self.assert_fields(first, comment="White to play. Is A right?", labels=[["C1", "A"]])
        self.assertIn("own first move", self.check(2)["flaw"])
        listed = [
            (p["to_play"], p["goal"][:4], p["guessed"]) for p in self.get(self.path)["problems"]
        ]
        self.assertEqual(listed, [("W", "kill", True), ("B", "live", False)])

    def test_the_teacher_changes_what_a_problem_is_about(self):
        self.add(LIVE)
        self.check()
        self.attempt("B1")
        change = {"problem": 1, "stone": "C2", "to_play": "W"}
        self.post(f"{self.path}/change", change, status=403)
        self.post(f"{self.path}/change", {**change, "stone": "E5"}, self.token, 400)
        self.assert_fields(self.post(f"{self.path}/change", change, self.token), goal="kill C2")
        self.assertEqual(self.results, [[]])
        self.assertEqual(self.attempt("C1", {**KIM, "stamp": 0}, 409)["code"], "stale")
        self.assertEqual(self.results, [[]])
        self.assertEqual(self.attempt("C1", {**KIM, "stamp": 1})["position"]["last"]["colour"], "W")
        self.assertEqual(self.host_get("kept")["kept"][0]["title"], "Week 1")

    def test_nothing_is_a_mistake_in_a_problem_with_no_answer(self):
        self.add(SETTLED)
        self.post(f"{self.path}/change", {"problem": 1, "stone": "B2", "to_play": "W"}, self.token)
        self.assertEqual(self.attempt("J8")["mark"], "wrong")
        self.assertEqual(self.results, [[[1, 0, 0]]])

    def test_only_a_pass_solves_a_problem_that_needs_no_move(self):
        self.add(SETTLED)
        self.post(f"{self.path}/change", {"problem": 1, "stone": "B2", "to_play": "B"}, self.token)
        self.assertIn("no move is needed", self.attempt("J8")["reason"])
        self.assertEqual(self.results, [[[1, 0, 0]]])
        self.assertEqual(self.attempt("pass")["mark"], "right")
        self.assertEqual(self.results, [[[1, 1, 0]]])

    def test_only_the_teacher_changes_a_set(self):
        self.add(LIVE * 2)
        self.upload(f"{self.path}/upload", LIVE, status=403)
        self.post(f"{self.path}/delete", {}, status=403)
        other = self.post("sets", {}, status=201)
        self.post(f"sets/{other['id']}/delete", {"problem": 2}, other["token"])
        self.post(f"sets/{other['id']}/check", {"problem": 2}, status=404)
        self.post(f"{self.path}/delete", {"problem": 1}, self.token)
        self.assertEqual([problem["number"] for problem in self.get(self.path)["problems"]], [2])
        self.post(f"{self.path}/delete", {}, self.token)
        self.assertEqual(self.get(self.path, status=404)["code"], "no-set")
