"""show: facts, pictures and sheets."""

import struct
from xml.etree import ElementTree

from harness import ProgramTest

KO = "(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]C[Ko!];W[da])"
PROBLEM = "(;AB[ba][bb]AW[ab][ca]PL[W](;W[cb];B[ac]C[不正解])(;W[bc]C[Correct];B[ac];W[aa]))"
SVG = "{http://www.w3.org/2000/svg}"


class Show(ProgramTest):
    def test_a_position_at_any_move(self):
        text = self.tengen("show", "--move", 1, "-", stdin=KO)
        self.assertIn(" 2 X *(X)O 2\n", text)
        self.assertIn("Move 1: Black C2. White to move. Prisoners: Black has taken 1", text)
        self.assertIn("Ko!", text)

    def test_chains_liberties_ataris_regions_and_legal_moves(self):
        flags = ["--move", 1, "--liberties", "--ataris", "--regions", "--legal", "-"]
        found = self.answer("show", *flags, stdin=KO)
        self.assert_fields(found, ko="B2", legal=["D3", "D1"], to_play="W")
        self.assertEqual(len(found["chains"]), 7)
        self.assertIn({"colour": "B", "stones": ["C2"], "liberties": ["B2"]}, found["ataris"])
        self.assertIn({"points": ["D3"], "surrounded_by": "W"}, found["regions"])
        text = self.tengen("show", *flags, stdin=KO)
        self.assertIn("Legal moves for White: D3 D1 pass", text)
        self.assertIn("B2 would retake the ko", text)
        self.assertIn("Black, 1 liberty: C2; liberty at B2", text)

    def test_what_it_prints_reads_back_as_the_position(self):
        for form in ["text", "sensei"]:
            drawn = self.tengen("show", "--format", form, "-", stdin=KO)
            found = self.answer("show", "-", stdin=drawn)
            self.assert_fields(
                found, black_points=["B3", "A2", "C2", "B1"], white_points=["C3", "D3", "D2", "C1"]
            )

    def test_svg_has_the_stones_and_notes_and_keeps_text_as_text(self):
        record = "(;SZ[5];B[ba];W[aa];B[ab];W[ee];B[aa]LB[cc:<b>&])"
        picture = ElementTree.fromstring(
            self.tengen(
                "show", "--moves", "1-", "--caption", "</svg>", "--format", "svg", "-", stdin=record
            )
        )
        texts = [element.text for element in picture.iter(f"{SVG}text")]
        self.assertLessEqual({"5 at 2", "<b>&", "</svg>", "4", "E"}, set(texts))
        stones = [c.get("fill") for c in picture.iter(f"{SVG}circle") if c.get("r") == "15.36"]
        self.assertEqual(sorted(stones), ["#000000"] * 2 + ["#ffffff"] * 2)

    def test_several_figures(self):
        self.write("a.sgf", "(;SZ[5];B[ba];W[aa];B[ab];W[ee];B[aa])")
        each = [self.tengen("show", "a.sgf", "--moves", moves) for moves in ["1-2", "3-"]]
        for flags in [["--moves", "1-2", "--moves", "3-"], ["--moves", "1-2,3-"]]:
            self.assertEqual(self.tengen("show", "a.sgf", *flags), "\n".join(each))
        found = self.lines("show", "a.sgf", "--move", 4, "--moves", "1-2", "--move", 0)
        self.assertEqual([position["moves"] for position in found], [4, 2, 0])
        flags = ["--moves", "1-2", "--caption", "One", "--moves", "1-", "--caption", "Two"]
        picture = ElementTree.fromstring(self.tengen("show", "a.sgf", *flags, "--format", "svg"))
        page = float(picture.get("height")) / 2
        page_of = {e.text: float(e.get("y")) // page for e in picture.iter(f"{SVG}text")}
        self.assertEqual([page_of[text] for text in ["One", "Two", "5 at 2"]], [0, 1, 1])
        self.assert_refused(["show", "a.sgf", *flags, "--move", 1], "2 captions for 3 figures")
        self.assert_refused(["show", "a.sgf", "--moves", "1-2,6-", "-o", "a.svg"], "no move 6")
        self.assertFalse((self.folder / "a.svg").exists())

    def test_it_says_when_arrows_are_left_out(self):
        arrows = "".join(f"[aa:{x}{y}]" for x in "bcdefghij" for y in "abcdefgh")
        done = self.run_tengen("show", "--format", "svg", "-", stdin=f"(;AR{arrows})")
        self.assertIn(b"64 lines and arrows, and this position has 72", done.stderr)

    def test_every_board_in_every_picture_format(self):
        graph = self.write("g.txt", "a b\nb c\nlone\n")
        boards = ["1", "52", "torus:5", "cylinder:4x2", "hex:2", "tri:3", "3x3x3"]
        for board in [*(["--size", size] for size in boards), ["--graph", graph]]:
            for name in ["a.svg", "a.png", "a.pdf"]:
                self.tengen("show", *board, "-o", name, "--overwrite")
            svg = ElementTree.parse(self.folder / "a.svg").getroot()
            png = struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24])
            self.assertEqual(png, (int(svg.get("width")), int(svg.get("height"))))
            self.assertEqual((self.folder / "a.pdf").read_bytes()[:5], b"%PDF-")
        self.assert_refused(["show", "--size", "9", "-o", "a.png"], "exists")

    def test_crop_and_count(self):
        text = self.tengen(
            "show", "--crop", "a1:b2", "--dead", "A2", "-", stdin="(;SZ[5:3]AB[ca:cc]AW[da:dc][ab])"
        )
        self.assertIn("   A B\n 2 o b 2\n 1 b b 1\n", text)
        self.assertIn("Black wins by 4 points under japanese", text)

    def test_a_sheet_has_the_answers_apart(self):
        text = self.tengen("show", "--sheet", "-", stdin=PROBLEM * 2)
        places = [
            text.index(part) for part in ["1. White to play", "2. White to play", "O1", "Answer 2"]
        ]
        self.assertEqual(places, sorted(places))
        self.assertIn("17 X2 O1", text)
        picture = ElementTree.fromstring(
            self.tengen("show", "--sheet", "--format", "svg", "-", stdin=PROBLEM * 3)
        )
        page_of = {e.text: float(e.get("y")) // 842 for e in picture.iter(f"{SVG}text")}
        self.assertEqual((page_of["3. White to play"], page_of["Answer 1"]), (0, 1))

    def test_a_graph_files_likely_title_is_named(self):
        square = "a,b\nb,c\nc,d\nd,a\n"
        for title, doubts in [("My board\n", 1), ("My\n", 1), ("# My board\n", 0), ("My a\n", 0)]:
            done = self.run_tengen("show", "--graph", self.write("g.csv", title + square))
            self.assertEqual(done.stderr.decode().count("'My', is cut off"), doubts)
