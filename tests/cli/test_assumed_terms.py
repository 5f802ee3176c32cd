"""What a count says where it assumed the rules, and archives under a plain locale."""

import subprocess
import zipfile

from harness import ProgramTest

# Each has 3 points of territory, but Black has 6 stones to White's 3.
BOARD = "SZ[5:3]AB[ba:cc]AW[da:dc]"


class AssumedRules(ProgramTest):
    def score(self, terms: str, *flags: str) -> dict:
        return self.answer("score", "--dead", "none", *flags, "-", stdin=f"(;{BOARD}{terms})")

    def test_the_other_count_is_given_where_it_names_another_winner(self) -> None:
        found = self.score("KM[0.5]RE[B+2.5]")
        self.assert_fields(
            found, result="W+0.5", other_rules="chinese-official", other_result="B+2.5"
        )
        self.assertIn("by area (--rules chinese-official) the result is B+2.5", found["notes"][0])
        self.write("a.sgf", f"(;{BOARD}KM[0.5])")
        for command in (["score"], ["show", "--count"]):
            said = self.tengen(*command, "--dead", "none", "a.sgf")
            self.assertIn("(--rules chinese) the result is B+2.5", said)

    def test_from_area_to_territory(self) -> None:
        found = self.score("KM[7.5]", "--komi", "1")
        self.assert_fields(found, rules="chinese-official", result="B+2", other_result="W+1")

    def test_nothing_is_said_of_known_rules_or_the_same_winner(self) -> None:
        for found in (
            self.score("KM[6.5]"),
            self.score("KM[0.5]RU[Japanese]"),
            self.score("KM[0.5]", "--rules", "japanese"),
            self.score("KM[0.5]", "--counting", "territory"),
        ):
            self.assert_fields(found, other_rules=None, other_result=None, notes=[])


class MemberNames(ProgramTest):
    def test_names_do_not_depend_on_the_locale(self) -> None:
        names = ["棋譜/碁.sgf", "Zoë.sgf"]
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            for name in names:
                archive.write(self.folder / self.write(name, "From a friend: (;SZ[5])"), name)
        for other in ("a.7z", "a.tar"):
            subprocess.run(
                ["bsdtar", "-acf", other, *names], cwd=self.folder, env=self.env, check=True
            )
        self.env["LC_ALL"] = "C"
        for path in ("a.zip", "a.7z", "a.tar"):
            found = [line["file"] for line in self.lines("check", path)]
            self.assertEqual(found, [f"{path}/{name}" for name in names])
