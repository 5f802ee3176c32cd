"""The manual is true: its commands run, its links lead somewhere, and its diagrams are right."""

import re
import shlex
import shutil
import zipfile

from harness import ROOT, ProgramTest
from models import contrary_model

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# The commands that end by themselves, with what makes them quick.
HASTE = {
    "review": ["--visits", "1", "--mistakes", "1"],
    "index": [],
    "search": [],
    "solve": ["--nodes", "200"],
    **{name: [] for name in ["check", "convert", "count", "gtp", "list", "play", "score", "show"]},
}
OUTPUT_OPTIONS = {"-o", "--output", "--sgf", "--svg", "--pdf", "--split", "--save"}

PROBLEM = "(;SZ[7]PB[Ann]AB[af:df][dg]AW[ae:ee][ef:eg];B[bg]C[RIGHT])"
GAME = (
    "(;SZ[19]KM[6.5];B[cq];W[dq];B[qc];W[jj]"
    + "".join(
        f";B[{column}{row}];W[{column}{other}]"
        for row, other in ["ek", "fl", "gm", "hn"]
        for column in "abcdefghijklmnopqrs"
    )
    + "TB[aa])"
)


def commands_in(page):
    """The words after `tengen` in each command, and whether it is a whole example."""
    text = page.read_text(encoding="utf-8").replace("\\\n", " ")
    for line in re.findall(r"^    tengen (.*)", text, re.MULTILINE):
        words = shlex.split(line, comments=True)
        yield words[: words.index(">")] if ">" in words else words, not re.search(r"[$|]", line)
    for line in re.findall(r"[`'=]tengen ([a-z]+\b[^`'\n]*)", text):
        yield line.split(), False


class Manual(ProgramTest):
    def test_every_option_shown_is_one_that_its_command_takes(self):
        helps = {}
        for page in PAGES:
            for (name, *words), _ in commands_in(page):
                if name == "review:" or name.startswith("-"):
                    continue
                helps[name] = helps.get(name) or self.tengen(name, "--help")
                for flag in (w for w in words if re.fullmatch(r"--?[a-z][a-z-]*", w)):
                    with self.subTest(page=page.name, command=name):
                        self.assertRegex(helps[name] + " --help ", f" {flag}[ ,]")
        listed = re.findall(r"^  ([a-z]+) ", self.tengen("--help"), re.MULTILINE)
        overview = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
        self.assertEqual([name for name in listed if f"`{name}`" not in overview], [])

    def provide(self, name, command):
        """Makes an input of the kind that its name suggests."""
        record = PROBLEM if command == "review" or re.match("problem|homework", name) else GAME
        if name.endswith(".zip"):
            with zipfile.ZipFile(self.folder / name, "w") as archive:
                archive.writestr("a.sgf", record)
        elif name.endswith(".index"):
            self.tengen("index", self.write("indexed.sgf", record), "-o", name)
        elif name == "corner.txt":
            page = (ROOT / "docs/search.md").read_text(encoding="utf-8")
            self.write(name, page.split("```")[1])
        elif name.endswith(".gz"):
            self.write(name, contrary_model())
        elif re.search(r"\.(sgf|gib|ngf)$", name):
            self.write(name, record * (3 if name.startswith("games") else 1))
        elif name.endswith("/") or name == "games":
            self.write(f"{name}/a.sgf", record)

    def test_the_examples_run(self):
        ran = set()
        for page in PAGES:
            for words, is_example in commands_in(page):
                name = words[0]
                if not is_example or name not in HASTE or re.search(r"[A-Z]{4}", " ".join(words)):
                    continue
                shutil.rmtree(self.folder)
                self.folder.mkdir()
                for before, word in zip(words, words[1:]):
                    is_input = before not in OUTPUT_OPTIONS or name == "index"
                    if is_input and (before, word) != ("count", "games"):
                        self.provide(word, name)
                if "--continue" in words:
                    self.tengen("play", "--size", 5, stdin="C3\n")
                with self.subTest(page=page.name, command=shlex.join(words)):
                    self.tengen(*words, *([] if "--time" in words else HASTE[name]))
                ran.add(name)
        self.assertEqual(ran, set(HASTE))

    def test_every_link_leads_to_a_page_and_a_heading(self):
        for page in PAGES:
            text = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, link=path):
                    self.assertTrue(target.exists())
                    if anchor:
                        titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                        slugs = [
                            re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles
                        ]
                        self.assertIn(anchor, slugs)


class RulesForABeginner(ProgramTest):
    def setUp(self):
        super().setUp()
        self.page = (ROOT / "docs/learn.md").read_text(encoding="utf-8")
        names = ["capture", "suicide", "ko", "eyes", "seki", "end"]
        diagrams = re.findall(r"```\n(.*?)```", self.page, re.DOTALL)
        self.assertEqual(len(diagrams), len(names))
        for name, diagram in zip(names, diagrams):
            self.write(name, diagram)

    def replies(self, diagram, *commands):
        script = "".join(f"{line}\n" for line in [f"loadsgf {diagram}", *commands])
        return [reply.strip() for reply in self.tengen("gtp", stdin=script).split("\n\n")[1:-1]]

    def test_captures_suicide_and_ko(self):
        taken = "gogui-rules_captured_count"
        (chain,) = self.answer("show", "capture", "--ataris")["ataris"]
        self.assert_fields(chain, stones=["B2", "C2"], liberties=["D2"])
        self.assertEqual(self.replies("suicide", "play w A3", "play b E2"), ["? illegal move", "="])
        self.assertRegex(self.replies("suicide", "play b E2", taken)[1], r"\b4\b")
        moves = ["play b C2", "play w B2", "play w D3", "play b B2"]
        self.assertEqual(self.replies("ko", *moves), ["=", "? illegal move", "=", "="])

    def test_life_death_and_seki(self):
        found = self.answer("solve", "eyes", "--at", "A2")
        self.assert_fields(found["black_first"], outcome="alive", move="B1")
        self.assert_fields(found["white_first"], outcome="dead", move="B1")
        self.assert_fields(self.answer("solve", "seki", "--at", "B2"), status="seki")

    def test_the_count(self):
        found = self.answer("score", "end", "--komi", 6.5)
        self.assert_fields(found, dead=["G6"], result="W+2.5", stage="finished")
        for item in ["territory", "total"]:
            self.assertIn(
                f"| {item.title()} | {found['black'][item]} | {found['white'][item]} |", self.page
            )
