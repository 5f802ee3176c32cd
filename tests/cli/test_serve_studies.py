"""Studies over the HTTP API: uploads, the tree, edits, and the engine and solver on a node."""

import gzip
import io
import zipfile

from serving import RunningServerTest

STRAIGHT_THREE = "(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi])"  # Black lives or dies at C1


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


class Studies(RunningServerTest):
    def open(self, content, query=""):
        self.study = self.upload(f"studies/upload{query}", content)
        self.path, self.token = f"studies/{self.study['id']}", self.study["token"]
        return self.study

    def about(self, action, node, status=200, **body):
        body = {"stamp": self.study["stamp"], "node": node, **body}
        return self.post(f"{self.path}/{action}", body, self.token, status)

    def edit(self, node, edit, **body):
        """Returns the node to show next."""
        self.study = self.about("edit", node, edit=edit, **body)
        return self.study["node"]

    @property
    def tree(self):
        """The record as it is kept, after its header."""
        return self.record_of(self.path).replace("\n", "").partition("SZ[3]")[2]

    def test_each_node_says_what_it_changes(self):
        nodes = self.open("(;SZ[3]AW[aa];B[ba](;W[];B[ab]TB[aa]LB[cc:é])(;AE[ba];W[aa]))")["nodes"]
        self.assertEqual([node["parent"] for node in nodes], [-1, 0, 1, 2, 1, 4])
        self.assert_fields(nodes[3], changes=[[3, "X"], [0, "."]], prisoners=[1, 0], number=3)
        self.assert_fields(nodes[3], marks=[["A3", "B"]], labels=[["C1", "é"]], to_play="W")
        self.assert_fields(nodes[4], changes=[[1, "."]], prisoners=[0, 0], move="(missing)")
        self.assertIn("already holds a stone", nodes[5]["illegal"])

    def test_a_position_as_sgf_opens_as_it_stood(self):
        def standing(study):
            nodes, info = study["nodes"], study["info"]
            stones = dict(change for node in nodes for change in node["changes"])
            return (
                {point: stone for point, stone in stones.items() if stone != "."},
                [nodes[-1].get(name) for name in ("to_play", "prisoners", "ko", "marks")],
                [info[name] for name in ("board", "rules", "komi", "handicap")],
                study["warnings"],
            )

        ko = "AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee];B[ed];W[bb]"
        for record, prisoners in [
            (f"(;SZ[5]KM[-2.5]RE[B+R]{ko}TR[ee])", [1, 1]),
            (f"(;SZ[5]RU[Chinese]TGR[chinese suicide=multi]{ko};B[de])", [2, 1]),
            ("(;SZ[9]RU[AGA]HA[2]KM[0.5]AB[cc][gg];W[ee])", [0, 0]),
            ("(;SZ[9]HA[2]AB[cc][gg])", [0, 0]),
            ("(;TGG[a b\nb c\nc d];B[a];W[b];B[d])", [0, 1]),
        ]:
            with self.subTest(record):
                study = self.open(record)
                path = f"/api/{self.path}/diagram?format=sgf&key={study['keys'][-1]}"
                position = self.open(self.request("GET", path).body)
                self.assertEqual(standing(position), standing(study))
                self.assertEqual(position["nodes"][-1]["prisoners"], prisoners)
                self.assertEqual(len(position["nodes"]), 1 + ("ko" in study["nodes"][-1]))

    def test_earlier_prisoners_count_only_if_they_can_be(self):
        for root, prisoners in [
            ("TGP[3 5]", [3, 5]),
            ("TGP[3]", [0, 0]),
            ("TGP[3 -5]", [0, 0]),
            ("TGP[3 5 7]", [0, 0]),
            ("TGP[3 2147483647]", [0, 0]),
            ("TGP[3 5]TGR[capture]", [0, 0]),
        ]:
            self.assertEqual(self.open(f"(;SZ[5]{root};B[aa])")["nodes"][1]["prisoners"], prisoners)

    def test_other_formats_and_archives_open(self):
        diagram = "$$B\n$$ +-----+\n$$ | . X |\n$$ | O 1 |\n$$ +-----+\n"
        archive = zipped(
            {"__MACOSX/._a.sgf": "\0\5", "a.sgf": "(;SZ[5])", "x.txt": "Hi", "b": diagram}
        )
        self.assert_fields(self.open(archive), games=2)
        self.assertEqual(self.open(archive, "?game=2")["nodes"][-1]["move"]["point"], "B1")
        self.assertEqual(self.open(gzip.compress(b"(;SZ[7])"))["info"]["board"], "7x7")

    def test_a_collection_opens_at_its_first_game_of_go_and_lists_the_others(self):
        games = "(;SZ[5]PB[Ann]PW[Bob]DT[2020-01-02])(;SZ[7]GN[Second])"
        for first in ["", "(;GM[2])", "Dear reader"]:
            study = self.open(zipped({"a.sgf": first, "b.sgf": games}), "?game=1")
            self.assertEqual((study["game"], study["info"]["black_name"]), (2, "Ann"))
            self.assertIn("game 1 cannot be read", study["warnings"][0])
        listed = {"game": 2, "black_name": "Ann", "white_name": "Bob", "date": "2020-01-02"}
        self.assertEqual(study["collection"], [listed, {"game": 3, "name": "Second"}])
        self.upload("studies/upload?game=2", "(;SZ[5])(;GM[2])(;SZ[7])", status=400)

    def test_a_file_that_cannot_be_a_study_is_refused_by_its_fault(self):
        for content, query, words in [
            ("", "", "empty"),
            ("Dear reader", "", "record"),
            ("(;GM[3])", "", "Go"),
            ("(;SZ[5])", "?game=2", "only 1 game"),
            ("(;SZ[5])", "?game=two", "game must be"),
            ("(;SZ[5]" + ";" * 100_000 + ")", "", "100000 nodes"),
            ("(;SZ[52]" + ";AB[aa:ZZ];AE[aa:ZZ]" * 600 + ")", "", "too many points"),
            (zipped({"x.txt": "Hi"}), "", "no record"),
            (zipped({"a.sgf": "(;SZ[5])" * 99})[:45], "", "cannot be unpacked"),
            (gzip.compress(b" " * (17 << 20)), "", "16 MB"),
        ]:
            refusal = self.upload(f"studies/upload{query}", content, status=400)
            self.assertIn(words, refusal["error"])
        self.assertEqual(self.request("POST", "/api/studies/upload", "(;)").status, 415)
        too_long = self.request("POST", "/api/studies/upload", Content_Length=f"{(2 << 20) + 1}")
        self.assertEqual(too_long.status, 413)

    def test_moves_make_variations_and_an_illegal_one_is_refused(self):
        self.open("(;SZ[3];B[aa];W[];B[])")
        self.assertEqual(self.edit(0, "play", point="A3"), 1)
        self.assertEqual(self.edit(3, "play", point="B2"), 4)  # passes do not end a study
        self.assertEqual(self.edit(1, "play", point="C1"), 5)
        self.assertEqual(self.about("edit", 5, 409, edit="play", point="C1")["reason"], "occupied")
        self.assertEqual(self.edit(5, "promote"), 2)
        self.assertEqual(self.edit(4, "drop"), 3)
        self.assertEqual(self.tree, ";B[aa](;W[cc])(;W[]))")
        self.about("edit", 0, 400, edit="drop")
        self.about("edit", 9, 400, edit="promote")

    def test_a_promoted_line_keeps_the_terms_of_a_merged_game(self):
        self.open("(;SZ[3](;PB[Ann]KM[7.5];B[aa])(;PB[Bob]KM[0.5];B[cc]))")
        self.edit(self.edit(0, "play", point="B2"), "promote")
        self.assert_fields(self.study["info"], black_name="Ann", komi=7.5)
        self.edit(4, "promote")
        self.assert_fields(self.study["info"], black_name="Bob", komi=0.5)

    def test_marks_toggle_and_unknown_properties_stay(self):
        self.open("(;SZ[3]XY[kept]TR[aa:ba]LB[cc:A])")
        for point, mark in [
            ("A3", "triangle"),
            ("B3", "letter"),
            ("B2", "cross"),
            ("C1", "square"),
        ]:
            self.edit(0, "mark", point=point, mark=mark)
        self.edit(0, "comment", text="a\r\nb\x1b")
        self.assertEqual(self.study["nodes"][0]["comment"], "a\nb\ufffd")
        self.edit(0, "comment", text=" ")
        self.assertEqual(self.tree, "XY[kept]LB[ba:B]MA[bb]SQ[cc])")

    def test_a_setup_after_a_move_gets_a_node_of_its_own(self):
        self.open("(;SZ[3];B[aa])")
        self.assertEqual(self.edit(1, "stone", point="B2", colour="W"), 2)
        self.assertEqual(self.edit(2, "stone", point="B2"), 2)
        self.edit(2, "stone", point="A3")
        self.edit(2, "turn", colour="B")
        self.assertEqual(self.tree, ";B[aa];PL[B]AE[aa])")

    def test_only_its_owner_changes_a_study_and_never_from_behind(self):
        first = self.open("(;SZ[3])")
        self.edit(0, "play", point="A1")
        path, move = self.path, {"edit": "play", "point": "B2"}
        self.assertEqual(self.about("edit", 0, 409, stamp=0, **move)["code"], "stale")
        self.post(f"{path}/edit", {**move, "node": 0, "stamp": 1}, status=403)
        self.post(f"{path}/delete", {}, status=403)
        self.restart(kill=True)
        shown = self.get(path)
        self.assertEqual((shown["yours"], len(shown["nodes"])), (False, 2))
        self.assertNotIn(self.token, str(shown))
        copy = self.post("studies", {"study": first["id"]}, status=201)
        self.post(f"{path}/delete", {}, self.token)
        self.get(path, status=404)
        self.assertEqual(self.get(f"studies/{copy['id']}")["nodes"], shown["nodes"])

    def test_the_limit_on_storage_leaves_games_alone(self):
        self.restart("--max-storage", 0)
        self.assertIn("--max-storage", self.post("studies", {}, status=503)["error"])
        self.post("sets", {}, status=503)
        self.new_game().play("E5")

    def test_an_analysis_is_for_black_whoever_is_to_move(self):
        self.open("(;SZ[5]KM[0]RU[Chinese]AB[ab:eb][ad:ed][ca][cc][ce];B[];W[])")
        for node in range(3):
            analysis = self.about("analyse", node, time=0.1)
            self.assertGreater(analysis["lead"], 5)
            self.assertGreater(analysis["ownership"][12], 0.5)
            self.assertEqual(analysis["by"], "network")

    def test_an_analysis_says_what_its_move_lost(self):
        self.open("(;SZ[5]KM[0]RU[Chinese](;B[cc])(;B[aa]))")
        self.assertNotIn("loss", self.about("analyse", 0, loss=True))
        self.assert_fields(self.about("analyse", 1, loss=True, time=1.5), loss=0, best_move="C3")
        self.assertGreater(self.about("analyse", 2, loss=True, time=1.5)["loss"], 10)
        self.open("(;SZ[9]HA[2];B[cc];B[gg];W[cc];B[aa])")
        judged = ["loss" in self.about("analyse", n, loss=True, time=0.05) for n in (1, 2, 3, 4)]
        self.assertEqual(judged, [False, False, False, True])

    def test_the_solver_answers_and_plays_on_past_a_capture(self):
        self.open(STRAIGHT_THREE)
        both = self.about("solve", 0, stone="B2")
        self.assertEqual(both["status"], "unstable")
        self.assertEqual([f["move"] for f in both["findings"]], ["C1"] * 2)
        self.assertIn(both["status_basis"], ["conditional", "proof"])
        tried = self.about("solve", 0, stone="B2", to_play="B", moves="J9")
        self.assertEqual((tried["status"], tried["reply"]["last"]["point"]), ("dead", "C1"))
        taken = self.about("solve", 0, stone="B2", to_play="W", moves="C1 B1 pass pass pass D1 C1")
        self.assertEqual(taken["status"], "dead")
        for body, words in [
            ({"stone": "E5"}, "E5"),
            ({"stone": "pass"}, "pass"),
            ({"stone": "B2", "rival": "C2"}, "both Black"),
            ({"stone": "B2", "moves": "C1"}, "to_play"),
            ({"stone": "B2", "to_play": "W", "moves": "B2"}, "already holds"),
        ]:
            self.assertIn(words, self.about("solve", 0, 400, **body)["error"])
