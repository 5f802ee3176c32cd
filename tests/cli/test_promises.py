"""The interface, against the lists in tests/compatibility: it may only gain."""

import os
import re
import struct
import subprocess
import sys
import unittest
from pathlib import Path

import headers
from harness import IS_SANITIZED, ROOT, TENGEN
from matches import engine
from serving import Seat, ServerTest

KEPT = ROOT / "tests/compatibility"
COUNTED = KEPT / "records/counted.sgf"
KO = "(;SZ[5]KM[0.5];B[bb];W[cb];B[cc];W[dc];B[ca];W[da];B[bc];W[eb];B[db];W[cb])"
PROBLEM = "(;SZ[7:4]AB[ea][eb][gb][ac:fc][bd][dd]AW[da][ab:db]PL[B];B[ba])"


def field_names(prefix, value):
    """Every path to a field of some JSON."""
    if isinstance(value, list):
        return {name for item in value for name in field_names(f"{prefix}[]", item)}
    if not isinstance(value, dict):
        return set()
    names = {f"{prefix}.{key}" for key in value}
    return names.union(*(field_names(f"{prefix}.{key}", item) for key, item in value.items()))


def is_in_an_empty_list(field, fields):
    """A list of the engine's findings may be empty, and then shows none of its fields."""
    owners = [field[: bracket.start()] for bracket in re.finditer(r"\[\]\.", field)]
    return any(o in fields and not any(f.startswith(f"{o}[]") for f in fields) for o in owners)


def limits_that_rose():
    """The promises of lower limits, which still hold unless an array has that size."""
    path = KEPT / "declarations.txt"
    promised = path.read_text(encoding="utf-8") if path.exists() else ""
    for fact, name, old in re.findall(r"^(constant (TG_MAX_\w+) (.+))", promised, re.MULTILINE):
        new = headers.constants().get(name, "0")
        if f"[{name}]" not in headers.source() and eval(new) > eval(old):
            yield fact


