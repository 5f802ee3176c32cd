"""The build that is under test, installed and used from outside."""

import re
import sys
import unittest

from harness import ROOT
from installing import BUILD, REFEREE_OUTPUT, InstallTest, cached


class Installed(InstallTest):
    def setUp(self):
        super().setUp()
        self.shell(f"DESTDIR=stage cmake --install '{BUILD}'")
        self.staged = self.folder / "stage" / cached("CMAKE_INSTALL_PREFIX").lstrip("/")

    def move(self):
        """Nothing may depend on where it was meant to go. Returns the libraries' folder."""
        self.staged.rename(self.folder / "moved")
        return self.folder / "moved" / cached("CMAKE_INSTALL_LIBDIR")

    def test_each_part_is_in_its_place_and_uninstalling_takes_only_those(self):
        for pattern in [
            "bin/tengen",
            "include/tengen/tengen.h",
            "share/man/man1/tengen.1",
            "share/man/man1/tengen-play.1",
            "share/man/man3/libtengen.3",
            "share/bash-completion/completions/tengen",
            "share/zsh/*/_tengen",
            "share/fish/vendor_completions.d/tengen.fish",
            "share/doc/tengen/docs/playing.md",
        ]:
            self.assertTrue(list(self.staged.glob(pattern)), pattern)
        self.assertIn(
            '"57"', self.shell(f"'{self.staged}/bin/tengen' count positions --size 2 --json")
        )
        other = self.staged / "bin/other"
        other.touch()
        self.shell(
            f"DESTDIR=stage cmake '-DMANIFEST={BUILD}/install_manifest.txt'"
            f" -P '{ROOT}/cmake/uninstall.cmake'"
        )
        left = [
            path for path in self.staged.rglob("*") if not path.is_dir() or "tengen" in path.name
        ]
        self.assertEqual(left, [other])

    def test_the_readme_program_builds_by_pkg_config(self):
        readme = (ROOT / "README.md").read_text(encoding="utf-8")
        program = re.search(r"```c\n(.*?)```", readme, re.DOTALL)[1]
        self.assertEqual(program, (ROOT / "examples/referee.c").read_text(encoding="utf-8"))
        self.write("referee.c", program)
        libraries = self.move()
        self.env["PKG_CONFIG_PATH"] = str(libraries / "pkgconfig")
        self.env["LD_LIBRARY_PATH"] = self.env["DYLD_LIBRARY_PATH"] = str(libraries)
        command = "cc referee.c $(pkg-config {} --cflags --libs tengen) && ./a.out"
        self.assertEqual(self.shell(command.format("")), REFEREE_OUTPUT)
        for path in set(libraries.glob("libtengen.*")) - {libraries / "libtengen.a"}:
            path.unlink()
        self.assertEqual(self.shell(command.format("--static")), REFEREE_OUTPUT)

    def test_a_project_finds_both_libraries(self):
        self.move()
        self.write_project("find_package(tengen 0.1 REQUIRED COMPONENTS static)")
        self.shell(f"cmake -B b '-DCMAKE_PREFIX_PATH={self.folder}/moved' && cmake --build b")
        self.assertTrue(cached("tengen_DIR", self.folder / "b").startswith(str(self.folder)))
        self.assertEqual(self.shell("b/shared && b/static"), REFEREE_OUTPUT * 2)

    @unittest.skipUnless(sys.platform == "linux", "it reads ELF")
    def test_the_libraries_define_only_their_own_names(self):
        libraries = self.move()
        for listing in [f"-D '{libraries}/libtengen.so'", f"-g '{libraries}/libtengen.a'"]:
            names = re.findall(r"^\w+ \w (.+)", self.shell(f"nm --defined-only {listing}"), re.M)
            self.assertIn("tg_game_new", names)
            self.assertEqual([name for name in names if not name.startswith("tg_")], [])
        self.assertIn("[libtengen.so.1]", self.shell(f"readelf -d '{libraries}/libtengen.so'"))
