"""Running out of memory, disk or patience: an output is whole, or its failure is named."""

import json
import os
import resource
import signal
import subprocess
import sys
import unittest

from harness import IS_SANITIZED, PATIENCE, TENGEN, ProgramTest

MB = 1 << 20
LIMITS_MEMORY = unittest.skipIf(
    IS_SANITIZED or sys.platform != "linux", "needs a limit on the address space"
)


class Exhaustion(ProgramTest):
    def limited(self, command, kind, limit, **options):
        def set_limit():
            resource.setrlimit(kind, (limit, limit))

        return self.run_here([TENGEN, *command.split()], preexec_fn=set_limit, **options)

    def least_memory(self) -> int:
        """What the program needs to start, with its shared libraries."""
        sizes = range(32 * MB, 1024 * MB, 8 * MB)
        return next(
            s for s in sizes if self.limited("rules", resource.RLIMIT_AS, s).returncode == 0
        )

    @LIMITS_MEMORY
    def test_with_any_memory_the_output_is_whole_or_the_failure_is_named(self):
        text = "é" * 3 * MB
        self.write("a.sgf", f"(;CA[UTF-8]PB[{text}]C[{text}];B[aa])")
        least = self.least_memory()
        for command in [
            "convert a.sgf",
            "convert a.sgf --json",
            "convert a.sgf --merge",
            "check a.sgf --json -j1",
            "list a.sgf --json -j1",
            "show a.sgf --move 0",
            "show a.sgf --move 0 --json",
        ]:
            whole = self.run_tengen(*command.split()).stdout
            for limit in range(least, least + 200 * MB, 6 * MB):
                done = self.limited(command, resource.RLIMIT_AS, limit)
                if done.returncode == 0:
                    break
                self.assertEqual(done.returncode, 2, (command, limit))
                self.assertIn(b"out of memory", done.stderr + done.stdout[-100:])
            self.assertGreater(limit, least)
            self.assertTrue(done.stdout == whole, (command, limit))

    @LIMITS_MEMORY
    def test_rulings_take_no_memory_to_print(self):
        self.write("a.sgf", "(;SZ[9]" + ";B[aa]" * 200_001 + ")")
        limit = self.least_memory() + 64 * MB
        done = self.limited("check a.sgf --json -j1", resource.RLIMIT_AS, limit)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertEqual(len(json.loads(done.stdout)["illegal"]), 200_000)

    def test_long_answers_from_several_threads_keep_their_order(self):
        counts = [50_000, 2, 60_000, 3, 50_000]
        for i, count in enumerate(counts):
            self.write(f"games/{i}.sgf", "(;SZ[9]" + ";B[aa]" * (count + 1) + ")")
        found = self.lines("check", "games", "--jobs", 3, status=1)
        self.assertEqual([len(game["illegal"]) for game in found], counts)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_called_that(self):
        self.write("a.sgf", f"(;SZ[5]AB[ac:ec]AW[ab:eb]C[{'x' * 100_000}])")
        for command in [
            "convert a.sgf -o",
            "convert a.sgf --merge -o",
            "show a.sgf -o",
            "show a.sgf --format png -o",
            "solve a.sgf --at A4 --nodes 100 --sgf",
        ]:
            self.assert_refused([*command.split(), "/dev/full"], "No space left")
        for command in ["convert a.sgf", "convert a.sgf --merge", "show a.sgf", "rules", "list ."]:
            with open("/dev/full", "w") as full:
                done = self.run_here([TENGEN, *command.split()], stdout=full)
            self.assertEqual(done.returncode, 2, command)
            self.assertIn(b"No space left", done.stderr)

    def test_a_failed_write_is_reported_once_and_leaves_the_old_file(self):
        self.write("a.sgf", f"(;C[{'x' * 100_000}])" * 5)
        self.write("old.sgf", "(;)")
        for output in ["-o old.sgf --overwrite", "--split ."]:
            done = self.limited(f"convert a.sgf {output}", resource.RLIMIT_FSIZE, 50_000)
            self.assertEqual((done.returncode, done.stderr.count(b"File too large")), (2, 1))
            self.assertEqual(sorted(os.listdir(self.folder)), ["a.sgf", "old.sgf"])
        self.assertEqual(self.read("old.sgf"), "(;)")

    def waiting(self, command: str, on_hangup: signal.Handlers) -> subprocess.Popen[str]:
        """Starts a command, which begins its output and waits for standard input."""

        def set_signals() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, on_hangup)

        process = self.spawn(*command.split(), preexec_fn=set_signals)
        self.wait_until(lambda: os.listdir(self.folder))
        return process

    def test_a_signal_leaves_no_hidden_file(self):
        for command in ["convert - -o a.sgf", "solve - --sgf a.sgf", "review - --sgf a --svg b"]:
            for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
                with self.waiting(command, signal.SIG_DFL) as process:
                    process.send_signal(number)
                    self.assertEqual(process.wait(PATIENCE), -number)
                self.assertEqual(os.listdir(self.folder), [])

    def test_under_nohup_a_hangup_changes_nothing(self):
        with self.waiting("convert - -o a.sgf", signal.SIG_IGN) as process:
            process.send_signal(signal.SIGHUP)
            process.communicate("(;)", PATIENCE)
        self.assertEqual((process.returncode, os.listdir(self.folder)), (0, ["a.sgf"]))

    def test_a_merge_past_the_limit_says_so_once_and_writes_nothing(self):
        self.write("a.sgf", ("(;" + ";" * 100_000 + ")") * 45)
        self.assert_refused(["convert", "a.sgf", "--merge", "-o", "b.sgf"], "4000000 nodes")
        self.assertEqual(os.listdir(self.folder), ["a.sgf"])
        self.assertEqual(self.tengen("convert", "a.sgf", "--merge", status=2), "")

    def test_many_games_that_end_at_one_node_all_keep_their_own(self):
        count = 100_000
        self.write(
            "a.sgf", "".join(f"(;PB[p{i}]ID[{i}]XI[{i}];B[aa]XM[{i}])" for i in range(count))
        )
        root, move, *leaves = self.answer("convert", "a.sgf", "--merge")["nodes"]
        numbers = [str(i) for i in range(count)]
        self.assertTrue(root["properties"]["XI"] == move["properties"]["XM"] == numbers)
        self.assertTrue([leaf["properties"]["PB"][0][1:] for leaf in leaves] == numbers)