class Promises(ServerTest):
    def hold(self, name, facts):
        path, facts = KEPT / name, set(facts)
        promised = set(path.read_text(encoding="utf-8").splitlines() if path.exists() else [])
        if os.environ.get("TENGEN_ADD_PROMISES"):
            promised |= facts
            path.write_text("".join(f"{fact}\n" for fact in sorted(promised)), encoding="utf-8")
        lost = {fact for fact in promised - facts if not is_in_an_empty_list(fact, facts)}
        for lines, complaint in [
            (lost, "promises these, and callers break if they go or change"),
            (facts - promised, "lacks these: to promise them, run tests/compatibility/update"),
        ]:
            if lines:
                self.fail("\n  ".join([f"tests/compatibility/{name} {complaint}:", *sorted(lines)]))

    def output_of(self, *command):
        return subprocess.check_output(command, cwd=self.folder, text=True)

    @unittest.skipIf(IS_SANITIZED or sys.platform != "linux", "it reads a plain ELF library")
    def test_exported_symbols(self):
        library = Path(TENGEN).with_name("libtengen.so")
        listing = self.output_of("nm", "--dynamic", "--defined-only", "--portability", library)
        symbols = [line.split()[0] for line in listing.splitlines()]
        self.assertCountEqual(symbols, headers.functions())
        self.hold("symbols.txt", symbols)

    def test_prototypes_constants_and_enums(self):
        self.hold("declarations.txt", [*headers.declarations(), *limits_that_rose()])

    @unittest.skipUnless(struct.calcsize("P") == 8, "the list is for 64-bit machines")
    def test_the_layout_of_structs(self):
        self.write("layout.c", headers.layout_program())
        self.output_of("cc", f"-I{ROOT}/include", "layout.c")
        self.hold("structs.txt", self.output_of("./a.out").splitlines())

    def test_commands_flags_and_presets(self):
        facts = [f"preset {preset['name']}" for preset in self.lines("rules")]
        for command in re.findall(r"^  ([a-z]+)  ", self.tengen("--help"), re.MULTILINE):
            facts.append(f"tengen {command}")
            listed = r"^  (?:(-\w), )?(--[\w-]+)(?: ([a-z][\w-]*\|\S+))?"
            for short, flag, words in re.findall(listed, self.tengen(command, "--help"), re.M):
                facts += [f"tengen {command} {name}" for name in (flag, short) if name]
                facts += [f"value {flag} {word}" for word in words.split("|") if word.islower()]
        listed = self.tengen("gtp", "--ruler", stdin="list_commands\n")
        facts += [f"gtp {name}" for name in listed.split()[1:]]
        self.hold("commands.txt", facts)

    def test_routes_and_the_fields_that_they_take(self):
        server = ROOT / "app/server"
        terms = re.search(r'TERMS_FIELDS (".*")', (server / "terms.h").read_text())[1]
        table = (server / "routes.c").read_text().replace("TERMS_FIELDS", terms)
        facts = []
        for method, path, fields in re.findall(
            r'{"([A-Z]+)",\s*"(.*?)"[^}]*fields =([^}]*)}', table
        ):
            facts += [f"{method} {path} {f}".strip() for f in ["", *re.findall(r"\w+", fields)]]
        self.hold("routes.txt", facts)

    def test_the_fields_of_the_commands_json(self):
        self.write("ko.sgf", KO)
        self.write("problem.sgf", PROBLEM)
        self.write("empty.sgf", "")
        solve = ["solve", "problem.sgf", "--nodes", 20000]
        facts = field_names("check ", self.answer("check", "empty.sgf", status=2))
        facts |= field_names("check ", self.answer("check", "ko.sgf", status=1))
        for command in [
            ["score", COUNTED],
            ["score", "problem.sgf", "--dead", "auto", "--groups"],
            ["show", "ko.sgf", "--liberties", "--ataris", "--regions", "--legal"],
            ["show", COUNTED, "--count"],
            ["list", COUNTED],
            ["list", COUNTED, COUNTED, "--duplicates"],
            ["list", COUNTED, "--win-rates"],
            ["convert", "ko.sgf"],
            ["review", COUNTED, "--visits", 10, "--threads", 1],
            [*solve, "--at", "A3"],
            [*solve, "--at", "A3", "--to-play", "B", "--all"],
            [*solve, "--at", "A3", "--to-play", "B", "--try", "A4"],
            [*solve, "--race", "E4,A3", "--to-play", "W"],
            ["rules", "aga"],
            ["count", "positions", "--size", 2],
            ["bench", "playouts", "--size", 3, "--games", 2],
            ["match", "--size", 3, "--games", 2, "--sprt", "0,50", engine("a"), engine("b")],
        ]:
            for line in self.lines(*command):
                facts |= field_names(f"{command[0]} ", line)
        self.hold("command_fields.txt", (f for f in facts if ".properties." not in f))

    def game_answers(self):
        black = self.new_game("friend", board="3", clock="1m+3x10s")
        yield "state", black.first
        joining = {"invitation": black.first["invitation"]}
        white = Seat(self, self.post(f"games/{black.id}/join", joining))
        yield "hint", black.act("hint")
        yield "state", black.play("B2")
        yield "error", white.play("B2", status=409)
        white.play("pass")
        black.play("pass")
        yield "state", self.watch(black.id).until(lambda game: game["phase"] == "count")
        yield "state", self.new_game(clock="0+5/1m").state
        for part in ["board", "history", "verdict"]:
            yield part, self.get(f"games/{black.id}/{part}")
        yield "state", black.act("mark", point="B2")
        yield "state", self.get(f"games/{black.id}", black.first["invitation"])
        yield "makers", self.get("host/makers", self.host_key)
        yield "server", self.get("server")
        yield "qr", self.post("qr", {"text": "a"})
        goal = {"board": "3", "goal": "play"}
        yield "exercise", self.post("exercise", goal)
        yield "exercise", self.post("exercise", {**goal, "answer": "B2"})

    def study_answers(self):
        study = self.upload("studies/upload", PROBLEM)
        yield "study", study
        node = {"stamp": study["stamp"], "node": 0}
        yield "analyse", self.post(f"studies/{study['id']}/analyse", {**node, "time": 0.05})
        yield "solve", self.post(f"studies/{study['id']}/solve", {**node, "stone": "A3"})
        made = self.post("sets", {"title": "a"}, status=201)
        path, token = f"sets/{made['id']}", made["token"]
        yield "set", made
        yield "upload", self.upload(f"{path}/upload", PROBLEM + "(;GM[2])", token, status=200)
        yield "check", self.post(f"{path}/check", {"problem": 1})
        attempt = {"problem": 1, "pupil": "p" * 22, "name": "a", "answer": "B4"}
        yield "try", self.post(f"{path}/try", attempt)
        yield "set", self.get(path, token)
        yield "kept", self.get("host/kept", self.host_key)

    def test_the_fields_of_the_servers_json(self):
        self.start()
        answers = [*self.game_answers(), *self.study_answers()]
        facts = set().union(*(field_names(f"{kind} ", answer) for kind, answer in answers))
        self.hold("server_fields.txt", (f for f in facts if ".info." not in f))
