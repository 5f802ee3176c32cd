"""The full-screen game, in a real pseudo-terminal under tmux."""

import os
import shlex
import signal
import subprocess

from harness import TENGEN, ProgramTest

# Four narrow territories between walls, with six dead stones in them. The centre is White's wall.
DEAD_STONES = (
    "(;SZ[13]KM[0.5]AB[ca:cm][ha:hm][ka:km][ea][em]AW[da:dm][ga:gm][la:lm][aa][am][ia][im];B[];W[])"
)
# The computer is to move, and would take hours over it.
ENDLESS_THOUGHT = ["--size", "9", "--computer", "black", "--level", "10", "--clock", "500h"]


class Screen(ProgramTest):
    def tmux(self, *args):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "tmux", *map(str, args)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True
        ).stdout.decode()

    def start(self, *args, env="TERM=xterm-256color", size=(80, 24), ready="help"):
        self.addCleanup(self.end)
        command = f"env {env} {shlex.join([TENGEN, 'play', *args])}; echo ended with $?; sleep 60"
        self.tmux("new-session", "-d", "-x", size[0], "-y", size[1], f"trap : INT; {command}")
        self.expect(ready)

    def end(self):
        """Not by a hang-up, after which LeakSanitizer's check at exit can spin for ever."""
        for pane in self.tmux("list-panes", "-a", "-F", "#{pane_pid}").split():
            os.killpg(int(pane), signal.SIGKILL)
        self.tmux("kill-server")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def expect(self, text):
        self.wait_until(lambda: text in self.screen(), lambda: f"no {text!r} in\n{self.screen()}")

    def keys(self, *keys, shows=""):
        self.tmux("send-keys", *keys)
        self.expect(shows)

    def type(self, lines, shows=""):
        for line in lines.split(" "):
            self.keys("-l", line.replace("_", " ") + "\r")
        self.expect(shows)

    def click(self, x, y, shows=""):
        self.keys("-l", f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m", shows=shows)

    def click_on(self, word, shows):
        rows = [f"{row}  " for row in self.screen().splitlines()]
        y, row = next((y, row) for y, row in enumerate(rows) if f" {word}  " in row)
        self.click(row.index(f" {word}  ") + 1, y, shows)

    def test_a_key_asks_about_the_group_under_the_cursor(self):
        self.start("--size", "7")
        self.type("d7 e7 d6 e6 c6 e5 b6 d5 a6 c5 p b5 p a5", shows="White plays A5.")
        self.keys("Up", "!", shows="Black's group at A6 is unstable")
        self.expect("White first: B7, dead (")

    def saved(self, *command):
        (game,) = self.saved_games()
        return self.answer(*command, game)

    def read_pages(self, left):
        """Presses Enter to the end of the pager, and gives its words from a column on."""
        words = []
        while True:
            self.expect("Enter: ")
            page = self.screen()
            words += " ".join(row[left:] for row in page.splitlines()[:-1]).split()
            self.keys("Enter")
            self.wait_until(lambda page=page: self.screen() != page)
            if "Enter: back" in page:
                return " ".join(words)

    def test_moves_typed_while_the_computer_thinks_are_played_in_turn(self):
        self.start("--size", "9", "--level", "7", "--seed", "1", "--threads", "1")
        self.keys("-l", "e5\r\ra1\rj1\ra9", shows="Move 6")
        self.expect("> a9")
        self.assertEqual(set(self.saved("show")["black_points"]), {"E5", "A1", "J1"})

    def test_keys_show_while_the_computer_thinks_and_quit_does_not_wait(self):
        self.start(*ENDLESS_THOUGHT, "--model", "none", "--threads", "1")
        self.keys("-l", "c3\rg", shows="> c3, g")
        self.keys("C-u", "Up", "Enter", shows="> E6,")
        self.assertIn("Black is thinking", self.screen())
        self.keys("C-u")
        self.type("quit", shows="ended with 0")

    def test_what_follows_a_refused_move_is_named_and_not_played(self):
        self.start("--size", "9", "--level", "7", "--seed", "1", "--threads", "1")
        self.keys("-l", "e5\re5\ra1\rresign\r", shows="Not carried out: a1, resign.")
        self.assertEqual(self.saved("check")["moves"], 2)

    def test_a_move_typed_ahead_does_not_become_a_mark(self):
        self.write("a.sgf", "(;SZ[5]AB[ba:be][ab][ad]AW[da:de][eb][ed][ca:ce])")
        self.start("a.sgf", "--level", "7")
        self.keys("-l", "pass\rc3\r", shows="out: c3.")
        self.assertNotIn("marked dead", self.screen())

    def check_why(self, size, left):
        self.write("a.sgf", DEAD_STONES)
        whole = self.tengen("play", "--no-board", "--continue", "a.sgf", stdin="why")
        reasons = [line for line in whole.splitlines() if ": dead (" in line]
        self.assertEqual(len(reasons), 6)
        self.start("--continue", "a.sgf", size=size, ready="accept")
        self.type("why")
        self.assertEqual(self.read_pages(left), " ".join(reasons))
        self.keys("Enter", "Space", "Enter", shows="Pick a point")
        self.type("accept", shows="(B+14.5)")

    def test_why_is_shown_whole_at_80x24_and_enter_changes_no_mark(self):
        self.check_why((80, 24), left=33)

    def test_why_is_shown_whole_in_a_small_window(self):
        self.check_why((44, 8), left=0)

    def test_in_the_count_enter_marks_only_a_stone_that_was_aimed_at(self):
        self.start("--continue", self.write("a.sgf", DEAD_STONES))
        self.keys("Enter", shows="Pick a point by the arrows")
        self.keys("Down", "Enter", shows="White's chain at G6 is marked dead")
        self.keys("Enter", shows="White's chain at G6 is marked alive")

    def test_a_long_reply_says_that_there_is_more(self):
        self.start(self.write("r.sgf", f"(;SZ[19];B[aa]C[{'word ' * 60}finally];W[bb])"))
        self.keys("Right", shows="Enter: more")
        self.assertNotIn("finally", self.screen())
        self.keys("Enter", shows="finally")
        self.keys("Right", shows="Move 2: White B18.")

    def test_a_small_window_shows_the_clocks_the_count_and_what_is_typed(self):
        self.start("--size", "5x3", "--clock", "1h", size=(40, 8), ready="Black to move")
        self.assertRegex(self.screen(), r"B [0-9:]+ W 1:00:00 Black to move>")
        self.type("c1 d1 c2 d2 c3 d3 p p", shows="so far: accept or resume>")
        self.keys("-l", "alive the last word", shows="> alive the last word")
        self.keys("C-u")
        self.type("score", shows="territory")

    def test_buttons_lead_from_the_result_to_a_review_and_the_next_level(self):
        self.start("--size", "5", "--level", "1", "--seed", "1")
        self.type("a1 e5", shows="Move 4")
        self.type("resign", shows="or harder for level 2.")
        self.click_on("harder", shows="tengen level 2 (White)")
        self.type("a1", shows="Move 2")
        self.type("resign", shows="or easier for level 1.")
        self.click_on("review", shows="Move 1: Black A1 lost")

    def test_the_button_after_a_loss_is_the_step_that_is_offered(self):
        self.start("--size", "5", "--level", "2", "--seed", "1")
        self.type("resign", shows="or easier for level 1.")
        self.click_on("easier", shows="tengen level 1 (White)")

    def test_the_clock_runs_down_with_no_key_pressed(self):
        self.start("--size", "5", "--clock", "1h")
        self.expect("59:")

    def test_escape_stops_a_review(self):
        moves = "".join(f";B[{x}{y}];W[{y}{x}]" for x in "acegikmoq" for y in "bdfhjlnpr")
        self.start(self.write("r.sgf", f"(;SZ[19]{moves})"), "--model", "none", "--threads", "1")
        self.type("review", shows="Reviewing")
        self.keys("Escape", shows="stopped")

    def test_a_whole_game_by_keys_mouse_and_typing(self):
        self.start("--size", "5x3", "--komi", "0.5")
        self.keys("Enter", "Right", "Space", shows="White plays D2.")
        self.click(12, 1, shows="Black plays C3.")
        self.type("d3 c1 d1 p a2 p", shows="Move 9")
        self.click_on("pass", shows="Mark any dead stones")
        self.type("alive_c1 alive_d1 alive_a2")
        self.click(4, 3, shows="So far: Black wins by 3.5")
        self.assertRegex(self.screen(), r"territory +6 +3")
        self.click_on("accept", shows="(B+3.5)")
        self.type("quit", shows="ended with 0")

    def test_the_computer_answers_and_tab_gives_a_hint(self):
        self.start("--size", "9", "--level", "1")
        self.keys("Enter", shows="White plays")
        self.assertIn("Black plays E5.", self.screen())
        self.keys("Tab", shows="Hint: Black could play")
        self.assertIn("[△]", self.screen())

    def test_19x19_fits_80x24_with_its_clocks_and_marks(self):
        self.start("--clock", "1h+3x30s", "--white", "李世石")
        self.type("b1 c1 a2 b2 t19 a1", shows="Move 6")
        rows = self.screen().splitlines()
        self.assertTrue(
            rows[0].startswith("   A B C D E F G H J K") and rows[20].startswith("   A B")
        )
        self.assertTrue(rows[19].startswith(" 1(●)□─●─┴"), rows[19])
        self.assertEqual(self.screen().count("╋"), 9)
        self.assertRegex(self.screen(), r"李世石 \(White\)\n.*1 prisoner +(59:..|1:00:00)")
        self.type("b1", shows="Refused: B1 would retake the ko")

    def test_it_survives_any_resizing_and_scrolls_to_the_cursor(self):
        self.start("--size", "52")
        for width, height in [(1, 1), (20, 5), (200, 70), (40, 12)]:
            self.tmux("resize-window", "-x", width, "-y", height)
            self.keys("Up", "?", "C-u")
        self.type("bb1", shows="Black plays BB1")
        self.assertIn("(●)", self.screen())

    def test_no_colour_and_no_unicode(self):
        self.start("--size", "9", "--black", "Zoë", env="TERM=xterm NO_COLOR=1 LC_ALL=C")
        self.type("c3 d4", shows="(O)")
        self.assertTrue(self.screen().isascii())
        self.assertNotRegex(self.screen("-e"), r"\x1b\[[0-9;]*[34][0-8][;m]")

    def test_help_and_an_interrupt_and_a_hang_up(self):
        self.start("--size", "9")
        self.keys("?", shows="Enter: more")
        self.keys("Enter", shows="quit, q")
        self.type("c3", shows="White to move")
        self.keys("C-c", shows="ended with 130")
        self.assertIn("--continue", self.screen("-J"))
        self.tmux("kill-server")
        self.wait_until(lambda: not self.tmux("list-sessions"))
        self.start("--continue", env="TERM=xterm-256color ASAN_OPTIONS=detect_leaks=0")
        self.type("d4", shows="Move 2")
        self.tmux("kill-server")
        self.assertIn("White: D4.", self.tengen("play", "--continue", stdin="stones"))

    def test_arrows_step_through_a_record(self):
        self.start(self.write("r.sgf", "(;SZ[5];B[aa]C[First](;W[bb])(;W[cc]))"))
        self.keys("Right", shows="First")
        self.keys("Right", "Down", shows="Move 2: White C3.")
        self.keys("Home", shows="Move 0")

    def test_a_graph_names_the_cursors_neighbours(self):
        self.start("--graph", self.write("g.txt", "Oslo @ 0 0\nBern @ 1 0\nOslo Bern\n"))
        self.keys("Right", shows="Cursor: Bern, next to Oslo")

    def test_a_terminal_that_cannot_draw_gets_the_plain_game(self):
        self.start(env="TERM=dumb")
        self.expect("Type a point, pass, or help.")
