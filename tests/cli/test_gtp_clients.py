"""What GoGui and Lizzie ask of `tengen gtp`, and the games that it saves."""

from speaking_gtp import GtpTest

WALLS = "(;SZ[7]KM[0.5]RU[Chinese]C[A lesson]AB[da:dg]AW[ea:eg][bd];B[];W[])"


class Clients(GtpTest):
    def test_only_a_ruler_lists_the_rulers_commands(self) -> None:
        known = "known_command gogui-rules_board_size"
        self.assertNotIn("gogui-rules", self.last("list_commands"))
        self.assertEqual([self.last(known), self.last(known, "--ruler")], ["= false", "= true"])
        self.assertEqual(self.last("list_commands", "--ruler").count("gogui-rules_"), 7)

    def test_every_entry_of_goguis_menu_works(self) -> None:
        self.write("a.sgf", WALLS)
        menu = [line.split("/") for line in self.last("gogui-analyze_commands")[2:].split("\n")]
        self.assertEqual({kind for kind, _, _ in menu}, {"gfx", "string", "plist", "none"})
        commands = "; ".join(command for _, _, command in menu)
        self.last("loadsgf a.sgf; " + commands.replace("%p", "B4").replace("%w", '"my game.sgf"'))
        self.assertEqual(self.answer("score", "my game.sgf")["result"], "B+6.5")

    def test_ownership_is_drawn_for_black_whoever_is_to_move(self) -> None:
        self.write("a.sgf", WALLS)
        for number, mover in [(1, "Black"), (2, "White")]:
            drawing, text = self.last(f"loadsgf a.sgf {number}; tengen-gfx ownership").split("\n")
            words = drawing.split()[2:]
            owners = dict(zip(words[::2], map(float, words[1::2])))
            self.assertEqual((len(owners), owners["D4"] > 0, owners["E4"] < 0), (49, True, True))
            self.assertTrue(text.startswith(f"TEXT {mover}: best move "), text)

    def test_gogui_sets_up_a_position_and_who_moves(self) -> None:
        setup = "boardsize 2; gogui-setup b A1 w B2; gogui-setup_player W"
        found = self.replies(f"{setup}; gogui-rules_board; gogui-rules_side_to_move; undo")
        self.assertEqual(found[3:], ["= \n.O\nX.", "= white", "? cannot undo"])

    def test_the_name_can_be_set(self) -> None:
        self.assertEqual(self.last("name", "--say-name", "KataGo (tengen)"), "= KataGo (tengen)")

    def test_stop_ends_an_analysis_and_is_harmless_without_one(self) -> None:
        found = self.replies("boardsize 5; stop; kata-analyze 1; 7 stop; undo")
        self.assertEqual([found[1], *found[3:]], ["=", "=7", "? cannot undo"])


class Saving(GtpTest):
    def test_a_printed_game_loads_as_it_was(self) -> None:
        game = "boardsize 5 7; kgs-rules aga; komi 3; play b A1; play w A2; play w B1; play b pass"
        look = "showboard; kata-get-rules; get_komi; final_score"
        text = self.last(f"{game}; printsgf")
        self.assertEqual(self.last(f"{game}; printsgf -"), text)
        self.assertNotIn("RE[", text)
        self.write("a.sgf", text[2:])
        self.assertEqual(
            self.replies(f"loadsgf a.sgf; {look}")[-4:], self.replies(f"{game}; {look}")[-4:]
        )

    def test_a_finished_game_is_saved_with_its_count(self) -> None:
        self.write("my game.sgf", WALLS)
        self.assertIn("RE[B+6.5]", self.last("loadsgf my game.sgf; printsgf"))
        self.assertNotIn("RE[", self.last('loadsgf "my game.sgf" 2; printsgf'))

    def test_it_replaces_only_an_empty_file_or_its_own_unless_told_to(self) -> None:
        self.write("a.sgf", WALLS)
        self.assertRegex(self.last("loadsgf a.sgf; printsgf a.sgf"), r"^\? .*--overwrite")
        self.assertEqual(self.read("a.sgf"), WALLS)
        self.write("empty.sgf", "")
        self.assertEqual(self.last("printsgf empty.sgf; play b D4; printsgf empty.sgf"), "=")
        self.assertEqual(self.last("play b D4; printsgf a.sgf", "--overwrite"), "=")
        for name in ["a.sgf", "empty.sgf"]:
            self.assertIn(";B[dp]", self.read(name))
