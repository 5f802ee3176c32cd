"""tengen solve --certificate, and tengen verify."""

import re
import zlib

from harness import ROOT, ProgramTest

# Black has a straight three in the corner, in a wall that has two eyes.
WALLED = "(;SZ[7:4]AB[da][ab:db]AW[ea:eb][ac:fc][ad:gd][fb:gb][ga])"
# White can make a seki, which lasts for ever, and the wall is open.
OPEN = "(;SZ[19]AB[ba][ha][bb:hb]AW[da:ea][aa:ab][ia:ib][ac:ic])"
# Black has just taken a ko.
KO = "(;SZ[5:3]AB[ab][aa:ca]AW[ac][bb][cb:cc];B[bc])"
KILL = ("--at", "D4", "--to-play", "W", "--nodes", 20000)


def with_good_checksum(text):
    body = text[: text.rindex("checksum")]
    return f"{body}checksum {zlib.crc32(' '.join([*body.split(), '']).encode()):08x}\n"


class Verify(ProgramTest):
    def certificate(self, record, *args):
        return self.tengen("solve", "-", *args, "--certificate", "-", stdin=record)

    def assert_does_not_hold(self, text, words):
        done = self.run_tengen("verify", "-", stdin=text, status=1)
        self.assertEqual(done.stdout, b"")
        self.assertIn(words, done.stderr.decode())
        found = self.answer("verify", "-", stdin=text, status=1)
        self.assertFalse(found["holds"])
        self.assertIn(words, found["error"])

    def test_a_proof_holds(self):
        solved = self.answer("solve", "-", *KILL, "--certificate", "proof", stdin=WALLED)
        self.assertTrue(solved["proven"])
        found = self.answer("verify", "proof")
        self.assert_fields(found, holds=True, proven=True, at="D4", board="7x4")
        self.assertCountEqual(found["black"], ["D4", "A3", "B3", "C3", "D3"])
        (answer,) = found["answers"]
        self.assert_fields(answer, to_play="W", outcome="dead", move="B4", assumed_safe=[], ko=None)
        self.assertEqual(
            self.tengen("verify", "proof"),
            "proof: the certificate holds.\nIt is about Black's group at D4, on 7x4.\n"
            "White first: B4, and the group is dead (proved).\n",
        )

    def test_a_conditional_one_says_so_and_names_the_stones(self):
        text = self.certificate(OPEN, "--at", "B19", "--nodes", 20000)
        found = self.answer("verify", "-", stdin=text)
        self.assert_fields(found, holds=True, proven=False)
        self.assertEqual([one["basis"] for one in found["answers"]], ["proof", "conditional"])
        self.assertIn("E17", found["answers"][1]["assumed_safe"])
        words = self.tengen("verify", "-", stdin=text)
        self.assertIn("holds, but on a condition", words)
        self.assertRegex(words, r"seki \(conditional: if the stones at A19.* E17.* are safe\)")
        hidden = with_good_checksum(re.sub(r"assumed .*", "assumed 0", text))
        self.assert_does_not_hold(hidden, "it holds only if A19 is safe")

    def test_a_ban_and_the_liberties_of_an_escape_are_shown(self):
        text = self.certificate(KO, "--move", 1, "--capture", "B3", "--nodes", 20000)
        words = self.tengen("verify", "-", stdin=text)
        self.assertIn("chain at B3, which escapes with 5 liberties", words)
        self.assertIn("White first, under a ko ban at A1", words)

    def test_a_stored_certificate_still_holds(self):
        self.assertTrue(
            self.answer("verify", ROOT / "tests/compatibility/certificate.txt")["holds"]
        )

    def test_damage_is_named(self):
        text = self.certificate(WALLED, *KILL)
        self.tengen("verify", "-", stdin="\ufeff" + text.replace("\n", "\r\n"))
        for damaged, words in [
            ("", "this is not a certificate"),
            (WALLED, "this is not a certificate"),
            (text[: text.index("nodes")], "cut short"),
            (text.replace("move B4", "move A4"), "checksum does not match"),
            (text.replace("certificate 1", "certificate 2"), "needs a later tengen"),
            (with_good_checksum(text.replace("move B4", "move A4")), "the answer's move"),
            (with_good_checksum(text.replace("dead", "alive")), "do not add up"),
        ]:
            self.assert_does_not_hold(damaged, words)

    def test_an_oversized_file_is_refused(self):
        with open(self.folder / "large", "wb") as file:
            file.truncate(2 << 30)
        self.assertIn(b"at most 256 MB", self.run_tengen("verify", "large", status=1).stderr)

    def test_a_file_that_cannot_be_read_is_no_verdict(self):
        self.assert_refused(("verify", "absent"), "absent")
        self.assert_refused(("verify", "."), "directory")

    def test_no_file_is_replaced_unasked(self):
        solve = ("solve", self.write("a.sgf", WALLED), *KILL, "--certificate")
        self.assert_refused((*solve, self.write("old", "text")), "--overwrite")
        self.assert_refused((*solve, "a.sgf", "--overwrite"), "one of the inputs")
        self.assert_refused((*solve, "new", "--sgf", "new"), "a file each")
        self.tengen(*solve, "old", "--overwrite")
        self.tengen("verify", "old")

    def test_it_is_for_one_position(self):
        solve = ("solve", self.write("two.sgf", WALLED * 2), *KILL, "--certificate", "proof")
        self.assert_refused(solve, "one position")
        self.assert_refused((*solve, "two.sgf"), "one position")
        self.assertFalse((self.folder / "proof").exists())
        self.tengen(*solve, "--game", 2)
        self.tengen("verify", "proof")

    def test_an_unchecked_answer_has_no_file(self):
        solve = ("solve", "-", "--at", "K10", "--nodes", 100, "--certificate", "proof")
        done = self.run_tengen(*solve, stdin="(;SZ[19]AB[jj]AW[dd])")
        self.assertIn(b"proof is not written: no answer is proved or conditional", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_threads_share_one_position(self):
        options = ("--at", "D4", "--time", 100, "--threads", 2, "--model", "none")
        found = self.answer("verify", "-", stdin=self.certificate(WALLED, *options))
        self.assertEqual([one["outcome"] for one in found["answers"]], ["alive", "dead"])
        by_nodes = ("solve", "-", "--nodes", 5000, "--at", "D19")
        self.assertEqual(
            self.answer(*by_nodes, "--threads", 2, stdin=OPEN), self.answer(*by_nodes, stdin=OPEN)
        )
