"""Games over the HTTP API: seats, moves, consent, the count, clocks and the computer."""

import time

from serving import RunningServerTest, Seat, play_in_turn

# On 5x5, a wall each, and a white stone behind Black's.
WALLS = "B1 D1 B2 D2 B3 D3 B4 D4 B5 D5 C1 C5 C2 C4 C3 A3 pass pass"


class Games(RunningServerTest):
    def test_a_friend_joins_once_and_a_repeated_request_finds_the_same_seat(self):
        black = self.new_game("friend", name="Ada")
        self.assertIn("other player", black.play("E5", status=409)["error"])
        join = f"{black.path}/join"
        self.assertEqual(self.post(join, {"invitation": "x"}, status=403)["code"], "no-invitation")
        joining = {"invitation": black.first["invitation"], "claim": "c" * 22, "name": " 本因坊 "}
        white = self.post(join, joining)
        self.assert_fields(white, you=["W"], phase="play")
        self.assertEqual(white["white"]["name"], "本因坊")
        self.assertEqual(self.post(join, joining)["token"], white["token"])
        self.assertEqual(
            self.post(join, {**joining, "claim": "d" * 22}, status=409)["code"], "taken"
        )

    def test_the_state_names_the_pass_that_took_the_button(self):
        black, white = self.friends(board="5", rules="aga-button")
        self.assertEqual(black.state["button_move"], 0)
        play_in_turn([black, white], "C3 pass pass")
        self.assert_fields(black.state, button_move=2, phase="play")

    def test_a_refused_move_says_why(self):
        black, white = self.friends(board="5")
        play_in_turn([black, white], "B3 E3 C4 D4 C2 D2 A1 C3 D3")
        for seat, point, reason in [
            (white, "C3", "ko"),
            (white, "A1", "occupied"),
            (black, "E5", "turn"),
        ]:
            answer = seat.play(point, status=409)
            self.assert_fields(answer, code="illegal", reason=reason)
        self.assertIn("Z9", white.play("Z9", status=400)["error"])
        self.assert_fields(white.state, ko="C3", moves=9, atari=["D3"])
        self.assertEqual(white.state["black"]["prisoners"], 1)

    def test_a_repeated_or_stale_request_plays_nothing_twice(self):
        both = self.new_game()
        move = {"stamp": both.first["stamp"], "point": "pass"}
        both.say("play", **move)
        again = both.say("play", status=409, **move)
        self.assertEqual((again["code"], again["game"]["moves"]), ("stale", 1))
        both.act("undo")  # the same position as at first, which must not revive the request
        both.say("play", status=409, **move)
        self.assertIn("stamp", both.say("play", status=400, point="E5")["error"])
        self.assertEqual(both.state["moves"], 0)

    def test_undo_takes_the_other_players_consent(self):
        black, white = self.friends()
        black.play("E5")
        self.assert_fields(black.act("undo"), undo_asked_by="B", moves=1)
        black.act("answer-undo", grant=True, status=409)
        self.assert_fields(white.act("answer-undo", grant=False), undo_declined_by="W", moves=1)
        white.play("C3")
        black.act("undo")
        self.assert_fields(white.act("answer-undo", grant=True), moves=0, to_play="B")

    def test_any_change_of_the_marks_clears_both_acceptances(self):
        black, white = self.friends(board="5", komi=0.5)
        play_in_turn([black, white], WALLS)
        black.until_count()
        white.act("mark", point="D3", dead=False)
        black.act("mark", point="B3", dead=False)
        black.act("mark", point="A3", dead=True)
        self.assertTrue(black.act("accept")["black"]["accepted"])
        verdict = self.get(f"{black.path}/verdict")
        self.assertIn(["A3"], [g["stones"] for g in verdict["groups"] if g["status"] == "dead"])
        seen = white.state["stamp"]
        self.assertFalse(white.act("mark", point="A3", dead=False)["black"]["accepted"])
        black.say("accept", stamp=seen, status=409)  # it would accept a count that Black never saw
        count = black.act("mark", point="A3", dead=True)["count"]
        self.assert_fields(count["black"], territory=5, dead_stones=1, total=6)
        black.act("accept")
        self.assert_fields(white.act("accept"), phase="over", result="B+0.5")
        self.write("game.sgf", self.record_of(black.path))
        self.assert_fields(self.answer("score", "game.sgf"), result="B+0.5", dead=["A3"])

    def test_a_rematch_takes_both_and_swaps_the_colours(self):
        black, white = self.friends()
        black.say("rematch", status=409)
        self.assertEqual(white.say("resign")["result"], "B+R")
        self.assert_fields(black.say("rematch"), rematch=None, rematch_offered_by="B")
        self.assertIsNone(black.say("rematch")["rematch"])
        again = white.say("rematch")["rematch"]
        self.assertEqual(self.get(f"games/{again}", token=black.token)["you"], ["W"])
        self.assertEqual(black.say("rematch")["rematch"], again)

    def test_the_server_ends_a_game_on_time_with_nobody_asking(self):
        black, white = self.friends(clock="1s")
        time.sleep(1.2)  # the first moves are free
        play_in_turn([black, white], "C3 G7")
        self.assertEqual(black.until(lambda game: game["result"])["result"], "W+T")
        black.play("E5", status=409)

    def test_the_end_of_a_period_is_a_new_state_whoever_is_looking(self):
        both = self.new_game(clock="1s+100x1s")
        stream = self.watch(both.id)
        self.wait_until(lambda: both.state["black"]["clock"]["periods"] < 100)
        stream.until(lambda game: game["black"]["clock"]["overtime"])
        self.assertNotRegex(stream.heard, r'"periods":9[0-8]|event: beat')

    def test_a_rematch_needs_both_seats(self):
        black, white = self.friends()
        black.say("resign")
        black.say("rematch")
        self.post(f"{black.path}/reissue", {"colour": "B"}, token=self.host_key)
        self.assertIn("empty", white.say("rematch", status=409)["error"])

    def test_the_computer_plays_on_every_kind_of_board(self):
        for terms in [
            {"board": "torus:5"},
            {"board": "3x3x3", "rules": "tromp-taylor"},
            {"graph": "a b\nb c\nc d\nd e\ne f\nf a\na d\n"},
            {"board": "9", "handicap": 3, "rules": "chinese"},
        ]:
            white = self.new_game("computer", level=1, colour="W", **terms)
            game = white.until(lambda game: game["to_play"] == "W")
            self.assertEqual(game["stones"].count("X"), terms.get("handicap", 1))
            layout = self.get(f"{white.path}/board")
            self.assertEqual(len(layout["points"]), len(game["stones"]))

    def test_the_computer_does_not_open_every_game_alike(self):
        self.restart(is_seeded=False)
        openings = set()
        for _ in range(8):
            white = self.new_game("computer", level=1, colour="W", board="19")
            openings.add(white.until(lambda game: game["to_play"] == "W")["stones"])
        self.assertGreater(len(openings), 1)

    def test_a_hint_is_a_legal_move_and_is_counted_for_all_to_see(self):
        black, white = self.friends(board="5")
        white.act("hint", status=409)
        self.assertEqual(black.play(black.act("hint")["point"])["black"]["hints"], 1)
        self.assertIn("without", self.new_game(hints=False).act("hint", status=409)["error"])

    def test_the_history_rebuilds_the_position(self):
        both = self.new_game(board="9", handicap=2)
        final = both.play("A1", "A2", "pass", "B1")["stones"]
        stones = ["."] * 81
        for step in self.get(f"{both.path}/history")["steps"]:
            for point, symbol in step["changes"]:
                stones[point] = symbol
        self.assertEqual(("".join(stones), final.count("X"), final.count("O")), (final, 4, 0))

    def test_a_stream_begins_with_all_that_was_missed_and_keeps_beating(self):
        first, second = self.new_game(), self.new_game()
        first.play("E5", "C3")
        stream = self.watch(first.id, second.id)
        self.assertEqual(stream.until(lambda game: game["id"] == first.id)["moves"], 2)
        second.say("delete")
        self.assertEqual(stream.until(lambda game: game["phase"] == "gone")["id"], second.id)
        self.assertEqual(stream.event()[0], "beat")

    def test_the_host_reissues_a_lost_seat_and_sees_every_game(self):
        black, white = self.friends()
        reissue = f"{black.path}/reissue"
        self.post(reissue, {"colour": "B"}, token=black.token, status=403)
        invitation = self.post(reissue, {"colour": "B"}, token=self.host_key)
        self.assertEqual(black.play("E5", status=403)["code"], "no-seat")
        Seat(self, self.post(f"{black.path}/join", invitation)).play("E5")
        white.say("delete", status=403)
        for _ in range(20):
            self.new_game()
        self.get("host/games", token=white.token, status=403)
        page = self.host_get("games")
        rest = self.host_get(f"games?sgf=yes&before={page['next']}")
        self.assertEqual((page["total"], len(page["games"]), rest["next"]), (21, 20, None))
        self.assertIn(";B[ee]", rest["games"][0]["sgf"])

    def test_no_secret_reaches_a_spectator_a_record_or_the_log(self):
        black = self.new_game("friend")
        stream = self.watch(black.id)
        public = [str(self.get(black.path))]
        invitation = black.first["invitation"]
        white = Seat(self, self.post(f"{black.path}/join", {"invitation": invitation}))
        black.play("E5")
        stream.until(lambda game: game["moves"] == 1)
        paths = [black.path, f"{black.path}/history", f"games?games={black.id}"]
        public += [str(self.get(path)) for path in paths]
        public += [self.record_of(black.path), stream.heard]
        self.assertNotIn(black.token, str(white.state))
        self.post(f"{black.path}/resign", {}, status=403)
        public.append(self.stop())
        for secret in [black.token, white.token, invitation, self.host_key]:
            self.assertEqual(len(secret), 22)
            self.assertNotIn(secret, "".join(public))

    def test_a_name_stays_text_in_the_record(self):
        name = "<b>'); a]b\\"
        self.write("game.sgf", self.record_of(self.new_game(name=name).path))
        self.assertEqual(self.answer("check", "game.sgf")["black_name"], name)

    def test_bad_terms_are_refused_by_name(self):
        for terms, words in [
            ({"board": "0"}, "from 1 to 52"),
            ({"board": "25x25x25"}, "10000"),
            ({"rules": "martian"}, "martian"),
            ({"komi": "lots"}, "komi"),
            ({"handicap": 12}, "handicap"),
            ({"clock": "soon"}, "clock"),
            ({"level": 11}, "level"),
            ({"name": "x" * 41}, "40"),
            ({"name": "a\x1bb"}, "control"),
            ({"graph": "a a\n"}, "line 1"),
            ({"size": 9}, "'size' is no field"),
        ]:
            self.assertIn(words, self.post("games", terms, status=400)["error"])
        self.assertEqual(self.host_get("games")["total"], 0)
