"""`tengen model fetch`, against a server that is right, and wrong in each way."""

import os
import pty
import re
import resource
import signal
import socket
from subprocess import PIPE, Popen

from fetching import HALF, MODEL, Behaviour, ModelTest, answers, serves
from harness import PATIENCE, TENGEN

FETCH = ("model", "fetch", "tiny")
WRONG = MODEL[:HALF] + bytes(len(MODEL) - HALF)


class Fetch(ModelTest):
    def attempt(self, script: list[Behaviour], kept: bytes, status: int, *options: object) -> str:
        """Fetches from a fresh start but for a partial file, and returns the messages."""
        self.whole.unlink(missing_ok=True)
        self.write(self.part, kept)
        self.site.script, self.site.asked = script, []
        said: str = self.run_tengen(*FETCH, *options, status=status).stderr.decode()
        self.assertNotRegex(said, r"[\x00-\x09\x0b-\x1f]")
        return said

    def assert_fetched(self, *script: Behaviour, kept: bytes = b"", starts: list[int]) -> str:
        said = self.attempt([*script], kept, 0)
        self.assertEqual(self.stored_files(), {"tiny.bin.gz": MODEL})
        self.assertEqual([start for _, start in self.site.asked], starts)
        return said

    def assert_fails(
        self, *script: Behaviour, cause: str, kept: bytes = b"", left: bytes = b""
    ) -> None:
        last_line = self.attempt([*script], kept, 2).splitlines()[-1]
        self.assertRegex(last_line, f"^tengen: tiny was not fetched: .*{cause}")
        self.assertIn("the same command goes on" if left else "Nothing is kept", last_line)
        self.assertEqual(self.stored_files(), {"tiny.part": left} if left else {})

    def start_stalled_fetch(self) -> "Popen[str]":
        self.site.script = [serves(until=HALF, stalls=True)]
        process: Popen[str] = self.spawn(*FETCH, stderr=PIPE)
        self.wait_until(lambda: self.part.exists() and self.part.stat().st_size == HALF)
        return process

    def test_it_fetches_once_and_changes_no_default(self) -> None:
        self.assertIn("--model tiny", self.tengen(*FETCH))
        self.assertIn("already here", self.tengen(*FETCH))
        self.assertEqual(self.site.asked, [("/contrary.txt.gz", 0)])
        found = self.answer(*FETCH)
        self.assert_fields(
            found, state="fetched", default=False, path=str(self.whole), **self.entry
        )

    def test_the_address_is_the_option_then_the_variable_then_the_makers(self) -> None:
        self.attempt([serves()], b"", 0, "--mirror", f"{self.site.url}/a/")
        self.assertEqual(self.site.asked, [("/a/contrary.txt.gz", 0)])
        self.assert_refused((*FETCH, "--mirror", "file:///tmp"), "--mirror", "https://")
        del self.env["TENGEN_MODEL_MIRROR"]
        self.attempt([serves()], b"", 0)
        self.assertEqual(self.site.asked, [("/makers/contrary.txt.gz", 0)])

    def test_one_of_katagos_is_asked_for_by_its_own_name_and_checked(self) -> None:
        self.site.script = [serves(bytes(3827339))]
        said = self.run_tengen("model", "fetch", "b6c96", "--default", status=2).stderr.decode()
        self.assertEqual(self.site.asked, [("/g170-b6c96-s175395328-d26788732.bin.gz", 0)])
        self.assertRegex(said, "the checksum is wrong: .*, not f5d32604e367")
        self.assertEqual((self.stored_files(), self.listed("default")["builtin"]), ({}, True))

    def test_a_cut_download_goes_on_by_itself_while_it_gains(self) -> None:
        said = self.assert_fetched(
            serves(until=9), serves(until=HALF), serves(), starts=[0, 9, HALF]
        )
        self.assertEqual(said.count("the connection was cut; going on"), 2)
        trickle = [serves(until=n) for n in range(1, 9)]
        self.assert_fails(*trickle, cause="the connection was cut", left=MODEL[:5])

    def test_a_cut_download_goes_on_in_the_next_run(self) -> None:
        self.assert_fails(serves(until=HALF), cause="the connection was cut", left=MODEL[:HALF])
        self.assertEqual(self.listed("state")["tiny"], "partial")
        self.assert_refused(("gtp", "--model", "tiny"), "only partly fetched")
        self.assert_fetched(serves(), kept=self.part.read_bytes(), starts=[HALF])

    def test_a_server_that_ignores_refuses_or_mistakes_the_range(self) -> None:
        kept = MODEL[:HALF]
        self.assert_fetched(answers(200, MODEL), kept=kept, starts=[HALF])
        self.assert_fetched(answers(200, MODEL, has_length=False), kept=kept, starts=[HALF])
        for wrong in [
            answers(416),
            answers(206, MODEL),
            answers(206, MODEL, has_length=False),
            answers(206, MODEL[:-HALF]),
        ]:
            self.assert_fetched(wrong, serves(), kept=kept, starts=[HALF, 0])
        self.assert_fails(answers(416), cause="status 416", kept=kept, left=kept)

    def test_a_partial_file_that_is_stale_too_long_or_whole(self) -> None:
        said = self.assert_fetched(serves(), kept=b"stale", starts=[5, 0])
        self.assertIn("starting again", said)
        for kept in [WRONG, MODEL + b"more"]:
            self.assert_fetched(serves(), kept=kept, starts=[0])
        self.assert_fetched(serves(), kept=MODEL, starts=[])

    def test_an_error_or_another_page_costs_nothing_that_is_kept(self) -> None:
        for behaviour, cause in [
            (answers(404, b"\x1b[2Jgone"), "status 404, not found"),
            (answers(503), "status 503"),
            (answers(204), "status 204"),
            (answers(302), "status 302"),
            (answers(200, b"<p>Sign in"), f"a file of 10 bytes, but the network has {len(MODEL)}"),
            (answers(200, b"\n<p>Sign in", has_length=False), "sends a web page"),
            (lambda request: None, "Empty reply"),
        ]:
            for kept in [b"", MODEL[:HALF]]:
                self.assert_fails(behaviour, cause=cause, kept=kept, left=kept)

    def test_wrong_bytes_are_not_kept(self) -> None:
        self.assert_fails(serves(WRONG), cause=f"checksum is wrong: .* not {self.entry['sha256']}")
        self.assertEqual(len(self.site.asked), 1)
        self.assert_fails(serves(WRONG), cause="checksum is wrong", kept=MODEL[:HALF])
        self.assert_fails(answers(200, MODEL * 999, has_length=False), cause="sends more than")
        self.assert_fails(answers(206, MODEL), cause="status 206")
        short = answers(200, MODEL[:HALF], has_length=False)
        self.assert_fails(short, cause="ended early", left=MODEL[:HALF])

    def test_redirects_are_followed_on_the_web_alone(self) -> None:
        moved = answers(302, b"moved", Location="/elsewhere")
        self.assert_fetched(moved, serves(), kept=MODEL[:HALF], starts=[HALF, HALF])
        self.assertEqual(self.site.asked[1][0], "/elsewhere")
        self.assert_fails(moved, cause="redirects")
        local = self.folder / self.write("local.gz", MODEL)
        self.assert_fails(answers(302, Location=f"file://{local}"), cause='"file"')

    def test_a_file_that_is_labelled_as_an_encoding_stays_packed(self) -> None:
        self.assert_fetched(answers(200, MODEL, Content_Encoding="gzip"), starts=[0])

    def test_a_server_that_is_silent_or_absent(self) -> None:
        kept = MODEL[:HALF]
        said = self.attempt([serves(until=HALF, stalls=True)], kept, 2, "--timeout", 1)
        self.assertIn("nothing came for 1 s", said)
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            mirror = f"http://127.0.0.1:{unused.getsockname()[1]}"
            self.assertRegex(
                self.attempt([], kept, 2, "--mirror", mirror), "not fetched: .*connect"
            )
        self.assertEqual(self.stored_files(), {"tiny.part": kept})

    def test_an_interrupt_keeps_what_came(self) -> None:
        process = self.start_stalled_fetch()
        process.send_signal(signal.SIGINT)
        self.assertIn("not fetched: interrupted", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(self.stored_files(), {"tiny.part": MODEL[:HALF]})

    def test_a_second_fetch_waits_for_the_first(self) -> None:
        first = self.start_stalled_fetch()
        second = self.spawn(*FETCH, stderr=PIPE)
        self.assertIn("another tengen is fetching tiny; waiting", second.stderr.readline())
        self.assert_refused(("model", "remove", "tiny"), "another tengen is writing to it")
        self.site.go_on.set()
        self.assertEqual((first.wait(PATIENCE), second.wait(PATIENCE)), (0, 0))
        self.assertEqual((self.stored_files(), len(self.site.asked)), ({"tiny.bin.gz": MODEL}, 1))

    def test_a_full_disk(self) -> None:
        def limit() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (HALF, HALF))

        done = self.run_here([TENGEN, *FETCH], preexec_fn=limit, text=True)
        self.assertIn(f"not fetched: {self.part}: File too large", done.stderr)
        self.assertEqual((done.returncode, self.stored_files()), (2, {"tiny.part": MODEL[:HALF]}))

    def test_a_folder_that_cannot_be_written_is_named_before_any_request(self) -> None:
        self.write(self.data / "models", "")
        self.assert_refused(FETCH, "models: Not a directory")
        (self.data / "models").unlink()
        self.part.mkdir(parents=True)
        self.assert_refused(FETCH, "tiny.part: Is a directory")
        self.assertEqual(self.site.asked, [])

    def test_a_damaged_file_is_replaced(self) -> None:
        for damaged in [WRONG, MODEL[:HALF]]:
            self.write(self.whole, damaged)
            self.assert_refused(("gtp", "--model", "tiny"), "`tengen model fetch tiny` replaces it")
            self.assertIn(b"is damaged", self.run_tengen(*FETCH).stderr)
            self.assertEqual(self.stored_files(), {"tiny.bin.gz": MODEL})

    def test_a_terminal_shows_a_bar_and_wipes_it(self) -> None:
        self.write(self.part, MODEL[:HALF])
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.run_here([TENGEN, *FETCH], stderr=theirs, check=True)
        shown = b""
        os.write(theirs, b"END")
        while not shown.endswith(b"END"):
            shown += os.read(ours, 4096)
        self.assertRegex(shown, re.compile(rb"\rFetching \[#{10}-{10}\] (49|50)% of .*\r +\rEND$"))
