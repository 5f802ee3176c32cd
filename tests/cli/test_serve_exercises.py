"""Exercises over the HTTP API. The lessons themselves are checked in tests/browser."""

from serving import RunningServerTest

# Black lives at C1, or White kills there.
STRAIGHT_THREE = "OOOOOO.XXXXXO.X...XO.".rjust(49, ".")


class Exercises(RunningServerTest):
    def judge(self, status=200, **fields):
        exercise = {"board": "7", "stones": STRAIGHT_THREE, **fields}
        return self.post("exercise", exercise, status=status)

    def test_the_question_holds_no_answer(self):
        question = self.judge(goal="live B2")
        self.assertEqual(question.pop("position")["stones"], STRAIGHT_THREE)
        self.assertEqual(question, {"expects": "move", "choices": [], "about": ["B2"], "dead": []})

    def test_the_solver_judges_for_either_side_and_refutes(self):
        self.assert_fields(self.judge(goal="live B2", answer="C1"), mark="right", reply=None)
        wrong = self.judge(goal="kill B2", to_play="W", answer="B1")
        self.assert_fields(wrong, mark="wrong", reason="the group is alive")
        self.assertEqual(wrong["reply"]["last"]["point"], "C1")
        self.assertEqual(self.judge(goal="live B2", answer="pass")["mark"], "wrong")

    def test_nothing_is_right_where_nothing_works(self):
        for answer in ["B1", "pass"]:
            self.assertEqual(
                self.judge(moves="G7 C1", goal="live B2", answer=answer)["mark"], "wrong"
            )

    def test_a_chase_goes_on_until_the_capture(self):
        stone = "..X.....XO...........".rjust(49, ".")
        for goal in ["ladder C2", "capture C2"]:
            going = self.judge(stones=stone, goal=goal, answer="D2")
            self.assertEqual((going["mark"], going["reply"]["last"]["point"]), ("so-far", "C1"))
            done = self.judge(stones=stone, goal=goal, moves="D2 C1 D1 B1", answer="A1")
            self.assertEqual((done["mark"], done["position"]["last"]["captured"]), ("right", 3))
        loose = self.judge(stones=stone, goal="ladder C2", answer="C1")
        self.assert_fields(loose, mark="wrong", reason="with 3 liberties it is out of the ladder")

    def test_a_ko_is_solved_once_it_is_taken(self):
        bent_four = "XXX....OOXXX...OOOX.....OX..".rjust(49, ".")
        done = self.judge(stones=bent_four, goal="kill B2", answer="B1")
        self.assertEqual((done["mark"], done["reply"]["last"]["point"]), ("so-far", "A1"))
        done = self.judge(stones=bent_four, goal="kill B2", moves="B1 A1", answer="A2")
        self.assert_fields(done, mark="right", reason="it comes to a ko")

    def test_a_faulty_exercise_is_refused_by_its_fault(self):
        for fields, words in [
            ({"goal": "win"}, "no goal called 'win'"),
            ({"goal": "live A3"}, "a stone of the player to move"),
            ({"goal": "kill pass"}, "a stone of the other player"),
            ({"goal": "race B2"}, "a stone of the other player"),
            ({"goal": "play D4"}, "needs nothing"),
            ({"goal": "enclose -1"}, "a number"),
            ({"goal": "play", "stones": "XO"}, "49 points"),
            ({"goal": "play", "stones": "X" * 49}, "no liberty"),
            ({"goal": "play", "board": "21"}, "361"),
            ({"goal": "play", "moves": "D4 D4"}, "already holds"),
            ({"goal": "play", "answer": "Z9"}, "Z9"),
            ({"goal": "liberties B2", "answer": ["pass"]}, "list of points"),
            ({"goal": "score B", "answer": "ten"}, "a number"),
            ({"goal": "status B2", "answer": "fine"}, "alive dead"),
        ]:
            self.assertIn(words, self.judge(status=400, **fields)["error"])
