"""The project's own machinery: installing, set-up, the layer check, and the manual's claims."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from harness import IS_SANITIZED, ROOT, TENGEN, ProgramTest


class Project(ProgramTest):
    def shell(self, command, **options):
        return subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=self.env,
            text=True,
            capture_output=True,
            **options,
        )

    @unittest.skipIf(IS_SANITIZED, "a sanitized library needs a sanitized caller")
    def test_the_readme_program_builds_against_an_installed_library(self):
        readme = (ROOT / "README.md").read_text(encoding="utf-8")
        program = re.search(r"```c\n(.*?)```", readme, re.DOTALL)[1]
        self.assertEqual(program, (ROOT / "examples/referee.c").read_text(encoding="utf-8"))
        self.write("referee.c", program)
        self.shell(f"DESTDIR=root cmake --install '{Path(TENGEN).parent}'", check=True)
        (pc_file,) = (self.folder / "root").rglob("tengen.pc")
        self.env["PKG_CONFIG_PATH"] = str(pc_file.parent)
        self.env["PKG_CONFIG_SYSROOT_DIR"] = str(self.folder / "root")
        self.env["LD_LIBRARY_PATH"] = self.env["DYLD_LIBRARY_PATH"] = str(pc_file.parents[1])
        done = self.shell("cc referee.c $(pkg-config --cflags --libs tengen) && ./a.out")
        self.assertEqual(
            done.stdout, "C2 already holds a stone\nWhite wins by 7.5 points\n", done.stderr
        )
        self.assertEqual(len(list((self.folder / "root").rglob("bin/tengen"))), 1)

    def set_up_with(self, *commands, user="0"):
        """Runs tools/setup on a machine that has only these commands, each of which just echoes."""
        tools = self.folder / "bin"
        shutil.rmtree(tools, ignore_errors=True)
        tools.mkdir()
        for name in ["cat", "cut", "tr", "grep", "sort", "env"]:
            os.symlink(shutil.which(name), tools / name)
        for name, script in [*((c, f'echo {c} "$@"') for c in commands), ("id", f"echo {user}")]:
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        self.env["PATH"] = str(tools)
        self.env.pop("CC", None)
        return self.shell(f"'{ROOT}/tools/setup' build")

    def test_setup_installs_only_what_is_missing_and_says_so_first(self):
        lines = self.set_up_with(
            "apt-get", "sudo", "cc", "pkg-config", user="1000"
        ).stdout.splitlines()
        self.assertEqual(lines[0], "Installing by sudo: cmake")
        self.assertRegex(lines[-1], r"^sudo .*apt-get install .* cmake$")
        self.assertEqual(self.set_up_with("apt-get", "cc", "pkg-config", "cmake").stdout, "")

    def test_setup_elsewhere_prints_the_command(self):
        for manager, line in [
            ("dnf", "sudo dnf install cairo-devel jansson-devel libarchive-devel .* zlib-devel"),
            ("pacman", "sudo pacman -S --needed cairo jansson libarchive .* sqlite zlib"),
            ("brew", "brew install cairo jansson libarchive .* pkgconf qrencode sqlite"),
        ]:
            done = self.set_up_with(manager, "cc", "cmake")
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, f"    {line}\n")

    def test_the_layer_check_finds_each_kind_of_fault(self):
        self.write(
            "src/board/a.c", '#include "rules/game.h"\n#include <tengen/count.h>\nmalloc(1);'
        )
        self.write("app/terminal/a.c", '#include "board/graph.h"\n')
        done = self.shell(f"'{sys.executable}' '{ROOT}/tools/check_layers.py' .")
        self.assertEqual((done.returncode, len(done.stdout.splitlines())), (1, 4))

    def test_the_manual_has_every_preset_with_its_caveat_and_every_option(self):
        manual = " ".join((ROOT / "docs/rules.md").read_text(encoding="utf-8").split())
        for preset in self.lines("rules"):
            for part in [
                f"`{preset['name']}`",
                preset["caveat"] or "",
                *(f"`--{o}`" for o in preset["options"]),
            ]:
                self.assertIn(part, manual)
