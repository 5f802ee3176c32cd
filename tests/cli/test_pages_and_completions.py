"""The manual pages against --help, and the completions in the real shells."""

import os
import pty
import re
import select
import subprocess

from harness import PATIENCE
from installing import BUILD, InstallTest

MANUAL = BUILD / "manual"

# What is typed before Tab, and the last word after it.
CASES = {
    "sol": "solve",
    "--vers": "--version",
    "help conv": "convert",
    "show --no-ma": "--no-markup",
    "play --three-p": "--three-passes",
    "show --format sv": "svg",
    "show --format=sv": "--format=svg",
    "score --dead no": "none",
    "check --ko nat": "natural-situational",
    "play --rules tib": "tibetan",
    "rules new": "new-zealand",
    "count pos": "positions",
    "check --json rec": "record.sgf",
    "check two": "two words.sgf",
    "gtp --model bui": "builtin",
    "review --model b10": "b10c128",
    "model fe": "fetch",
    "model b10": "b10",
    "model fetch b6": "b6c96",
    "model default bui": "builtin",
    "gtp --model rec": "record.sgf",
    "show -o rec": "record.sgf",
    "convert --output=rec": "--output=record.sgf",
    "convert --split fo": "folder",
    "play --size rec": "rec",
    "play --black tib": "tib",
    "serve --rul": "--rul",
}


class Generated(InstallTest):
    def setUp(self):
        super().setUp()
        for name in ["record.sgf", "two words.sgf", "form.txt", "folder/a"]:
            self.write(name, "")

    def test_every_command_and_flag_is_in_its_page_and_each_script(self):
        commands = re.findall(r"^  (\w+) ", self.tengen("--help"), re.MULTILINE)
        self.assertIn("play", commands)
        bash, zsh, fish = ((MANUAL / f"tengen.{s}").read_text() for s in ["bash", "zsh", "fish"])
        for command in commands:
            self.assertIn(f"tengen\\-{command} (1)", (MANUAL / "tengen.1").read_text())
            told = self.tengen(command, "--help")
            page = self.shell(f"mandoc -Tascii -Owidth=500 '{MANUAL}/tengen-{command}.1'")
            page = " ".join(re.sub(".\b", "", page).split())
            for line in told.replace("`", "").splitlines()[2:]:
                if line != "Options:":
                    self.assertIn(" ".join(line.split()).rstrip(":"), page)
            for flag in re.findall(r"^  (?:-\w, )?--([\w-]+)", told, re.MULTILINE):
                self.assertRegex(bash, rf"'{command} -'\).* --{flag}[ ']")
                self.assertRegex(zsh, rf"\n{command}\)\n( .*\n)* +'\*--{flag}=?\[")
                self.assertIn(f"'__tengen_at {command}' -l {flag} ", fish)

    def test_the_pages_are_well_formed(self):
        self.assertEqual(self.shell(f"mandoc -Tlint -Wwarning '{MANUAL}'/*.1 '{BUILD}'/*.3"), "")

    def check_at_a_terminal(self, shell, start):
        """Types each case at a prompt, where `tengen` only notes its last argument."""
        self.write("start", f'tengen() {{ echo "${{@: -1}}" >>noted; }}\n{start}\nPS1=ready:\n')
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = subprocess.Popen(
            shell,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=self.folder,
            env={**self.env, "TERM": "vt100", "INPUTRC": "/dev/null"},
            start_new_session=True,
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.close(theirs)
        for line in [". ./start", *(f"tengen {typed}\t" for typed in CASES)]:
            os.write(ours, f"{line}\n".encode())
            shown = b""
            while not re.search(rb"\n.*ready:", shown):
                self.assertTrue(select.select([ours], [], [], PATIENCE)[0], shown)
                shown += os.read(ours, 4096)
        # Shells differ in what they put after a folder or an option.
        noted = [word.rstrip("/=") for word in self.read("noted").splitlines()]
        self.assertEqual(dict(zip(CASES, noted)), CASES)

    def test_bash(self):
        self.check_at_a_terminal(["bash", "--norc", "-i"], f". '{MANUAL}/tengen.bash'")

    def test_bash_offers_files_beside_words(self):
        self.write("net.bin", "")
        asking = "COMP_WORDS=(tengen gtp --model n) COMP_CWORD=3; _tengen; echo ${COMPREPLY[*]}"
        self.write("asking", f". '{MANUAL}/tengen.bash'; {asking}")
        self.assertEqual(self.shell("bash asking").split(), ["none", "net.bin"])

    def test_zsh(self):
        self.write("functions/_tengen", (MANUAL / "tengen.zsh").read_bytes())
        start = 'fpath=("$PWD/functions" $fpath); autoload compinit; compinit -u -D'
        self.check_at_a_terminal(["zsh", "-f", "-i"], start)

    def test_fish(self):
        asking = "".join(f"echo (complete -C 'tengen {typed}' | cut -f1)\n" for typed in CASES)
        self.write("asking", f"function tengen; end; source '{MANUAL}/tengen.fish'\n{asking}")
        offers = self.shell("fish --no-config asking").splitlines()
        found = {
            typed: offer.rstrip("/") or typed.split()[-1] for typed, offer in zip(CASES, offers)
        }
        self.assertEqual(found, CASES)
