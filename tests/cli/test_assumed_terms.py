"""What a count says where it assumed the rules, and archives under a plain locale."""

import zipfile

from harness import ProgramTest

# Each has 3 points of territory, but Black has 6 stones to White's 3.
BOARD = "SZ[5:3]AB[ba:cc]AW[da:dc]"
# Each has three eyes of one point, and Black has 5 stones more.
WALLS = "SZ[7:5]KM[0.5]AB[ba:de][ab][ad]AW[ea:fe][gb][gd]"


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

    def test_the_terminal_game_and_gtp_say_so_too(self) -> None:
        self.write("a.sgf", f"(;{WALLS}RE[B+0.5];B[];W[])")
        self.write("b.sgf", f"(;{WALLS};B[];W[])")
        note = "the result is B+4.5"
        for words, typed in [
            (["play", "a.sgf"], "last\n"),
            (["play", "--continue", "a.sgf"], ""),
            (["play", "--continue", "b.sgf"], ""),
            (["gtp"], "loadsgf a.sgf\nfinal_score\n"),
        ]:
            for flags, times in [([], 1), (["--rules", "japanese"], 0)]:
                done = self.run_tengen(*words, *flags, stdin=typed)
                self.assertEqual((done.stdout + done.stderr).decode().count(note), times, words)
        self.assertIn(
            "The result B+0.5 is the record's own: this count gives W+0.5.",
            self.tengen("play", "--continue", "a.sgf"),
        )

    def test_a_merged_game_keeps_what_told_its_rules(self) -> None:
        def rules_of_first(*games: str) -> str:
            merged = self.tengen("convert", "--merge", "-", stdin="".join(games))
            return self.answer("check", "-", stdin=merged)["rules"]

        in_stones, in_points = "(;SZ[5]KM[2.75];B[aa])", "(;SZ[5]KM[5.5];B[bb])"
        fox = "(;SZ[5]AP[foxwq]RU[Chinese]KM[375]HA[2];B[aa];B[cc];W[ee])"
        other = fox.replace("AP[foxwq]", "").replace("W[ee]", "W[dd]")
        self.assertEqual(rules_of_first(in_stones, in_points), "chinese-official")
        self.assertEqual(rules_of_first(in_points, in_stones), "japanese")
        self.assertEqual(rules_of_first(fox, other), "chinese-official compensation=none")
        self.assertEqual(rules_of_first(other, fox), "chinese-official")


class MemberNames(ProgramTest):
    def test_names_in_an_unstated_charset_stay_apart(self) -> None:
        self.write_zip("a.zip", {"AAAA.sgf": "(;SZ[5])", "BBBB.sgf": "(;SZ[6])"})
        packed = (self.folder / "a.zip").read_bytes()
        packed = packed.replace(b"AAAA", "棋谱".encode("gbk"))
        self.write("a.zip", packed.replace(b"BBBB", "对局".encode("gbk")))
        paths = [line["file"] for line in self.lines("list", "a.zip")]
        self.assertEqual(paths, ["a.zip/%C6%E5%C6%D7.sgf", "a.zip/%B6%D4%BE%D6.sgf"])
        self.assertEqual([self.answer("show", path)["size"][0] for path in paths], [5, 6])

    def test_names_do_not_depend_on_the_locale(self) -> None:
        names = ["棋譜/碁.sgf", "Zoë.sgf"]
        with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
            for name in names:
                archive.write(self.folder / self.write(name, "From a friend: (;SZ[5])"), name)
        for other in ("a.7z", "a.tar"):
            self.run_here(["bsdtar", "-acf", other, *names], check=True)
        self.env["LC_ALL"] = "C"
        for path in ("a.zip", "a.7z", "a.tar"):
            found = [line["file"] for line in self.lines("check", path)]
            self.assertEqual(found, [f"{path}/{name}" for name in names])
