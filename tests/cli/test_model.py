"""--model, on each command that takes it."""

import math

from matches import engine
from models import contrary_model, fickle_model, swollen_model, timid_model
from serving import ServerTest

# Playouts can hardly tell who keeps either stone, and the contrary model takes both to be dead.
TWO_STONES = "(;SZ[9]KM[0.5];B[ba];W[hi];B[];W[])"
PASSERS = engine("a"), engine("b")
NO_GRID = "--model: a network needs a plain grid, which torus:5x5 is not, so playouts are used\n"


class Model(ServerTest):
    def setUp(self):
        super().setUp()
        self.model = ("--model", self.write("contrary.txt.gz", contrary_model()))

    def replies(self, commands, *options):
        text = self.tengen("gtp", *options, stdin=commands.replace("; ", "\n") + "\n")
        return text.split("\n\n")[:-1]

    def test_raw_output_has_katagos_layout(self):
        commands = "boardsize 3 2; kata-set-rules tromp-taylor; play b B2; kata-raw-nn 5"
        lines = self.replies(commands, *self.model)[-1].splitlines()
        wanted = ["= symmetry 5", "whiteWin 0.731059", "whiteLoss 0.268941", "noResult 0.000000"]
        self.assertEqual(lines[:5], [*wanted, "whiteLead 10.000"])
        keys = """whiteScoreSelfplay whiteScoreSelfplaySq varTimeLeft shorttermWinlossError
            shorttermScoreError"""
        self.assertEqual([line.split()[0] for line in lines[5:10]], keys.split())
        policy = ["policy", "0.166667     NAN 0.166667 ", "0.166667 " * 3, "policyPass 0.166667 "]
        self.assertEqual(lines[10:15], [*policy, "whiteOwnership"])
        self.assertEqual([len(line.split()) for line in lines[15:]], [3, 3])
        self.assertAlmostEqual(float(lines[15].split()[1]), math.tanh(3), places=5)

    def test_raw_output_under_all_symmetries_is_one_reply(self):
        (reply,) = self.replies("kata-raw-nn all", *self.model)
        self.assertEqual(reply.count("symmetry"), 8)

    def test_raw_output_is_refused_with_the_cause(self):
        self.assertIn("with --model none", self.replies("kata-raw-nn 0", "--model", "none")[0])
        built_in = self.replies("kata-raw-nn 0")
        self.assertIn("whiteOwnership", built_in[0])
        self.assertEqual(self.replies("kata-raw-nn 0", "--model", "builtin"), built_in)
        found = self.replies("kata-raw-nn 8; tengen-board torus:5; kata-raw-nn 0", *self.model)
        self.assertRegex(found[0], r"^\? .* from 0 to 7")
        self.assertRegex(found[2], r"^\? a network needs a plain grid")

    def test_katagos_rules_make_a_tie_a_draw(self):
        commands = 'komi 0; kata-set-rules {"scoring":"AREA"}; final_score'
        self.assertEqual(self.replies(commands)[-1], "= 0")

    def test_katagos_rules_keep_no_pass_stones_from_earlier_ones(self):
        self.assertIn('"AREA"', self.replies("kata-set-rules bga; kata-get-rules")[-1])
        for change in ['kata-set-rules {"scoring":"TERRITORY"}', "kata-set-rule scoring TERRITORY"]:
            found = self.replies(f"kata-set-rules bga; {change}; kata-get-rules")[-1]
            self.assertIn('"TERRITORY"', found)

    def test_the_search_goes_by_the_model(self):
        commands = "boardsize 3; kata-set-rules tromp-taylor; kata-genmove_analyze b rootInfo true"
        reply = self.replies(commands, *self.model, "--visits", 1)[-1]
        self.assertRegex(reply, r"winrate 0\.2689\d* .*scoreLead -10\b")

    def test_a_play_at_home_is_trusted_until_the_game_is_finished(self):
        timid = ("--model", self.write("timid.gz", timid_model()), "--rules", "chinese")
        rows = range(1, 7)
        walls = "boardsize 5 6; set_position" + "".join(f" b B{n} w D{n}" for n in rows)
        filled = walls + "".join(f" {'b' if n < 5 else 'w'} C{n}" for n in rows)
        for position, move in [(walls, "A[1-6]"), (filled, "pass")]:
            reply = self.replies(f"{position}; genmove b", *timid, "--visits", 20)[-1]
            self.assertRegex(reply, f"^= {move}$")

    def test_a_level_makes_fewer_visits_with_a_model(self):
        commands = "boardsize 5; kata-genmove_analyze b rootInfo true"
        reply = self.replies(commands, *self.model, "--level", 8, "--threads", 1)[-1]
        self.assertIn("rootInfo visits 6 ", reply)

    def test_dead_stones_are_the_models_in_every_count(self):
        game = self.write("game.sgf", TWO_STONES)
        self.assertEqual(self.answer("score", game)["dead"], [])
        self.assertEqual(self.answer("score", *self.model, game)["dead"], ["B9", "H1"])
        shown = self.answer("show", "--count", *self.model, game)
        self.assertEqual(shown["count"]["dead"], ["B9", "H1"])
        listed = self.replies(f"loadsgf {game}; final_status_list dead", *self.model)[-1]
        self.assertEqual(listed.split(), ["=", "B9", "H1"])
        played = self.tengen("play", "--size", 9, *self.model, stdin="B9\nH1\npass\npass\n")
        self.assertIn("2 stones are dead", played)

    def test_dead_stones_are_judged_with_a_komi_that_makes_the_game_close(self):
        fickle = ("--model", self.write("fickle.gz", fickle_model()), "--rules", "chinese-kgs")
        lopsided = "(;SZ[9]AB[cc][gg][cg][gc][ee][ba])"
        for komi in [0, 50, -50]:
            found = self.answer("score", *fickle, "--komi", komi, "-", stdin=lopsided)
            self.assertEqual(found["dead"], [])
            self.assertGreater(found["lead"] + komi, 10)

    def test_the_komi_changes_the_lead_by_its_own_size_and_no_more(self):
        leads = [
            self.answer("score", "--komi", komi, "-", stdin=TWO_STONES)["lead"] + komi
            for komi in [0, 2, 7.5, -50]
        ]
        self.assertLess(max(leads) - min(leads), 0.01)

    def test_a_count_asks_the_built_in_network_unless_it_is_declined(self):
        usual, builtin, none = (
            self.answer("score", *model, "-", stdin="(;SZ[9];B[ee];W[];B[])")["lead"]
            for model in [(), ("--model", "builtin"), ("--model", "none")]
        )
        self.assertEqual(usual, builtin)
        self.assertNotEqual(usual, none)

    def test_the_referee_of_a_match_takes_the_models_dead_stones(self):
        self.write("opening.sgf", "(;SZ[9];B[ba];W[hi];B[bi])")
        match = ("match", "--size", 9, "--rules", "chinese", "--openings", "opening.sgf")
        header, game, _ = self.lines(*match, "--no-swap", "-n", 1, *self.model, *PASSERS)
        self.assertEqual((header["settings"]["model"], game["result"]), ("contrary", "W+7.5"))

    def test_a_match_is_not_taken_up_under_another_referee(self):
        match = ("match", "--size", 5, "-n", 2, "-o", "games", *PASSERS)
        self.tengen(*match, "--model", "none")
        self.assertIn('differs in "model"', self.run_tengen(*match, status=2).stderr.decode())

    def test_the_server_counts_by_the_model_and_logs_where_it_cannot(self):
        self.start(*self.model)
        both = self.new_game(board="9")
        both.play("B9", "H1", "pass", "pass")
        counted = self.watch(both.id).until(lambda game: game["phase"] == "count")
        self.assertEqual(counted["count"]["dead"], ["B9", "H1"])
        for board in ["5", "torus:5"]:
            white = self.new_game("computer", colour="W", level=5, board=board)
            self.watch(white.id).until(lambda game: game["moves"] == 1)
        self.assertEqual(self.stop().count(NO_GRID), 1)

    def test_off_a_grid_it_says_so_once_and_plays(self):
        options = (*self.model, "--size", "torus:5")
        done = self.run_tengen("gtp", *options, "--visits", 9, stdin="genmove b\ngenmove w\n")
        self.assertEqual(done.stderr.decode(), NO_GRID)
        self.assertRegex(done.stdout.decode(), r"^(= [A-E][1-5]\n\n){2}$")
        self.assertIn(NO_GRID, self.tengen("play", *options))
        self.assert_refused(("bench", "network", *options), "needs a plain grid")

    def test_bench_times_a_network(self):
        found = self.answer("bench", "network", *self.model, "--threads", 2, "--time", 0.01)
        self.assert_fields(found, threads=2, batch=8, blocks=0, channels=2)
        self.assertGreater(found["per_second"], 0)
        self.assertEqual(self.answer("bench", "network", "--time", 0.01)["channels"], 128)
        self.assert_refused(("bench", "network", "--model", "none"), "needs a network")
        self.assert_refused(("bench", "playouts", *self.model), "--model is not for bench playouts")

    def test_every_command_names_the_cause_of_a_bad_file(self):
        self.write("short.gz", contrary_model()[:-20])
        self.write("a.sgf", TWO_STONES)
        counting = ["score a.sgf", "show --count a.sgf"]
        for command in ["gtp", "play", "serve", "bench network", "match a b", *counting]:
            words = command.split()
            self.assert_refused((*words, "--model", "short.gz"), "short.gz: the model is truncated")

    def test_other_bad_files(self):
        self.write("new.gz", contrary_model(18))
        self.write("empty", "")
        self.write("swollen.gz", swollen_model())
        for name, cause in [
            ("new.gz", "version 18, which is too new"),
            ("swollen.gz", "too large: it needs over 6 GB of memory"),
            ("empty", "not a model"),
            ("missing", "No such file"),
            (".", "Is a directory"),
        ]:
            self.assert_refused(("gtp", "--model", name), f"{name}: ", cause)
