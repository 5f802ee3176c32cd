"""The full-screen game, in a real pseudo-terminal under tmux."""

import os
import shlex
import signal
import subprocess

from harness import TENGEN, ProgramTest


class Screen(ProgramTest):
    def tmux(self, *args):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "tmux", *map(str, args)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True
        ).stdout.decode()

    def start(self, *args, env="TERM=xterm-256color"):
        self.addCleanup(self.end)
        command = f"env {env} {shlex.join([TENGEN, 'play', *args])}; echo ended with $?; sleep 60"
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, f"trap : INT; {command}")
        self.expect("help")

    def end(self):
        """Not by a hang-up, after which LeakSanitizer's check at exit can spin for ever."""
        for pane in self.tmux("list-panes", "-a", "-F", "#{pane_pid}").split():
            os.killpg(int(pane), signal.SIGKILL)
        self.tmux("kill-server")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def expect(self, text):
        self.wait_until(lambda: text in self.screen(), lambda: f"no {text!r} in\n{self.screen()}")

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, lines):
        for line in lines.split(" "):
            self.keys("-l", line.replace("_", " ") + "\r")

    def click(self, x, y):
        self.keys("-l", f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def click_on(self, word):
        y, row = next(
            (y, row) for y, row in enumerate(self.screen().splitlines()) if f" {word}  " in row
        )
        self.click(row.index(f" {word}  ") + 1, y)

    def test_a_key_asks_about_the_group_under_the_cursor(self):
        self.start("--size", "7")
        self.type("d7 e7 d6 e6 c6 e5 b6 d5 a6 c5 p b5 p a5")
        self.expect("White plays A5.")
        self.keys("Up", "!")
        self.expect("Black's group at A6 is unstable")
        self.expect("White first: B7, dead (proved).")

    def test_a_line_typed_while_the_computer_thinks_waits_for_its_enter(self):
        self.start("--size", "9", "--level", "2", "--seed", "1", "--threads", "1")
        self.keys("-l", "e5\r\rpass\rresign\r")
        self.expect("White plays")
        self.expect("> pass")
        self.assertNotIn("Black passes", self.screen())
        self.keys("Enter")
        self.expect("Black passes")

    def test_a_whole_game_by_keys_mouse_and_typing(self):
        self.start("--size", "5x3", "--komi", "0.5")
        self.keys("Enter", "Right", "Space")
        self.expect("White plays D2.")
        self.click(12, 1)
        self.expect("Black plays C3.")
        self.type("d3 c1 d1 p a2 p")
        self.expect("Move 9")
        self.click_on("pass")
        self.expect("Mark any dead stones")
        self.type("alive_c1 alive_d1 alive_a2")
        self.click(4, 3)
        self.expect("So far: Black wins by 3.5")
        self.assertRegex(self.screen(), r"territory +6 +3")
        self.click_on("accept")
        self.expect("(B+3.5)")
        self.type("quit")
        self.expect("ended with 0")

    def test_the_computer_answers_and_tab_gives_a_hint(self):
        self.start("--size", "9", "--level", "1")
        self.keys("Enter")
        self.expect("White plays")
        self.assertIn("Black plays E5.", self.screen())
        self.keys("Tab")
        self.expect("Hint: Black could play")
        self.assertIn("[△]", self.screen())

    def test_19x19_fits_80x24_with_its_clocks_and_marks(self):
        self.start("--clock", "1h+3x30s", "--white", "李世石")
        self.type("b1 c1 a2 b2 t19 a1")
        self.expect("Move 6")
        rows = self.screen().splitlines()
        self.assertTrue(
            rows[0].startswith("   A B C D E F G H J K") and rows[20].startswith("   A B")
        )
        self.assertTrue(rows[19].startswith(" 1(●)□─●─┴"), rows[19])
        self.assertEqual(self.screen().count("╋"), 9)
        self.assertRegex(self.screen(), r"李世石 \(White\)\n.*1 prisoner +(59:..|1:00:00)")
        self.type("b1")
        self.expect("Refused: B1 would retake the ko")

    def test_it_survives_any_resizing_and_scrolls_to_the_cursor(self):
        self.start("--size", "52")
        for width, height in [(1, 1), (20, 5), (200, 70), (40, 12)]:
            self.tmux("resize-window", "-x", width, "-y", height)
            self.keys("Up", "?", "x")
        self.type("bb1")
        self.expect("Black plays BB1")
        self.assertIn("(●)", self.screen())

    def test_no_colour_and_no_unicode(self):
        self.start("--size", "9", "--black", "Zoë", env="TERM=xterm NO_COLOR=1 LC_ALL=C")
        self.type("c3 d4")
        self.expect("(O)")
        self.assertTrue(self.screen().isascii())
        self.assertNotRegex(self.screen("-e"), r"\x1b\[[0-9;]*[34][0-8][;m]")

    def test_help_and_an_interrupt_and_a_hang_up(self):
        self.start("--size", "9")
        self.keys("?")
        self.expect("Press any key")
        self.keys("x")
        self.type("c3")
        self.expect("White to move")
        self.keys("C-c")
        self.expect("ended with 130")
        self.assertIn("--continue", self.screen("-J"))
        self.tmux("kill-server")
        self.wait_until(lambda: not self.tmux("list-sessions"))
        self.start("--continue", env="TERM=xterm-256color ASAN_OPTIONS=detect_leaks=0")
        self.type("d4")
        self.expect("Move 2")
        self.tmux("kill-server")
        self.assertIn("White: D4.", self.tengen("play", "--continue", stdin="stones"))

    def test_arrows_step_through_a_record(self):
        self.start(self.write("r.sgf", "(;SZ[5];B[aa]C[First](;W[bb])(;W[cc]))"))
        self.keys("Right")
        self.expect("First")
        self.keys("Right", "Down")
        self.expect("Move 2: White C3.")
        self.keys("Home")
        self.expect("Move 0")

    def test_a_graph_names_the_cursors_neighbours(self):
        self.start("--graph", self.write("g.txt", "Oslo @ 0 0\nBern @ 1 0\nOslo Bern\n"))
        self.keys("Right")
        self.expect("Cursor: Bern, next to Oslo")

    def test_a_terminal_that_cannot_draw_gets_the_plain_game(self):
        self.start(env="TERM=dumb")
        self.expect("Type a point, pass, or help.")
